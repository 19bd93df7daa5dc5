"""Answering one system call of a supervised test from its private view of the files.

The kernel cannot be told to use another path. So a call either goes on unchanged, or is made here
with the private path. A write to anything private is always made here.
"""

from __future__ import annotations

import ctypes
import errno
import os
import re
import socket
import stat
import struct
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from .libc import call
from .private_view import PrivateView
from .system_calls import ARCHITECTURE, Request

_AT_SYMLINK_NOFOLLOW, _AT_SYMLINK_FOLLOW = 0x100, 0x400
_LARGEST_BUFFER = 1 << 16
_FOLLOWING, _READING = {"read", "change", "enter", "open"}, {"read", "lread", "enter"}
_PATHS = {*_FOLLOWING, *_READING, "lchange", "new", "gone", "moved"}
_OWN_PROCESS = re.compile(r"^/proc/self/|^/dev/(?=fd/)")


class Answer(NamedTuple):
    """Calling `make` gives the call's result or raises its error."""

    make: Callable[[], int]
    is_descriptor: bool = False
    closes_on_exec: bool = False
    may_block: bool = False


class Restart(NamedTuple):
    """The caller must make the call itself, with this path for one argument."""

    argument: int
    path: str


class _Place(NamedTuple):
    spelling: str
    """The caller's path, as this process must spell it."""
    file: str | None = None
    """What to use instead, if the kernel must not be left to follow that path."""


class Redirection:
    def __init__(self, view: PrivateView) -> None:
        self._view = view
        self._unlisted: dict[tuple[bytes, str], list[tuple[str, int]]] = {}

    def answer(self, request: Request) -> Answer | Restart | None:
        """Return None to let the call go on, or raise the error that it must fail with."""
        if request.parameters == ["list"]:
            return self._list(request)
        if "address" in request.parameters:
            self._check_socket(request)
            return None
        paths = {
            index: os.fsdecode(request.text(index))
            for index, parameter in enumerate(request.parameters)
            if parameter in _PATHS
        }
        if not paths or not all(paths.values()):
            self._check_descriptor(request)
            return None
        places = {
            index: self._locate(request, path, *_use(request, index))
            for index, path in paths.items()
        }
        if not any(place.file for place in places.values()):
            return None
        files = {index: place.file or place.spelling for index, place in places.items()}
        if "enter" in request.parameters:
            return Restart(*files.popitem())
        return self._redirected(request, files)

    def _locate(self, request: Request, path: str, use: str, follow: bool, start: int) -> _Place:
        if not path.startswith("/"):
            path = f"{request.descriptor_path(start)}/{path}"
        elif use in _READING and self._view.is_untouched(path):
            return _Place(path)
        path = _OWN_PROCESS.sub(f"/proc/{request.task}/", path)
        location = self._view.resolve(path, follow, request.task)
        if not location.is_diverted:
            return _Place(path)
        file = self._view.for_reading(location)
        if request.name.startswith("open"):
            if self._unlisted:
                self._unlisted.pop((request.process(), location.path), None)
            if _is_special(file):  # Writing to a device or a pipe changes no file.
                use = "read"
        if use not in _READING:
            return _Place(path, self._view.for_writing(location, use))
        if _identity(path, follow) == _identity(file, follow):
            return _Place(path)
        if use == "enter":
            os.stat(file)
        return _Place(path, file)

    def _check_socket(self, request: Request) -> None:
        """Only the caller can bind its socket, so its own path must lead to the private folder."""
        address = request.read(
            request.argument("address"), ctypes.c_uint8(request.arguments[2]).value
        )
        name = os.fsdecode(address[2:].partition(b"\0")[0])
        if int.from_bytes(address[:2], "little") == socket.AF_UNIX and name:
            place = self._locate(request, name, "new", False, -1)
            folders = (
                os.path.dirname(path) for path in (place.spelling, place.file or place.spelling)
            )
            if len({_identity(folder, True) for folder in folders}) > 1:
                raise OSError(errno.EROFS, name)

    def _check_descriptor(self, request: Request) -> None:
        """A descriptor that was opened for reading may still be used to change a file's mode."""
        if _READING.intersection(request.parameters):
            return
        if request.parameters[:2] not in (["fd"], ["dir", "change"]):
            raise OSError(errno.ENOENT, request.name)
        path = os.readlink(request.descriptor_path(0))
        is_real = path.startswith("/") and not f"{path}/".startswith(f"{self._view.root}/")
        if is_real and self._view.resolve(path, False, request.task).is_private:
            raise OSError(errno.EROFS, path)

    def _redirected(self, request: Request, files: dict[int, str]) -> Answer:
        assert ARCHITECTURE
        arguments: list[Any] = list(request.arguments)
        outputs = []
        for index, parameter in enumerate(request.parameters):
            kind, _, size = parameter.partition(":")
            if index in files:
                arguments[index] = os.fsencode(files[index])
            elif kind == "text":
                arguments[index] = request.text(index)
            elif kind == "flags":  # A descriptor with O_PATH cannot be handed to the caller.
                arguments[index] &= ~os.O_PATH
            elif size and (address := arguments[index]):
                if size == "next":
                    length = arguments[index + 1] = min(arguments[index + 1], _LARGEST_BUFFER)
                else:
                    length = ARCHITECTURE.stat_size if size == "stat" else int(size)
                contents = request.read(address, length)
                arguments[index] = ctypes.create_string_buffer(contents, length)
                outputs += [(address, arguments[index])] * (kind == "out")

        def make() -> int:
            result = call("syscall", request.number, *arguments)
            for address, buffer in outputs:
                request.write(address, buffer.raw)
            return result

        opens = request.name in ("open", "openat", "creat")
        closes_on_exec = bool(request.argument("flags") & os.O_CLOEXEC)
        return Answer(make, opens, closes_on_exec, opens and any(map(_is_special, files.values())))

    def _list(self, request: Request) -> Answer | None:
        folder = self._view.resolve(request.descriptor_path(0), True, request.task)
        if not folder.is_private:
            return None
        key = (request.process(), folder.path)
        if key not in self._unlisted:
            self._unlisted[key] = self._view.entries(folder.path)[::-1]
        entries, records = self._unlisted[key], bytearray()
        if not entries:
            del self._unlisted[key]
        address, room = request.arguments[1], ctypes.c_uint(request.arguments[2]).value
        while entries and len(records) + len(record := _directory_record(*entries[-1])) <= room:
            records += record
            entries.pop()
        request.write(address, bytes(records))
        return Answer(partial(len, records))


