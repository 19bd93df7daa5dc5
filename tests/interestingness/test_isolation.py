"""Nothing that a test does reaches the user's files or another run, whatever the machine allows."""

import encodings.utf_8_sig  # noqa: F401  Another user may be unable to import it later.
import errno
import multiprocessing
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from pathlib import Path

import pytest

from interestingness import Command, InterestingnessError, Limits, Script, layout
from interestingness.fork_server import server
from interestingness.isolation.system_calls import ARCHITECTURE, install_filter
from interestingness.workspace import UNPROTECTED
from tests.support import ROOT, tool

pytestmark = pytest.mark.skipif(not ARCHITECTURE, reason="needs Linux")

NOBODY = 65534
UNSHARE = 272 if os.uname().machine == "x86_64" else 97
REFUSED = 0x50000 | errno.EPERM
SYSTEM_PYTHON = "/usr/bin/python3"
FILES = [
    "project/bug.mlir",
    "project/notes",
    "project/out/old",
    "project/out/deep/old",
    "inputs/far.mlir",
    "inputs/notes",
    "scripts/notes",
    "store/old",
    "cache/old",
]


class Machine:
    """A user's home, and a child process with the rights of one kind of machine."""

    def __init__(self, home, refused, ordinary):
        self.home, self.project, self.refused = home, home / "project", refused
        self.ordinary = ordinary and not os.geteuid()
        for name in FILES:
            (home / name).parent.mkdir(parents=True, exist_ok=True)
            (home / name).write_text("mine\n")
        (home / "scratch").mkdir()
        (home / "shortcut").symlink_to("project")
        (home / "project/build").symlink_to(home / "store")
        (home / "project/runs").mkdir()
        (home / "project/runs/cache").symlink_to(home / "cache")
        (home / "project/latest").symlink_to("out/old")

    def call(self, function, *args, cwd=None, scratch=None, **keywords):
        """Call it in the child, and check that the home is as it was."""
        if self.ordinary:
            subprocess.run(["chown", "-hR", f"{NOBODY}:{NOBODY}", self.home], check=True)
        before = self.contents()
        settings = (cwd or self.project, scratch or self.home / "scratch")
        context = multiprocessing.get_context("fork")
        with ProcessPoolExecutor(1, context, self._become, settings) as child:
            result = child.submit(function, *args, **keywords).result()
        assert self.contents() == before
        return result

    def run(self, text, times=2, **keywords):
        """Run a script, and check that no run sways the next."""
        script = self.home / "scripts/test.sh"
        script.write_text(f"#!/bin/bash\nset -e\n{text}\n")
        script.chmod(0o755)
        runs = self.call(run_script, script, times, **keywords)
        assert len({(run.status, run.stdout) for run in runs}) == 1
        return runs[0]

    def output(self, text, **keywords):
        run = self.run(text, **keywords)
        assert (run.status, run.stderr) == (0, "")
        return run.stdout

    def contents(self):
        def state(path):
            status = path.lstat()
            content = path.is_file() and (path.read_bytes(), status.st_mtime_ns)
            return status.st_mode, status.st_nlink, content

        return {path: state(path) for path in self.home.rglob("*")}

    def _become(self, cwd, scratch):
        os.chdir(cwd)
        os.environ.update(HOME=str(self.home), PATH="/usr/bin:/bin", LC_ALL="C")
        tempfile.tempdir = str(scratch)
        if self.refused:
            install_filter(dict.fromkeys(self.refused, REFUSED))
        if self.ordinary:
            sys.executable = SYSTEM_PYTHON  # Root's own may be out of reach.
            os.setgroups([])
            os.setgid(NOBODY)
            os.setuid(NOBODY)


def run_script(script, times, input_path="bug.mlir"):
    with Script(script, input_path=Path(input_path)) as test:
        return [test.run(b"candidate\n", Limits(seconds=20)) for _ in range(times)]


@pytest.fixture
def home():
    """Not pytest's own folder, which only its owner may enter."""
    with tempfile.TemporaryDirectory(dir="/tmp", prefix="odd, name") as folder:
        yield Path(folder)


