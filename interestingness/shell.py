"""What a shell script's text gives away. This guides where and how it runs, never its verdict."""

import os
import re
from pathlib import Path

from interestingness.arguments import PLACEHOLDER, names_file
from interestingness.test import located

_ASSIGNMENT = re.compile(
    r"""^[ \t]*(?:export +)?(\w+)=["']?([^\s"'`;()]+)["']?[ \t]*(?:;|$)""", re.M
)
_VARIABLE = re.compile(r"\$\{?(\w+)\}?")
_COMMENT = re.compile(r"^[ \t]*#.*", re.M)
_WRITTEN = re.compile(
    r"""(?:(?<![>=-])>[ \t]*|[ \t]-o[ =]+|\btee +)(?:"([^"\n]+)"|'([^'\n]+)'|([^\s"'<>|&;()]+))"""
    r"""(?![^\s<>|&;)])"""
    r"""|\bopen\(["']([^"'\n]+)["'], *["']w"""
)
_EARLY_READER = re.compile(r"(?<!\|)\|&?\s*(?:\w*grep|rg|head)\b")
_WORD = re.compile(r""""[^"]*"|'[^']*'|[^\s"'<>|&;()=]+""")
_FIRST_COMMAND = re.compile(r"""(?:"[^"]*"|'[^']*'|[<>]&|[^"'|;&])*""")
_PIECE = re.compile(rf"\\.|\$\(|\$1|\$\{{1\}}|{PLACEHOLDER.pattern}|.", re.S)
_FIRST_ARGUMENT = {"'": """'"$1"'""", '"': "$1", ")": '"$1"'}  # By the mark that is awaited.


def with_candidate(line: str, input_path: Path, cwd: Path) -> str:
    """Put `$1` for `{}` or the input's name, or else at the end of the line's first command."""

    def renamed(word: re.Match[str]) -> str:
        return '"$1"' if names_file(word[0].strip("\"'"), input_path, cwd) else word[0]

    pieces, awaited, is_placed = _PIECE.findall(_WORD.sub(renamed, line)), [")"], False
    for index, piece in enumerate(pieces):
        if piece == "{}":
            pieces[index], is_placed = _FIRST_ARGUMENT[awaited[-1]], True
        elif piece == awaited[-1] or (awaited[-1], piece) == ("'", r"\'"):
            awaited = awaited[:-1] or [")"]
        elif awaited[-1] != "'":
            is_placed |= piece in ("$1", "${1}")
            if piece == "$(" or (piece in ("'", '"', "(") and awaited[-1] == ")"):
                awaited.append(piece if piece in "'\"" else ")")
    line = "".join(pieces)
    return line if is_placed else _FIRST_COMMAND.sub(r'\g<0> "$1" ', line, count=1)


def written_files(script: str) -> list[str]:
    """The fixed names of the files that a script overwrites. Appending harms no other run."""
    values = {"HOME": os.path.expanduser("~")}

    def expand(text: str) -> str:
        return _VARIABLE.sub(lambda use: values.get(use[1], use[0]), text)

    script = _COMMENT.sub("", script)
    for name, value in _ASSIGNMENT.findall(script):
        values[name] = expand(value)
    names = (os.path.expanduser(expand("".join(forms))) for forms in _WRITTEN.findall(script))
    return [name for name in names if not re.search(r"[$`\0]|^/dev/|^/proc/|^-$", name)]


def stops_reading_early(script: str) -> bool:
    """Whether a crashing program may die of a closed pipe first, depending on timing."""
    return bool(_EARLY_READER.search(script))


def shared_file_warning(written: list[str]) -> str | None:
    """No mirror can keep a file with an absolute name private."""
    shared = next(filter(os.path.isabs, written), None)
    return shared and f"every run of the test writes {shared}"


def private_files(written: list[str], cwd: Path) -> tuple[Path, ...]:
    """The written files that a mirror should not link, nor link the folders of."""
    paths = (located(name, cwd) for name in written if not os.path.isabs(name))
    return tuple(path for path in paths if os.path.isdir(path.parent) and not os.path.isdir(path))
