"""A user's test script, written for any reducer."""

import os
import shutil
import threading
from collections.abc import Sequence
from pathlib import Path

from interestingness import shell
from interestingness.errors import InterestingnessError
from interestingness.failure import Failure
from interestingness.layout import Layout, climbed_to, located
from interestingness.recording import Recording
from interestingness.run import NO_LIMITS, Limits, Run
from interestingness.script_file import ScriptFile
from interestingness.shared_files import shared_file_warning
from interestingness.signatures import read_failures
from interestingness.test import UNNAMED_INPUT, Test
from interestingness.workspace import Workspace

_READY_MADE = Path(__file__).with_name("scripts")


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
        self._file = file = ScriptFile(self.path)
        self.text = file.text
        self.recording = Recording.of(file.text, self.path, cwd) if file.is_shell else None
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
        file, workspace, recording = self._file, self.workspace, self.recording
        if recording or (file.is_shell and not file.is_clean):
            # In the script's own place, a copy still finds its neighbours by `$0`.
            copy = recording.script if recording else os.fsencode(file.text)
            workspace = workspace.with_files({self.path.resolve(): copy})
        interpreter = [] if file.starts_by_itself and not recording else file.interpreter
        with workspace.holding(candidate) as sandbox:
            argv = [*interpreter, str(sandbox.path(self.path)), *self.args, str(sandbox.candidate)]
            start = workspace.run_recorded if recording else workspace.run
            return start(argv, sandbox, limits, cancel)

    def failures(self, run: Run) -> list[Failure]:
        return self._or_hidden(read_failures(run, shell_notices=self._trusts_shell), run)


def _find(path: Path, cwd: Path) -> Path:
    for folder in (cwd, _READY_MADE):
        if os.path.exists(folder / path):
            return located(path, folder)
    if on_path := shutil.which(path):
        return located(on_path, cwd)
    raise InterestingnessError(f"the test {path} does not exist")
