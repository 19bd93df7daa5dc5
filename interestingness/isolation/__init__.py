"""Keeping what a process writes in the user's folders away from the real files.

Both mechanisms collect the writes in a private folder, under the files' own absolute paths. An
overlay costs nothing once it is mounted. Many machines refuse the namespace that it needs, so there
a supervisor answers the process's system calls instead.

This package runs in the user's interpreter too, so it keeps to the standard library and to
Python 3.9, and imports nothing else of ours.
"""

from __future__ import annotations

from typing import Literal, TypedDict

from .overlay import mount_overlays
from .private_view import PrivateView
from .supervisor import supervise

Mechanism = Literal["overlay", "supervisor"]


class Plan(TypedDict):
    mechanism: Mechanism
    folders: list[str]  # The protected ones. None is within another.
    placed: list[str]  # The files that are already private.
    private: str
    work: str  # An empty folder beside `private`.
    scratch: str
    tmpdir: str  # Where the process finds `scratch`.


def enter(plan: Plan) -> None:
    """Confine this process, which has one thread, and its descendants, or raise OSError.

    This may return in a new child. The calling process then ends just as that child does.
    The caller must then change to its working folder again.
    """
    if plan["mechanism"] == "overlay":
        mount_overlays(
            plan["folders"], plan["private"], plan["work"], plan["scratch"], plan["tmpdir"]
        )
    else:
        supervise(PrivateView(plan["private"], plan["folders"], plan["placed"], plan["scratch"]))
