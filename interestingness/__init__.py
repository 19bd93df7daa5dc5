"""Is this file still the bug? This package knows files and commands, and nothing of IR.

    with Script(Path("crash.sh"), input_path=Path("bug.mlir")) as test:
        judge = calibrate(test, original_bytes, b"module {}", Settings(jobs=4))
        if judge(candidate_bytes, cancel):
            ...

A `Test` runs on a candidate's bytes: `test.run(candidate, limits, cancel) -> Run`. Closing it ends
its processes and removes its scratch folders. `input_path` names the candidate; it need not exist.

    Script(path, args, input_path=...)        any convention of exit status and file name
    Command(argv, input_path=...)             `.with_argv(argv)` is a variant with the same scratch
    Comparison(first, second, input_path=...) two shell commands whose outputs must differ
    Function(callable)                        text -> bool, or text -> Run
    ForkedFunction(callable)                  the same in worker processes, under limits

`calibrate` raises `Refusal` (its text shows the runs), or returns a thread-safe `Judge`:

    judge(candidate, cancel) -> Verdict   true if interesting; `.run.output` is what was printed,
                                          and `.failure` the kept failure as that run showed it
    judge.confirm(candidate) -> Verdict   for a result: with the full timeout
    judge.using(test) -> Judge            the same failure under another command; runs add up
    judge.failure, .workers, .runs, .seconds, .first_run, .rate (1.0 unless the test is flaky)
    judge.measure_rate(result)            how often a flaky test fails on the result
    judge.revision                        rises when earlier verdicts became doubtful

A verdict on a hang is `provisional` if the run was cut short: `confirm` it before reporting it.
When `revision` has risen (the test proved flaky, its failure varies, or a hang was only slow),
forget cached verdicts and search again from the best candidate that is not provisional. A judge
raises `AnswerChanged` if what passed no longer does. Every error here is an `InterestingnessError`.

`run_process` runs any other program with the same care, and `Process` starts one ahead of its
input. `read_failures` names what a run shows,
`locate` adds what the file says about a failure, and `Failure.matches` compares two.
"""

from interestingness.blame import locate
from interestingness.calibration import calibrate, timeout_after
from interestingness.command import Command
from interestingness.comparison import ComparedRun, Comparison
from interestingness.criterion import Verdict
from interestingness.errors import AnswerChanged, FailsOnAnything, InterestingnessError, Refusal
from interestingness.failure import Failure, Kind
from interestingness.forked import ForkedFunction
from interestingness.function import Function
from interestingness.judge import Judge
from interestingness.polarity import infer_polarity
from interestingness.process import Process, forbid_core_files, run_process
from interestingness.process_tree import MARK, end_marked, new_mark
from interestingness.run import Ending, Limits, Run
from interestingness.script import Script
from interestingness.settings import Settings, cores
from interestingness.shell import with_candidate
from interestingness.signatures import read_failures
from interestingness.test import Polarity, Test

__all__ = [
    "MARK",
    "AnswerChanged",
    "Command",
    "ComparedRun",
    "Comparison",
    "Ending",
    "FailsOnAnything",
    "Failure",
    "ForkedFunction",
    "Function",
    "InterestingnessError",
    "Judge",
    "Kind",
    "Limits",
    "Polarity",
    "Process",
    "Refusal",
    "Run",
    "Script",
    "Settings",
    "Test",
    "Verdict",
    "calibrate",
    "cores",
    "end_marked",
    "forbid_core_files",
    "infer_polarity",
    "locate",
    "new_mark",
    "read_failures",
    "run_process",
    "timeout_after",
    "with_candidate",
]
