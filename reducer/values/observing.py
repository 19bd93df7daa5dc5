"""Making an intermediate value the program's answer, in a way that its runner can show."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from interestingness.numbers.arrays import Array
from interestingness.numbers.output import Output
from reducer.dialects import dialect_of
from reducer.ir.tree import Module, Operation, Value
from reducer.ir.types import shaped
from reducer.values import printing
from reducer.values.constants import ArrayType, array_type, converted
from reducer.values.dataflow import Dataflow


class Observer(ABC):
    def __init__(self, flow: Dataflow) -> None:
        self.flow = flow

    @abstractmethod
    def can_record(self, value: Value) -> bool: ...

    @abstractmethod
    def probe(self, value: Value) -> Module:
        """Return a program that shows all of one value. It need not be fit for a report."""

    @abstractmethod
    def recorder(self, values: Sequence[Value]) -> Module:
        """Return a program that shows the values exactly, for `recorded` to read."""

    @abstractmethod
    def recorded(self, values: Sequence[Value], output: Output) -> list[Array] | None: ...

    @abstractmethod
    def ending(self, value: Value, element: int = 0) -> list[Operation] | None:
        """Return an end like the input's own, which shows at least this element of the value."""


class Returning(Observer):
    """The runner prints whatever the entry function returns."""

    def can_record(self, value: Value) -> bool:
        kinds = {_kind(type_) for type_ in self.flow.function.results} | {"tensor"}
        return _kind(value.type) in kinds and bool(array_type(value.type))

    def probe(self, value: Value) -> Module:
        return self.recorder([value])

    def recorder(self, values: Sequence[Value]) -> Module:
        return self.flow.rebuilt([replace(self.flow.terminator, operands=tuple(values))])

    def recorded(self, values: Sequence[Value], output: Output) -> list[Array] | None:
        types = _types(values)
        parts = output.split(one.size * (2 if one.dtype.kind == "c" else 1) for one in types)
        return parts and [converted(*pair) for pair in zip(parts, types, strict=True)]

    def ending(self, value: Value, element: int = 0) -> list[Operation] | None:
        shown = replace(self.flow.terminator, operands=(value,))
        return [shown] if self.can_record(value) else None


class Printing(Observer):
    """The entry function's type is fixed, as under `mlir-runner`, so probes do the printing."""

    def can_record(self, value: Value) -> bool:
        return printing.can_print(value)

    def probe(self, value: Value) -> Module:
        return self._printing([value], as_bits=False)

    def recorder(self, values: Sequence[Value]) -> Module:
        return self._printing(values, as_bits=True)

    def recorded(self, values: Sequence[Value], output: Output) -> list[Array] | None:
        types = _types(values)
        sizes = [one.size * printing.words_per_element(one) for one in types]
        parts = output.split([*sizes, len(self.flow.function.results)]) or output.split(sizes)
        return parts and [printing.from_bits(*pair) for pair in zip(parts, types, strict=False)]

    def ending(self, value: Value, element: int = 0) -> list[Operation] | None:
        for sink in reversed(self.flow.sinks) if self.can_record(value) else ():
            if len(sink.operands) != 1 or sink.regions:
                continue
            if (reading := self._as(sink.operands[0].type, value, element)) is not None:
                shown = replace(sink, operands=reading[-1].results if reading else (value,))
                return [*reading, shown, *([] if sink is self.flow.terminator else self._return())]
        return None

    def _as(self, wanted: str, value: Value, element: int) -> Sequence[Operation] | None:
        """Return the operations that make a value of the wanted type from this one."""
        shape, (type_,) = shaped(value.type), _types([value])
        if wanted == value.type or not shape:
            return [] if wanted == value.type else None
        if wanted == f"{shape.kind}<*x{shape.element}>":
            return [Operation(f"{shape.kind}.cast", (Value(wanted),), (value,))]
        if wanted != shape.element or element >= type_.size:
            return None
        indices = [int(index) for index in np.unravel_index(element, type_.shape)]
        dialects = map(dialect_of, (*self.flow.view.dialects, shape.kind))
        readings = (one.read_element(value, indices, Value(wanted)) for one in dialects)
        return min(filter(None, readings), key=len, default=None)

    def _printing(self, values: Sequence[Value], as_bits: bool) -> Module:
        declared = {name for _, name in self.flow.view.symbols}
        symbols = [op for name, op in printing.declarations().items() if name not in declared]
        ending = [*printing.printing(values, as_bits), *self._return()]
        return self.flow.rebuilt(ending, symbols=symbols)

    def _return(self) -> list[Operation]:
        results = tuple(map(Value, self.flow.function.results))
        constants = filter(None, map(self.flow.constant_like, results))
        return [*constants, replace(self.flow.terminator, operands=results)]


def observer_for(flow: Dataflow, has_inputs: bool) -> Observer:
    returns_arrays = any(map(shaped, flow.function.results))
    can_return = flow.function.results and (has_inputs or returns_arrays)
    return Returning(flow) if can_return else Printing(flow)


def _kind(type_: str) -> str:
    return shape.kind if (shape := shaped(type_)) else "scalar"


def _types(values: Sequence[Value]) -> list[ArrayType]:
    return [type_ for value in values if (type_ := array_type(value.type))]
