"""The task that finds what an old exemplar does under tonight's compiler."""

import math
from dataclasses import replace

from interestingness import Failure
from reducer import CommandLine, Reduced, Source, run_line, without_run_line
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.run.environment import Environment
from reducer.triage.run.probe import Probe, probe, runnable
from reducer.triage.run.root_cause import guarded_faults
from reducer.triage.run.runner import Runner, Sample

_MISS_CHANCE = 0.01  # Of calling a bug fixed that fails only now and then.
_MOST_PROBES = 40


def recheck(environment: Environment, exemplar: Exemplar) -> tuple[Exemplar, int]:
    """Return the exemplar as it stands now, and the runs that this took."""
    runner = Runner(environment)
    old = replace(exemplar, checked_with=environment.fingerprint, found_as=None)
    found = _probed(runner, old)
    now = found.symptom
    if (
        now
        and now.blamed_pass == old.symptom.blamed_pass
        and _is_as_before(old.symptom.failure, now.failure)
    ):
        checked = _still_failing(
            runner, replace(old, symptom=replace(old.symptom, failure=now.failure))
        )
    elif found.outcome != "unusable" and _faults_when_guarded(runner, old):
        checked = _still_failing(runner, old)
    elif found.outcome == "passing":
        checked = replace(old, state="passing", note="")
    else:
        checked = changed(old, str(now.failure) if now else f"{found.outcome}: {found.detail}")
    return checked, runner.runs


def changed(exemplar: Exemplar, now: str) -> Exemplar:
    return replace(exemplar, state="changed", note=f"With this compiler the reproducer gives {now}")


def _probed(runner: Runner, exemplar: Exemplar) -> Probe:
    tries = 1 if exemplar.rate == 1 else math.log(_MISS_CHANCE, 1 - max(exemplar.rate, 0.01))
    for _ in range(min(math.ceil(tries), _MOST_PROBES)):
        found = probe(runner.environment, exemplar.file)
        runner.runs += found.runs
        if found.symptom:
            break
    return found


def _is_as_before(old: Failure, new: Failure) -> bool:
    """A new build moves and inlines frames, but keeps a failure's words and some of its names."""
    names = [set(each.functions) for each in (old, new)]
    has_words = (old.kind, old.steady_message) == (new.kind, new.steady_message)
    return has_words and not (all(names) and names[0].isdisjoint(names[1]))


def _faults_when_guarded(runner: Runner, exemplar: Exemplar) -> bool:
    """A memory fault that merely does not show tonight is not fixed."""
    if not (exemplar.root_cause and exemplar.is_memory_fault):
        return False
    faults = guarded_faults(
        runner, Sample(runnable(runner.environment, exemplar.file), runner.environment.argv)
    )
    return bool(faults) and _is_as_before(exemplar.root_cause.failure, faults[0])


def _still_failing(runner: Runner, exemplar: Exemplar) -> Exemplar:
    """Keep the shorter commands only where they too fail as before."""
    note = exemplar.note if exemplar.state == "failing" else ""
    # What could not be reduced is worth another try with another compiler.
    stage = Stage.WAITING if exemplar.stage is Stage.IRREDUCIBLE else exemplar.stage
    exemplar = replace(
        exemplar, state="failing", note=note, stage=stage, one_pass=_one_pass(runner, exemplar)
    )
    full = (*exemplar.heap_settings, *runner.environment.argv)
    if exemplar.command == full or _shown(
        runner, exemplar, Sample(exemplar.file, exemplar.command)
    ):
        return exemplar
    return replace(exemplar, command=full, file=_under(full, exemplar.file))


def _one_pass(runner: Runner, exemplar: Exemplar) -> Reduced | None:
    form = exemplar.one_pass
    failure = form and _shown(runner, exemplar, Sample(form.text, form.command or ()))
    return replace(form, excerpt=failure.excerpt) if form and failure else None


def _shown(runner: Runner, exemplar: Exemplar, sample: Sample) -> Failure | None:
    """The exemplar's failure, if the sample names tonight's compiler and still shows it."""
    tonights = (*exemplar.heap_settings, *CommandLine.of(runner.environment.argv).program)
    if not runner.environment.argv or sample.argv[: len(tonights)] != tonights:
        return None
    failures = runner.run(sample)[1]
    return next((each for each in failures if _is_as_before(exemplar.symptom.failure, each)), None)


def _under(command: tuple[str, ...], file: Source) -> Source:
    if isinstance(file, bytes):
        return file
    return (run_line(command) if command else "") + without_run_line(file)
