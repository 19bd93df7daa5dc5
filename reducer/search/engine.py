"""Walks the reduction tree."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from reducer import plugins
from reducer.edit import Edit, Placeholder
from reducer.editing.definedness import DefinedBehaviour
from reducer.editing.policy import Policy
from reducer.editing.view import Context, View
from reducer.ir.tree import Module, walk
from reducer.moves import DELETE_OPS, all_moves
from reducer.search.candidate import Candidate
from reducer.search.planner import Planner
from reducer.search.steps import Procedure, Verdicts
from reducer.search.tree import Node
from reducer.search.trial import Trial

MULTI_PATH_STEPS = 1000
"""After the first path, `multi-path` opens no branch once it has taken this many more steps."""


@dataclass(frozen=True)
class SearchOptions:
    moves: tuple[str, ...] | None = None
    traversal: str = "single-path"
    materialize: str = "auto"
    defined: bool = False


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
        policy = DefinedBehaviour() if options.defined else Policy()
        placeholders = policy.placeholders or _placeholders(options)
        self._context = Context(placeholders, policy, first_output, run_passes)
        self._planner = Planner(
            [
                move
                for move in all_moves().values()
                if options.moves is None or move.name in options.moves
                if move.keeps_defined or not policy.runs_program
            ]
        )
        self._steps = 0

    @property
    def errors(self) -> list[str]:
        return [*self._planner.errors.values(), *plugins.faults.values()]

    def run(self) -> Candidate:
        if self._options.traversal == "multi-path":
            self._explore(self.best)
        else:
            self._descend(self.best, is_input=True)
        return self.best

    def _descend(self, start: Candidate, is_input: bool = False) -> Candidate:
        """Follow the verdicts from `start` to a leaf, and return that leaf's module."""
        node = Node.root(self._planner, start, View(start.module, self._context, is_input))
        del start
        verdicts = self._verdicts(node)
        while node.question and not self._should_stop():
            self._on_step(node.label)
            self._steps += 1
            if interesting := next(verdicts):
                self._accept(node.question, node.label)
            node = node.child(interesting)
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
                    if branch and self._opens(branch):
                        heapq.heappush(queue, (self._descend(branch), next(order), wider))

    def _opens(self, branch: Candidate) -> bool:
        step = Procedure[Candidate, bool](lambda ask: ask(branch))
        step.label = DELETE_OPS.name
        if interesting := next(self._verdicts(step)):
            self._accept(branch, DELETE_OPS.name)
        return interesting

    def _accept(self, candidate: Candidate, move: str) -> None:
        if candidate < self.best:
            self.statistics[move].successes += 1
            self.statistics[move].operations_removed += self.best.operations - candidate.operations
            self.best = candidate
            self._on_improved(candidate)


def _placeholders(options: SearchOptions) -> tuple[Placeholder, ...]:
    return (
        Context.placeholders
        if options.materialize == "auto"
        else (Placeholder(options.materialize),)
    )
