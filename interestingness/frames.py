"""Reading a stack dump, and picking the frames that tell one crash from another."""

import os
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

from interestingness.failure import Failure
from interestingness.masking import without_angle_contents

_KEPT_FRAMES, _SHOWN_AT_LEAST = 6, 2
# LLVM prints at most 256 frames; a stack that fills most of them has overflowed.
_OVERFLOW_DEPTH = 200
_HANDLER_SEARCH = 8
# An optimized LLVM prints a stack from three frames, or fewer. With more, nothing was inlined.
_OPTIMIZED_HANDLERS = 3
_UNOPTIMIZED_EXTRA_FRAMES = 4

_ADDRESS = r"0x(?P<address>[0-9a-f]+)"
_MODULE = r"\((?P<module>[^\s()]+)\+0x(?P<offset>[0-9a-f]+)\)(?: \(BuildId: \w+\))?"
_FORMATS = [
    # 4  libMLIR.so 0x7fb8 name(int) + 983
    re.compile(rf"^\d+ +(?P<module>\S+) +{_ADDRESS}(?: (?P<name>.*) \+ \d+)?$", re.M),
    # #4 0x7fb8 name(int) (/lib/libMLIR.so+0x39d5), or with file:line; sanitizers add "in"
    re.compile(
        rf"^ *#\d+ {_ADDRESS} +(?:in )?(?P<name>.*?) ?(?:{_MODULE}|\S+:\d+(?::\d+)?)?$", re.M
    ),
    # ThreadSanitizer: #0 name(int) file.cpp:3 (tool+0x39d5)
    re.compile(rf"^ +#\d+ (?P<name>.*) \S+ {_MODULE}$", re.M),
    # Abseil and glog: @ 0x7fb8 name(), where a frame's size may come before its name
    re.compile(rf"^(?:PC:)? +@ +{_ADDRESS} +(?:(?:\d+|\(unknown\)) +)?(?P<name>.*)$", re.M),
    # /lib/libMLIR.so(_ZN4name+0x3d7)[0x7fb8]
    re.compile(rf"^(?P<module>[^\s(\[]+)(?:\((?P<name>\w*)\+?\w*\))? ?\[{_ADDRESS}\]$", re.M),
]
_C_LIBRARY = re.compile(r"lib(?:c|pthread|system_\w+)[.-]|ld-musl")
_RUNTIME = re.compile(
    r"lib(?:stdc\+\+|c\+\+(?:abi)?|unwind|gcc_s|absl_\w+|clang_rt|[a-z]*san)[._-]"
)
_SIGNAL_HANDLER = re.compile(r"PrintStackTrace|SignalHandler|__restore_rt|_sigtramp")
_ALLOCATOR = re.compile(r"(?:__libc_|_int_|c)?(?:malloc|free|realloc|calloc)(?:_consolidate)?")
_DRIVER = re.compile(r"OpToOpPassAdaptor|PassManager::run|MlirOptMain|^main$")
_SUPPORT_CLASSES = (
    r"Small|Dense|String|AP[A-Z]|Folding|BumpPtr|Pointer|Twine|Error|Expected|CrashRecovery"
    r"|\w*(?:ArrayRef|Vector|Cast|Switch|Thread|Traits|LogicalResult|FailureOr|Optional)"
)
# Code that unrelated bugs pass through. The rest of LLVM is a compiler, with bugs of its own.
_COMMONPLACE = re.compile(
    rf"^llvm::(?:[a-z_]|{_SUPPORT_CLASSES})"
    r"|^(?:std::|__|_IO_|absl::|google::Log|(?:tsl|tensorflow)::internal::Log)"
    r"|^(?:abort(?:_message)?|g?signal|raise|demangling_terminate_handler|mem(?:cpy|move|set))$"
    r"|^(?:pthread_kill|operator (?:new|delete))"
    r"|^mlir::(?:detail::)?(?:walk|Operation::walk|PatternApplicator|applyPatterns)"
    r"|GreedyPatternRewriteDriver|::(?:dyn_)?cast\b|::isa\b|::classof"
)
# The IR's own classes fail on behalf of whoever misuses them.
_CORE = re.compile(
    r"mlir::(?:detail::)?(?:Op(?:[A-Z]\w*)?|Operation\w*|Operand\w*|Value\w*|Block\w*|Region\w*"
    r"|\w*Type\w*|\w*Attr\w*|\w*Builder|\w*Rewriter\w*|Affine(?:Map|Expr)\w*|SymbolTable\w*"
    r"|IR\w+|Storage\w+)::|xla::(?:Shape\w*|Layout\w*|Literal\w*|Hlo(?:Instruction|Computation))::"
    r"|llvm::(?:Value|User?|\w*Type|\w*Inst|Instruction|BasicBlock|Function|Module|Global\w+"
    r"|Constant\w*|IRBuilder\w*|DataLayout|[EM]VT|SD\w+|SelectionDAG)::"
)
# Only a driver calls these, so their callers add nothing.
_ENTRY_POINT = re.compile(r"::(?:matchAndRewrite|runOnOperation)$")


@dataclass(frozen=True)
class Frame:
    module: str
    function: str  # Empty in a release build's unexported code.
    address: int

    def __str__(self) -> str:
        # Libraries load at random pages, so only the place within a page is the same every run.
        return self.function or f"{self.module}+0x{self.address & 0xFFF:03x}"


