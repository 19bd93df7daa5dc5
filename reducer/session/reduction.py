"""The order in which the IR, the pipeline and the command shrink."""

from contextlib import suppress

from interestingness import Command
from reducer.compilers.discovery import checks_validity
from reducer.compilers.opt_tool import Launcher
from reducer.options import Listener, Options
from reducer.search import Candidate
from reducer.session.budget import BudgetSpent
from reducer.session.descent import Descent, Ledger
from reducer.session.fewer_flags import CommandShrinker
from reducer.session.shorter_reproducer import ReproducerShrinker
from reducer.session.state import State, candidate_of


class Reduction:
    """`main` always fails under the user's own test; `one_pass` under a part of their pipeline."""

    def __init__(
        self, start: State, options: Options, listener: Listener, launcher: Launcher
    ) -> None:
        self.ledger = Ledger()
        self.main = Descent(start, options, listener, self.ledger)
        self.one_pass: Descent | None = None
        self._options, self._listener = options, listener
        self._shrinker: CommandShrinker | None = None
        if isinstance(test := start.checker.judge.test, Command) and not options.keep_command:
            self._shrinker = CommandShrinker(test, launcher)

    def run(self) -> None:
        with suppress(BudgetSpent):
            self._try_given_passes()
            if shrinker := self._reproducer_shrinker(self.main):
                self.main.report("one pass")
                self.main.accept(shrinker.one_pass())
            self._descend(self.main, self._shrinker)
            self._listener.on_improved(self.main.finish().text)
            self._reduce_under_one_pass()
            # Moves repair what they touch, so they stop short around what makes a file invalid.
            is_valid = checks_validity(self.main.best.checker.front_end)
            if self._options.polish or not is_valid:
                for descent in filter(None, (self.main, self.one_pass)):
                    descent.polish(coarse=not is_valid)

    def _try_given_passes(self) -> None:
        for pipeline in self._options.opt_passes:
            checker, program = self.main.best.checker, self.main.best.program
            text = checker.run_passes(self.main.best.text, [f"--pass-pipeline=any({pipeline})"])
            if text is None or isinstance(program, str):
                self._listener.on_note(f"Skipping the passes '{pipeline}', which do not run")
            elif (after := candidate_of(text)) < program and checker.fails(after.text):
                self.main.accept(State.of(checker, after))

    def _descend(self, descent: Descent, command_shrinker: CommandShrinker | None) -> None:
        """Search, and again whenever the judge comes to doubt its earlier verdicts."""
        judge, budget = descent.best.checker.judge, descent.best.checker.budget
        revision = None
        while revision != judge.revision and not budget.is_spent(judge):
            revision = judge.revision
            descent.search()
            if revision == judge.revision:
                if shrinker := self._reproducer_shrinker(descent):
                    descent.accept(shrinker.shortest())
                if command_shrinker:
                    descent.report("flags")
                    descent.command = command_shrinker.shortest(descent.best)
            descent.finish()

    def _reduce_under_one_pass(self) -> None:
        if self._shrinker and isinstance(program := self.main.best.program, Candidate):
            self.main.report("one pass")
            if state := self._shrinker.one_pass(program):
                unsaved = Listener(self._listener.on_note, self._listener.on_progress)
                self.one_pass = Descent(state, self._options, unsaved, self.ledger)
                self._descend(self.one_pass, None)

    def _reproducer_shrinker(self, descent: Descent) -> ReproducerShrinker | None:
        checker, program = descent.best.checker, descent.best.program
        if checker.reproducer and isinstance(program, Candidate) and not self._options.keep_command:
            return ReproducerShrinker(checker, program)
        return None
