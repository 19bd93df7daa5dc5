"""Branches between blocks."""

from reducer.ir.segments import CASE_SEGMENTS
from reducer.ir.tree import Operation, Value
from reducer.ir.types import integer_array, integers
from transforms.syntax.definition import Definition, Dialect
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter
from transforms.syntax.signature import Groups
from transforms.syntax.types import bit_width


def case_values(op: Operation) -> list[int]:
    """Return a switch's numbers; a splat stands for each case's."""
    body = (op.get("case_values") or "").partition(" : ")[0].removeprefix("dense")
    if body.startswith('<"0x'):
        data, size = bytes.fromhex(body[4:-2]), (bit_width(op.operands[0].type) + 7) // 8 or 8
        values = [
            int.from_bytes(data[at : at + size], "little") for at in range(0, len(data), size)
        ]
    else:
        values = integers(body.replace("true", "1").replace("false", "0"))
    return values * (len(op.successors) - 1) if len(values) == 1 else values


def case_operands(op: Operation, groups: Groups) -> list[list[Value]]:
    values = iter(groups["cases"])
    return [[next(values) for _ in range(size)] for size in integers(op.get(CASE_SEGMENTS) or "")]


def _read_cases(reader: OpReader, draft: Draft) -> None:
    values, sizes = [], []
    draft.operands["cases"], draft.types["cases"] = [], []
    while reader.accept(","):
        values.append(reader.integer())
        reader.expect(":")
        draft.successors.append(reader.successor())
        uses, types = reader.typed_uses() if reader.at("(") else ([], [])
        draft.operands["cases"] += uses
        draft.types["cases"] += types
        sizes.append(len(uses))
    draft.properties[CASE_SEGMENTS] = integer_array(sizes, "i32")
    if values:
        type_ = f"vector<{len(values)}x{draft.types['flag'][0]}>"
        draft.properties["case_values"] = reader.respelled(f"dense<{values}> : {type_}")


def _write_cases(writer: OpWriter, view: OpView) -> str:
    op = view.op
    cases = zip(case_values(op), op.successors[1:], case_operands(op, view.groups), strict=True)
    lines = [
        f",\n{writer.indent}  {value}: {writer.branch(to, passed)}" for value, to, passed in cases
    ]
    return f"{''.join(lines)}\n{writer.indent}"


_NEW_LINE = Element(lambda _reader, _draft: None, lambda writer, _view: f"\n{writer.indent}  ")

CF: Dialect = {
    "assert": Definition("%condition=i1 $msg:string", " %condition, $msg attrs()"),
    "br": Definition("%passed* ^", " branch(passed)attrs()"),
    "cond_br": Definition(
        "%condition=i1 %then* %else* $branch_weights?:array32 ^ ^",
        " %condition{ weights($branch_weights)}, branch(then), branch(else, 1)attrs()",
    ),
    "switch": Definition(
        f"%flag:counter %default* %cases* $case_values? ${CASE_SEGMENTS}:array32 ^ ^*",
        " %flag : type(flag), [",
        _NEW_LINE,
        "default: branch(default)",
        Element(_read_cases, _write_cases, f"case_values {CASE_SEGMENTS}"),
        "]attrs()",
    ),
}
