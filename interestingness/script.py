"""A user's test script, written for any reducer."""

import os
import re
import shutil
import threading
from collections.abc import Sequence
from pathlib import Path

from interestingness import shell
from interestingness.errors import InterestingnessError
from interestingness.failure import Failure
from interestingness.layout import Layout, climbed_to, located
from interestingness.run import NO_LIMITS, Limits, Run
from interestingness.shared_files import shared_file_warning
from interestingness.signatures import read_failures
from interestingness.test import UNNAMED_INPUT, Test
from interestingness.workspace import Workspace

_LONGEST_SCRIPT = 1 << 20
_READY_MADE = Path(__file__).with_name("scripts")
_SHELL = re.compile(r"\b(?:ba|da|k|z|a)?sh\b")


class Script(Test):
    """The candidate is the last argument, standard input, and a file under the input's name."""

    workspace: Workspace

    def __init__(
        self,
        path: Path,
        args: Sequence[str] = (),
        *,
        input_path: Path = UNNAMED_INPUT,
        cwd: Path | None = None,
    ) -> None:
        cwd = (cwd or Path.cwd()).resolve()
        self.path = _find(path, cwd)
        self.args = tuple(args)
        head = _read(self.path)
        self.text = "" if b"\0" in head else head.decode("utf-8-sig", "surrogateescape")
        self._launcher = _launcher(self.path, self.text, is_clean=not head.startswith(b"\xef"))
        self._trusts_shell = not shell.stops_reading_early(self.text)
        candidate = located(input_path, cwd)
        aliases = frozenset({cwd / candidate.name} - {candidate, self.path})
        beside = {self.path.parent, self.path.resolve().parent}
        folders = climbed_to(f"{self.text} {' '.join(args)}", cwd, *beside) | beside
        self.workspace = Workspace(Layout(cwd, candidate, aliases, folders))
        self.serial_because = shared_file_warning(self.text, self.workspace.layout)

    def run(
        self, candidate: bytes, limits: Limits = NO_LIMITS, cancel: threading.Event | None = None
    ) -> Run:
        with self.workspace.holding(candidate) as sandbox:
            script = sandbox.path(self.path)
            argv = [*self._launcher, str(script), *self.args, str(sandbox.candidate)]
            return self.workspace.run(argv, sandbox, limits, cancel)

    def failures(self, run: Run) -> list[Failure]:
        return read_failures(run, shell_notices=self._trusts_shell)


def _find(path: Path, cwd: Path) -> Path:
    for folder in (cwd, _READY_MADE):
        if os.path.exists(folder / path):
            return located(path, folder)
    if on_path := shutil.which(path):
        return located(on_path, cwd)
    raise InterestingnessError(f"the test {path} does not exist")


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(_LONGEST_SCRIPT)
    except OSError as error:
        raise InterestingnessError(f"cannot read the test {path}: {error.strerror}") from error


def _launcher(path: Path, text: str, is_clean: bool) -> list[str]:
    """What goes before the script's path, to make up for no shebang, no run bit, or CRLF."""
    is_clean = is_clean and "\r\n" not in text
    if not text or (text.startswith("#!") and is_clean and os.access(path, os.X_OK)):
        return []
    if text.startswith("#!"):
        interpreter = text.partition("\n")[0][2:].split()
    elif path.suffix == ".py":
        interpreter = ["python3"]
    else:
        interpreter = [shutil.which("bash") or "sh"]
    if is_clean or not _SHELL.search(" ".join(interpreter)):
        return interpreter
    # Unlike a converted copy, this leaves `$0` the script's own path.
    return [*interpreter, "-c", text.replace("\r\n", "\n")]
