"""The phase that drops the flags which rule out overflow and NaNs, under `--defined`.

An operation that keeps one must also keep its operands as they are, or it could become poison.
"""

from reducer.edit import Edit
from reducer.editing.apply import apply
from reducer.editing.preconditions import ASSUMPTIONS, assumes_finite, assumes_no_overflow
from reducer.editing.view import Context, View
from reducer.evaluate.test_case import TestCase
from reducer.ir.tree import Operation
from reducer.phases.context import PhaseContext
from reducer.search import Candidate, shrink_list
from reducer.search.steps import Ask


def drop_assumptions(case: TestCase, context: PhaseContext) -> TestCase:
    if (
        not context.options.defined
        or context.options.moves is not None
        or isinstance(case.program, str)
    ):
        return case
    view = View(case.program.module, Context())
    flagged = [op for op in view.operations if assumes_finite(op) or assumes_no_overflow(op)]

    def keeping(kept: list[Operation]) -> TestCase:
        changes = {
            op: dict.fromkeys(filter(op.get, ASSUMPTIONS)) for op in set(flagged) - set(kept)
        }
        module = changes and apply(view, [Edit(attributes=changes)])
        return case.with_program(Candidate(module)) if module else case

    def fewest(ask: Ask[TestCase]) -> list[Operation]:
        return [] if ask(keeping([])) else shrink_list(flagged, lambda kept: ask(keeping(kept)))

    return keeping(context.executor.solve(fewest)) if flagged else case
