"""The reduction tree: a node waits for one verdict, and has a child for each answer.

Children are computed on demand and depend on the answers alone. So the engine can look down
several branches at once, and reach the same leaf with any number of workers.
"""

from dataclasses import dataclass, replace
from typing import Self

from reducer.editing.view import View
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
                state = replace(
                    state, round=state.planner.next_round(state.view, state.history), answers=()
                )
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
        self.best = state.best
        self._state, self._strategy = state, strategy

    @staticmethod
    def root(planner: Planner, start: Candidate, view: View) -> "Node":
        return Node(_State(planner, start, view, SearchHistory()), None, None)

    def _after(self, interesting: bool) -> Self:
        state = self._state
        # The first child takes over the running strategy; the other needs a replay.
        strategy, self._strategy = self._strategy or _replayed(state), None
        best = self.question if interesting and self.question else state.best
        state = replace(state, best=best, answers=(*state.answers, interesting))
        return type(self)(state, strategy, interesting)


def _replayed(state: _State) -> Strategy[Outcome]:
    assert state.round
    strategy = state.round()
    next(strategy)
    for answer in state.answers:
        strategy.send(answer)
    return strategy


def _after_round(state: _State, outcome: Outcome) -> _State:
    view = state.view
    if view.module is not state.best.module:
        # The placeholder that worked for ranges is the first choice from now on.
        forms = dict.fromkeys(filter(None, (outcome.placeholder, *view.context.placeholders)))
        view = View(state.best.module, replace(view.context, placeholders=tuple(forms)))
    return replace(state, view=view, history=state.history.after(outcome, view))
