"""One run of `reduce-opt` over one module: read, verify, transform, print."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from reducer.ir.text import ParseError
from reducer.ir.tree import Module, Operation
from reducer.pipeline.passes import print_pipeline
from transforms.pipeline.definition import PassError
from transforms.pipeline.manager import run_pass, run_pipeline
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import ScheduledPass, as_written, resolve
from transforms.pipeline.timing import Timing
from transforms.syntax.reader import read_source
from transforms.syntax.writer import write_module
from transforms.verifier import VerifyError, verify


class DiagnosticError(Exception):
    """The module was refused, or a pass failed. The text is the whole diagnostic."""


@dataclass
class OptRun:
    """The switches have the names of the command's flags."""

    steps: Sequence[ScheduledPass]
    registry: Registry
    allow_unregistered_dialect: bool
    mlir_print_op_generic: bool
    mlir_print_debuginfo: bool
    mlir_print_ir_before_all: bool
    mlir_print_ir_after_all: bool
    mlir_pass_pipeline_crash_reproducer: Path | None
    run_reproducer: bool
    verify_on_parsing: bool
    dump_pass_pipeline: bool
    timing: Timing = field(default_factory=Timing)

    def process(self, text: str, file_name: str, lines_before: int) -> str:
        """Return the transformed module's text, or raise DiagnosticError."""
        try:
            with self.timing.of("Parser"):
                source = read_source(text, file_name, self.mlir_print_debuginfo, lines_before)
        except ParseError as error:
            fault = error
        else:
            try:
                return self._transform(source.module)
            except PassError as error:
                fault = source.error([error.operation], str(error))
            except VerifyError as error:
                fault = source.error(error.path, str(error))
        place = f"{file_name}:{lines_before + fault.line}:{fault.column}"
        raise DiagnosticError(f"{place}: error: {fault.cause}")

    def _transform(self, module: Module) -> str:
        if self.verify_on_parsing:
            with self.timing.of("Verifier"):
                verify(module.operations[0], self.allow_unregistered_dialect)
        steps = self.steps
        if self.run_reproducer:
            saved, module = self._take_reproducer(module)
            steps = [*saved, *steps]
        if self.dump_pass_pipeline:
            pipeline = print_pipeline(as_written(steps))
            print(f"Pass Manager with {len(steps)} passes:\n{pipeline}\n", file=sys.stderr)
        try:
            root = run_pipeline(module.operations[0], steps, lambda *args: self._run(module, *args))
        except Exception:
            self._save_reproducer(module, steps)
            raise
        with self.timing.of("Output"):
            return self._text(replace(module, operations=(root,)))

    def _take_reproducer(self, module: Module) -> tuple[list[ScheduledPass], Module]:
        # Few runs need this module, and loading it would slow the start of all.
        from reducer.pipeline.reproducer import Reproducer, without_reproducer

        try:
            if saved := Reproducer.of(module.resources):
                rest = replace(module, resources=without_reproducer(module.resources))
                return resolve(saved.passes, self.registry), rest
        except ValueError as error:
            raise PassError(module.operations[0], str(error)) from None
        raise PassError(module.operations[0], "the file has no 'mlir_reproducer' with a pipeline")

    def _run(self, module: Module, step: ScheduledPass, anchor: Operation) -> Operation:
        if self.mlir_print_ir_before_all:
            self._dump("Before", step, anchor, module)
        with self.timing.of(step.pass_.name):
            result = run_pass(step, anchor)
        if self.mlir_print_ir_after_all:
            self._dump("After", step, result, module)
        return result

    def _dump(self, when: str, step: ScheduledPass, anchor: Operation, module: Module) -> None:
        text = self._text(
            Module((anchor,), module.aliases), _verifies(anchor, module.operations[0])
        )
        title = f"{step.pass_.name.title().replace('-', '')} ({step.pass_.name})"
        print(f"// -----// IR Dump {when} {title} //----- //\n{text}", file=sys.stderr)

    def _save_reproducer(self, module: Module, steps: Sequence[ScheduledPass]) -> None:
        if path := self.mlir_pass_pipeline_crash_reproducer:
            from reducer.pipeline.reproducer import Reproducer, without_reproducer

            trailer = Reproducer(as_written(steps)).resources()
            resources = without_reproducer(module.resources) | trailer
            path.write_text(self._text(replace(module, resources=resources)), "utf-8")
            print(f"note: reproducer generated at `{path}`", file=sys.stderr)

    def _text(self, module: Module, valid: bool | None = None) -> str:
        if valid is None:
            valid = self.verify_on_parsing or _verifies(module.operations[0])
        generic = self.mlir_print_op_generic or not valid
        return write_module(module, generic, self.mlir_print_debuginfo)


def _verifies(op: Operation, within: Operation | None = None) -> bool:
    try:
        verify(op, within=within)
    except VerifyError:
        return False
    return True
