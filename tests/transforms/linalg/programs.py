"""Random linalg programs that print a checksum of every tensor they return.

Elements are integers and every sum depends on its order, so any difference is a real one.
"""

import math
from random import Random
from typing import NamedTuple

MOST_ELEMENTS = 400


class Tensor(NamedTuple):
    name: str
    shape: tuple[int, ...]
    hidden: frozenset[int] = frozenset()
    """The axes whose extent the type does not tell."""

    @property
    def type(self):
        extents = ["?" if axis in self.hidden else str(n) for axis, n in enumerate(self.shape)]
        return f"tensor<{'x'.join([*extents, 'i32'])}>"


def generic(inputs, outputs, kinds, body):
    """Spell a generic over (tensor, index expressions) pairs; the elements are %e0, %e1, ..."""
    loops = ", ".join(f"d{loop}" for loop in range(len(kinds)))
    maps = [f"affine_map<({loops}) -> ({', '.join(at)})>" for _, at in inputs + outputs]
    iterators = ", ".join(f'"{kind}"' for kind in kinds)
    elements = ", ".join(f"%e{place}: i32" for place in range(len(maps)))
    return (
        f"linalg.generic {{indexing_maps = [{', '.join(maps)}], iterator_types = [{iterators}]}} "
        f"{listed('ins', [t for t, _ in inputs])} {listed('outs', [t for t, _ in outputs])} {{\n"
        f"^bb0({elements}):\n{body}\n}} -> ({', '.join(t.type for t, _ in outputs)})"
    )


def listed(keyword, tensors):
    names, types = ", ".join(t.name for t in tensors), ", ".join(t.type for t in tensors)
    return f"{keyword}({names} : {types})" if tensors else ""


def print_checksum(tensor, name):
    start, loops = Tensor(f"{name}.0", ()), [f"d{axis}" for axis in range(len(tensor.shape))]
    body = """%odd = arith.constant 31 : i32
        %scaled = arith.muli %e1, %odd : i32
        %next = arith.addi %scaled, %e0 : i32
        linalg.yield %next : i32"""
    return [
        f"{start.name} = arith.constant dense<1> : tensor<i32>",
        f"{name}.1 = {generic([(tensor, loops)], [(start, [])], ['reduction'] * len(loops), body)}",
        f"{name}.2 = tensor.extract {name}.1[] : tensor<i32>",
        f"{name} = arith.extsi {name}.2 : i32 to i64",
        f"call @printI64({name}) : (i64) -> ()",
        "call @printComma() : () -> ()",
    ]


