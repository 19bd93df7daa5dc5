"""Reading what runtimes print as a program dies: checks, exceptions, sanitizers and signals."""

import os
import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from interestingness.excerpts import excerpt_from, line_start
from interestingness.failure import STACK_OVERFLOW, Failure, Kind
from interestingness.frames import Stack, read_stack, without_shared_frames
from interestingness.masking import masked

_MOST_REPORTS, _READ_LINES, _SHOWN_LINES = 50, 128, 28
_LONGEST_REPORT = 1 << 17
# How many frames it takes, where they have no names, to get from the abort to the code that
# called the failing function. Each count allows for that function and two helpers.
_PAST_ASSERT = 4
_PAST_UNREACHABLE = _PAST_ASSERT + 1  # llvm_unreachable_internal
_PAST_FATAL_ERROR = _PAST_ASSERT + 2  # Two overloads of report_fatal_error.
_PAST_LOG = _PAST_ASSERT + 4  # LogMessage's destructor, Flush, SendToLog and its way to die.
_PAST_THROW = _PAST_ASSERT + 6  # From abort_message to __cxa_throw, and a __throw_* function.

_SANITIZER = re.compile(
    r"(?:ERROR|WARNING): (\w+Sanitizer: [\w-]+(?: (?!on\b|0x)[a-z][a-z-]*)*)"
    r"|^(?:.*[ /])?([^\s/]+): (runtime error: .*)",
    re.M,
)
_EARLIER_ACCESS = re.compile(r"^ +Previous .*", re.M)
_ASSERTION = re.compile(
    r"Assertion [`'](.*)' failed|Assertion failed: \((.*)\), function |: assertion (.*) failed: "
)
_SOURCE_FILE = re.compile(r"([\w.+-]+\.(?:cpp|cc|cxx|c|h|hpp|inc|tcc))(?::|, line )(\d+)")
_UNREACHABLE = re.compile(r"UNREACHABLE executed(?: at (.*):(\d+))?!")
_FATAL_ERROR = re.compile(r"LLVM ERROR: (.*)")
_FATAL_LOG = re.compile(r"^(?:F\d{4} [\d:. ]+|[\d:. -]+: F |\[FATAL )(\S+):(\d+)\] (.*)", re.M)
_CONDITION = re.compile(
    r"Check failed: (?!.*(?:\bOK\b|\bok\(\)|OkStatus))\S+(?: [-+*/<>=!&|]+ \S+)*"
)
_EXCEPTION = re.compile(
    r"terminate called after throwing an instance of (.*(?:\n +what\(\).*)?)"
    r"|terminating (?:due to|with) uncaught exception of type (.*)"
)
_PANIC = re.compile(
    r"^thread '.*' (?:\(\d+\) )?panicked at (?:'(.*)', )?(\S+:\d+):\d+(?::\n(.*))?", re.M
)
_HEAP = re.compile(
    r"^(?:(?:free|malloc|realloc|munmap_chunk|malloc_consolidate)\(\): .*|double free or corr.*"
    r"|corrupted (?:size|double-linked).*|Fatal glibc error: .*malloc.*)",
    re.M,
)


def read_crashes(output: str, signal: str | None) -> list[Failure]:
    """What ended the program comes first, then the sanitizer reports that it outlived."""
    reports = list(_sanitizer_reports(output))
    if failure := _failed_check(output):
        return [failure, *reports]
    # A sanitizer that stops the program does so in its last report, with an abort at most.
    if reports and signal in (None, "SIGABRT"):
        return [reports[-1], *reports[:-1]] if signal or "==ABORTING" in output else reports
    stack = read_stack(output[max(output.find("Stack dump"), 0) :] if reports else output)
    if signal or stack.frames or "Stack dump:" in output:
        return [_signal(output, signal, stack), *reports]
    return []


