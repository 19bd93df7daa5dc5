"""A wheel's Python bindings as a compiler."""

import re
import threading
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from pathlib import Path

from interestingness import Ending, InterestingnessError, Process, Run
from interestingness.fork_server.client import ForkServer
from reducer.compilers.bindings.adapters.opt import GENERIC, LOCATIONS, UNKNOWN_PASS, UNREGISTERED
from reducer.compilers.bindings.interpreters import Interpreter
from reducer.compilers.compiler import Compiler, UnknownPass
from reducer.compilers.tool_processes import limits_for

LAUNCH = Path(__file__).resolve().with_name("launch.py")
_OWN_ADAPTERS = ("triton", "jaxlib")
_ERROR = re.compile(r'"(?:-|<stdin>)":(\d+:\d+)\)?: (?:error: )?(.*)')


class Bindings(Compiler):
    """One process imports the bindings and forks for each call, so a crash ends only that call."""

    def __init__(self, interpreter: Interpreter, package: str, is_imported: bool = False) -> None:
        self.name = f"{package} in {interpreter.path}"
        self.interpreter, self.package, self.is_imported = interpreter, package, is_imported
        self._flags: list[str] = []
        parts = package.split(".")
        self._adapter = next((name for name in _OWN_ADAPTERS if name in parts), "upstream")
        self._server: ForkServer | None = None
        self._lock = threading.Lock()
        self._closed = False

    def to_generic(self, source: bytes, locations: bool = False) -> str:
        return self._opt(source, [GENERIC, *[LOCATIONS] * locations])

    def to_custom(self, generic: str, locations: bool = False) -> str:
        return self._opt(generic.encode(), [LOCATIONS] * locations)

    def run_passes(self, generic: str, flags: Sequence[str]) -> str:
        return self._opt(generic.encode(), [*flags, GENERIC, *[LOCATIONS] * (" loc(" in generic)])

    def version(self) -> str:
        try:
            return self._call(["installed", "print_version", self.package]).strip()
        except ValueError:
            return ""

    def lenient_variants(self) -> Iterator[Compiler]:
        if self._adapter != "triton":
            variant = Bindings(self.interpreter, self.package)
            variant._flags.append(UNREGISTERED)
            yield variant

    def expecting(self, input_file: bool = False) -> AbstractContextManager[object]:
        with suppress(ValueError, OSError):
            self._running_server()
        return nullcontext()

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._server:
                self._server.close()

    def _opt(self, source: bytes, flags: list[str]) -> str:
        return self._call(
            ["opt", "main", self._adapter, self.package, *self._flags, *flags], source
        )

    def _call(self, arguments: list[str], source: bytes = b"") -> str:
        limits = limits_for(source)
        try:
            argv, server = [str(LAUNCH), *arguments], self._running_server()
            process = Process(argv, env=self.interpreter.env, piped=True, server=server)
        except (InterestingnessError, OSError):
            raise ValueError("Python ended while it imported the bindings") from None
        run = process.finish(limits, input=source, whole_output=True)
        if run.status == 0 and run.ending is Ending.EXITED:
            return run.stdout
        raise (UnknownPass if run.status == UNKNOWN_PASS else ValueError)(_complaint(run)[:500])

    def _running_server(self) -> ForkServer:
        with self._lock:
            if self._closed:
                raise ValueError("the compiler is closed")
            if self._server and not self._server.is_alive():
                self._server.close()
                self._server = None
            if not self._server:
                load = launch_code(self.interpreter, "opt", "load", self._adapter, self.package)
                # An import that fails here fails again in each call, which can say why.
                code = f"try:\n    exec({load!r})\nexcept Exception:\n    pass"
                self._server = ForkServer([self.interpreter.path, "-B"], code, self.interpreter.env)
                self.starts += 1
            return self._server


def launch_code(interpreter: Interpreter, *arguments: str) -> str:
    """Return code that calls a function of `adapters`, with the test's import path."""
    return (
        f"{interpreter.path_setup()}\nimport runpy, sys\nsys.argv[1:] = {list(arguments)!r}\n"
        f"runpy.run_path({str(LAUNCH)!r}, run_name='__main__')"
    )


def _complaint(run: Run) -> str:
    if located := _ERROR.search(run.stderr):
        return f"{located[1]}: error: {located[2]}"
    lines = run.stderr.strip().splitlines()
    if run.status < 0 or not lines:
        return f"the bindings' process ended: {run.outcome}"
    return lines[-1 if lines[0].startswith("Traceback") else 0]
