"""The indexing maps and bodies that linalg's named operations imply."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

from reducer.ir.affine import AffineMap, Dim, Expr
from reducer.ir.tree import Operation
from reducer.ir.types import integers
from transforms.syntax.builtin_text import parse_maps


class Named(NamedTuple):
    body: str
    """What it yields, in the notation of `linalg_bodies`."""
    loops: str = ""
    """A letter for each loop; none for an elementwise operation of any rank."""
    operands: Sequence[str] = ()
    """The loops that index each operand."""
    windowed: bool = False
    """Whether the first operand's `d`, `h` and `w` slide by the loops `D`, `H` and `W`."""

    @property
    def strided(self) -> bool:
        """Of those that slide, only the ones with a batch take strides and dilations."""
        return self.windowed and "n" in self.loops


_PRODUCT = "add(out, mul(cast(a), cast(b)))"
_QUANTIZED = "add(out, mul(sub(cast(a), cast(c)), sub(cast(b), cast(d))))"
_UNARY = "exp log abs ceil floor negf reciprocal round sqrt rsqrt square tanh erf"
_BINARY = "add sub mul div div_unsigned powf"
ELEMENTWISE_ARITY = {
    **dict.fromkeys(_UNARY.split(), 1),
    **dict.fromkeys(f"{_BINARY} max_signed min_signed max_unsigned min_unsigned".split(), 2),
    "select": 3,
}
"""The number of inputs for each `kind` of `linalg.elementwise`."""

_CONTRACTIONS = {
    "dot": "k: k k -",
    "matvec": "mk: mk k m",
    "vecmat": "nk: k kn n",
    "matmul": "mnk: mk kn mn",
    "mmt4d": "mnkMNK: mkMK nkNK mnMN",
    "batch_matvec": "bmk: bmk bk bm",
    "batch_vecmat": "bnk: bk bkn bn",
    "batch_matmul": "bmnk: bmk bkn bmn",
    "batch_mmt4d": "bmnkMNK: bmkMK bnkNK bmnMN",
    "batch_reduce_matmul": "bmnk: bmk bkn mn",
    "quantized_matmul": "mnk: mk kn - - mn",
    "quantized_batch_matmul": "bmnk: bmk bkn - - bmn",
}

# A convolution's name holds the layouts of its input and filter; this gives its loops' order.
_CONVOLUTIONS = {
    "nwfWc": "conv_1d_nwc_wcf",
    "nfwcW": "conv_1d_ncw_fcw",
    "nhwfHWc": "conv_2d_nhwc_hwcf conv_2d_nhwc_hwcf_q conv_2d_nhwc_fhwc conv_2d_nhwc_fhwc_q",
    "nfhwcHW": "conv_2d_nchw_fchw conv_2d_nchw_fchw_q",
    "ngfhwcHW": "conv_2d_ngchw_fgchw conv_2d_ngchw_gfchw conv_2d_ngchw_gfchw_q",
    "nhwgfHWc": "conv_2d_nhwgc_gfhwc conv_2d_nhwgc_gfhwc_q",
    "ndhwfDHWc": "conv_3d_ndhwc_dhwcf conv_3d_ndhwc_dhwcf_q",
    "nfdhwcDHW": "conv_3d_ncdhw_fcdhw",
    "nwcW": "depthwise_conv_1d_nwc_wc depthwise_conv_1d_ncw_cw",
    "nwcmW": "depthwise_conv_1d_nwc_wcm",
    "nhwcHW": "depthwise_conv_2d_nhwc_hwc depthwise_conv_2d_nhwc_hwc_q depthwise_conv_2d_nchw_chw",
    "nhwcmHW": "depthwise_conv_2d_nhwc_hwcm depthwise_conv_2d_nhwc_hwcm_q",
    "ndhwDHWc": "depthwise_conv_3d_ndhwc_dhwc depthwise_conv_3d_ncdhw_cdhw",
    "ndhwmDHWc": "depthwise_conv_3d_ndhwc_dhwcm",
}

