"""Any package that ships upstream's `ir` module, such as CIRCT, IREE or torch-mlir."""

from __future__ import annotations

import importlib
import pkgutil
import sys
from contextlib import suppress
from typing import Any


class UpstreamAdapter:
    def __init__(self, package: str) -> None:
        self.package = package
        self.ir = self.imported("ir")
        self.context = self.ir.Context()
        self.context.enable_multithreading(False)
        self.register_dialects()

    def imported(self, module: str) -> Any:
        return importlib.import_module(f"{self.package}.{module}")

    def register_dialects(self) -> None:
        """A project's own dialects are in extensions beside upstream's, each with a function."""
        for found in pkgutil.iter_modules(self.imported("_mlir_libs").__path__):
            if not found.name.startswith(("_mlir", "_site_initialize", "lib")):
                with suppress(ImportError):
                    self._register_with(self.imported(f"_mlir_libs.{found.name}"))

    def _register_with(self, extension: Any) -> None:
        for name in ("register_dialect", "register_dialects"):
            with suppress(AttributeError, TypeError):
                getattr(extension, name)(self.context)

    def parse(self, unregistered: bool) -> Any:
        self.context.allow_unregistered_dialects = unregistered
        return self.ir.Module.parse(sys.stdin.buffer.read(), self.context)

    def pass_manager(self, flags: list[str]) -> Any:
        manager = self.imported("passmanager").PassManager
        try:
            return manager.parse(_pipeline(flags), self.context)
        except ValueError as error:
            raise LookupError(str(error)) from None

    def run(self, pass_manager: Any, module: Any) -> None:
        pass_manager.run(module.operation)

    def print(self, module: Any, generic: bool, locations: bool) -> str:
        return str(
            module.operation.get_asm(print_generic_op_form=generic, enable_debug_info=locations)
        )


def _pipeline(flags: list[str]) -> str:
    passes = []
    for flag in flags:
        name, _, options = flag.lstrip("-").partition("=")
        if name == "pass-pipeline":
            return options
        passes.append(f"{name}{{{options}}}" if options else name)
    return f"builtin.module({','.join(passes)})"
