"""A module as one list of parts that can be kept or deleted, for searching by ranges."""

import heapq
import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cached_property

from reducer.dialects import dialect_of
from reducer.edit import Edit, Placeholder
from reducer.editing import hints
from reducer.editing.branches import exit_block
from reducer.editing.functions import can_declare
from reducer.editing.slices import ends_block, is_irreplaceable
from reducer.editing.view import View
from reducer.ir.dominance import successors
from reducer.ir.tree import Block, Operation, Region, Value, walk
from reducer.odds import EVEN

# An operation is listed with its contents once it holds more than this share of the module.
# Opening only those that are known to be needed takes 4% more runs.
LARGE_SHARE = 1 / 6
# Keeping only a window's direct producers takes 2% more runs.
_CONTEXT_DEPTH = 2
# Two parts that follow each other are as far apart as this many steps of dataflow.
_ADJACENT = 3
# A window keeps all that feeds it, unless that adds this many operations beyond twice its size.
_AFFORDABLE = 32
# Beyond this many, what a window calls may be most of the module.
MANY_CALLEES = 100


def deletion(part: Operation | Block, odds: float = EVEN) -> Edit:
    """Return the edit that deletes one part. Its failure is what marks the part as needed."""
    subject = part if isinstance(part, Operation) else part.operations[-1]
    return Edit(subject, odds=odds, erase=(part,), keep_alive=True)


def deletable_blocks(region: Region) -> list[Block]:
    """All but the entry and one way out, where rerouted branches can end."""
    last = exit_block(region)
    return [block for block in region[1:] if block.operations and block is not last]


