"""Every check of one result."""

from dataclasses import dataclass, field
from pathlib import Path

from corpus.case import Case, GenericSize
from corpus.checks.fileable import filing_faults, idiom_faults, text_faults
from corpus.checks.releases import agreement
from corpus.checks.same_bug import bug_faults, failure_faults, run, run_line, run_line_faults


@dataclass(frozen=True)
class Assessment:
    """Each list names faults, so an empty one is good."""

    size: GenericSize | None
    """None if the result does not show the bug."""
    bug: list[str]
    filing: list[str] = field(default_factory=list)
    idiom: list[str] = field(default_factory=list)
    releases: dict[str, bool] = field(default_factory=dict)

    @property
    def same_bug(self) -> bool:
        return not self.bug

    @property
    def fileable(self) -> bool:
        return not self.bug and not self.filing

    @property
    def faults(self) -> list[str]:
        differing = [f"differs under {name}" for name, alike in self.releases.items() if not alike]
        return self.bug + self.filing + self.idiom + differing


def original_failure(case: Case, work: Path) -> str:
    """Return what the case's command prints in a folder that the case has set up."""
    errors = run(case, case.shell_line(case.input or ""), work).errors
    if faults := failure_faults(case, errors):
        raise RuntimeError(f"{case.name} lacks its bug ({'; '.join(faults)}):\n{errors[:2000]}")
    return errors


def judge(case: Case, result: Path, original: str) -> Assessment:
    """Judge a result, and the one-pass form beside it, in a folder that the case has set up."""
    text = result.read_text(errors="replace")
    generic = case.generic_form(text)
    bug = bug_faults(case, result, generic, original)
    one_pass = next(result.parent.glob(f"{result.stem}.one-pass.*"), None)
    if one_pass:
        bug += [f"one-pass form: {fault}" for fault in run_line_faults(case, one_pass, original)]
    if bug or generic is None:
        return Assessment(None, bug)
    filing = filing_faults(case, text, generic) + _one_pass_faults(case, one_pass)
    releases = agreement(case, result.with_name(case.input), result) if case.input else {}
    return Assessment(GenericSize.of(generic), [], filing, idiom_faults(case, generic), releases)


def _one_pass_faults(case: Case, file: Path | None) -> list[str]:
    if not case.one_pass:
        return []
    if not file or case.one_pass.run not in (run_line(file) or ""):
        return [f"no one-pass form with {case.one_pass.run}"]
    faults = text_faults(file.read_text(), case.source, case.one_pass)
    return [f"one-pass form: {fault}" for fault in faults]
