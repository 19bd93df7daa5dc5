"""Takes local paths out of text that goes to a tracker, and leaves the files' own names."""

import os
import re
from collections.abc import Iterable
from pathlib import Path

_NAME = r"""[^\s/:;,'"`<>|&(){}\[\]=]+"""
# Not the slashes of a URL, a comment or a quotient. A flag such as -I may come right before.
_PATH_START = r"(?:(?<![\w/.>)\]}])|(?<=\B-[A-Z]))"
_ABSOLUTE = re.compile(rf"{_PATH_START}~?/(?!dev/)(?:{_NAME}/+)+")
_RELATIVE = re.compile(rf"(?<![\w/.:-])(?:{_NAME}/)+(?={_NAME})")


def without_local_paths(text: str, known: Iterable[Path] = (), relative_too: bool = False) -> str:
    """`known` are files whose folders may hold spaces or quotes, like the user's own folders.

    `relative_too` also shortens relative paths to files that exist.
    """
    folders = {
        Path.cwd(),
        Path(os.path.expanduser("~")),
        *(path.absolute().parent for path in known),
    }
    spellings = {str(each) for folder in folders for each in (folder, folder.resolve())} - {"/"}
    for folder in sorted(spellings, key=len, reverse=True):
        text = re.sub(rf"(?<![\w/.]){re.escape(folder)}(?=/)", "/folder", text)
    if relative_too:
        whole = os.path.exists(text) and not text.startswith("/dev/")
        text = os.path.basename(text.rstrip("/")) if whole else text
        text = _RELATIVE.sub(lambda found: "" if os.path.exists(found[0]) else found[0], text)
    return _ABSOLUTE.sub("", text)
