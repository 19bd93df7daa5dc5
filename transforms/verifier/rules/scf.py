"""Values passed into and out of structured control flow."""

from reducer.ir.tree import Operation
from transforms.syntax.dialects.scf import FORALL_BOUNDS
from transforms.syntax.signature import Groups
from transforms.verifier.rules.common import (
    entry,
    mixed,
    numbers,
    require,
    require_body,
    require_branches,
    require_types,
    types,
)


def _carried(op: Operation, groups: Groups) -> list[str]:
    require_types(op.results, types(groups["inits"]), "results")
    return types(op.results)


def _for(op: Operation, groups: Groups) -> None:
    carried = _carried(op, groups)
    require_body(op, [op.operands[0].type, *carried], carried)


def _while(op: Operation, _groups: Groups) -> None:
    require([len(region) for region in op.regions] == [1, 1], "expects one block in each region")
    endings = [region[0].operations[-1].name for region in op.regions]
    require(
        endings == ["scf.condition", "scf.yield"], "must end in 'scf.condition' and 'scf.yield'"
    )
    require_body(op, types(op.operands), ["i1", *types(op.results)])
    require_body(op, types(op.results), types(op.operands), 1)


def _execute_region(op: Operation, _groups: Groups) -> None:
    require_types(entry(op).arguments, [], "block arguments")
    for last in (block.operations[-1] for block in op.regions[0]):
        if last.name == "scf.yield":
            require_types(last.operands, types(op.results), "yielded values")


def _index_switch(op: Operation, _groups: Groups) -> None:
    cases = numbers(op, "cases")
    require(
        len(set(cases)) == len(cases) == len(op.regions) - 1,
        "expects a distinct value for each case",
    )
    for index in range(len(op.regions)):
        require_body(op, [], types(op.results), index)


def _parallel(op: Operation, groups: Groups) -> None:
    count = len(groups["step"])
    require(
        0 < count == len(groups["lower"]) == len(groups["upper"]),
        "expects bounds and a step for each loop",
    )
    require_body(op, ["index"] * count, _carried(op, groups))


def _reduce(op: Operation, _groups: Groups) -> None:
    require(len(op.regions) == len(op.operands), "expects a region for each operand")
    for index, type_ in enumerate(types(op.operands)):
        require_body(op, [type_, type_], [type_], index)


def _forall(op: Operation, groups: Groups) -> None:
    counts = {len(mixed(op, static, groups[name])) for name, static in FORALL_BOUNDS.items()}
    require(len(counts) == 1, "expects bounds and a step for each loop")
    require_body(op, ["index"] * counts.pop() + _carried(op, groups), [])


ALONE = {
    "scf.for": _for,
    "scf.if": lambda op, _groups: require_branches(op),
    "scf.while": _while,
    "scf.execute_region": _execute_region,
    "scf.index_switch": _index_switch,
    "scf.parallel": _parallel,
    "scf.reduce": _reduce,
    "scf.forall": _forall,
}
