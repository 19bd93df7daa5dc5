"""Prints the best test case as a file, and tests that file exactly as it will be written."""

import bisect
import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from interestingness import AnswerChanged, Verdict
from reducer.compilers.command_line import run_line
from reducer.evaluate.executor import Executor
from reducer.evaluate.test_case import TestCase, candidate_of
from reducer.evaluate.workers import JobStep
from reducer.ir.text import STRING
from reducer.options import Reduced, Size
from reducer.output.excerpt import for_report
from reducer.output.local_paths import without_local_paths
from reducer.phases.context import PhaseContext
from reducer.search import Candidate

_STRING = re.compile(STRING)


def confirm(context: PhaseContext) -> Reduced:
    """Return the most readable form of the best case that passes the test."""
    context.result = context.result or next(_confirmed_forms(context.best, context), None)
    if not context.result and context.best is not context.last_confirmed:
        context.best = _last_that_holds(context)
        return confirm(context)
    if not context.result:
        raise AnswerChanged("the smallest file no longer passes the test")
    return context.result


def confirmation_ahead(
    case: TestCase, executor: Executor, own: tuple[str, ...] | None
) -> Iterator[JobStep]:
    """Yield the runs of `confirm` for the most readable form, which mostly passes."""
    form = replace(case, custom=True, locations=False)
    if isinstance(case.program, Candidate) and form.body is not None:
        file, cases = _as_written(form, case.command, own)
        yield from (executor.confirm_ahead(each, file) for each in cases)


def restore_custom_syntax(context: PhaseContext) -> TestCase | None:
    """Return a case to search on from, if the result fails only in generic form and the input
    fails in custom syntax too. Such a result is damaged in a way that the verifier misses."""
    case, executor = context.best, context.executor
    if case.must_parse or not context.is_result_generic:
        return None
    if replace(case, custom=True).body == case.text:
        return None
    earlier = [each for each in context.history if each.command == context.user_command]
    forms = [replace(each, custom=True, must_parse=True) for each in earlier]
    if not executor.verdict(forms[0]):
        return None
    return executor.first_failing(forms[::-1])


def _last_that_holds(context: PhaseContext) -> TestCase:
    """Bisect the cases that only a run cut short, or a forked one, has accepted."""
    confirmed, history = context.last_confirmed, context.history
    since = list(itertools.takewhile(lambda each: each is not confirmed, reversed(history)))
    del history[len(history) - len(since) :]
    cases = [each for each in since if each is not context.best]
    first = context.executor.solve(
        lambda ask: bisect.bisect_left(cases, True, key=lambda each: ask(each, 0.5)), budgeted=False
    )
    return [*cases, confirmed][first]


def _confirmed_forms(case: TestCase, context: PhaseContext) -> Iterator[Reduced]:
    executor, own = context.executor, context.user_command
    forms = (
        (each, printed) for printed in _forms(case) for each in _without_and_with_paths(printed)
    )
    for form, printed in forms:
        is_generic = isinstance(case.program, Candidate) and not printed.custom
        for command in dict.fromkeys([case.command, own, None]):
            file, cases = _as_written(form, command, own)
            runs = [executor.confirm(each, file) for each in cases]
            verdicts = [run.result() for run in runs]
            if all(verdicts):
                context.failure, context.is_result_generic = verdicts[0].failure, is_generic
                size = Size.of(file, _operations(case))
                yield Reduced(file, size, command or own, _excerpt(verdicts[0]))
            elif command == own and form.body != case.body:
                break  # This form loses the failure, whatever the RUN line says.


def _as_written(
    form: TestCase, command: tuple[str, ...] | None, own: tuple[str, ...] | None
) -> tuple[str, list[TestCase]]:
    """Return the file with this RUN line, which must fail under the user's command too."""
    file = (run_line(command) if command else "") + (form.file or "")
    return file, [replace(form, command=each) for each in dict.fromkeys([command or own, own])]


def _forms(case: TestCase) -> Iterator[TestCase]:
    """Yield the case in each syntax that prints and parses, the most readable first."""
    if isinstance(case.program, Candidate):
        for locations in dict.fromkeys([False, case.locations]):
            form = replace(case, custom=True, locations=locations)
            if (body := form.body) is not None and (case.custom or case.compiler.verify(body)):
                yield form
    if not case.custom:
        yield case


def _without_and_with_paths(form: TestCase) -> Iterator[TestCase]:
    """A location or a string that is left may hold a local path, which the failure seldom needs."""
    body = form.body or ""
    if "/" in body and (public := _STRING.sub(lambda s: without_local_paths(s[0]), body)) != body:
        yield replace(form, program=public, custom=False)
    yield form


def _operations(case: TestCase) -> int | None:
    """Text that began as IR is counted too, if it still reads."""
    if case.operations or not case.origin.operations:
        return case.operations
    try:
        return candidate_of(case.compiler.to_generic(case.text.encode())).operations
    except ValueError:
        return None


def _excerpt(verdict: Verdict) -> str:
    shown = for_report(verdict.failure, verdict.run) if verdict.failure else ""
    return shown or verdict.run.describe()
