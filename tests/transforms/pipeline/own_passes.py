"""Passes as a user would write them, for `--load-pass-plugin`."""

from dataclasses import dataclass, replace

from transforms.pipeline.definition import Pass


@dataclass(frozen=True)
class TagOptions:
    text: str = "tag"
    repeat_count: int = 1
    sizes: tuple[int, ...] = ()
    loud: bool = False


def tag(anchor, options):
    text = (options.text.upper() if options.loud else options.text) * options.repeat_count
    return replace(anchor, attributes={"demo.tag": f'"{text}{sum(options.sizes)}"'})


def drop_first(anchor, _options):
    block = anchor.regions[0][0]
    return replace(anchor, regions=((replace(block, operations=block.operations[1:]),),))


TAG = Pass("tag", "Add an attribute", tag, TagOptions, aliases=("label",))
DROP_FIRST = Pass("drop-first", "Delete the first operation, used or not", drop_first)
DIVIDE = Pass("divide", "Raise", lambda _anchor, _options: 1 / 0)
