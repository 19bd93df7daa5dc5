"""Triton, whose bindings are its own and not upstream's."""

from __future__ import annotations

import importlib
import re
from typing import Any

# The wheel cannot parse a pipeline. It has a function for each pass.
_PASSES = {
    "--canonicalize": "add_canonicalizer",
    "--cse": "add_cse",
    "--inline": "add_inliner",
    "--loop-invariant-code-motion": "add_licm",
    "--sccp": "add_sccp",
    "--symbol-dce": "add_symbol_dce",
}
# The wheel has no flag for generic form, but MLIR prints it for IR that does not verify, such as
# a module with an attribute that belongs to no dialect. This name sorts last.
_INVALID = "~generic"
_INVALID_TEXT = re.compile(r', "~generic" = true(?=\})| \{"~generic" = true\}')
_LOCATION_ALIAS = re.compile(r"^#loc\d* = loc\(.*\n?", re.MULTILINE)
_TOKEN = re.compile(r'("(?:[^"\\]|\\.)*"| loc\(|[()])')


class TritonAdapter:
    def __init__(self, package: str) -> None:
        self.library = importlib.import_module(f"{package}._C.libtriton")
        self.ir = self.library.ir
        self.context = self.ir.context()
        for part in vars(self.library).values():
            if hasattr(part, "load_dialects"):
                part.load_dialects(self.context)

    def parse(self, unregistered: bool) -> Any:
        return self.ir.parse_mlir_module("-", self.context)

    def pass_manager(self, flags: list[str]) -> Any:
        manager = self.ir.pass_manager(self.context)
        for flag in flags:
            getattr(self.library.passes.common, _PASSES[flag])(manager)
        return manager

    def run(self, pass_manager: Any, module: Any) -> None:
        try:
            pass_manager.run(module, "reduce")
        except TypeError:  # Releases up to 3.5 take no name for the pipeline.
            pass_manager.run(module)

    def print(self, module: Any, generic: bool, locations: bool) -> str:
        if generic:
            module.set_attr(_INVALID, self.ir.builder(self.context).get_bool_attr(True))
        if locations:
            text = module.str()
        elif hasattr(module, "str_nodebug"):
            text = module.str_nodebug()
        else:
            text = _without_locations(module.str())
        return _INVALID_TEXT.sub("", text)


def _without_locations(text: str) -> str:
    kept, depth = [], 0
    for token in _TOKEN.split(_LOCATION_ALIAS.sub("", text)):
        if depth or token == " loc(":
            depth += (token in ("(", " loc(")) - (token == ")")
        else:
            kept.append(token)
    return "".join(kept)
