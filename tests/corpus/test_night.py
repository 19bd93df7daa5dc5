import subprocess
from random import Random

import pytest

from corpus.case import CORPUS, measure
from corpus.night import truth
from corpus.night.causes import cause_of
from corpus.night.fuzzer import make_night
from corpus.night.programs import Source
from corpus.night.stack_hash import stack_hash
from corpus.night.targets import TOOLS
from corpus.night.truth import Label, Score
from tests.reducer.triage.programs import INVARIANT_STORE, STALE_BOUND, vectorized
from tests.support import tool

LABELS = {"a": Label("x", "1"), "b": Label("x", "2"), "c": Label("y", "2"), "d": Label("z", "3")}


def test_the_true_grouping_scores_clean():
    assert truth.score(LABELS, [["a", "b"], ["c"], [], ["d"]]) == Score(4, 3, 3, [], {}, 0)


def test_mixing_splitting_and_losing_findings_all_show():
    assert truth.score(LABELS, [["a"], ["b", "c"]]) == Score(4, 3, 2, [["x", "y"]], {"x": 2}, 1)


def test_the_baseline_groups_by_hash():
    assert truth.hashed_buckets(LABELS) == [["a"], ["b", "c"], ["d"]]


def test_a_symptom_after_another_error_gets_no_label():
    symptom = "f:1:1: error: 'vector.transfer_write' op should not have broadcast dimensions\n"
    assert cause_of([], "AffineVectorize", symptom) == "vectorize-invariant-store"
    assert cause_of([], "AffineVectorize", "f:1:1: error: other\n" + symptom) is None
    assert cause_of([], "Canonicalizer", symptom) is None


@pytest.mark.slow
def test_a_finding_takes_its_buckets_label_only_if_it_holds_that_bug_too(tmp_path):
    tool("valgrind")
    findings = tmp_path / tool("mlir-opt-19")
    findings.mkdir()
    (findings / "both").write_text(vectorized(INVARIANT_STORE, STALE_BOUND))
    (findings / "one").write_text(vectorized(INVARIANT_STORE))
    stale, store = Label("vectorize-stale-bound", ""), Label("vectorize-invariant-store", "")
    labels = {"a": stale, "b": stale, "both": store, "one": store}
    assert truth.with_second_causes(labels, [list(labels)], findings) == labels | {"both": stale}


def test_a_real_stack_hashes_alike_wherever_it_is_loaded(monkeypatch):
    monkeypatch.setenv("LLVM_DISABLE_SYMBOLIZATION", "1")
    flags = ["--mlir-disable-threading", "--affine-data-copy-generate=generate-dma=false"]
    command = [tool("mlir-opt-19"), *flags, CORPUS / "cases/mlir/copy-generate-segv/input.mlir"]
    first, second = (
        stack_hash(subprocess.run(command, capture_output=True, text=True).stderr) for _ in "12"
    )
    assert first == second
    assert len(first.split(" | ")) == 3 and "affineDataCopyGenerate" in first


def test_excerpts_are_small_valid_programs():
    source, random = Source(tool("mlir-opt-22"), "wrong-code"), Random(0)
    assert all(3 < measure("mlir-opt-22", source.excerpt(random)).ops < 100 for _ in range(10))


@pytest.mark.slow
def test_findings_are_reproducers_that_fail(tmp_path, monkeypatch):
    monkeypatch.setenv("LLVM_DISABLE_SYMBOLIZATION", "1")
    compilers = [tool(name) for name in TOOLS]
    night = tmp_path / "night"
    make_night(night, seed=1, findings=5)
    findings = [(name, file) for name in compilers for file in truth.read_labels(night, name)]
    assert len(findings) == len(list(night.glob("*/*.mlir"))) == 5
    for name, file in findings:
        done = subprocess.run([name, "--run-reproducer", night / name / file], capture_output=True)
        assert done.returncode != 0 and "mlir_reproducer" in (night / name / file).read_text()
