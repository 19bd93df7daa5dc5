"""Reduces a file as text, for when no tool can read it."""

import functools
import itertools
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from typing import Self

import tree_sitter
import tree_sitter_mlir

from reducer.search.lists import ListStep
from reducer.search.steps import Step, Verdicts

_Span = tuple[int, int]
_Cut = Sequence[_Span]
"""Pieces of the text that can only go together."""

_TOKEN = re.compile(rb'\s*(?:"(?:[^"\\\n]|\\.)*"|[\w.$%^@#!\x80-\xff-]+|\S)')
# A string before a bracket is the name of an operation in generic form.
_NAME = re.compile(rb'(?:@|sym_name = "(?=\w[\w.$]*"))\w([\w.$]*)"?|"((?:[^"\\\n]|\\.)*)"(\()?')
_CLOSERS = {b"(": b")", b"[": b"]", b"{": b"}", b"<": b">"}
_PATIENCE = 30  # Enough to try halves, quarters, eighths and sixteenths.
_PARTS = {"operation", "block", "attribute_alias_def", "type_alias_def", "comment"}


def reduce_text(
    text: str,
    verdicts: Verdicts[str],
    on_improved: Callable[[str], object] = lambda _: None,
    *,
    blamed_line: int | None = None,
    coarse: bool = True,
    exhaustive: bool = False,
) -> str:
    """Cut along operations and regions, then lines, brackets and tokens.

    Text that is minimal as IR needs no `coarse` cuts. A test that parses its file turns down most
    fine cuts, so each kind is given up after some misses in a row, unless it is to be `exhaustive`.
    """
    data = text.encode(errors="surrogateescape")
    blamed = b"".join(data.split(b"\n")[blamed_line - 1 : blamed_line]) if blamed_line else b""
    place = sum(len(line) + 1 for line in data.split(b"\n")[: (blamed_line or 1) - 1])

    def shrunk(cuts: Sequence[_Cut], patience: float = math.inf, size: int | None = None) -> bytes:
        nonlocal place
        step = _TextStep(data, cuts, ListStep(list(range(len(cuts))), size), data, patience)
        for interesting in verdicts(step):
            if interesting and step.question:
                on_improved(step.question)
            step = step.child(interesting)
        place = len(_without(data[:place], cuts, set(step.unmade.kept)))
        return step.best

    before = None
    while data != before:
        before = data
        for depth in itertools.count() if coarse else ():
            if not (spans := [_whole_lines(data, part) for part in _parts_at(depth, data)]):
                break
            has_place = blamed and data.startswith(blamed, place)
            others = [[span] for span in spans if not (has_place and span[0] <= place < span[1])]
            # Where the failure points at one part, all the others can often go at once.
            data = shrunk(others, size=len(others) if has_place else None)
        for cuts in [_wrappers, _lines] if coarse else [_lines]:
            data = shrunk(list(cuts(data)))
        if data == before or exhaustive:
            names = list(_names(data))
            data = shrunk(names, size=len(names))
            for cuts in (_brackets, _list_items, _tokens):
                data = shrunk(list(cuts(data)), math.inf if exhaustive else _PATIENCE)
            if not exhaustive:
                break
    return data.decode(errors="surrogateescape")


class _TextStep(Step[str]):
    """Shrinks the list of the cuts that are not made yet."""

    label = "text"

    def __init__(
        self,
        data: bytes,
        cuts: Sequence[_Cut],
        unmade: ListStep[int],
        best: bytes,
        patience: float,
        misses: int = 0,
    ) -> None:
        super().__init__()
        self.question, self.best, self._data, self._cuts = None, best, data, cuts
        while unmade.question is not None and misses < patience:
            self._candidate = _without(data, cuts, set(unmade.question))
            if self._candidate != best and self._candidate.strip():
                self.question = self._candidate.decode(errors="surrogateescape")
                break
            unmade = unmade.child(self._candidate == best)
        self.unmade, self._patience, self._misses = unmade, patience, misses

    def _after(self, interesting: bool) -> Self:
        best, misses = (self._candidate, 0) if interesting else (self.best, self._misses + 1)
        unmade = self.unmade.child(interesting)
        return type(self)(self._data, self._cuts, unmade, best, self._patience, misses)


