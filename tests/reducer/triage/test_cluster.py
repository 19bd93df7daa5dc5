"""Dask on the loopback address."""

import os
import signal
import time

import distributed
import pytest

from tests.reducer.triage.programs import three_bugs

pytestmark = pytest.mark.slow


@pytest.fixture
def client(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    with (
        distributed.LocalCluster(
            n_workers=2,
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
            local_directory=tmp_path,
            env={"TMPDIR": str(tmp_path / "elsewhere")},
        ) as cluster,
        distributed.Client(cluster) as client,
    ):
        yield client


def test_a_compiler_rebuilt_on_a_worker_is_noticed(triage, client):
    triage.write({"a": three_bugs()["free-1"]})
    compiler = triage.compiler(f'grep -qs dealloc -- "$@" && {triage.rebuild}')
    night = ("findings", "--opt", compiler, "--scheduler", client.scheduler.address)
    assert "rebuilt" in triage.run(*night, status=2)


def test_killing_a_worker_loses_nothing_and_counts_nothing_twice(triage, client):
    triage.write(three_bugs())
    pids = client.run(os.getpid)
    night = ("findings", "--opt", triage.compiler(), "--scheduler", client.scheduler.address)
    process = triage.start(*night)
    busy = None
    while not busy and process.poll() is None:
        time.sleep(0.02)
        at_work = client.processing().items()
        busy = next((w for w, tasks in at_work if any("shrink" in t for t in tasks)), None)
    assert busy, process.communicate()[0]
    os.kill(pids[busy], signal.SIGKILL)
    printed = process.communicate()[0]
    assert process.returncode == 1, printed
    assert triage.grouping() == [["free-1"], ["step-1", "step-2"], ["yield-1", "yield-2"]]
    assert all(bucket["reduced"] for bucket in triage.report["buckets"])