def _failed_check(output: str) -> Failure | None:
    if "ssertion" in output and (hit := _ASSERTION.search(output)):
        condition = hit[1] or hit[2] or hit[3] or ""
        place = _SOURCE_FILE.search(output, line_start(output, hit.start()), hit.end() + 500)
        text = f"{place[1]}: {condition}" if place else condition
        site = f"{place[1]}:{place[2]}" if place else ""
        return _with_stack(Failure(Kind.ASSERTION, text, words=text, site=site), hit, _PAST_ASSERT)
    if hit := _UNREACHABLE.search(output):
        start = line_start(output, max(hit.start() - 1, 0))
        failure = _at(Kind.UNREACHABLE, output[start : hit.start()], hit[1], hit[2])
        return replace(_with_stack(failure, hit, _PAST_UNREACHABLE), excerpt=_dump(output, start))
    if hit := _FATAL_ERROR.search(output):
        return _with_stack(_at(Kind.FATAL, hit[1]), hit, _PAST_FATAL_ERROR)
    if "] " in output and (hit := _FATAL_LOG.search(output)):
        # What a check streams after its condition describes the input. A status names the bug.
        condition = _CONDITION.match(hit[3])
        failure = _at(Kind.FATAL, hit[3], hit[1], hit[2], compared=condition and condition[0])
        return _with_stack(failure, hit, _PAST_LOG)
    if "terminat" in output and (hit := _EXCEPTION.search(output)):
        failure = _at(Kind.FATAL, hit[1] or hit[2] or "")
        is_shared_runtime = hit[1] or "libc++abi." in output
        return _with_stack(failure, hit, _PAST_ASSERT + 1 if is_shared_runtime else _PAST_THROW)
    if "panicked" in output and (hit := _PANIC.search(output)):
        file, _, line = hit[2].rpartition(":")
        failure = _at(Kind.PANIC, hit[1] or hit[3] or "", file, line)
        return replace(failure, excerpt=excerpt_from(output, hit.start()))
    return None


def _at(
    kind: Kind, text: str, path: str | None = None, line: str = "", compared: str | None = None
) -> Failure:
    """The line stays out of the message, which should outlive a rebuild."""
    file = os.path.basename(path or "")
    message = ": ".join(filter(None, (file, masked(compared or text))))
    return Failure(kind, message, words=text or file, site=file and f"{file}:{line}")


def _with_stack(failure: Failure, hit: re.Match[str], unnamed: int) -> Failure:
    """Unrelated bugs trip the same check, so its callers are part of the failure."""
    failure = read_stack(hit.string[hit.end() :]).attached_to(failure, unnamed)
    return replace(failure, excerpt=_dump(hit.string, hit.start()))


def _dump(output: str, position: int) -> str:
    lines = without_shared_frames(excerpt_from(output, position, _READ_LINES)).split("\n")
    return "\n".join(lines[:_SHOWN_LINES])


def _sanitizer_reports(output: str) -> Iterator[Failure]:
    if "Sanitizer" not in output and "runtime error" not in output:
        return
    hits = list(islice(_SANITIZER.finditer(output), _MOST_REPORTS))
    ends = [*(hit.start() for hit in hits[1:]), len(output)]
    for hit, end in zip(hits, ends, strict=False):
        report = output[hit.end() : min(end, hit.end() + _LONGEST_REPORT)]
        text = hit[1] or hit[3]
        excerpt = excerpt_from(output, hit.start())
        failure = Failure(Kind.SANITIZER, masked(text), (), excerpt, text, hit[2] or "")
        stack = read_stack(report, from_handler="Stack dump" in report.partition("#0 ")[0])
        if earlier := _EARLIER_ACCESS.search(report):
            # Which thread of a race comes first is chance.
            other = read_stack(report[earlier.end() :], from_handler=False)
            accesses = {*stack.distinctive[:1], *other.distinctive[:1]}
            yield replace(failure, frames=tuple(sorted(accesses)))
        else:
            yield stack.attached_to(failure, _PAST_ASSERT)


def _signal(output: str, signal: str | None, stack: Stack) -> Failure:
    excerpt = _dump(output, max(output.find("Stack dump:"), 0))
    if hit := _HEAP.search(output):
        excerpt = _dump(output, hit.start())
        failure = Failure(Kind.HEAP, masked(hit[0]), excerpt=excerpt, words=hit[0])
    elif stack.is_in_allocator:
        failure = Failure(Kind.HEAP, signal or "", excerpt=excerpt)
    else:
        message = STACK_OVERFLOW if stack.is_overflow else signal or ""
        failure = Failure(Kind.SIGNAL, message, excerpt=excerpt)
    return stack.attached_to(failure)
