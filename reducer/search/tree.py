"""The reduction tree: a node waits for one verdict, and has a child for each answer.

Children are computed on demand and depend on the answers alone. So the engine can look down
several branches at once, and reach the same leaf with any number of workers.
"""

import math
from dataclasses import dataclass, replace
from typing import Self

from reducer.editing.view import View
from reducer.ir.tree import Module
from reducer.search.candidate import Candidate
from reducer.search.history import Outcome, SearchHistory
from reducer.search.planner import Planner, Round
from reducer.search.steps import Step
from reducer.search.trial import Strategy


@dataclass(frozen=True)
class _State:
    planner: Planner
    best: Candidate
    view: View
    """The module as it was when the round began, which its edits refer to."""
    history: SearchHistory
    earlier: tuple[Module, ...]
    """Accepted modules to go back to, should the failure turn out to need our placeholders."""
    round: Round | None = None
    answers: tuple[bool, ...] = ()


class Node(Step[Candidate]):
    """A step of the search over a module. At a leaf, `best` is the result."""

    def __init__(
        self, state: _State, strategy: Strategy[Outcome] | None, answer: bool | None
    ) -> None:
        super().__init__()
        self.question = None
        while True:
            if strategy is None:
                upcoming = state.planner.next_round(state.view, state.history, state.earlier)
                state = replace(state, round=upcoming, answers=())
                if state.round is None:
                    break
                strategy, answer = state.round(), None
            try:
                trial = next(strategy) if answer is None else strategy.send(answer)
            except StopIteration as stop:
                state, strategy = _after_round(state, stop.value), None
                continue
            if candidate := state.planner.build(state.view, trial, state.best):
                self.question, self.odds, self.label = candidate, trial.odds, trial.move
                break
            state, answer = replace(state, answers=(*state.answers, False)), False
        self.best, self.context, self.earlier = state.best, state.view.context, state.earlier
        self._state, self._strategy = state, strategy

    @staticmethod
    def root(planner: Planner, start: Candidate, view: View) -> "Node":
        earlier = tuple(dict.fromkeys((planner.original.module, start.module)))
        return Node(_State(planner, start, view, SearchHistory(), earlier), None, None)

    def _after(self, interesting: bool) -> Self:
        state = self._state
        # The first child takes over the running strategy; the other needs a replay.
        strategy, self._strategy = self._strategy or _replayed(state), None
        if interesting and self.question:
            state = replace(state, best=self.question, earlier=_remembered(state, self.question))
        state = replace(state, answers=(*state.answers, interesting))
        return type(self)(state, strategy, interesting)


def _remembered(state: _State, accepted: Candidate) -> tuple[Module, ...]:
    """Keep the module that `accepted` replaces, if they differ by a good share of its size."""
    context, best = state.view.context, state.best
    if context.natural or not context.ends_natural or best.module is state.earlier[-1]:
        return state.earlier
    # Each step of this scale is a factor of 1.3, so the list grows with the logarithm.
    steps = [int(math.log(max(1, one.operations), 1.3)) for one in (best, accepted)]
    return (*state.earlier, best.module) if steps[0] > steps[1] else state.earlier


def _replayed(state: _State) -> Strategy[Outcome]:
    assert state.round
    strategy = state.round()
    next(strategy)
    for answer in state.answers:
        strategy.send(answer)
    return strategy


def _after_round(state: _State, outcome: Outcome) -> _State:
    view = state.view
    if view.module is not state.best.module or outcome.is_natural:
        # The placeholder that worked for ranges is the first choice from now on.
        forms = [outcome.placeholder, *view.context.placeholders]
        context = replace(
            view.context,
            placeholders=tuple(dict.fromkeys(filter(None, forms))),
            natural=view.context.natural or outcome.is_natural,
        )
        view = View(state.best.module, context)
    return replace(state, view=view, history=state.history.after(outcome, view))
