"""Reduces a file as text, for when no tool can read it."""

import functools
import itertools
import re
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
_CLOSERS = {b"(": b")", b"[": b"]", b"{": b"}", b"<": b">"}
_PARTS = {"operation", "block", "attribute_alias_def", "type_alias_def", "comment"}


def reduce_text(
    text: str,
    verdicts: Verdicts[str],
    polish: bool = False,
    on_improved: Callable[[str], object] = lambda _: None,
) -> str:
    """Cut along operations and regions, then lines, brackets and tokens, until nothing goes.

    `polish` is for text that is minimal as IR already: it skips the coarse cuts.
    """
    data = text.encode(errors="surrogateescape")

    def shrunk(cuts: Sequence[_Cut]) -> bytes:
        step = _TextStep(data, cuts, ListStep(list(range(len(cuts)))), data)
        for interesting in verdicts(step):
            if interesting and step.question:
                on_improved(step.question)
            step = step.child(interesting)
        return step.best

    fine = [_lines, _brackets, _list_items, _tokens]
    before = None
    while data != before:
        before = data
        for depth in () if polish else itertools.count():
            if not (parts := _parts_at(depth, data)):
                break
            data = shrunk([[_whole_lines(data, part)] for part in parts])
        for cuts in fine if polish else [_wrappers, *fine]:
            data = shrunk(list(cuts(data)))
    return data.decode(errors="surrogateescape")


class _TextStep(Step[str]):
    """Shrinks the list of the cuts that are not made yet."""

    label = "text"

    def __init__(
        self, data: bytes, cuts: Sequence[_Cut], unmade: ListStep[int], best: bytes
    ) -> None:
        super().__init__()
        self.question, self.best, self._data, self._cuts = None, best, data, cuts
        while unmade.question is not None:
            self._candidate = _without(data, cuts, set(unmade.question))
            if self._candidate != best and self._candidate.strip():
                self.question = self._candidate.decode(errors="surrogateescape")
                break
            unmade = unmade.child(self._candidate == best)
        self._unmade = unmade

    def _after(self, interesting: bool) -> Self:
        best = self._candidate if interesting else self.best
        return type(self)(self._data, self._cuts, self._unmade.child(interesting), best)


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
