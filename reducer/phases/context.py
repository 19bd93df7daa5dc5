"""What the phases of one reduction share, and the best test case so far."""

import math
from collections.abc import Callable

from interestingness import Failure
from reducer.compilers.compiler import Compiler
from reducer.evaluate.executor import Executor, Lookahead, nothing
from reducer.evaluate.test_case import TestCase
from reducer.options import Listener, Options, Progress, Reduced, Size

# Making sure of a hang takes the whole timeout, so it gets a fifth of the time at most.
_TIMEOUTS_BETWEEN_CONFIRMATIONS = 4
# Larger cases are few and soon left behind, and would hold on to much memory.
_LARGEST_IN_HISTORY = 2000


class PhaseContext:
    def __init__(
        self,
        start: TestCase,
        executor: Executor,
        options: Options,
        listener: Listener,
        compiler_of_command: Compiler | None,
    ) -> None:
        self.executor, self.options, self.listener = executor, options, listener
        self.compiler_of_command = compiler_of_command
        self.user_command = start.command
        """The command that the result must fail under, however far its RUN line shrinks."""
        self.best = start
        self.last_confirmed = start
        """The last best case whose verdict is beyond doubt, unlike one on a hang or from a fork."""
        self.history = [start]
        self.result: Reduced | None = None
        """The best case as it will be written, once it is confirmed."""
        self.is_result_generic = False
        self.one_pass: PhaseContext | None = None
        self.failure: Failure | None = None
        """What the test showed on that result. It uses the reduced file's names."""
        self.errors: dict[str, None] = {}
        """What moves and plug-ins raised."""
        self.rehearsal: Lookahead[TestCase] = nothing
        """A later phase, for spare workers to try on the first small case."""
        self.is_cut_at_bad_value = False
        """The first value that goes wrong has been found."""
        self._confirmed_at = executor.budget.seconds

    def accept(self, case: TestCase) -> None:
        """Take a case that has passed the test. Unless that is in doubt, the listener saves it."""
        if case is self.best:
            return
        executor, judge = self.executor, self.executor.judge
        self.best, self.result = case, None
        if (case.operations or math.inf) <= _LARGEST_IN_HISTORY:
            self.history.append(case)
            executor.rehearse(case, self.rehearsal)
        # On --resume, steps that are only replayed are not saved: the file on disk is smaller.
        if case.command != self.user_command or case.key in executor.recorded:
            return
        if (file := case.file) is None:
            return
        if judge.criterion.is_hang:
            pause = _TIMEOUTS_BETWEEN_CONFIRMATIONS * (judge.limits.seconds or math.inf)
            is_early = executor.budget.seconds - self._confirmed_at < pause
            if is_early or not executor.confirm(case, file).result():
                return
        if not judge.is_forking:
            self.last_confirmed, self._confirmed_at = case, executor.budget.seconds
        self.announce(file)

    def announce(self, file: str) -> None:
        """Tell the listener of the best case, as this file."""
        if inputs := self.best.inputs:
            self.listener.on_inputs(inputs.outputs())
        self.listener.on_improved(file)

    def start_one_pass(self, start: TestCase) -> "PhaseContext":
        """Return a context for the failing pass's input, whose improvements are not saved."""
        unsaved = Listener(self.listener.on_note, self.listener.on_progress)
        self.one_pass = PhaseContext(start, self.executor, self.options, unsaved, None)
        self.one_pass.errors = self.errors
        return self.one_pass

    def report(self, label: str) -> None:
        size, executor = Size.of(self.best.text, self.best.operations), self.executor
        self.listener.on_progress(
            Progress(size, executor.judge.runs, label, executor.budget.seconds)
        )


Phase = Callable[[TestCase, PhaseContext], TestCase]
"""Returns a case that has passed the test. It may hand earlier ones to `accept` on the way."""
