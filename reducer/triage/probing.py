"""The first stage: run the old reproducers and the findings that this compiler has not seen."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TypeVar

from reducer.intake.source import InputError
from reducer.triage.compiler import Compiler
from reducer.triage.context import Context
from reducer.triage.exemplar import Exemplar
from reducer.triage.findings import Finding
from reducer.triage.probe import Probe, probe
from reducer.triage.recheck import probe_again, rechecked
from reducer.triage.tasks import Task, run_tasks

T = TypeVar("T")
# Probes are short, so some wait in line for the next free worker.
_QUEUED_PER_WORKER = 3


def probe_all(context: Context, findings: list[Finding]) -> dict[str, Probe]:
    """Return what each finding does, by its digest. Those left out found no time."""
    return _Probing(context, findings).run()


def unusable(reason: str) -> Probe:
    return Probe("unusable", detail=reason)


class _Probing:
    def __init__(self, context: Context, findings: list[Finding]) -> None:
        self._context, self._fingerprint = context, context.compiler.fingerprint
        self._probes = context.history.probes(self._fingerprint)
        self._stale = [
            e for e in context.buckets.exemplars() if e.checked_with != self._fingerprint
        ]
        self._unseen = {each.digest: each for each in findings if each.digest not in self._probes}
        self._done = 0

    def run(self) -> dict[str, Probe]:
        context, tasks = self._context, self._tasks()
        at_once = 1 if context.compiler.is_serial else _QUEUED_PER_WORKER * context.jobs
        run_tasks(context.pool, lambda: next(tasks, None), at_once)
        return self._probes

    def _tasks(self) -> Iterator[Task[Probe]]:
        # Whatever the budget: no status could be trusted without these.
        for exemplar in self._stale:
            yield self._task(probe_again, exemplar, partial(self._note_exemplar, exemplar))
        for finding in self._unseen.values():
            if self._context.seconds_left <= 0:
                return
            try:
                yield self._task(probe, finding.read(), partial(self._note_finding, finding))
            except InputError as error:
                self._note_finding(finding, unusable(str(error)))

    def _task(
        self, function: Callable[[Compiler, T], Probe], subject: T, note: Callable[[Probe], None]
    ) -> Task[Probe]:
        def on_result(found: Probe) -> None:
            note(found)
            self._done += 1
            self._context.runs += found.runs
            self._context.on_progress("Running", self._done, len(self._stale) + len(self._unseen))

        return Task(function, (self._context.compiler, subject), on_result, unusable)

    def _note_exemplar(self, exemplar: Exemplar, found: Probe) -> None:
        self._context.buckets.put(rechecked(exemplar, found, self._context.compiler))

    def _note_finding(self, finding: Finding, found: Probe) -> None:
        self._probes[finding.digest] = found
        if found.outcome != "unusable":  # That may be our trouble, and not the file's.
            self._context.history.add_probe(self._fingerprint, finding.digest, found)