_POOLINGS = {
    "sum": ("add(out, cast(a))", "nwc ncw nhwc nchw ndhwc"),
    "max": ("max_signed(out, cast(a))", "nwc ncw nhwc nchw ndhwc"),
    "min": ("min_signed(out, cast(a))", "nwc nhwc ndhwc"),
    "max_unsigned": ("max_unsigned(out, cast_unsigned(a))", "nwc nhwc"),
    "min_unsigned": ("min_unsigned(out, cast_unsigned(a))", "nwc nhwc"),
}
_TO_WINDOW = str.maketrans("dhw", "DHW")


def _contraction(spelled: str) -> Named:
    loops, *operands = spelled.replace(":", "").split()
    return Named(
        _PRODUCT if len(operands) == 3 else _QUANTIZED, loops, [it.strip("-") for it in operands]
    )


def _convolution(name: str, loops: str) -> Named:
    image, kernel = name.removesuffix("_q").split("_")[-2:]
    output = image.replace("c", "f") if "f" in kernel else image + "m" * ("m" in kernel)
    zero_points = ["", ""] if name.endswith("_q") else []
    operands = [image, kernel.translate(_TO_WINDOW), *zero_points, output]
    return Named(_QUANTIZED if zero_points else _PRODUCT, loops, operands, True)


def _sliding(body: str, layout: str) -> Named:
    window = "".join(letter for letter in layout.translate(_TO_WINDOW) if letter.isupper())
    return Named(body, layout + window, [layout, window, layout], True)


NAMED = {
    "fill": Named("cast(a)"),
    "copy": Named("cast(a)"),
    "max": Named("max_signed(a, b)"),
    "min": Named("min_signed(a, b)"),
    "select": Named("select(a, b, c)"),
    **{name: Named(f"{name}(a)") for name in _UNARY.split()},
    **{name: Named(f"{name}(a, b)") for name in _BINARY.split()},
    **{name: _contraction(spelled) for name, spelled in _CONTRACTIONS.items()},
    **{f"conv_{len(layout)}d": _sliding(_PRODUCT, layout) for layout in ("w", "hw", "dhw")},
    **{
        name: _convolution(name, loops)
        for loops, names in _CONVOLUTIONS.items()
        for name in names.split()
    },
    **{
        f"pooling_{layout}_{kind}": _sliding(body, layout)
        for kind, (body, layouts) in _POOLINGS.items()
        for layout in layouts.split()
    },
}


def indexing_maps(
    name: str, get: Callable[[str], str | None], ranks: Sequence[int]
) -> Sequence[AffineMap]:
    """Return the maps of any structured operation, from its properties and its operands' ranks."""
    if given := get("indexing_maps"):
        return parse_maps(given)
    name = name.removeprefix("linalg.")
    if name in NAMED and NAMED[name].loops:
        return _maps(name, get("strides"), get("dilations"))
    loops = ranks[0 if name == "reduce" else -1]
    whole = AffineMap.identity(loops)
    if name == "transpose":
        order = integers(get("permutation") or "")
        return [AffineMap.projection(loops, map(order.index, range(loops))), whole]
    if name in ("broadcast", "reduce"):
        part, count = whole.drop_results(integers(get("dimensions") or "")), len(ranks) // 2
        return [whole] * count + [part] * count if name == "reduce" else [part, whole]
    return [whole if rank else AffineMap(loops, 0, ()) for rank in ranks]


def implied_maps(op: Operation) -> tuple[AffineMap, ...]:
    """Return the maps of a named operation that has loops of its own."""
    return _maps(op.name.removeprefix("linalg."), op.get("strides"), op.get("dilations"))


@functools.lru_cache(maxsize=1 << 10)
def _maps(name: str, strides: str | None, dilations: str | None) -> tuple[AffineMap, ...]:
    _, loops, operands, windowed = NAMED[name]
    dims: dict[str, Expr] = {letter: Dim(position) for position, letter in enumerate(loops)}
    sliding = [letter for letter in "dhw" if windowed and letter in loops]
    steps = zip(sliding, _per_axis(strides), _per_axis(dilations), strict=False)
    slid = {it: dims[it] * stride + dims[it.upper()] * dilation for it, stride, dilation in steps}
    return tuple(
        AffineMap(len(loops), 0, tuple((dims if index else dims | slid)[it] for it in letters))
        for index, letters in enumerate(operands)
    )


def _per_axis(attribute: str | None) -> list[int]:
    """Return at least three numbers, for one, a splat or none."""
    return (integers((attribute or "").partition(":")[0]) or [1]) * 3
