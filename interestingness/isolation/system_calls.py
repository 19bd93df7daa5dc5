"""Linux's system calls that name a file, and the seccomp filter that hands them over."""

from __future__ import annotations

import ctypes
import errno
import os
import struct
from typing import NamedTuple

from .libc import call

# A row has the name, the number on x86-64, the number on AArch64, and the arguments:
#   dir                the folder that the next path starts from
#   read, change       a path whose file is only looked at, or is altered
#   enter              a path to execute or change to, which only the caller itself can do
#   lread, lchange     the same, but a link in the last place is not followed
#   new, gone, moved   a name that is created, removed or replaced, or renamed
#   open               a path whose use depends on the `flags`
#   fd, list           a descriptor whose file is altered, or whose folder is listed
#   address            a socket's address, which may be a new file
#   at, int, text      AT_* flags, any other number, and any other string
#   in:N, out:N        a buffer of N bytes. With `next`, the next argument gives its size
_TABLE = """
open            2   -  open flags int
openat        257  56  dir open flags int
creat          85   -  change int
stat            4   -  read out:stat
lstat           6   -  lread out:stat
newfstatat    262  79  dir read out:stat at
statx         332 291  dir read at int out:256
statfs        137  43  read out:120
access         21   -  read int
faccessat     269  48  dir read int
faccessat2    439 439  dir read int at
readlink       89   -  lread out:next int
readlinkat    267  78  dir lread out:next int
getxattr      191   8  read text out:next int
lgetxattr     192   9  lread text out:next int
listxattr     194  11  read out:next int
llistxattr    195  12  lread out:next int
getdents64    217  61  list
chdir          80  49  enter
execve         59 221  enter
execveat      322 281  dir enter
mkdir          83   -  new int
mkdirat       258  34  dir new int
mknod         133   -  new int int
mknodat       259  33  dir new int int
symlink        88   -  text new
symlinkat     266  36  text dir new
link           86   -  lchange new
linkat        265  37  dir lchange dir new at
rmdir          84   -  gone
unlink         87   -  gone
unlinkat      263  35  dir gone int
rename         82   -  moved gone
renameat      264  38  dir moved dir gone
renameat2     316 276  dir moved dir gone int
truncate       76  45  change int
chmod          90   -  change int
fchmodat      268  53  dir change int
fchmodat2     452 452  dir change int at
chown          92   -  change int int
lchown         94   -  lchange int int
fchownat      260  54  dir change int int at
utime         132   -  change in:16
utimes        235   -  change in:32
futimesat     261   -  dir change in:32
utimensat     280  88  dir change in:32 at
setxattr      188   5  change text in:next int int
lsetxattr     189   6  lchange text in:next int int
removexattr   197  14  change text
lremovexattr  198  15  lchange text
bind           49 200  int address int
fchmod         91  52  fd
fchown         93  55  fd
fsetxattr     190   7  fd
fremovexattr  199  16  fd
"""
# These could reach a file unseen. Programs take them for missing, and use the calls above.
_IO_URING_SETUP, _OPENAT2, _NEWEST_KNOWN = 425, 437, 462

_AT_FDCWD, _PATH_MAX = -100, 4096
_LOAD, _IF_EQUAL, _IF_ABOVE, _RETURN = 0x20, 0x15, 0x25, 0x06
_ALLOW, _NOTIFY, _FAIL = 0x7FFF0000, 0x7FC00000, 0x50000
_PR_SET_NO_NEW_PRIVS, _SET_MODE_FILTER = 38, 1
_NEW_LISTENER, _WAIT_KILLABLE_RECV = 8, 32


class Architecture(NamedTuple):
    audit_number: int
    column: int
    seccomp: int
    stat_size: int
    stack_pointer: int  # A place among the registers that `ptrace` gives, as are the next.
    first_arguments: tuple[int, int]


class SystemCall(NamedTuple):
    name: str
    parameters: list[str]


ARCHITECTURE = {
    "x86_64": Architecture(0xC000003E, 0, 317, 144, 19, (14, 13)),
    "aarch64": Architecture(0xC00000B7, 1, 277, 128, 31, (0, 1)),
}.get(os.uname().machine)

CALLS = {
    int(row[ARCHITECTURE.column]): SystemCall(name, row[2:])
    for name, *row in map(str.split, _TABLE.strip().splitlines())
    if ARCHITECTURE and row[ARCHITECTURE.column] != "-"
}


class Request:
    """A system call that waits for its answer."""

    def __init__(self, task: int, number: int, arguments: list[int]) -> None:
        self.task, self.number, self.arguments = task, number, arguments
        self.name, self.parameters = CALLS[number]

    def argument(self, parameter: str) -> int:
        return (
            self.arguments[self.parameters.index(parameter)] if parameter in self.parameters else 0
        )

    def read(self, address: int, size: int) -> bytes:
        with open(f"/proc/{self.task}/mem", "rb", buffering=0) as memory:
            return os.pread(memory.fileno(), size, address)

    def write(self, address: int, data: bytes) -> None:
        with open(f"/proc/{self.task}/mem", "r+b", buffering=0) as memory:
            os.pwrite(memory.fileno(), data, address)

    def text(self, index: int) -> bytes:
        address = self.arguments[index]
        return self.read(address, _PATH_MAX).partition(b"\0")[0] if address else b""

    def descriptor_path(self, index: int) -> str:
        number = ctypes.c_int(self.arguments[index]).value if index >= 0 else _AT_FDCWD
        return f"/proc/{self.task}/" + ("cwd" if number == _AT_FDCWD else f"fd/{number}")

    def process(self) -> bytes:
        """The same for all threads of the caller."""
        with open(f"/proc/{self.task}/status", "rb") as status:
            return next(line for line in status if line.startswith(b"Tgid"))


def intercept() -> int:
    """From now on, each of `CALLS` waits for an answer on the descriptor that is returned."""
    actions = dict.fromkeys(CALLS, _NOTIFY)
    actions.update(dict.fromkeys((_IO_URING_SETUP, _OPENAT2), _FAIL | errno.ENOSYS))
    try:
        return install_filter(actions, _NEW_LISTENER | _WAIT_KILLABLE_RECV)
    except OSError:  # The second flag, which keeps signals from repeating a call, is from 5.19.
        return install_filter(actions, _NEW_LISTENER)


def install_filter(actions: dict[int, int], flags: int = 0) -> int:
    if not ARCHITECTURE:
        raise OSError(errno.ENOSYS, f"the system calls of {os.uname().machine} are not known")
    missing = (_RETURN, 0, 0, _FAIL | errno.ENOSYS)
    program = [(_LOAD, 0, 0, 4), (_IF_EQUAL, 1, 0, ARCHITECTURE.audit_number), missing]
    program += [(_LOAD, 0, 0, 0), (_IF_ABOVE, 0, 1, _NEWEST_KNOWN), missing]
    for number, action in actions.items():
        program += [(_IF_EQUAL, 0, 1, number), (_RETURN, 0, 0, action)]
    program.append((_RETURN, 0, 0, _ALLOW))
    code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *row) for row in program))
    call("prctl", _PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0)
    header = struct.pack("HP", len(program), ctypes.addressof(code))
    return call("syscall", ARCHITECTURE.seccomp, _SET_MODE_FILTER, flags, header)
