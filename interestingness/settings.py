"""What a user may say about a test, and the defaults that follow from the machine."""

import os
import re
from dataclasses import dataclass

import psutil

from interestingness.errors import InterestingnessError
from interestingness.test import Polarity

_SMALL_RUN = 256 << 20


@dataclass(frozen=True)
class Settings:
    polarity: Polarity | None = None
    expect: str | None = None  # A regular expression that the output must match.
    any_failure: bool = False
    timeout: float | None = None  # Seconds. By default it follows the first run.
    memory: int | None = None  # Bytes.
    jobs: int | None = None  # By default the cores, or fewer if memory is short.
    retries: int = 8  # Before refusing an input, as the test may be flaky.


def compiled_pattern(expect: str | None) -> re.Pattern[str] | None:
    try:
        return re.compile(expect, re.M) if expect else None
    except re.error as error:
        raise InterestingnessError(f"{expect!r} is not a regular expression: {error}") from error


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def runs_that_fit(peak_memory: int) -> int:
    return max(1, int(psutil.virtual_memory().available // max(peak_memory, _SMALL_RUN)))
