"""What every stage of a night works with."""

import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field

from reducer.triage.dedupe.buckets import Buckets
from reducer.triage.run.environment import Environment
from reducer.triage.store.history import History
from reducer.triage.workers.pool import Pool

OnProgress = Callable[[str, int, int], object]
"""Gets the stage, the steps done and the steps known of."""


@dataclass
class NightContext:
    environment: Environment
    history: History
    buckets: Buckets
    pool: Pool
    on_progress: OnProgress
    deadline: float = math.inf
    runs: int = 0
    """Starts of the compiler or the script so far."""
    regressions: dict[str, bool] = field(default_factory=dict)
    """Whether the command of `--good` passes, for each exemplar that it was run on."""

    @property
    def jobs(self) -> int:
        return 1 if self.environment.is_serial else self.pool.jobs

    @property
    def seconds_left(self) -> float:
        return self.deadline - time.monotonic()
