"""How findings are run, as plain values that can be sent to a worker."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from interestingness import Command, Comparison, Limits, Polarity, Script, Test

FINDING = Path("finding.mlir")
"""What scripts and commands know every finding as."""
EMPTY_MODULE = b"module {\n}\n"


@dataclass(frozen=True, kw_only=True)
class Setup:
    """With no script, command or comparison, each finding brings its own pipeline for `opt`."""

    opt: str | None = None
    script_argv: tuple[str, ...] = ()
    script_content: bytes = b""
    """For workers that do not share our disk; empty if the script is a binary."""
    command: tuple[str, ...] = ()
    compare: tuple[str, ...] = ()
    rtol: float | None = None
    atol: float | None = None
    inputs: tuple[Path, ...] = ()
    inputs_digest: str = ""
    good: str | None = field(default=None, repr=False)
    """Not in the fingerprint, because it does not change how a finding fails."""
    polarity: Polarity | None = None
    limits: Limits

    @property
    def runs_reproducers(self) -> bool:
        return not (self.script_argv or self.command or self.compare)

    def with_script(self, path: Path, args: tuple[str, ...]) -> "Setup":
        with Script(path) as script:
            content = script.path.read_bytes() if script.text else b""
        return replace(self, script_argv=(str(script.path), *args), script_content=content)

    @contextmanager
    def open_test(self) -> Iterator[Test]:
        with tempfile.TemporaryDirectory(prefix="reduce-") as folder, self._test(folder) as test:
            yield test

    def _test(self, scratch: str) -> Test:
        if self.command:
            return Command(self.command, input_path=FINDING)
        if self.compare:
            return Comparison(*self.compare, input_path=FINDING, rtol=self.rtol, atol=self.atol)
        path = Path(self.script_argv[0])
        if self.script_content and not (
            path.is_file() and path.read_bytes() == self.script_content
        ):
            path = Path(scratch, path.name)
            path.write_bytes(self.script_content)
            path.chmod(0o700)
        return Script(path, self.script_argv[1:], input_path=FINDING)
