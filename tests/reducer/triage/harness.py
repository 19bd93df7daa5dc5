"""Runs `reduce-triage` as a user would, in a folder of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import psutil

from tests.support import tool

COMMAND = [sys.executable, "-c", "from reducer.cli.triage import main; main()"]


class Triage:
    def __init__(self, root):
        self.root, self.out, self.scratch = root / "work", root / "work/out", root / "scratch"
        # What a compiler writes in the working folder is discarded, so ours keep their state here.
        self.state = root / "lib"
        self.rebuild = f"echo >> {self.state}/libMLIR.so"
        for folder in (self.root, self.scratch, self.state):
            folder.mkdir()
        self.env = {**os.environ, "TMPDIR": str(self.scratch)}

    def write(self, files, folder="findings"):
        for name, content in files.items():
            path = self.root / folder / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content if isinstance(content, bytes) else content.encode())

    def compiler(self, before=""):
        """`./my-opt` is mlir-opt-22 behind some shell, and logs each of its starts."""
        real = tool("mlir-opt-22")
        text = f'#!/bin/sh\necho >> {self.state}/starts\n{before}\nexec {real} "$@"\n'
        (self.root / "my-opt").write_text(text)
        (self.root / "my-opt").chmod(0o755)
        return str(self.root / "my-opt")

    def starts(self):
        """How often the compiler was started since the last call."""
        count = (self.state / "starts").stat().st_size
        (self.state / "starts").unlink()
        return count

    def start(self, *args, **options):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "errors": "replace"}
        argv = [*COMMAND, "--out", "out", *args]
        return subprocess.Popen(argv, cwd=self.root, env=self.env, **pipes, **options)

    def run(self, *args, status):
        process = self.start(*args)
        printed = process.communicate()[0]
        assert process.returncode == status and "Traceback" not in printed, printed
        return printed

    @property
    def report(self):
        return json.loads((self.out / "report.json").read_text())

    def grouping(self):
        names = ([Path(path).name for path in each["findings"]] for each in self.report["buckets"])
        return sorted(names)

    def statuses(self):
        return {each["id"]: each["status"] for each in self.report["buckets"]}

    def bucket_of(self, name):
        (found,) = [b for b in self.report["buckets"] if f"findings/{name}" in b["findings"]]
        return found

    def leftovers(self):
        """Scratch files and living processes of any run in this folder."""
        processes = [
            process
            for process in psutil.process_iter(["environ"])
            if (process.info["environ"] or {}).get("TMPDIR", "").startswith(str(self.scratch))
        ]
        return [*self.scratch.iterdir(), *psutil.wait_procs(processes, timeout=3)[1]]
