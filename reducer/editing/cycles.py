"""Cycles of values, which graph regions allow.

In a circuit, every cycle passes through a register, and one that does not is a different bug.
Generic form does not say which operations hold state, so that is estimated from the input.
"""

import contextlib
import graphlib
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from reducer.editing.index import ModuleIndex
from reducer.ir.tree import Operation

_Graph = dict[Operation, list[Operation]]


def has_cycle(view: ModuleIndex, without: Collection[str] = ()) -> bool:
    """Say whether there is a cycle that avoids the operations of these names."""
    return bool(view.used_early) and _is_cyclic(_producers(view, view.operations), without)


def cycle_breakers(view: ModuleIndex) -> list[frozenset[str]]:
    """Return sets of operation names, each of which every cycle of the module passes through.

    Many such sets exist. Each of these is minimal, and favours one sign of a register: that it
    is rare, that it mostly lies on a cycle, or that it mostly uses a value defined below it.
    """
    graph = _producers(view, _near_cycles(view)) if view.used_early else {}
    total = Counter(op.name for op in view.operations)
    on_cycles = Counter(op.name for op in graph)
    position = {op: index for index, op in enumerate(view.operations)} if graph else {}
    looking_down = Counter(
        op.name for op in graph if any(position[source] >= position[op] for source in graph[op])
    )
    orders = (
        sorted(on_cycles, key=lambda name: -total[name]),
        sorted(on_cycles, key=lambda name: on_cycles[name] / total[name]),
        sorted(on_cycles, key=lambda name: looking_down[name] / total[name]),
    )
    return [_minimal_breakers(graph, order) for order in orders]


def _minimal_breakers(graph: _Graph, least_likely_first: list[str]) -> frozenset[str]:
    breakers = frozenset(least_likely_first)
    for name in least_likely_first:
        if not _is_cyclic(graph, breakers - {name}):
            breakers -= {name}
    return breakers


def _producers(view: ModuleIndex, operations: Iterable[Operation]) -> _Graph:
    definer = view.definer
    return {op: [definer[v] for v in op.operands if v in definer] for op in operations}


def _is_cyclic(graph: _Graph, without: Collection[str]) -> bool:
    kept = {op: sources for op, sources in graph.items() if op.name not in without}
    try:
        graphlib.TopologicalSorter(kept).prepare()
    except graphlib.CycleError:
        return True
    return False


def _near_cycles(view: ModuleIndex) -> list[Operation]:
    """Return the operations that lie on a cycle, or between two."""
    forward = _producers(view, view.operations)
    backward: _Graph = defaultdict(list)
    for op, sources in forward.items():
        for source in sources:
            backward[source].append(op)
    sortable = _sortable(forward) | _sortable(backward)
    return [op for op in backward if op not in sortable]


def _sortable(graph: _Graph) -> set[Operation]:
    """Return the nodes that a topological sort reaches before cycles stop it."""
    sorter, reached = graphlib.TopologicalSorter(graph), set[Operation]()
    with contextlib.suppress(graphlib.CycleError):
        sorter.prepare()
    while ready := sorter.get_ready():
        reached.update(ready)
        sorter.done(*ready)
    return reached
