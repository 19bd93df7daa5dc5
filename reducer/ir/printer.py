"""Prints the tree in generic form. Equal trees give equal text."""

import itertools
from collections.abc import Iterable

from reducer.ir.preamble import print_aliases, print_resources, used_preamble
from reducer.ir.text import join_dictionary, join_function_type
from reducer.ir.tree import Attributes, Block, Module, Operation, Region, Value

# Indenting without end would make deeply nested regions quadratic in size.
_DEEPEST_INDENT = 64


class _Names(dict[Value, str]):
    def __missing__(self, value: Value) -> str:
        name = self[value] = f"%{len(self)}"
        return name


class _Printer:
    def __init__(self) -> None:
        self.lines: list[str] = []
        self.starts: dict[int, Operation] = {}
        self._name = _Names().__getitem__
        self._labels: dict[int, str] = {}
        self._dictionaries: dict[int, str] = {}

    def operations(self, operations: Iterable[Operation], indent: str) -> None:
        name, lines = self._name, self.lines
        for op in operations:
            self.starts[len(lines)] = op
            results = f"{', '.join(map(name, op.results))} = " if op.results else ""
            head = f'{indent}{results}"{op.name}"({", ".join(map(name, op.operands))})'
            if op.successors:
                head += f"[{', '.join([self._labels[uid] for uid in op.successors])}]"
            if op.properties:
                head = f"{head} <{self._dictionary(op.properties)}>"
            if op.regions:
                for index, region in enumerate(op.regions):
                    lines.append(f"{indent}}}, {{\n" if index else f"{head} ({{\n")
                    self._region(region, indent)
                head = f"{indent}}})"
            if op.attributes:
                head = f"{head} {self._dictionary(op.attributes)}"
            signature = join_function_type(
                [value.type for value in op.operands], [value.type for value in op.results]
            )
            lines.append(f"{head} : {signature}{op.location and ' ' + op.location}\n")

    def _region(self, region: Region, indent: str) -> None:
        for index, block in enumerate(region):
            self._labels[block.uid] = f"^bb{index}"
        for index, block in enumerate(region):
            if index or block.arguments or not block.operations:
                self.lines.append(f"{indent}{self._label(block)}:\n")
            self.operations(block.operations, indent[:_DEEPEST_INDENT] + "  ")

    def _label(self, block: Block) -> str:
        arguments = ", ".join(
            f"{self._name(value)}: {value.type} {value.location}".rstrip()
            for value in block.arguments
        )
        return self._labels[block.uid] + (arguments and f"({arguments})")

    def _dictionary(self, entries: Attributes) -> str:
        text = self._dictionaries.get(id(entries))
        if text is None:
            text = entries.get("") or join_dictionary(entries)
            if len(text) < 4000:
                self._dictionaries[id(entries)] = text
        return text


def _print(module: Module) -> tuple[_Printer, Module]:
    printer = _Printer()
    printer.operations(module.operations, "")
    return printer, used_preamble(module, printer.lines)


def print_generic(module: Module) -> str:
    """Return the module's text, without the aliases and blobs that nothing uses."""
    printer, used = _print(module)
    return "".join([*print_aliases(used.aliases), *printer.lines, *print_resources(used.resources)])


def operations_by_line(module: Module) -> dict[int, Operation]:
    """Return the operation that starts on each line of `print_generic`, counting from 1."""
    printer, used = _print(module)
    first = 1 + "".join(print_aliases(used.aliases)).count("\n")
    numbers = list(
        itertools.accumulate((text.count("\n") for text in printer.lines), initial=first)
    )
    return {numbers[index]: op for index, op in printer.starts.items()}
