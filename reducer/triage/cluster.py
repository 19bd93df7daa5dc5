"""Where tasks run: the workers of a Dask cluster, which need not share our disk."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, TypeVar

from reducer.intake.source import InputError
from reducer.triage.bench import release
from reducer.triage.pool import Pool

T = TypeVar("T")
_CONNECT_SECONDS = 10


@dataclass
class _Cluster:
    executor: Executor
    jobs: int
    is_local: bool = False

    def submit(self, task: Callable[..., T], /, *args: Any) -> Future[T]:
        try:
            return self.executor.submit(task, *args)
        except Exception as error:  # Dask's own class for a closed client is not public.
            raise InputError(f"lost the scheduler; finished work is kept: {error}") from None


@contextmanager
def cluster_pool(address: str, jobs: int | None) -> Iterator[Pool]:
    """Dask runs a dead worker's tasks again elsewhere; each still gives one result."""
    try:
        import distributed
    except ImportError:
        raise InputError("--scheduler needs Dask: pip install 'mlir-reducer[cluster]'") from None
    dask: Any = distributed  # Most of its methods are untyped.
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach the scheduler at {address}: {error}") from None
    with client:
        client.wait_for_workers(1)
        try:
            yield _Cluster(client.get_executor(pure=False), jobs or sum(client.nthreads().values()))
        finally:
            with suppress(Exception):  # The cluster may be gone.
                client.run(release, on_error="ignore")
