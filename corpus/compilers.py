"""Where the real compilers are, once `make compilers` has installed them."""

import os
from pathlib import Path

TOOLS = Path(os.environ.get("FIELD_TOOLS") or Path.home() / ".cache/field-tools")
MLIR_RELEASES = ("mlir-opt-16", "mlir-opt-19", "mlir-opt-22")


def bin_folder(compiler: str) -> Path:
    return TOOLS / compiler / "bin"


def search_path(compiler: str) -> str:
    """Return the PATH of a user who has this compiler and the system's programs, and no more."""
    # IREE's commands are Python wrappers. The binaries behind them start much sooner.
    binaries = (TOOLS / compiler).glob("lib/python*/site-packages/iree/compiler/_mlir_libs")
    return os.pathsep.join(map(str, [*binaries, bin_folder(compiler), "/usr/bin", "/bin"]))