class Function:
    def __init__(self, rng, steps, dynamic):
        self.rng, self.dynamic = rng, dynamic
        # A generic that asks for its indices is never packed.
        self.indexing = 0.1 if "pack" in steps else 0.5
        # Only a generic whose maps are projected permutations is expanded.
        self.is_regular = self.chance(0.6)
        self.lines, self.arguments, self.count = [], [], 0
        self.pool = [self.argument(self.any_shape())]
        for _ in range(rng.randint(3, 8)):
            source = self.pool[-1] if self.chance(0.9) else rng.choice(self.pool)
            self.pool += getattr(self, rng.choice(steps))(source)
        self.results = [t for t in self.pool[1:-1] if self.chance(0.15)] + self.pool[-1:]

    def chance(self, share):
        return self.rng.random() < share

    def oddity(self, share):
        return not self.is_regular and self.chance(share)

    def any_shape(self):
        return [self.rng.choice([1, 1, 2, 3, 4, 4, 6, 6]) for _ in range(self.rng.randint(1, 3))]

    def shuffled(self, items):
        return self.rng.sample(list(items), len(items))

    def name(self):
        self.count += 1
        return f"%v{self.count}"

    def fresh(self, shape, hidden=None):
        if hidden is None:
            hidden = [axis for axis in range(len(shape)) if self.dynamic and self.chance(0.4)]
        return Tensor(self.name(), tuple(shape), frozenset(hidden))

    def define(self, tensor, text):
        self.lines.append(f"{tensor.name} = {text}")
        return tensor

    def argument(self, shape, hidden=None):
        self.arguments.append(tensor := self.fresh(shape, hidden))
        return tensor

    def size(self, number):
        self.arguments.append((name := self.name(), number))
        return name

    def scalar(self):
        self.lines.append(
            f"{(name := self.name())} = arith.constant {self.rng.randint(0, 5)} : i32"
        )
        return name

    def empty(self, shape, hidden=None):
        tensor = self.fresh(shape, hidden)
        sizes = ", ".join(self.size(shape[axis]) for axis in sorted(tensor.hidden))
        return self.define(tensor, f"tensor.empty({sizes}) : {tensor.type}")

    def some(self, shape):
        """Return a tensor with defined contents."""
        fitting = [tensor for tensor in self.pool if tensor.shape == tuple(shape)]
        if fitting and self.chance(0.6):
            return self.rng.choice(fitting)
        if self.chance(0.15):
            tensor = self.fresh(shape, ())
            return self.define(tensor, f"arith.constant dense<3> : {tensor.type}")
        if self.chance(0.2):
            return self.named("fill", f"ins({self.scalar()} : i32)", self.empty(shape))
        return self.argument(shape)

    def named(self, name, inputs, init, tail=None):
        text = f"linalg.{name} {inputs} {listed('outs', [init])} {tail or '-> ' + init.type}"
        return self.define(self.fresh(init.shape, init.hidden), text)

    def loop_nest(self, source):
        rng, extents, at = self.rng, [], []
        for extent in source.shape:
            if self.oddity(0.7 if extent == 1 else 0.1):
                at.append([rng.randrange(extent)])
            elif extent > 2 and self.oddity(0.15):
                at.append([len(extents), len(extents) + 1])
                extents += [extent - 1, 2]
            else:
                at.append((len(extents),))
                extents.append(extent)
        if math.prod(extents) * 3 < MOST_ELEMENTS and self.chance(0.25):
            extents.append(rng.choice([1, 2, 3]))
        names = [f"d{n}" for n in range(len(extents))]
        names = self.shuffled(names) if self.chance(0.4) else names
        spelled = [
            str(one[0]) if one == [one[0]] else " + ".join(names[n] for n in one) for one in at
        ]
        extents = dict(sorted(zip(names, extents, strict=True)))
        return extents, spelled

    def operand(self, extents, loops, make=None):
        at = list(loops)
        if self.oddity(0.2):
            at.insert(self.rng.randint(0, len(at)), "0")
        return (make or self.some)([extents.get(index, 1) for index in at]), at

    def generic(self, source):
        rng = self.rng
        extents, at = self.loop_nest(source)
        reduced = [loop for loop in extents if self.chance(0.15)]
        kept = [loop for loop in extents if loop not in reduced]
        inputs = [(source, at)] * (2 if self.chance(0.1) else 1)
        for _ in range(rng.choice([0, 0, 1, 1, 2])):
            loops = [loop for loop in extents if self.chance(0.8)]
            inputs.append(
                self.operand(extents, self.shuffled(loops) if self.chance(0.3) else loops)
            )
        if unbound := [loop for loop in reduced if not any(loop in at for _, at in inputs)]:
            inputs.append(self.operand(extents, unbound))
        inputs = self.shuffled(inputs)
        body, outputs, yielded = [], [], []
        terms = [f"%e{place}" for place in range(len(inputs)) if self.chance(0.9)]
        for loop in range(len(extents)) if self.chance(self.indexing) else ():
            if self.chance(0.8):
                body.append(f"%i{loop} = linalg.index {loop} : index")
                body.append(f"%j{loop} = arith.index_cast %i{loop} : index to i32")
                terms.append(f"%j{loop}")
        for place in range(len(inputs), len(inputs) + (2 if self.chance(0.12) else 1)):
            loops = self.shuffled(kept) if self.chance(0.3) else kept
            reads = bool(reduced) or self.chance(0.2)
            if reads and self.oddity(0.3):
                # Only one row is written. MLIR's bufferization loses the other unless it is read.
                outputs.append((self.some([2, *map(extents.get, loops)]), ["1", *loops]))
            else:
                make = self.some if reads or self.chance(0.3) else self.empty
                outputs.append(self.operand(extents, loops, make))
            yielded.append(self.mix(body, [f"%e{place}"] * reads + self.shuffled(terms)))
        body.append(f"linalg.yield {', '.join(yielded)} : {', '.join(['i32'] * len(yielded))}")
        kinds = ["reduction" if loop in reduced else "parallel" for loop in extents]
        results = [self.fresh(init.shape, init.hidden) for init, _ in outputs]
        text = generic(inputs, outputs, kinds, "\n".join(body))
        self.lines.append(f"{', '.join(result.name for result in results)} = {text}")
        return self.shuffled(results)

    def mix(self, body, terms):
        total = terms[0] if terms else self.scalar()
        for term in terms[1:] + [self.scalar()] * self.chance(0.8):
            factor, scaled, previous, total = self.name(), self.name(), total, self.name()
            body.append(f"{factor} = arith.constant {self.rng.choice([1, 3, 5, 7])} : i32")
            body.append(f"{scaled} = arith.muli {previous}, {factor} : i32")
            body.append(
                f"{total} = arith.{self.rng.choice(['addi', 'subi'])} {scaled}, {term} : i32"
            )
        return total

    def expand(self, source):
        shape, groups, hidden = [], [], []
        for axis, extent in enumerate(source.shape):
            proper = [n for n in range(2, extent) if extent % n == 0]
            factor = self.rng.choice([1, extent, *proper * 4])
            is_split = self.chance(0.7) and (extent > 1 or not self.dynamic)
            parts = [factor, extent // factor] if is_split else [extent]
            groups.append(list(range(len(shape), len(shape) + len(parts))))
            if axis in source.hidden:
                hidden += self.rng.sample(groups[-1], self.rng.randint(1, len(parts)))
            shape += parts
        if len(shape) == len(groups) or len(shape) > 6:
            return []
        result = self.fresh(shape, hidden)
        sizes = ", ".join(self.size(n) if a in hidden else str(n) for a, n in enumerate(shape))
        text = f"{source.name} {groups} output_shape [{sizes}] : {source.type} into {result.type}"
        return [self.define(result, f"tensor.expand_shape {text}")]

    def collapse(self, source):
        groups = []
        for axis in range(len(source.shape)):
            if not groups or self.chance(0.5):
                groups.append([])
            groups[-1].append(axis)
        if len(groups) == len(source.shape):
            return []
        shape = [math.prod(source.shape[axis] for axis in group) for group in groups]
        # MLIR crashes when it lowers a group of ones whose stride is dynamic.
        if self.dynamic and any(n == 1 < len(g) for n, g in zip(shape, groups, strict=True)):
            return []
        result = self.fresh(
            shape, [n for n, group in enumerate(groups) if source.hidden & {*group}]
        )
        text = f"{source.name} {groups} : {source.type} into {result.type}"
        return [self.define(result, f"tensor.collapse_shape {text}")]

    def pad(self, source):
        low, high = ([int(self.chance(0.25)) for _ in source.shape] for _ in range(2))
        shape = [sum(parts) for parts in zip(low, source.shape, high, strict=True)]
        if not shape or math.prod(shape) > MOST_ELEMENTS:
            return []
        result = self.fresh(shape, source.hidden)
        indices = ", ".join(f"%i{axis}: index" for axis in range(len(shape)))
        body = f"{{\n^bb0({indices}):\ntensor.yield {self.scalar()} : i32\n}}"
        text = f"{source.name} low{low} high{high} {body} : {source.type} to {result.type}"
        return [self.define(result, f"tensor.pad {text}")]

    def slice(self, source):
        sizes = [self.rng.choice([1, extent, extent]) for extent in source.shape]
        offsets = [
            self.rng.randint(0, n - size) for n, size in zip(source.shape, sizes, strict=True)
        ]
        part, where = self.fresh(sizes, ()), f"{offsets} {sizes} {[1] * len(sizes)}"
        self.define(
            part, f"tensor.extract_slice {source.name}{where} : {source.type} to {part.type}"
        )
        if self.chance(0.5):
            return [part]
        dest = self.some(source.shape)
        text = f"{part.name} into {dest.name}{where} : {part.type} into {dest.type}"
        return [self.define(self.fresh(dest.shape, dest.hidden), f"tensor.insert_slice {text}")]

    def named_op(self, source):
        shape, ins, kind = source.shape, listed("ins", [source]), self.rng.randrange(6)
        if kind == 0 and len(shape) == 2:
            inputs = listed("ins", [source, self.some([shape[1], 4])])
            return [self.named("matmul", inputs, self.some([shape[0], 4]))]
        if kind == 1 and shape:
            order = self.shuffled(range(len(shape)))
            hidden = [place for place, axis in enumerate(order) if axis in source.hidden]
            init = self.empty([shape[axis] for axis in order], hidden)
            return [self.named("transpose", ins, init, f"permutation = {order}")]
        if kind == 2 and math.prod(shape) * 2 < MOST_ELEMENTS:
            init = self.empty([*shape, 2], source.hidden)
            return [self.named("broadcast", ins, init, f"dimensions = [{len(shape)}]")]
        if kind == 3 and shape:
            init = self.argument(shape[1:], [axis - 1 for axis in source.hidden if axis])
            return [self.named("reduce {arith.subi}", ins, init, "dimensions = [0]")]
        if kind == 4:
            return [self.named("copy", ins, self.empty(shape))]
        return [self.named("sub", listed("ins", [source, self.some(shape)]), self.empty(shape))]

    def layout(self, source, partial):
        """Return a packed shape, its hidden axes, and the text of the layout."""
        shape, order = source.shape, list(range(len(source.shape)))
        axes = [axis for axis in self.shuffled(order) if self.chance(0.6)][:2] or [0]
        tiles = [
            self.rng.choice([n for n in (1, 2, 3, 4) if partial or shape[axis] % n == 0][-2:])
            for axis in axes
        ]
        outer = list(shape)
        for axis, tile in zip(axes, tiles, strict=True):
            outer[axis] = -(-outer[axis] // tile)
        text = f"inner_dims_pos = {axes} inner_tiles = {tiles}"
        if self.chance(0.5):
            order = self.shuffled(order)
            text = f"outer_dims_perm = {order} {text}"
        return [outer[axis] for axis in order] + tiles, [*map(order.index, source.hidden)], text

    def pack(self, source, then_unpack=False):
        if not 0 < len(source.shape) < 5:
            return []
        partial = self.chance(0.3 if then_unpack else 0.15)
        shape, hidden, layout = self.layout(source, partial)
        if math.prod(shape) > MOST_ELEMENTS:
            return []
        padding = f"padding_value({self.scalar()} : i32)" if partial else ""
        dest, packed = self.empty(shape, hidden), self.fresh(shape, hidden)
        text = f"{source.name} {padding} {layout} into {dest.name} : {source.type} -> {dest.type}"
        self.define(packed, f"linalg.pack {text}")
        if not then_unpack:
            return [packed]
        packed = packed if self.chance(0.5) else self.argument(shape, hidden)
        dest = self.empty(source.shape, source.hidden)
        text = f"{packed.name} {layout} into {dest.name} : {packed.type} -> {dest.type}"
        return [self.define(self.fresh(source.shape, source.hidden), f"linalg.unpack {text}")]

    def unpack(self, source):
        return self.pack(source, then_unpack=True)

    def with_caller(self, name):
        """Spell the function, and one that calls it and prints the checksums."""
        lines, typed = [], []
        for argument in self.arguments:
            if not isinstance(argument, Tensor):
                lines.append(f"{argument[0]} = arith.constant {argument[1]} : index")
                typed.append((argument[0], "index"))
                continue
            static = argument._replace(hidden=()).type
            data = self.rng.randbytes(4 * math.prod(argument.shape)).hex()
            lines.append(f'{argument.name}.s = arith.constant dense<"0x{data}"> : {static}')
            lines.append(
                f"{argument.name} = tensor.cast {argument.name}.s : {static} to {argument.type}"
            )
            typed.append((argument.name, argument.type))
        names, types = (", ".join(part) for part in zip(*typed, strict=True))
        results = ", ".join(result.type for result in self.results)
        lines.append(f"%r:{len(self.results)} = call @{name}({names}) : ({types}) -> ({results})")
        for place, result in enumerate(self.results):
            lines += print_checksum(result._replace(name=f"%r#{place}"), f"%sum{place}")
        return "\n".join(
            [
                f"func.func @{name}({', '.join(map(': '.join, typed))}) -> ({results}) {{",
                *self.lines,
                f"return {', '.join(result.name for result in self.results)} : {results}\n}}",
                # Inlined into one huge function, the program would take long to compile.
                f"func.func @call_{name}() attributes {{no_inline}} {{",
                *lines,
                "call @printNewline() : () -> ()\nreturn\n}",
            ]
        )


def program(seeds, steps, dynamic):
    """Return a module that prints one line for each seed."""
    return "\n".join(
        [
            "func.func private @printI64(i64)",
            "func.func private @printComma()",
            "func.func private @printNewline()",
            *(Function(Random(seed), steps, dynamic).with_caller(f"f{seed}") for seed in seeds),
            "func.func @main() -> f32 {",
            *(f"call @call_f{seed}() : () -> ()" for seed in seeds),
            "%zero = arith.constant 0.0 : f32\nreturn %zero : f32\n}",
        ]
    )
