import json
import subprocess
import sys

import pytest

from corpus.bench import generated
from corpus.bench.ablation import lockstep_rounds
from corpus.bench.race import covered, race
from corpus.bench.results import markdown
from corpus.bench.timing import timed
from corpus.case import case_named, measure
from tests.support import ROOT, tool


def test_overlapping_runs_count_once():
    assert covered([(5, 6), (1, 3), (2, 4), (2, 3)]) == 4


def test_a_table_has_every_rows_columns():
    table = markdown([{"a": 1234, "b": True}, {"a": 0.5, "c": 250.4}])
    assert table.splitlines()[::3] == ["| a | b | c |", "| 0.50 |  | 250 |"]
    assert "| 1,234 | yes |  |" in table


@pytest.mark.parametrize(
    ("script", "cap", "ended"),
    [("true", 60, "done"), ("false", 60, "failed"), ("trap '' INT; sleep 600", 0.1, "capped")],
)
def test_how_a_command_ended(script, cap, ended, tmp_path):
    assert timed(["sh", "-c", script], tmp_path, cap).ended == ended


def test_memory_is_the_peak_and_not_the_last_look(tmp_path):
    spike = "import time; b'x' * 200_000_000; time.sleep(1)"
    assert 200 < timed([sys.executable, "-c", spike], tmp_path, 60).peak_mb < 300


def test_a_reducer_that_leaves_nothing_is_charged_the_whole_input(tmp_path):
    case = case_named("bufferize-yield")
    tool("mlir-reduce-22")
    outcome = race(case, "mlir-reduce", 0.2, tmp_path)
    assert (outcome.ended, outcome.verdict.same_bug) == ("capped", False)
    assert outcome.size == measure("mlir-opt-22", case.source)


def test_the_command_measures_a_real_reduction(tmp_path):
    tool("mlir-opt-22")
    command = [sys.executable, "-m", "corpus.bench", "--out", tmp_path, "cases", "bufferize-yield"]
    subprocess.run(command, cwd=ROOT, check=True)
    row = json.loads((tmp_path / "cases.jsonl").read_text())
    assert (row["ended"], row["verdict"]["bug"]) == ("done", [])
    assert row["size"][0] < 20 and row["runs"] > row["ir_runs"] > 1
    assert 0 < row["seconds_in_test"] < row["seconds"]
    assert "| mlir/bufferize-yield | yes |" in (tmp_path / "cases.md").read_text()


@pytest.mark.parametrize("shape", [generated.chain, generated.functions, generated.blocks])
def test_generated_programs_are_valid_and_as_large_as_asked(shape):
    text = "".join(shape(1000))
    assert 1000 <= measure(tool("mlir-opt-22"), text).ops <= 1005
    assert text.count("test.op_crash") == 1


@pytest.mark.parametrize("as_resources", [False, True])
def test_generated_weights_are_valid_and_as_large_as_asked(as_resources):
    text = "".join(generated.weights(1, as_resources))
    assert measure(tool("mlir-opt-22"), text).ops > 200
    assert len(text) == pytest.approx(10**6, rel=0.02)


def test_the_generated_model_is_one_function_with_packs():
    tool("mlir-opt-22")
    text = generated.model(2)
    assert text.count('"func.func"') == 1
    assert text.count('"linalg.pack"') == 2 * generated.model(1).count('"linalg.pack"') > 0


@pytest.mark.slow
def test_every_form_of_input_ends_small(tmp_path):
    tool("mlir-opt-22")
    command = [sys.executable, "-m", "corpus.bench", "--out", tmp_path, "forms", "20"]
    subprocess.run(command, cwd=ROOT, check=True)
    rows = list(map(json.loads, (tmp_path / "forms.jsonl").read_text().splitlines()))
    assert len(rows) > 10 and max(row["Left"] for row in rows) <= 5


def test_good_forecasts_take_fewer_rounds():
    assert lockstep_rounds([0.99] * 32) == 2
    assert lockstep_rounds([0.5] * 32) == 8
    assert lockstep_rounds([0.99] * 32, workers=1) == 32


@pytest.mark.slow
def test_switching_off_batches_costs_runs_and_an_unused_constant_nothing(tmp_path):
    tool("mlir-opt-22")
    part = ["ablation", "specialize-rank", "--match", "_TARGET_ODDS|^affine"]
    command = [sys.executable, "-m", "corpus.bench", "--out", tmp_path, *part]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    _, *rows = map(json.loads, (tmp_path / "ablation.jsonl").read_text().splitlines())
    assert {row["constant"] for row in rows} == {"_TARGET_ODDS"}
    assert next(row["runs"] for row in rows if row["value"] == 1) > 0
    assert "| affine:" in (tmp_path / "ablation.md").read_text()