@dataclass(frozen=True)
class Stack:
    frames: tuple[Frame, ...] = ()  # From the faulting frame outwards.
    is_unoptimized: bool = False

    @property
    def is_overflow(self) -> bool:
        return len(self.frames) >= _OVERFLOW_DEPTH

    @property
    def is_in_allocator(self) -> bool:
        top = self.frames[:4]
        return not self.is_overflow and any(_ALLOCATOR.fullmatch(f.function) for f in top)

    @property
    def distinctive(self) -> tuple[str, ...]:
        """The frames inside the pass manager, without those that unrelated bugs share."""
        if self.is_overflow:  # Where in the cycle the stack ran out is chance.
            counts = Counter(map(str, self.frames))
            return tuple(sorted(name for name, count in counts.items() if count > 3))
        names = []
        for frame in self.frames:
            if _DRIVER.search(frame.function):
                break
            is_system = _C_LIBRARY.match(frame.module) or _RUNTIME.match(frame.module)
            if not (is_system or _COMMONPLACE.search(frame.function)):
                names.append(str(frame))
        return tuple(dict.fromkeys(names))

    def attached_to(self, failure: Failure, unnamed: int = 2) -> Failure:
        """Give the failure its frames.

        Frames without names cannot be told from helpers, so `unnamed` says how many of them it
        takes to get past the code that reports this kind of failure.
        """
        names = self.distinctive
        depth = 2 if self.is_overflow else self._depth(names, unnamed)
        return replace(failure, frames=names[: max(depth, _KEPT_FRAMES)], depth=depth, stack=names)

    def _depth(self, names: tuple[str, ...], unnamed: int) -> int:
        """Compare at least two frames, and as far out as the first that could be at fault."""
        unnamed += _UNOPTIMIZED_EXTRA_FRAMES * self.is_unoptimized
        for depth, name in enumerate(names, 1):
            if _CORE.match(name):
                continue
            if _ENTRY_POINT.search(name) or depth >= (unnamed if "+0x" in name else 2):
                return depth
        return max(len(names), 2)


def read_stack(output: str, *, from_handler: bool = True) -> Stack:
    """The first stack in the output. A sanitizer's does not come from a signal handler."""
    if "0x" not in output:
        return Stack()
    firsts = [first for pattern in _FORMATS if (first := pattern.search(output))]
    if not firsts:
        return Stack()
    first = min(firsts, key=re.Match.start)
    block = output[first.start() :].partition("\n\n")[0]
    frames = [_frame(match.groupdict("")) for match in first.re.finditer(block)]
    return _below_handler(frames) if from_handler else Stack(tuple(frames))


def without_shared_frames(dump: str) -> str:
    """Leave out the frames that print the stack, those beyond the pass manager, and the middle of
    a recursion."""
    lines = dump.split("\n")
    found = (next(filter(None, (each.match(line) for each in _FORMATS)), None) for line in lines)
    frames = {number: _frame(hit.groupdict("")) for number, hit in enumerate(found) if hit}
    handlers = list(frames)[: len(frames) - len(_below_handler([*frames.values()]).frames)]
    beyond = list(frames)[len(handlers) + _SHOWN_AT_LEAST :]
    end = next((number + 1 for number in beyond if _is_driver(frames[number])), None)
    names = {number: str(frame) for number, frame in frames.items()}
    recursive = [n for n, name in names.items() if names.get(n - 1) == name == names.get(n + 1)]
    dropped = {*handlers, *recursive}
    return "\n".join(line for number, line in enumerate(lines[:end]) if number not in dropped)


def _is_driver(frame: Frame) -> bool:
    return bool(_DRIVER.search(frame.function)) or "HloPassPipeline" in frame.function


def likeliest_at_fault(names: Sequence[str]) -> str:
    """The innermost function outside the IR's own classes; if it has no name, its callee."""
    called = ""
    for name in names:
        if "+0x" in name and called:
            break
        if "+0x" not in name:
            if not _CORE.match(name):
                return name
            called = name
    return called


def _frame(parts: dict[str, str]) -> Frame:
    name = without_angle_contents(parts["name"]).replace("(anonymous namespace)::", "")
    name = name.replace("<>", "").removeprefix("decltype(auto)").partition("(")[0].strip()
    if "operator" not in name:
        name = name.rpartition(" ")[2]  # A template's name starts with its return type.
    address = int(parts.get("address") or parts["offset"], 16)
    module = os.path.basename(parts.get("module", ""))
    if module == "(error)":  # LLVM found no code there, so the address is chance.
        name = "an invalid address"
    return Frame(module, "" if name == "<null>" else name, address)


def _below_handler(frames: list[Frame]) -> Stack:
    """Drop the frames that print the stack, up to the C library's signal trampoline."""
    top = frames[:_HANDLER_SEARCH]
    handlers = [index for index, frame in enumerate(top) if _SIGNAL_HANDLER.search(frame.function)]
    start = handlers[-1] if handlers else 0
    for index in range(start, len(top)):
        if _C_LIBRARY.match(top[index].module):
            own = [frame for frame in top[:index] if not _RUNTIME.match(frame.module)]
            return Stack(tuple(frames[index + 1 :]), len(own) > _OPTIMIZED_HANDLERS)
    return Stack(tuple(frames[start + 1 :] if handlers else frames))
