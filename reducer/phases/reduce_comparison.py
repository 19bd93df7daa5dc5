"""The phase that shrinks the passes and flags by which two compared commands differ."""

from dataclasses import replace

from reducer.evaluate.test_case import TestCase
from reducer.phases.context import PhaseContext
from reducer.pipeline.differing import differing_settings, without
from reducer.search import shrink_list
from reducer.search.steps import Ask


def reduce_comparison(case: TestCase, context: PhaseContext) -> TestCase:
    """Return the case under the commands that differ least and still give its difference."""
    settings = differing_settings(case.comparison)
    # One on each side, as with -O0 and -O3, is one difference already.
    if context.options.keep_command or len({one.side for one in settings}) == len(settings):
        return case

    def keeping(kept: list[int]) -> TestCase:
        gone = [setting for index, setting in enumerate(settings) if index not in kept]
        return replace(case, comparison=without(case.comparison, gone))

    def fewest(ask: Ask[TestCase]) -> list[int]:
        return shrink_list(range(len(settings)), lambda kept: bool(kept) and ask(keeping(kept)))

    context.report("passes")
    kept = context.executor.solve(fewest)
    return case if len(kept) == len(settings) else keeping(kept)
