"""Naming the failures that a run shows."""

import os
import re
from collections.abc import Iterator

from interestingness.failure import Failure, Kind
from interestingness.frames import Frame, is_in_allocator, is_overflow, read_stack, telling_frames
from interestingness.masking import masked
from interestingness.run import Ending, Run

_EXCERPT_LINES = 24
_EXCERPT_COLUMNS = 240
_LONGEST_LINE = 2000  # Bounds what the patterns below can cost.

_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_SANITIZER = re.compile(r"(?:ERROR|WARNING): (\w+Sanitizer: [\w-]+)|: (runtime error: .*)")
_ASSERTION = re.compile(r"Assertion [`'](.*)' failed|Assertion failed: \((.*)\), function ")
_SOURCE_FILE = re.compile(r"([\w.+-]+\.(?:cpp|cc|cxx|c|h|hpp|inc|tcc))(?::|, line )(\d+)")
_UNREACHABLE = re.compile(r"UNREACHABLE executed(?: at (.*):\d+)?!")
_FATAL = re.compile(r"LLVM ERROR: (.*)|terminate called after throwing an instance of (.*\n?.*)")
_HEAP = re.compile(
    r"^(?:(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): .*|double free or corr.*"
    r"|corrupted (?:size|double-linked).*|Fatal glibc error: .*malloc.*)",
    re.M,
)
_SHELL_NOTICE = re.compile(
    r"(?:^|: +(?:line \d+: +)?\d+ )(Segmentation fault|Aborted|Bus error|Illegal instruction"
    r"|Floating point exception)(?= |$)",
    re.M,
)
_NOTICED_SIGNALS = {"S": "SIGSEGV", "A": "SIGABRT", "B": "SIGBUS", "I": "SIGILL", "F": "SIGFPE"}
_ERROR = re.compile(r"error: (.*)")
_ERROR_PREFIX = re.compile(r"(?:(?!.*: note: )\S.*(?::\d+|\)): |\S+: |)(?:fatal )?")
_LEADING_LOCATION = re.compile(r"""^(?:(?:"[^"]*"|\S+):\d+:\d+\)*|unknown): """)
_UNDER_REPRODUCER = "Failures have been detected while processing an MLIR pass pipeline"
_FAILED_PASS = re.compile(r"`([^`\n]+)` on '")
_TRACEBACK = re.compile(r"Traceback \(most recent call last\):\n((?:[ \t].*\n)+)([\w.]+)(.*)")
_PYTHON_FRAME = re.compile(r'File "(.*)", line \d+, in (.*)')


def read_failures(run: Run, *, shell_notices: bool = True) -> list[Failure]:
    """Every failure that a run shows, the most telling first; none if it names none.

    `shell_notices` says whether to believe a shell's own "Segmentation fault".
    """
    if run.ending is Ending.TIMEOUT:
        return [Failure(Kind.HANG, excerpt=run.outcome)]
    if run.ending is Ending.MEMORY:
        return [Failure(Kind.MEMORY, excerpt=run.outcome)]
    output = "\n".join(line[:_LONGEST_LINE] for line in _COLOUR.sub("", run.output).split("\n"))
    crash = _crash(output, run.signal, shell_notices)
    found = [*([crash] if crash else []), *_diagnostics(output), *_tracebacks(output)]
    return list(dict.fromkeys(found))


def _crash(output: str, signal: str | None, shell_notices: bool) -> Failure | None:
    stack = read_stack(output)
    frames = telling_frames(stack)
    if ("Sanitizer" in output or "runtime error" in output) and (hit := _SANITIZER.search(output)):
        return Failure(Kind.SANITIZER, masked(hit[1] or hit[2]), frames, _from_line(output, hit))
    if hit := _ASSERTION.search(output):
        excerpt = _from_line(output, hit)
        place = _SOURCE_FILE.search(output, _line_start(output, hit.start()))
        message = f"{place[1]}: {hit[1] or hit[2]}" if place else hit[1] or hit[2]
        # An assertion in a header (a cast, an index) is shared by all of its callers.
        is_shared = not place or not place[1].endswith((".cpp", ".cc", ".cxx", ".c"))
        return Failure(Kind.ASSERTION, message, frames if is_shared else (), excerpt)
    if hit := _UNREACHABLE.search(output):
        start = _line_start(output, max(hit.start() - 1, 0))
        message = f"{os.path.basename(hit[1] or '')}: {masked(output[start : hit.start()])}"
        return Failure(Kind.UNREACHABLE, message.strip(": "), (), _excerpt(output, start))
    if ("LLVM ERROR" in output or "terminate called" in output) and (hit := _FATAL.search(output)):
        return Failure(Kind.FATAL, masked(hit[1] or hit[2] or ""), (), _from_line(output, hit))
    if shell_notices and not signal and (notice := _SHELL_NOTICE.search(output)):
        signal = _NOTICED_SIGNALS[notice[1][0]]
    if signal or stack or "Stack dump:" in output:
        return _bare_crash(output, signal, stack, frames)
    return None


def _bare_crash(
    output: str, signal: str | None, stack: list[Frame], frames: tuple[str, ...]
) -> Failure:
    if hit := _HEAP.search(output):
        return Failure(Kind.HEAP, masked(hit[0]), frames, _from_line(output, hit))
    excerpt = _excerpt(output, max(output.find("Stack dump:"), 0))
    if is_in_allocator(stack):
        return Failure(Kind.HEAP, signal or "", frames, excerpt)
    return Failure(
        Kind.SIGNAL, "stack overflow" if is_overflow(stack) else signal or "", frames, excerpt
    )


def _diagnostics(output: str) -> Iterator[Failure]:
    seen = set()
    for hit in _ERROR.finditer(output):
        start = _line_start(output, hit.start())
        if hit[1] in seen or not _ERROR_PREFIX.fullmatch(output, start, hit.start()):
            continue
        seen.add(hit[1])
        excerpt = _excerpt(output, start, lines=3)
        if hit[1].startswith(_UNDER_REPRODUCER):
            note = max(output.find("Pipeline failed while executing", start), start)
            line = output[note:].partition("\n")[0]
            passes = ", ".join(sorted(set(_FAILED_PASS.findall(line))))
            yield Failure(Kind.PIPELINE, passes, (), _excerpt(output, note, lines=1))
        else:
            yield Failure(Kind.DIAGNOSTIC, masked(_LEADING_LOCATION.sub("", hit[1])), (), excerpt)


def _tracebacks(output: str) -> Iterator[Failure]:
    for hit in reversed([*_TRACEBACK.finditer(output)]):  # The last of a chain is the one raised.
        places = reversed(_PYTHON_FRAME.findall(hit[1]))
        frames = tuple(f"{os.path.basename(file)}:{function}" for file, function in places)
        excerpt = "\n".join(
            line[:_EXCERPT_COLUMNS] for line in hit[0].split("\n")[-_EXCERPT_LINES:]
        )
        yield Failure(Kind.TRACEBACK, hit[2] + masked(hit[3]), frames[:1], excerpt)


def _line_start(output: str, position: int) -> int:
    return output.rfind("\n", 0, position) + 1


def _from_line(output: str, hit: re.Match[str]) -> str:
    return _excerpt(output, _line_start(output, hit.start()))


def _excerpt(output: str, start: int, lines: int = _EXCERPT_LINES) -> str:
    kept = output[start : start + (1 << 16)].split("\n", lines)[:lines]
    noise = ("PLEASE submit", "0.\tProgram arguments", "Stack dump without symbol names")
    return "\n".join(
        line[:_EXCERPT_COLUMNS] for line in kept if not line.startswith(noise)
    ).rstrip()
