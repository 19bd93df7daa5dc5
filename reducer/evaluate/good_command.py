"""The command of `--good`, which passes on the input and must pass on the result."""

import shlex
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Self

from interestingness import Command, Ending, Limits, timeout_after
from interestingness.shell_reader import needs_shell
from reducer.errors import InputError


class GoodCommand:
    def __init__(self, line: str, input_path: Path, limits: Limits) -> None:
        self.command = Command(_argv(line), input_path=input_path)
        self.runs = 0
        self._limits = limits

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.command.close()

    def complaint(
        self, file: str | bytes, inputs: Mapping[Path, bytes] | None = None
    ) -> str | None:
        """Return how the command fails on a file, or None if it passes.

        It finds `inputs` in place of the user's files of those names.
        """
        self.runs += 1
        data = file if isinstance(file, bytes) else file.encode(errors="surrogateescape")
        run = self.command.with_files(inputs or {}).run(data, self._limits)
        if self._limits.seconds is None:
            # The first file is the input, and no candidate should take much longer.
            self._limits = replace(self._limits, seconds=timeout_after(run.seconds))
        failed = run.status or run.ending is not Ending.EXITED or self.command.failures(run)
        return run.describe() if failed else None


def _argv(line: str) -> list[str]:
    try:
        return ["sh", "-c", line] if needs_shell(line) else shlex.split(line)
    except ValueError as error:
        raise InputError(f"--good: {error}") from None
