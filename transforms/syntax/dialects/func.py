"""Functions and calls."""

from reducer.ir.text import join_dictionary, join_function_type, split_function_type, split_list
from reducer.ir.tree import Operation
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.draft import Argument, Draft, OpView
from transforms.syntax.format import Element, arrow
from transforms.syntax.op_asm import OpReader, OpWriter

_CALL = "$arg_attrs?:list $res_attrs?:list"


def _read_visibility(reader: OpReader, draft: Draft) -> None:
    if reader.at("private") or reader.at("public") or reader.at("nested"):
        draft.properties["sym_visibility"] = f'"{reader.keyword()}"'


def _write_visibility(_writer: OpWriter, view: OpView) -> str:
    visibility = view.op.get("sym_visibility")
    return f" {visibility[1:-1]}" if visibility else ""


def _read_function(reader: OpReader, draft: Draft) -> None:
    def typed() -> tuple[str, str]:
        return reader.type(), join_dictionary(reader.dictionary())

    def parameter() -> tuple[str, str]:
        use = reader.use() if reader.at("%") else None
        if use:
            reader.expect(":")
        type_, attributes = typed()
        location = reader.location()
        if use:
            draft.arguments.append(Argument(use, type_, location))
        return type_, attributes

    inputs, results = reader.enclosed("()", parameter), []
    if len(draft.arguments) not in (0, len(inputs)):
        raise reader.error("either all of a function's arguments have names, or none")
    if reader.accept("->"):
        results = reader.enclosed("()", typed) if reader.at("(") else [(reader.type(), "{}")]
    draft.properties["function_type"] = join_function_type(
        [type_ for type_, _ in inputs], [type_ for type_, _ in results]
    )
    for name, items in (("arg_attrs", inputs), ("res_attrs", results)):
        if any(attributes != "{}" for _, attributes in items):
            draft.properties[name] = f"[{', '.join(attributes for _, attributes in items)}]"


def _write_function(writer: OpWriter, view: OpView) -> str:
    op = view.op
    inputs, results = split_function_type(op.get("function_type") or "")
    on_inputs = _dictionaries(op, "arg_attrs", len(inputs))
    on_results = _dictionaries(op, "res_attrs", len(results))
    if op.regions[0]:
        parameters = map(writer.argument, op.regions[0][0].arguments, on_inputs)
    else:
        parameters = map(str.__add__, inputs, on_inputs)
    if any(on_results):
        return f"({', '.join(parameters)}) -> ({', '.join(map(str.__add__, results, on_results))})"
    return f"({', '.join(parameters)}){arrow(results)}"


def _dictionaries(op: Operation, name: str, count: int) -> list[str]:
    listed = split_list((op.get(name) or "[]")[1:-1]) or ["{}"] * count
    return ["" if dictionary == "{}" else f" {dictionary}" for dictionary in listed]


def _read_body(reader: OpReader, draft: Draft) -> None:
    offset, body = reader.offset, reader.at("{") and not reader.at("{-#")
    draft.regions.append(reader.region(draft.arguments) if body else ())
    if body and not draft.regions[0]:
        raise reader.error("expected non-empty function body", offset)


def _write_body(writer: OpWriter, view: OpView) -> str:
    return f" {writer.region(view.op.regions[0], named=True)}" if view.op.regions[0] else ""


def _read_callee_type(reader: OpReader, draft: Draft) -> None:
    inputs, results = draft.types["arguments"], draft.types["results"] = reader.function_type()
    draft.types["callee"] = [join_function_type(inputs, results)]


FUNC: Dialect = {
    "func": Definition(
        f"$sym_name:name $function_type:function $sym_visibility?:visibility {_CALL} "
        "$no_inline?:unit {}",
        Element(_read_visibility, _write_visibility, "sym_visibility"),
        " $sym_name",
        Element(_read_function, _write_function, "function_type arg_attrs res_attrs"),
        "attrs(attributes)",
        Element(_read_body, _write_body),
    ),
    "return": Definition("%values*", "attrs(){ %values : type(values)}", parents="func.func"),
    "call": Definition(
        f"$callee:symbol %arguments* {_CALL} $no_inline?:unit -> %results*",
        " $callee(%arguments)attrs() : function(arguments, results)",
    ),
    "call_indirect": Definition(
        f"%callee:function %arguments* {_CALL} -> %results*",
        " %callee(%arguments)attrs() : ",
        Element(_read_callee_type, lambda _writer, view: view.op.operands[0].type),
    ),
    "constant": Definition("$value:symbol -> %result:function", "attrs() $value : type(result)"),
}
