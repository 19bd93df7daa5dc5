"""A real compiler failure: its files, its command, and how a result is measured."""

import json
import lzma
import os
import re
import resource
import shlex
import signal
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from corpus.compilers import search_path

CORPUS = Path(__file__).resolve().parent
CASES = CORPUS / "cases"

_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[\w.$%^@#!-]+|\S')
OPERATION = re.compile(r'^( *)(?:%[^"=]*= )?"([\w.$]+)"\(.*', re.MULTILINE)
"""An operation's first line in generic form, with its indent and its name."""

_GENERIC = ("--mlir-print-op-generic", "--mlir-print-local-scope")
_OPT_TOOLS = {"flang": "fir-opt", "heir": "heir-opt", "iree": "iree-opt"}


class GenericSize(NamedTuple):
    ops: int
    tokens: int

    @classmethod
    def of(cls, generic: str) -> "GenericSize":
        return cls(len(OPERATION.findall(generic)), len(_TOKEN.findall(generic)))


def make_crashes_cheap() -> None:
    """Spare every program that we start its core file, and a second of symbolizing."""
    os.environ["LLVM_DISABLE_SYMBOLIZATION"] = "1"
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))


def generic_form(tool: str, text: str, *passes: str) -> str:
    """Return the text as the compiler prints it after the passes, without aliases."""
    command = [tool, *passes, *_GENERIC]
    return subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout


def measure(tool: str, text: str) -> GenericSize:
    """Count in generic form, so that names, spacing and comments do not matter."""
    return GenericSize.of(generic_form(tool, text))


def _unpacked(path: Path) -> bytes:
    packed = path.with_name(f"{path.name}.xz")
    return lzma.decompress(packed.read_bytes()) if packed.exists() else path.read_bytes()


def read_input(folder: Path, name: str = "input.mlir") -> str:
    return _unpacked(folder / name).decode()


@dataclass(frozen=True)
class Rules:
    """What a case asks of a result's text."""

    keeps: Sequence[str] = ()
    lacks: Sequence[str] = ()
    lines: int | None = None
    run: str = ""
    """What the RUN line holds."""


@dataclass(frozen=True)
class Case:
    """The fields are those of `case.json`, which corpus/README.md describes."""

    folder: Path
    compiler: str
    command: Sequence[str]
    expect: str
    input: str | None = None
    blames: str | None = None
    frame: str | None = None
    operation: str | None = None
    hidden_errors: str | None = None
    timeout: int | None = None
    may_crash_later: bool = False
    rules: Rules = Rules()
    one_pass: Rules | None = None

    @classmethod
    def load(cls, folder: Path) -> "Case":
        fields = json.loads((folder / "case.json").read_text())
        compiler = fields.pop("needs", folder.parent.name)
        rules = Rules(
            **{key: fields.pop(key) for key in ("keeps", "lacks", "lines") if key in fields}
        )
        one_pass = Rules(**fields.pop("one_pass")) if "one_pass" in fields else None
        return cls(folder, compiler, rules=rules, one_pass=one_pass, **fields)

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def environment(self) -> dict[str, str]:
        return os.environ | {"PATH": search_path(self.compiler), "LLVM_DISABLE_SYMBOLIZATION": "1"}

    def set_up(self, work: Path) -> None:
        """Give a folder the files that the failure's owner has."""
        for path in self.folder.iterdir():
            if path.is_file() and path.suffix != ".json" and not path.name.startswith("smallest"):
                name = path.name.removesuffix(".xz")
                (work / name).write_bytes(_unpacked(self.folder / name))

    def shell_line(self, file: str) -> str:
        """Return the command as a line of shell. `file` is shell text too."""
        return " ".join(file if word == "{}" else shlex.quote(word) for word in self.command)

    def with_timeout(self, line: str) -> str:
        """Return a line of shell that stops a hang and prints `timed out` on standard error.

        It counts processor time, so that a busy machine makes no run look like a hang.
        """
        if not self.timeout:
            return line
        return (
            f"( (ulimit -S -c 0 -t {self.timeout}; {line}); status=$?;"
            f" ((status == {128 + signal.SIGXCPU})) && echo timed out >&2; exit $status)"
        )

    @property
    def reader(self) -> list[str]:
        """The command that verifies standard input and prints it in generic form."""
        script = CASES / self.compiler / "generic_form.py"
        if script.exists():
            return ["python", str(script)]
        return [_OPT_TOOLS.get(self.compiler, self.command[0]), *_GENERIC]

    def generic_form(self, text: str) -> str | None:
        """Return None if the compiler refuses the text."""
        done = subprocess.run(
            self.reader, input=text.encode(), capture_output=True, env=self.environment
        )
        return None if done.returncode else done.stdout.decode(errors="replace")

    def size(self, text: str) -> GenericSize:
        generic = self.generic_form(text)
        if generic is None:
            raise ValueError(f"{self.reader[0]} refuses this IR of {self.name}:\n{text[:1000]}")
        return GenericSize.of(generic)

    @cached_property
    def source(self) -> str:
        """The input. A Python program has no input file, so its smallest reproducer serves."""
        return read_input(self.folder, self.input) if self.input else self.smallest.read_text()

    @cached_property
    def generic_source(self) -> str:
        generic = self.generic_form(self.source)
        if generic is None:
            raise ValueError(f"{self.reader[0]} refuses the input of {self.name}")
        return generic

    @property
    def smallest(self) -> Path:
        """The smallest known reproducer. A case with an input may lack the file."""
        triton = next(self.folder.glob("smallest.tt*ir"), None)
        return triton or self.folder / "smallest.mlir"


def all_cases() -> list[Case]:
    return [Case.load(path.parent) for path in sorted(CASES.glob("*/*/case.json"))]


def case_named(name: str) -> Case:
    (folder,) = CASES.glob(f"*/{name}")
    return Case.load(folder)
