import tempfile
from contextlib import ExitStack
from pathlib import Path

import pytest

from interestingness import Script


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The user's folder, with scratch beside it so that a test can see what is left there."""
    for name in ("work", "scratch"):
        (tmp_path / name).mkdir()
    monkeypatch.chdir(tmp_path / "work")
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path / "scratch"))
    return tmp_path / "work"


@pytest.fixture
def opened():
    with ExitStack() as stack:
        yield stack.enter_context


@pytest.fixture
def script(opened):
    def make(text, *args, name="test.sh", mode=0o755, input_path="bug.mlir"):
        Path(name).write_bytes(text.encode())
        Path(name).chmod(mode)
        return opened(Script(Path(name), args, input_path=Path(input_path)))

    return make
