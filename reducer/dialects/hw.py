"""CIRCT's hardware modules, which are functions whose arguments and results are named ports."""

from collections.abc import Sequence
from typing import NamedTuple

from reducer.dialects.dialect import Dialect, FunctionTypes, Slot, reordered
from reducer.ir.grammar import parse
from reducer.ir.names import short_names
from reducer.ir.tree import Operation, Value

_MODULE_TYPE = "!hw.modty"
_INOUT = "!hw.inout<"
_PORT_LISTS = {"port_locs": "loc(unknown)", "per_port_attrs": "{}"}


class _Port(NamedTuple):
    place: int
    name: str
    type: str


def _ports(module_type: str) -> tuple[list[_Port], list[_Port]]:
    """Return the inputs and outputs. An `inout` port is an input that holds a wire."""
    inputs, outputs = list[_Port](), list[_Port]()
    group = parse(module_type).group
    for place, term in enumerate(group.terms if group else ()):
        if sides := term.split(":"):
            (direction, _, name), type_ = sides[0].partition(" "), sides[1]
            port = _Port(place, name, f"{_INOUT}{type_}>" if direction == "inout" else type_)
            (outputs if direction == "output" else inputs).append(port)
    return inputs, outputs


class _ModuleTypes(FunctionTypes):
    attribute = "module_type"

    def split(self, text: str) -> tuple[list[str], list[str]] | None:
        if not text.startswith(_MODULE_TYPE):
            return None
        inputs, outputs = _ports(text)
        return [port.type for port in inputs], [port.type for port in outputs]

    def signature(
        self, op: Operation, inputs: Sequence[Slot], results: Sequence[Slot]
    ) -> dict[str, str | None]:
        old_inputs, old_outputs = _ports(op.get(self.attribute) or "")
        free = short_names({port.name for port in (*old_inputs, *old_outputs)})
        ports, places = [], []
        for slots, old, usual in ((inputs, old_inputs, "input"), (results, old_outputs, "output")):
            for at, type_ in slots:
                # A module may give one value to several outputs, whose names must still differ.
                port = None if at is None or old[at].place in places else old[at]
                direction = usual
                if usual == "input" and type_.startswith(_INOUT):
                    direction, type_ = "inout", type_[len(_INOUT) : -1]
                ports.append(f"{direction} {port.name if port else next(free)} : {type_}")
                places.append(port.place if port else None)
        changes: dict[str, str | None] = {self.attribute: f"{_MODULE_TYPE}<{', '.join(ports)}>"}
        for name, filler in _PORT_LISTS.items():
            if listed := op.get(name):
                changes[name] = reordered(listed, places, filler)
        return changes


def _constant(value: Value) -> Operation | None:
    if not (value.type.startswith("i") and value.type[1:].isdecimal()):
        return None
    return Operation("hw.constant", (value,), attributes={"value": f"1 : {value.type}"})


DIALECT = Dialect(
    "hw",
    required={
        *("module_type", "parameters", "instanceName", "argNames", "resultNames"),
        *("value", "fieldIndex", "port_locs"),
    },
    function_types=_ModuleTypes(),
    operand_lists={"argNames"},
    result_lists={"resultNames"},
    constant=_constant,
)
