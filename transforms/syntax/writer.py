"""Prints the tree, in custom syntax for the operations that have one."""

import re
from collections.abc import Container, Hashable, Iterable
from dataclasses import replace

from reducer.ir.preamble import print_aliases, print_resources, used_preamble
from reducer.ir.text import join_function_type
from reducer.ir.tree import Block, Module, Operation, Region, Value
from transforms.syntax.codecs import AFFINE_MAP
from transforms.syntax.definition import Definition
from transforms.syntax.dialects import definition_of
from transforms.syntax.draft import OpView
from transforms.syntax.op_asm import OpWriter
from transforms.syntax.signature import fingerprint

_MAP = re.compile(AFFINE_MAP)
_ONLY_MAPS = re.compile(rf"\[?(?:{_MAP.pattern}(?:, )?)++\]?")
_DEFAULT_PREFIXES = {"builtin.module": "builtin.", "func.func": "func."}
# Marks the place of an operand or the body in a template. No decoded text holds a lone surrogate.
_HOLE = "\ud800"
_BODY: Region = (Block(),)
# Indenting without end would make deep nesting quadratic in size.
_DEEPEST_INDENT = 64


def write_module(module: Module, generic: bool = False, locations: bool = False) -> str:
    """Return the module's text. Custom syntax needs a module that verifies."""
    writer = ModuleWriter(generic, locations, module.aliases)
    with writer.names.inside(((Block((), module.operations),),)):
        lines = writer.lines(module.operations)
    used = used_preamble(module, lines)
    aliases = {name: text for text, name in writer.map_aliases.items()} | dict(used.aliases)
    return "".join([*print_aliases(aliases), *lines, *print_resources(used.resources)])


class ModuleWriter(OpWriter):
    def __init__(self, generic: bool, locations: bool, taken_aliases: Container[str]) -> None:
        super().__init__()
        self.map_aliases: dict[str, str] = {}
        self._generic, self._locations, self._taken_aliases = generic, locations, taken_aliases
        self._default_prefix = "builtin."
        self._templates: dict[Hashable, str] = {}
        self._aliased: dict[str, str] = {}

    def lines(self, operations: Iterable[Operation]) -> list[str]:
        names, indent, lines = self.names, self.indent, []
        for op in operations:
            if op.regions:
                with names.inside(op.regions):
                    text = self._with_regions(op)
            elif op.successors or (op.properties and not op.operands):
                text = self._operation(op)
            else:
                text = self._template(op).format(*[names[value] for value in op.operands])
            if self._locations and op.location:
                text = f"{text} {op.location}"
            if len(op.results) == 1:
                lines.append(f"{indent}{names[op.results[0]]} = {text}\n")
            elif op.results:
                group = names[op.results[0]].partition("#")[0]
                lines.append(f"{indent}{group}:{len(op.results)} = {text}\n")
            else:
                lines.append(f"{indent}{text}\n")
        return lines

    def argument(self, value: Value, attributes: str = "") -> str:
        location = f" {value.location}" if self._locations and value.location else ""
        return f"{self.names[value]}: {value.type}{attributes}{location}"

    def attribute(self, text: str) -> str:
        if not text.startswith(("affine_map", "[affine_map")):
            return text
        if text not in self._aliased:
            self._aliased[text] = (
                _MAP.sub(self._alias, text) if _ONLY_MAPS.fullmatch(text) else text
            )
        return self._aliased[text]

    def region(self, region: Region, named: bool = False, implicit: str = "") -> str:
        if region is _BODY:
            return f"{_HOLE}body{_HOLE}"
        outer = self.indent
        self.indent = outer[:_DEEPEST_INDENT] + "  "
        lines = ["{\n"]
        for index, block in enumerate(region):
            operations = block.operations
            if index or not (named or (operations and not block.arguments)):
                arguments = ", ".join([self.argument(value) for value in block.arguments])
                label = self.names.labels[block.uid] + (arguments and f"({arguments})")
                lines.append(f"{outer}{label}:\n")
            if implicit and operations and _is_bare(operations[-1], implicit):
                operations = operations[:-1]
            lines += self.lines(operations)
        self.indent = outer
        lines.append(f"{outer}}}")
        return "".join(lines)

    def _alias(self, found: re.Match[str]) -> str:
        if found[0] not in self.map_aliases:
            name = f"#map{len(self.map_aliases) or ''}"
            while name in self._taken_aliases:
                name += "_"
            self.map_aliases[found[0]] = name
        return self.map_aliases[found[0]]

    def _with_regions(self, op: Operation) -> str:
        definition = None if self._generic else definition_of(op.name)
        if not (definition and definition.body_apart):
            return self._operation(op)
        template, outer = self._template(op), self._default_prefix
        self._default_prefix = ""
        body = self.region(op.regions[0]) if "{body}" in template else ""
        self._default_prefix = outer
        return template.format(*[self.names[value] for value in op.operands], body=body)

    def _template(self, op: Operation) -> str:
        """Return a `str.format` template that prints any operation with the same fingerprint."""
        key = self._default_prefix, fingerprint(op)
        template = self._templates.get(key)
        if template is None:
            holes = {Value(it.type): f"{_HOLE}{at}{_HOLE}" for at, it in enumerate(op.operands)}
            self.names.update(holes)
            model = replace(op, operands=tuple(holes), regions=(_BODY,) * len(op.regions))
            pieces = self._operation(model).replace("{", "{{").replace("}", "}}").split(_HOLE)
            pieces[1::2] = [f"{{{field}}}" for field in pieces[1::2]]
            template = self._templates[key] = "".join(pieces)
        return template

    def _operation(self, op: Operation) -> str:
        outer = self._default_prefix
        definition = None if self._generic else definition_of(op.name)
        if definition and definition.elements:
            self._default_prefix = _DEFAULT_PREFIXES.get(op.name, "")
            name = op.name if op.name == "func.func" else op.name.removeprefix(outer)
            text = name + self._custom(op, definition)
        else:
            self._default_prefix = ""
            text = self._generic_form(op)
        self._default_prefix = outer
        return text

    def _custom(self, op: Operation, definition: Definition) -> str:
        shown, known = definition.shown, definition.signature.properties
        unshown = {
            name: text
            for name, text in sorted({**op.properties, **op.attributes}.items())
            if name not in shown and not (text and name in known and known[name].default == text)
        }
        view = OpView(op, definition.signature.groups(op), unshown)
        return "".join([element.write(self, view) for element in definition.elements])

    def _generic_form(self, op: Operation) -> str:
        text = f'"{op.name}"({self.values(op.operands)})'
        if op.successors:
            text += f"[{', '.join(map(self.branch, op.successors))}]"
        if op.properties:
            text += f" <{op.properties.get('') or self.dictionary(op.properties)}>"
        if op.regions:
            text += f" ({', '.join([self.region(region) for region in op.regions])})"
        if op.attributes:
            text += f" {self.dictionary(op.attributes)}"
        types = [value.type for value in op.operands], [value.type for value in op.results]
        return f"{text} : {join_function_type(*types)}"


def _is_bare(op: Operation, name: str) -> bool:
    return op.name == name and not (op.operands or op.attributes or op.regions)
