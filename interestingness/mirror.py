"""A private likeness of the caller's folder and its ancestors.

Folders, programs and large files are linked and small files are copied, so relative paths work
and a scratch file under a fixed name touches nothing of the user's.
"""

import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

_LARGEST_COPY = 1 << 20
_COPIED_PER_FOLDER = 16 << 20
# Each costs a `stat` a run. What a test writes to is among the newest, left by runs by hand.
_WATCHED_PER_FOLDER = 200


@dataclass(frozen=True)
class Layout:
    """Absolute paths in the user's file system."""

    cwd: Path
    candidate: Path
    aliases: tuple[Path, ...] = ()  # Other names for the candidate.
    outputs: tuple[Path, ...] = ()  # Files that the test is known to write.


class Mirror:
    def __init__(self, home: Path, layout: Layout) -> None:
        self._root = home / "root"
        self._layout = layout
        self.scratch = home / "tmp"
        self.cwd = self.path(layout.cwd)
        self.candidate = self.path(layout.candidate)
        files = {layout.candidate, *layout.aliases, *layout.outputs}
        folders = {layout.cwd, *layout.cwd.parents}.union(*(file.parents for file in files))
        self._private = {str(path) for path in (*files, *folders, home.parent)}
        self._folders = {self.path(folder): folder for folder in sorted(folders)}
        self._contents: dict[Path, set[str]] = {self.scratch: set()}
        self._watched: dict[str, tuple[int, ...] | None] = {}
        for folder in (self.scratch, *self._folders):
            folder.mkdir(parents=True)
        for folder in self._folders:
            self._fill(folder)
            self._contents[folder] = set(os.listdir(folder))
        for folder in self._contents:
            _mark_clean(folder)

    def path(self, original: Path) -> Path:
        """Where an absolute path of the user's is in this mirror."""
        return self._root / original.relative_to("/")

    def place(self, candidate: bytes) -> None:
        """Clear what the last run left, which could sway this one, and write the candidate."""
        self._restore_folders()
        if changed := [path for path, stamp in self._watched.items() if _stamp(path) != stamp]:
            for path in changed:
                del self._watched[path]
                _remove(Path(path))
            self._restore_folders()
        # The test may have turned the file into a link, so never write through the old name.
        _remove(self.candidate)
        self.candidate.write_bytes(candidate)
        _mark_clean(self.candidate.parent)

    def _restore_folders(self) -> None:
        """Outermost first, so that no path leads through a link that the test made."""
        for folder, contents in self._contents.items():
            if _is_clean(folder):
                continue
            if folder.is_symlink() or not folder.is_dir():
                _remove(folder)
                folder.mkdir(parents=True)
            present = set(os.listdir(folder))
            for name in present - contents:
                _remove(folder / name)
            if contents - present:
                self._fill(folder)
            _mark_clean(folder)

    def _fill(self, folder: Path) -> None:
        original, present = self._folders[folder], set(os.listdir(folder))
        for alias in self._layout.aliases:
            if alias.parent == original and alias.name not in present:
                (link := folder / alias.name).symlink_to(self.candidate)
                self._watched[str(link)] = _stamp(str(link))
        allowance = _COPIED_PER_FOLDER
        for age, entry in enumerate(_newest_first(original)):
            if entry.name in present or entry.path in self._private:
                continue
            target = os.path.join(folder, entry.name)
            with suppress(FileNotFoundError, PermissionError):  # Gone, or not ours to read.
                if allowance > 0 and _is_small_data(entry):
                    shutil.copy2(entry.path, target)
                    allowance -= entry.stat().st_size
                else:
                    os.symlink(entry.path, target)
                if age < _WATCHED_PER_FOLDER and entry.is_file(follow_symlinks=False):
                    self._watched[target] = _stamp(target)


def _newest_first(folder: Path) -> list[os.DirEntry[str]]:
    def written(entry: os.DirEntry[str]) -> float:
        with suppress(OSError):
            if entry.is_file(follow_symlinks=False):
                return entry.stat().st_mtime
        return 0

    try:
        return sorted(os.scandir(folder), key=written, reverse=True)
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return []


def _is_small_data(entry: os.DirEntry[str]) -> bool:
    if not entry.is_file(follow_symlinks=False) or entry.stat().st_size > _LARGEST_COPY:
        return False
    if not entry.stat().st_mode & 0o111:
        return True
    with open(entry.path, "rb") as file:  # Some file systems call every file executable.
        return not file.read(4).startswith((b"#!", b"\x7fELF"))


def _stamp(path: str) -> tuple[int, ...] | None:
    try:
        status = os.lstat(path)
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mode, status.st_size, status.st_mtime_ns


def _mark_clean(folder: Path) -> None:
    """Any change to a folder's names sets its time, so one `stat` will tell that there was none."""
    os.utime(folder, ns=(0, 0))


def _is_clean(folder: Path) -> bool:
    try:
        return os.lstat(folder).st_mtime_ns == 0
    except FileNotFoundError:
        return False


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except (IsADirectoryError, PermissionError):
        shutil.rmtree(path, ignore_errors=True)
