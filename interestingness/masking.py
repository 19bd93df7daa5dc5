"""Hiding the parts of a message that change as the file shrinks. Operation names stay."""

import functools
import re

LONGEST_MESSAGE = 2000
_BRACKET = re.compile(r"->|[<>]=|[<>]")
_COPIED_OPERATION = re.compile(r""":? *(?:%[\w.$#:, %-]+ = "?[\w.$]+|"[\w$]+\.[\w.$]+"\().*""")
_MASKS = [
    (re.compile(pattern), mask)
    for pattern, mask in [
        (r"\bloc\(.*\)", "LOC"),
        (r"(?<![\w>)])/[^\s:'\"]*/[^\s:'\"]+|[^\s:'\"]+\.mlir\b(?!\.\w)", "FILE"),
        (r"""@(?:"[^"]*"|[\w.$-]+)(?:::@[\w.$-]+)*""", "@_"),
        (
            r"(?i)\b(symbol|symbol named|function|callee|global|kernel|module|container|variable)"
            r""":? (['"`])[^'"`]*\2""",
            r"\1 _",
        ),
        (r"'[^' ]+'(?= does not reference)", "_"),
        # XLA's shapes and instructions, and the nodes of LLVM's instruction selection.
        (r"\b(?:pred|token|[suc]\d+|b?f\d+\w*)\[[\d,<=?]*\](?:\{[^{}]*\})?", "T"),
        (r"(?<![\w.%@])[A-Za-z_][\w-]*(?:\.\d+)+\b(?!\.\w)", "_"),
        (r"\bt\d+\b", "N"),
        (r"([%^])[\w.$#-]+", r"\1_"),
        (r"![\w.]+(?:<>)?|\b(?:tensor|memref|vector|complex|tuple)<>", "T"),
        (r"\b(?:(?:nx)?v\d+)?(?:[su]?i\d+|[bt]?f\d+\w*)\b|(?<=')index(?=')", "T"),
        (
            r"\b0x[0-9a-fA-F]+\b|(?<![\w.])-?\d+(?:\.\d+)?(?:e[+-]?\d+)?(?:x[\d?]+)*(?:st|nd|rd|th)?\b",
            "N",
        ),
        (r"\b[ds]\d+\b", "N"),
        (r"(?<!\w)[\[(][NT?, ']*[\])]", "[]"),
        (r"('?\b[NT]\b'?)(?:, '?\b[NT]\b'?)+", r"\1"),
        (r"\b(N \w{3,}?)s\b", r"\1"),  # "1 operand", "2 operands"
        (r"\s+", " "),
    ]
]


def masked(message: str) -> str:
    return _masked(message[:LONGEST_MESSAGE])


@functools.lru_cache(maxsize=1024)  # One run can print the same error for every operation.
def _masked(message: str) -> str:
    message = without_copied_operation(without_angle_contents(message))
    for pattern, mask in _MASKS:
        message = pattern.sub(mask, message)
    return message.strip()


def without_copied_operation(message: str) -> str:
    return _COPIED_OPERATION.sub("", message)


def without_angle_contents(text: str) -> str:
    """Empty each `name<...>`: the parameters of a type, an attribute or a C++ template."""
    kept = []
    depth = position = 0
    for bracket in _BRACKET.finditer(text):
        start = bracket.start()
        if bracket[0] == "<" and (depth or text[start - 1 : start].isalnum()):
            depth += 1
            if depth == 1:
                kept.append(text[position : start + 1])
        elif bracket[0] == ">" and depth:
            depth -= 1
            position = start
    return "".join(kept) + (">" if depth else text[position:])
