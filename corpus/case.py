"""A real compiler failure: its input, its test, and how a result is measured."""

import json
import lzma
import os
import re
import resource
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

CORPUS = Path(__file__).resolve().parent

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\w.$%^@#!-]+|\S')
_OPERATION = re.compile(r'^\s*(?:%[^"=]*= )?"[\w.$]+"\(', re.MULTILINE)


class Size(NamedTuple):
    ops: int
    tokens: int


def make_crashes_cheap() -> None:
    """Spare every program that we start its core file, and a second of symbolizing."""
    os.environ["LLVM_DISABLE_SYMBOLIZATION"] = "1"
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def generic_form(tool: str, text: str, *passes: str) -> str:
    """Return the text as the compiler prints it after the passes, without aliases."""
    command = [tool, *passes, "--mlir-print-op-generic", "--mlir-print-local-scope"]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def measure(tool: str, text: str) -> Size:
    """Count in generic form, so that names, spacing and comments do not matter."""
    generic = generic_form(tool, text)
    return Size(len(_OPERATION.findall(generic)), len(_TOKEN.findall(generic)))


def read_input(folder: Path) -> str:
    packed = folder / "input.mlir.xz"
    if packed.exists():
        return lzma.decompress(packed.read_bytes()).decode()
    return (folder / "input.mlir").read_text()


@dataclass(frozen=True)
class Case:
    folder: Path
    tool: str
    args: list[str]
    expect: str
    """An extended regular expression for what the compiler prints when it fails."""
    smallest: Size

    @classmethod
    def load(cls, folder: Path) -> "Case":
        fields = json.loads((folder / "case.json").read_text())
        return cls(folder, **fields | {"smallest": Size(**fields["smallest"])})

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def test(self) -> str:
        """A shell condition: `$file` draws the message, yet is valid when no pass runs."""
        return (
            f'{self.tool} {shlex.join(self.args)} "$file" -o /dev/null 2>&1'
            f" | grep -qE {shlex.quote(self.expect)}"
            f' && {self.tool} "$file" -o /dev/null 2>/dev/null'
        )

    def fails_on(self, path: Path) -> bool:
        return subprocess.run(["sh", "-c", f"file=$1; {self.test}", "sh", path]).returncode == 0


def cases_in(*sets: str) -> list[Case]:
    """Return the cases in these folders of the corpus."""
    found = [path for name in sets for path in sorted((CORPUS / name).glob("*/case.json"))]
    return [Case.load(path.parent) for path in found]
