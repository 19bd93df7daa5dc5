import pytest

from reducer.compilers.shorter_commands import fewer_in_pipeline_arguments, pipeline_arguments


@pytest.mark.parametrize("flag", ["", "--passes="])
def test_a_pipeline_that_a_script_is_given_loses_passes_and_options(flag):
    command = ("python", "run.py", f"{flag}cse,hw.module(lower-a{{x=1 y=2}},sccp),export-b", "{}")
    shorter = fewer_in_pipeline_arguments(command, lambda argv: "y=2" in argv[2])
    assert shorter == ("python", "run.py", f"{flag}hw.module(lower-a{{y=2}})", "{}")


@pytest.mark.parametrize(
    "words",
    [
        ["2,4,8"],
        ["a.npy,b.npy"],
        ["print(1, 2"],
        ["--target-backends=llvm-cpu,vmvx"],
        ["--target", "llvm-cpu,vmvx"],
    ],
)
def test_other_lists_are_no_pipelines(words):
    assert not pipeline_arguments(["python", "run.py", *words, "{}"])
