"""Runs the search in process, on modules that a real compiler printed."""

from contextlib import closing, contextmanager

from reducer.evaluate.workers import Job, JobStep, Workers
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


@contextmanager
def verdicts_of(is_interesting, jobs=1, text_of=lambda candidate: candidate.text):
    """Yield what a search asks for its verdicts, from a function of a candidate's text."""

    def job(step):
        text = text_of(step.question)
        return Job(text, lambda _cancel: bool(is_interesting(text)))

    with closing(Workers(jobs)) as workers:
        yield lambda step: workers.follow(JobStep(step, job))


def search(module, is_interesting, first_output="", jobs=1, failure_line=None, **options):
    """Return the result and every text that was tested."""
    tested = []

    def judge(text):
        tested.append(text)
        return is_interesting(text)

    with verdicts_of(judge, jobs) as verdicts:
        running = Search(
            module,
            verdicts,
            SearchOptions(**options),
            first_output=first_output,
            failure_line=failure_line,
        )
        result = running.run()
    assert running.errors == []
    return result, tested
