"""Runs the search in process, on modules that a real compiler printed."""

from reducer.ir.parser import parse_generic
from reducer.search import Search, SearchOptions
from tests.support import run_opt

UNREGISTERED = "--allow-unregistered-dialect"


def read(text, tool="mlir-opt-22", *flags):
    generic = run_opt(tool, text, UNREGISTERED, "--mlir-print-op-generic", *flags)
    return parse_generic(generic, inline_aliases=True)


def readable(generic, tool="mlir-opt-22"):
    """Verify generic text, and return its custom form with single spaces."""
    return " ".join(run_opt(tool, generic, UNREGISTERED, "--mlir-print-local-scope").split())


def verify_all(texts):
    run_opt("mlir-opt-22", "// -----\n".join(texts), UNREGISTERED, "--split-input-file")


def search(module, is_interesting, first_output="", **options):
    """Return the result and every text that was tested."""
    tested = []

    def judge(text, _cancelled):
        tested.append(text)
        return bool(is_interesting(text))

    running = Search(module, judge, SearchOptions(**options), first_output=first_output)
    result = running.run()
    assert running.errors == []
    return result, tested
