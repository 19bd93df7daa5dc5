"""Pointing a line of shell at the candidate, and telling what its pipes hide."""

import glob
import itertools
import os
import re
import shlex
from collections.abc import Iterator
from pathlib import Path

from tree_sitter import Node

from interestingness.shell_reader import UNKNOWN, ShellReader, Word, WordRole, descendants, parse

# In a pass pipeline, `cse{}` is an empty list of options.
PLACEHOLDER = re.compile(r"(?<![\w-])\{\}")
# The grammar does not always take `{}` for a word, so it is parsed as one of the same length.
PARSED_PLACEHOLDER = "%%"
_OPTION = re.compile(r"[\w-]+=")
_POSITIONAL = re.compile(rb"\$\{?[0-9@*]")
_EARLY_READER = re.compile(rb"\w*grep|rg|head")
_TESTS_A_STATUS = {"negated_command", "if_statement", "while_statement"}
_TO_FILE = re.compile(rb"(&|[12]?)>>?\s*([^&\s]\S*|\".*\"|'.*')")
_QUOTES = {"raw_string": "'", "string": '"'}


def words(text: str, cwd: Path) -> list[Word]:
    variables = {**os.environ, "PWD": str(cwd)}
    return list(ShellReader(variables, str(cwd)).words(_parseable(text)))


def before_input(word: str, input_path: Path, folder: Path | str) -> str | None:
    """If the word names the input, what comes before the name: nothing, or such as `--file=`."""
    option = _OPTION.match(word)
    for prefix in ("", option[0]) if option else ("",):
        path = os.path.join(folder, name := word[len(prefix) :])
        if name and UNKNOWN not in path and os.path.realpath(path) == os.path.realpath(input_path):
            return prefix
    return None


def with_placeholder(line: str, input_path: Path, cwd: Path) -> str:
    """Put `{}` wherever the line names the input."""
    text, pieces, done = os.fsencode(line), [], 0
    for word in words(line, cwd):
        prefix = before_input(_globbed(word, text), input_path, word.folder)
        if prefix is not None and word.start >= done and word.role is not WordRole.PROGRAM:
            pieces += [text[done : word.start], f"{prefix}{{}}".encode()]
            done = word.end
    return os.fsdecode(b"".join(pieces) + text[done:])


def filled(line: str, file: str) -> str:
    """Put a file's name for each `{}`."""
    if file == "{}" or shlex.quote(file) == file:
        return PLACEHOLDER.sub(lambda _: file, line)
    return _with_word(line, shlex.quote(file))


def with_candidate(line: str, input_path: Path, cwd: Path) -> str:
    """Put `$1` for `{}` or the input's name, or else at the end of the line's first command."""
    line = with_placeholder(line, input_path, cwd)
    if PLACEHOLDER.search(line) or uses_arguments(line):
        return _with_word(line, '"$1"')
    text = os.fsencode(line)
    end = next((node.end_byte for node in _nodes(line) if node.type == "command"), len(text))
    return os.fsdecode(text[:end] + b' "$1"' + text[end:])


def uses_arguments(line: str) -> bool:
    expansions = (node for node in _nodes(line) if node.type.endswith("expansion"))
    return any(_POSITIONAL.match(node.text or b"") for node in expansions)


def needs_pipefail(line: str) -> bool:
    """Whether a pipe would hide a failure, in a line that does not act on a pipe's status."""
    pipes = [node for node in _nodes(line) if node.type == "pipeline"]
    acts_on_status = any(map(_is_tested, pipes)) or "$?" in line
    return bool(pipes) and not (acts_on_status or stops_reading_early(line))


def with_errors_shown(line: str) -> str:
    """Undo `2> log` and the like at the line's end, where only a status would name the failure."""
    text = os.fsencode(line)
    for statement in parse(os.fsencode(_parseable(line))).named_children[-1:]:
        edits = [edit for node in descendants(statement) for edit in _error_redirects(node, text)]
        for start, end in sorted(edits, reverse=True):
            text = text[:start] + text[end:]
    return os.fsdecode(text)


def _error_redirects(statement: Node, text: bytes) -> Iterator[tuple[int, int]]:
    """The spans that send a statement's errors to a file that nothing can read afterwards."""
    if statement.type != "redirected_statement" or _is_tested(statement):
        return
    is_last = not text[statement.end_byte :].strip(b"; \n")
    is_output_lost = False
    for redirect in statement.children_by_field_name("redirect"):
        start, end = redirect.start_byte, redirect.end_byte
        to_file = _TO_FILE.fullmatch(text[start:end])
        if to_file and (is_last or to_file[2] == b"/dev/null"):
            is_output_lost |= to_file[1] != b"2"
            if to_file[1] in (b"2", b"&"):
                yield start, end if to_file[1] == b"2" else start + 1
        elif is_output_lost and text[start:end] == b"2>&1":
            yield start, end


def stops_reading_early(script: str) -> bool:
    """Whether a crashing program may die of a closed pipe first, depending on timing."""
    pipes = (node for node in _nodes(script) if node.type in ("|", "|&"))
    readers = (_first_program(pipe.next_named_sibling or pipe) for pipe in pipes)
    return any(map(_EARLY_READER.fullmatch, readers))


def _is_tested(pipe: Node) -> bool:
    if pipe.children[0].type in _TESTS_A_STATUS:  # The grammar gives `!` to the first stage.
        return True
    node: Node | None = pipe
    while node:
        if node.type in _TESTS_A_STATUS or (node.next_sibling and node.next_sibling.type == "||"):
            return True
        node = node.parent
    return False


def _globbed(word: Word, text: bytes) -> str:
    """The one file that a pattern such as `*.mlir` finds, or else the word."""
    if UNKNOWN in word.folder + word.value or not re.search(rb"[*?]", text[word.start : word.end]):
        return word.value
    found = list(itertools.islice(glob.iglob(word.value, root_dir=word.folder), 2))
    return found[0] if len(found) == 1 else word.value


def _with_word(line: str, word: str) -> str:
    """Put shell for each `{}`, leaving and entering again the quotes that it stands in."""
    root = parse(os.fsencode(_parseable(line)))

    def replacement(placeholder: re.Match[str]) -> str:
        start = len(os.fsencode(line[: placeholder.start()]))
        node = root.descendant_for_byte_range(start, start + 2)
        while node and node.type not in (*_QUOTES, "command_substitution"):
            node = node.parent
        quote = _QUOTES.get(node.type, "") if node else ""
        return quote + word + quote

    return PLACEHOLDER.sub(replacement, line)


def _first_program(stage: Node) -> bytes:
    names = (node.text for node in descendants(stage) if node.type == "command_name")
    return os.path.basename(next(names, None) or b"")


def _nodes(text: str) -> Iterator[Node]:
    return descendants(parse(os.fsencode(_parseable(text))))


def _parseable(text: str) -> str:
    return PLACEHOLDER.sub(PARSED_PLACEHOLDER, text)
