"""Python tests start once, and give the verdicts that a real start gives."""

import ast
import os
import sys
from pathlib import Path

import psutil
import pytest

import reducer
from interestingness import Command, Comparison, Ending, Limits, Script, Settings, calibrate
from interestingness.fork_server.preload import leading_statements
from interestingness.judge import FORK_DIFFERS
from tests.support import compiler_bin

FORKED = Limits(forked=True)
READS = "import sys\nimport library\ntext = open(sys.argv[1]).read()\n"
IS_FORKED = "library.pid != __import__('os').getpid()"


@pytest.fixture(autouse=True)
def imports(tmp_path, tmp_path_factory, monkeypatch):
    """Install a library, and return a function that counts how often it has been imported."""
    site = tmp_path_factory.mktemp("site")
    log = site / "log"
    log.touch()
    (site / "library.py").write_text(
        f"import os\npid, mode = os.getpid(), os.getenv('MODE')\n"
        f"open({str(log)!r}, 'a').write('x')\n"
        "open('made-on-import', 'w').close()\n"
    )
    monkeypatch.setenv("PYTHONPATH", str(site))
    monkeypatch.chdir(tmp_path)
    return lambda: len(log.read_text())


def command(code, *before):
    Path("t.py").write_text(code)
    return Command([*before, sys.executable, "t.py"])


@pytest.mark.parametrize(
    "ending",
    [
        "print(__name__, __file__, sys.argv, sys.path[0], text, sys.stdin.read())",
        "def f():\n    raise KeyError(text)\nf()",
        "sys.exit(7)",
        "sys.exit('words')",
        "import os; os.abort()",
        "import atexit; atexit.register(print, 'last')",
        "import threading; threading.Timer(0.05, print, ['late']).start()",
        "import ctypes; ctypes.CDLL(None).puts(b'from C')",
        "import tempfile; print(tempfile.gettempdir())",
        "(",
    ],
)
def test_a_forked_run_looks_like_a_real_one(ending):
    with command(READS + ending) as test:
        real, forked = test.run(b"one"), test.run(b"one", FORKED)
    assert (forked.status, forked.stdout, forked.stderr) == (real.status, real.stdout, real.stderr)


@pytest.mark.parametrize("kind", ["command", "variables", "shebang", "comparison"])
def test_the_library_is_imported_once(kind, imports):
    code = f"#!{sys.executable}\n{READS}print(library.mode, text, len(sys.argv))"
    test = command(code, *["MODE=fast"] * (kind == "variables"))
    if kind == "shebang":
        os.chmod("t.py", 0o755)
        test = Script(Path("t.py"))
    elif kind == "comparison":
        test = Comparison(f"{sys.executable} t.py {{}}", f"{sys.executable} t.py {{}} more")
    with test:
        for text in ("one", "two", "three"):
            expected = f"{'fast' if kind == 'variables' else None} {text} 2"
            assert expected in test.run(text.encode(), FORKED).stdout
    assert imports() == 1
    assert not Path("made-on-import").exists() and not psutil.Process().children(recursive=True)


@pytest.mark.parametrize("has_namespaces", [True, False])
def test_forked_runs_are_isolated_and_limited(has_namespaces, imports, monkeypatch):
    if not has_namespaces:
        monkeypatch.setattr("interestingness.workspace._mechanisms", lambda _: ["supervisor"])
    Path("mine").write_text("kept")
    with command(READS + "exec(text)") as test:
        assert test.run(b"open('mine', 'w').write('lost'); library.mode = 1", FORKED).status == 0
        assert test.run(b"print(open('mine').read(), library.mode)", FORKED).stdout == "kept None\n"
        hang = test.run(b"while True: pass", Limits(0.2, forked=True))
        greed = b"import time; x = b'x' * (1 << 28); time.sleep(60)"
        hog = test.run(greed, Limits(memory=1 << 27, forked=True))
    assert (hang.ending, hog.ending) == (Ending.TIMEOUT, Ending.MEMORY)
    assert Path("mine").read_text() == "kept" and imports() == 1


