"""Pointing a user's command at the candidate, and its outputs at scratch."""

import os
import re
from collections.abc import Sequence
from pathlib import Path

_OUTPUT_FLAG = re.compile(
    r"--?(?:o|out|output(?:-file|-dir)?|[\w-]*(?:crash-reproducer|generate-reproducer|tree-dir"
    r"|dump-[\w-]*-to|output-file|log-actions-to))"
)
# In a pass pipeline, `cse{}` is an empty list of options.
PLACEHOLDER = re.compile(r"(?<![\w-])\{\}")


class Arguments:
    """A command's words, with the places of the candidate and of outputs worked out once."""

    def __init__(self, argv: Sequence[str], input_path: Path, cwd: Path) -> None:
        self._words = list(argv)
        self._outputs: dict[int, tuple[str, str]] = {}
        self._inputs: dict[int, str] = {}
        for index, word in enumerate(argv[1:], 1):
            flag, equals, value = word.partition("=") if word.startswith("-") else ("", "", word)
            is_output = _OUTPUT_FLAG.fullmatch(flag or argv[index - 1]) and (equals or not flag)
            if is_output and not _is_stream(value):
                self._outputs[index] = (flag + equals, f"{index}-{os.path.basename(value)}")
            elif value and names_file(value, input_path, cwd):
                self._inputs[index] = flag + equals
        self._templates = [
            index
            for index, word in enumerate(argv)
            if PLACEHOLDER.search(word) and index not in self._outputs
        ]
        if not (self._inputs or self._templates or self._reads_stdin()):
            self._inputs[len(argv)] = ""
            self._words.append("")

    def filled(self, candidate: Path | str, scratch: Path | None = None) -> list[str]:
        """The command for one file. Outputs stay as the user wrote them if `scratch` is None."""
        words = self._words.copy()
        for index in self._templates:
            words[index] = PLACEHOLDER.sub(lambda _: str(candidate), words[index])
        for index, prefix in self._inputs.items():
            words[index] = f"{prefix}{candidate}"
        if scratch:
            for index, (prefix, name) in self._outputs.items():
                words[index] = f"{prefix}{scratch / name}"
        return words

    def _reads_stdin(self) -> bool:
        pairs = zip(self._words, self._words[1:], strict=False)
        return any(word == "-" and not _OUTPUT_FLAG.fullmatch(before) for before, word in pairs)


def names_file(word: str, path: Path, cwd: Path) -> bool:
    return os.path.realpath(cwd / word) == os.path.realpath(path)


def _is_stream(name: str) -> bool:
    return name in ("-", "/dev/null", "/dev/stdout", "/dev/stderr")
