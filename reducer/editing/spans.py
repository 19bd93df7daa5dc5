"""Which stretches of a list to try dropping."""

from collections.abc import Iterator

# Each span costs an edit as long as the list. Finer ones come up once the list is shorter.
_MOST_PIECES = 64


def spans(count: int) -> Iterator[range]:
    """Yield a list's halves, quarters and so on, down to single items if there are not too many."""
    size = count // 2
    while size and count <= size * _MOST_PIECES:
        yield from (range(start, min(count, start + size)) for start in range(0, count, size))
        size //= 2


def whole_or_spans(count: int) -> list[range]:
    return [range(count), *spans(count)] if count else []
