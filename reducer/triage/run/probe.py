"""The task that runs one finding twice: as it is, and again to see which pass fails."""

import re
from dataclasses import dataclass, replace

import reducer
from interestingness import AnswerChanged, Command, Comparison, Failure, Kind, Refusal, Run, Test
from reducer import Discovery, InputError, Source, encoded, last_dump, whole, without_run_line
from reducer.triage.run.environment import Environment, has_answers, with_flags
from reducer.triage.run.heap import OVERWRITE_FREED_MEMORY
from reducer.triage.run.runner import Runner, Sample
from reducer.triage.run.setup import FINDING
from reducer.triage.run.symptom import Symptom, operations_in

# An escape can spell any name in generic form.
_MAY_APPLY_PASSES = re.compile(rb"apply_registered_pass|\\[0-9A-Fa-f]{2}")
# How a tool turns down a file, or an option in its pipeline.
_REJECTIONS = (Kind.DIAGNOSTIC, Kind.EXIT)


@dataclass(frozen=True)
class Probe:
    outcome: str
    """`failing`, `passing`, `flaky`, `invalid` (the compiler turns it down) or `unusable`."""
    symptom: Symptom | None = None
    """Set if every run failed, even in different ways."""
    detail: str = ""
    part: str | None = None
    """The program that fails, if the finding is a log or holds several."""
    seconds: float = 0
    runs: int = 0
    failed_cross_check: bool = False
    """It was chosen to cross-check its group's only reproducer, and could not be reduced."""

    @property
    def may_hide_a_fault(self) -> bool:
        """It shows an error, but something else once freed memory is overwritten."""
        is_error = self.symptom and not self.symptom.failure.is_crash
        return bool(self.outcome == "failing" and is_error and self.detail)


def unusable(reason: str) -> Probe:
    return Probe("unusable", detail=reason)


def probe(environment: Environment, source: Source) -> Probe:
    is_split = reducer.has_parts(source)
    direct = Probe("unusable") if is_split else _as_it_is(environment, source)
    if not (is_split or _may_hold_a_program(environment, source, direct)):
        return direct
    runner = Runner(environment, max_runs=1, keep_command=True)
    try:
        text = runner.reduce(Sample(source)).text  # Only as far as to find the program that fails.
    except AnswerChanged:
        return Probe("flaky")
    except Refusal:
        return Probe("passing") if direct.outcome == "unusable" else direct
    except InputError as error:
        return unusable(str(error))
    part = without_run_line(text)
    found = _as_it_is(environment, part)
    return replace(found, part=part, runs=direct.runs + runner.runs + found.runs)


def _as_it_is(environment: Environment, source: Source) -> Probe:
    try:
        file = runnable(environment, source)
        with environment.open_test() as test:
            return _Prober(environment, test, file).probe()
    except InputError as error:
        return unusable(str(error))


def _may_hold_a_program(environment: Environment, source: Source, direct: Probe) -> bool:
    """Say whether what was turned down whole may be a log, or bytecode with a pipeline."""
    if isinstance(source, bytes):
        return environment.setup.runs_reproducers
    if direct.symptom and (direct.symptom.failure.is_crash or direct.symptom.blamed_pass):
        return False
    is_script = bool(environment.setup.script_argv)
    if direct.outcome == "flaky" or (direct.outcome == "passing" and not is_script):
        return False
    return reducer.has_embedded_ir(source)


def runnable(environment: Environment, source: Source) -> Source:
    """The file as a test is given it. Raise InputError if it must not or cannot be run."""
    program = whole(source)
    if environment.setup.runs_reproducers:
        if not program.reproducer:
            raise InputError("it is no crash reproducer, and no command or script was given")
        program.reproducer.check_harmless(_scripts_in(environment, program.source))
    return program.file


def _scripts_in(environment: Environment, source: Source) -> str:
    """The generic form, which costs a run, of IR that may apply passes of its own choice."""
    if not _MAY_APPLY_PASSES.search(encoded(source)):
        return ""
    with Discovery(None, environment.setup.opt, FINDING) as discovery:
        if not (read := discovery.first(source)):
            raise InputError(discovery.cannot_read())
    return read.generic


def _differ(first: Failure, later: Failure | None) -> bool:
    """One crash may show under many stacks, but an error should keep its words."""
    if first.is_crash:
        return not (later and later.is_crash)
    if first.kind is Kind.DIAGNOSTIC:
        return (
            not later or later.is_crash or (later.kind is first.kind and not first.matches(later))
        )
    return False


class _Prober:
    def __init__(self, environment: Environment, test: Test, file: Source) -> None:
        self._environment, self._file = environment, file
        self._plain = self._dumping = self._overwriting = test
        if environment.dump_flags and isinstance(test, Command):
            argv = with_flags(environment.argv, environment.dump_flags)
            self._dumping = test.with_argv(argv)
            self._overwriting = test.with_argv((*OVERWRITE_FREED_MEMORY, *argv))
        self._runs: list[Run] = []

    def probe(self) -> Probe:
        found = self._classify()
        return replace(found, seconds=self._runs[0].seconds, runs=len(self._runs))

    def _classify(self) -> Probe:
        can_dump = bool(self._environment.dump_flags)
        first = self._run(self._plain)
        if not first and self._environment.setup.script_argv:
            return self._with_symbols()
        if not first and not has_answers(self._runs[0]):
            return Probe("invalid", detail=self._runs[0].stdout.partition("\n")[0])
        second = self._run(self._overwriting)
        dump = last_dump(self._runs[-1].stderr)
        if can_dump and bool(first) != bool(second):
            # The flags may have made the difference, as for a bug that needs threads.
            second, dump = self._run(self._plain), None
        if not (first and second):
            seen = first or second
            return Probe("flaky", detail=str(seen)) if seen else Probe("passing")
        if _differ(first, second):
            # A crash may need threads. An error needs a dump that ends where it does.
            is_flaky = _differ(first, self._run(self._plain if first.is_crash else self._dumping))
            symptom = self._symptom(first, last_dump(self._runs[-1].stderr) or dump)
            return Probe("flaky" if is_flaky else "failing", symptom, f"{first}, or {second}")
        if can_dump and not dump and first.kind in _REJECTIONS and len(self._runs) == 2:
            return Probe("invalid", detail=str(first))
        return Probe("failing", self._symptom(first, dump))

    def _with_symbols(self) -> Probe:
        """A script may look for a frame that only the symbolizer names."""
        if not (found := self._run(self._plain, symbols=True)):
            return Probe("passing")
        if not self._run(self._plain) and self._run(self._plain, symbols=True):
            return Probe("failing", self._symptom(found, None))
        return Probe("flaky", detail=str(found))

    def _symptom(self, failure: Failure, dump: tuple[str, str] | None) -> Symptom:
        blamed_pass, text = dump or ("", self._file if isinstance(self._file, str) else "")
        if isinstance(test := self._plain, Comparison) and failure.kind is Kind.DIFFERENCE:
            vary = test.with_commands
            blamed_pass = reducer.first_culprit(test.commands, lambda c: bool(self._run(vary(*c))))
        return Symptom(failure, blamed_pass, operations_in(text))

    def _run(self, test: Test, symbols: bool = False) -> Failure | None:
        file, limits = encoded(self._file), self._environment.setup.limits
        self._runs.append(test.run(file, replace(limits, symbols=symbols)))
        return self._environment.failure(test, self._runs[-1], file)
