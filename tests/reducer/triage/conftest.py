import pytest

from tests.reducer.triage.harness import Desk


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