def _without(data: bytes, cuts: Sequence[_Cut], unmade: set[int]) -> bytes:
    spans = (span for index, cut in enumerate(cuts) if index not in unmade for span in cut)
    pieces, done = [], 0
    for start, end in sorted(spans):
        pieces.append(data[done:start])
        done = max(done, end)
    return b"".join([*pieces, data[done:]])


@functools.lru_cache(maxsize=1)
def _syntax(data: bytes) -> tree_sitter.Node:
    language = tree_sitter.Language(tree_sitter_mlir.language())
    return tree_sitter.Parser(language).parse(data).root_node


def _parts_within(node: tree_sitter.Node) -> Iterator[tree_sitter.Node]:
    pending = node.named_children[::-1]
    while pending:
        child = pending.pop()
        if child.type in _PARTS:
            yield child
        else:
            pending += child.named_children[::-1]


def _parts_at(depth: int, data: bytes) -> list[tree_sitter.Node]:
    level = [_syntax(data)]
    for _ in range(depth + 1):
        level = [part for node in level for part in _parts_within(node)]
    return level


def _whole_lines(data: bytes, node: tree_sitter.Node) -> _Span:
    """Return the node's span, with the indentation and line end that would be left over."""
    start, end = data.rfind(b"\n", 0, node.start_byte) + 1, data.find(b"\n", node.end_byte) + 1
    if end and not (data[start : node.start_byte] + data[node.end_byte : end]).strip():
        return start, end
    return node.start_byte, node.end_byte


def _wrappers(data: bytes) -> Iterator[_Cut]:
    """Cut an operation from around its contents."""
    pending = list(_parts_within(_syntax(data)))
    while pending:
        node = pending.pop()
        if inner := list(_parts_within(node)):
            start, end = _whole_lines(data, node)
            yield (start, _whole_lines(data, inner[0])[0]), (_whole_lines(data, inner[-1])[1], end)
            pending += inner


def _names(data: bytes) -> Iterator[_Cut]:
    """Cut what a string holds, and all but the first letter of a symbol, wherever each stands."""
    places = defaultdict[bytes, list[_Span]](list)
    for name in _NAME.finditer(data):
        if name[name.lastindex or 0] and not name[3]:
            places[name[0].replace(b'sym_name = "', b"@").rstrip(b'"')].append(
                name.span(name.lastindex or 0)
            )
    return iter(places.values())


def _lines(data: bytes) -> Iterator[_Cut]:
    return ([line.span()] for line in re.finditer(rb".*\n|.+", data))


def _groups(data: bytes) -> Iterator[list[int]]:
    """Yield the offsets of each pair of brackets, with those of its own commas between."""
    opened: list[tuple[bytes, list[int]]] = []
    for token in _TOKEN.finditer(data):
        mark, offset = token[0].strip(), token.end() - 1
        if mark in _CLOSERS:
            opened.append((_CLOSERS[mark], [offset]))
        elif opened and mark == b",":
            opened[-1][1].append(offset)
        elif opened and mark == opened[-1][0] and data[offset - 1 : offset + 1] != b"->":
            yield [*opened.pop()[1], offset]


def _brackets(data: bytes) -> Iterator[_Cut]:
    for start, *_, end in _groups(data):
        yield [(start + 1, end)]
        yield [(start, end + 1)]


def _list_items(data: bytes) -> Iterator[_Cut]:
    for marks in _groups(data):
        if len(marks) > 2:
            yield [(marks[0] + 1, marks[1] + 1)]
            yield from ([span] for span in itertools.pairwise(marks[1:]))


def _tokens(data: bytes) -> Iterator[_Cut]:
    return ([token.span()] for token in _TOKEN.finditer(data))
