"""One input under one test, from the first run to the result."""

from contextlib import suppress
from pathlib import Path
from typing import Self

from interestingness import Command, Judge, Test
from reducer.compilers.command_line import CommandLine, without_run_line
from reducer.compilers.discovery import Readers
from reducer.compilers.finder import is_compiler
from reducer.compilers.opt_tool import Launcher, OptTool
from reducer.errors import InputError
from reducer.intake.readings import Reading, whole
from reducer.intake.source import UNNAMED, Source, encoded
from reducer.moves import all_moves
from reducer.options import Listener, Options, Result, Size
from reducer.session.budget import Budget
from reducer.session.calibration import Calibration
from reducer.session.reduction import Reduction
from reducer.session.start import Starter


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
    ) -> None:
        self._options, self._listener = options or Options(), listener or Listener()
        if unknown := set(self._options.moves or ()) - set(all_moves()):
            raise InputError(f"there is no move {min(unknown)!r}; --list-moves shows them all")
        self._source, self._test = source, test
        self._before = Size.of(source)
        self._budget = Budget(self._options)
        self._launcher = Launcher()
        self._readers = Readers(test, self._options.opt, self._launcher, name)
        self._tests = [test] if test else []
        self._reading: Reading | None = None
        self._judge: Judge | None = None
        self._reduction: Reduction | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            self._close()
        except KeyboardInterrupt:
            self._close()
            raise

    def calibrate(self) -> Judge:
        """Run the test on the input. Raise Refusal or InputError if it does not fail."""
        if not self._judge:
            self._readers.start_ahead()
            self._reading, self._judge = Calibration(
                self._test, self._readers, self._options, self._listener, self._tests
            ).find(self._source)
            self._source = ""
            if self._reading.place:
                self._listener.on_note(f"Taking {self._reading.place}")
            if self._judge.failure:
                self._listener.on_note(f"Keeping {self._judge.failure}")
        return self._judge

    def resume_from(self, earlier: Source) -> bool:
        """Start from an earlier result instead of the input, if it shows the input's failure."""
        reading = whole(without_run_line(earlier) if isinstance(earlier, str) else earlier)
        if resumes := bool(self.calibrate().confirm(encoded(reading.file))):
            self._reading, self._before = reading, Size.of(earlier)
        return resumes

    def reduce(self) -> Result:
        """Search until no move helps or the budget is spent. Call it once."""
        self._reduction = self._begin()
        self._reduction.run()
        return self._result(self._reduction)

    def best_so_far(self) -> Result | None:
        """After an interrupt, return the best file, tested again, if the search had begun."""
        if not self._reduction:
            return None
        self._listener.on_note("Interrupted; finishing. Interrupt again to stop at once")
        return self._result(self._reduction)

    def compiler_version(self) -> str | None:
        """Return what the command's compiler, or else the front end, says to `--version`."""
        if not self._reduction:
            return None
        checker = self._reduction.main.best.checker
        argv = checker.front_end.argv[:1] if isinstance(checker.front_end, OptTool) else ()
        if isinstance(checker.judge.test, Command):
            program = CommandLine.of(checker.judge.test.argv).program
            argv = program if is_compiler(program[-1]) else argv
        with suppress(ValueError):
            return self._launcher.run((*argv, "--version"), b"").decode().strip() if argv else None
        return None

    def _close(self) -> None:
        self._launcher.close()
        for test in self._tests:
            test.close()

    def _begin(self) -> Reduction:
        starter = Starter(self.calibrate(), self._budget, self._readers, self._listener.on_note)
        reading, self._reading = self._reading, None
        if not reading:
            raise RuntimeError("a session reduces its input once")
        state = starter.start(reading, needs_pipeline=not self._test)
        self._before = Size(state.operations, self._before.bytes)
        if state.operations is not None:
            self._listener.on_note(f"Reading with {state.checker.front_end.name}: {self._before}")
        return Reduction(state, self._options, self._listener, self._launcher)

    def _result(self, reduction: Reduction) -> Result:
        judge, main = self.calibrate(), reduction.main.finish()
        return Result(
            **vars(main),
            one_pass=reduction.one_pass.finish() if reduction.one_pass else None,
            before=self._before,
            failure=str(judge.failure) if judge.failure else None,
            rate=judge.measure_rate(main.text.encode()),
            tool=reduction.main.best.checker.front_end.name,
            runs=judge.runs,
            own_compiler_starts=self._launcher.starts,
            seconds=self._budget.seconds,
            test_seconds=judge.seconds,
            budget_spent=self._budget.was_spent,
            moves=dict(reduction.ledger.moves),
            errors=tuple(reduction.ledger.errors),
        )
