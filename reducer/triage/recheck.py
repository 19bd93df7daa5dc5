"""What an old exemplar does under tonight's compiler."""

from dataclasses import replace

from reducer.intake.source import Source
from reducer.session.command_line import run_line, without_run_line
from reducer.triage.compiler import Compiler
from reducer.triage.essence import guarded_faults
from reducer.triage.exemplar import Exemplar, Stage
from reducer.triage.lab import Lab, Sample
from reducer.triage.probe import Probe, probe, runnable


def probe_again(compiler: Compiler, exemplar: Exemplar) -> Probe:
    """A task. A memory fault that merely does not show tonight is not fixed."""
    found = probe(compiler, exemplar.file)
    if not exemplar.is_memory_fault or found.outcome == "unusable":
        return found
    if found.symptom and found.symptom.key == exemplar.symptom.key:
        return found
    lab = Lab(compiler)
    if guarded_faults(lab, Sample(runnable(compiler, exemplar.file), compiler.argv)):
        found = replace(found, outcome="failing", symptom=exemplar.symptom)
    return replace(found, runs=found.runs + lab.runs)


def rechecked(exemplar: Exemplar, found: Probe, compiler: Compiler) -> Exemplar:
    old, new = exemplar.symptom, found.symptom
    exemplar = replace(exemplar, checked_with=compiler.fingerprint)
    if found.outcome == "passing":
        return replace(exemplar, state="passing", note="")
    if not new or (old.failure.kind, old.blamed_pass) != (new.failure.kind, new.blamed_pass):
        return _changed(exemplar, found)
    # A new build moves the frames of a crash, but keeps the words of a failure.
    if old.failure.steady_message != new.failure.steady_message:
        return _changed(exemplar, found)
    exemplar = replace(
        exemplar, state="failing", note="", symptom=replace(old, failure=new.failure)
    )
    if exemplar.stage is Stage.IRREDUCIBLE:  # Worth another try with another compiler.
        exemplar = replace(exemplar, stage=Stage.WAITING)
    if exemplar.command[len(exemplar.launcher) :][:1] == compiler.argv[:1]:
        return exemplar
    command = (*exemplar.launcher, *compiler.argv)
    return replace(exemplar, command=command, file=_under(command, exemplar.file), one_pass=None)


def _changed(exemplar: Exemplar, found: Probe) -> Exemplar:
    now = found.symptom.failure if found.symptom else f"{found.outcome}: {found.detail}"
    return replace(exemplar, state="changed", note=f"With this compiler the reproducer gives {now}")


def _under(command: tuple[str, ...], file: Source) -> Source:
    if isinstance(file, bytes):
        return file
    return (run_line(command) if command else "") + without_run_line(file)
