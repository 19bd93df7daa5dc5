import functools
import itertools
from collections.abc import Iterator, Mapping
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.producers import is_constant
from reducer.editing.regularities import family
from reducer.editing.retyping import retyping
from reducer.editing.view import View
from reducer.ir.grammar import replaced
from reducer.ir.literals import is_float, is_integer
from reducer.ir.tree import Operation, Value
from reducer.ir.types import any_shaped

_ARITHMETIC = ("arith", "math", "complex", "llvm")


def conversions(view: View) -> Iterator[Edit]:
    """Delete an operation that only changes a type, and use one of the two types throughout."""
    for op in view.operations:
        if op.operands:
            yield from _passed_directly(view, op)
        if len(op.operands) != 1 or len(op.results) != 1 or op.regions:
            continue
        (source,), (result,) = op.operands, op.results
        if op in view.implied:
            # The body of a named operation converts an operand whose elements are of another type.
            respell = functools.partial(replaced, old=source.type, new=result.type)
            yield Edit(
                view.parent[op],
                "implied",
                source.type,
                erase=(op,),
                substitute={result: source},
                respell=respell,
            )
        elif (
            result in view.used
            and source.type != result.type
            and _kind_of(source.type) == _kind_of(result.type)
        ):
            yield from _bypassed(view, op)
    yield from _merged_constants(view)


def _bypassed(view: View, op: Operation) -> Iterator[Edit]:
    """Give the users the type of the operand, or the producers that of the result."""
    (source,), (result,) = op.operands, op.results
    before, after = _difference(source.type, result.type)
    for start, old, new in ((result, after, before), (source, before, after)):
        types, attributes = retyping(view, start, old, new, border=op)
        # Few front ends keep an `index` in memory.
        stores_index = new == "index" and any(type_ != new for type_ in types.values())
        is_fixed = any(_becomes_another(op, types) or _is_library(view, op) for op in attributes)
        if not stores_index and not is_fixed:
            yield Edit(
                op,
                detail=start is result,
                erase=(op,),
                substitute={result: source},
                retype=types,
                attributes=attributes,
            )


def _difference(one: str, other: str) -> tuple[str, str]:
    """Return the elements or the layouts of two types if only those differ, and else the types."""
    a, b = any_shaped(one), any_shaped(other)
    if a and b and (a.kind, a.extents, len(a.extras)) == (b.kind, b.extents, len(b.extras)):
        parts = zip((a.element, *a.extras), (b.element, *b.extras), strict=True)
        if len(different := [(x, y) for x, y in parts if x != y]) == 1:
            return different[0]
    return one, other


def _becomes_another(op: Operation, types: Mapping[Value, str]) -> bool:
    """A conversion between other numbers is another operation, and may have another bug."""
    if not len(op.operands) == len(op.results) == 1:
        return False
    values = (*op.operands, *op.results)
    old = [_element(value.type) for value in values]
    new = [_element(types.get(value, value.type)) for value in values]
    return old[0] != old[1] and old != new and all(family(one) == "number" for one in old)


def _is_library(view: View, op: Operation) -> bool:
    return view.context.conventions is not None and view.context.conventions.fixes_signature(op)


def _element(type_: str) -> str:
    return shape.element if (shape := any_shaped(type_)) else type_


def _passed_directly(view: View, op: Operation) -> Iterator[Edit]:
    """An offloaded region that takes an array to reach one element may take the element."""
    region = view.function_of[op]
    if not region or not region.operands or len(region.blocks) != 1 or len(op.results) != 1:
        return
    (result,), chain, source = op.results, [op], op.operands[0]
    while source in view.definer and len(view.users[source]) == 1 and view.definer[source].operands:
        chain.append(view.definer[source])
        source = chain[-1].operands[0]
    if (
        source in region.blocks[0].arguments
        and len(view.users[source]) == 1
        and source.type != result.type
        and family(source.type) == family(result.type)
    ):
        yield Edit(
            op,
            "direct",
            erase=chain,
            substitute={result: source},
            respell=functools.partial(replaced, old=source.type, new=result.type),
            exclusive_with=source,
        )


def _merged_constants(view: View) -> Iterator[Edit]:
    """Where a number is only stored or passed on, a constant of another type serves as well."""
    constants = [op for op in view.operations if is_constant(op) and op.results[0] in view.used]
    fixed = {
        value.type
        for op in view.operations
        # A dialect that we do not know may never hold such a number.
        if op.operands and (op.dialect in _ARITHMETIC or dialect_of(op.name).variadic is None)
        for value in (*op.operands, *op.results)
    }
    for gone, kept in itertools.permutations(constants if len(constants) == 2 else (), 2):
        (old,), (new,) = gone.results, kept.results
        is_number = (
            old.type not in ("index", "i1")
            and _kind_of(old.type) in ("integer", "float")
            and "<" not in new.type
        )
        if is_number and old.type not in (new.type, *fixed):
            first = constants[0]
            yield Edit(
                gone,
                "constants",
                # The one that stays takes the earlier place, above all uses.
                rewrite={first: [replace(kept)], constants[1]: []},
                substitute={old: new},
                respell=functools.partial(replaced, old=old.type, new=new.type),
                exclusive_with="constants",
            )


def _kind_of(type_: str) -> str:
    """Integers, floats, tensors and so on: an operation that takes one mostly takes the others."""
    return "integer" if is_integer(type_) else "float" if is_float(type_) else family(type_)
