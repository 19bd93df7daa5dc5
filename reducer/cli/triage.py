"""The entry point of `reduce-triage`. It imports the rest only once signals are taken care of."""

import sys

from reducer.cli.signals import interruptible


def main() -> None:
    with interruptible():
        from reducer.cli.triage_command import run

        run(sys.argv[1:])
