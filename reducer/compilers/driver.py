"""A driver such as `iree-compile` or `flang`, which chooses its passes itself."""

import itertools
from collections.abc import Sequence
from pathlib import Path

from reducer.compilers.command_line import CommandLine, Flag
from reducer.compilers.compiler import PassInput, RunCommand
from reducer.compilers.opt_tool import DUMP_FLAGS, GENERIC, OptTool
from reducer.ir.parser import parse_generic
from reducer.ir.tree import Operation
from reducer.pipeline.dumps import Excerpt, excerpts
from reducer.pipeline.passes import PipelinePass

_DUMP_FLAGS = (
    *DUMP_FLAGS,
    "--mlir-print-ir-after-failure",
    "--mlir-print-ir-module-scope",
    GENERIC,
)


class Driver(OptTool):
    """The `*-opt` tool that comes with the driver reads its IR, and runs its single passes."""

    def __init__(self, program: Sequence[str], opt: Sequence[str]) -> None:
        super().__init__(opt)
        self._program = tuple(program)

    def version(self) -> str:
        return self._version_of(self._program)

    def dump_flags(self) -> tuple[str, ...]:
        return ()  # Hundreds of passes print too much for an input that is not yet reduced.

    def passes_by_flag(self, line: CommandLine, run: RunCommand) -> dict[Flag, list[PipelinePass]]:
        return {}

    def ir_before_last_passes(
        self, line: CommandLine, generic: str, count: int, run: RunCommand
    ) -> PassInput | None:
        # Flang's own flags come first, and it hands on those for MLIR one at a time.
        is_flang = Path(line.program[-1]).name.startswith("flang")
        added = [word for flag in _DUMP_FLAGS for word in ["-mmlir"] * is_flang + [flag]]
        log = run([*line.keeping(line.flags), *added], generic).stderr
        dumps = _up_to_failing_pass(excerpts(log))[-count:]
        if len(dumps) < count:
            return None if count > 1 else PassInput("", [])
        opt = CommandLine.of([*self.opt_command(), "{}"])
        # The pass may depend on a flag of the driver's that the tool has too.
        shared = [flag for flag in line.flags if flag[0] != "-o" and self.accepts(*flag)]
        lines = opt, CommandLine(opt.program, (*shared, *opt.groups))
        try:
            nestings = [_nestings(dump) for dump in dumps]
        except ValueError:
            return None
        deepest = self._without_defaults([ways[-1] for ways in nestings], run)
        shallowest = [
            each._replace(anchors=ways[0].anchors)
            for each, ways in zip(deepest, nestings, strict=True)
        ]
        commands = (
            command
            for each in lines
            for passes in (deepest, shallowest)
            for command in each.running(each.flags, passes)
        )
        return PassInput(dumps[0].text, list(dict.fromkeys(commands)))


def _up_to_failing_pass(found: list[Excerpt]) -> list[Excerpt]:
    """Return the dumps before each pass, as far as the one that failed.

    The first pass marked as failed is the innermost, since those that hold it fail after it.
    A crash marks none.
    """
    before = list(itertools.takewhile(lambda excerpt: not excerpt.failed_pass, found))
    dumps = [each for each in before if each.next_pass and '"builtin.module"' in each.text]
    failed = found[len(before)].failed_pass if len(before) < len(found) else None
    while failed and dumps and (dumps[-1].next_pass or failed).name != failed.name:
        dumps.pop()
    return dumps


def _nestings(dump: Excerpt) -> list[PipelinePass]:
    """Return the pass under each path to its kind of operation, the shortest first.

    A dump's header names only the operation that the pass runs on, and not the way there.
    """
    assert dump.next_pass
    paths: set[tuple[str, ...]] = set()
    pending: list[tuple[Operation, tuple[str, ...]]]
    pending = [(op, (op.name,)) for op in parse_generic(dump.text).operations]
    while pending:
        op, path = pending.pop()
        paths.update([path] * (op.name == dump.next_pass.anchors[-1]))
        pending += [(inner, (*path, inner.name)) for b in op.blocks for inner in b.operations]
    ways = sorted(paths, key=lambda path: (len(path), path))
    return [dump.next_pass._replace(anchors=way) for way in ways] or [dump.next_pass]
