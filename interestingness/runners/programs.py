"""The programs that `reduce-run` starts."""

import importlib.util
import re
import shlex
import shutil
import sys
from pathlib import Path

# Debian adds the release to each name. Before LLVM 20 the tool was mlir-cpu-runner.
_MLIR_RUNNERS = ("mlir-runner", *(f"mlir-runner-{n}" for n in range(30, 19, -1)), "mlir-cpu-runner")
_CALL = re.compile(r"\breduce-run +(mlir|iree|xla)\b(?:.*?--runner[ =](\S+))?")


def mlir_runner(named: str | None) -> Path | None:
    found = next(filter(None, map(shutil.which, [named] if named else _MLIR_RUNNERS)), None)
    return Path(found).resolve() if found else None


def xla_script() -> list[str]:
    """Return a Python that should have JAX, and the script for it."""
    python = sys.executable if importlib.util.find_spec("jax") else shutil.which("python3")
    return [python or sys.executable, str(Path(__file__).with_name("xla.py"))]


def forkable(line: str) -> str:
    """Spell out the script of `reduce-run xla`, so that its runs can share one import of JAX."""
    rest = line.removeprefix("reduce-run xla ")
    return line if rest == line else f"{shlex.join(xla_script())} {rest}"


def started_by(line: str) -> list[str]:
    """Return the compilers that a line of shell starts through `reduce-run`, as lines of shell."""
    started = []
    for kind, named in _CALL.findall(line):
        if kind != "mlir":
            started.append(shlex.join(xla_script()) if kind == "xla" else "iree-compile")
        elif runner := mlir_runner(named):
            started.append(shlex.quote(str(runner.with_name("mlir-opt"))))
    return started
