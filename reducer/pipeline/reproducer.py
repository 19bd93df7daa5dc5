"""Takes the pass pipeline out of a crash reproducer, and puts one back."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from reducer.ir.preamble import ResourceKey, print_resources, read_resources
from reducer.ir.text import ParseError
from reducer.pipeline.passes import PipelinePass, parse_pipeline, print_pipeline
from reducer.pipeline.trust import check_options

Resources = Mapping[ResourceKey, str]

_GROUP = ("external_resources", "mlir_reproducer")
_TRAILER = re.compile(r"^[ \t]*+(\{-#)", re.MULTILINE)
_OLD_HEADER = re.compile(r"(?:\s*+//(?! configuration:).*+)*+\s*+(// configuration:.*+\n?)")
_OLD_PIPELINE = re.compile(r"""-pass-pipeline=(?:'([^']*)'|"([^"]*)"|(\S+))""")
_ESCAPE = re.compile(rb"\\([0-9A-Fa-f]{2}|.)")


class Reproducer(NamedTuple):
    """What a crash reproducer holds beside its IR."""

    passes: tuple[PipelinePass, ...]
    disable_threading: bool = False
    verify_each: bool = True

    @classmethod
    def of(cls, resources: Resources) -> "Reproducer | None":
        """Read the entries of a file's trailer."""
        entries = {key[2]: text for key, text in resources.items() if key[:2] == _GROUP}
        if "pipeline" not in entries:
            return None
        return cls(
            tuple(parse_pipeline(_unquoted(entries["pipeline"]))),
            entries.get("disable_threading") == "true",
            entries.get("verify_each") != "false",
        )

    def resources(self) -> dict[ResourceKey, str]:
        """Return the entries of the trailer that `--run-reproducer` reads."""
        pipeline = print_pipeline(self.passes).replace("\\", "\\\\").replace('"', "\\22")
        entries = {
            "pipeline": '"' + pipeline.replace("\n", "\\0A") + '"',
            "disable_threading": str(self.disable_threading).lower(),
            "verify_each": str(self.verify_each).lower(),
        }
        return {(*_GROUP, key): value for key, value in entries.items()}

    def attach(self, text: str) -> str:
        return "".join([text, *print_resources(self.resources())])

    def check_harmless(self, generic: str = "") -> None:
        """Refuse passes that could run a program or overwrite a file, here or on this IR."""
        check_options(self.passes, generic)


def without_reproducer(resources: Resources) -> dict[ResourceKey, str]:
    return {key: text for key, text in resources.items() if key[:2] != _GROUP}


def split_reproducer(text: str) -> tuple[str, Reproducer | None]:
    """Return the IR without its pipeline, which some tools would run unasked, and the pipeline."""
    header = _OLD_HEADER.match(text)
    if header and (pipeline := _OLD_PIPELINE.search(header[1])):
        passes = tuple(parse_pipeline("".join(filter(None, pipeline.groups()))))
        old = Reproducer(
            passes, "-mlir-disable-threading" in header[1], "-verify-each" in header[1]
        )
        return f"{text[: header.start(1)]}\n{text[header.end() :]}", old
    if _GROUP[1] not in text:
        return text, None
    reproducer, pieces, done = None, [], 0
    for trailer in _TRAILER.finditer(text):
        try:
            resources, end = read_resources(text, trailer.start(1))
        except ParseError:
            continue
        if trailer.start() >= done and (found := Reproducer.of(resources)):
            reproducer = found
            others = print_resources(without_reproducer(resources))
            pieces += [text[done : trailer.start()], *others]
            done = end
    return "".join([*pieces, text[done:]]), reproducer


def _unquoted(literal: str) -> str:
    def character(escape: re.Match[bytes]) -> bytes:
        code = escape[1]
        return (
            bytes([int(code, 16)]) if len(code) == 2 else {b"n": b"\n", b"t": b"\t"}.get(code, code)
        )

    return _ESCAPE.sub(character, literal[1:-1].encode()).decode(errors="replace")