def test_a_forked_run_fills_the_heap_as_asked():
    code = READS + (
        "import ctypes\nmalloc = ctypes.CDLL(None).malloc\nmalloc.restype = ctypes.c_void_p\n"
        "print(ctypes.string_at(malloc(5000), 100)[-1])"
    )
    with command(code) as test, test.workspace.holding(b"") as sandbox:
        argv = [sys.executable, "t.py", str(sandbox.candidate)]
        run = test.workspace.run(argv, sandbox, FORKED, None, MALLOC_PERTURB_="5")
    assert run.stdout == "250\n"


def test_only_what_comes_before_the_scripts_own_work_is_preloaded():
    Path("helper.py").write_text("import first\ndef f(): pass")
    Path("reader.py").write_text("import third, sys\nopen(sys.argv[1])\nimport not_this")
    Path("t.py").write_text(
        '"""Doc."""\nimport os, helper\nos.environ["A"] = "1"\nfrom second import x\n'
        "import reader\nimport nor_this"
    )
    assert list(map(ast.unparse, leading_statements(Path("t.py")))) == [
        "import os",
        "import first",
        "os.environ['A'] = '1'",
        "from second import x",
        "import third",
        "import sys",
    ]


def test_a_fork_is_proved_by_the_first_candidate_without_another_run_on_the_input():
    with command(f"{READS}assert 'bug' not in text, 'bug'") as test:
        judge = calibrate(test, b"bug", b"", Settings(jobs=1))
        before = judge.runs
        assert judge(b"a bug") and not judge(b"none") and judge.is_forking
    assert (before, judge.runs) == (2, 4)


def test_the_judge_falls_back_where_a_fork_differs():
    notes = []
    with command(f"{READS}assert {IS_FORKED} or 'bug' not in text, 'bug'") as test:
        judge = calibrate(test, b"bug", b"", Settings(jobs=1), notes.append)
        assert judge(b"a bug") and not judge.is_forking
    assert FORK_DIFFERS in notes


def test_a_result_is_confirmed_by_a_real_start():
    """Only the fork fails without `b.b`, so the search goes astray and has to start again."""
    source = '"a.a"() : () -> ()\n"b.b"() : () -> ()\n"c.c"() : () -> ()\n'
    code = f"{READS}assert not ('a.a' in text and ('b.b' in text or {IS_FORKED})), 'bug'"
    notes = []
    result = reducer.reduce(source, command(code), reducer.Options(jobs=1), on_note=notes.append)
    assert FORK_DIFFERS in notes
    assert "a.a" in result.text and "b.b" in result.text and "c.c" not in result.text


@pytest.mark.slow
@pytest.mark.parametrize(
    ("wheel", "variable", "code"),
    [
        (
            "triton",
            "TRITON_CACHE_DIR",
            "import sys, triton\nfrom triton.backends.compiler import GPUTarget\n"
            "triton.compile(sys.argv[1], target=GPUTarget('cuda', 80, 32))",
        ),
        (
            "jax",
            "JAX_COMPILATION_CACHE_DIR",
            "import jax\njax.config.update('jax_persistent_cache_min_compile_time_secs', 0)\n"
            "jax.jit(abs)(1.0)",
        ),
    ],
    ids=["triton", "jax"],
)
def test_runs_leave_the_users_compile_cache_alone(
    wheel, variable, code, tmp_path_factory, monkeypatch
):
    cache = tmp_path_factory.mktemp("cache")
    monkeypatch.setenv(variable, str(cache))
    Path("t.py").write_text(code)
    argv = [str(compiler_bin(wheel) / "python"), "t.py"]
    with Command(argv, input_path=Path("k.ttir")) as test:
        for limits in (Limits(), FORKED):
            run = test.run(b"tt.func public @k() { tt.return }", limits)
            assert run.status == 0, run.stderr
    assert not os.listdir(cache)
