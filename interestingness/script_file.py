"""A script on disk, which may lack a shebang or a run bit, or have CRLF line ends."""

import os
import re
import shutil
from collections.abc import Sequence
from pathlib import Path

from interestingness.errors import InterestingnessError

_FIRST_BYTES, _LONGEST_SCRIPT = 64, 1 << 20
_SHELL = re.compile(r"\b(?:ba|da|k|z|a)?sh\b")


class ScriptFile:
    def __init__(self, path: Path) -> None:
        try:
            with path.open("rb") as file:
                head = file.read(_FIRST_BYTES)
                head += b"" if b"\0" in head else file.read(_LONGEST_SCRIPT)
        except OSError as error:
            raise InterestingnessError(f"cannot read the test {path}: {error.strerror}") from error
        text = "" if b"\0" in head else head.decode("utf-8-sig", "surrogateescape")
        self.path, self.text = path, text.replace("\r\n", "\n")
        """The text is empty for a binary."""
        self.is_clean = not text or os.fsencode(self.text) == head
        """It has neither CRLF nor a byte-order mark."""

    @property
    def interpreter(self) -> list[str]:
        if self.text.startswith("#!"):
            return self.text.partition("\n")[0][2:].split()
        return ["python3"] if self.path.suffix == ".py" else [shutil.which("bash") or "sh"]

    @property
    def starts_by_itself(self) -> bool:
        is_runnable = self.text.startswith("#!") and self.is_clean and os.access(self.path, os.X_OK)
        return is_runnable or not self.text

    @property
    def is_shell(self) -> bool:
        """Whether it is a shell script, and short enough to have been read whole."""
        is_whole = 0 < len(self.text) < _LONGEST_SCRIPT // 4
        return is_whole and bool(_SHELL.search(" ".join(self.interpreter)))


def script_run_by(argv: Sequence[str], cwd: Path) -> tuple[ScriptFile, int] | None:
    """Return the shell script in a command such as `./t.sh` or `bash t.sh`, and its index."""
    place = int(len(argv) > 1 and bool(_SHELL.fullmatch(os.path.basename(argv[0]))))
    path = cwd / argv[place]
    if not ((place or "/" in argv[0]) and os.path.isfile(path) and os.access(path, os.R_OK)):
        return None
    return (file, place) if (file := ScriptFile(path)).is_shell else None
