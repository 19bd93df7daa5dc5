"""Histories that earlier releases wrote."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.reducer.triage.programs import (
    bad_yield,
    declaration,
    free_in_other_space,
    on_tensors,
    reproducer,
    three_bugs,
)
from tests.support import tool

BUFFERIZE = "one-shot-bufferize"
STEP, EXP, FREE, YIELD = "7ca4746c22", "ae54c0d39f", "83778ccf6c", "7fccccc2d1"
USE_AFTER_FREE, FIXED = "0c21df5a55", "8ce4cf9b5b"
STATUSES = dict.fromkeys([STEP, EXP, FREE, YIELD, USE_AFTER_FREE], "known") | {FIXED: "fixed"}


def restore(triage, version):
    triage.out.mkdir()
    with closing(sqlite3.connect(triage.out / "history.sqlite")) as database:
        database.executescript(Path(__file__).with_name(f"history-{version}.sql").read_text())


def test_a_history_of_format_1_opens_whole(triage):
    restore(triage, 1)
    triage.write({"yield": bad_yield(5), "free": free_in_other_space(5)})
    passes = ("--inline", f"--{BUFFERIZE}", "--finalize-memref-to-llvm")
    triage.run("findings", "--", tool("mlir-opt-22"), *passes, status=0)
    assert triage.statuses() == {"4354652316": "known", "0be2cc19f4": "known"}
    assert triage.bucket_of("free")["link"] == "https://example.org/1"
    assert triage.bucket_of("yield")["muted"] and triage.bucket_of("yield")["counts"] == [1, 1, 1]


def test_a_history_of_format_2_opens_whole(triage):
    restore(triage, 2)
    triage.write(three_bugs() | {"exp": reproducer(on_tensors("math.exp", 9), BUFFERIZE)})
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    assert triage.statuses() == STATUSES
    names = ("step-1", "step-2", "exp", "free-1", "yield-2")
    assert [triage.bucket_of(name)["id"] for name in names] == [STEP, STEP, EXP, FREE, YIELD]
    assert triage.bucket_of("free-1")["link"] == "https://example.org/1"
    assert triage.bucket_of("step-1")["link"] == "https://example.org/2"
    assert triage.bucket_of("yield-1")["muted"] and triage.bucket_of("yield-1")["counts"] == [
        1,
        1,
        2,
    ]


def test_a_history_of_format_3_opens_whole(triage):
    restore(triage, 3)
    triage.write({name: three_bugs()[name] for name in ("free-1", "step-2")})
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    free, step = triage.bucket_of("free-1"), triage.bucket_of("step-2")
    assert (free["link"], step["muted"], step["counts"]) == ("https://example.org/1", True, [1, 1])
    assert list(triage.statuses().values()) == ["known", "known"]


@pytest.mark.slow
def test_a_bucket_that_format_2_calls_fixed_can_regress(triage):
    restore(triage, 2)
    triage.write({"a": reproducer(declaration(3), "remove-dead-values")})
    triage.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    assert triage.statuses() == STATUSES | {FIXED: "regressed"}


@pytest.mark.slow
def test_one_bug_takes_over_a_bucket_that_was_reduced_to_a_placeholder(triage):
    restore(triage, 2)
    triage.write({n: reproducer(on_tensors(f"math.{n}", 9), BUFFERIZE) for n in ("cos", "exp")})
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=1)
    assert triage.statuses() == STATUSES | {triage.bucket_of("cos")["id"]: "new"}
    assert "math.exp" in (triage.out / "buckets" / EXP / "repro.mlir").read_text()


@pytest.mark.slow
def test_a_bucket_survives_a_release_that_reads_failures_otherwise(triage):
    triage.write({"a": three_bugs()["step-2"]})
    night = ("findings", "--opt", tool("mlir-opt-22"))
    triage.run(*night, status=1)
    (id,) = triage.statuses()
    with closing(sqlite3.connect(triage.out / "history.sqlite")) as database, database:
        record = json.loads(database.execute("SELECT record FROM exemplars").fetchone()[0])
        record["symptom"]["failure"] |= {"kind": "fatal error", "frames": ["f"], "retired": 1}
        record |= {"release": "another", "checked_with": "another"}
        database.execute("UPDATE exemplars SET record = ?", [json.dumps(record)])
    triage.run(*night, status=0)
    assert triage.statuses() == {id: "known"} and "SIGFPE" in triage.bucket_of("a")["signature"]
