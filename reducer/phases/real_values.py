"""The phases that work on a program's real values. NumPy is loaded only where they apply."""

from reducer.errors import InputError
from reducer.evaluate.executor import Executor
from reducer.evaluate.test_case import TestCase
from reducer.phases.context import PhaseContext


def check_inputs_are_read(case: TestCase, executor: Executor) -> None:
    """If the commands read other files, any arrays would pass, and the result's would be wrong."""
    if not (case.inputs and case.comparison):
        return
    judge, paths = executor.judge, case.inputs.paths
    emptied = judge.using(judge.test.with_files(dict.fromkeys(paths, b"")))
    if emptied((case.file or "").encode(errors="surrogateescape")):
        raise InputError(f"the commands of --compare do not read {', '.join(map(str, paths))}")


def cut_at_first_bad_value(case: TestCase, context: PhaseContext) -> TestCase:
    if not _shows_values(case, context) or context.options.moves is not None:
        return case
    from reducer.phases.isolate_value import isolate_value

    return isolate_value(case, context)


def simplify_data(case: TestCase, context: PhaseContext) -> TestCase:
    if not (_shows_values(case, context) or case.inputs):
        return case
    from reducer.phases.simplify_values import simplify_values

    return simplify_values(case, context)


def _shows_values(case: TestCase, context: PhaseContext) -> bool:
    """A test that names a failure, other than a difference, does not look at values."""
    return bool(case.comparison or (context.options.defined and not context.executor.judge.failure))
