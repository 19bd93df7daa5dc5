from tests.bugs import folder  # noqa: F401
