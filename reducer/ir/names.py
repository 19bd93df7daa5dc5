"""Makes up names."""

import itertools
import string
from collections.abc import Container, Iterator


def short_names(taken: Container[str]) -> Iterator[str]:
    """Yield a, b, ..., aa, ..., except those that are taken."""
    for length in itertools.count(1):
        names = map("".join, itertools.product(string.ascii_lowercase, repeat=length))
        yield from (name for name in names if name not in taken)
