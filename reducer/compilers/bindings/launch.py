"""launch.py MODULE FUNCTION [ARGUMENT]...: call a function of `adapters` in any interpreter."""

import importlib
import os
import sys
import types

# Under this name, the package hides nothing of the user's, and its `triton.py` hides no wheel.
_PACKAGE = "_reduce_adapters"

if __name__ == "__main__":
    folder = os.path.dirname(os.path.realpath(__file__))
    sys.path[:] = [entry for entry in sys.path if entry != folder]
    package = sys.modules.setdefault(_PACKAGE, types.ModuleType(_PACKAGE))
    package.__path__ = [os.path.join(folder, "adapters")]
    getattr(importlib.import_module(f"{_PACKAGE}.{sys.argv[1]}"), sys.argv[2])(*sys.argv[3:])
