"""The order of the phases."""

from collections.abc import Sequence
from contextlib import suppress

from reducer.evaluate.budget import BudgetSpent
from reducer.evaluate.test_case import TestCase
from reducer.options import Listener
from reducer.phases.confirm import confirm, restore_custom_syntax
from reducer.phases.context import Phase, PhaseContext
from reducer.phases.isolate_pass import (
    isolate_in_long_reproducer,
    isolate_in_reproducer,
    isolate_pass,
    prepare_isolation,
)
from reducer.phases.reduce_command import prepare_command, reduce_command, reduce_reproducer
from reducer.phases.reduce_comparison import reduce_comparison
from reducer.phases.reduce_ir import polish, reduce_ir, run_given_passes


def run_phases(contexts: list[PhaseContext]) -> None:
    """Reduce the case of the one context. The one-pass form, if any, gets a second."""
    main = contexts[0]
    with suppress(BudgetSpent):
        _run([prepare_command, run_given_passes, isolate_in_long_reproducer], main)
        program: list[Phase] = [reduce_ir, reduce_reproducer, _reduce_pass_input, polish]
        # A test that names a failure, other than a difference, does not look at values.
        shows_values = main.best.comparison or (
            main.options.defined and not main.executor.judge.failure
        )
        if shows_values or main.best.inputs:
            # These load NumPy.
            from reducer.phases.isolate_value import isolate_value
            from reducer.phases.simplify_values import simplify_values

            _run([isolate_value] if shows_values and main.options.moves is None else [], main)
            program.insert(1, simplify_values)
        _settle([*program, reduce_command, prepare_isolation], main)
        _run([reduce_comparison], main)
        main.announce(confirm(main).text)
        if start := isolate_pass(main.best, main):
            unsaved = Listener(main.listener.on_note, main.listener.on_progress)
            contexts.append(PhaseContext(start, main.executor, main.options, unsaved, None))
            _settle([reduce_ir, polish], contexts[1])


def _reduce_pass_input(case: TestCase, context: PhaseContext) -> TestCase:
    """Where a reproducer still has several passes, go on with the last and its own input."""
    midway = isolate_in_reproducer(case, context)
    context.accept(midway)
    return midway if midway.origin is case.origin else reduce_ir(midway, context)


def _run(phases: Sequence[Phase], context: PhaseContext) -> None:
    for phase in phases:
        context.accept(phase(context.best, context))


def _settle(phases: Sequence[Phase], context: PhaseContext) -> None:
    """Run the phases and confirm the result, and again if that casts doubt on their verdicts."""
    executor = context.executor
    while not executor.is_spent:
        revision = executor.judge.revision
        _run(phases, context)
        confirm(context)
        if earlier := restore_custom_syntax(context):
            context.accept(earlier)
        elif revision == executor.judge.revision:
            return
        elif context.own_command:
            context.accept(context.best.with_command(context.own_command))
