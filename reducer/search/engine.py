"""Walks the reduction tree."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass

from reducer import plugins
from reducer.edit import Edit, Placeholder
from reducer.editing.conventions import Conventions
from reducer.editing.definedness import DefinedBehaviour
from reducer.editing.policy import Policy
from reducer.editing.view import Context, View
from reducer.ir.tree import Module, walk
from reducer.moves import DELETE_OPS, all_moves
from reducer.search import natural
from reducer.search.candidate import Candidate
from reducer.search.planner import Planner
from reducer.search.steps import Procedure, Verdicts
from reducer.search.tree import Node
from reducer.search.trial import Trial

_NATURAL_FORMS = (Placeholder.ARGUMENT, Placeholder.CONSTANT, Placeholder.OPAQUE)

MULTI_PATH_STEPS = 1000
"""After the first path, `multi-path` opens no branch once it has taken this many more steps."""

# Each operation of an isolated module feeds its result, so a range of them seldom goes.
_FEW_ISOLATED = 64
# Two for the natural forms of the best module, and two to go back with.
_LAST_RUNS = 4


@dataclass(frozen=True)
class SearchOptions:
    moves: tuple[str, ...] | None = None
    traversal: str = "single-path"
    materialize: str = "auto"
    defined: bool = False
    is_cut_at_bad_value: bool = False
    """The module returns the first value that goes wrong, and holds only what feeds it."""


@dataclass
class MoveStatistics:
    runs: int = 0
    successes: int = 0
    operations_removed: int = 0
    seconds: float = 0


class Search:
    """Reduces a module that is known to be interesting. `best` is valid at any moment."""

    def __init__(
        self,
        module: Module,
        verdicts: Verdicts[Candidate],
        options: SearchOptions,
        *,
        original: Module | None = None,
        first_output: str = "",
        failure_line: int | None = None,
        statistics: defaultdict[str, MoveStatistics] | None = None,
        on_improved: Callable[[Candidate], object] | None = None,
        on_step: Callable[[str], object] | None = None,
        should_stop: Callable[[], bool] | None = None,
        run_passes: Callable[[str, Sequence[str]], str | None] | None = None,
    ) -> None:
        """`original` is the input that `module` was reduced from, if it is not that itself."""
        self.best = Candidate(module)
        self.statistics = defaultdict(MoveStatistics) if statistics is None else statistics
        self._verdicts = verdicts
        self._options = options
        self._on_improved = on_improved or (lambda _: None)
        self._on_step = on_step or (lambda _: None)
        self._should_stop = should_stop or (lambda: False)
        policy = DefinedBehaviour() if options.defined else Policy[View]()
        moves = [
            move
            for move in all_moves().values()
            if (move.is_natural if options.moves is None else move.name in options.moves)
            if move.keeps_defined or not policy.runs_program
            if not (options.is_cut_at_bad_value and move.name in ("return-element", "return-inner"))
        ]
        named = None if options.materialize == "auto" else (Placeholder(options.materialize),)
        forms = policy.placeholders or named
        ends_natural = not forms and all(move.is_natural for move in moves)
        self._input = View(original or module, Context(), is_input=True)
        self._context = self._input.context = Context(
            forms or (_NATURAL_FORMS if ends_natural else Context.placeholders),
            policy,
            first_output,
            run_passes,
            Conventions(self._input, checks_edits=options.moves is None),
            ends_natural,
            failure_line,
        )
        self._planner = Planner(
            moves,
            Candidate(original) if original and original is not module else self.best,
            _FEW_ISOLATED if options.is_cut_at_bad_value else 0,
        )
        self._is_first_path = True
        self._unfinished: Node | None = None
        self._steps = 0

    @property
    def errors(self) -> list[str]:
        return [*self._planner.errors.values(), *plugins.faults.values()]

    def first_step(self) -> Node:
        return Node.root(self._planner, self.best, self._input)

    def run(self) -> Candidate:
        if self._options.traversal == "multi-path":
            self._explore(self.best)
        else:
            self._descend(self.best, is_input=True)
        return self.best

    def end_naturally(self, may_go_back: bool = True) -> Candidate:
        """Spend a few last runs on the placeholders of a search that was cut short."""
        node = self._unfinished
        if not node or natural.is_natural(view := View(self.best.module, node.context)):
            return self.best
        strategy = natural.make_natural(view, node.earlier, self._planner.original)
        runs, before = _LAST_RUNS if may_go_back else len(natural.attempts(view)), self.best
        with suppress(StopIteration):
            trial = next(strategy)
            while runs:
                candidate = self._planner.build(view, trial, self.best)
                runs -= bool(candidate or not may_go_back)
                trial = strategy.send(bool(candidate and self._test(candidate, trial.move)))
        if may_go_back:
            known = [one for one in node.earlier if natural.is_natural(View(one, node.context))]
            if self.best is before or Candidate(known[-1]) < self.best:
                self._announce(Candidate(known[-1]), natural.LABEL)
        return self.best

    def _descend(self, start: Candidate, is_input: bool = False) -> Candidate:
        """Follow the verdicts from `start` to a leaf, and return that leaf's module."""
        is_original = start.module is self._input.module
        view = self._input if is_original else View(start.module, self._context, is_input)
        node = Node.root(self._planner, start, view)
        del start, view
        verdicts = self._verdicts(node)
        while node.question:
            self._unfinished = node if self._is_first_path else None
            if self._should_stop():
                return node.best
            self._on_step(node.label)
            self._steps += 1
            if interesting := next(verdicts):
                self._accept(node.question, node.label)
            node = node.child(interesting)
        self._is_first_path, self._unfinished = False, None
        if node.best < self.best:
            self._announce(node.best, DELETE_OPS.name)
        return node.best

    def _explore(self, root: Candidate) -> None:
        """Reopen the root with more and more of each result's operations ruled out, best first.

        Any smaller result lacks at least one operation of those found so far, so this tree of
        exclusions reaches it, budget permitting.
        """
        view = View(root.module, self._context)
        order, seen = itertools.count(), set[frozenset[int]]()
        queue = [(self._descend(root, is_input=True), next(order), frozenset[int]())]
        limit = self._steps + MULTI_PATH_STEPS
        while queue:
            result, _, excluded = heapq.heappop(queue)
            for op in walk(result.module.operations):
                original, wider = view.by_uid.get(op.uid), excluded | {op.uid}
                if self._steps >= limit or self._should_stop():
                    return
                if (
                    original in view.parent
                    and original not in view.terminators
                    and wider not in seen
                ):
                    seen.add(wider)
                    edit = Edit(erase=[view.by_uid[uid] for uid in wider], keep_alive=True)
                    self._steps += 1
                    branch = self._planner.build(view, Trial(DELETE_OPS.name, [edit], 0.5), root)
                    if branch and self._test(branch, DELETE_OPS.name):
                        heapq.heappush(queue, (self._descend(branch), next(order), wider))

    def _test(self, candidate: Candidate, move: str) -> bool:
        step = Procedure[Candidate, bool](lambda ask: ask(candidate))
        step.label = move
        if interesting := next(self._verdicts(step)):
            self._accept(candidate, move)
        return interesting

    def _accept(self, candidate: Candidate, move: str) -> None:
        # A later path may still have to grow, so only its end is compared with the best.
        if self._is_first_path or (not self._context.ends_natural and candidate < self.best):
            self._announce(candidate, move)

    def _announce(self, candidate: Candidate, move: str) -> None:
        self.statistics[move].successes += 1
        self.statistics[move].operations_removed += self.best.operations - candidate.operations
        self.best = candidate
        self._on_improved(candidate)
