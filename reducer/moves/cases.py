from collections.abc import Iterator
from dataclasses import replace

from reducer.dialects import Trait, has_trait
from reducer.edit import Edit
from reducer.editing.branches import arities, branching_regions, edges, with_edges
from reducer.editing.spans import spans
from reducer.editing.view import View
from reducer.ir.tree import Operation
from reducer.ir.types import dense_integers, integer_array, integers, shaped
from reducer.odds import LIKELY


def cases(view: View) -> Iterator[Edit]:
    """Drop the cases of a switch, and an else with nothing in it.

    One case always stays: `branches` and `hoist` take that.
    """
    for region in branching_regions(view):
        arity = arities(region)
        for op in (last for block in region for last in block.operations[-1:]):
            values = dense_integers(text := op.get("case_values") or "")
            shape = shaped(text.partition(" : ")[2])
            if not shape:
                continue
            old = edges(op, arity)
            for gone in spans(len(values)):
                kept = [at for at in range(len(values)) if at not in gone]
                new = with_edges(op, old, [old[0], *(old[at + 1] for at in kept)])
                shorter = shape._replace(extents=(str(len(kept)),))
                text = f"dense<{[values[at] for at in kept]}> : {shorter}"
                yield _edit(op, gone, new.updated({"case_values": text}))
    for op in view.region_ops:
        values = integers(op.get("cases") or "")
        for gone in spans(len(values)) if len(op.regions) == len(values) + 1 else ():
            kept = [at for at in range(len(values)) if at not in gone]
            new = replace(op, regions=(op.regions[0], *(op.regions[at + 1] for at in kept)))
            yield _edit(op, gone, new.updated({"cases": integer_array(values[at] for at in kept)}))
        is_if = has_trait(op.name, Trait.OPTIONAL_ELSE) and len(op.regions) == 2 and not op.results
        if is_if and [len(block.operations) for block in op.regions[1]] == [1]:
            yield Edit(
                op, "else", odds=LIKELY, rewrite={op: [replace(op, regions=(op.regions[0], ()))]}
            )


def _edit(op: Operation, gone: range, new: Operation) -> Edit:
    detail = (gone, len(op.successors) + len(op.regions))
    return Edit(op, "cases", detail, rewrite={op: [new]})
