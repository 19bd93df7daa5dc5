"""The second stage: reduce findings until each group is accounted for, new groups first."""

import math
from dataclasses import replace
from functools import partial
from operator import setitem

from interestingness import Kind, timeout_after
from reducer import InputError
from reducer.triage.context import NightContext
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.dedupe.groups import SymptomGroup, Urgency, make_groups
from reducer.triage.run.findings import Finding
from reducer.triage.run.probe import Probe, runnable, unusable
from reducer.triage.run.runner import is_regression
from reducer.triage.run.shrink import Allowance, ShrinkResult, shrink
from reducer.triage.workers.tasks import Task, run_tasks

_SHORTEST_SHARE = 10.0
# A symptom that keeps coming is a bug, even if none of its findings is steady.
_MOST_FLAKES = 2


def reduce_all(
    context: NightContext, findings: list[Finding], probes: dict[str, Probe]
) -> list[SymptomGroup]:
    """Return the groups, each with an exemplar for every member."""
    return _Reducing(context, findings, probes).run()


def find_regressions(context: NightContext) -> dict[str, bool]:
    """Return whether the command of `--good` passes on each failing exemplar, by its id."""
    environment, passes = context.environment, dict[str, bool]()

    def task(exemplar: Exemplar) -> Task[bool]:
        args = environment.with_inputs(exemplar.inputs), exemplar.file
        return Task(is_regression, args, partial(setitem, passes, exemplar.id), lambda _: False)

    exemplars = context.buckets.exemplars() if environment.good else []
    tasks = (task(each) for each in exemplars if each.state == "failing")
    run_tasks(context.pool, partial(next, tasks, None), context.jobs)
    context.runs += len(passes)
    return passes


class _Reducing:
    def __init__(
        self, context: NightContext, findings: list[Finding], probes: dict[str, Probe]
    ) -> None:
        self._context, self._probes = context, probes
        self._groups = make_groups(findings, probes, context.buckets.exemplars())
        self._plans: dict[SymptomGroup, tuple[Urgency, Finding | Exemplar]] = {}
        self._started = self._done = 0
        self._guard_first: set[str] = set()  # Digests to reduce on a guarded heap.

    def run(self) -> list[SymptomGroup]:
        for group in self._groups:
            self._plan(group)
        run_tasks(self._context.pool, self._next_task, self._context.jobs)
        self._reduce_hidden_faults()
        for group in self._groups:
            while group.irreducible:
                failure = group.irreducible.pop(next(iter(group.irreducible)))
                if not group.explains(failure.symptom):
                    self._keep(group, failure)
            # With no time left, what may be a new bug gets a bucket as it is.
            while outlier := group.first_outlier(self._context.buckets):
                if exemplar := self._unreduced(group, outlier):
                    self._keep(group, exemplar)
        return self._groups

    def _reduce_hidden_faults(self) -> None:
        """An error can hide a use after free, so reduce one such finding for each pass."""
        candidates = {f.digest for group in self._groups for f in group.may_hide_fault}
        done = {
            each.symptom.blamed_pass
            for each in self._context.buckets.exemplars()
            if each.is_memory_fault or each.digest in candidates
        }
        for group in self._groups:
            for finding, symptom in group.members:
                if finding in group.may_hide_fault and symptom.blamed_pass not in done:
                    done.add(symptom.blamed_pass)
                    self._guard_first.add(finding.digest)
                    self._plans[group] = Urgency.CROSS_CHECK, finding
        run_tasks(self._context.pool, self._next_task, self._context.jobs)

    def _plan(self, group: SymptomGroup) -> None:
        if plan := group.next_to_reduce(self._context.buckets):
            self._plans[group] = plan

    def _next_task(self) -> Task[ShrinkResult] | None:
        while self._plans and self._context.seconds_left > 0:
            group = min(self._plans, key=lambda each: (self._plans[each][0], -len(each.members)))
            _, chosen = self._plans.pop(group)
            exemplar = self._unreduced(group, chosen) if isinstance(chosen, Finding) else chosen
            if exemplar:
                return self._task(group, exemplar)
            self._plan(group)
        return None

    def _task(self, group: SymptomGroup, exemplar: Exemplar) -> Task[ShrinkResult]:
        context, failure = self._context, exemplar.symptom.failure
        self._started += 1
        self._report()
        timeout = context.environment.setup.limits.seconds or math.inf
        if failure.kind is not Kind.HANG:
            timeout = min(timeout, timeout_after(exemplar.seconds))
        # One slow reduction must leave time for the groups behind it.
        left, open_tasks = context.seconds_left, len(self._plans) + self._started - self._done
        seconds = min(left, max(left * context.jobs / open_tasks, _SHORTEST_SHARE))
        # A lone group, as under a silent script, may use the idle cores.
        jobs = max(1, context.jobs // open_tasks) if context.pool.is_local else 1
        limits, guard_first = (
            Allowance(timeout, seconds, jobs),
            exemplar.digest in self._guard_first,
        )
        args = context.environment, exemplar.file, failure, guard_first, limits
        return Task(
            shrink, args, partial(self._record, group, exemplar), partial(ShrinkResult, None)
        )

    def _record(self, group: SymptomGroup, exemplar: Exemplar, shrunk: ShrinkResult) -> None:
        is_untried = exemplar.digest not in group.exemplars
        if shrunk.is_flaky and is_untried and group.flakes < _MOST_FLAKES:
            group.flakes += 1
            flaky = Probe("flaky", detail=shrunk.problem)
            self._context.history.add_probe(exemplar.checked_with, exemplar.digest, flaky)
            self._set_aside(group, exemplar.digest, flaky)
        elif not (shrunk.result and shrunk.is_finished) and group.is_cross_check(exemplar):
            group.wants_cross_check = False  # It says nothing, so the first stands.
            if shrunk.is_finished:
                tried = replace(self._probes[exemplar.digest], failed_cross_check=True)
                self._context.history.add_probe(exemplar.checked_with, exemplar.digest, tried)
        elif not shrunk.result and is_untried:
            group.irreducible[exemplar.digest] = exemplar.after(shrunk)
        else:
            self._keep(group, exemplar.after(shrunk))
        self._plan(group)
        self._context.runs += shrunk.runs
        self._done += 1
        self._report()

    def _keep(self, group: SymptomGroup, exemplar: Exemplar) -> None:
        self._context.buckets.put(exemplar)
        group.exemplars[exemplar.digest] = exemplar

    def _set_aside(self, group: SymptomGroup, digest: str, why: Probe) -> None:
        self._probes[digest] = why
        group.drop(digest)

    def _unreduced(self, group: SymptomGroup, finding: Finding) -> Exemplar | None:
        environment, probe = self._context.environment, self._probes[finding.digest]
        assert probe.symptom
        try:
            file = probe.part or runnable(environment, finding.read())
        except InputError as error:
            self._set_aside(group, finding.digest, unusable(str(error)))
            return None
        return Exemplar(
            id=f"{finding.digest}:{environment.fingerprint}",
            digest=finding.digest,
            symptom=probe.symptom,
            stage=Stage.WAITING,
            file=file,
            command=environment.argv,
            seconds=probe.seconds,
            checked_with=environment.fingerprint,
            release=environment.release,
        )

    def _report(self) -> None:
        self._context.on_progress("Reducing", self._done, self._started + len(self._plans))
