"""The entry point of `reduce`. It imports the rest only once signals are taken care of."""

from reducer.cli.signals import interruptible


def main() -> None:
    with interruptible():
        from reducer.cli.reduce_command import reduce

        reduce(prog_name="reduce")
