"""The test that one of Triton's reproducers implies, for those who have no `triton-opt`."""

import re
import shutil

from interestingness.fork_server.python_command import is_python
from reducer.capture.ready_made import TRITON, TRITON_PASS
from reducer.compilers.bindings import bindings_in
from reducer.compilers.bindings.interpreters import Interpreter
from reducer.intake.source import Source
from reducer.pipeline.passes import parse_pipeline

_PIPELINE = re.compile(r'\bpipeline: "([^"\n]*)"')
_TARGET = re.compile(r'(?:ttg|triton_gpu)\.target"? = "(\w+:\w+)"|\btarget=(\w+:\w+)')
_NUMBER = re.compile(r"\bnum-(warps|ctas|stages)=(\d+)")
# The first stage names no target. For this one it runs every pass that it has.
_ANY_TARGET = "cuda:80"


def command_for(source: Source, opt: str | None) -> tuple[str, ...]:
    """Return a command that runs the last reproducer in a file or log with the wheel, if any."""
    if isinstance(source, bytes) or "tt.func" not in source:
        return ()
    pipelines = _PIPELINE.findall(source)
    if not pipelines or not (python := _python_with_triton(opt)):
        return ()
    passes = parse_pipeline(pipelines[-1])
    targets = ["".join(each) for each in _TARGET.findall(source)]
    target = f"--target={targets[-1] if targets else _ANY_TARGET}"
    if len(passes) == 1:
        return python, TRITON_PASS, target, str(passes[0])
    names = {each.name for each in passes}
    if "convert-triton-to-tritongpu" in names:
        stage = "ttir"
    elif "gluon-resolve-auto-encodings" in names:
        stage = "glir"
    else:
        stage = "ttgir" if any("llvm" in name for name in names) else "source"
    numbers = dict(_NUMBER.findall(pipelines[-1]))
    options = [f"--option=num_{name}={value}" for name, value in numbers.items()]
    return python, TRITON, target, *options, f"--stage={stage}"


def _python_with_triton(opt: str | None) -> str | None:
    if not is_python(opt) if opt else shutil.which("triton-opt"):
        return None
    for python in filter(None, map(shutil.which, [opt] if opt else ["python", "python3"])):
        if any(each.package == "triton" for each in bindings_in([Interpreter(python)])):
            return python
    return None
