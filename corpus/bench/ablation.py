"""What each fitted constant of the search saves, in runs, tokens and rounds of many workers."""

import functools
import heapq
import os
import re
import shelve
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import NamedTuple

import click

from corpus.bench.constants import Switchboard, Variant
from corpus.bench.options import pass_results, selection
from corpus.bench.results import Results
from corpus.case import Case, GenericSize
from interestingness import Command, Settings
from reducer.compilers.compiler import UnknownPass
from reducer.compilers.opt_tool import OptTool
from reducer.evaluate.executor import Executor
from reducer.evaluate.test_case import TestCase, candidate_of
from reducer.options import Options
from reducer.search import Candidate, Search, SearchOptions
from reducer.search.steps import USUAL_ODDS
from reducer.search.tree import Node

_SAMPLE = (
    *("bufferize-yield", "chlo-square", "copy-before-definition", "false-recursion"),
    *("flow-bufferize-segv", "fold-alias-dimension", "global-buffer-view", "loader-executable"),
    *("library-call-operands", "llvm-lift-branch", "microkernels-segv", "normalize-reinterpret"),
    *("openmp-wrapper", "peel-front-type", "specialize-rank", "spirv-loop-segv"),
    *("stablehlo-legalize", "vm-variadic-segments", "promote-affine", "simd-only"),
)
_WORKERS = 16
# A variant that has cost this many more runs in all is not tried on further cases.
_CLEAR_LOSS = 25

_Path = list[tuple[Node, bool]]


class Cost(NamedTuple):
    runs: int
    tokens: int
    rounds: int


@click.command(params=[selection(*_SAMPLE)])
@click.option("--match", default="", help="Try only the constants whose names match this pattern.")
@pass_results
def ablation(results: Results, selected: list[Case], match: str) -> None:
    """Switch off each fitted constant of the search in turn."""
    board = Switchboard()
    variants = [variant for variant in board.variants if re.search(match, variant.constant)]
    changes = defaultdict[Variant, list[Cost]](list)
    fitted = []
    for case in selected:
        with _search_of(case, results) as (search, verdict):
            path, first_use, cost = _fitted_path(board, search, verdict)
            fitted.append(results.record({"Case": case.name, **cost._asdict()}))
            for variant in variants:
                at = first_use.get(variant.constant)
                if at is None or sum(each.runs for each in changes[variant]) >= _CLEAR_LOSS:
                    continue
                board.active = variant
                other = _cost_from(search, path[:at], verdict, cost.runs + _CLEAR_LOSS)
                board.active = None
                change = Cost(*(new - old for new, old in zip(other, cost, strict=True)))
                changes[variant].append(change)
                results.record({"Case": case.name, **variant._asdict(), **change._asdict()})
    results.table("With every constant as it is", fitted)
    rows = [
        {"Constant": variant.constant, "Set to": variant.value, "Cases": len(changes[variant])}
        | {f"More {name}": sum(getattr(c, name) for c in changes[variant]) for name in Cost._fields}
        for variant in variants
    ]
    results.table("With one constant switched off", rows)


@contextmanager
def _search_of(
    case: Case, results: Results
) -> Iterator[tuple[Search, Callable[[Candidate], bool]]]:
    """Verdicts stay on disk between runs of this part. Delete them after changing a compiler."""
    os.environ["PATH"] = case.environment["PATH"]
    with ExitStack() as stack:
        known = stack.enter_context(shelve.open(results.folder / f"{case.name}.verdicts"))
        executor = stack.enter_context(closing(Executor(Options(jobs=1), None)))
        compiler = stack.enter_context(closing(OptTool(case.reader[:1])))
        test = stack.enter_context(Command(case.command))
        executor.calibrate(test, (case.source.encode(), b"module {}"), Settings(), lambda _: None)
        program = candidate_of(compiler.to_generic(case.source.encode()))
        start = TestCase(program, compiler)

        def verdict(candidate: Candidate) -> bool:
            smaller = start.with_program(candidate)
            if smaller.key not in known:
                known[smaller.key] = bool(executor.verdict(smaller))
            return bool(known[smaller.key])

        @functools.cache
        def run_passes(text: str, flags: tuple[str, ...]) -> str | None:
            with suppress(ValueError, UnknownPass):
                return compiler.run_passes(text, flags)
            return None

        first = executor.verdict(start)
        search = Search(
            program.module,
            lambda _: iter(()),
            SearchOptions(),
            first_output=first.run.output,
            failure_line=first.failure.line if first.failure else None,
            run_passes=lambda text, flags: run_passes(text, tuple(flags)),
        )
        yield search, verdict


def _fitted_path(
    board: Switchboard, search: Search, verdict: Callable[[Candidate], bool]
) -> tuple[_Path, dict[str, int], Cost]:
    """Also return how many steps come before each constant is first consulted."""
    board.consulted.clear()
    path: _Path = []
    first_use: dict[str, int] = {}
    node = search.first_step()
    while True:
        first_use = dict.fromkeys(board.consulted, len(path)) | first_use
        if not node.question:
            return path, first_use, _cost(path, node)
        path.append((node, verdict(node.question)))
        node = node.child(path[-1][1])


def _cost_from(
    search: Search, path: _Path, verdict: Callable[[Candidate], bool], most_runs: int
) -> Cost:
    """Go on from the end of `path`, without the edits and steps that were worked out before."""
    search._planner._listed.clear()
    node = path[-1][0]._after(path[-1][1]) if path else search.first_step()
    while node.question and len(_runs(path)) < most_runs:
        path.append((node, verdict(node.question)))
        node = node._after(path[-1][1])
    return _cost(path, node)


def _runs(path: _Path) -> list[float]:
    """Return the chance that the search gave each verdict, for those that took a run."""
    chances: dict[str, float] = {}
    for node, answer in path:
        assert node.question
        chances.setdefault(node.question.text, node.odds if answer else 1 - node.odds)
    return list(chances.values())


def _cost(path: _Path, leaf: Node) -> Cost:
    chances = _runs(path)
    return Cost(len(chances), GenericSize.of(leaf.best.text).tokens, lockstep_rounds(chances))


def lockstep_rounds(chances: Sequence[float], workers: int = _WORKERS) -> int:
    """Count the rounds in which all workers test the likeliest steps at once.

    Steps off the path are not built, which would cost most of the time. They get the usual odds.
    """
    done = rounds = 0
    while done < len(chances):
        frontier, rounds = [(-1.0, False)], rounds + 1
        for _ in range(workers):
            chance, is_astray = heapq.heappop(frontier)
            share = USUAL_ODDS if is_astray else chances[done]
            done += not is_astray
            if done == len(chances):
                break
            heapq.heappush(frontier, (chance * share, is_astray))
            heapq.heappush(frontier, (chance * (1 - share), True))
    return rounds
