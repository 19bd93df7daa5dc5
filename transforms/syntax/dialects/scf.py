"""Structured loops and conditionals."""

from dataclasses import replace

from reducer.ir.text import join_function_type
from reducer.ir.tree import Block, Operation
from reducer.ir.types import integer_array, integers
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.dialects.regions import (
    BARE_BODY,
    INDUCTION_VARIABLE,
    body,
    carried,
    declare,
    read_assignments,
    then_else,
    write_assignments,
)
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element, arrow, read_mixed, write_mixed
from transforms.syntax.op_asm import OpReader, OpWriter

_YIELD = "scf.yield"
FORALL_BOUNDS = {"lower": "staticLowerBound", "upper": "staticUpperBound", "step": "staticStep"}


def _read_counter_type(reader: OpReader, draft: Draft) -> None:
    type_ = reader.type() if reader.accept(":") else "index"
    draft.types["lower"] = [type_]
    draft.arguments[0] = draft.arguments[0]._replace(type=type_)


def _write_counter_type(_writer: OpWriter, view: OpView) -> str:
    type_ = view.op.operands[0].type
    return "" if type_ == "index" else f" : {type_}"


def _read_counters(reader: OpReader, draft: Draft) -> None:
    names = reader.enclosed("()", reader.use)
    declare(reader, draft, names, ["index"] * len(names))


def _write_counters(writer: OpWriter, view: OpView) -> str:
    arguments = view.op.regions[0][0].arguments
    carries = len(view.op.results) if view.op.name == "scf.forall" else 0
    return f" ({writer.values(arguments[: len(arguments) - carries])})"


def _read_forall_bounds(reader: OpReader, draft: Draft) -> None:
    if reader.accept("in"):
        read_mixed(reader, draft, "upper", FORALL_BOUNDS["upper"], "()")
        draft.properties[FORALL_BOUNDS["lower"]] = integer_array([0] * len(draft.arguments))
        draft.properties[FORALL_BOUNDS["step"]] = integer_array([1] * len(draft.arguments))
        return
    for keyword, (name, static) in zip(("=", "to", "step"), FORALL_BOUNDS.items(), strict=True):
        reader.expect(keyword)
        read_mixed(reader, draft, name, static, "()")


def _write_forall_bounds(writer: OpWriter, view: OpView) -> str:
    lower, upper, step = [write_mixed(writer, view, *it, "()") for it in FORALL_BOUNDS.items()]
    if set(lower) <= set("(0, )") and set(step[1:-1].split(", ")) <= {"1", ""}:
        return f" in {upper}"
    return f" = {lower} to {upper} step {step}"


def _with_empty_in_parallel(op: Operation) -> Operation:
    """Give an implicit `scf.forall.in_parallel` its region."""
    match op.regions:
        case (
            (Block(operations=(*others, Operation("scf.forall.in_parallel") as last)) as block,),
        ):
            if not last.regions:
                operations = (*others, replace(last, regions=((Block(),),)))
                return replace(op, regions=((replace(block, operations=operations),),))
    return op


def _with_one_reduce(op: Operation) -> Operation:
    """Before LLVM 18, each reduction stood alone in the body, which ended in a yield."""
    match op.regions:
        case ((Block(operations=(*others, Operation("scf.yield", operands=()))) as block,),):
            reductions = [it for it in others if it.name == "scf.reduce"]
            terminator = Operation(
                "scf.reduce",
                operands=tuple(value for it in reductions for value in it.operands),
                regions=tuple(region for it in reductions for region in it.regions),
            )
            operations = (*(it for it in others if it.name != "scf.reduce"), terminator)
            return replace(op, regions=((replace(block, operations=operations),),))
    return op


def _read_inits(reader: OpReader, draft: Draft) -> None:
    draft.types["inits"] = draft.types["results"] = reader.arrow_types()


def _read_while(reader: OpReader, draft: Draft) -> None:
    names, draft.operands["inits"] = read_assignments(reader) if reader.at("(") else ([], [])
    reader.expect(":")
    draft.types["inits"], draft.types["results"] = reader.function_type()
    declare(reader, draft, names, draft.types["inits"])
    draft.regions.append(reader.region(draft.arguments))
    reader.expect("do")
    draft.regions.append(reader.region())


