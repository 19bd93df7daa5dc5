"""Reading shell without running it: its words, as far as their values can be told."""

import os
import re
from collections.abc import Iterator, MutableMapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

import tree_sitter_bash
from tree_sitter import Language, Node, Parser

UNKNOWN = "\0"  # Stands in a word for what only running the script would tell.

_BASH = Language(tree_sitter_bash.language())
_SHELL = re.compile(r"(?:ba|da|k|z|a)?sh")
_WORDS = {"word", "number", "raw_string", "ansi_c_string", "string", "concatenation"}
_EXPANSIONS = {"simple_expansion", "expansion", "command_substitution"}
_VARIABLE = re.compile(r"\$\{?(\w+)(?:\[0\])?(?:(%/\*)|:?[-=].*?)?\}?", re.DOTALL)
_LITERAL = {"program", "command", "command_name", "string_content", "variable_name"}
_LITERAL |= _WORDS - {"ansi_c_string"} | {"variable_assignment"}
_PATTERN = re.compile(r"[*?~[]")
_PRINT_THEIR_PATH = {"which", "command", "realpath", "readlink", "echo"}
_DEEPEST = 50


class WordRole(Enum):
    PROGRAM = auto()
    ARGUMENT = auto()
    OVERWRITTEN = auto()  # After `>`.
    APPENDED = auto()
    READ = auto()
    OTHER = auto()  # Such as an assigned value.


_REDIRECTIONS = {
    **dict.fromkeys((">", "&>", ">|"), WordRole.OVERWRITTEN),
    **dict.fromkeys((">>", "&>>"), WordRole.APPENDED),
    "<": WordRole.READ,
}


@dataclass(frozen=True)
class Word:
    value: str
    role: WordRole
    folder: str  # The working folder, going by the `cd` before it.
    start: int  # In the bytes of the text.
    end: int


def parse(text: bytes) -> Node:
    return Parser(_BASH).parse(text).root_node


def descendants(root: Node) -> Iterator[Node]:
    """In the order of the text."""
    pending = [root]
    while pending:
        yield (node := pending.pop())
        pending += reversed(node.children)


def needs_shell(line: str) -> bool:
    """Whether a line is more than one command of literal words, which `shlex` can split."""
    root = parse(os.fsencode(line.replace("{}", "file")))
    nodes = [node for node in descendants(root) if node.is_named]
    patterns = (node.type == "word" and _PATTERN.search(_text(node)) for node in nodes)
    return root.child_count != 1 or any(n.type not in _LITERAL for n in nodes) or any(patterns)


def shell_line_index(argv: Sequence[str]) -> int | None:
    """Which word a shell in the command runs as a line, as in `env bash -o pipefail -lc LINE`."""
    shells = (index for index, word in enumerate(argv) if _SHELL.fullmatch(os.path.basename(word)))
    index, has_line = next(shells, len(argv)) + 1, False
    while index < len(argv) and argv[index].startswith(("-", "+")):
        letters = "" if argv[index].startswith("--") else argv[index]
        has_line |= "c" in letters
        index += 1 + letters.lower().count("o")
    return index if has_line and index < len(argv) else None


