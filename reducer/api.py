"""One input under one test, from the first run to the result."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from interestingness import (
    AnswerChanged,
    Command,
    Comparison,
    Function,
    Judge,
    Limits,
    Refusal,
    Test,
)
from reducer.compilers.command_line import without_run_line
from reducer.compilers.discovery import Discovery, words_of
from reducer.compilers.fingerprint import fingerprint
from reducer.compilers.in_process import NoCompiler
from reducer.errors import InputError
from reducer.evaluate.executor import Executor
from reducer.evaluate.good_command import GoodCommand
from reducer.evaluate.journal import Journal
from reducer.evaluate.test_case import TestCase
from reducer.intake.programs import InputProgram, whole
from reducer.intake.source import UNNAMED, Source, encoded, load_source, read_source
from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from reducer.ir.tree import Module
from reducer.moves import all_moves
from reducer.options import Listener, Options, Progress, Result, Size
from reducer.phases.confirm import confirm
from reducer.phases.context import PhaseContext
from reducer.phases.order import run_phases
from reducer.phases.real_values import check_inputs_are_read
from reducer.phases.select_form import select_form
from reducer.phases.select_input import InputSelection
from reducer.pipeline.differing import culprits


def reduce(
    source: str | bytes | Path | Module,
    test: Callable[[str], bool] | Test | None = None,
    options: Options | None = None,
    *,
    on_progress: Callable[[Progress], object] = Listener.on_progress,
    on_improved: Callable[[str], object] = Listener.on_improved,
    on_note: Callable[[str], None] = Listener.on_note,
) -> Result:
    """Return the smallest form of `source` that `test` still finds interesting.

    A string is IR, not a path. A callable gets each candidate's text, one at a time unless
    `options.jobs` is above 1. Nothing is written or printed. Raises InputError for a bad input or
    option, and `interestingness.Refusal` if the input itself is not interesting.
    """
    options = options or Options()
    if isinstance(source, Module):
        source = print_generic(source)
    name = source if isinstance(source, Path) else UNNAMED
    content = read_source(source) if isinstance(source, Path) else load_source(encoded(source))
    if callable(test):
        test = Function(test, thread_safe=(options.jobs or 1) > 1)
    listener = Listener(on_note, on_progress, on_improved)
    with Session(content, test, options, listener, name) as session:
        return session.reduce()


class Session:
    """Closing a session closes its test and ends every process.

    `test` may be None for a crash reproducer or a log of dumps. `name` is the input's path, as
    scripts and commands know it.
    """

    def __init__(
        self,
        source: Source,
        test: Test | None = None,
        options: Options | None = None,
        listener: Listener | None = None,
        name: Path = UNNAMED,
        journal: Journal | None = None,
    ) -> None:
        self._options, self._listener = options or Options(), listener or Listener()
        if isinstance(test, Comparison):
            self._options = replace(self._options, defined=True)
        self._inputs = None
        if self._options.inputs:
            from reducer.values.inputs import Inputs  # It loads NumPy.

            self._inputs = Inputs.read(self._options.inputs)
        if unknown := set(self._options.moves or ()) - set(all_moves()):
            raise InputError(f"there is no move {min(unknown)!r}; --list-moves shows them all")
        self._source: Source | None = source
        self._test, self._journal = test, journal
        self._before = Size.of(source)
        self._discovery = Discovery(test, self._options.opt, name)
        self._executor = Executor(self._options, journal)
        # The tests and compilers close first, which ends the runs that the executor waits for.
        self._cleanup = ExitStack()
        self._cleanup.callback(self._executor.close)
        self._cleanup.enter_context(self._discovery)
        if test:
            self._cleanup.enter_context(test)
        self._program: InputProgram | None = None
        self._earlier: Source | None = None
        self._good: GoodCommand | None = None
        self._context: PhaseContext | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def calibrate(self) -> Judge:
        """Run the test on the input. Raise Refusal or InputError if it does not fail."""
        executor, note = self._executor, self._listener.on_note
        if self._source is not None:
            selection = InputSelection(
                self._test, self._discovery, executor, self._options, note, self._cleanup
            )
            threading.Thread(target=parse_generic, args=[""], daemon=True).start()  # The grammar.
            with self._discovery.expecting_input():
                self._program = selection.select(self._source)
            self._source = None
            if self._program.place:
                note(f"Taking {self._program.place}")
            if executor.judge.failure:
                note(f"Keeping {executor.judge.failure}")
            self._check_good_command(self._program)
        return executor.judge

    def resume_from(self, earlier: Source) -> bool:
        """Go on from an earlier result, if it shows the input's failure."""
        judge = self.calibrate()
        if self._journal and self._journal.continues(self._setup(), str(earlier)):
            # The search depends on verdicts alone, so with these it soon gets back to that result.
            self._executor.resume(self._journal.earlier_verdicts())
            return True
        file = encoded(_program_of(earlier).file)
        if resumes := bool(judge.confirm(file)) and not (self._good and self._good.complaint(file)):
            self._earlier, self._before = earlier, Size.of(earlier)
        return resumes

    def reduce(self) -> Result:
        """Search until no move helps or the budget is spent. Call it once."""
        self.calibrate()
        if self._journal and not self._executor.recorded:
            self._journal.start(self._setup())
        start = self._first_case()
        self._before = Size(start.operations, self._before.bytes)
        if start.operations is not None:
            self._listener.on_note(f"Reading with {start.compiler.name}: {self._before}")
        compiler = self._discovery.of_command
        self._context = PhaseContext(start, self._executor, self._options, self._listener, compiler)
        del start
        run_phases(self._context)
        return self._result(self._context)

    def best_so_far(self) -> Result | None:
        """After an interrupt, return the best file, tested again, if the search had begun."""
        if not self._context or self._executor.is_replaying:
            return None
        self._listener.on_note("Interrupted; finishing. Interrupt again to stop at once")
        return self._result(self._context)

    def compiler_version(self) -> str | None:
        """Return the version of the command's compiler, or else of the one that read the input."""
        readers = [self._context.best.compiler] if self._context else []
        versions = (each.version() for each in (self._discovery.of_command, *readers) if each)
        return next(filter(None, versions), None)

    def _first_case(self) -> TestCase:
        program, self._program = self._program, None
        if not program:
            raise RuntimeError("a session reduces its input once")
        test = self._executor.judge.test
        template = TestCase(
            "",
            NoCompiler(),
            command=tuple(test.argv_for("{}")) if isinstance(test, Command) else None,
            reproducer=None if self._test else program.reproducer,
            good=self._good,
            comparison=test.commands if isinstance(test, Comparison) else (),
        )
        found = (self._discovery, self._executor, self._options, self._listener.on_note)
        case = self._with_inputs(select_form(program, template, *found))
        check_inputs_are_read(case, self._executor)
        if self._earlier is None:
            return case
        earlier = self._with_inputs(select_form(_program_of(self._earlier), template, *found))
        is_same_program = earlier.reproducer == case.reproducer
        return replace(earlier, reduced_from=case) if is_same_program else earlier

    def _with_inputs(self, case: TestCase) -> TestCase:
        if not self._inputs:
            return case
        module = None if isinstance(case.program, str) else case.program.module
        return replace(case, inputs=self._inputs.bound_to(module) if module else self._inputs)

    def _check_good_command(self, program: InputProgram) -> None:
        if line := self._options.good:
            limits = Limits(self._options.timeout, self._options.memory)
            self._good = self._cleanup.enter_context(
                GoodCommand(line, self._discovery.name, limits)
            )
            if complaint := self._good.complaint(program.file):
                raise Refusal(f"the command of --good does not pass on the input: {complaint}")

    def _setup(self) -> str:
        """Return a digest of all that the verdicts depend on, apart from the candidate."""
        assert self._program
        judge, name = self._executor.judge, self._discovery.name
        options = replace(self._options, jobs=None, max_time=None, max_runs=None)
        tools = [*(options.opt or "").split(), *(options.good or "").split()]
        signature = judge.failure and judge.failure.signature
        setup = options, words_of(judge.test), signature, fingerprint(judge.test, tools, name)
        digest = hashlib.sha256(repr((setup, self._inputs and self._inputs.digest)).encode())
        digest.update(encoded(self._program.file))
        return digest.hexdigest()

    def _result(self, context: PhaseContext) -> Result:
        executor, judge = self._executor, self._executor.judge
        main = confirm(context)
        one_pass = main
        with suppress(AnswerChanged):  # The result stands without its one-pass form.
            one_pass = confirm(context.one_pass) if context.one_pass else main
        best, failure = context.best, context.failure or judge.failure
        return Result(
            **vars(main),
            one_pass=one_pass if one_pass.text != main.text else None,
            good=tuple(self._good.command.argv_for("{}")) if self._good else None,
            inputs=best.inputs,
            comparison=best.comparison,
            culprits=culprits(best.comparison),
            before=self._before,
            failure=str(failure) if failure else None,
            rate=judge.measure_rate(main.text.encode()),
            tool=best.compiler.name,
            runs=judge.runs,
            own_compiler_starts=self._discovery.starts
            + executor.own_runs
            + (self._good.runs if self._good else 0),
            seconds=executor.budget.seconds,
            test_seconds=judge.seconds,
            budget_spent=executor.budget.was_spent,
            moves=dict(executor.statistics),
            errors=tuple(context.errors),
        )


def _program_of(result: Source) -> InputProgram:
    return whole(without_run_line(result) if isinstance(result, str) else result)
