"""Takes one file down to its smallest form under one test, and prints and tests the result."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from interestingness import AnswerChanged, Command, Verdict
from reducer.compilers.command_line import run_line, without_run_line
from reducer.evaluate.workers import Job, Workers
from reducer.options import Listener, Options, Progress, Reduced, Size
from reducer.output.reports import without_scratch_paths
from reducer.pipeline.reproducer import split_reproducer
from reducer.search import Candidate, MoveStatistics, Search, SearchOptions
from reducer.session.checker import Checker
from reducer.session.state import State, candidate_of

# Making sure of a hang takes the whole timeout, so it gets a fifth of the time at most.
_TIMEOUTS_BETWEEN_CONFIRMATIONS = 4


@dataclass
class Ledger:
    """What the searches of one session add up to."""

    moves: dict[str, MoveStatistics] = field(default_factory=lambda: defaultdict(MoveStatistics))
    errors: dict[str, None] = field(default_factory=dict)

    def add(self, search: Search) -> None:
        self.errors |= dict.fromkeys(search.errors)
        for move, figures in search.statistics.items():
            total = vars(self.moves[move])
            total.update({name: total[name] + value for name, value in vars(figures).items()})


class Descent:
    def __init__(self, start: State, options: Options, listener: Listener, ledger: Ledger) -> None:
        self.best = start
        self.command: Sequence[str] | None = None
        """A shorter command under which `best` fails too."""
        self._sure = start
        self._sure_at = start.checker.budget.seconds
        self._options, self._listener, self._ledger = options, listener, ledger
        self._finished: Reduced | None = None

    def search(self) -> None:
        """Go on until no move helps, the budget is spent, or earlier verdicts become doubtful."""
        checker, program, _ = self.best
        if isinstance(program, str):
            self._reduce_text()
            return
        options, judge, revision = self._options, checker.judge, checker.judge.revision
        workers = Workers(judge.workers)
        search = Search(
            program.module,
            lambda step: workers.follow(
                step, lambda s: Job(s.question.text, lambda c, t=s.question.text: checker(t, c))
            ),
            SearchOptions(
                options.moves,
                options.traversal,
                options.materialize,
                options.defined,
            ),
            first_output=checker.output_on(program.text),
            on_improved=lambda candidate: self.accept(State.of(checker, candidate)),
            on_step=self.report,
            should_stop=lambda: checker.budget.is_spent(judge) or judge.revision != revision,
            run_passes=checker.run_passes,
        )
        del program
        try:
            search.run()
        finally:
            workers.close()
            self._ledger.add(search)

    def accept(self, state: State) -> None:
        """Take a state that has passed the test, and announce it unless the verdict is in doubt."""
        self.best, self.command, self._finished = state, None, None
        checker, judge = state.checker, state.checker.judge
        file = checker.file(state.text, checker.custom)
        if file is None:
            return
        if judge.criterion.is_hang:
            pause = _TIMEOUTS_BETWEEN_CONFIRMATIONS * (judge.limits.seconds or math.inf)
            if checker.budget.seconds - self._sure_at < pause or not judge.confirm(file.encode()):
                return
        self._sure, self._sure_at = state, checker.budget.seconds
        self._listener.on_improved(file)

    def report(self, move: str) -> None:
        checker = self.best.checker
        size = Size.of(self.best.text, self.best.operations)
        self._listener.on_progress(Progress(size, checker.judge.runs, move, checker.budget.seconds))

    def finish(self) -> Reduced:
        """Return the most readable form of the best file that passes the test as it stands."""
        self._finished = self._finished or next(self._confirmed_forms(), None)
        if not self._finished and self.best is not self._sure:
            self.best, self.command = self._sure, None
            return self.finish()
        if not self._finished:
            raise AnswerChanged("the smallest file no longer passes the test")
        return self._finished

    def polish(self, coarse: bool) -> None:
        """Reduce the printed result as text: by tokens, and if `coarse` by operations too."""
        if isinstance(self.best.program, str):
            return
        checker, command = replace(self.best.checker, custom=False), self.command
        text = split_reproducer(without_run_line(self.finish().text))[0]
        self.best = State(checker, text, self.best.operations)
        try:
            self._reduce_text(polish=not coarse)
        finally:
            generic = checker.front_end.to_generic(self.best.text.encode())
            self.best = self.best._replace(operations=candidate_of(generic).operations)
            self.command = command

    def _reduce_text(self, polish: bool = False) -> None:
        from reducer.search.text import reduce_text

        def still_interesting(text: str) -> bool:
            self.report("text")
            if interesting := self.best.checker.fails(text):
                self.accept(self.best._replace(program=text))
            return interesting

        workers = Workers(1)
        reduce_text(
            self.best.text,
            lambda step: workers.follow(
                step, lambda s: Job(s.question, lambda _, t=s.question: still_interesting(t))
            ),
            polish,
        )

    def _confirmed_forms(self) -> Iterator[Reduced]:
        checker, program, _ = self.best
        test = checker.judge.test
        own = tuple(test.argv_for("{}")) if isinstance(test, Command) else None
        commands = dict.fromkeys([tuple(self.command) if self.command else own, own, None])
        for custom in (True, False) if isinstance(program, Candidate) else (False,):
            body = checker.file(self.best.text, custom)
            for command in commands if body is not None else ():
                file = (run_line(command) if command else "") + (body or "")
                verdict = self._confirm(file, None if command == own else command)
                if verdict:
                    excerpt = _excerpt(checker, verdict)
                    yield Reduced(
                        file, Size.of(file, self.best.operations), command or own, excerpt
                    )

    def _confirm(self, file: str, other_command: Sequence[str] | None) -> Verdict:
        judge = self.best.checker.judge
        verdict = judge.confirm(file.encode())
        if verdict and other_command and isinstance(judge.test, Command):
            return judge.using(judge.test.with_argv(other_command)).confirm(file.encode())
        return verdict


def _excerpt(checker: Checker, verdict: Verdict) -> str:
    kept = checker.judge.failure
    shown = checker.judge.test.failures(verdict.run)
    same = [failure for failure in shown if kept and failure.signature == kept.signature]
    excerpt = next((failure.excerpt for failure in same + shown), "") or verdict.run.describe()
    if workspace := checker.judge.test.workspace:
        return without_scratch_paths(excerpt, workspace.layout.candidate)
    return excerpt
