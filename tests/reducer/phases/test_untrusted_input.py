"""An input can neither run a program nor write a file."""

import re
from pathlib import Path

import pytest

from reducer.errors import InputError
from reducer.pipeline.passes import parse_pipeline
from reducer.pipeline.reproducer import Reproducer, split_reproducer
from tests.bugs import NOISE, OPT, QUICK, YIELD, YIELD_FUNCTION, reduce, run, script
from tests.support import tool

FAILS = "one-shot-bufferize"


def trailer(passes):
    entry = f'mlir_reproducer: {{ pipeline: "builtin.module({passes})" }}'
    return f"{{-# external_resources: {{ {entry} }} #-}}\n"


def check(pipeline):
    Reproducer(tuple(parse_pipeline(pipeline))).check_harmless()


@pytest.fixture
def writes(folder):
    """A pass that writes a file, which must not be there at the end."""
    yield f"snapshot-op-locations{{filename={folder}/written}}"
    assert not Path("written").exists()


@pytest.mark.parametrize(
    "pipeline",
    [
        "gpu-module-to-binary{format=isa opts= section= toolkit=}",
        "transform-preload-library{transform-library-paths={../a.mlir}}",
        "tosa-attach-target{profiles=pro_int}",
        "p{invocation-model=sync scale=-1.500000e+00 features=+ptx60 layout=e-m:e-i64:64}",
        "p{pipeline=any(q{output-file=},r)}",
    ],
)
def test_plain_options_are_taken(pipeline):
    check(pipeline)


@pytest.mark.parametrize(
    "pipeline",
    [
        "gpu-module-to-binary{toolkit=./here}",
        "nvvm-attach-target{ptxas-cmd-options=-o}",
        "snapshot-op-locations{filename=notes.txt}",
        "snapshot-op-locations{'filename'=notes.txt}",
        "snapshot-op-locations{{filename}=/tmp/notes.txt}",
        "inline{default-pipeline=with-tool{command=x}}",
        "p{into=../notes}",
        "p{into=bug.mlir}",
        "p{output-library=/tmp/a.so}",
        "p{after=sh}",
        "p{after='s''h'}",
        "p{mode=a;b}",
        "p{extra=--save-temps}",
    ],
)
def test_any_option_that_could_reach_outside_is_refused(pipeline):
    with pytest.raises(InputError):
        check(pipeline)


def test_the_defaults_of_every_upstream_pass_are_taken():
    listed = run(OPT, "--list-passes").stdout
    names = re.findall(r"^  --([\w-]+) ", listed, re.MULTILINE)
    anchored = [name for name in names if not name.startswith("test-")]
    Path("empty.mlir").touch()
    dump = run(OPT, "empty.mlir", "--dump-pass-pipeline", *(f"--{name}" for name in anchored))
    pipeline = re.search(r"^builtin.module\(.*?^\)", dump.stderr, re.MULTILINE | re.DOTALL)[0]
    assert pipeline.count("=") > 200
    check(pipeline)


def test_the_pipeline_of_a_whole_compiler_is_taken():
    Path("bad.mlir").write_text("func.func @g(%a: tensor<*xf32>) { return }")
    target = ["--iree-hal-target-device=local", "--iree-hal-local-target-device-backends=vmvx"]
    run(tool("iree-compile"), "bad.mlir", *target, "--mlir-pass-pipeline-crash-reproducer=r.mlir")
    reproducer = split_reproducer(Path("r.mlir").read_text())[1]
    assert len(reproducer.passes) > 100
    reproducer.check_harmless()


def test_program_in_an_escaped_option(outside):
    option = "\\63ommand=" + script(f"touch {outside}/ran")
    passes = f"iree-hal-preprocess-executables-with-tool{{{option}}}"
    Path("bug.mlir").write_text(NOISE + trailer(passes))
    assert "'command'" in reduce("bug.mlir", "--opt", tool("iree-opt"), status=1).stderr


def test_pipeline_in_an_earlier_chunk(writes):
    chunks = [YIELD_FUNCTION + trailer(writes), NOISE + trailer(FAILS)]
    Path("bug.mlir").write_text("// -----\n".join(chunks))
    assert "'filename'" in reduce("bug.mlir", "--opt", OPT, status=1).stderr


def test_pipeline_in_the_middle_of_a_line(writes):
    chunks = [f"{YIELD_FUNCTION}module {{}} {trailer(writes)}", NOISE + trailer(FAILS)]
    Path("bug.mlir").write_text("// -----\n".join(chunks))
    reduce("bug.mlir", "--opt", OPT, *QUICK)


def test_pipeline_in_the_file_to_resume_from(writes):
    Path("bug.mlir").write_text(YIELD + trailer(FAILS))
    Path("bug.reduced.mlir").write_text(YIELD + trailer(f"{writes},{FAILS}"))
    assert "'filename'" in reduce("bug.mlir", "--opt", OPT, "--resume", status=1).stderr


def test_reader_that_runs_pipelines_unasked(writes):
    Path("bug.mlir").write_text(f"{YIELD}module {{}} {trailer(writes)}")
    test = script('grep -q divsi "$1"')
    done = reduce("bug.mlir", "--opt", tool("mlir-opt-16"), "--test", test, *QUICK)
    assert "Reading with mlir-opt-16" in done.stderr


def test_options_in_a_transform_script(writes, folder):
    options = f'{{"filename" = "{folder}/written"}}'
    Path("bug.mlir").write_text(f"""
        module attributes {{transform.with_named_sequence}} {{
          transform.named_sequence @__transform_main(%root: !transform.any_op) {{
            %f = transform.structured.match ops{{["func.func"]}} in %root
              : (!transform.any_op) -> !transform.any_op
            transform.apply_registered_pass "snapshot-op-locations" with options = {options} to %f
              : (!transform.any_op) -> !transform.any_op
            transform.yield
          }}
        }}
        {YIELD}{trailer(f"transform-interpreter,{FAILS}")}""")
    assert "transform script" in reduce("bug.mlir", "--opt", OPT, status=1).stderr


def test_tool_in_a_run_line_is_never_started(folder, outside):
    trap = folder / script(f"touch {outside}/ran", "trap-opt")
    Path("bug.mlir").write_text(f"// RUN: {trap} %s\n{YIELD}")
    reduce("bug.mlir", "--test", script("grep -q divsi bug.mlir"), *QUICK)
    assert not (outside / "ran").exists()
