"""Where tasks run: the workers of a Dask cluster, which need not share our disk."""

from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from importlib.metadata import PackageNotFoundError, version
from typing import Any, TypeVar

from reducer import InputError
from reducer.triage.workers.pool import Pool

T = TypeVar("T")
_CONNECT_SECONDS = 10
_PACKAGE = "mlir-reducer"


@dataclass
class _Cluster:
    client: Any
    executor: Executor
    jobs: int
    is_local: bool = False

    def submit(self, task: Callable[..., T], /, *args: Any) -> Future[T]:
        with _reaching_the_scheduler():
            return self.executor.submit(task, *args)

    def on_each_machine(self, task: Callable[..., T], /, *args: Any) -> dict[str, T]:
        with _reaching_the_scheduler():
            return dict(self.client.run(task, *args, on_error="ignore"))


@contextmanager
def _reaching_the_scheduler() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # Dask's own class for a closed client is not public.
        raise InputError(f"lost the scheduler; finished work is kept: {error}") from None


@contextmanager
def cluster_pool(address: str, jobs: int | None, notify: Callable[[str], object]) -> Iterator[Pool]:
    """Dask runs a dead worker's tasks again elsewhere; each still gives one result."""
    try:
        import distributed
    except ImportError:
        raise InputError(f"--scheduler needs Dask: pip install '{_PACKAGE}[cluster]'") from None
    dask: Any = distributed  # Most of its methods are untyped.
    try:
        client = dask.Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot reach the scheduler at {address}: {error}") from None
    with client:
        with _reaching_the_scheduler():
            if not client.nthreads():
                notify(f"Waiting for a worker to join {address}")
            client.wait_for_workers(1)
        _check_installed(client)
        yield _Cluster(
            client, client.get_executor(pure=False), jobs or sum(client.nthreads().values())
        )


def _check_installed(client: Any) -> None:
    """The scheduler too unpickles each task, so it needs our code as much as the workers."""
    with _reaching_the_scheduler():
        theirs = client.run(version, _PACKAGE, on_error="return")
        theirs["the scheduler"] = None
        with suppress(PackageNotFoundError):
            theirs["the scheduler"] = client.run_on_scheduler(version, _PACKAGE)
    ours = version(_PACKAGE)
    if odd := [where for where, installed in theirs.items() if installed != ours]:
        raise InputError(f"install {_PACKAGE} {ours} on {', '.join(odd)}")
