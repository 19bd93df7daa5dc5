"""Real failures reduce to the same bug, at the size and in the runs that they once did.

After a change that is meant to move the figures: `python -m corpus.bench cases --write-limits`.
"""

from dataclasses import replace

import pytest

from corpus.bench.limits import exceeded_limits, limits_file, write_limits
from corpus.bench.race import RaceResult, race
from corpus.case import CASES, GenericSize, all_cases, case_named
from corpus.checks.verdict import Assessment
from tests.support import compiler_bin

HELD = [case for case in all_cases() if limits_file(case).exists()]


@pytest.mark.slow
@pytest.mark.parametrize("case", HELD, ids=lambda case: case.name)
def test_a_case_stays_within_its_limits(case, tmp_path):
    compiler_bin(case.compiler)
    result = race(case, "reduce", 1200, tmp_path)
    kept = "\n".join(path.read_text() for path in tmp_path.glob("*/*") if path.suffix != ".json")
    assert exceeded_limits(case, result) == [], kept


def test_every_compiler_has_a_case_with_limits():
    assert {case.compiler for case in HELD} == {folder.name for folder in CASES.iterdir()}


def test_more_tokens_more_runs_and_new_faults_exceed_the_limits(tmp_path):
    case = replace(case_named("wide-remainder"), folder=tmp_path)
    size = GenericSize(4, 100)
    before = RaceResult(
        "a", "reduce", 1, "done", Assessment(size, [], ["old"]), size, 40, 30, 1, 1, 1
    )
    write_limits(case, before)
    assert exceeded_limits(case, before) == []

    lost = Assessment(None, ["blames ub.poison"])
    after = replace(before, verdict=lost, size=GenericSize(4, 110), runs=50)
    assert exceeded_limits(case, after) == [
        "blames ub.poison",
        "110 tokens, up from 100",
        "50 runs, up from 40",
    ]
    with pytest.raises(ValueError, match="lost its bug"):
        write_limits(case, after)
