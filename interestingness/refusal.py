"""Explaining why a test shows nothing to keep."""

import re
from dataclasses import replace

from interestingness.command import Command
from interestingness.errors import FailsOnAnything, Refusal
from interestingness.run import Ending, Run
from interestingness.test import Polarity, Test


def refusal(
    test: Test,
    polarity: Polarity | None,
    expect: re.Pattern[str] | None,
    on_input: Run,
    on_empty: Run | None,
) -> Refusal:
    is_command = isinstance(test, Command)
    if is_command and not (on_input.status or expect):
        on_input = replace(on_input, stdout=on_input.stdout and "(standard output left out)")
        on_empty = None
    runs = describe_runs(on_input, on_empty)
    if expect and not expect.search(on_input.output):
        return Refusal(f"nothing that the test prints matches {expect.pattern!r}.{runs}")
    if not polarity:
        return Refusal(
            f"the test does not single out the input as interesting.{runs}\n"
            "Check that it reads the file that it is given. If it is right as it is, "
            "pass --interesting-exit zero or nonzero."
        )
    if on_empty and Ending.EXITED not in (on_input.ending, on_empty.ending):
        return FailsOnAnything(f"the test fails in the same way on an empty module.{runs}")
    if is_command:
        return Refusal(f"the command does not fail on the input.{runs}")
    return Refusal(f"the test does not find the input interesting.{runs}")


def describe_runs(on_input: Run, on_empty: Run | None) -> str:
    runs = f"\n  On the input: {on_input.describe()}"
    return f"{runs}\n  On an empty module: {on_empty.describe()}" if on_empty else runs
