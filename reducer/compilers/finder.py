"""Finds the `*-opt` tool that reads the user's dialects, from the words of their test."""

import os
import re
import shutil
from collections import ChainMap
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from interestingness.arguments import is_script
from interestingness.shell_reader import UNKNOWN, ShellReader, Word, WordRole, shell_line_index

_OPT = re.compile(r"[\w.+-]+[-_]opt(-\d+)?")
_DRIVER = re.compile(
    r"([\w-]+?)-(?:compile|translate|cpu-runner|runner|run-mlir|reduce|lsp-server)"
)
_SIBLINGS = {
    "firtool": "circt-opt",
    "arcilator": "circt-opt",
    "circt-verilog": "circt-opt",
    "onnx-mlir": "onnx-mlir-opt",
    **dict.fromkeys(("tco", "bbc", "flang", "flang-new"), "fir-opt"),
}
_WELL_KNOWN = (
    "mlir-opt",
    "iree-opt",
    "circt-opt",
    "triton-opt",
    "torch-mlir-opt",
    "stablehlo-opt",
    "heir-opt",
    "onnx-mlir-opt",
    "fir-opt",
)
_READER_FLAG = re.compile(
    r"--?(?:allow-unregistered-dialect|no-implicit-module|(?:load-dialect-plugin|irdl-file)=.+)"
)

_ASSIGNMENT = re.compile(r"(\w+)=(.*)", re.DOTALL)
_STRING = re.compile(r""""([^"\n]*)"|'([^'\n]*)'""")
_BUILT_IN = re.compile(
    r"[.:]|alias|break|cd|command|continue|eval|exec|exit|export|getopts|hash|let|local|mapfile"
    r"|popd|pushd|read|return|set|shift|shopt|source|time|trap|type|ulimit|umask|unset|wait"
)
_STARTS_A_PROGRAM = {"env", "eval", "exec", "nice", "not", "stdbuf", "time", "timeout", "valgrind"}
_PARAMETER = re.compile(r'"?\$\{?[@*1-9]\}?"?')
_LARGEST_SCRIPT = 2**16
_SCRIPTS_DEEP = 2


def is_opt(program: str) -> bool:
    """Say whether the program takes `mlir-opt`'s flags, going by its name."""
    return bool(_OPT.fullmatch(Path(program).name))


def is_compiler(program: str) -> bool:
    """Say whether the program is an `*-opt` tool or a driver that comes with one."""
    return is_opt(program) or bool(_siblings(program))


def tools_of_test(
    words: Sequence[str], lines: Sequence[str] = (), input_path: Path | None = None
) -> list[list[str]]:
    """Return the tools that a command, lines of shell or their scripts name, then their siblings.

    Each comes with those of the test's flags that change what it can read. The input is never
    read as a script, whatever it looks like.
    """
    scan = scan_test(words, lines, input_path)
    flags = list(dict.fromkeys(filter(_READER_FLAG.fullmatch, scan.words)))
    names = [*filter(is_opt, scan.words), *(name for w in scan.words for name in _siblings(w))]
    return [[path, *flags] for path in dict.fromkeys(filter(None, map(scan.locate, names)))]


def scan_test(
    words: Sequence[str], lines: Sequence[str] = (), input_path: Path | None = None
) -> "Scan":
    """Read a command, lines of shell, and the scripts that they name."""
    scan = Scan({os.path.realpath(input_path)} if input_path else set())
    scan.read(words, _SCRIPTS_DEEP)
    for program in words[:1]:
        scan.read_script(os.path.abspath(shutil.which(program) or program), _SCRIPTS_DEEP)
    index = shell_line_index(words)
    for line in (*lines, *([words[index]] if index else [])):
        scan.read_text(line, _SCRIPTS_DEEP)
    return scan


def tools_on_path() -> Iterator[list[str]]:
    """Yield the well-known tools that are installed, each one's newest version first."""
    installed = {
        path.name for folder in os.get_exec_path() for path in Path(folder).glob("*-opt-[0-9]*")
    }
    for name in _WELL_KNOWN:
        suffixes = [each.removeprefix(f"{name}-") for each in installed]
        versions = sorted(filter(str.isdecimal, suffixes), key=int, reverse=True)
        for program in (name, *(f"{name}-{version}" for version in versions)):
            if path := shutil.which(program):
                yield [path]


def _siblings(word: str) -> list[str]:
    folder, program = os.path.split(word)
    name = re.sub(r"-\d+$", "", program)
    driver = _DRIVER.fullmatch(name)
    if not (plain := f"{driver[1]}-opt" if driver else _SIBLINGS.get(name)):
        return []
    sibling = plain + program.removeprefix(name)
    installed_in = os.path.dirname(os.path.realpath(shutil.which(word) or word))
    return [os.path.join(folder, sibling), os.path.join(installed_in, plain), sibling]


