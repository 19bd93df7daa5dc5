"""What an old exemplar does under tonight's compiler."""

from dataclasses import replace

from reducer.intake.source import Source
from reducer.session.command_line import run_line, without_run_line
from reducer.triage.compiler import Compiler
from reducer.triage.exemplar import Exemplar, Stage
from reducer.triage.probe import Probe


def rechecked(exemplar: Exemplar, probe: Probe, compiler: Compiler) -> Exemplar:
    old, new = exemplar.symptom, probe.symptom
    exemplar = replace(exemplar, checked_with=compiler.fingerprint)
    if probe.outcome == "passing":
        return replace(exemplar, state="passing", note="")
    if not new or (old.failure.kind, old.blamed_pass) != (new.failure.kind, new.blamed_pass):
        return _changed(exemplar, probe)
    # A new build moves the frames of a crash, but keeps the words of a failure.
    if old.failure.steady_message != new.failure.steady_message:
        return _changed(exemplar, probe)
    exemplar = replace(
        exemplar, state="failing", note="", symptom=replace(old, failure=new.failure)
    )
    if exemplar.stage is Stage.IRREDUCIBLE:  # Worth another try with another compiler.
        exemplar = replace(exemplar, stage=Stage.WAITING)
    if exemplar.command[:1] == compiler.argv[:1]:
        return exemplar
    command = compiler.argv
    return replace(exemplar, command=command, file=_under(command, exemplar.file), one_pass=None)


def _changed(exemplar: Exemplar, probe: Probe) -> Exemplar:
    now = probe.symptom.failure if probe.symptom else f"{probe.outcome}: {probe.detail}"
    return replace(exemplar, state="changed", note=f"With this compiler the reproducer gives {now}")


def _under(command: tuple[str, ...], file: Source) -> Source:
    if isinstance(file, bytes):
        return file
    return (run_line(command) if command else "") + without_run_line(file)
