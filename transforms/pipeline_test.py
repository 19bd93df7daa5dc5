"""Our pipeline as the reducer's test, for `reduce --pipeline`."""

import shlex
from collections.abc import Callable

from transforms.pipeline.manager import run_pipeline
from transforms.pipeline.registry import Registry
from transforms.pipeline.steps import ROOT, steps_of_flags, steps_of_pipeline
from transforms.verifier import read_verified

_LOAD = "--load-pass-plugin="


def pipeline_test(passes: str) -> Callable[[str], None]:
    """Return a function that runs the passes on a module's text, and raises whatever they raise.

    The passes are `reduce-opt`'s flags, or a textual pipeline whose outer module may be left out.
    ValueError says that they are neither.
    """
    if passes.lstrip().startswith("-"):
        flags = shlex.split(passes)
        registry = Registry(flag.removeprefix(_LOAD) for flag in flags if flag.startswith(_LOAD))
        steps = steps_of_flags([flag for flag in flags if not flag.startswith(_LOAD)], registry)
    else:
        wrapped = passes if passes.lstrip().startswith(ROOT) else f"{ROOT}({passes})"
        steps = steps_of_pipeline(wrapped, Registry())

    def test(text: str) -> None:
        run_pipeline(read_verified(text).operations[0], steps)

    return test