@pytest.fixture(scope="module")
def readable_copy():
    """Another user may be unable to read the checkout."""
    with tempfile.TemporaryDirectory(dir="/tmp") as folder:
        shutil.copytree(ROOT / "interestingness", folder, dirs_exist_ok=True)
        subprocess.run(["chmod", "-R", "a+rX", folder], check=True)
        yield Path(folder)


@pytest.fixture(params=["as is", "ordinary user", "no namespaces", "ordinary user, no namespaces"])
def machine(request, home, readable_copy, monkeypatch):
    ordinary = "ordinary" in request.param
    if ordinary and not os.geteuid():
        tool(SYSTEM_PYTHON)
        monkeypatch.setattr(server, "__file__", str(readable_copy / "fork_server/server.py"))
    return Machine(home, [UNSHARE] * ("no namespaces" in request.param), ordinary)


def mechanism():
    with Command(["true"]) as test, test.workspace.holding(b"") as sandbox:
        return sandbox.plan["mechanism"]


def test_a_refused_namespace_means_a_supervisor(machine):
    allowed = not machine.refused and not subprocess.run(["unshare", "-Urm", "true"]).returncode
    assert machine.call(mechanism) == ("overlay" if allowed else "supervisor")


SPELLINGS = [
    "out",
    '"$PWD/out"',
    '"$HOME/project/out"',
    '"$HOME/shortcut/out"',
    "../project/out",
    "out/deep",
    "build",
    "runs/cache",
    '"$HOME/project/build"',
    '"$(dirname "$1")/out"',
    "/proc/self/cwd/out",
]


@pytest.mark.slow
def test_a_folder_is_private_however_it_is_spelt(machine):
    for folder in SPELLINGS:
        text = f"""d={folder}
            cat "$d/old"; echo more >> "$d/old"; cat "$d/old"
            mkdir "$d/made"; echo new > "$d/made/file"; mv "$d/old" "$d/made"; ls "$d/made"
            rm -r "$d"/*; ls -A "$d/"
        """
        assert machine.output(text) == "mine\nmine\nmore\nfile\nold\n", folder


def test_the_folders_of_the_script_and_of_the_input_are_private(machine):
    text = """for f in "$(dirname "$0")/notes" ~/scripts/notes ~/inputs/notes; do
        echo x >> "$f"; done; cat ~/scripts/notes ~/inputs/{notes,far.mlir} far.mlir; rm "$0" """
    printed = machine.output(text, input_path=machine.home / "inputs/far.mlir")
    assert printed.split() == ["mine", "x", "x", "mine", "x", "candidate", "candidate"]


@pytest.mark.parametrize("start", [":", "cd ~/project"], ids=["relative", "absolute"])
def test_every_kind_of_change_is_seen_by_the_run_alone(machine, start):
    text = f"""{start}
        chmod 600 notes; stat -c %a notes
        touch -d @86400 notes; stat -c %Y notes
        truncate -s 2 notes; cat notes; echo
        ln out/deep/old hard; echo linked > hard; cat hard
        ln -s ~/project/out/old soft; echo through > soft; cat latest
        sed -i s/through/edited/ out/old; cat out/old
        exec 3< bug.mlir; echo reopened > /dev/fd/3; cat "$1"
        mv out moved; cp -a moved copied; find copied -type f | sort
        mkdir out; ls -A out; test ! -e out/deep
        mkfifo pipe; echo piped > pipe & cat pipe; wait
        rm -r ./*; ls -A
    """
    expected = "600 86400 mi linked through edited reopened copied/deep/old copied/old piped"
    assert machine.output(text).split() == expected.split()


def test_a_descriptor_for_reading_changes_nothing(machine):
    change = "import os; f = os.open('notes', os.O_RDONLY); os.fchmod(f, 0o600); os.utime(f)"
    machine.run(f"{tool(SYSTEM_PYTHON)} -c {shlex.quote(change)}")


