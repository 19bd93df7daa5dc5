"""Linalg's `ins` and `outs`, and the two ways to write the body of a map or reduction."""

from dataclasses import replace

from reducer.ir.tree import Block, Operation, Region, Value
from transforms.syntax.dialects import definition_of
from transforms.syntax.dialects.linalg_bodies import scalar_operation
from transforms.syntax.draft import Draft, OpView
from transforms.syntax.format import Element
from transforms.syntax.op_asm import OpReader, OpWriter
from transforms.syntax.signature import fingerprint
from transforms.syntax.types import element_type


def _read_operands(reader: OpReader, draft: Draft) -> None:
    for keyword, group in (("ins", "inputs"), ("outs", "outputs")):
        found = reader.typed_uses() if reader.accept(keyword) else ([], [])
        draft.operands[group], draft.types[group] = found


def _write_operands(writer: OpWriter, view: OpView) -> str:
    inputs, outputs = view.groups["inputs"], view.groups["outputs"]
    text = f" ins{writer.typed_values(inputs)}" if inputs else ""
    return f"{text} outs{writer.typed_values(outputs)}" if outputs else text


def _read_tensor_results(_reader: OpReader, draft: Draft) -> None:
    draft.types["results"] = [it for it in draft.types["outputs"] if it.startswith("tensor")]


def _short_body(name: str, payload: Operation, arguments: tuple[Value, ...]) -> Region:
    """Return the body that `{ payload }` stands for."""
    operands = (arguments[-1], *arguments[:-1]) if name == "linalg.reduce" else arguments[:-1]
    payload = scalar_operation(payload.name, operands, arguments[-1].type, **payload.attributes)
    return (Block(arguments, (payload, Operation("linalg.yield", (), payload.results))),)


def _read_payload(reader: OpReader, draft: Draft) -> None:
    """Read `{ name {attributes} }` if it is there, and the operands."""
    payload = None
    if reader.accept("{"):
        payload = Operation(reader.keyword(), attributes=reader.dictionary())
        reader.expect("}")
    _read_operands(reader, draft)
    if payload and draft.types["outputs"]:
        types = draft.types["inputs"] + draft.types["outputs"]
        arguments = tuple(Value(element_type(type_)) for type_ in types)
        draft.regions.append(_short_body(draft.name, payload, arguments))


def _payload(op: Operation) -> Operation | None:
    """Return the body's only operation if its name alone tells the body."""
    block = op.regions[0][0]
    first, last = block.operations[0], block.operations[-1]
    if len(block.operations) != 2 or last.operands != first.results or first.regions:
        return None
    implied = _short_body(op.name, Operation(first.name), block.arguments)[0].operations[0]
    same = implied.operands == first.operands and fingerprint(implied) == fingerprint(first)
    return first if same and definition_of(first.name) and not last.attributes else None


def _write_payload(writer: OpWriter, view: OpView) -> str:
    payload = _payload(view.op)
    return (f" {{ {payload.name} }}" if payload else "") + _write_operands(writer, view)


def _read_long_body(reader: OpReader, draft: Draft) -> None:
    if draft.regions:
        return
    draft.regions.append(reader.region(reader.enclosed("()", reader.argument)))


def _write_long_body(writer: OpWriter, view: OpView) -> str:
    if _payload(view.op):
        return ""
    region = view.op.regions[0]
    arguments = ", ".join([writer.argument(value) for value in region[0].arguments])
    return f" ({arguments}) {writer.region(region, named=True)}"


def with_init_argument(op: Operation) -> Operation:
    """Before LLVM 22, a map's body had no argument for the init."""
    match op.regions:
        case ((block,),) if len(block.arguments) == len(op.operands) - 1:
            arguments = (*block.arguments, Value(element_type(op.operands[-1].type)))
            return replace(op, regions=((replace(block, arguments=arguments),),))
    return op


OPERANDS = Element(_read_operands, _write_operands)
TENSOR_RESULTS = Element(_read_tensor_results, lambda _writer, _view: "")
PAYLOAD = Element(_read_payload, _write_payload)
LONG_BODY = Element(_read_long_body, _write_long_body)
