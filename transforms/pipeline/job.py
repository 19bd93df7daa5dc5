"""One run of `reduce-opt` over one module: read, verify, transform, print."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from reducer.ir.text import ParseError
from reducer.ir.tree import Module, Operation
from transforms.pipeline import reproducer
from transforms.pipeline.definition import PassError
from transforms.pipeline.manager import run_pass, run_pipeline
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import Step, spell_pipeline
from transforms.pipeline.timing import Timing
from transforms.syntax.reader import read_source
from transforms.syntax.writer import write_module
from transforms.verifier import VerifyError, verify


class Failure(Exception):
    """The module was refused, or a pass failed. The text is the whole diagnostic."""


@dataclass
class Job:
    """The switches have the names of the command's flags."""

    steps: Sequence[Step]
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
        """Return the transformed module's text, or raise Failure."""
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
        raise Failure(f"{place}: error: {fault.cause}")

    def _transform(self, module: Module) -> str:
        if self.verify_on_parsing:
            with self.timing.of("Verifier"):
                verify(module.operations[0], self.allow_unregistered_dialect)
        steps = self.steps
        if self.run_reproducer:
            try:
                steps = [*reproducer.pipeline_of(module, self.registry), *steps]
            except ValueError as error:
                raise PassError(module.operations[0], str(error)) from None
            module = reproducer.without_pipeline(module)
        if self.dump_pass_pipeline:
            print(
                f"Pass Manager with {len(steps)} passes:\n{spell_pipeline(steps)}\n",
                file=sys.stderr,
            )
        try:
            root = run_pipeline(module.operations[0], steps, lambda *args: self._run(module, *args))
        except Exception:
            self._save_reproducer(module, steps)
            raise
        with self.timing.of("Output"):
            return self._text(replace(module, operations=(root,)))

    def _run(self, module: Module, step: Step, anchor: Operation) -> Operation:
        if self.mlir_print_ir_before_all:
            self._dump("Before", step, anchor, module)
        with self.timing.of(step.pass_.name):
            result = run_pass(step, anchor)
        if self.mlir_print_ir_after_all:
            self._dump("After", step, result, module)
        return result

    def _dump(self, when: str, step: Step, anchor: Operation, module: Module) -> None:
        text = self._text(
            Module((anchor,), module.aliases), _verifies(anchor, module.operations[0])
        )
        title = f"{step.pass_.name.title().replace('-', '')} ({step.pass_.name})"
        print(f"// -----// IR Dump {when} {title} //----- //\n{text}", file=sys.stderr)

    def _save_reproducer(self, module: Module, steps: Sequence[Step]) -> None:
        if path := self.mlir_pass_pipeline_crash_reproducer:
            path.write_text(self._text(reproducer.with_pipeline(module, steps)), "utf-8")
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
