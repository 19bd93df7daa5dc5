"""Programs, mutations and comparisons that the tests of reading and printing share."""

import re
from pathlib import Path

from reducer.ir.parser import parse_generic
from reducer.ir.printer import print_generic
from tests.support import run_opt

SAMPLES = sorted((Path(__file__).parent / "syntax" / "samples").glob("*.mlir"))
MARKER = "\n// -----\n"
GENERIC = ("--allow-unregistered-dialect", "--mlir-print-op-generic")
_TOKEN = re.compile(r'"(?:[^"\\\n]|\\.)*"|[%^@#!]?[\w$.]+|->|\s+|.')


def reference(text, *flags):
    """Return the generic form that mlir-opt gives."""
    return run_opt("mlir-opt-22", text, *GENERIC, *flags)


def references(texts, *flags):
    """The same for many modules, in one run."""
    outputs = reference(MARKER.join(texts), "--split-input-file", *flags).split(MARKER)
    assert len(outputs) == len(texts)
    return outputs


def normal(generic):
    """Return generic form with one choice of names and no aliases."""
    return print_generic(parse_generic(generic, inline_aliases=True))


def mutated(text, random):
    """Return the text with one token dropped, doubled or replaced, or one line dropped."""
    tokens = _TOKEN.findall(text)
    places = [index for index, token in enumerate(tokens) if not token.isspace()]
    place, kind = random.choice(places), random.randrange(8)
    if kind == 0:
        lines = text.splitlines(keepends=True)
        del lines[random.randrange(len(lines))]
        return "".join(lines)
    if kind < 4:
        tokens[place] = ["", tokens[place] * 2, tokens[random.choice(places)]][kind - 1]
    else:
        sort = re.sub(r"\d", "0", tokens[place][0])
        tokens[place] = random.choice([it for it in tokens if re.sub(r"\d", "0", it[0]) == sort])
    return "".join(tokens)
