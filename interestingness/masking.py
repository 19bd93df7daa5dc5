"""Hiding the parts of a message that change as the file shrinks. Operation names stay."""

import re

_LONGEST_MESSAGE = 2000
_BRACKET = re.compile(r"->|[<>]=|[<>]")
_MASKS = [
    (re.compile(pattern), mask)
    for pattern, mask in [
        (
            r""":? *(?:%[\w.$#:, %-]+ = "?[\w.$]+|"[\w$]+\.[\w.$]+"\().*""",
            "",
        ),  # A copied operation.
        (r"\bloc\(.*\)", "LOC"),
        (r"(?<![\w>)])/[^\s:'\"]*/[^\s:'\"]+|[^\s:'\"]+\.mlir\b(?!\.\w)", "FILE"),
        (r"""@(?:"[^"]*"|[\w.$-]+)(?:::@[\w.$-]+)*""", "@_"),
        (
            r"(?i)\b(symbol|symbol named|function|callee|global|kernel|module|container|variable)"
            r""":? (['"`])[^'"`]*\2""",
            r"\1 _",
        ),
        (r"^'[\w$-]+'(?= does not reference)", "_"),
        (r"([%^])[\w.$#-]+", r"\1_"),
        (r"![\w.]+(?:<>)?|\b(?:tensor|memref|vector|complex|tuple)<>", "T"),
        (r"\b(?:[su]?i\d+|[bt]?f\d+\w*)\b|(?<=')index(?=')", "T"),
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
    message = without_angle_contents(message[:_LONGEST_MESSAGE])
    for pattern, mask in _MASKS:
        message = pattern.sub(mask, message)
    return message.strip()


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
