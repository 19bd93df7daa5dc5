"""Which of the user's folders a test must not change."""

import os
import re
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

_MOST_OVERLAYS = 16
# Looking at this many takes about 0.1 s. Following a link takes as long as listing many files.
_SEARCHED_ENTRIES, _LINK_COST = 100_000, 50
_CLIMB = re.compile(r"(?<![\w.])\.\.(?:/\.\.)*(?![\w.])")
_PARENT = re.compile(
    r"dirname\W+(?:PWD|pwd|dirname|os.path.dirname)|PWD%/|parent\.parent|parents\["
)
_KERNEL_FOLDERS = re.compile(r"/(?:proc|sys|dev(?!/shm\b))(?:/|$)")


@dataclass(frozen=True)
class Layout:
    """Absolute paths in the user's file system, with no links among their folders."""

    cwd: Path
    candidate: Path
    aliases: frozenset[Path] = frozenset()  # Other names for the candidate.
    folders: frozenset[Path] = frozenset()  # To protect, besides those of the paths above.


@dataclass(frozen=True)
class Protection:
    folders: tuple[Path, ...]  # They exist, and none is within another.
    fits_overlays: bool


def protection(folders: Iterable[Path]) -> Protection:
    """Cover the folders, and what the links in them lead to, such as `build`."""
    existing = set(map(_nearest_folder, folders))
    reached, is_complete = _reached_by_links(existing)
    covered = existing | reached
    outermost = sorted(folder for folder in covered if covered.isdisjoint(folder.parents))
    # A supervisor follows links as they are used, and has no cost for each folder.
    fits = is_complete and len(outermost) <= _MOST_OVERLAYS
    return Protection(tuple(outermost), fits and _can_overlay(outermost))


def folders_to_protect(paths: Iterable[Path]) -> frozenset[Path]:
    """The folder of each path, or the path itself if it is one, unless nothing could be written."""
    folders = set()
    for path in paths:
        folder = os.path.realpath(path if os.path.isdir(path) else path.parent)
        is_writable = os.access(folder, os.W_OK) or os.access(path, os.W_OK)
        if is_writable and folder != "/" and not _KERNEL_FOLDERS.match(folder):
            folders.add(Path(folder))
    return frozenset(folders)


def climbed_to(text: str, *starts: Path) -> frozenset[Path]:
    """The ancestors that a test reaches with `..`, which people also think of as their project."""
    climbs = set(_CLIMB.findall(text)) | ({".."} if _PARENT.search(text) else set())
    return folders_to_protect(start / up for up in climbs for start in starts)


def located(path: Path | str, cwd: Path) -> Path:
    """An absolute path with no links among its folders; the last name stays as it is."""
    whole = cwd / path
    return whole.parent.resolve() / whole.name


def _nearest_folder(path: Path) -> Path:
    return next(filter(os.path.isdir, (path, *path.parents)))


def _reached_by_links(folders: set[Path]) -> tuple[set[Path], bool]:
    """The folders that links at any depth lead to, and whether every entry has been looked at."""
    reached: set[Path] = set()
    pending, seen = deque(map(str, folders)), set(map(str, folders))
    budget = _SEARCHED_ENTRIES
    while pending:
        for entry in _entries(pending.popleft()):
            is_link = entry.is_symlink()
            path = os.path.realpath(entry) if is_link else entry.path
            budget -= _LINK_COST if is_link else 1
            if budget < 0 or path == "/":
                return reached, False
            is_folder = os.path.isdir(path) if is_link else entry.is_dir()
            if is_folder and path not in seen and not _KERNEL_FOLDERS.match(path):
                seen.add(path)
                pending.append(path)
                # Even one that cannot be written may hold one that can.
                reached.update([Path(path)] if is_link else ())
            elif is_link and not is_folder:
                reached |= folders_to_protect([Path(path)])
    return reached, True


def _entries(folder: Path | str) -> Iterator[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(folder) as entries:
        yield from entries


def _can_overlay(folders: list[Path]) -> bool:
    """An overlay hides the mounts below it, and cannot copy the files of a second group."""
    mounts = [Path(mount.mountpoint) for mount in psutil.disk_partitions(all=True)]
    other_groups = set(os.getgroups()) - {os.getegid()} if os.geteuid() else set()
    return not any(
        folder.stat().st_gid in other_groups or any(folder in mount.parents for mount in mounts)
        for folder in folders
    )
