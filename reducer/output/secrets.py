"""Takes credentials out of text that goes to a tracker."""

import os
import re

_NAME = r"(?i:token|secret|passw(?:or)?d|credentials?|(?:api|access|private|license)[-_]?key|_key)"
# A shorter value is a count or a switch, as in `--max-tokens=512`.
_SHORTEST = 8
_ASSIGNED = re.compile(rf"""({_NAME}=['"]?)(?!\$)[^\s'"]{{{_SHORTEST},}}""")
_IN_URL = re.compile(r"(?<=://)[^\s/@]+(?=@)")
_HIDDEN = "HIDDEN"


def without_secrets(text: str) -> str:
    """Hide what is assigned to a name such as `HF_TOKEN`, here or in the environment."""
    for name, value in os.environ.items():
        if len(value) >= _SHORTEST and re.search(rf"{_NAME}(?![A-Za-z])", name):
            text = text.replace(value, _HIDDEN)
    return _IN_URL.sub(_HIDDEN, _ASSIGNED.sub(rf"\1{_HIDDEN}", text))
