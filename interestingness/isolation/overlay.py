"""Mounting an overlay on each protected folder, in a mount namespace that ends with the run."""

from __future__ import annotations

import os

from .libc import call

_CLONE_NEWNS, _CLONE_NEWUSER = 0x20000, 0x10000000
_MS_BIND, _MS_REC, _MS_PRIVATE = 0x1000, 0x4000, 0x40000


def mount_overlays(folders: list[str], private: str, work: str, scratch: str, tmpdir: str) -> None:
    # Without extended attributes the mount succeeds, but a deleted folder cannot be made again.
    os.setxattr(work, "user.probe", b"")
    _enter_namespace()
    # Opened first, since the scratch folders may lie in a protected one.
    private, work, scratch = map(_handle, (private, work, scratch))
    for number, folder in enumerate(folders):
        os.makedirs(private + folder, exist_ok=True)
        os.mkdir(f"{work}/{number}")
        layers = f"lowerdir={_handle(folder)},upperdir={_handle(private + folder)}"
        # Unless it is volatile, an overlay flushes its whole file system when it goes.
        options = f"{layers},workdir={work}/{number},userxattr,volatile"
        call("mount", b"overlay", os.fsencode(folder), b"overlay", 0, options.encode())
    call("mount", scratch.encode(), os.fsencode(tmpdir), None, _MS_BIND, None)


def _enter_namespace() -> None:
    user, group = os.geteuid(), os.getegid()
    # In a user namespace, root would lose its access to other users' files.
    call("unshare", _CLONE_NEWNS | (_CLONE_NEWUSER if user else 0))
    if user:
        maps = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
        for name, text in maps.items():
            with open(f"/proc/self/{name}", "wb") as file:
                file.write(text.encode())
    call("mount", None, b"/", None, _MS_REC | _MS_PRIVATE, None)


def _handle(folder: str) -> str:
    """A name that outlasts a mount on the folder, and holds no comma or colon."""
    return f"/proc/self/fd/{os.open(folder, os.O_PATH)}"
