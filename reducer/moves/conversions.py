import functools
import re
from collections.abc import Iterator

from reducer.edit import Edit
from reducer.editing.view import View


def conversions(view: View) -> Iterator[Edit]:
    """Delete an operation that only changes a type, and use one of the two types throughout."""
    for op in view.operations:
        if len(op.operands) != 1 or len(op.results) != 1 or op.regions:
            continue
        (source,), (result,) = op.operands, op.results
        if (
            result in view.used
            and source.type != result.type
            and _family(source.type) == _family(result.type)
        ):
            for old, new in ((source.type, result.type), (result.type, source.type)):
                yield Edit(
                    op,
                    detail=old,
                    odds=0.15 if "<" in old else 0.3,
                    erase=(op,),
                    substitute={result: source},
                    respell=functools.partial(_replaced, old, new),
                )


def _family(type_: str) -> str:
    """Integers, floats, tensors and so on: an operation that takes one mostly takes the others."""
    return re.sub(r"^(?:index|[su]?i\d+)$", "i", re.sub(r"^\w?f\d.*|(?<=<).*", "f", type_))


def _replaced(old: str, new: str, text: str) -> str:
    return re.sub(rf"(?<![\w<]){re.escape(old)}(?![\w<])", lambda _: new, text)
