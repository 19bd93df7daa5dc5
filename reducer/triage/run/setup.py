"""How findings are run, as plain values that can be sent to a worker."""

import tempfile
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from interestingness import Command, Limits, Polarity, Script, Test

FINDING = Path("finding.mlir")
"""What scripts and commands know every finding as."""
EMPTY_MODULE = b"module {\n}\n"


@dataclass(frozen=True, kw_only=True)
class Setup:
    """With neither `script` nor `command`, each finding brings its own pipeline for `opt`."""

    opt: str | None = None
    script: Path | None = None
    script_content: bytes = b""
    """For workers that do not share our disk; empty if the script is a binary."""
    script_args: tuple[str, ...] = ()
    command: tuple[str, ...] = ()
    polarity: Polarity | None = None
    limits: Limits

    @property
    def runs_reproducers(self) -> bool:
        return not (self.script or self.command)

    def with_script(self, path: Path) -> "Setup":
        with Script(path) as script:
            content = script.path.read_bytes() if script.text else b""
        return replace(self, script=script.path, script_content=content)

    def open_test(self, stack: ExitStack) -> Test | None:
        if self.command:
            return stack.enter_context(Command(self.command, input_path=FINDING))
        if not self.script:
            return None
        path = self.script
        if self.script_content and not _holds(path, self.script_content):
            folder = stack.enter_context(tempfile.TemporaryDirectory(prefix="reduce-"))
            path = Path(folder, path.name)
            path.write_bytes(self.script_content)
            path.chmod(0o700)
        return stack.enter_context(Script(path, self.script_args, input_path=FINDING))


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and path.read_bytes() == content
