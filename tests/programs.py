"""Random valid programs: functions, calls, loops, branches, memory and unknown operations."""

import itertools
import random

TYPES = ("i32", "f32", "index", "i1", "memref<4x8xf32>")


class _Writer:
    def __init__(self, seed):
        self.random = random.Random(seed)
        self.numbers = itertools.count()
        self.lines = []
        self.functions = []

    def fresh(self, type_):
        return f"%v{next(self.numbers)}", type_

    def pick(self, scope, type_):
        alike = [name for name, other in scope if other == type_]
        if alike and self.random.random() < 0.85:
            return self.random.choice(alike)
        scope.append(self.fresh(type_))
        self.lines.append(f'{scope[-1][0]} = "x.source"() : () -> {type_}')
        return scope[-1][0]

    def types(self, most):
        return self.random.choices(TYPES, k=self.random.randint(0, most))

    def typed(self, scope, types):
        names = ", ".join(self.pick(scope, type_) for type_ in types)
        return f"{names} : {', '.join(types)}" if types else ""

    def define(self, scope, types):
        values = [self.fresh(type_) for type_ in types]
        scope += values
        return ", ".join(name for name, _ in values) + " = " if values else ""

    def body(self, scope, depth):
        kinds = [self.opaque, self.opaque, self.arithmetic, self.store, self.call]
        for _ in range(self.random.randint(1, 4)):
            self.random.choice(kinds + [self.loop, self.choice] * (depth < 2))(scope, depth)

    def opaque(self, scope, _):
        inputs, results = self.types(3), self.types(2)
        operands = ", ".join(self.pick(scope, type_) for type_ in inputs)
        signature = f"({', '.join(inputs)}) -> ({', '.join(results)})"
        tag = f"{{x.tag = {next(self.numbers)}}}"
        self.lines.append(f'{self.define(scope, results)}"x.op"({operands}) {tag} : {signature}')

    def arithmetic(self, scope, _):
        value = self.pick(scope, "i32")
        self.lines.append(f"{self.define(scope, ['i32'])}arith.addi {value}, {value} : i32")

    def store(self, scope, _):
        value, buffer, index = (self.pick(scope, type_) for type_ in ("f32", TYPES[-1], "index"))
        self.lines.append(f"memref.store {value}, {buffer}[{index}, {index}] : {TYPES[-1]}")

    def call(self, scope, _):
        if self.functions:
            name, inputs, results = self.random.choice(self.functions)
            operands = ", ".join(self.pick(scope, type_) for type_ in inputs)
            signature = f"({', '.join(inputs)}) -> ({', '.join(results)})"
            self.lines.append(
                f"{self.define(scope, results)}func.call @{name}({operands}) : {signature}"
            )

    def nested(self, scope, depth, types):
        self.body(scope, depth + 1)
        self.lines.append(f"scf.yield {self.typed(scope, types)}")

    def loop(self, scope, depth):
        types, bound, variable = self.types(2), self.pick(scope, "index"), self.fresh("index")
        carried = [self.fresh(type_) for type_ in types]
        starts = ", ".join(f"{name} = {self.pick(scope, type_)}" for name, type_ in carried)
        inner = [*scope, variable, *carried]
        head = f"scf.for {variable[0]} = {bound} to {bound} step {bound}"
        carrying = f"iter_args({starts}) -> ({', '.join(types)})" if types else ""
        self.lines.append(f"{self.define(scope, types)}{head} {carrying} {{")
        self.nested(inner, depth, types)
        self.lines.append("}")

    def choice(self, scope, depth):
        types, condition = self.types(2), self.pick(scope, "i1")
        outer = list(scope)
        self.lines.append(
            f"{self.define(scope, types)}scf.if {condition} -> ({', '.join(types)}) {{"
        )
        for closing in ("} else {", "}"):
            self.nested(list(outer), depth, types)
            self.lines.append(closing)

    def function(self, name):
        inputs, results = self.types(3), self.types(2)
        blocks = [[self.fresh(type_) for type_ in inputs]]
        blocks += [
            list(map(self.fresh, self.types(2))) for _ in range(self.random.choice((0, 0, 3)))
        ]
        heads = [", ".join(f"{value}: {type_}" for value, type_ in block) for block in blocks]
        self.lines.append(f"func.func private @{name}({heads[0]}) -> ({', '.join(results)}) {{")
        entry = list(blocks[0])
        for index, block in enumerate(blocks):
            scope = [*entry, *block] if index else entry
            self.lines += [f"^b{index}({heads[index]}):"] * (index > 0)
            self.body(scope, 0)
            if index == len(blocks) - 1:
                self.lines.append(f"func.return {self.typed(scope, results)}")
                continue
            targets = (index + 1, self.random.randrange(1, len(blocks)))
            passed = [self.typed(scope, [type_ for _, type_ in blocks[to]]) for to in targets]
            edges = [f"^b{to}" + (p and f"({p})") for to, p in zip(targets, passed, strict=True)]
            if self.random.random() < 0.4:
                self.lines.append(f"cf.br {edges[0]}")
            else:
                self.lines.append(f"cf.cond_br {self.pick(scope, 'i1')}, {', '.join(edges)}")
        self.lines.append("}")
        self.functions.append((name, inputs, results))


def random_program(seed):
    """Return custom syntax that `mlir-opt --allow-unregistered-dialect` accepts."""
    writer = _Writer(seed)
    for index in range(writer.random.randint(1, 3)):
        writer.function(f"function{index}")
    return "\n".join(writer.lines) + "\n"
