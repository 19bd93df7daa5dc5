from pathlib import Path

import pytest

from reducer.output.users_script import users_script

PLAIN = '"""For project Falcon."""\nimport sys\nimport circt  # Ask Ann.\nprint(sys.argv[1])\n'


def shown(code):
    Path("run.py").write_text(code)
    return users_script(["python3", "run.py", "{}"])


def test_a_short_script_is_shown_without_its_comments():
    assert shown(PLAIN) == ("run.py", "import sys\nimport circt\nprint(sys.argv[1])")


@pytest.mark.parametrize(
    "more",
    [
        "import falcon.models",
        "from . import models",
        "open('/data/falcon/model.bin')",
        "API_KEY = 'abc'",
        "url = 'https://falcon.example'",
        "x = 1\n" * 40,
        "def broken(",
    ],
)
def test_a_script_that_may_be_the_users_own_work_is_left_out(more):
    assert shown(PLAIN + more) is None
