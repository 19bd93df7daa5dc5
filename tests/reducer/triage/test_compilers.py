"""Compilers that are missing, broken, older or known to be good."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.reducer.triage.programs import (
    PASSING,
    bad_yield,
    declaration,
    free_in_other_space,
    reproducer,
)
from tests.support import tool

LOWER = "--finalize-memref-to-llvm"
GREP = f'{LOWER} "$1" 2>&1 | grep -q "type mismatch"'
TESTS = {
    "reproducers": ("--opt", "./my-opt"),
    "command": ("--", "./my-opt", LOWER),
    "script": ("--test", "test.sh"),
    "shell line": ("--", "sh", "-c", f"! ./my-opt {GREP}", "sh"),
}
DAMAGE = {
    "missing": None,
    "lost a library": "echo 'error while loading shared libraries' >&2; exit 127",
    "crashes at once": "kill -SEGV $$",
    "does nothing": "exit 0",
}


@pytest.mark.slow
@pytest.mark.parametrize("how", TESTS)
def test_a_missing_or_broken_compiler_fixes_nothing(triage, how):
    triage.write({"a": reproducer(free_in_other_space(), LOWER[2:])})
    triage.write({"test.sh": f"{triage.compiler()} {GREP}"}, ".")
    night = ("findings", *TESTS[how])
    triage.run(*night, status=1)
    report = triage.report
    for before in DAMAGE.values():
        triage.compiler(before) if before else (triage.root / "my-opt").unlink()
        assert "Error: " in triage.run(*night, status=2)
        assert triage.report == report
    triage.compiler()
    triage.run(*night, status=0)
    assert list(triage.statuses().values()) == ["known"]
    triage.compiler(f'case "$*" in *.mlir) exec {tool("mlir-opt-22")} </dev/null; esac')
    triage.run(*night, status=0)
    assert list(triage.statuses().values()) == ["fixed"]


@pytest.mark.parametrize("program", ["gone-opt", "build/bin/driver", "$HOME/gone/mlir-opt"])
def test_a_script_whose_compiler_was_never_there(triage, program):
    triage.write({"a": free_in_other_space()})
    triage.write({"test.sh": f"{program} {GREP}"}, ".")
    assert program.rpartition("/")[2] in triage.run("findings", "--test", "test.sh", status=2)


HIDING = {
    "computed name": f'"$(cat where)" {GREP}',
    "behind timeout": f'mlir-opt-22 "$1" >/dev/null && timeout 60 "$(cat where)" {GREP}',
    "unknown name": f"./driver {GREP}",
    "python": "#!/usr/bin/env python3\nimport os, sys\n"
    f"""sys.exit(os.system('set -- %s; $(cat where) {GREP}' % sys.argv[1]) != 0)""",
}


@pytest.mark.slow
@pytest.mark.parametrize("how", HIDING)
def test_a_script_that_hides_its_missing_compiler_fixes_nothing(triage, how):
    driver = triage.root / "driver"
    driver.symlink_to(shutil.which(tool("mlir-opt-22")))
    triage.write({"a": free_in_other_space(), "../test.sh": HIDING[how], "../where": str(driver)})
    night = ("findings", "--test", "test.sh", "--opt", "mlir-opt-22")
    triage.run(*night, status=1)
    driver.rename(triage.root / "away")
    triage.run(*night, status=0)
    (bucket,) = triage.report["buckets"]
    assert bucket["status"] == "known" and "nothing shows that" in bucket["note"]
    (triage.root / "away").rename(driver)
    triage.run(*night, status=0)
    assert triage.bucket_of("a")["status"] == "known" and not triage.bucket_of("a")["note"]


@pytest.mark.slow
def test_a_binary_of_unknown_name_fixes_a_bug_only_if_it_starts(triage):
    driver = triage.root / "driver"
    driver.symlink_to(shutil.which(tool("mlir-opt-22")))
    script = f'set -u\nfails() {{ ./driver {GREP}; }}\ncd . && fails "$1"'
    triage.write({"a": free_in_other_space(), "../test.sh": script})
    night = ("findings", "--test", "test.sh")
    assert "cannot tell" not in triage.run(*night, status=1)
    true = Path(shutil.which("true")).read_bytes()
    for program, status in (true.replace(b"libc.so", b"lost.so"), "known"), (true, "fixed"):
        driver.unlink()
        driver.write_bytes(program)
        driver.chmod(0o755)
        triage.run(*night, status=0)
        assert list(triage.statuses().values()) == [status]


@pytest.mark.slow
def test_a_command_with_other_passes_fixes_nothing(triage):
    triage.write({"a": free_in_other_space()})
    triage.run("findings", "--", tool("mlir-opt-22"), LOWER, status=1)
    triage.run("findings", "--", tool("mlir-opt-22"), "--cse", status=0)
    (bucket,) = triage.report["buckets"]
    assert bucket["status"] == "known" and LOWER in bucket["command"]


def test_a_compiler_in_a_folder_with_spaces_is_not_missing(triage):
    triage.write({"a": PASSING, "../test.sh": f'"{triage.root}/my build/bin/mlir-opt" {GREP}'})
    (triage.root / "my build/bin").mkdir(parents=True)
    Path(triage.compiler()).rename(triage.root / "my build/bin/mlir-opt")
    triage.run("findings", "--test", "test.sh", status=0)


def test_a_pass_that_needs_more_than_an_empty_module_is_not_broken(triage):
    script = """module attributes {transform.with_named_sequence} {
      transform.named_sequence @__transform_main(%root: !transform.any_op) { transform.yield }
    }"""
    triage.write({"a": script})
    triage.run("findings", "--", tool("mlir-opt-22"), "--transform-interpreter", status=0)
    assert [each["reason"] for each in triage.report["set_aside"]] == ["passing"]


def test_an_option_or_a_pass_that_the_compiler_refuses_is_invalid(triage):
    pipelines = ("cse{removed-option=1}", "removed-pass")
    triage.write({str(n): reproducer(PASSING, each) for n, each in enumerate(pipelines)})
    triage.run("findings", "--opt", tool("mlir-opt-22"), status=0)
    aside = [(each["reason"], "removed-" in each["detail"]) for each in triage.report["set_aside"]]
    assert aside == [("invalid", True)] * 2


@pytest.mark.slow
def test_every_report_marks_what_the_good_command_passes(triage):
    findings = {
        "only": reproducer(declaration(2), "remove-dead-values"),
        "both": reproducer(bad_yield(), "one-shot-bufferize"),
    }
    triage.write(findings)
    night = ("findings", "--opt", tool("mlir-opt-19"))
    good = f"{tool('mlir-opt-22')} --run-reproducer"
    printed = triage.run(*night, "--good", good, status=1)
    only, both = triage.bucket_of("only"), triage.bucket_of("both")
    assert (only["regression"], both["regression"]) == (True, False)
    assert only["reduced"] and both["reduced"]
    assert f"passes: {only['id']}\n" in printed
    assert [good in (triage.out / each["issue"]).read_text() for each in (only, both)] == [1, 0]
    assert (triage.out / "index.html").read_text().count(">regression<") == 1
    cases = ElementTree.parse(triage.out / "junit.xml").iter("testcase")
    assert [c.get("name") for c in cases if "regression" in c[0].get("message")] == [only["id"]]

    triage.run(*night, status=0)
    assert triage.bucket_of("only")["regression"] is None and not triage.report["compiler_runs"]
    assert "no-such-opt" in triage.run(*night, "--good", "no-such-opt {}", status=2)


def test_a_regression_is_not_reduced_to_what_always_failed(triage):
    triage.write({"a": free_in_other_space()})
    good = "grep -q arith.muli {}"
    triage.run("findings", "--good", good, "--", tool("mlir-opt-22"), LOWER, status=1)
    bucket = triage.bucket_of("a")
    assert bucket["regression"] and "arith.muli" in (triage.out / bucket["reproducer"]).read_text()
