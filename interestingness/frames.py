"""Reading a stack dump, and picking the frames that tell one crash from another."""

import os
import re
from collections import Counter
from dataclasses import dataclass

from interestingness.masking import without_angle_contents

_KEPT_FRAMES = 6
# LLVM prints at most 256 frames; a stack that fills most of them has overflowed.
_OVERFLOW_DEPTH = 200
_ADDRESS = r"0x(?P<address>[0-9a-f]+)"
_FORMATS = [
    # 4  libMLIR.so 0x7fb8 name(int) + 983
    re.compile(rf"^\d+ +(?P<module>\S+) +{_ADDRESS}(?: (?P<name>.*) \+ \d+)?$", re.M),
    # #4 0x7fb8 name(int) (/lib/libMLIR.so+0x39d5), or with file:line; sanitizers add "in"
    re.compile(
        rf"^ *#\d+ {_ADDRESS} +(?:in )?(?P<name>.*?) ?"
        r"(?:\((?P<module>[^\s()]+)\+0x[0-9a-f]+\)(?: \(BuildId: \w+\))?|\S+:\d+(?::\d+)?)?$",
        re.M,
    ),
    # /lib/libMLIR.so(_ZN4name+0x3d7)[0x7fb8]
    re.compile(rf"^(?P<module>[^\s(\[]+)(?:\((?P<name>\w*)\+?\w*\))? ?\[{_ADDRESS}\]$", re.M),
]
_SYSTEM_LIBRARY = re.compile(r"lib(?:c|pthread|stdc\+\+|c\+\+|gcc_s|system_\w+|[a-z]*san)[.-]")
_SIGNAL_HANDLER = re.compile(r"PrintStackTrace|SignalHandler|__restore_rt|_sigtramp")
_ALLOCATOR = re.compile(r"(?:__libc_|_int_|c)?(?:malloc|free|realloc|calloc)(?:_consolidate)?")
_DRIVER = re.compile(r"OpToOpPassAdaptor|PassManager::run|MlirOptMain|^main$")
# Code that unrelated bugs pass through.
_COMMONPLACE = re.compile(
    r"^(?:std::|__|_IO_|llvm::|abort$|g?signal$|raise$|pthread_kill|operator (?:new|delete))"
    r"|^mlir::(?:detail::)?(?:walk|Operation::walk|PatternApplicator|applyPatterns)"
    r"|GreedyPatternRewriteDriver|::(?:dyn_)?cast\b|::isa\b|::classof"
)


@dataclass(frozen=True)
class Frame:
    module: str
    function: str  # Empty in a release build's unexported code.
    address: int

    def __str__(self) -> str:
        # Libraries load at random pages, so only the place within a page is the same every run.
        return self.function or f"{self.module}+0x{self.address & 0xFFF:03x}"


def read_stack(output: str) -> list[Frame]:
    """The first stack in the output, from the faulting frame outwards."""
    if "0x" not in output:
        return []
    for pattern in _FORMATS:
        if first := pattern.search(output):
            block = output[first.start() :].partition("\n\n")[0]
            return _below_handler([_frame(match) for match in pattern.finditer(block)])
    return []


def telling_frames(stack: list[Frame]) -> tuple[str, ...]:
    if is_overflow(stack):  # Where in the cycle the stack ran out is chance.
        counts = Counter(map(str, stack))
        return tuple(sorted(name for name, count in counts.items() if count > 3))[:_KEPT_FRAMES]
    names = []
    for frame in stack:
        if _DRIVER.search(frame.function):
            break
        if not (_SYSTEM_LIBRARY.match(frame.module) or _COMMONPLACE.search(frame.function)):
            names.append(str(frame))
    return tuple(dict.fromkeys(names))[:_KEPT_FRAMES]


def is_overflow(stack: list[Frame]) -> bool:
    return len(stack) >= _OVERFLOW_DEPTH


def is_in_allocator(stack: list[Frame]) -> bool:
    return not is_overflow(stack) and any(_ALLOCATOR.fullmatch(f.function) for f in stack[:4])


def _frame(match: re.Match[str]) -> Frame:
    name = without_angle_contents(match["name"] or "").replace("(anonymous namespace)::", "")
    name = name.replace("<>", "").removeprefix("decltype(auto)").partition("(")[0].strip()
    if "operator" not in name:
        name = name.rpartition(" ")[2]  # A template's name starts with its return type.
    return Frame(os.path.basename(match["module"] or ""), name, int(match["address"], 16))


def _below_handler(stack: list[Frame]) -> list[Frame]:
    """Drop the frames that print the stack, up to the C library's signal trampoline."""
    top = stack[:8]
    handlers = [index for index, frame in enumerate(top) if _SIGNAL_HANDLER.search(frame.function)]
    start = handlers[-1] if handlers else 0
    for index in range(start, min(len(top), start + 4)):
        if _SYSTEM_LIBRARY.match(top[index].module):
            return stack[index + 1 :]
    return stack[start + 1 :] if handlers else stack
