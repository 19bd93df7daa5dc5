"""One run of triage, from paths to written reports."""

import math
import time
import uuid
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from datetime import datetime
from pathlib import Path

from interestingness import AnswerChanged, cores
from reducer import InputError
from reducer.triage.context import NightContext, OnProgress
from reducer.triage.dedupe.buckets import Buckets
from reducer.triage.probing import probe_all
from reducer.triage.reducing import find_regressions, reduce_all
from reducer.triage.report.model import Report, make_report
from reducer.triage.report.publish import check_folder, publish
from reducer.triage.run.environment import fingerprint_of, identify
from reducer.triage.run.findings import read_findings
from reducer.triage.run.setup import Setup
from reducer.triage.store.history import open_history, taking_turns
from reducer.triage.workers.cluster import cluster_pool
from reducer.triage.workers.pool import local_pool


def run_night(
    paths: Sequence[Path],
    out: Path,
    setup: Setup,
    *,
    jobs: int | None = None,
    budget: float | None = None,
    scheduler: str | None = None,
    on_note: Callable[[str], object] = lambda _: None,
    on_progress: OnProgress = lambda *_: None,
) -> Report:
    """Every finished step goes in the history at once, so a run may be stopped at any moment."""
    if any(path.resolve().is_relative_to(out.resolve()) for path in paths):
        raise InputError(f"the findings must not be inside {out}, whose files are overwritten")
    check_folder(out)
    with ExitStack() as stack:
        out.mkdir(parents=True, exist_ok=True)
        stack.enter_context(taking_turns(out, on_note))
        started = time.monotonic()
        pool = stack.enter_context(
            cluster_pool(scheduler, jobs, on_note) if scheduler else local_pool(jobs or cores())
        )
        identified = pool.submit(identify, setup)
        history = stack.enter_context(open_history(out))
        findings, set_aside = read_findings(paths, out)
        environment = identified.result()
        builds = pool.on_each_machine(fingerprint_of, environment)
        if not builds:
            raise InputError("no worker can examine the compiler")
        fingerprint = "+".join(sorted(set(builds.values())))
        if environment.unverified:
            on_note(f"Running every finding: cannot tell whether {environment.unverified} changed")
            fingerprint = uuid.uuid4().hex
        environment = replace(environment, fingerprint=fingerprint)
        if environment.is_serial and pool.jobs > 1:
            on_note("Using one worker: every run of the script writes the same file")
        deadline = started + (budget or math.inf)
        context = NightContext(environment, history, Buckets(history), pool, on_progress, deadline)
        probes = probe_all(context, findings)
        groups = reduce_all(context, findings, probes)
        context.regressions = find_regressions(context)
        after = pool.on_each_machine(fingerprint_of, environment) if context.runs else {}
        if any(builds.get(worker, build) != build for worker, build in after.items()):
            raise AnswerChanged("the compiler was rebuilt during this run; start it again")
        now = datetime.now().astimezone().isoformat(timespec="seconds")
        seconds = time.monotonic() - started
        report = make_report(context, groups, findings, probes, set_aside, now, seconds)
        publish(report, out)
        shown = {each.id: (each.status, len(each.findings)) for each in report.buckets}
        history.finish_night(now, shown)
    return report
