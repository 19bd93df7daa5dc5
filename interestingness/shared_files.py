"""Telling from a script's text that two runs at once would share a scratch file.

Only files outside the protected folders can be shared. This decides the number of workers, and
nothing about the safety of the user's files.
"""

import itertools
import os
import re
import stat
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from interestingness.layout import Layout, folders_to_protect
from interestingness.shell_reader import UNKNOWN, ShellReader, WordRole

_OPENED_IN_PYTHON = re.compile(r"""\bopen\(["'](/[^"'\n]+)["'], *["']w""")
_NAMED_IN_PYTHON = re.compile(r"""(?: =|Path\(|,) *["'](/tmp/[^/"'\n]+)["']""")
_OPTION = re.compile(r"^[\w-]+=")


def shared_file_warning(script: str, layout: Layout) -> str | None:
    protected = {layout.cwd, layout.candidate.parent, *layout.folders}
    for name in _scratch_files(script, layout.cwd):
        if UNKNOWN not in name and not re.match(r"/dev/(?!shm/)|/proc/", name):
            path = Path(os.path.realpath(name))
            if protected.isdisjoint(path.parents):
                return f"every run of the test writes {path}"
    return None


def _scratch_files(script: str, cwd: Path) -> Iterator[str]:
    """What is plainly overwritten, or is named twice, as if to be written and read back."""
    yield from _OPENED_IN_PYTHON.findall(script) + _NAMED_IN_PYTHON.findall(script)
    # These two lead to private folders, whatever they are here.
    variables = {**os.environ, "PWD": UNKNOWN, "TMPDIR": UNKNOWN}
    named, logs = Counter[str](), set()
    for before, word in itertools.pairwise(ShellReader(variables, str(cwd)).words(script)):
        path = os.path.join(word.folder, _OPTION.sub("", word.value))
        is_output = before.value in ("-o", "tee") or word.value.startswith("-o=")
        if word.role is WordRole.OVERWRITTEN or (is_output and word.role is WordRole.ARGUMENT):
            yield path
        elif word.role is WordRole.APPENDED:
            logs.add(path)
        elif word.role in (WordRole.ARGUMENT, WordRole.READ) and UNKNOWN not in path:
            named[path] += 1
    twice = {path for path, count in named.items() if count > 1} - logs
    yield from filter(_may_be_scratch, sorted(twice))


def _may_be_scratch(name: str) -> bool:
    """It is yet to be written, or was left by a run by hand in a folder such as /tmp."""
    path = Path(name)
    if os.access(path, os.X_OK) or not folders_to_protect([path]):
        return False
    return not os.path.exists(path) or bool(path.parent.stat().st_mode & stat.S_ISVTX)
