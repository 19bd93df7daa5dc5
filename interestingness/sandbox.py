"""One run's private files, and the paths by which the run knows them."""

import json
import os
import stat
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Literal

from interestingness import isolation
from interestingness.layout import Layout

# The last two are for systems without the first two. They run the test among links to the files.
Mechanism = Literal[isolation.Mechanism, "sandbox-exec", "unprotected"]


class Sandbox:
    """Its own files are in `slot`, which no other run is using."""

    def __init__(
        self,
        slot: Path,
        layout: Layout,
        files: Mapping[Path, bytes],
        folders: tuple[Path, ...],
        mechanism: Mechanism,
    ) -> None:
        self._slot, self._layout, self._files = slot, layout, files
        self._folders, self._mechanism = folders, mechanism
        self._private, self.scratch = slot / "root", slot / "tmp"
        self._placed: dict[Path, tuple[int, ...]] = {}
        self.cwd, self.candidate = self.path(layout.cwd), self.path(layout.candidate)
        self.stdin = self._stored(layout.candidate)
        # A crash that depends on the heap depends on the environment, so runs get the same one.
        self.tmpdir = slot.parent / "tmp" if mechanism == "overlay" else self.scratch

    def path(self, original: Path) -> Path:
        """The name that the run should use for an absolute path in a protected folder."""
        return original if self._mechanism == "overlay" else self._stored(original)

    def users_paths(self, text: str) -> str:
        """Undo `path` in what a run printed."""
        return text.replace(f"{self._private}/", "/").replace(str(self._private), "/")

    @property
    def plan(self) -> isolation.Plan | None:
        """What a new process passes to `isolation.enter`, where that is the way in."""
        if self._mechanism != "overlay" and self._mechanism != "supervisor":
            return None
        return isolation.Plan(
            mechanism=self._mechanism,
            folders=list(map(str, self._folders)),
            placed=list(map(str, self._placed)),
            private=str(self._private),
            work=str(self._slot / "work"),
            scratch=str(self.scratch),
            tmpdir=str(self.tmpdir),
        )

    @property
    def wrapper(self) -> list[str]:
        """The words that go before a command."""
        if self._mechanism != "sandbox-exec":
            return []
        rules = [*(("deny", folder) for folder in self._folders), ("allow", self._slot)]
        rules.append(("allow", Path("/dev")))
        profile = "".join(
            f"({verb} file-write* (subpath {json.dumps(str(folder), ensure_ascii=False)}))"
            for verb, folder in rules
        )
        return ["/usr/bin/sandbox-exec", "-p", f"(version 1)(allow default){profile}"]

    def place(self, candidate: bytes) -> None:
        """Clear what the last run left, and write the candidate and the files that go with it."""
        remove_tree(self._slot)
        for folder in (self._slot, self.scratch, self._slot / "work"):
            folder.mkdir()
        layout = self._layout
        contents = {**self._files, layout.candidate: candidate}
        for folder in {layout.cwd, *(path.parent for path in (*contents, *layout.aliases))}:
            self._stored(folder).mkdir(parents=True, exist_ok=True)
        for path, content in contents.items():
            self._stored(path).write_bytes(content)
        for alias in layout.aliases - contents.keys():
            self._stored(alias).hardlink_to(self.stdin)
        self._placed = {path: _stamp(self._stored(path)) for path in (*contents, *layout.aliases)}
        if not self.plan:
            self._link_real_files()

    def written(self) -> dict[Path, Path]:
        """The files that runs have created or changed, each with the place to read it from."""
        found = {}
        for folder, _, names in os.walk(self._private):
            for stored in (Path(folder, name) for name in names):
                path, stamp = "/" / stored.relative_to(self._private), _stamp(stored)
                if stat.S_ISREG(stamp[0]) and stamp != self._placed.get(path):
                    found[path] = stored
        return found

    def _stored(self, original: Path) -> Path:
        return self._private / original.relative_to("/")

    def _link_real_files(self) -> None:
        folders = sorted({self._layout.cwd, *self._layout.folders, *self._folders})
        for folder in folders:
            self._stored(folder).mkdir(parents=True, exist_ok=True)
        for path in (path for folder in folders for path in folder.iterdir()):
            with suppress(FileExistsError):
                self._stored(path).symlink_to(path)


def remove_tree(folder: Path | str) -> None:
    """Unlike `shutil.rmtree`, this gets into the folders that an overlay or a test has locked."""
    try:
        is_folder = stat.S_ISDIR(os.lstat(folder).st_mode)
    except FileNotFoundError:
        return None
    if not is_folder:
        return os.unlink(folder)
    os.chmod(folder, stat.S_IRWXU)
    for name in os.listdir(folder):
        remove_tree(os.path.join(folder, name))
    return os.rmdir(folder)


def _stamp(path: Path) -> tuple[int, ...]:
    status = path.lstat()
    return status.st_mode, status.st_ino, status.st_size, status.st_mtime_ns
