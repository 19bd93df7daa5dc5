"""The phases that shrink the program: as IR, by given passes, and as text."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from reducer.compilers.compiler import Compiler, UnknownPass
from reducer.compilers.in_process import plug_in_compilers
from reducer.evaluate.budget import BudgetSpent
from reducer.evaluate.executor import Executor, Lookahead
from reducer.evaluate.test_case import TestCase, candidate_of
from reducer.evaluate.workers import JobStep
from reducer.options import Options
from reducer.phases.context import PhaseContext
from reducer.search import Candidate, Search, SearchOptions
from reducer.search.steps import Step
from reducer.search.tree import Node


def run_given_passes(case: TestCase, context: PhaseContext) -> TestCase:
    """Keep what each pipeline of `--opt-pass` makes of the program, if that is smaller."""
    for pipeline in context.options.opt_passes:
        text = _after_passes(case.compiler, case.text, [f"--pass-pipeline=any({pipeline})"])
        if text is None or isinstance(case.program, str):
            context.listener.on_note(f"Skipping the passes '{pipeline}', which do not run")
        elif (after := candidate_of(text)) < case.program:
            smaller = case.with_program(after)
            case = smaller if context.executor.verdict(smaller) else case
    return case


def reduce_ir(
    case: TestCase, context: PhaseContext, then: Lookahead[TestCase] | None = None
) -> TestCase:
    """Search until no move helps, the budget is spent, or earlier verdicts become doubtful."""
    if isinstance(case.program, str):
        return _reduce_text(case, context, coarse=True)
    executor, options = context.executor, context.options
    revision, original = executor.judge.revision, case.origin.program
    output, line = _output_on(case, executor)
    search = Search(
        case.program.module,
        lambda step: executor.verdicts(step, case.with_program, _at_leaf(case, then)),
        _search_options(options, context.is_cut_at_bad_value),
        original=original.module if isinstance(original, Candidate) else None,
        first_output=output,
        failure_line=line,
        statistics=executor.statistics,
        on_improved=lambda candidate: context.accept(case.with_program(candidate)),
        on_step=context.report,
        should_stop=lambda: executor.is_spent or executor.judge.revision != revision,
        run_passes=lambda text, flags: executor.call(
            _after_passes, case.compiler, text, tuple(flags)
        ).result(),
    )
    try:
        search.run()
        # Where verdicts have only become doubtful, another search follows.
        result = search.end_naturally(may_go_back=executor.is_spent)
    except KeyboardInterrupt:
        if not executor.is_replaying:
            context.listener.on_note("Interrupted; replacing placeholders. Interrupt again to stop")
            search.end_naturally()
        raise
    finally:
        context.errors |= dict.fromkeys(search.errors)
    return case if result.module is case.program.module else case.with_program(result)


def first_step(case: TestCase, executor: Executor, options: Options) -> Node | None:
    """Return where `reduce_ir` will start, for a case that may not have been tested yet."""
    if not isinstance(case.program, Candidate) or options.defined:
        return None
    module, (output, line) = case.program.module, _output_on(case, executor)
    return Search(
        module, lambda _: iter(()), _search_options(options), first_output=output, failure_line=line
    ).first_step()


def search_ahead(
    case: TestCase, executor: Executor, options: Options, then: Lookahead[TestCase] | None = None
) -> Iterator[JobStep]:
    if step := first_step(case, executor, options):
        yield executor.steps_ahead(step, case.with_program, _at_leaf(case, then))


def _output_on(case: TestCase, executor: Executor) -> tuple[str, int | None]:
    """Return what the test printed, and the line of the generic form that it points at.

    The input's output serves for a case that has not run.
    """
    verdict = executor.known_verdict(case)
    line = verdict.failure.line if verdict and verdict.failure and not case.custom else None
    return (verdict and verdict.run.output) or executor.judge.first_run.output, line


def _at_leaf(case: TestCase, then: Lookahead[TestCase] | None) -> Lookahead[Step[Candidate]]:
    def with_result(leaf: Step[Candidate]) -> Iterable[JobStep]:
        return then(case.with_program(leaf.best)) if then and isinstance(leaf, Node) else ()

    return with_result


def polish(case: TestCase, context: PhaseContext) -> TestCase:
    """Reduce the printed program as text, on request or if it is not valid IR.

    Moves repair what they touch, so they stop short around what makes a file invalid.
    """
    if isinstance(case.program, str) or (case.compiler.verifies and not context.options.polish):
        return case
    for form in (replace(case, custom=True, locations=False), case):
        printed = replace(case.with_program(form.body or case.text), custom=False)
        if context.executor.verdict(printed):
            return _reduce_text(printed, context, coarse=not case.compiler.verifies)
    return case


def _search_options(options: Options, is_cut_at_bad_value: bool = False) -> SearchOptions:
    return SearchOptions(
        options.moves, options.traversal, options.materialize, options.defined, is_cut_at_bad_value
    )


def _reduce_text(case: TestCase, context: PhaseContext, coarse: bool) -> TestCase:
    from reducer.search.text import reduce_text

    def verdicts(step: Step[str]) -> Iterator[bool]:
        answers = context.executor.verdicts(step, case.with_program)
        while step.question is not None:
            if context.executor.is_spent:
                raise BudgetSpent
            context.report(step.label)
            yield (answer := next(answers))
            step = step.child(answer)

    def accept(text: str) -> None:
        context.accept(case.with_program(text))

    # The line is one of the input, so it says nothing about any other text.
    failure = None if case.reduced_from else context.executor.judge.failure
    text = reduce_text(
        case.text,
        verdicts,
        accept,
        blamed_line=failure.line if failure else None,
        coarse=coarse,
        exhaustive=context.options.polish,
    )
    return case.with_program(text)


def _after_passes(compiler: Compiler, generic: str, flags: Sequence[str]) -> str | None:
    """Run passes in the user's compiler, or in ours if theirs does not have them."""
    others = [each for each in plug_in_compilers() if each.name != compiler.name]
    with suppress(ValueError):
        for each in (compiler, *others):
            with suppress(UnknownPass):
                return each.run_passes(generic, flags)
    return None
