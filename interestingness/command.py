"""A bare compiler command, which is interesting when it fails."""

import copy
import threading
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Self

from interestingness.arguments import CommandWords
from interestingness.errors import InterestingnessError
from interestingness.failure import Failure, Kind
from interestingness.layout import Layout, located
from interestingness.masking import masked
from interestingness.recording import Recording
from interestingness.run import NO_LIMITS, Ending, Limits, Run
from interestingness.script_file import script_run_by
from interestingness.shared_files import shared_file_warning
from interestingness.test import UNNAMED_INPUT, Test
from interestingness.workspace import Workspace


class Command(Test):
    """The candidate goes where `{}` stands, where the command names the input, or else last."""

    polarity = "nonzero"
    workspace: Workspace

    def __init__(
        self, argv: Sequence[str], *, input_path: Path = UNNAMED_INPUT, cwd: Path | None = None
    ) -> None:
        cwd = (cwd or Path.cwd()).resolve()
        self.workspace = Workspace(Layout(cwd, located(input_path, cwd)))
        self._set_argv(argv)
        self._given = self.argv_for("{}")

    def with_argv(self, argv: Sequence[str]) -> Self:
        """Another command in the same scratch folders. Closing either closes both."""
        variant = copy.copy(self)
        variant._set_argv(argv)
        variant.is_as_given = variant.argv_for("{}") == self._given
        return variant

    def argv_for(self, file: Path | str) -> list[str]:
        """The command as its user would type it for another file."""
        return self._words.filled(file)

    def run(
        self,
        candidate: bytes,
        limits: Limits = NO_LIMITS,
        cancel: threading.Event | None = None,
        *,
        whole_output: bool = False,
    ) -> Run:
        if self.recording and not whole_output:
            return self._run_recorded(self.recording, candidate, limits, cancel)
        with self.workspace.holding(candidate) as sandbox:
            argv = self._words.filled(sandbox.candidate)
            return self.workspace.run(argv, sandbox, limits, cancel, whole_output)

    def failures(self, run: Run) -> list[Failure]:
        named = super().failures(run)
        if named or run.status == 0 or run.ending is not Ending.EXITED:
            return named
        words = run.stderr.strip().rpartition("\n")[2]
        message = f"{run.status} {masked(words)}".strip()
        return [Failure(Kind.EXIT, message, excerpt=run.describe(), words=words)]

    def _run_recorded(
        self, recording: Recording, candidate: bytes, limits: Limits, cancel: threading.Event | None
    ) -> Run:
        assert self._script
        file, place = self._script
        workspace = self.workspace.with_files({file.path.resolve(): recording.script})
        with workspace.holding(candidate) as sandbox:
            argv = [*(() if place else file.interpreter), *self._words.filled(sandbox.candidate)]
            run = workspace.run_recorded(argv, sandbox, limits, cancel)
        return run if run.status else replace(run, hidden=None)

    def _set_argv(self, argv: Sequence[str]) -> None:
        if not argv:
            raise InterestingnessError("the command is empty")
        self.argv = tuple(argv)
        layout = self.workspace.layout
        self._words = CommandWords(argv, layout.candidate, layout.cwd)
        layout = replace(layout, folders=layout.folders | self._words.folders())
        self.workspace = self.workspace.with_layout(layout)
        script = script_run_by(argv, layout.cwd)
        # One that the user could not start either is left to fail as it does.
        runs = script and script[0].is_clean and (script[1] or script[0].starts_by_itself)
        self._script = script = script if runs else None
        self.recording = script and Recording.of(script[0].text, script[0].path, layout.cwd)
        self.serial_because = shared_file_warning(self._words.line, layout)
