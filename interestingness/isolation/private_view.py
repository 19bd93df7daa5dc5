"""The file system as a supervised test sees it: the real one, but for its own changes.

The private folder is filled as paths are used. A real folder appears there as a folder, a real link
as a link, and any other file as a placeholder: a link to the real file, which is replaced by a copy
before a change. A name that has appeared and is no longer there was deleted.
"""

from __future__ import annotations

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

_MOST_LINKS = 40
_DT_UNKNOWN, _DT_DIR, _DT_REG = 0, 4, 8


class Location(NamedTuple):
    path: str
    """Absolute, without links, and as the user would name it. The root is the empty string."""
    is_private: bool
    is_diverted: bool
    """The way here led through something private, so the kernel may not take the same one."""


class PrivateView:
    def __init__(self, root: str, folders: list[str], placed: list[str], scratch: str) -> None:
        self.root = root
        self._protected = {folder.rstrip("/") for folder in folders}
        self._shared = {"/proc", "/sys", scratch}
        self._changed_names = set(map(os.path.basename, placed))
        self._appeared = {""}
        self._real_folders = {""}

    def is_untouched(self, path: str) -> bool:
        """A quick way to tell that most absolute paths can be read as they are."""
        if path.startswith(("/proc/", "/dev/", self.root)):
            return False
        if not self._changed_names.isdisjoint(path.split("/")):
            return False
        return not os.access(path, os.F_OK, follow_symlinks=False) or stat.S_ISREG(_mode(path))

    def resolve(self, path: str, follow: bool, task: int) -> Location:
        """Follow a path as the kernel would. What is reached from a private folder is private."""
        pending, current, links = path.split("/")[::-1], "", 0
        private = diverted = "" in self._protected
        while pending:
            name, parent = pending.pop(), current
            if name in ("", "."):
                continue
            current = f"{parent}/{name}"
            if name == "..":
                target: str | None = os.path.dirname(parent) or "/"
            elif current == self.root:
                current, private, diverted = "", True, True
                continue
            elif current in ("/proc/self", "/proc/thread-self"):
                target = str(task)
            else:
                private = current in self._protected or (private and current not in self._shared)
                diverted |= private
                target = self._step(current, private, is_last=not any(pending))
                if not (pending or follow):
                    break
                links += target is not None
            if links > _MOST_LINKS:
                raise OSError(errno.ELOOP, path)
            if target:
                pending += target.split("/")[::-1]
                current = "" if target.startswith("/") else parent
                private |= not current and "" in self._protected
        return Location(current, private, diverted)

    def for_reading(self, location: Location) -> str:
        """The file that holds what the test should find there."""
        if location.is_private and not self._is_placeholder(location.path):
            return self.root + location.path
        return location.path or "/"

    def for_writing(self, location: Location, use: str) -> str:
        """The file to act on in its place. `use` is a word of `system_calls`, or "overwrite"."""
        path = location.path
        if not location.is_private:
            return path or "/"
        if use == "gone":
            # A folder with anything in it cannot be removed, and one entry is enough to show that.
            for name, _ in self._hidden_entries(path):
                self._reveal(f"{path}/{name}")
                break
        elif use != "new":
            self._copy(path, keep_contents=use != "overwrite", whole_tree=use == "moved")
        if not stat.S_ISDIR(_mode(self.root + path)) or use in ("gone", "moved"):
            self._protected.add(path)
            self._changed_names.add(os.path.basename(path))
        return self.root + path

    def entries(self, folder: str) -> list[tuple[str, int]]:
        """The names in a private folder, with their `d_type`."""
        names = [".", "..", *os.listdir(self.root + folder)]
        return [*((name, _DT_UNKNOWN) for name in names), *self._hidden_entries(folder)]

    def _step(self, path: str, private: bool, is_last: bool) -> str | None:
        """Return where a link leads, or None for anything else."""
        if private:
            self._reveal(path)
        actual = self.root + path if private else path
        mode = _mode(actual)
        target = os.readlink(actual) if stat.S_ISLNK(mode) else None
        if private and not (is_last or stat.S_ISDIR(mode) or target not in (None, path)):
            raise OSError(errno.ENOTDIR if mode else errno.ENOENT, path)
        # The link of a descriptor may name a pipe or a deleted file, which no path leads to.
        if target and is_last and path.startswith("/proc/") and not _mode(target):
            return None
        return None if target == path else target

    def _reveal(self, path: str) -> None:
        if path in self._appeared:
            return
        parent = path.rpartition("/")[0]
        self._reveal(parent)
        self._appeared.add(path)
        mode = _mode(path) if parent in self._real_folders else 0
        with suppress(FileExistsError):
            if stat.S_ISDIR(mode) and path not in self._shared:
                self._real_folders.add(path)
                os.mkdir(self.root + path)
            elif mode:
                os.symlink(os.readlink(path) if stat.S_ISLNK(mode) else path, self.root + path)

    def _hidden_entries(self, folder: str) -> Iterator[tuple[str, int]]:
        if folder not in self._real_folders or not stat.S_ISDIR(_mode(self.root + folder)):
            return
        present = set(os.listdir(self.root + folder))
        with os.scandir(folder or "/") as entries:
            for entry in entries:
                if entry.path in self._appeared or entry.name in present:
                    continue
                if entry.is_dir(follow_symlinks=False):
                    yield entry.name, _DT_DIR
                else:
                    is_file = entry.is_file(follow_symlinks=False)
                    yield entry.name, _DT_REG if is_file else _DT_UNKNOWN

    def _is_placeholder(self, path: str) -> bool:
        return os.path.islink(self.root + path) and os.readlink(self.root + path) == path

    def _copy(self, path: str, keep_contents: bool, whole_tree: bool) -> None:
        self._reveal(path)
        copy = self.root + path
        if whole_tree and stat.S_ISDIR(_mode(copy)):
            for name, _ in self.entries(path)[2:]:
                self._copy(f"{path}/{name}", keep_contents, whole_tree)
        elif self._is_placeholder(path):
            real = os.stat(path)
            if not stat.S_ISREG(real.st_mode):
                raise OSError(errno.EPERM, path)
            with open(path if keep_contents else os.devnull, "rb") as source:
                os.unlink(copy)
                with open(copy, "xb") as destination:
                    while chunk := source.read(1 << 20):
                        destination.write(chunk)
            os.chmod(copy, stat.S_IMODE(real.st_mode))
            os.utime(copy, ns=(real.st_atime_ns, real.st_mtime_ns))


def _mode(path: str) -> int:
    try:
        return os.lstat(path).st_mode
    except OSError:
        return 0
