"""Making a waiting system call start again with another path.

Only the caller itself can execute a file or change its folder, and only a debugger can change an
argument. It is attached for this moment alone, since a sanitizer refuses to run under one.
"""

from __future__ import annotations

import ctypes
import errno
import os
from collections.abc import Callable

from .libc import call
from .system_calls import ARCHITECTURE, Request

_DETACH, _GET_REGISTERS, _SET_REGISTERS, _SEIZE, _INTERRUPT = 17, 0x4204, 0x4205, 0x4206, 0x4207
_GENERAL_REGISTERS, _MOST_REGISTERS, _ANY_THREAD = 1, 64, 0x40000000
_ERESTARTNOINTR = 513
_RED_ZONE = 128


def restart(request: Request, index: int, path: str, fail_with: Callable[[int], None]) -> None:
    assert ARCHITECTURE
    task = request.task
    try:
        call("ptrace", _SEIZE, task, 0, 0)
    except OSError:
        advice = "reach what the test itself made by a relative path, or from $PWD"
        os.write(2, os.fsencode(f"reduce: cannot use {path} here: {advice}\n"))
        raise OSError(errno.EACCES, path) from None
    pending_signal = 0
    try:
        call("ptrace", _INTERRUPT, task, 0, 0)
        fail_with(_ERESTARTNOINTR)
        # If it has died instead, its status is left for whoever waits for it.
        stop = os.waitid(os.P_PID, task, os.WSTOPPED | os.WEXITED | os.WNOWAIT | _ANY_THREAD)
        if not stop or stop.si_status < 0x100:
            pending_signal = stop.si_status if stop else 0
            return  # The call comes again after the signal.
        registers = (ctypes.c_ulong * _MOST_REGISTERS)()
        vector = (ctypes.c_ulong * 2)(ctypes.addressof(registers), ctypes.sizeof(registers))
        call("ptrace", _GET_REGISTERS, task, _GENERAL_REGISTERS, vector)
        text = os.fsencode(path) + b"\0"
        address = registers[ARCHITECTURE.stack_pointer] - _RED_ZONE - len(text)
        request.write(address, text)
        registers[ARCHITECTURE.first_arguments[index]] = address
        call("ptrace", _SET_REGISTERS, task, _GENERAL_REGISTERS, vector)
    finally:
        call("ptrace", _DETACH, task, 0, pending_signal)
