"""Drops a model's weights from its text, before any compiler or tree has to hold them."""

import re

from reducer.ir.literals import literal

_LARGE = 2**20
_NAME = r'([\w$.-]++|"[^"]*+")'
_WEIGHT = re.compile(rf'dense<"0x[^"]{{4096,}}+">|dense_resource<{_NAME}>')
_BLOB = re.compile(r':\s*+("0x[^"]{4096,}+")')
_NAME_BEFORE = re.compile(rf"{_NAME}\s*+$")
_ELEMENT = r"(?:tensor|memref|vector)<(?:\d++x)*+(\w++|complex<\w++>)[,>]"
_TYPE_AFTER = re.compile(rf" : {_ELEMENT}")
_TYPE_BEFORE = re.compile(rf"{_ELEMENT}[^=\n]*+= $")
_LOOK_BACK = 300
_EMPTY_BLOB = '"0x01000000"'  # only the four bytes that give its alignment


def without_weights(text: str) -> str | None:
    """Return the text with splats for its large constants, if those are most of a large file."""
    if len(text) < _LARGE:
        return None
    blobs = {
        name[1]: blob.span(1)
        for blob in _BLOB.finditer(text)
        if (name := _before(_NAME_BEFORE, text, blob.start()))
    }
    edits, still_used = [], set()
    for weight in _WEIGHT.finditer(text):
        splat = _splat(text, *weight.span())
        if splat and (not weight[1] or weight[1] in blobs):
            edits.append((weight.span(), splat))
        else:
            still_used.add(weight[1])
    edits += [(span, _EMPTY_BLOB) for name, span in blobs.items() if name not in still_used]
    if sum(end - start for (start, end), _ in edits) < len(text) / 2:
        return None
    pieces, offset = [], 0
    for (start, end), replacement in sorted(edits):
        pieces += [text[offset:start], replacement]
        offset = end
    return "".join([*pieces, text[offset:]])


def _splat(text: str, start: int, end: int) -> str | None:
    """Return a constant of the type that stands after the weight, or before it in a global."""
    element = _TYPE_AFTER.match(text, end) or _before(_TYPE_BEFORE, text, start)
    one = element and literal(element[1], 1)
    return one and f"dense<{one}>"


def _before(pattern: re.Pattern[str], text: str, end: int) -> re.Match[str] | None:
    return pattern.search(text, max(0, end - _LOOK_BACK), end)
