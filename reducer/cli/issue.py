"""Gathers what `--issue` shows: a reproducer that needs as little of the user's as it can."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from interestingness import (
    Command,
    Failure,
    InterestingnessError,
    Kind,
    Limits,
    Run,
    locate,
    timeout_after,
)
from interestingness.crashes import read_crashes
from interestingness.script_file import script_run_by
from reducer.api import Session
from reducer.capture.ready_made import standalone
from reducer.compilers.command_line import CommandLine, without_run_line
from reducer.compilers.discovery import words_of
from reducer.compilers.finder import is_opt
from reducer.compilers.shell_stages import commands_in_script
from reducer.errors import InputError
from reducer.options import Options, Reduced, Result
from reducer.output.attachments import attachments
from reducer.output.excerpt import for_report
from reducer.output.reports import bug_report

_COMPILERS_VARIABLE = re.compile(
    r"(?:XLA|JAX|TRITON|MLIR|IREE|CIRCT|[A-Z]*SAN|MALLOC)_(?!.*(?:CACHE|DIR|PATH|HOME|ROOT))\w+"
)
_FRAME_WITHOUT_SYMBOLS = re.compile(r"^\d+ +\S+ +0x[0-9a-f]+", re.MULTILINE)
_SYMBOLIZING_SECONDS = 60
_MOST_COMMANDS = 6
_SPINNING_SECONDS = 10
_ONE_THREAD = "--mlir-disable-threading"
# A run has its own process group, so the signal also reaches a compiler under a wrapper. LLVM
# carries on after its stack, and a second signal ends it. Sent sooner, that would cut the stack.
_ABORT_AFTER = """trap : ABRT
abort_after() { sleep "$1"; kill -s ABRT 0; }
abort_after "$0" >/dev/null 2>&1 &
PYTHONFAULTHANDLER=1 "$@" 2>&1 >/dev/null | {
  trap '' ABRT
  while IFS= read -r line; do
    printf '%s\\n' "$line"
    case $line in *"0 0x"* | "0  "*0x*) break; esac
  done
  abort_after 2 >/dev/null 2>&1 &
  cat
} >&2"""


@dataclass(frozen=True)
class Issue:
    session: Session
    options: Options
    name: Path
    """The input's path."""
    pipeline: str | None
    """The passes of `--pipeline`."""
    is_hurried: bool
    """The user has interrupted, so no compiler runs for the sake of a better report."""

    def text(self, result: Result) -> str:
        session = self.session
        words = result.command or words_of(session.calibrate().test)[0]
        if alone := standalone(words, result.text, self.name, self._limits):
            return bug_report(
                Reduced(alone.text, result.size, None, alone.excerpt),
                alone.version,
                title=result.failure,
                input_path=alone.file,
                how_to_run=f"python {alone.script.name}",
                files=[alone.script],
                rate=result.rate,
                good=result.good,
            )
        if direct := self._without_script(result):
            return direct
        # The good command passes on the result, but knows nothing of a single pass.
        one_pass = None if result.good else result.one_pass
        leads = one_pass and self._puts_first(one_pass, result)
        shown, stack = one_pass if one_pass and leads else result, tuple[str, ...]()
        if shown.command and self._may_rerun(result):
            if named := self._with_symbols(shown.command, shown):
                shown, stack = replace(shown, excerpt=for_report(*named)), named[0].stack
            if self._kept and self._kept.kind is Kind.HANG:
                shown = self._with_stack_of_hang(shown)
            else:
                shown = self._with_variables(shown)
        if not shown.command and not result.comparison:
            own = ("reduce", "{}", f"--pipeline={self.pipeline}")
            shown = replace(shown, command=own if self.pipeline else (*words, "{}"))
        return bug_report(
            shown,
            session.compiler_version(),
            title=result.failure,
            stack=stack,
            input_path=self.name,
            how_to_run="\n".join(result.comparison),
            files=attachments([*(shown.command or words), *(result.good or ())[1:]]),
            inputs=result.inputs.describe() if result.inputs else None,
            culprits=result.culprits,
            rate=result.rate,
            good=result.good,
            source=result if leads else None,
            one_pass=None if leads else one_pass,
        )

    def _puts_first(self, one_pass: Reduced, result: Result) -> bool:
        """A pass that reports an error may only reject what an earlier one got wrong."""
        is_error = self._kept and self._kept.kind is Kind.DIAGNOSTIC
        return not is_error or (one_pass.size.operations or 0) <= (result.size.operations or 0)

    def _without_script(self, result: Result) -> str | None:
        """Report the compiler's command in a shell script, if that fails alike on its own."""
        words = result.command or (*words_of(self.session.calibrate().test)[0], "{}")
        if not (self._may_rerun(result) and (found := script_run_by(words, Path.cwd()))):
            return None
        script, place = found
        text = without_run_line(result.text)
        for argv in commands_in_script(script, words[place + 1 :], self.name)[:_MOST_COMMANDS]:
            with suppress(InputError, InterestingnessError):
                if not self._shown(argv, text):
                    continue
                options = replace(self.options, expect=None, interesting_exit=None, opt_passes=())
                test = Command(argv, input_path=self.name)
                with Session(text, test, options, name=self.name) as session:
                    return replace(self, session=session).text(session.reduce())
        return None

    def _with_symbols(self, argv: tuple[str, ...], shown: Reduced) -> tuple[Failure, Run] | None:
        """Run a crash again for the names of its frames, which the search does without."""
        if not _FRAME_WITHOUT_SYMBOLS.search(shown.excerpt) or not (kept := self._kept):
            return None
        failures, run = self._run(argv, shown.text, symbols=True)
        return (failures[0], run) if failures and kept.has_message_of(failures[0]) else None

    def _with_stack_of_hang(self, shown: Reduced) -> Reduced:
        """Abort the compiler where it spins, so that LLVM or Python prints its stack."""
        limit = self.session.calibrate().limits.seconds or _SPINNING_SECONDS
        argv = shown.command or ()
        # The signal goes to the main thread, which may only be waiting for the others.
        argv += (_ONE_THREAD,) * is_opt(CommandLine.of(argv).program[-1])
        aborting = ("sh", "-c", _ABORT_AFTER, f"{min(limit, _SPINNING_SECONDS):g}", *argv)
        run = self._run(aborting, shown.text, symbols=True)[1]
        crash = next((each for each in read_crashes(run.stderr, None) if each.stack), None)
        python = re.search(r"(?m)^Current thread .*(?:\n  File .*){1,8}", run.stderr)
        place = crash.excerpt if crash else python and python[0]
        excerpt = f"Does not finish in {limit:g} s."
        excerpt += f" When aborted, it was here:\n{place}" if place else ""
        return replace(shown, excerpt=excerpt)

    def _with_variables(self, shown: Reduced) -> Reduced:
        """Add the compiler's variables from the environment, if the failure needs them."""
        names, argv = sorted(filter(_COMPILERS_VARIABLE.fullmatch, os.environ)), shown.command or ()
        unset = [word for name in names for word in ("-u", name)]
        if not names or self._shown(("env", *unset, *argv), shown.text):
            return shown
        return replace(shown, command=("env", *(f"{n}={os.environ[n]}" for n in names), *argv))

    def _may_rerun(self, result: Result) -> bool:
        is_plain = result.rate == 1 and not (result.inputs or result.comparison)
        return bool(is_plain and not self.is_hurried and self._kept)

    def _shown(self, argv: tuple[str, ...], text: str) -> bool:
        """Say whether the command's first failure on the text is the kept one."""
        failures = [locate(each, text.encode()) for each in self._run(argv, text)[0][:1]]
        return any(map(self.session.calibrate().criterion.variants.matches, failures))

    def _run(
        self, argv: tuple[str, ...], text: str, symbols: bool = False
    ) -> tuple[list[Failure], Run]:
        judge = self.session.calibrate()
        seconds = judge.limits.seconds or timeout_after(judge.first_run.seconds)
        limits = Limits(seconds + _SYMBOLIZING_SECONDS * symbols, self.options.memory, symbols)
        with Command(argv, input_path=self.name) as command:
            run = command.run(text.encode(errors="surrogateescape"), limits)
            return command.failures(run), run

    @property
    def _kept(self) -> Failure | None:
        return self.session.calibrate().failure

    @property
    def _limits(self) -> Limits:
        return Limits(self.options.timeout, self.options.memory)