def _use(request: Request, index: int) -> tuple[str, bool, int]:
    """What the call does with a path, whether it follows a last link, and its `dir`, or -1."""
    start = index - 1 if request.parameters[index - 1 : index] == ["dir"] else -1
    use, flags, at = request.parameters[index], request.argument("flags"), request.argument("at")
    follow = use in _FOLLOWING and not (at & _AT_SYMLINK_NOFOLLOW or flags & os.O_NOFOLLOW)
    if use != "open":
        return use, follow or (use == "lchange" and bool(at & _AT_SYMLINK_FOLLOW)), start
    if flags & os.O_CREAT and flags & os.O_EXCL:
        return "new", False, start
    if flags & os.O_TRUNC:
        return "overwrite", follow, start
    return "change" if flags & (os.O_ACCMODE | os.O_CREAT) else "read", follow, start


def _identity(path: str, follow: bool) -> tuple[int, int] | None:
    try:
        status = os.stat(path, follow_symlinks=follow)
    except OSError:
        return None
    return status.st_dev, status.st_ino


def _is_special(path: str) -> bool:
    try:
        return stat.S_IFMT(os.stat(path).st_mode) not in (stat.S_IFREG, stat.S_IFDIR)
    except OSError:
        return False


def _directory_record(name: str, kind: int) -> bytes:
    """A `struct linux_dirent64`. The C library skips an entry whose inode is 0."""
    spelt = os.fsencode(name)
    size = (19 + len(spelt) + 8) & ~7
    return (struct.pack("QqHB", 1, 0, size, kind) + spelt).ljust(size, b"\0")
