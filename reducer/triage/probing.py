"""The first stage: run the stored reproducers, and the findings that this compiler has not seen."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from reducer import InputError
from reducer.triage.context import NightContext
from reducer.triage.dedupe.exemplar import Exemplar
from reducer.triage.run.environment import has_answers
from reducer.triage.run.findings import Finding
from reducer.triage.run.probe import Probe, probe, unusable
from reducer.triage.run.recheck import recheck, unchecked
from reducer.triage.run.setup import EMPTY_MODULE
from reducer.triage.workers.tasks import Task, run_tasks

# Probes are short, so some wait in line for the next free worker.
_QUEUED_PER_WORKER = 3


def probe_all(context: NightContext, findings: list[Finding]) -> dict[str, Probe]:
    """Return what each finding does, by its digest. Those left out found no time."""
    environment, fingerprint = context.environment, context.environment.fingerprint
    probes, done = context.history.probes(fingerprint), 0
    stale = [each for each in context.buckets.exemplars() if each.checked_with != fingerprint]
    unseen = {each.digest: each for each in findings if each.digest not in probes}

    def record(digest: str, found: Probe) -> None:
        probes[digest] = found
        if found.outcome != "unusable":  # That may be our trouble, and not the file's.
            context.history.add_probe(fingerprint, digest, found)
        count(found.runs)

    def update(checked: tuple[Exemplar, int]) -> None:
        context.buckets.update(checked[0])
        count(checked[1])

    def count(runs: int) -> None:
        nonlocal done
        context.runs += runs
        context.on_progress("Running", done := done + 1, len(stale) + len(unseen))

    def tasks() -> Iterator[Task[Any]]:
        for exemplar in stale:  # Whatever the budget: no status could be trusted without these.
            yield Task(recheck, (environment, exemplar), update, partial(unchecked, exemplar))
        for digest, finding in unseen.items():
            if context.seconds_left <= 0:
                return
            try:
                yield Task(probe, (environment, finding.read()), partial(record, digest), unusable)
            except InputError as error:
                record(digest, unusable(str(error)))

    at_once = 1 if environment.is_serial else _QUEUED_PER_WORKER * context.jobs
    run_tasks(context.pool, partial(next, tasks(), None), at_once)
    _check_compiler(context, [probes[each.digest] for each in findings if each.digest in probes])
    return probes


def _check_compiler(context: NightContext, probes: list[Probe]) -> None:
    """A compiler works if it treats some file otherwise than an empty module.

    Where nothing shows that, refuse one that seems broken, and let an unverified one fix no bug.
    """
    environment, exemplars = context.environment, context.buckets.exemplars()
    problem, run = environment.problem, environment.on_empty
    with environment.open_test() as test:
        on_empty = environment.failure(test, run, EMPTY_MODULE)
    if (empty_fails := on_empty or not has_answers(run)) and (probes or exemplars):
        problem = problem or f"an empty module fails too: {run.describe()}"
    shown = {each.symptom.key[0] for each in probes if each.symptom}
    shown |= {each.symptom.key[0] for each in exemplars if each.state == "failing"}
    passing = [each for each in exemplars if each.state == "passing"]
    passes = passing or any(each.outcome == "passing" for each in probes)
    if shown - {on_empty and on_empty.signature} or (passes and empty_fails):
        return
    if problem:
        raise InputError(f"the compiler is missing, broken or wrongly called: {problem}")
    note = f"The reproducer passes, but nothing shows that {environment.unverified} ran"
    for exemplar in passing if environment.unverified else ():
        context.buckets.update(replace(exemplar, state="changed", note=note))
