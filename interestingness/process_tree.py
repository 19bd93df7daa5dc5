"""Weighing and ending the processes that a test started, wherever they went.

psutil is imported late: most runs never need it, and it is slow to import.
"""

import os
from contextlib import suppress

# Every descendant inherits this variable, even one that left its session and lost its parent.
MARK = "REDUCE_RUN"


def resident_bytes(pid: int) -> int:
    import psutil

    total = 0
    with suppress(psutil.Error):
        root = psutil.Process(pid)
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.Error):
                total += process.memory_info().rss
    return total


def end_marked(prefix: str, session: int | None = None) -> None:
    """Kill the processes whose mark starts with `prefix`, and those of the given session."""
    import psutil

    ended: set[int] = set()
    while True:  # A process may fork between being listed and being killed.
        before = len(ended)
        for pid in set(psutil.pids()) - ended:
            with suppress(psutil.Error, OSError):
                process = psutil.Process(pid)
                if os.getsid(pid) == session or process.environ().get(MARK, "").startswith(prefix):
                    process.kill()
                    ended.add(pid)
        if len(ended) == before:
            return
