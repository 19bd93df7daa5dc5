"""Histories that earlier releases wrote."""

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


def restore(desk, version):
    desk.out.mkdir()
    with closing(sqlite3.connect(desk.out / "history.sqlite")) as database:
        database.executescript(Path(__file__).with_name(f"history-{version}.sql").read_text())


def test_a_history_of_format_1_opens_whole(desk):
    restore(desk, 1)
    desk.write({"yield": bad_yield(5), "free": free_in_other_space(5)})
    passes = ("--inline", f"--{BUFFERIZE}", "--finalize-memref-to-llvm")
    desk.run("findings", "--", tool("mlir-opt-22"), *passes, status=0)
    assert desk.statuses() == {"4354652316": "known", "0be2cc19f4": "known"}
    assert desk.bucket_of("free")["link"] == "https://example.org/1"
    assert desk.bucket_of("yield")["muted"] and desk.bucket_of("yield")["counts"] == [1, 1, 1]


@pytest.mark.slow
def test_a_history_of_format_2_opens_whole(desk):
    restore(desk, 2)
    desk.write(three_bugs() | {"exp": reproducer(on_tensors("math.exp", 9), BUFFERIZE)})
    desk.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    assert desk.statuses() == STATUSES
    names = ("step-1", "step-2", "exp", "free-1", "yield-2")
    assert [desk.bucket_of(name)["id"] for name in names] == [STEP, STEP, EXP, FREE, YIELD]
    assert desk.bucket_of("free-1")["link"] == "https://example.org/1"
    assert desk.bucket_of("step-1")["link"] == "https://example.org/2"
    assert desk.bucket_of("yield-1")["muted"] and desk.bucket_of("yield-1")["counts"] == [1, 1, 2]


@pytest.mark.slow
def test_a_bucket_that_format_2_calls_fixed_can_regress(desk):
    restore(desk, 2)
    desk.write({"a": reproducer(declaration(3), "remove-dead-values")})
    desk.run("findings", "--opt", tool("mlir-opt-19"), status=1)
    assert desk.statuses() == STATUSES | {FIXED: "regressed"}