def test_a_socket_is_a_private_file_too(machine):
    bind = "import socket, sys; socket.socket(socket.AF_UNIX).bind(sys.argv[1])"
    text = f"{tool(SYSTEM_PYTHON)} -SIc {shlex.quote(bind)}"
    assert machine.run(f"{text} ~/project/s || :; {text} out/s; test -S out/s", times=1).status == 0


def test_a_parent_folder_is_private(machine):
    assert machine.output("cd ..; rm -r inputs; echo x > left; ls | grep -c inputs || :") == "0\n"


@pytest.mark.slow
def test_random_changes_give_what_they_would_in_a_copy(machine, tmp_path):
    choose = random.Random(0).choice
    names = ["notes", "out", "out/old", "out/deep", "out/deep/old", "latest", "a", "a/b", "out/c"]
    verbs = ["cat {}", "echo x >> {}", "echo y > {}", "mkdir {}", "rmdir {}", "rm {}", "ls {}"]
    verbs += ["rm -r {}", "mv -T {} {}", "cp -rT {} {}", "ln -sT ../notes {}", "readlink {}"]
    verbs.append("mkdir -p {}/deep")
    for number in range(3):
        lines = [
            choose(verbs).format(*(choose(["", '"$R"/']) + choose(names) for _ in range(2)))
            for _ in range(40)
        ]
        text = "exec 2>/dev/null\n" + "".join(f"{line} | cat; echo $PIPESTATUS\n" for line in lines)
        text = text.replace("ls ", "ls -d ") + "find . -printf '%p %y\\n' | sort"
        copy = shutil.copytree(machine.project, tmp_path / str(number) / "project", symlinks=True)
        plain = ["bash", "-c", f"R={copy}\nexport LC_ALL=C\n{text}"]
        expected = subprocess.run(plain, cwd=copy, capture_output=True, text=True).stdout
        printed = machine.output(f"R=~/project\n{text}", times=1)
        assert printed.replace(str(machine.project), "") == expected.replace(str(copy), "")


def test_programs_find_their_libraries_and_environments(machine):
    def build(source, *flags):
        argv = [tool("cc"), "-xc", "-", "-xnone", *flags]
        subprocess.run(argv, input=source, text=True, cwd=machine.project, check=True)

    build("int answer(void) { return 7; }", "-shared", "-fPIC", "-o", "out/deep/libanswer.so")
    main = "int answer(void); int main(void) { return answer(); }"
    build(main, "-Lout/deep", "-lanswer", "-Wl,-rpath,$ORIGIN/deep", "-o", "out/program")
    assert machine.run("out/program").status == 7
    venv = [tool(SYSTEM_PYTHON), "-m", "venv", "--without-pip", "venv"]
    subprocess.run(venv, cwd=machine.project, check=True)
    (next(machine.project.glob("venv/lib/*/site-packages")) / "mine.py").write_text("print('in')")
    text = "venv/bin/python -m mine; . venv/bin/activate; python -m mine"
    assert machine.output(text, times=1) == "in\nin\n"


def test_a_program_that_the_test_builds_runs(machine):
    text = "mkdir -p ~/project/a/b; cp /bin/echo a/b; cd ~/project/a; ~/project/a/b/echo $(ls)"
    assert machine.output(text) == "b\n"
    text = (
        'cd out; cp /bin/echo old; chmod +x old; ./old built; cp old "$TMPDIR"; "$TMPDIR/old" too'
    )
    assert machine.output(text) == "built\ntoo\n"


@pytest.mark.parametrize(
    ("text", "status"),
    [("exit 139", 139), ("kill -SEGV $$", -11), ("kill -KILL $$", -9), ("kill -PIPE $$", -13),
     ("trap 'exit 5' TERM; kill 0", 5)],
)  # fmt: skip
def test_the_ending_arrives_unchanged(machine, text, status):
    assert machine.run(text, times=1).status == status


def test_the_user_and_the_paths_are_the_users(machine):
    user = str(NOBODY if machine.ordinary else os.geteuid())
    printed = machine.output('id -u; stat -c %u notes; pwd; echo "$1"').splitlines()
    assert printed == [user, user, str(machine.project), str(machine.project / "bug.mlir")]


