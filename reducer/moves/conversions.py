import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from reducer.dialects import dialect_of
from reducer.edit import Edit
from reducer.editing.producers import is_constant
from reducer.editing.regularities import family
from reducer.editing.view import View
from reducer.ir.tree import Operation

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
            respell = functools.partial(_retyped, source.type, result.type)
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
            for old, new in ((source.type, result.type), (result.type, source.type)):
                yield Edit(
                    op,
                    detail=old,
                    erase=(op,),
                    substitute={result: source},
                    respell=functools.partial(_replaced, old, new),
                )
    yield from _merged_constants(view)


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
            respell=functools.partial(_replaced, source.type, result.type),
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
            and _kind_of(old.type) in ("i", "f")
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
                respell=functools.partial(_retyped, old.type, new.type),
                exclusive_with="constants",
            )


def _retyped(old: str, new: str, text: str) -> str:
    return re.sub(rf"(?:(?<=\dx)|(?<=\?x)|\b){re.escape(old)}\b(?!:)", lambda _: new, text)


def _kind_of(type_: str) -> str:
    """Integers, floats, tensors and so on: an operation that takes one mostly takes the others."""
    return re.sub(r"^(?:index|[su]?i\d+)$", "i", re.sub(r"^\w?f\d.*|(?<=<).*", "f", type_))


def _replaced(old: str, new: str, text: str) -> str:
    return re.sub(rf"(?<![\w<]){re.escape(old)}(?![\w<])", lambda _: new, text)