def _write_while(writer: OpWriter, view: OpView) -> str:
    op = view.op
    before, after = op.regions
    head = f" {write_assignments(writer, before[0].arguments, op.operands)}" if op.operands else ""
    type_ = join_function_type([it.type for it in op.operands], [it.type for it in op.results])
    return f"{head} : {type_} {writer.region(before, named=True)} do {writer.region(after)}"


def _read_cases(reader: OpReader, draft: Draft) -> None:
    values = []
    while reader.accept("case"):
        values.append(reader.integer())
        draft.regions.append(reader.region(implicit=_YIELD))
    reader.expect("default")
    draft.regions.insert(0, reader.region(implicit=_YIELD))
    draft.properties["cases"] = integer_array(values)


def _write_cases(writer: OpWriter, view: OpView) -> str:
    default, *cases = view.op.regions
    heads = [*(f"case {value}" for value in integers(view.op.get("cases") or "")), "default"]
    regions = zip(heads, (*cases, default), strict=True)
    return "".join([f"\n{writer.indent}{head} {writer.region(it)}" for head, it in regions])


def _read_reductions(reader: OpReader, draft: Draft) -> None:
    if draft.operands.get("values"):
        draft.regions += reader.separated(reader.region)


def _write_reductions(writer: OpWriter, view: OpView) -> str:
    return ",".join([f" {writer.region(region)}" for region in view.op.regions])


_COUNTERS = Element(_read_counters, _write_counters)

SCF: Dialect = {
    "for": Definition(
        "%lower:counter %upper=%lower %step=%lower %inits* $unsignedCmp?:unit {} -> %results*",
        "{ unsigned$unsignedCmp}",
        INDUCTION_VARIABLE,
        " = %lower to %upper step %step",
        carried("iter_args"),
        Element(_read_counter_type, _write_counter_type),
        body(_YIELD),
        "attrs()",
        ends_in=_YIELD,
    ),
    "if": Definition(
        "%condition=i1 {} {} -> %results*",
        " %condition arrow(results)",
        then_else(_YIELD),
        "attrs()",
        ends_in=_YIELD,
    ),
    "while": Definition(
        "%inits* {} {} -> %results*", Element(_read_while, _write_while), "attrs(attributes)"
    ),
    "condition": Definition(
        "%condition=i1 %values*",
        "(%condition)attrs(){ %values : type(values)}",
        parents="scf.while",
    ),
    "yield": Definition(
        "%values*",
        "attrs(){ %values : type(values)}",
        parents="scf.execute_region scf.for scf.if scf.index_switch scf.while",
    ),
    "execute_region": Definition(
        "$no_inline?:unit {} -> %results*", "arrow(results){ no_inline$no_inline} region()attrs()"
    ),
    "index_switch": Definition(
        "%index=index $cases:array {} {}* -> %results*",
        " %index attrs(){ -> type(results)}",
        Element(_read_cases, _write_cases, "cases"),
        ends_in=_YIELD,
    ),
    "parallel": Definition(
        "%lower*=index %upper*=index %step*=index %inits* {} -> %results*",
        _COUNTERS,
        " = (%lower) to (%upper) step (%step){ init (%inits)}",
        Element(_read_inits, lambda _writer, view: arrow([it.type for it in view.op.results])),
        body("scf.reduce"),
        "attrs()",
        ends_in="scf.reduce",
        complete=_with_one_reduce,
    ),
    "reduce": Definition(
        "%values* {}*",
        "{(%values : type(values))}",
        Element(_read_reductions, _write_reductions),
        "attrs()",
        parents="scf.parallel",
        ends_in="scf.reduce.return",
    ),
    "reduce.return": Definition("%value", " %value attrs() : type(value)", parents="scf.reduce"),
    "forall": Definition(
        "%lower*=index %upper*=index %step*=index %inits*:tensor $staticLowerBound:array "
        "$staticUpperBound:array $staticStep:array $mapping?:list {} -> %results*",
        _COUNTERS,
        Element(_read_forall_bounds, _write_forall_bounds, " ".join(FORALL_BOUNDS.values())),
        carried("shared_outs"),
        body("scf.forall.in_parallel"),
        "attrs()",
        ends_in="scf.forall.in_parallel",
        complete=_with_empty_in_parallel,
    ),
    "forall.in_parallel": Definition(
        "{}",
        BARE_BODY,
        "attrs()",
        parents="scf.forall",
    ),
}