class ShellReader:
    """Assignments go into `variables`, and `$0` is the variable "0"."""

    def __init__(self, variables: MutableMapping[str, str], folder: str) -> None:
        self._variables, self._folder = variables, folder

    def words(self, text: str) -> Iterator[Word]:
        """The words of a script, with those of the lines that it gives to other shells."""
        return self._words(os.fsencode(text), 0)

    def _words(self, text: bytes, depth: int) -> Iterator[Word]:
        lines: set[int] = set()
        pending = [(parse(text), WordRole.OTHER, False)]
        while pending:
            node, role, is_part = pending.pop()
            is_word = node.type in _WORDS or node.type in _EXPANSIONS
            if node.id in lines and depth < _DEEPEST:
                offset = node.start_byte + 1
                for word in self._words(text[offset : node.end_byte - 1], depth + 1):
                    yield replace(word, start=word.start + offset, end=word.end + offset)
                continue
            if is_word and not is_part:
                yield Word(self._value(node), role, self._folder, node.start_byte, node.end_byte)
            elif node.type == "variable_assignment":
                value = node.child_by_field_name("value")
                self._variables[_text(node.children[0])] = self._value(value) if value else ""
            elif node.type == "command":
                lines.update(self._follow_command(node))
            holds_parts = is_word and node.type != "command_substitution"
            pending += [(c, _role_within(node), holds_parts) for c in reversed(node.children)]

    def _follow_command(self, command: Node) -> list[int]:
        """Note a change of folder, and return the quoted line that a shell is given."""
        nodes = _command_words(command)
        argv = [self._value(node) for node in nodes]
        if argv[:1] in (["cd"], ["pushd"]) and argv[1:] and not _is_substituted(command):
            self._folder = self._variables["PWD"] = os.path.join(self._folder, argv[-1])
        index = shell_line_index(argv)
        return [nodes[index].id] if index and nodes[index].type in ("string", "raw_string") else []

    def _value(self, node: Node, depth: int = 0) -> str:
        text = _text(node)
        if depth > _DEEPEST:
            return UNKNOWN
        if node.type == "word":
            home = self._variables.get("HOME", "~")
            return re.sub(r"\\(.)", r"\1", re.sub(r"^~(?=/|$)", lambda _: home, text))
        if node.type in ("raw_string", "ansi_c_string"):
            return text.removeprefix("$")[1:-1]
        if node.type in ("concatenation", "command_name"):
            return "".join(self._value(part, depth + 1) for part in node.children)
        if node.type == "string":
            return self._string(node, depth + 1)
        if node.type == "command_substitution":
            return self._printed(node, depth + 1)
        if node.type in _EXPANSIONS and (use := _VARIABLE.fullmatch(text)):
            value = self._variables.get("0" if use[1] == "BASH_SOURCE" else use[1])
            if value:
                return os.path.dirname(value) if use[2] else value
            default = [] if use[2] else node.named_children[1:]
            return "".join(self._value(part, depth + 1) for part in default) or UNKNOWN
        return text if node.type == "number" or not node.is_named else UNKNOWN

    def _string(self, string: Node, depth: int) -> str:
        text, start, pieces = string.text or b"", 1, []
        for part in (child for child in string.children if child.type in _EXPANSIONS):
            pieces += [_unescaped(text[start : part.start_byte - string.start_byte])]
            pieces += [self._value(part, depth)]
            start = part.end_byte - string.start_byte
        return "".join(pieces) + _unescaped(text[start:-1])

    def _printed(self, substitution: Node, depth: int) -> str:
        """What the usual ways to name a folder or a program print."""
        first = next((node for node in descendants(substitution) if node.type == "command"), None)
        argv = [self._value(word, depth) for word in _command_words(first)] if first else []
        match argv:
            case ["pwd", *_]:
                return self._folder
            case ["dirname", *_, path]:
                return os.path.dirname(path) or "."
            case ["cd", *_, path]:
                return os.path.join(self._folder, path)
            case [program, *_, path] if program in _PRINT_THEIR_PATH:
                return path
        return UNKNOWN


def _command_words(command: Node) -> list[Node]:
    return command.children_by_field_name("name") + command.children_by_field_name("argument")


def _role_within(parent: Node) -> WordRole:
    if parent.type == "file_redirect":
        operator = next((child.type for child in parent.children if not child.is_named), "")
        return _REDIRECTIONS.get(operator, WordRole.OTHER)
    return {"command_name": WordRole.PROGRAM, "command": WordRole.ARGUMENT}.get(
        parent.type, WordRole.OTHER
    )


def _is_substituted(command: Node) -> bool:
    parent = command.parent
    while parent and parent.type in ("list", "redirected_statement"):
        parent = parent.parent
    return bool(parent and parent.type == "command_substitution")


def _unescaped(text: bytes) -> str:
    return re.sub(r'\\([$`"\\])', r"\1", os.fsdecode(text))


def _text(node: Node) -> str:
    return os.fsdecode(node.text or b"")