def test_the_working_folder_may_hold_the_scratch_folder(machine):
    text = 'echo x > "$TMPDIR/a"; cat "$TMPDIR/a"; echo y > notes; cat notes'
    assert machine.output(text, scratch=machine.project / "out") == "x\ny\n"


@pytest.mark.parametrize("cwd", ["/", "/tmp"])
def test_the_working_folder_may_be_a_wide_one(machine, cwd):
    text = "echo y > ~/store/old; cat ~/store/old; echo > /dev/null; cat <(echo z)"
    assert machine.output(text, cwd=cwd, input_path=machine.project / "bug.mlir") == "y\nz\n"


def overlapping_runs(meeting):
    line = f"""cp {{}} out/old; touch '{meeting}'/$(cat {{}})
        until [ -e '{meeting}/a' -a -e '{meeting}/b' ]; do sleep 0.01; done; cat out/old; env"""
    Path(meeting).mkdir()
    with Command(["sh", "-c", line]) as test, ThreadPoolExecutor(2) as pool:
        runs = list(pool.map(lambda text: test.run(text, Limits(seconds=20)), [b"a", b"b"]))
    shutil.rmtree(meeting)
    return [run.stdout for run in runs]


def test_runs_at_once_are_apart_and_alike(machine):
    first, second = machine.call(overlapping_runs, machine.home / "meeting")
    assert (first[:1], second[:1]) == ("a", "b") and len(first) == len(second)


def with_extra_files():
    line = "cat notes out/extra; cp {} out/result; : >> bug.mlir"
    with Command(["sh", "-c", line], input_path=Path("bug.mlir")) as plain:
        test = plain.with_files({Path("notes"): b"shadow\n", Path("out/extra"): b"extra\n"})
        with test.workspace.holding(b"text") as sandbox:
            run = test.workspace.run(test.argv_for(sandbox.candidate.name), sandbox, Limits(), None)
            written = {path: stored.read_text() for path, stored in sandbox.written().items()}
        return run.stdout, written, plain.run(b"").stdout


def test_extra_files_go_in_and_written_ones_come_out(machine):
    written = {machine.project / "out/result": "text"}
    assert machine.call(with_extra_files) == ("shadow\nextra\n", written, "mine\n")


def scratch_entries():
    with Command(["cat"]) as test, test.workspace.holding(b"") as sandbox:
        assert test.workspace.run(["cat", "notes"], sandbox, Limits(), None).stdout == "mine\n"
        return len(list(Path(tempfile.gettempdir()).rglob("*")))


def test_unrelated_files_are_neither_copied_nor_linked(machine):
    few = machine.call(scratch_entries)
    for number in range(300):
        (machine.project / f"{number}.mlir").touch()
    assert machine.call(scratch_entries) == few


def test_with_no_mechanism_the_test_is_refused(home, monkeypatch):
    machine = Machine(home, [UNSHARE, ARCHITECTURE.seccomp], ordinary=False)
    with pytest.raises(InterestingnessError, match=f"(?s)overlay: .*supervisor: .*{UNPROTECTED}"):
        machine.run("rm notes")
    monkeypatch.setenv(UNPROTECTED, "1")
    assert machine.output("cat out/old bug.mlir; echo x > new") == "mine\ncandidate\n"


@pytest.mark.parametrize("is_too_large_to_search", [False, True])
def test_a_link_at_any_depth_leads_to_no_real_file(machine, monkeypatch, is_too_large_to_search):
    monkeypatch.setattr(layout, "_SEARCHED_ENTRIES", 5 if is_too_large_to_search else 1000)
    deep = machine.project / ".hidden/a/b"
    for folder in (deep, *(machine.home / name for name in ("one", "two", "three"))):
        folder.mkdir(parents=True)
        (folder / "old").write_text("mine\n")
    (deep / "file").symlink_to(machine.home / "one/old")
    (deep / "folder").symlink_to(machine.home / "two")
    (machine.home / "two/further").symlink_to("../three")
    names = "file folder/old folder/further/old folder/further/new"
    assert machine.output(f"cd .hidden/a/b; echo x | tee {names}; cat {names}") == "x\n" * 5
