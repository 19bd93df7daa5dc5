"""The task that finds what a stored exemplar does under tonight's compiler and our own release."""

import math
import re
from dataclasses import replace

from interestingness import Failure, Kind
from reducer import CommandLine, Reduced, Source, run_line, without_run_line
from reducer.triage.dedupe.exemplar import Exemplar, Stage
from reducer.triage.run.environment import Environment
from reducer.triage.run.probe import Probe, probe, runnable
from reducer.triage.run.root_cause import guarded_faults
from reducer.triage.run.runner import Runner, Sample
from reducer.triage.run.symptom import PLACEHOLDER

_MISS_CHANCE = 0.01  # Of calling a bug fixed that fails only now and then.
_MOST_PROBES = 40


def recheck(environment: Environment, exemplar: Exemplar) -> tuple[Exemplar, int]:
    """Return the exemplar as it stands now, and the runs that this took."""
    if exemplar.inputs and len(exemplar.inputs) != len(environment.setup.inputs):
        return unchecked(exemplar, "no answer, as it needs --inputs as before")
    runner = Runner(environment.with_inputs(exemplar.inputs))
    old = replace(exemplar, checked_with=environment.fingerprint, found_as=None)
    is_as_before = _is_as_before if old.release == environment.release else _may_be_the_same
    found = _probed(runner, old)
    now, cause = found.symptom, old.root_cause
    in_same_pass = now and len({now.blamed_pass, old.symptom.blamed_pass} - {""}) < 2
    is_failing = bool(now and in_same_pass and is_as_before(old.symptom.failure, now.failure))
    if now and is_failing:
        # Releases that wrote formats 1 and 2 could end at an error about their own placeholder.
        if not old.release and any(map(PLACEHOLDER.fullmatch, now.failure.blamed)):
            old = replace(old, blames_placeholder=old.stage is Stage.REDUCED)
        symptom = replace(old.symptom, failure=now.failure)
        old = replace(old, symptom=symptom, release=environment.release)
    if cause and environment.argv and found.outcome != "unusable":
        sample = Sample(runnable(environment, old.file), environment.argv)
        shown = guarded_faults(runner, sample) if old.is_memory_fault else runner.run(sample)[1][1:]
        if same := next((each for each in shown if is_as_before(cause.failure, each)), None):
            old = replace(old, root_cause=replace(cause, failure=same))
            is_failing |= old.is_memory_fault  # It is not fixed if it merely does not show tonight.
    if is_failing:
        return _still_failing(runner, old), runner.runs
    if found.outcome == "passing" and _fails_under_own_flags(runner, old):
        note = "The reproducer passes under tonight's command, but still fails under its own"
        return replace(old, state="changed", note=note), runner.runs
    if found.outcome == "passing":
        return replace(old, state="passing", note=""), runner.runs
    other = str(now.failure) if now else f"{found.outcome}: {found.detail}"
    return unchecked(old, other)[0], runner.runs


def unchecked(exemplar: Exemplar, now: str) -> tuple[Exemplar, int]:
    """Return the result for a reproducer that neither passes nor fails as before."""
    note = f"With this compiler the reproducer gives {now}"
    return replace(exemplar, state="changed", note=note), 0


def _probed(runner: Runner, exemplar: Exemplar) -> Probe:
    tries = 1 if exemplar.rate == 1 else math.log(_MISS_CHANCE, 1 - max(exemplar.rate, 0.01))
    for _ in range(min(math.ceil(tries), _MOST_PROBES)):
        found = probe(runner.environment, exemplar.file)
        runner.runs += found.runs
        if found.symptom:
            break
    return found


def _fails_under_own_flags(runner: Runner, exemplar: Exemplar) -> bool:
    """A bug is not fixed because tonight's command gives the compiler other passes."""
    environment, own = runner.environment, exemplar.command[len(exemplar.heap_settings) :]
    if not (own and environment.dump_flags) or environment.setup.runs_reproducers:
        return False
    flags = own[len(CommandLine.of(own).program) :]
    argv = (*exemplar.heap_settings, *CommandLine.of(environment.argv).program, *flags)
    return argv != environment.argv and bool(_shown(runner, exemplar, Sample(exemplar.file, argv)))


def _is_as_before(old: Failure, new: Failure) -> bool:
    """A new build moves and inlines frames, but keeps a failure's words and some of its names."""
    names = [set(each.functions) for each in (old, new)]
    has_words = (old.kind, old.steady_message) == (new.kind, new.steady_message)
    return has_words and not (all(names) and names[0].isdisjoint(names[1]))


def _may_be_the_same(old: Failure, new: Failure) -> bool:
    """Another release of ours read `old`, so its kind, masks and frames are not comparable."""
    if old.kind is new.kind is Kind.DIAGNOSTIC:
        printed = f"{new.message} {new.excerpt}"
        return all(word in printed for word in re.findall("[a-z]{3,}", old.message))
    return old.is_crash == new.is_crash


def _still_failing(runner: Runner, exemplar: Exemplar) -> Exemplar:
    """Keep the shorter commands only where they too fail as before."""
    note = exemplar.note if exemplar.state == "failing" else ""
    # What could not be reduced is worth another try with another compiler.
    stage = Stage.WAITING if exemplar.stage is Stage.IRREDUCIBLE else exemplar.stage
    exemplar = replace(
        exemplar, state="failing", note=note, stage=stage, one_pass=_one_pass(runner, exemplar)
    )
    if exemplar.comparison:  # Its shorter lines may name another compiler, or no longer differ.
        return replace(exemplar, comparison=())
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
