"""The order of the phases."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from interestingness import AnswerChanged
from reducer.evaluate.budget import BudgetSpent
from reducer.evaluate.test_case import TestCase
from reducer.evaluate.workers import JobStep
from reducer.phases.confirm import confirm, confirmation_ahead, restore_custom_syntax
from reducer.phases.context import Phase, PhaseContext
from reducer.phases.drop_assumptions import drop_assumptions
from reducer.phases.isolate_pass import (
    isolate_in_long_reproducer,
    isolate_in_reproducer,
    isolate_pass,
    isolation_ahead,
)
from reducer.phases.real_values import cut_at_first_bad_value, simplify_data
from reducer.phases.reduce_comparison import reduce_comparison
from reducer.phases.reduce_ir import polish, reduce_ir, run_given_passes, search_ahead
from reducer.phases.shorten_command import (
    command_ahead,
    prepare_command,
    reduce_reproducer,
    shorten_command,
)


def run_phases(main: PhaseContext) -> None:
    """Reduce the context's case, and then the input of the pass that fails on the result."""
    ahead = _Lookaheads(main)
    with suppress(BudgetSpent):
        _run(main, prepare_command, run_given_passes, isolate_in_long_reproducer)
        _run(main, drop_assumptions, cut_at_first_bad_value)
        _run_and_confirm(
            main,
            partial(reduce_ir, then=ahead.after_search),
            simplify_data,
            reduce_reproducer,
            _reduce_pass_input,
            polish,
            partial(shorten_command, then=ahead.after_command),
        )
        _run(main, reduce_comparison)
        main.announce(confirm(main).text)
        with suppress(AnswerChanged):  # The result stands without a one-pass form.
            if pass_input := isolate_pass(main.best, main, then=ahead.after_isolation):
                search = partial(reduce_ir, then=ahead.after_one_pass_search)
                _run_and_confirm(main.start_one_pass(pass_input), search, polish)


class _Lookaheads:
    """What mostly follows each phase, so that idle workers can start on it before that ends."""

    def __init__(self, main: PhaseContext) -> None:
        self._main, self._executor = main, main.executor

    def after_search(self, case: TestCase) -> Iterator[JobStep]:
        yield from command_ahead(case, self._main, then=self.after_command)

    def after_command(self, case: TestCase) -> Iterator[JobStep]:
        yield from isolation_ahead(case, self._main, then=self.after_isolation)
        yield from confirmation_ahead(case, self._executor, self._main.user_command)

    def after_isolation(self, case: TestCase) -> Iterator[JobStep]:
        return search_ahead(case, self._executor, self._main.options, self.after_one_pass_search)

    def after_one_pass_search(self, case: TestCase) -> Iterator[JobStep]:
        return confirmation_ahead(case, self._executor, case.command)


def _reduce_pass_input(case: TestCase, context: PhaseContext) -> TestCase:
    """Where a reproducer still has several passes, go on with the last and its own input."""
    pass_input = isolate_in_reproducer(case, context)
    context.accept(pass_input)
    is_new_program = pass_input.program is not case.program
    return reduce_ir(pass_input, context) if is_new_program else pass_input


def _run(context: PhaseContext, *phases: Phase) -> None:
    for phase in phases:
        context.accept(phase(context.best, context))


def _run_and_confirm(context: PhaseContext, *phases: Phase) -> None:
    """Run the phases again if the result is damaged, or if the test has proved to be flaky."""
    executor = context.executor
    while not executor.is_spent:
        revision = executor.judge.revision  # It rises when earlier verdicts become doubtful.
        _run(context, *phases)
        confirm(context)
        if earlier := restore_custom_syntax(context):
            context.accept(earlier)
        elif revision == executor.judge.revision:
            return
        elif context.user_command:
            context.accept(context.best.with_command(context.user_command))
