import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from reducer.compilers.command_line import shell_line
from reducer.compilers.finder import tools_of_test
from reducer.errors import InputError
from reducer.intake import source
from reducer.intake.programs import chunks, dumps, whole
from reducer.intake.source import load_source, read_source
from reducer.pipeline.dumps import excerpts
from reducer.pipeline.passes import PipelinePass, parse_pipeline, pipeline_flag, print_pipeline
from reducer.pipeline.reproducer import Reproducer, split_reproducer
from tests.bugs import NOISE, OPT, run
from tests.support import tool

names = st.sampled_from(["cse", "inline", "a-b"])
options = st.sampled_from(["x", "n=1", "l={1, 2}", 's="a }b"', "p={f(g{h=1 i})}", "t='\\é'"])
anchors = st.lists(st.sampled_from(["func.func", "gpu.module"]), max_size=2)
passes = st.builds(
    PipelinePass,
    names,
    st.lists(options, max_size=3).map(tuple),
    anchors.map(lambda a: ("builtin.module", *a)),
)

PIECES = [
    *"(){},\"'\\ \n=$`#\0", "cse", "builtin.module(", "{-#", "#-}", "external_resources: {",
    "mlir_reproducer: {", "pipeline: ", "// configuration: -pass-pipeline=", "// -----\n",
    "// -----// IR Dump Before X (cse) //----- //\n", "module {", "func.func @f", "12:00 ",
    "#map = ", "\x1b[1m", "$(dirname ", "${a:-", "a=", "x-opt", "/", "cd ", "x" * 300,
]  # fmt: skip
junk = st.lists(st.sampled_from(PIECES), max_size=25).map("".join)


@given(st.lists(passes, max_size=6))
def test_pipelines_and_trailers_read_back(pipeline):
    assert parse_pipeline(print_pipeline(pipeline)) == pipeline
    reproducer = Reproducer(tuple(pipeline), True, False)
    text, found = split_reproducer(reproducer.attach(NOISE))
    assert (text.strip(), found) == (NOISE.strip(), reproducer)


def test_real_tool_reads_a_printed_dump_as_the_same_pipeline(tmp_path):
    (empty := tmp_path / "empty.mlir").touch()

    def dumped(*flags):
        return run(tool(OPT), empty, "--dump-pass-pipeline", *flags).stderr.partition("\n")[2]

    pipeline = parse_pipeline(dumped("--inline", "--affine-loop-tile=tile-sizes=2,4", "--cse"))
    assert [each.name for each in pipeline] == ["inline", "affine-loop-tile", "cse"]
    assert parse_pipeline(dumped(pipeline_flag(pipeline))) == pipeline


def test_every_trailer_goes_and_the_last_counts():
    first, last = Reproducer((PipelinePass("cse"),)), Reproducer((PipelinePass("sccp"),))
    text, reproducer = split_reproducer(last.attach(first.attach(NOISE)))
    assert (text.strip(), reproducer) == (NOISE.strip(), last)


def test_weights_in_the_same_trailer_stay():
    blob = 'dialect_resources: { builtin: { w: "0x0100000007" } }'
    pipeline = 'external_resources: { mlir_reproducer: { pipeline: "any(cse)" } }'
    text, reproducer = split_reproducer(f"{NOISE}{{-#\n{blob},\n{pipeline}\n#-}}\n")
    assert "0x0100000007" in text and "cse" not in text
    assert [each.name for each in reproducer.passes] == ["cse"]


@pytest.mark.parametrize(
    "prefix", ["", "[12:00:{:02}] ", "#7 {}.25 ", "E   ", "\x1b[31m{:3}|\x1b[0m "]
)
def test_ir_is_found_under_any_prefix(prefix):
    ir = "#map = affine_map<() -> ()>\nmodule {\n  func.func @f() {\n    return\n  }\n}\n"
    lines = f"x.mlir:1:1: error: no\n{ir}PLEASE submit a bug report\n #0 0x1234 main\n".splitlines(
        True
    )
    found = excerpts("".join(prefix.format(8 + n) + line for n, line in enumerate(lines)))
    assert [(each.text, each.line) for each in found] == [(ir, 2)]


@given(junk)
def test_junk_gives_a_result_or_a_clear_error(text):
    tools_of_test([], lines=text.splitlines())
    for read in (parse_pipeline, whole, chunks, lambda log: list(dumps(log, with_passes=True))):
        with contextlib.suppress(InputError):
            read(text)


@given(st.sampled_from([b"", b"\x1f\x8b\x08", b"\xfd7zXZ\0", b"BZh9", b"ML\xefR"]), st.binary())
def test_any_bytes_give_a_source_or_a_clear_error(magic, rest):
    with contextlib.suppress(InputError):
        loaded = load_source(magic + rest)
        assert isinstance(loaded, bytes) or "\r" not in loaded


def test_endless_input_is_refused(monkeypatch):
    monkeypatch.setattr(source, "MAX_BYTES", 2**20)
    with pytest.raises(InputError, match="limit of 1 MiB"):
        read_source(source.Path("/dev/zero"))


@given(junk)
def test_junk_options_are_taken_or_refused(text):
    with contextlib.suppress(InputError):
        Reproducer((PipelinePass("p", (text,)),)).check_harmless()
        assert not set(text) & set("/$`\\\0")


@given(st.lists(st.text("a -=%s'\"$`\\;*é"), max_size=5))
def test_a_shell_reads_a_command_line_back(words):
    line = shell_line(["printf", "%s\\n", *words, "{}"], "file")
    assert run("sh", "-c", line).stdout.split("\n") == [*words, "file", ""]