class Scan:
    """The words of a test, with shell variables filled in as far as reading can tell."""

    def __init__(self, skipped: set[str]) -> None:
        self.words: list[str] = []
        self.scripts: list[Path] = []
        self.programs: dict[str, str] = {}
        """The programs that its shell starts, each with its spelling there."""
        self.is_all_shell = True
        self.variables = dict(os.environ)
        self._folders = [os.getcwd()]
        self._skipped = skipped

    def read(self, words: Iterable[str], depth: int) -> None:
        for word in words:
            if assignment := _ASSIGNMENT.fullmatch(word):
                word = self.variables[assignment[1]] = assignment[2]
            if self.words[-1:] == ["cd"]:
                self._folders.append(os.path.join(self._folders[0], word))
            self.words.append(word)
            if " " in word:
                self.words += word.split()
            path = self._find_file(word) if depth else None
            # A tool that data names, as in a RUN line, is never started.
            if path and is_script(Path(path)):
                self.read_script(path, depth - 1)

    def locate(self, program: str) -> str | None:
        places = [os.path.join(folder, program) for folder in self._folders]
        for place in places if "/" in program else [program, *places]:
            if path := shutil.which(place, path=self.variables.get("PATH")):
                return os.path.abspath(path)
        return None

    def missing_programs(self) -> list[str]:
        """Return the words that look like a compiler, and name nothing that can be run."""
        compilers = [word for word in self.words if is_compiler(word)]
        paths = [
            w for w in self.words if "/" in w and (w in compilers or Path(w).parent.name == "bin")
        ]
        # A bare name may be a message or a variable, so it counts only if no compiler is found.
        names = [] if any(map(self.locate, compilers)) else compilers
        words = [*paths, *(name for name in names if name.find("-") > 0)]
        # `read` splits a path with spaces too, so its pieces are found if it is.
        found = {piece for w in self.words if self.locate(w) for piece in w.split()}
        return [w for w in words if not (" " in w or w in found or os.path.isdir(w))]

    def may_be_compiler(self, path: str) -> bool:
        """Say whether a program is neither a script that was read nor one of the system's tools."""
        is_system_tool = os.path.dirname(path) in os.defpath.split(os.pathsep)
        return is_compiler(path) or not (is_system_tool or os.path.realpath(path) in self._skipped)

    def _find_file(self, word: str) -> str | None:
        places = [os.path.join(folder, word) for folder in self._folders]
        return next(filter(os.path.isfile, places), None)

    def read_script(self, path: str, depth: int) -> None:
        real = os.path.realpath(path)
        if not (os.path.isfile(path) and os.access(path, os.R_OK)) or real in self._skipped:
            return
        if is_compiler(path) or os.path.getsize(path) > _LARGEST_SCRIPT:
            return
        self._skipped.add(real)
        self.scripts.append(Path(path))
        self._folders.append(os.path.dirname(real))
        self.read_text(Path(path).read_text(errors="replace"), depth, real)

    def read_text(self, text: str, depth: int, script: str = "") -> None:
        """Read shell. In a script of another language, each string may be a word."""
        if script.endswith(".py") or re.match(r".?#!.*(?:python|perl|ruby|node)", text):
            self.is_all_shell = False
            code = re.sub(r"(?m)^\s*#.*|\0", "", text)
            self.read(map("".join, _STRING.findall(code)), depth)
        else:
            reader = ShellReader(ChainMap(self.variables, {"0": script}), os.getcwd())
            text = text.replace("\r\n", "\n")
            words = self._noting_programs(reader.words(text), text)
            self.read((word.value.replace(UNKNOWN, "") for word in words), depth)

    def _noting_programs(self, words: Iterable[Word], text: str) -> Iterator[Word]:
        source, is_awaited = os.fsencode(text), False
        functions = re.findall(r"(?<![\w-])([\w-]++) *+\(\)|\bfunction ([\w-]+)", text)
        for word in words:
            is_option = re.match(r"[-\d]|\w+=", word.value)
            if word.role is WordRole.PROGRAM or (is_awaited and not is_option):
                is_awaited = os.path.basename(word.value) in _STARTS_A_PROGRAM
                spelling = os.fsdecode(source[word.start : word.end])
                # A parameter comes from the caller's words, which are read too.
                is_own = _PARAMETER.fullmatch(spelling) or word.value in map("".join, functions)
                if not (is_own or _BUILT_IN.fullmatch(word.value)):
                    self.programs[word.value.partition(" -")[0].replace(UNKNOWN, "?")] = spelling
            is_awaited &= word.role in (WordRole.PROGRAM, WordRole.ARGUMENT)
            yield word
