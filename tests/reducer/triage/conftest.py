import pytest

from tests.reducer.triage.harness import Triage


@pytest.fixture
def triage(tmp_path):
    return Triage(tmp_path)
