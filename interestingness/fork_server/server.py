"""server.py CODE: run CODE, then fork to run each script that is asked for.

This file runs in the user's interpreter, so it keeps to the standard library and to Python 3.9.
Standard input is a socket.
"""

from __future__ import annotations

import atexit
import ctypes
import gc
import importlib.util
import json
import os
import signal
import socket
import sys
import types
import warnings  # noqa: F401  `os.execvpe` imports it, which would otherwise be paid for each run.
from contextlib import suppress
from typing import Any

_LENGTH_BYTES = 8
_MOST_DESCRIPTORS = 16
_M_PERTURB = -6


def send(channel: socket.socket, message: Any, descriptors: list[int]) -> None:
    body = json.dumps(message).encode()
    socket.send_fds(channel, [len(body).to_bytes(_LENGTH_BYTES, "big")], descriptors)
    channel.sendall(body)


def receive(channel: socket.socket) -> tuple[Any, list[int]]:
    length, descriptors, _, _ = socket.recv_fds(channel, _LENGTH_BYTES, _MOST_DESCRIPTORS)
    body = bytearray()
    while len(body) < int.from_bytes(length, "big") and (part := channel.recv(1 << 16)):
        body += part
    if not body:
        raise ConnectionResetError
    return json.loads(body), descriptors


def _serve(channel: socket.socket) -> tuple[dict[str, Any], list[int]]:
    """Answer requests until the client is gone. This returns only in a new child."""
    children = set()
    with suppress(ConnectionError):
        while True:
            request, descriptors = receive(channel)
            if "wait" in request:
                pid, status, usage = os.wait4(request["wait"], request["flags"])
                children.discard(pid)
                send(channel, [pid, status, list(usage)], [])
                continue
            # The client may kill the child's group at once, so the group must exist by then.
            has_session, notice = os.pipe()
            if not (pid := os.fork()):
                os.setsid()
                os.close(has_session)
                os.close(notice)
                return request, descriptors
            children.add(pid)
            for descriptor in (notice, *descriptors):
                os.close(descriptor)
            os.read(has_session, 1)
            os.close(has_session)
            send(channel, pid, [])
    for pid in children:
        with suppress(OSError):
            os.killpg(pid, signal.SIGKILL)
    os._exit(0)


def _load_isolation() -> Any:
    """Load our package by its path, so that nothing else of ours can be imported by mistake."""
    folder = os.path.join(os.path.dirname(os.path.dirname(os.path.realpath(__file__))), "isolation")
    spec = importlib.util.spec_from_file_location("_reduce_isolation", f"{folder}/__init__.py")
    assert spec and spec.loader
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _take_over(request: dict[str, Any], descriptors: list[int], isolation: Any) -> None:
    """Give this process what a new one would have been started with."""
    for number, descriptor in enumerate(descriptors[:3]):
        os.dup2(descriptor, number)
        os.close(descriptor)
    errors = descriptors[3]
    os.set_inheritable(errors, False)
    try:
        if request["plan"]:
            isolation.enter(request["plan"])
        os.chdir(request["cwd"])
        if request.get("exec"):
            for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
                signal.signal(ignored_by_python, signal.SIG_DFL)
            os.execvpe(request["argv"][0], request["argv"], request["env"])
    except (OSError, ValueError) as error:
        reason = [getattr(error, "errno", 0), getattr(error, "strerror", None) or str(error)]
        os.write(errors, json.dumps(reason).encode())
        os._exit(127)
    os.close(errors)
    os.environ.update(request["env"])
    if filling := request["env"].get("MALLOC_PERTURB_"):  # glibc reads it only at the start.
        with suppress(AttributeError):
            ctypes.CDLL(None).mallopt(_M_PERTURB, int(filling))
    importlib.invalidate_caches()  # A relative folder on the import path means another one now.
    sys.argv = request["argv"]
    sys.path.insert(0, os.path.dirname(os.path.realpath(sys.argv[0])))
    if tempfile := sys.modules.get("tempfile"):
        vars(tempfile)["tempdir"] = None  # It remembers TMPDIR.


def _run_script(path: str) -> int:
    """Return the exit status."""
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = path
    try:
        with open(path, "rb") as file:
            code = compile(file.read(), path, "exec", dont_inherit=True)
        exec(code, vars(main))
    except SystemExit as ending:
        if ending.code is None or isinstance(ending.code, int):
            return ending.code or 0
        print(ending.code, file=sys.stderr)
        return 1
    except BaseException as error:
        # A traceback begins at the script, without the frame of this function.
        frames = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(frames), frames)
        return 1
    return 0


def _exit(status: int) -> None:
    """End as Python does, but leave the libraries standing: taking them down is half of a run."""
    if threading := sys.modules.get("threading"):
        threading._shutdown()
    atexit._run_exitfuncs()
    vars(sys.modules["__main__"]).clear()  # Closes the files that the script left open.
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError, ValueError):
            stream.flush()
    ctypes.CDLL(None).fflush(None)
    os._exit(status & 0xFF)


if __name__ == "__main__":
    sys.path[:] = [
        entry for entry in sys.path if entry != os.path.dirname(os.path.realpath(__file__))
    ]
    _channel = socket.socket(fileno=os.dup(0))
    os.dup2(2, 0)
    exec(sys.argv.pop(), {"__name__": "preload"})
    _isolation = _load_isolation()
    sys.stdout.flush()
    gc.freeze()  # A collection in a child would touch, and so copy, every page.
    _request, _descriptors = _serve(_channel)
    _channel.close()
    _take_over(_request, _descriptors, _isolation)
    _exit(_run_script(os.path.join(os.getcwd(), sys.argv[0])))
