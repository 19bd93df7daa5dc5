"""CIRCT, alone or inside PyCDE."""

import importlib

from . import upstream


class Adapter(upstream.Adapter):
    def register_dialects(self) -> None:
        importlib.import_module(self.package).register_dialects(self.context)
