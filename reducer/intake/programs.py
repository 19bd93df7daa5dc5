"""The programs that one input may stand for: itself, a lit test's chunks, a log's dumps."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from reducer.intake.source import Source
from reducer.pipeline.dumps import DUMP_HEADER, excerpts
from reducer.pipeline.reproducer import Reproducer, split_reproducer

EMPTY_MODULE = "module {\n}\n"
_SPLIT_MARKER = re.compile(r"^[ \t]*+// -----(?=[ \t]*+$|[ \t]++//)", re.MULTILINE)


class InputProgram(NamedTuple):
    """One program that may show the failure."""

    source: Source
    reproducer: Reproducer | None = None
    place: str = ""
    """Where in the input it stands, unless it is all of it."""

    @property
    def file(self) -> Source:
        """What a test is given."""
        if self.reproducer and isinstance(self.source, str):
            return self.reproducer.attach(self.source)
        return self.source


def whole(source: Source, place: str = "") -> InputProgram:
    if isinstance(source, bytes):
        return InputProgram(source, None, place)
    return InputProgram(*split_reproducer(source), place)


def is_dump_log(source: Source) -> bool:
    """Say whether this is a log of dumps, which may happen to parse but is no program."""
    return isinstance(source, str) and "IR Dump " in source and bool(DUMP_HEADER.search(source))


def has_parts(source: Source) -> bool:
    """Say whether this is a log of dumps or a lit test with several chunks."""
    return is_dump_log(source) or bool(chunks(source))


def has_embedded_ir(source: Source) -> bool:
    """Say whether this is other text, such as a CI log, with IR in it."""

    def code(program: InputProgram) -> list[str]:
        return re.sub("//.*", "", str(program.source)).split()

    inner = next(dumps(source, with_passes=False), None)
    return inner is not None and code(inner) != code(whole(source))


def chunks(source: Source) -> list[InputProgram]:
    """Return the parts of a lit test that has several."""
    if isinstance(source, bytes) or "// -----" not in source:
        return []
    parts = _SPLIT_MARKER.split(source)
    return [whole(part, f"chunk {n}") for n, part in enumerate(parts, 1) if len(parts) > 1]


def joined(parts: Sequence[InputProgram]) -> str:
    return "\n// -----\n".join(str(part.source) for part in parts)


def dumps(source: Source, with_passes: bool) -> Iterator[InputProgram]:
    """Yield the IR that a log holds, the last first, since that is nearest to the failure.

    `with_passes` makes each dump a reproducer of the pass that was to run on it, or else of the
    one that failed later. What a failed pass left behind then comes last.
    """
    if isinstance(source, bytes):
        return
    found, entire, seen = excerpts(source)[::-1], source.strip(), set()
    failed = next(filter(None, (each.failed_pass for each in found)), None)
    for excerpt in sorted(found, key=lambda each: with_passes and bool(each.failed_pass)):
        program = whole(excerpt.text, f"the IR at line {excerpt.line}")
        if with_passes and not program.reproducer and (to_run := excerpt.next_pass or failed):
            program = program._replace(reproducer=Reproducer((to_run,)))
        key = excerpt.text.strip(), program.reproducer
        if key not in seen and key[0] != entire:
            seen.add(key)
            yield program
