import signal

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[*HealthCheck]
)
settings.load_profile("seeded")

# Under nohup or in the background these are ignored, which the commands under test inherit.
signal.signal(signal.SIGHUP, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture
def outside(tmp_path_factory):
    """A folder that is not the user's, so that what a test script writes there lasts."""
    return tmp_path_factory.mktemp("outside")
