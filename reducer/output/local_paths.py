"""Takes local paths out of text that goes to a tracker, and leaves the files' own names."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

_NAME = r"""[^\s/:;,'"`<>|&(){}\[\]=]+"""
# Not the slashes of a URL, a comment or a quotient. A flag such as -I may come right before.
_PATH_START = r"(?:(?<![\w/.>)\]}])|(?<=\B-[A-Z]))"
_ABSOLUTE = re.compile(rf"{_PATH_START}(?:~?/(?!dev/)(?:{_NAME}/+)+|\.\./(?:{_NAME}/+)*)")
_WITH_SPACES = re.compile(rf"{_PATH_START}/[^\n:\"]{{1,300}}/")
_RELATIVE = re.compile(rf"(?<![\w/.:-])(?:{_NAME}/)+(?={_NAME})")


def without_local_paths(text: str, known: Iterable[Path] = (), relative_too: bool = False) -> str:
    """`known` are files whose folders may hold spaces or quotes, like the user's own folders.

    `relative_too` also shortens relative paths to files that exist.
    """
    if relative_too and os.path.isfile(text) and not text.startswith("/dev/"):
        return os.path.basename(text)
    folders = {
        Path.cwd(),
        Path(os.path.expanduser("~")),
        *(path.absolute().parent for path in known),
    }
    spellings = {str(each) for folder in folders for each in (folder, folder.resolve())} - {"/"}
    for folder in sorted(spellings, key=len, reverse=True):
        # The folder's own name goes too, since it may be the user's.
        text = re.sub(rf"{_PATH_START}{re.escape(folder)}(?![\w.-])", "/folder/.", text)
    text = _WITH_SPACES.sub(_existing_folder_hidden, text)
    if relative_too:
        text = os.path.basename(text.rstrip("/")) if os.path.isdir(text) else text
        text = _RELATIVE.sub(lambda found: "" if os.path.exists(found[0]) else found[0], text)
    return _ABSOLUTE.sub("", text)


def _existing_folder_hidden(found: re.Match[str]) -> str:
    """Only the file system can tell where a path with spaces ends."""
    ends = (slash.start() for slash in re.finditer("/", found[0]))
    end = max((end for end in ends if os.path.isdir(found[0][:end])), default=0)
    return f"/folder{found[0][end:]}" if " " in found[0][:end] else found[0]
