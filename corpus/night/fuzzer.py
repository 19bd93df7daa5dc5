"""Finds failures by mutating programs and shuffling pipelines."""

import re
import subprocess
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from typing import NamedTuple

from corpus.night.causes import cause_of
from corpus.night.programs import mutate
from corpus.night.stack_hash import stack_hash
from corpus.night.targets import Target, targets
from corpus.night.truth import Label, write_labels

# The first trials only explore, so that rare failures are in hand before we build on any.
_EXPLORING_TRIALS = 1500
_BLAME = re.compile(r"Pipeline failed while executing \[(.*)\]")


class Trial(NamedTuple):
    target: Target
    program: str
    pipeline: list[str]


def make_night(folder: Path, seed: int, findings: int) -> "Fuzzer":
    """Fill a new folder with each compiler's crash reproducers, and their labels."""
    folder.mkdir(parents=True)
    fuzzer = Fuzzer(folder, seed)
    while len(fuzzer.labels) < findings:
        fuzzer.step()
    write_labels(folder, fuzzer.labels)
    return fuzzer


class Fuzzer:
    def __init__(self, night: Path, seed: int) -> None:
        self.labels: dict[str, Label] = {}
        self.tally = Counter[str]()
        self._night = night
        self._random = Random(seed)
        self._targets = targets()
        self._failing: dict[tuple[str, str], list[Trial]] = defaultdict(list)
        self._tried: set[tuple[str, ...]] = set()

    def step(self) -> None:
        exploring = self.tally["trials"] < _EXPLORING_TRIALS or self._random.random() < 0.1
        trial = self._fresh() if exploring else self._varied()
        key = (trial.target.tool, trial.program, *trial.pipeline)
        if key not in self._tried:
            self._tried.add(key)
            self.tally.update(["trials", self._run(trial)])

    def _fresh(self) -> Trial:
        random = self._random
        target = random.choice(self._targets)
        program = target.source.excerpt(random)
        for _ in range(random.randint(0, 3)):
            program = mutate(program, random)
        return Trial(target, program, random.sample(target.passes, random.randint(3, 7)))

    def _varied(self) -> Trial:
        """Change a failing trial's pipeline, and its program a little or altogether."""
        random = self._random
        target, program, pipeline = random.choice(random.choice(list(self._failing.values())))
        pipeline = pipeline.copy()
        if len(pipeline) > 4:
            del pipeline[random.randrange(len(pipeline))]
        pipeline.insert(random.randint(0, len(pipeline)), random.choice(target.passes))
        anew = random.random() < 0.3
        program = target.source.excerpt(random) if anew else mutate(program, random)
        return Trial(target, program, pipeline)

    def _run(self, trial: Trial) -> str:
        """Leave the compiler's own reproducer if the trial fails, and say how it went."""
        tool = trial.target.tool
        name = f"{tool}/crash-{len(self.labels):05}.mlir"
        path = self._night / name
        path.parent.mkdir(parents=True, exist_ok=True)
        flags = [f"--{flag}" for flag in trial.pipeline]
        writing = f"--mlir-pass-pipeline-crash-reproducer={path}"
        blame = _BLAME.search(_output([tool, *flags, writing], trial.program))
        if not blame:
            path.unlink(missing_ok=True)
            return "passed, invalid or too slow"
        output = _output([tool, "--run-reproducer", str(path)])
        cause = cause_of(trial.pipeline, blame[1], output)
        if not cause:
            path.unlink()
            return "dropped for want of a known cause"
        self.labels[name] = Label(cause, stack_hash(output))
        self._failing[tool, cause].append(trial)
        return "findings"


def _output(command: list[str], text: str = "") -> str:
    """Return what the compiler prints on standard error, after the signal that ended it."""
    limited = ["prlimit", f"--as={4 << 30}", *command, "--mlir-disable-threading", "-o=/dev/null"]
    try:
        done = subprocess.run(
            limited, input=text, capture_output=True, text=True, errors="replace", timeout=2
        )
    except subprocess.TimeoutExpired:
        return ""
    return f"signal {-done.returncode}\n" * (done.returncode < 0) + done.stderr
