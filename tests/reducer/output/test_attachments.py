from pathlib import Path

import pytest

from reducer.output.attachments import attachments

PLAIN = '"""For project Falcon."""\nimport sys\nimport circt  # Ask Ann.\nprint(sys.argv[1])\n'


def shown(code, name="run.py", word="run.py"):
    Path(name).write_text(code)
    (attachment,) = attachments(["program", word, "{}", "-o", "bug.mlir"])
    assert attachment.name == name
    return attachment.text


def test_a_short_script_is_shown_without_its_comments():
    assert shown(PLAIN) == "import sys\nimport circt\nprint(sys.argv[1])"
    assert shown("#!/bin/sh\n# Ann\necho '#' $# # Ann", "t.sh", "t.sh") == "#!/bin/sh\necho '#' $#"


def test_so_are_flags_and_ir_among_the_arguments_but_no_data():
    assert shown("--cse\n", "flags.rsp", "@flags.rsp") == "--cse"
    assert shown("// Ann\nmodule @a {}\n", "lib.mlir", "--a=paths=lib.mlir") == "module @a {}"
    assert shown("Ann,1970\n", "people.csv", "people.csv") is None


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
def test_a_script_that_may_be_the_users_own_work_is_only_named(more):
    assert shown(PLAIN + more) is None
