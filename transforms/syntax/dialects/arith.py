"""Arithmetic on numbers and on their vectors and tensors: arith, math, index and complex."""

from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter
from transforms.syntax.types import type_of_attribute

_FAST = "$fastmath:fastmath=#arith.fastmath<none>"
_WRAP = "$overflowFlags:overflow=#arith.overflow<none>"
_FLAGS = {
    "": "",
    _FAST: "{ fastmath$fastmath}",
    _WRAP: "{ overflow$overflowFlags}",
    "$isExact?:unit": "{ exact$isExact}",
    "$fastmath?:fastmath": "{ fastmath$fastmath}",
    "$roundingmode?:rounding $fastmath?:fastmath": "{ $roundingmode}{ fastmath$fastmath}",
}


def _uniform(count: int, kind: str, flags: str = "", results: str = "%result=%a") -> Definition:
    """Operands of one type, which is the only one spelled."""
    others = ["%b", "%c"][: count - 1]
    return Definition(
        f"%a:{kind} {' '.join(f'{name}=%a' for name in others)} {flags} -> {results}",
        f" {', '.join(['%a', *others])}{_FLAGS[flags]} attrs() : type(a)",
    )


def _cast(source: str, target: str, flags: str = "") -> Definition:
    return Definition(
        f"%in{source and ':'}{source} {flags} -> %out{target and ':'}{target}",
        f" %in{_FLAGS[flags]} attrs() : type(in) to type(out)",
    )


def _read_constant(reader: OpReader, draft: Draft) -> None:
    offset = reader.offset
    value = draft.properties["value"] = reader.attribute()
    type_ = type_of_attribute(reader.aliases.kept.get(value, value))
    if not type_:
        raise reader.error("expected an attribute with a type", offset)
    draft.types["result"] = [type_]


def _read_select_types(reader: OpReader, draft: Draft) -> None:
    first = [reader.type()]
    both = (first, [reader.type()]) if reader.accept(",") else (["i1"], first)
    draft.types["condition"], draft.types["result"] = both


def _write_select_types(_writer: OpWriter, view: OpView) -> str:
    condition, result = view.op.operands[0].type, view.op.results[0].type
    return result if condition == "i1" else f"{condition}, {result}"


ARITH: Dialect = {
    "addf subf mulf divf remf maximumf minimumf maxnumf minnumf": _uniform(2, "float", _FAST),
    "negf": _uniform(1, "float", _FAST),
    "addi subi muli shli": _uniform(2, "int", _WRAP),
    "divsi divui shrsi shrui": _uniform(2, "int", "$isExact?:unit"),
    "andi ori xori remsi remui maxsi maxui minsi minui ceildivsi ceildivui floordivsi": _uniform(
        2, "int"
    ),
    "mulsi_extended mului_extended": _uniform(2, "int", results="%low=%a %high=%a"),
    "addui_extended": Definition(
        "%a=%sum %b=%sum -> %sum:int %overflow=bool%sum",
        " %a, %b attrs() : type(sum), type(overflow)",
    ),
    "bitcast index_cast index_castui": _cast("", ""),
    "extsi extui": _cast("fixed", "fixed"),
    "trunci": _cast("fixed", "fixed", _WRAP),
    "extf": _cast("float", "float", "$fastmath?:fastmath"),
    "truncf": _cast("float", "float", "$roundingmode?:rounding $fastmath?:fastmath"),
    "sitofp uitofp": _cast("fixed", "float"),
    "fptosi fptoui": _cast("float", "fixed"),
    "scaling_extf scaling_truncf": Definition(
        "%in:float %scale:float $roundingmode?:rounding $fastmath?:fastmath -> %out:float",
        " %in, %scale{ $roundingmode}{ fastmath$fastmath}attrs()"
        " : type(in), type(scale) to type(out)",
    ),
    "cmpi": Definition(
        "$predicate:cmpi %a:int %b=%a -> %result=bool%a", " $predicate, %a, %b attrs() : type(a)"
    ),
    "cmpf": Definition(
        f"$predicate:cmpf %a:float %b=%a {_FAST} -> %result=bool%a",
        " $predicate, %a, %b{ fastmath$fastmath} attrs() : type(a)",
    ),
    "constant": Definition(
        "$value -> %result",
        "attrs() ",
        Element(_read_constant, lambda _writer, view: view.op.get("value") or "", "value"),
    ),
    "select": Definition(
        "%condition:bool %a=%result %b=%result -> %result",
        " %condition, %a, %b attrs() : ",
        Element(_read_select_types, _write_select_types),
    ),
}

MATH: Dialect = {
    "absf cbrt ceil erf erfc exp exp2 expm1 floor log log10 log1p log2 round roundeven rsqrt sqrt "
    "trunc acos acosh asin asinh atan atanh cos cosh sin sinh tan tanh": _uniform(
        1, "float", _FAST
    ),
    "absi ctlz cttz ctpop": _uniform(1, "int"),
    "atan2 copysign powf": _uniform(2, "float", _FAST),
    "ipowi": _uniform(2, "int"),
    "fma": _uniform(3, "float", _FAST),
    "sincos": _uniform(1, "float", _FAST, "%sin=%a %cos=%a"),
    "isfinite isinf isnan isnormal": Definition(
        f"%a:float {_FAST} -> %result=bool%a", " %a attrs() : type(a)"
    ),
    "fpowi": Definition(
        f"%a:float %b:int {_FAST} -> %result=%a",
        " %a, %b{ fastmath$fastmath} attrs() : type(a), type(b)",
    ),
    "clampf": Definition(
        f"%a:float %min=%a %max=%a {_FAST} -> %result=%a",
        " %a to [%min, %max]{ fastmath$fastmath} attrs() : type(a)",
    ),
}

INDEX: Dialect = {
    "add sub mul divs divu ceildivs ceildivu floordivs rems remu maxs maxu mins minu "
    "shl shrs shru and or xor": Definition("%a=index %b=index -> %result=index", " %a, %b attrs()"),
    "constant": Definition("$value:index -> %result=index", "attrs() $value"),
    "bool.constant": Definition("$value:bool -> %result=i1", "attrs() $value"),
    "casts castu": _cast("", ""),
    "cmp": Definition("$pred:index_cmp %a=index %b=index -> %result=i1", " $pred(%a, %b)attrs()"),
    "sizeof": Definition("-> %result=index", "attrs()"),
}

COMPLEX: Dialect = {
    "conj cos exp expm1 log log1p neg rsqrt sign sin sqrt tan tanh": _uniform(1, "complex", _FAST),
    "add atan2 div mul pow sub": _uniform(2, "complex", _FAST),
    "abs angle im re": _uniform(1, "complex", _FAST, "%result=part%a"),
    "eq neq": _uniform(2, "complex", results="%result=i1"),
    "bitcast": _cast("", ""),
    "constant": Definition("$value:list -> %result:complex", " $value attrs() : type(result)"),
    "create": Definition(
        "%re=part%result %im=part%result -> %result:complex", " %re, %im attrs() : type(result)"
    ),
}
