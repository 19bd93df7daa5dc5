"""Chooses the compiler, and the form of the IR, under which the failure survives reprinting."""

import functools
import itertools
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace

from interestingness.judge import SLOW_SECONDS
from reducer.compilers.compiler import Compiler
from reducer.compilers.discovery import Discovery
from reducer.errors import InputError
from reducer.evaluate.executor import Executor
from reducer.evaluate.test_case import TestCase, candidate_of
from reducer.intake.programs import InputProgram
from reducer.intake.source import check_nesting, encoded
from reducer.ir.text import ParseError
from reducer.options import Options
from reducer.phases.reduce_ir import first_step, search_ahead
from reducer.pipeline.reproducer import split_reproducer

_PARTS_TO_TRY = 4


def select_form(
    program: InputProgram,
    template: TestCase,
    discovery: Discovery,
    executor: Executor,
    options: Options,
    notify: Callable[[str], object],
) -> TestCase:
    """Return the first test case. `template` has its command and good command, and a reproducer
    if the test needs one; otherwise a trailer stays only if the test turns out to run it."""
    is_read = discovery.first(program.source)
    turned_down: dict[str, str] = {}
    search = functools.partial(search_ahead, executor=executor, options=options)
    try:
        for number, case in enumerate(_forms(program, template, discovery)):
            if not number and _is_shown_by_a_part(case, executor, options):
                return case
            if verdict := executor.verdict_with_retry(case, search):
                for name, reason in (discovery.turned_down | turned_down).items():
                    if name != case.compiler.name:
                        notify(f"Not reading with {name}: {reason}")
                return case
            turned_down[case.compiler.name] = (
                f"on its reprint, the test gives {verdict.run.describe()}"
            )
        problem = f"The failure goes away when {' or '.join(turned_down)} prints the file."
        for name, reason in list(turned_down.items())[:1]:
            problem += f"\n  {name}: {reason}"
    except ParseError as error:
        problem = f"Cannot read the input's generic form: {error}"
    problem = problem if is_read else discovery.cannot_read()
    for name, reason in discovery.turned_down.items():
        if reason not in problem:
            problem = f"Not reading with {name}: {reason}\n{problem}"
    if isinstance(program.source, bytes):
        raise InputError(f"{problem}\nBytecode can only be reduced through its text.")
    check_nesting(program.source)
    notify(f"{problem}\nReducing it as text")
    return replace(template, program=program.source, reproducer=program.reproducer)


def _is_shown_by_a_part(case: TestCase, executor: Executor, options: Options) -> bool:
    """Spare a slow run on the whole reprint, if one of the search's first candidates fails alike.

    Where the failure names a line, that run is worth its time, as it tells the search where to cut.
    """
    judge = executor.judge
    if judge.first_run.seconds < SLOW_SECONDS or (judge.failure and judge.failure.line):
        return False
    if options.max_runs or options.max_time:
        return False  # The budget could end before the search has taken that candidate.
    step = first_step(case, executor, options)
    return step is not None and any(
        itertools.islice(executor.verdicts(step, case.with_program), _PARTS_TO_TRY)
    )


def _forms(program: InputProgram, template: TestCase, discovery: Discovery) -> Iterator[TestCase]:
    """Yield the ways to give the test this program, the cheapest first."""
    for compiler, generic in discovery.readers(program.source):
        for locations, printed in _without_and_with_locations(compiler, generic, program):
            # In bytecode, a trailer shows only now.
            text, trailer = split_reproducer(printed)
            trailer = program.reproducer or trailer
            trailers = [trailer] if template.reproducer or not trailer else [None, trailer]
            case = replace(
                template, program=candidate_of(text), compiler=compiler, locations=locations
            )
            for custom in (False, True):
                yield from (replace(case, custom=custom, reproducer=each) for each in trailers)


def _without_and_with_locations(
    compiler: Compiler, generic: str, program: InputProgram
) -> Iterator[tuple[bool, str]]:
    yield False, generic
    if isinstance(program.source, bytes) or "loc(" in program.source:
        with suppress(ValueError):
            yield True, compiler.to_generic(encoded(program.source), locations=True)
