"""Finds the IR in a compiler's or a CI job's log."""

import contextlib
import re
from collections.abc import Iterator
from typing import NamedTuple

from interestingness.capture import GAP
from reducer.errors import InputError
from reducer.pipeline.passes import PipelinePass, read_options

DUMP_HEADER = re.compile(r"// (?:-----//|\*\*\*) IR Dump (Before|After) (.*)")
# `CSE (cse)`, or in newer tools `CSE: cse{options}`. A class's name may hold brackets and colons.
_PASS_IN_HEADER = re.compile(r"( Failed)?(?: \(([\w-]++)\)|: ([\w-]++)(?:(\{)| ))")
_ANCHOR_IN_HEADER = re.compile(r"\('([\w.]++)' operation")
_COLOUR = re.compile(r"\x1b\[[\d;]*+[A-Za-z]")
_LANDMARK = re.compile(r'// -----// IR Dump|"builtin\.module"|\bmodule [{@a]|\b\w++\.func @')
_OPERATION = r'(?:module\b|"[\w.]++"\(|[a-z_]\w*+\.[\w.]++ )'
_ALIAS = r"[#!][\w.$-]++ = "
# Compilers indent all that is inside an operation, so a line that starts otherwise ends the IR.
_STRETCH = re.compile(
    rf"^(?:{_OPERATION}|{_ALIAS}|// configuration:).*+\n?"
    rf"(?:(?:{_OPERATION}|{_ALIAS}|[ \t}}^]|\{{-#|#-\}}|//).*+\n?|\n)*+",
    re.MULTILINE,
)
_OUTERMOST = re.compile(r'^"?([a-z_]\w*+\.[\w.]++|module\b)', re.MULTILINE)
_LONGEST_PREFIX = 200
_PREFIXES_TRIED = 8


class Excerpt(NamedTuple):
    text: str
    line: int
    next_pass: PipelinePass | None = None
    """The pass that was about to run on it, where the log says."""
    failed_pass: PipelinePass | None = None
    """The pass that had just failed on it."""


def excerpts(log: str) -> list[Excerpt]:
    """Return each piece of IR in the log, in order."""
    log = plain_log(log)
    found, line, counted = [], 1, 0
    for header, start, end in _sections(log):
        for stretch in _STRETCH.finditer(log, start, end):
            if outermost := _OUTERMOST.search(stretch[0]):
                line += log.count("\n", counted, stretch.start())
                counted = stretch.start()
                found.append(Excerpt(stretch[0], line, *_passes_around(header, outermost[1])))
    return found


def plain_log(log: str) -> str:
    """Return the log without colours and a CI system's prefixes."""
    return _without_prefixes(_COLOUR.sub("", log))


def last_dump(log: str) -> tuple[str, str] | None:
    """Return the pass that started last under `--mlir-print-ir-before-all`, and the IR it got.

    The name is empty if the log was cut short after that header, since later ones may be lost.
    """
    started = [each for each in _sections(log) if each[0] and each[0][1] == "Before"]
    if not started:
        return None
    header, start, end = started[-1]
    assert header
    if GAP.search(log, start):
        return "", log[start:]
    found, _ = _passes_around(header, "module")
    stretch = _STRETCH.search(log, start, end)
    closed = stretch and re.split(r"(?m)^(?:\}.*|.*: error: .*)$", stretch[0], maxsplit=1)[0]
    return found.name if found else header[2].split(" ")[0], closed or ""


def _sections(log: str) -> Iterator[tuple[re.Match[str] | None, int, int]]:
    header, start = None, 0
    for following in DUMP_HEADER.finditer(log):
        yield header, start, following.start()
        header, start = following, following.end()
    yield header, start, len(log)


def _passes_around(
    header: re.Match[str] | None, outermost: str
) -> tuple[PipelinePass | None, PipelinePass | None]:
    named = header and _PASS_IN_HEADER.search(header[2])
    if not header or not named:
        return None, None
    options: tuple[str, ...] = ()
    with contextlib.suppress(InputError):
        options = read_options(header[2], named.end())[0] if named[4] else ()
    # At module scope, only the header says what the pass ran on.
    anchor = stated[1] if (stated := _ANCHOR_IN_HEADER.search(header[2])) else outermost
    inner = () if anchor in ("module", "builtin.module") else (anchor,)
    found = PipelinePass(named[2] or named[3], options, ("builtin.module", *inner))
    return found if header[1] == "Before" else None, found if named[1] else None


def _without_prefixes(log: str) -> str:
    """Remove what a CI system puts before each line, learnt from the lines where IR starts."""
    shapes: dict[str, None] = {}
    for landmark in _LANDMARK.finditer(log):
        before = log[max(0, landmark.start() - _LONGEST_PREFIX) : landmark.start()]
        prefix = before.rpartition("\n")[2].rstrip()
        if not prefix and not shapes:
            return log
        if prefix and not prefix.lstrip().startswith("//"):
            shapes[r" *+\d++".join(map(re.escape, re.split(r" *\d+", prefix)))] = None
        if len(shapes) == _PREFIXES_TRIED:
            break
    gaps = {shape: re.findall(rf"(?m)^{shape}([ \t]*+)\S", log) for shape in shapes}
    commonest = max(gaps, key=lambda shape: len(gaps[shape]), default=None)
    if commonest is None or len(gaps[commonest]) < 2:
        return log
    return re.sub(rf"(?m)^{commonest}[ \t]{{,{min(map(len, gaps[commonest]))}}}", "", log)
