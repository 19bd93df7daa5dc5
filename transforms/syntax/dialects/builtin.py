"""Modules, and the operations that stand in for values."""

from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.regions import BARE_BODY

_CAST = Definition("%inputs* -> %outputs*", "{ %inputs : type(inputs)}{ to type(outputs)}attrs()")

BUILTIN: Dialect = {
    "module": Definition(
        "$sym_name?:name $sym_visibility?:visibility {}",
        "{ $sym_name}attrs(attributes)",
        BARE_BODY,
    ),
    "unrealized_conversion_cast": _CAST,
}

REDUCER: Dialect = {"barrier": _CAST}

UB: Dialect = {
    "poison": Definition("$value=#ub.poison -> %result", "attrs(){ <$value>} : type(result)"),
    "unreachable": Definition("", "attrs()"),
}
