"""A fork server for each Python script that a test starts."""

import functools
import threading
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path

from interestingness.fork_server import preload
from interestingness.fork_server.client import ForkServer
from interestingness.fork_server.python_command import PythonCommand, python_command

# The libraries load outside any sandbox, so they must not be in the user's folder as they do.
_BEFORE = "import os, sys\nsys.dont_write_bytecode = True\nos.chdir(os.environ['TMPDIR'])\n"
# Triton hashes its half a gigabyte of code once in each process, which takes longer than importing.
_AFTER = """
for name in ("triton.runtime.cache", "triton.compiler.compiler"):
    getattr(sys.modules.get(name), "triton_key", str)()
"""
# A reduction of the command may try many sets of variables, and each server holds its libraries.
_MOST_SERVERS = 4


class ScriptServers:
    def __init__(self) -> None:
        self.are_of_use = False
        """Whether any command so far has been a script that imports a library."""
        self._servers: dict[object, ForkServer] = {}
        self._lock = threading.Lock()
        self._is_closed = False
        self._preload_for = functools.cache(_preload_for)

    def forkable(
        self, argv: Sequence[str], cwd: Path, users_path: Callable[[str], str]
    ) -> PythonCommand | None:
        """`users_path` gives the real path for one that only the sandbox knows."""
        command = python_command(argv, lambda word: cwd / users_path(word))
        if not (command and self._preload_for(command.file)):
            return None
        self.are_of_use = True
        return command

    def server_for(
        self, command: PythonCommand, cwd: Path, env: Mapping[str, str]
    ) -> ForkServer | None:
        """Return None where the script has to be started as usual."""
        key = command.variables, command.python, command.file
        with self._lock, suppress(OSError):
            if not (key in self._servers or self._is_closed or len(self._servers) >= _MOST_SERVERS):
                code = self._preload_for(command.file)
                variables = dict(each.split("=", 1) for each in command.variables)
                self._servers[key] = ForkServer(command.python, code, {**env, **variables}, cwd)
            if (server := self._servers.get(key)) and server.is_alive():
                return server
        return None

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            for server in self._servers.values():
                server.close()


def _preload_for(script: Path) -> str:
    statements = preload.leading_statements(script)
    if not any(map(preload.imports_library, statements)):
        return ""
    return _BEFORE + preload.as_code(statements, script) + _AFTER
