"""Relating a failure to the file that drew it: the line, the operation and the names it quotes."""

import re
from dataclasses import replace

from interestingness.failure import ANY_NAME, Failure, Kind
from interestingness.masking import masked, without_copied_operation

BLOCK_ARGUMENT = "block argument"
_LOCATION_NESTING = 4  # A file's location, in a name, in a call site, in a fused location.
_MOST_NAMES = 4
_WITH_MESSAGES = {
    Kind.DIAGNOSTIC,
    Kind.FATAL,
    Kind.UNREACHABLE,
    Kind.PANIC,
    Kind.TRACEBACK,
    Kind.EXIT,
}

_WEIGHTS = re.compile(rb'("0x[0-9A-Fa-f]{4096})[0-9A-Fa-f]++')
_PLACE = re.compile(r'"((?:[^"\\]|\\.)*)":(\d+):(\d+)')
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"')
_BEFORE_OPERATION = re.compile(r"(?:^|\{|%[\w.$:#-]+ *=|\^\w+:|\):)\s*$")
_OPERATION = re.compile(r'"([\w.$]+)"\(|([a-z_][\w.$]*)(?![\w.$]| *=)')
_RESULTS = re.compile(r'\s*(?:%[^="]*= *)?')
_ALIAS = re.compile(r"(#[\w.$]+) = loc\(")
# Quoted text, or a word that is spelt or introduced like an identifier.
_MENTION = re.compile(
    r"""(?<!\w)(['"`])(?P<quoted>.+?)\1(?!\w)"""
    r"|(?<![\w.@%!#])(?P<bare>\w*(?:[_\d]|[a-z][A-Z])\w*"
    r"|(?:(?<=: )|(?<=function )|(?<=symbol )|(?<=kernel )|(?<=global ))\w+)(?!\w|\.\w)"
)
# Any other name would draw such a message too, for a reason of our own making.
_REJECTS_THE_NAME = re.compile(
    r"(?i)\b(?:un(?:known|supported|recognized|registered|defined|resolved|handled|implemented)"
    r"|invalid|no registered|not found:)(?: [\w-]+){0,4}:? [\[ ]*$"
)


def locate(failure: Failure, file: bytes) -> Failure:
    """Add what only the file can tell: `line`, `origins` and `template`."""
    if failure.kind not in _WITH_MESSAGES:
        return failure
    # Weights can be hundreds of megabytes, and each step below would copy them.
    text = _WEIGHTS.sub(rb"\1", file).decode(errors="replace").removeprefix("\ufeff")
    failure = replace(failure, template=_template(failure, text))
    place = _PLACE.search(failure.location) or _STRING.search(failure.location)
    if not place:
        return failure
    if "loc(" in text and place[0] in text:
        return replace(failure, origins=_operations_with_location(place[0], text))
    return _at_line(failure, int(place[2]), int(place[3]), text) if place.groups() else failure


def operations_at(line: str, column: int) -> tuple[str, ...]:
    """The operation whose name starts at this index, if there is one."""
    if line.startswith("%", column):
        return (BLOCK_ARGUMENT,)
    name = _OPERATION.match(line, column)
    is_name = name and _BEFORE_OPERATION.search(line, max(column - 200, 0), column)
    return (name[1] or name[2],) if name and is_name else ()


def _at_line(failure: Failure, number: int, column: int, text: str) -> Failure:
    """The location may be in another file, such as a pipe's second stage reads, so check it."""
    lines = text.split("\n", number)
    if not 0 < number <= len(lines):
        return failure
    line = lines[number - 1]
    origins = operations_at(line, len(line.encode()[: column - 1].decode(errors="ignore")))
    if failure.echo:
        is_here = "".join(line.split()).startswith("".join(failure.echo.split()))
    else:  # Tools also use 1:1 for the file as a whole.
        is_here = bool(origins) and (number, column) != (1, 1)
    return replace(failure, line=number, origins=origins) if is_here else failure


def _operations_with_location(location: str, text: str) -> tuple[str, ...]:
    """The operations that the file gives this location, directly or through aliases."""
    lines = text.split("\n")
    definitions = [(alias[1], line) for line in lines if (alias := _ALIAS.match(line))]
    aliases: set[str] = set()

    def has_location(line: str) -> bool:
        return location in line or not aliases.isdisjoint(re.findall(r"#[\w.$]+", line))

    for _ in range(_LOCATION_NESTING):
        aliases |= {alias for alias, line in definitions if has_location(line)}
    names: set[str] = set()
    opened: dict[int, tuple[str, ...]] = {}  # The last operation at each indentation.
    for line in lines:
        indentation = len(line) - len(line.lstrip())
        # An operation with regions has its location after the closing brace.
        if not line.startswith(("}", "^", "#"), indentation) and (start := _RESULTS.match(line)):
            opened[indentation] = operations_at(line, start.end())
        before, _, own = line.rpartition("loc(")
        if before and not line.startswith("#") and has_location(before + own):
            is_argument = not has_location(own) or line.endswith(("{", ":"))
            names.update((BLOCK_ARGUMENT,) if is_argument else opened.get(indentation, ()))
    return tuple(sorted(names))


def _template(failure: Failure, text: str) -> str:
    """Mask the file's symbols and strings, so that they can be renamed. Empty if none is quoted."""
    message, count = without_copied_operation(failure.words), 0

    def mask(mention: re.Match[str]) -> str:
        nonlocal count
        name = mention["quoted"] or mention["bare"]
        if count == _MOST_NAMES or _REJECTS_THE_NAME.search(message, 0, mention.start()):
            return mention[0]
        if not _is_from_file(name, text):
            return mention[0]
        count += 1
        return mention[0].replace(name, ANY_NAME)

    template = masked(_MENTION.sub(mask, message))
    if ANY_NAME not in template:
        return ""
    # The message may start with the file of the compiler's check.
    before, found, after = failure.message.partition(masked(failure.words))
    return before + template + after if found else ""


def _is_from_file(name: str, text: str) -> bool:
    """Whether it is a symbol, a string or a value, or a pass made it by extending a symbol."""
    if name.isdigit():
        return False
    # A string before a parenthesis is an operation's name in generic form.
    if re.search(f'"{re.escape(name)}"(?!\\()', text) or _has_word(text, f"%{name}"):
        return True
    cuts = [match.start() for match in re.finditer("_", name)][:8]
    parts = {name, *(name[:cut] for cut in cuts), *(name[cut + 1 :] for cut in cuts)} - {""}
    return any(_has_word(text, f"@{part}") or f'sym_name = "{part}"' in text for part in parts)


def _has_word(text: str, word: str) -> bool:
    return bool(re.search(re.escape(word) + r"(?![\w$])", text))