class Outline:
    """Parts are numbered in print order. Small regions are not opened, so the search is top-down.

    `is_needed` says which operations an earlier search could not delete; a block goes by its
    terminator.
    """

    def __init__(self, view: View, is_needed: Callable[[Operation], bool]) -> None:
        self.parts: list[Operation | Block] = []
        self.needed: set[int] = set()
        self._view, self._is_needed = view, is_needed
        self._holder: list[int] = []
        self._opened: dict[int, range] = {}
        """Each operation whose contents are parts too, with the numbers of them all."""
        self._last: dict[int, int] = {}
        self._source: dict[Value | Operation | int, int] = {}
        self._large = LARGE_SHARE * len(view.operations)
        self._known_inputs: dict[int, list[int]] = {}
        for op in view.module.operations:
            if op.name == "builtin.module":
                self._add_regions(op, -1)
            else:
                self._add(op, -1)
        symbols = {self._source[op]: op for op in view.symbol_users if op in self._source}
        self.callees = {
            index
            for index, op in symbols.items()
            if not view.context.policy.runs_program and can_declare(op)
        }
        """The parts that leave a declaration behind, if they go and are still called."""
        self._whole_symbols = symbols.keys() - self.callees
        # A compiler of whole programs takes no declaration, and skips what nothing calls.
        self._private = {
            index: op
            for index, op in symbols.items()
            if op.blocks and op.get("sym_visibility") == '"private"'
            if len(self.callees) <= MANY_CALLEES and index in self.callees
        }
        self.needed = self.completed(self.needed)

    def _add(self, op: Operation, holder: int) -> None:
        index, needed = self._append(op, holder), self._is_needed(op)
        for value in op.results:
            self._source[value] = index
        if op.regions and ends_block(self._view, op):
            self._last[holder] = index
        if op in self._view.symbol_users:
            self._source[op] = index
        if needed:
            self.needed.add(index)
        opens = op.regions and (needed or self._view.size[op] > self._large)
        if opens and not dialect_of(op.name).has_implied_body(op.name):
            self._add_regions(op, index)
            self._opened[index] = range(index, len(self.parts))

    def _append(self, part: Operation | Block, holder: int) -> int:
        self.parts.append(part)
        self._holder.append(holder)
        return len(self.parts) - 1

    def _add_regions(self, outer: Operation, holder: int) -> None:
        terminators = self._view.terminators
        for region in outer.regions:
            deletable = set(deletable_blocks(region))
            for block in region:
                inner = holder
                if block in deletable:
                    inner = self._source[block.uid] = self._append(block, holder)
                    self._source.update(dict.fromkeys(block.arguments, inner))
                    if self._is_needed(block.operations[-1]):
                        self.needed.add(inner)
                for op in block.operations:
                    if op not in terminators:
                        self._add(op, inner)
                    elif op.regions:
                        self._add_regions(op, inner)

    def with_holders(self, indices: Iterable[int]) -> set[int]:
        closed = {-1}
        for index in indices:
            while index not in closed:
                closed.add(index)
                index = self._holder[index]
        return closed - {-1}

    def completed(self, indices: Iterable[int]) -> set[int]:
        """Add what the parts cannot be valid without."""
        return self._grown(indices, self._required)

    def _grown(
        self,
        indices: Iterable[int],
        linked: Callable[[int], Iterable[int]],
        steps: float = math.inf,
        most_operations: float = math.inf,
    ) -> set[int]:
        frontier = self.with_holders(indices)
        found, size = set(frontier), self.size(frontier)
        while frontier and steps and size <= most_operations:
            frontier = self.with_holders(i for index in frontier for i in linked(index)) - found
            found |= frontier
            size, steps = size + self.size(frontier), steps - 1
        return found

    def _required(self, index: int) -> Iterator[int]:
        if index in self._last:
            yield self._last[index]
        if self._whole_symbols or self._private:
            inputs = self._inputs(index)
            yield from (i for i in inputs if i in self._whole_symbols or i in self._private)
        if self._irreplaceable:
            yield from (i for i in self._inputs(index) if i in self._irreplaceable)

    @cached_property
    def _irreplaceable(self) -> set[int]:
        return {
            index
            for value, index in self._source.items()
            if type(value) is Value and value.type[0] == "!"
            if is_irreplaceable(self._view, value)
        }

    def size(self, indices: Iterable[int]) -> int:
        return sum(map(self._sizes.__getitem__, indices))

    @cached_property
    def _sizes(self) -> list[int]:
        sizes = self._view.size
        return [
            1 if index in self._opened or isinstance(part, Block) else sizes.get(part, 1)
            for index, part in enumerate(self.parts)
        ]

    def _operations(self, index: int) -> Iterable[Operation]:
        part = self.parts[index]
        if isinstance(part, Block):
            return part.operations[-1:]
        return walk([part]) if part.regions and index not in self._opened else [part]

    @cached_property
    def suspicion(self) -> list[float]:
        return hints.suspicion(self._view, map(self._operations, range(len(self.parts))))

    def samples(self) -> list[list[int]]:
        return hints.samples(map(self._operations, range(len(self.parts))))

    def keeping(self, indices: Iterable[int], placeholder: Placeholder | None = None) -> Edit:
        """Return the edit that deletes all but these parts, the needed ones and their holders."""
        kept = self.with_holders(indices) | self.needed
        erased = [part for index, part in enumerate(self.parts) if index not in kept]
        return Edit(erase=erased, keep_alive=True, placeholder=placeholder)

    def with_context(
        self, indices: Iterable[int], among: Collection[int], wholly: bool = True
    ) -> set[int]:
        """Add what feeds the parts. All of it needs no placeholder, but may be too much."""

        def linked(index: int) -> list[int]:
            # What a region yields is no use without its contents.
            sources = (i for i in self._inputs(index) if index not in self._opened.get(i, ()))
            return [i for one in sources for i in self._opened.get(one, (one,)) if i in among]

        window = self.with_holders(indices)
        near = self._grown(window, linked, _CONTEXT_DEPTH)
        most = 2 * self.size(near) + _AFFORDABLE
        whole = self._grown(near, linked, most_operations=most) if wholly else near
        kept = whole if self.size(whole) <= most else near
        return kept | self._grown(window, self._first_caller)

    def _first_caller(self, index: int) -> list[int]:
        if index not in self._private:
            return []
        call = self._view.symbol_users[self._private[index]][0]
        return [
            self._numbers[op] for op in (call, *self._view.ancestors(call)) if op in self._numbers
        ]

    @cached_property
    def _numbers(self) -> dict[Operation | Block, int]:
        return {part: index for index, part in enumerate(self.parts)}

    def path(self, users: Collection[int], sources: Collection[int]) -> list[int]:
        """Return the parts in between on a shortest way from a user back to a source."""
        came_from = dict.fromkeys(users, -1)
        queue = sorted(users, reverse=True)
        for index in queue:
            if index in sources:
                between = []
                while (index := came_from[index]) not in users:
                    between.append(index)
                return between
            for source in self._inputs(index):
                if source not in came_from:
                    came_from[source] = index
                    queue.append(source)
        return []

    def nearest_first(self, indices: Collection[int], seeds: Collection[int]) -> list[int]:
        """Order parts by their distance from the seeds: by dataflow, then by place in the file."""
        nodes = sorted({*indices, *seeds})
        links: dict[int, list[tuple[float, int]]] = {index: [] for index in nodes}
        users = defaultdict(list)
        for index in nodes:
            for source in self._inputs(index):
                if source in links:
                    links[index].append((1, source))
                    users[source].append(index)
        for source, using in users.items():
            links[source] += [(1 + math.log2(len(using)), user) for user in using]
        for before, after in itertools.pairwise(nodes):
            links[before].append((_ADJACENT, after))
            links[after].append((_ADJACENT, before))
        holders = {self._holder[index] for index in seeds}
        queue: list[tuple[float, int]] = [(_ADJACENT * (i in holders), -i) for i in seeds]
        heapq.heapify(queue)
        order: dict[int, None] = {}
        while queue:
            distance, negated = heapq.heappop(queue)
            if -negated not in order:
                order[-negated] = None
                for length, other in links[-negated]:
                    heapq.heappush(queue, (distance + length, -other))
        return [index for index in order if index not in seeds]

    def _inputs(self, index: int) -> list[int]:
        if index not in self._known_inputs:
            found = map(self._source.get, self._references(index))
            self._known_inputs[index] = [i for i in dict.fromkeys(found) if i not in (None, index)]
        return self._known_inputs[index]

    def _references(self, index: int) -> Iterator[Value | Operation | int]:
        part = self.parts[index]
        if isinstance(part, Block):
            yield from part.operations[-1].operands
            yield from successors(part)
            yield from self._predecessors.get(part.uid, ())
            return
        for op in self._operations(index):
            yield from op.operands
            yield from self._view.symbols_named.get(op, ())

    @cached_property
    def _predecessors(self) -> dict[int, list[int]]:
        found = defaultdict(list)
        for block in self._view.blocks.values():
            for uid in successors(block):
                found[uid].append(block.uid)
        return found
