"""The arrays that a program's entry function is run on, and the files that hold them."""

import hashlib
import io
import itertools
import operator
import zipfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from interestingness.numbers.arrays import Array, element_type, load_arrays, widened
from reducer.errors import InputError
from reducer.ir.tree import Module, Value
from reducer.values.constants import array_type, converted
from reducer.values.dataflow import Dataflow, entry_function
from reducer.values.slicing import sliced


@dataclass(frozen=True, eq=False)
class Inputs:
    """One `.npz` with an array for each argument, or one `.npy` for each."""

    paths: tuple[Path, ...]
    keys: tuple[str, ...]
    """The names in the user's `.npz`. They go with positions, as arguments come and go."""
    arrays: tuple[Array, ...]
    arguments: tuple[int, ...] = ()
    """The `uid` of each array's argument."""
    has_fixed_count: bool = False
    """The commands read each of the user's files or keys by name, so none may be missing."""

    @classmethod
    def read(cls, paths: Sequence[Path]) -> Self:
        suffixes = {path.suffix for path in paths}
        if suffixes != {".npy"} and (suffixes != {".npz"} or len(paths) > 1):
            raise InputError("--inputs takes one .npz file, or one .npy file for each argument")
        if len({path.name for path in paths}) < len(paths):
            raise InputError("the files of --inputs need different names, for the result's own")
        named: list[tuple[str, Array]] = []
        for path in paths:
            try:
                arrays = load_arrays(path.read_bytes())
            except (OSError, ValueError) as error:
                reason = getattr(error, "strerror", None) or error
                raise InputError(f"cannot read {path}: {reason}") from None
            named += [(key or path.stem, array) for key, array in arrays.items()]
        keys, values = tuple(key for key, _ in named), tuple(array for _, array in named)
        return cls(tuple(paths), keys, values, has_fixed_count=suffixes == {".npy"})

    def bound_to(self, module: Module) -> Self:
        """Pair the user's arrays with the input's arguments."""
        function = entry_function(module)
        if not function:
            raise InputError("--inputs needs an entry function: @main, or a public one")
        if len(function.arguments) != len(self.arrays):
            raise InputError(
                f"--inputs gives {len(self.arrays)} arrays, "
                f"but the entry function takes {len(function.arguments)} arguments"
            )
        for key, array, value in zip(self.keys, self.arrays, function.arguments, strict=True):
            if (type_ := array_type(value.type)) and type_.shape != array.shape:
                raise InputError(
                    f"input {key} has the shape {array.shape}, but its argument is a {value.type}"
                )
        return replace(self, arguments=tuple(value.uid for value in function.arguments))

    def for_module(self, module: Module, new: Mapping[Value, Array] | None = None) -> Self:
        """Return the inputs of a module derived from ours. An unknown argument gets ones."""
        function = entry_function(module)
        arguments = function.arguments if function else ()
        uids = tuple(value.uid for value in arguments)
        known = dict(zip(self.arguments, self.arrays, strict=True))
        if not new and known.keys().isdisjoint(uids) and len(uids) == len(self.arrays):
            known = dict(zip(uids, self.arrays, strict=True))  # It was printed and read again.
        known |= {value.uid: array for value, array in (new or {}).items()}
        arrays = tuple(_fitted(known.get(value.uid), value.type) for value in arguments)
        if uids == self.arguments and all(map(operator.is_, arrays, self.arrays)):
            return self
        return replace(self, arrays=arrays, arguments=uids)

    def padded(self, module: Module) -> Module:
        """Add unused arguments, where the commands need as many as the user gave."""
        flow = Dataflow.of(module) if self.has_fixed_count else None
        if not flow or (missing := len(self.keys) - len(flow.function.arguments)) <= 0:
            return module
        arguments = [*flow.function.arguments, *(Value("tensor<f32>") for _ in range(missing))]
        return flow.with_body(arguments, [*flow.operations, flow.terminator])

    @property
    def is_complete(self) -> bool:
        return not self.has_fixed_count or len(self.arrays) == len(self.keys)

    @cached_property
    def digest(self) -> str:
        checksum = hashlib.sha256()
        for array in self.arrays:
            checksum.update(f"{array.dtype}{array.shape}".encode())
            checksum.update(array.tobytes())
        return checksum.hexdigest()

    @property
    def named(self) -> dict[str, Array]:
        further = (f"arr_{index}" for index in itertools.count(len(self.keys)))
        keys = itertools.chain(self.keys, (key for key in further if key not in self.keys))
        return dict(zip(keys, self.arrays, strict=False))

    def files(self) -> dict[Path, bytes]:
        """Return what a run finds in place of the user's files."""
        if self.paths[0].suffix == ".npz":
            return {self.paths[0]: self.archive()}
        return dict(zip(self.paths, map(_saved, self.arrays), strict=True))

    def by_suffix(self) -> dict[str, bytes]:
        """Return `files`, each by the suffix that it has beside a result."""
        return {
            f".{path.name}" if path.suffix == ".npy" else ".npz": data
            for path, data in self.files().items()
        }

    def outputs(self) -> dict[str, bytes]:
        """Return the files that go beside a result, by their suffixes."""
        return {".npz": self.archive()} | self.by_suffix()

    def describe(self) -> str:
        """Return the arrays as text, with the middle of a long one left out."""
        return "\n".join(
            f"{key}: {'x'.join([*map(str, array.shape), element_type(array)])} = "
            + np.array2string(widened(array), separator=", ", floatmode="unique", threshold=256)
            for key, array in self.named.items()
        )

    def archive(self) -> bytes:
        """Return an `.npz` without dates, so that equal inputs are equal bytes."""
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for key, array in self.named.items():
                archive.writestr(zipfile.ZipInfo(f"{key}.npy"), _saved(array))
        return data.getvalue()


def _fitted(array: Array | None, type_: str) -> Array:
    wanted = array_type(type_)
    if array is not None:
        array = sliced(array, wanted.shape) if wanted else array
    if array is not None:
        return array
    return (
        converted(np.ones(wanted.size, np.complex64 if wanted.dtype.kind == "c" else float), wanted)
        if wanted
        else np.ones(())
    )


def _saved(array: Array) -> bytes:
    np.save(data := io.BytesIO(), array, allow_pickle=False)
    return data.getvalue()
