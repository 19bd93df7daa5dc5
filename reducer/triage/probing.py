"""The first stage: run the old reproducers and the findings that this compiler has not seen."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from reducer import InputError
from reducer.triage.context import Context
from reducer.triage.dedupe.exemplar import Exemplar
from reducer.triage.run.findings import Finding
from reducer.triage.run.probe import Probe, has_answers, probe
from reducer.triage.run.recheck import changed, recheck
from reducer.triage.run.setup import EMPTY_MODULE
from reducer.triage.workers.tasks import Task, run_tasks

# Probes are short, so some wait in line for the next free worker.
_QUEUED_PER_WORKER = 3


def probe_all(context: Context, findings: list[Finding]) -> dict[str, Probe]:
    """Return what each finding does, by its digest. Those left out found no time."""
    probes = _Probing(context, findings).run()
    _check_compiler(context, [probes[each.digest] for each in findings if each.digest in probes])
    return probes


def _check_compiler(context: Context, probes: list[Probe]) -> None:
    """Refuse a doubtful compiler, unless it treats some file otherwise than an empty module."""
    environment, exemplars = context.environment, context.buckets.exemplars()
    doubt, run = environment.doubt, environment.on_empty
    with environment.open_test() as test:
        on_empty = environment.failure(test, run, EMPTY_MODULE)
    if (empty_fails := on_empty or not has_answers(run)) and (probes or exemplars):
        doubt = doubt or f"an empty module fails too: {run.describe()}"
    shown = {each.symptom.key[0] for each in probes if each.symptom}
    shown |= {each.symptom.key[0] for each in exemplars if each.state == "failing"}
    passes = "passing" in {*(each.outcome for each in probes), *(each.state for each in exemplars)}
    if doubt and shown <= {on_empty and on_empty.signature} and not (passes and empty_fails):
        raise InputError(
            f"the compiler seems to be missing or broken, so nothing is reported: {doubt}"
        )


def unusable(reason: str) -> Probe:
    return Probe("unusable", detail=reason)


class _Probing:
    def __init__(self, context: Context, findings: list[Finding]) -> None:
        self._context, self._fingerprint = context, context.environment.fingerprint
        self._probes = context.history.probes(self._fingerprint)
        self._stale = [
            e for e in context.buckets.exemplars() if e.checked_with != self._fingerprint
        ]
        self._unseen = {each.digest: each for each in findings if each.digest not in self._probes}
        self._done = 0

    def run(self) -> dict[str, Probe]:
        context, tasks = self._context, self._tasks()
        at_once = 1 if context.environment.is_serial else _QUEUED_PER_WORKER * context.jobs
        run_tasks(context.pool, lambda: next(tasks, None), at_once)
        return self._probes

    def _tasks(self) -> Iterator[Task[Any]]:
        environment = self._context.environment
        # Whatever the budget: no status could be trusted without these.
        for exemplar in self._stale:
            yield Task(
                recheck,
                (environment, exemplar),
                self._record_exemplar,
                partial(_unchecked, exemplar),
            )
        for finding in self._unseen.values():
            if self._context.seconds_left <= 0:
                return
            record = partial(self._record_finding, finding)
            try:
                yield Task(probe, (environment, finding.read()), record, unusable)
            except InputError as error:
                record(unusable(str(error)))

    def _record_exemplar(self, checked: tuple[Exemplar, int]) -> None:
        self._context.buckets.update(checked[0])
        self._count(checked[1])

    def _record_finding(self, finding: Finding, found: Probe) -> None:
        self._probes[finding.digest] = found
        if found.outcome != "unusable":  # That may be our trouble, and not the file's.
            self._context.history.add_probe(self._fingerprint, finding.digest, found)
        self._count(found.runs)

    def _count(self, runs: int) -> None:
        self._done += 1
        self._context.runs += runs
        self._context.on_progress("Running", self._done, len(self._stale) + len(self._unseen))


def _unchecked(exemplar: Exemplar, problem: str) -> tuple[Exemplar, int]:
    return changed(exemplar, problem), 0
