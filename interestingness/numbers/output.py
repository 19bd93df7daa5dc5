"""What a program gave: the numbers that it printed or saved, and the words around them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from interestingness.numbers.arrays import Array, is_bfloat16, load_arrays, widened

# A number directly before `:` or `=` is part of a label, as in `result[0]:` or `output 1 =`.
_NUMBER = re.compile(
    r"(?:(?<![\w.])|(?<=[\d.])(?=[-+][\d.e+-]+j))"
    r"([-+]?(?>(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|inf(?:inity)?|nan)|true|false)"
    r"j?(?![\w.]*\w)(?!\]?:| ?=)",
    re.IGNORECASE,
)
_HEADER = re.compile(
    r"(?:Unranked )?Memref base@ = .*? data =|^EXEC @.*|^result\[\d+\]: (?:hal\.buffer_view)?"
    r"|\b(?:\d+x)*(?P<type>[su]?i\d+|b?f\d+\w*)="
    r"|^(?=[\[a-zA-Z])",
    re.MULTILINE,
)
_WORD = re.compile(r"[^\s\[\](),]+")
_TRUTH = {"true": "1", "false": "0"}

EPSILONS = {"bf16": 2.0**-7, "f16": 2.0**-10, "f32": 2.0**-23, "f64": 2.0**-52}
_DIGITS_OF_F32 = 9
_LONGEST_INTEGER = 300  # Digits. A float holds little more.
_ENOUGH_TO_TELL = 16


@dataclass(frozen=True)
class Numbers:
    """The elements of one result, in row-major order."""

    values: Array
    epsilon: float
    """The spacing of its type at 1, as declared or as the digits suggest. Zero for integers."""


@dataclass(frozen=True)
class Output:
    results: tuple[Numbers, ...]
    words: tuple[str, ...] = ()

    @property
    def count(self) -> int:
        return sum(result.values.size for result in self.results)

    def split(self, sizes: Iterable[int]) -> list[Array] | None:
        """Regroup the numbers into arrays of these sizes; None if their count is another."""
        sizes = list(sizes)
        arrays = [result.values for result in self.results]
        if sizes == [array.size for array in arrays]:
            return arrays
        if sum(sizes) != self.count or not arrays:
            return None
        return np.split(np.concatenate(arrays), np.cumsum(sizes)[:-1])


def read_output(text: str, files: Iterable[bytes] = ()) -> Output:
    """Read what a command printed, and the `.npy` or `.npz` files that it wrote."""
    results: list[Numbers] = []
    words: list[str] = []
    pieces = _HEADER.split(text)
    for type_, section in zip([None, *pieces[1::2]], pieces[::2], strict=True):
        parts = _NUMBER.split(section)
        words += _WORD.findall(" ".join(parts[::2]))
        if tokens := parts[1::2]:
            results.append(_printed(tokens, type_))
    results += [_saved(array) for data in files for array in load_arrays(data).values()]
    return Output(tuple(results), tuple(words))


def _saved(array: Array) -> Numbers:
    values = widened(array).ravel()
    if values.dtype.kind == "c":
        values = values.view(values.real.dtype)
    if values.dtype.kind != "f":
        return Numbers(values.astype(np.uint8) if values.dtype == bool else values, 0.0)
    return Numbers(
        values, EPSILONS["bf16"] if is_bfloat16(array) else float(np.finfo(values.dtype).eps)
    )


def _printed(tokens: list[str], type_: str | None) -> Numbers:
    tokens = [_TRUTH.get(token.lower(), token) for token in tokens]
    may_be_integers = "f" not in (type_ or "") and "-0" not in tokens
    if may_be_integers and max(map(len, tokens)) <= _LONGEST_INTEGER:
        for integer in (np.int64, np.uint64, object):
            try:
                return Numbers(np.array([int(token) for token in tokens], integer), 0.0)
            except OverflowError:
                continue
            except ValueError:
                break
    values = np.array([float(token) for token in tokens])
    return Numbers(values, EPSILONS.get(type_ or "") or _likely_epsilon(values, tokens))


def _likely_epsilon(values: Array, tokens: list[str]) -> float:
    """Guess the type of printed floats from the bits that they use."""
    finite = values[np.isfinite(values)]
    with np.errstate(over="ignore"):
        single, half = finite.astype(np.float32), finite.astype(np.float16)
    if (single != finite).any():
        longest = max(tokens, key=len).lower().partition("e")[0]
        digits = len(longest.replace(".", "").strip("-+0"))
        return EPSILONS["f64" if digits > _DIGITS_OF_F32 else "f32"]
    # Round numbers fit every type, and so say nothing.
    if len(np.unique(finite[finite * 16 % 1 != 0])) >= _ENOUGH_TO_TELL:
        if not (single.view(np.uint32) & 0xFFFF).any():
            return EPSILONS["bf16"]
        if (half == finite).all():
            return EPSILONS["f16"]
    return EPSILONS["f32"]
