"""What the user sees on standard error: a status line on a terminal, plain lines elsewhere."""

import os
import shlex
import sys
from typing import TYPE_CHECKING, Any, Self

from reducer.options import Listener, Progress

if TYPE_CHECKING:
    from reducer.cli.invocation import Finished

_FIRST_PLAIN_LINE = 10


class Display:
    def __init__(self) -> None:
        self.listener = Listener(on_note=self.say, on_progress=self._show)
        self._bar: Any = None
        self._next_line = _FIRST_PLAIN_LINE

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None

    def say(self, text: str) -> None:
        try:
            if self._bar is None:
                print(text, file=sys.stderr)
            else:
                self._bar.write(text, file=sys.stderr)
        except OSError:
            # A closed pipe or terminal is no reason to lose a reduction. What is left in the
            # buffer would fail again at exit, and change the status.
            with open(os.devnull, "w") as nowhere:
                os.dup2(nowhere.fileno(), sys.stderr.fileno())

    def summarize(self, outcome: "Finished") -> None:
        from reducer.compilers.command_line import shell_line

        result = outcome.result
        for error in result.errors:
            self.say(f"Skipped after an error: {error}")
        why = "Interrupted at" if outcome.interrupted else "Reduced to"
        why = "Budget spent at" if result.budget_spent else why
        self.say(f"{why} {result.size}, from {result.before}")
        self.say(f"  {result.runs:,} test runs in {result.seconds:.1f} s")
        rate = "" if result.rate == 1 else f" (in {result.rate:.0%} of runs)"
        self.say(f"  Failure: {result.failure or 'as the test decides'}{rate}")
        if outcome.one_pass_output and result.one_pass and result.one_pass.command:
            line = shell_line(result.one_pass.command, shlex.quote(str(outcome.one_pass_output)))
            self.say(f"  Fewest passes: {line} ({result.one_pass.size})")
        if result.culprits:
            self.say(f"  The commands differ by: {', '.join(result.culprits)}")
        self.say(f"  Result: {outcome.output}")
        if result.inputs:
            self.say(f"  Its inputs: {outcome.output.path.with_suffix('.npz')}")

    def _show(self, progress: Progress) -> None:
        status = f"{progress.size} | {progress.runs:,} runs | {progress.move}"
        if self._bar is not None:
            self._bar.set_description_str(status, refresh=False)
            self._bar.update()
        elif sys.stderr.isatty():
            from tqdm import tqdm

            self._bar = tqdm(desc=status, bar_format="{desc} | {elapsed}", leave=False, miniters=1)
        elif progress.seconds >= self._next_line:
            self._next_line *= 2
            self.say(f"{status} | {progress.seconds:.0f} s")
