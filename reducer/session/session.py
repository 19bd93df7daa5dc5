"""The order of a reduction's steps."""

from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

from interestingness import Command, Comparison, Judge, Script, Test
from reducer.intake.finder import is_compiler
from reducer.intake.front_end import GenericOnly
from reducer.intake.opt_tool import Launcher, OptTool
from reducer.intake.readings import Reading, whole
from reducer.intake.source import InputError, Source, encoded
from reducer.intake.weights import without_weights
from reducer.moves import all_moves
from reducer.search import Candidate
from reducer.session.budget import Budget, BudgetSpent
from reducer.session.calibration import Calibration
from reducer.session.checker import Checker
from reducer.session.command_line import CommandLine
from reducer.session.descent import Descent, Ledger, State
from reducer.session.fewer_flags import CommandShrinker
from reducer.session.options import Listener, Options, Reduced, Result, Size
from reducer.session.readers import Readers
from reducer.session.shorter_reproducer import ReproducerShrinker
from reducer.session.start import candidate_of, choose_start


class Session:
    """One input under one test. Closing it ends every process and closes the test.

    `test` may be None for a crash reproducer or a log of dumps. `name` is the input's path, as
    scripts and commands know it.
    """

    def __init__(
        self,
        source: Source,
        test: Test | None = None,
        options: Options | None = None,
        listener: Listener | None = None,
        name: Path = Path("input.mlir"),
    ) -> None:
        self._options, self._listener = options or Options(), listener or Listener()
        if unknown := set(self._options.moves or ()) - set(all_moves()):
            raise InputError(f"there is no move {min(unknown)!r}; --list-moves shows them all")
        self._source, self._test, self._name = source, test, name
        self._before = Size(None, len(source) if source.isascii() else len(encoded(source)))
        self._budget, self._ledger = Budget(self._options), Ledger()
        # A forked test would inherit a waiting process's pipe, and keep its input from ending.
        self._launcher = Launcher(isinstance(test, Script | Command | Comparison | None))
        self._readers = Readers(test, self._options.opt, self._launcher)
        self._cleanup = ExitStack()
        self._cleanup.callback(self._launcher.close)
        if test:
            self._cleanup.enter_context(test)
        self._reading: Reading | None = None
        self._judge: Judge | None = None
        self._main: Descent | None = None
        self._one_pass: Descent | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._cleanup.close()

    def calibrate(self) -> Judge:
        """Run the test on the input. Raise Refusal or InputError if it does not fail."""
        if not self._judge:
            self._reading, self._judge = Calibration(
                self._test, self._name, self._readers, self._options, self._listener, self._cleanup
            ).find(self._source)
            self._source = ""
            if self._reading.place:
                self._listener.on_note(f"Taking {self._reading.place}")
            if self._judge.failure:
                self._listener.on_note(f"Keeping {self._judge.failure}")
        return self._judge

    def resume_from(self, earlier: Source) -> bool:
        """Start from an earlier result instead of the input, if it shows the input's failure."""
        reading = whole(earlier)
        if resumes := bool(self.calibrate().confirm(encoded(reading.file))):
            self._reading = reading
        return resumes

    def reduce(self) -> Result:
        judge = self.calibrate()
        main = self._main = self._start(judge)
        shrinker = None
        if isinstance(judge.test, Command) and not self._options.keep_command:
            shrinker = CommandShrinker(main.best.checker, judge.test, self._launcher)
        with suppress(BudgetSpent):
            self._take_shortcuts(main)
            self._descend(main, shrinker)
            self._listener.on_improved(main.finish().text)
            program = main.best.program
            if shrinker and isinstance(program, Candidate):
                main.report("one pass")
                if state := shrinker.one_pass(program):
                    quiet = Listener(self._listener.on_note, self._listener.on_progress)
                    self._one_pass = Descent(state, "", self._options, quiet, self._ledger)
                    self._descend(self._one_pass, None)
        result = self.result()
        assert result
        return result

    def result(self) -> Result | None:
        """Return the best so far, tested again; for use after an interrupt."""
        if not (self._main and self._judge):
            return None
        main: Reduced = self._main.finish()
        return Result(
            **vars(main),
            one_pass=self._one_pass.finish() if self._one_pass else None,
            before=self._before,
            failure=str(self._judge.failure) if self._judge.failure else None,
            rate=self._judge.measure_rate(main.text.encode()),
            tool=self._main.best.checker.front_end.name,
            runs=self._judge.runs,
            own_compiler_starts=self._launcher.starts,
            seconds=self._budget.seconds,
            test_seconds=getattr(self._judge, "seconds", 0.0),
            budget_spent=self._budget.was_spent,
            moves=dict(self._ledger.moves),
            errors=tuple(self._ledger.errors),
        )

    def compiler_version(self) -> str | None:
        """Return what the command's compiler, or else the front end, says to `--version`."""
        if not self._main:
            return None
        checker = self._main.best.checker
        argv = checker.front_end.argv[:1] if isinstance(checker.front_end, OptTool) else ()
        if isinstance(checker.judge.test, Command):
            program = CommandLine.of(checker.judge.test.argv).program
            argv = program if is_compiler(program[-1]) else argv
        with suppress(ValueError):
            return self._launcher.run((*argv, "--version"), b"").decode().strip() if argv else None
        return None

    def _start(self, judge: Judge) -> Descent:
        reading, self._reading = self._reading, None
        if not reading:
            raise RuntimeError("a session reduces its input once")
        if isinstance(reading.source, str) and (lighter := without_weights(reading.source)):
            light = reading._replace(source=lighter)
            if judge(encoded(light.file)) and self._readers.first(lighter):
                reading = light
        is_readable = self._readers.first(reading.source) is not None
        start = choose_start(reading, judge, self._budget, self._readers, not self._test)
        if start:
            self._before = Size(start.candidate.operations, self._before.bytes)
            self._listener.on_note(f"Reading with {start.checker.front_end.name}: {self._before}")
            state, output = State(start.checker, start.candidate), start.output
        else:
            problem = self._readers.cannot_read(self._name)
            if is_readable:
                problem = "The failure goes away when a tool reads and prints the file."
            if isinstance(reading.source, bytes):
                raise InputError(f"{problem}\nBytecode can only be reduced through its text.")
            self._listener.on_note(f"{problem}\nReducing it as text")
            checker = Checker(judge, self._budget, GenericOnly(), reading.reproducer)
            state, output = State(checker, reading.source), ""
        return Descent(state, output, self._options, self._listener, self._ledger)

    def _take_shortcuts(self, descent: Descent) -> None:
        checker, program = descent.best
        if isinstance(program, str):
            return
        for pipeline in self._options.opt_passes:
            flag = f"--pass-pipeline=builtin.module({pipeline})"
            text = checker.run_passes(program.text, [flag])
            if text is None:
                self._listener.on_note(f"Skipping the passes '{pipeline}', which do not run")
            elif (after := candidate_of(text)) < program and checker.fails(after.text):
                descent.accept(State(checker, program := after))
        if self._shrinks_reproducer(checker) and len(checker.reproducer.passes) > 1:  # type: ignore[union-attr]
            descent.report("one pass")
            descent.accept(ReproducerShrinker(checker, program).one_pass())

    def _descend(self, descent: Descent, shrinker: CommandShrinker | None) -> None:
        """Search, and again whenever the judge comes to doubt its earlier verdicts."""
        judge, revision = descent.best.checker.judge, None
        while revision != judge.revision and not self._budget.is_spent(judge):
            revision = judge.revision
            descent.search()
            if revision == judge.revision:
                checker, program = descent.best
                if self._shrinks_reproducer(checker) and isinstance(program, Candidate):
                    descent.accept(ReproducerShrinker(checker, program).shortest())
                if self._options.polish:
                    descent.polish()
                if shrinker:
                    descent.report("flags")
                    descent.command = shrinker.shortest(descent.best)
            descent.finish()

    def _shrinks_reproducer(self, checker: Checker) -> bool:
        return bool(checker.reproducer) and not self._options.keep_command
