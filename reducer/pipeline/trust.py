"""Which pass options a file may choose, given that some write files or run programs."""

import os
import re
import shutil
from collections.abc import Sequence

from reducer.errors import InputError
from reducer.pipeline.passes import PipelinePass

_WORD = re.compile(r"([^\s,(){}=]++)(=?)")
_LITERAL = re.compile(r"true|false|[+-]?\d++(?:\.\d++)?(?:e[+-]?\d++)?")
_PLAIN = re.compile(r"[\w+#][\w.:+-]*+")
_SET_OPTION = re.compile(r"([\w-]++)=(?![\s}]|\{\}|$)")
_REACHES_OUTSIDE = re.compile(
    r"(?:^|[-_])(?:command|cmd|opts|toolkit|tool|program|linker|plugins?"
    r"|file|filename|paths?|dir|directory|intermediates)(?:$|[-_])"
)
# What follows these is a choice, even where a program or a file has the same name.
_CHOOSES = re.compile(r"\b(?:mode|model|format|level|kind|type|target|strategy|policy|pipelines?)$")
_ONLY_READS = re.compile(
    r"(?<![^\s{])(?:transform-(?:library-paths|file-name|spec-path)|library-file-name"
    r"|extra-library)=(?:[\w./+,-]++|\{[\w./+, -]*+\})"
)
_OPTIONS_IN_IR = re.compile(r'"transform\.apply_registered_pass"\(.*\boptions = (?!\{\}|"")')


def check_options(passes: Sequence[PipelinePass], generic: str) -> None:
    """Raise InputError unless each value is a number, a boolean or a word that names nothing.

    The worst that such a word can do is to name a new file in the run's scratch folder.
    """
    for each in passes:
        # MLIR takes quotes off names as well as values.
        options = _ONLY_READS.sub("", re.sub("[\"']", "", " ".join(each.options)))
        if name := _first_suspect(options):
            raise _refusal(f"the pass option '{name}'")
    if _OPTIONS_IN_IR.search(generic):
        raise _refusal("pass options in a transform script")


def _first_suspect(options: str) -> str | None:
    if name := next(filter(_REACHES_OUTSIDE.search, _SET_OPTION.findall(options)), None):
        return str(name)
    for word, equals in _WORD.findall(options):
        name = word if equals or not name else name
        if _LITERAL.fullmatch(word):
            continue
        if not _PLAIN.fullmatch(word):
            return str(name)
        if not (equals or _CHOOSES.search(name)) and (os.path.lexists(word) or shutil.which(word)):
            return str(name)
    return None


def _refusal(what: str) -> InputError:
    return InputError(
        f"the reproducer sets {what}, which may run a program or write a file. If you trust the "
        "file, give the command yourself: reduce FILE -- mlir-opt --run-reproducer"
    )
