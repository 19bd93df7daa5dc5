"""Random programs print the same before and after each pass, under the real runner."""

import pytest

from tests.transforms.linalg.lowering import make_runnable
from tests.transforms.linalg.programs import program
from tests.transforms.passes.running import execute, optimize

SEEDS = range(48)
RESHAPES = ["expand", "collapse", "pad"]
CASES = {
    "fusion": (["generic"] * 5 + [*RESHAPES, "named_op"], ["--linalg-fuse-elementwise-ops"]),
    "expansion": (
        ["generic"] * 5 + RESHAPES + ["expand", "expand", "collapse", "named_op"],
        ["--linalg-fuse-reshapes-by-expansion"],
    ),
    "unit dims": (
        ["generic"] * 3 + [*RESHAPES, "named_op", "slice"],
        [
            "--linalg-fold-unit-extent-dims",
            "--linalg-fold-unit-extent-dims=use-rank-reducing-slices",
        ],
    ),
    "layout": (
        ["generic"] * 6 + ["pack", "unpack"] * 2 + RESHAPES,
        ["--linalg-propagate-data-layout"],
    ),
    "general": (
        ["generic"] * 2 + [*RESHAPES, "pack", "unpack", "slice", "named_op"],
        ["--canonicalize", "--cse", "--inline"],
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("dynamic", [False, True], ids=["static", "dynamic"])
@pytest.mark.parametrize("case", CASES)
def test_random_programs_print_the_same(case, dynamic, tmp_path):
    steps, flags = CASES[case]
    before = program(SEEDS, steps, dynamic)
    expected = execute(make_runnable(before, tmp_path))
    assert len(set(expected)) > len(SEEDS) * 0.8
    for flag in flags:
        assert execute(make_runnable(optimize(before, flag), tmp_path)) == expected, flag
