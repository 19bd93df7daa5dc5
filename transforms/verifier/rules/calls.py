"""Values passed to functions and blocks."""

import functools

from reducer.ir.segments import CASE_SEGMENTS
from reducer.ir.text import split_function_type, split_list
from reducer.ir.tree import Operation
from transforms.syntax.dialects import definition_of
from transforms.syntax.dialects.cf import case_operands, case_values
from transforms.syntax.signature import Groups, Invalid
from transforms.syntax.types import type_of_attribute
from transforms.verifier.context import VerifyContext
from transforms.verifier.rules.common import numbers, require, require_types, types

_split = functools.lru_cache(maxsize=1 << 10)(split_function_type)


def _function(op: Operation, _groups: Groups) -> None:
    inputs, results = _split(op.get("function_type") or "")
    for name, count in (("arg_attrs", len(inputs)), ("res_attrs", len(results))):
        if listed := op.get(name):
            marks = [item[0] for item in split_list(listed[1:-1])]
            require(marks == ["{"] * count, f"expects {count} dictionaries in '{name}'")
    if op.regions[0]:
        require_types(op.regions[0][0].arguments, inputs, "entry block arguments")
    else:
        hidden = op.get("sym_visibility") in ('"private"', '"nested"')
        require(hidden, "symbol declaration cannot have public visibility")


def _return(op: Operation, context: VerifyContext) -> None:
    require_types(
        op.operands, _split(context.ancestors[-1].get("function_type") or "")[1], "operands"
    )


def _type_of_function(reference: str | None, context: VerifyContext) -> str:
    function = context.symbols.get(reference or "")
    type_ = function and function.name == "func.func" and function.get("function_type")
    if not type_ or not type_.startswith("("):
        raise Invalid(f"'{reference}' does not reference a valid function")
    return type_


def _require_call(op: Operation, skipped: int, function_type: str) -> None:
    inputs, results = _split(function_type)
    require_types(op.operands[skipped:], inputs, "operands")
    require_types(op.results, results, "results")


def _constant(op: Operation, context: VerifyContext) -> None:
    require_types(op.results, [_type_of_function(op.get("value"), context)], "results")


def _switch(op: Operation, groups: Groups) -> None:
    count, sizes = len(op.successors) - 1, numbers(op, CASE_SEGMENTS)
    fits = len(sizes) == count and sum(sizes) == len(groups["cases"]) and min(sizes, default=0) >= 0
    require(fits, f"'{CASE_SEGMENTS}' does not fit the cases")
    wanted = f"vector<{count}x{op.operands[0].type}>" if count else None
    typed = type_of_attribute(op.get("case_values") or "") == wanted
    require(
        typed and len(case_values(op)) == count, "expects a value of the flag's type for each case"
    )


def _branch(op: Operation, context: VerifyContext) -> None:
    definition = definition_of(op.name)
    assert definition
    groups = definition.signature.groups(op)
    passed = [groups[name] for name in ("passed", "then", "else", "default") if name in groups]
    if "cases" in groups:
        passed += case_operands(op, groups)
    for uid, values in zip(op.successors, passed, strict=True):
        require_types(values, types(context.blocks[uid].arguments), "branch operands")


ALONE = {
    "func.func": _function,
    "func.call_indirect": lambda op, _groups: _require_call(op, 1, op.operands[0].type),
    "cf.switch": _switch,
}
IN_CONTEXT = {
    "func.return": _return,
    "func.call": lambda op, context: _require_call(
        op, 0, _type_of_function(op.get("callee"), context)
    ),
    "func.constant": _constant,
    "cf.br cf.cond_br cf.switch": _branch,
}
