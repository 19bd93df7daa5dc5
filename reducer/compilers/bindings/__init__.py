"""Compilers that come as Python wheels, and have no `*-opt` tool."""

import json
from collections.abc import Iterable, Iterator

from interestingness import InterestingnessError, Limits, run_process
from reducer.compilers.bindings.compiler import Bindings, launch_code
from reducer.compilers.bindings.interpreters import Interpreter

# Libraries that compile through another package's bindings.
_COMPILES_WITH = {"jax": "jaxlib", "flax": "jaxlib", "torch": "triton"}
_LISTING = Limits(seconds=20)


def bindings_in(interpreters: Iterable[Interpreter]) -> Iterator[Bindings]:
    """Yield the bindings of each interpreter, first those that the test imports."""
    for interpreter in interpreters:
        imports = [_COMPILES_WITH.get(name, name) for name in interpreter.imports]
        packages = _installed(interpreter, imports)
        used = [each for name in imports for each in packages if each.partition(".")[0] == name]
        for package in dict.fromkeys([*used, *packages]):
            yield Bindings(interpreter, package, is_imported=package in used)


def _installed(interpreter: Interpreter, imports: list[str]) -> list[str]:
    code = launch_code(interpreter, "installed", "print_packages", *imports)
    # With -c, Python would import from the working folder, as a script does not.
    argv = [interpreter.path, "-Bc", f"import sys\nsys.path[:] = filter(None, sys.path)\n{code}"]
    try:
        run = run_process(argv, _LISTING, env=interpreter.env)
        return list(json.loads(run.stdout.splitlines()[-1]))
    except (InterestingnessError, IndexError, ValueError):
        return []
