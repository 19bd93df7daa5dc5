"""The files that one reduction writes."""

import fcntl
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, Self

from reducer.errors import InputError
from reducer.evaluate.journal import Journal
from reducer.options import Result
from reducer.output.file import OutputFile


class OutputFiles:
    """While it is open, no other reduction can have the same output."""

    def __init__(
        self, output: Path, read: Iterable[Path], notify: Callable[[str], object], test: str = ""
    ) -> None:
        """`read` are the user's files, which no output may replace. `test` is for the journal."""
        self._notify, self._taken = notify, list(read)
        self._best: str | None = None
        self._has_warned = False
        self.input_files: dict[str, OutputFile] = {}
        """The result's own inputs, by the suffix that replaces the result's."""
        self._inputs: Mapping[str, bytes] = {}
        self.is_finished = False
        """Set it once there is nothing left to resume."""
        self.output = self.claim(output)
        self._one_pass = None
        if not self.output.is_stream:
            self._one_pass = self.claim(output.with_suffix(f".one-pass{output.suffix or '.mlir'}"))
        target = self.output.target
        self._journal_path = target.parent / f".{target.name[-200:]}.verdicts"
        self._journal_file = None if self.output.is_stream else self._locked_journal()
        self.journal = Journal(self._journal_file, test) if self._journal_file else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._journal_file:
            with self._journal_file as file, suppress(OSError):
                if self.is_finished or not os.fstat(file.fileno()).st_size:
                    self._journal_path.unlink()

    def claim(self, path: Path) -> OutputFile:
        file = OutputFile(path, self._taken, self._notify)
        self._taken += [] if file.is_stream else [path]
        return file

    def claim_inputs(self, inputs: Sequence[Path]) -> None:
        if self.output.is_stream:
            raise InputError("--inputs needs -o FILE, as the result's own inputs go beside it")
        for suffix in (".npz", *(f".{path.name}" for path in inputs if path.suffix == ".npy")):
            self.input_files[suffix] = self.claim(self.output.path.with_suffix(suffix))

    def keep_inputs(self, files: Mapping[str, bytes]) -> None:
        """They are written with the next program, so that the two always belong together."""
        self._inputs = files

    def keep(self, text: str) -> None:
        """Save an improvement. A disk that is full now may have room by the end."""
        self._best = text
        try:
            if not self.output.is_stream:
                self._save(text)
        except InputError as error:
            if not self._has_warned:
                self._notify(f"{error}; going on")
            self._has_warned = True

    def salvage(self) -> None:
        """Leave the last improvement where the result would have gone."""
        if self._best is not None:
            self._write(self._best)
            self._notify(f"The last file that passed the test went to {self.output}")

    def write_result(self, result: Result) -> Path | None:
        """Return where the one-pass form went, if anywhere."""
        self._inputs = result.inputs.outputs() if result.inputs else {}
        self._write(result.text)
        if self._one_pass and result.one_pass:
            self._one_pass.write(result.one_pass.text)
            return self._one_pass.path
        if self._one_pass and self._one_pass.target.is_file():
            with suppress(OSError):  # It would pass for a form of this result.
                self._one_pass.back_up()
        return None

    def _save(self, text: str) -> None:
        if self.journal:
            self.journal.record_result(text)
        for suffix, data in self._inputs.items():
            self.input_files[suffix].write(data)
        self.output.write(text)

    def _write(self, text: str) -> None:
        try:
            self._save(text)
        except InputError as error:
            self._notify(text)
            raise InputError(f"{error}. The result is printed above.") from None

    def _locked_journal(self) -> IO[bytes]:
        """The lock goes with the process, so one that was killed holds up nobody."""
        flags = os.O_RDWR | os.O_CREAT | os.O_APPEND | os.O_NOFOLLOW
        try:
            while True:
                file = open(os.open(self._journal_path, flags, 0o600), "a+b", buffering=0)  # noqa: SIM115
                try:
                    fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                except OSError:
                    file.close()
                    raise
                # The last holder may have removed the file between our opening and locking it.
                if os.fstat(file.fileno()).st_nlink:
                    return file
                file.close()
        except BlockingIOError:
            raise InputError(
                f"another reduction is writing {self.output}; choose another path with -o"
            ) from None
        except OSError as error:
            raise InputError(f"cannot write {self._journal_path}: {error.strerror}") from None
