"""Writes what a part of the benchmark found, as JSON lines and as Markdown."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock

import click

Row = Mapping[str, object]


class Results:
    """Each row reaches the disk at once, so that a long run can be stopped."""

    def __init__(self, folder: Path, name: str) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self.folder = folder
        # These open at the first write, so `--help` leaves earlier results alone.
        self._lines, self._tables = (
            click.open_file(folder / f"{name}.{suffix}", "w", lazy=True)
            for suffix in ("jsonl", "md")
        )
        self._lock = Lock()

    def record(self, row: Row) -> Row:
        line = json.dumps(row)
        click.echo(line, err=True)
        with self._lock:
            click.echo(line, self._lines)
        return row

    def table(self, title: str, rows: Sequence[Row]) -> None:
        text = f"### {title}\n\n{markdown(rows)}"
        click.echo(text)
        click.echo(text, self._tables)


def markdown(rows: Sequence[Row]) -> str:
    """Return a table with a column for every key of any row."""
    keys = list(dict.fromkeys(key for row in rows for key in row))
    lines = [keys, ["---"] * len(keys), *([cell(row.get(key)) for key in keys] for row in rows)]
    return "".join(f"| {' | '.join(line)} |\n" for line in lines)


def cell(value: object) -> str:
    match value:
        case None:
            return ""
        case bool():
            return "yes" if value else "no"
        case int() | float() if value >= 100 or isinstance(value, int):
            return f"{value:,.0f}"
        case float():
            return f"{value:.2f}"
    return str(value)


@contextmanager
def scratch() -> Iterator[Path]:
    with TemporaryDirectory(prefix="bench-") as folder:
        yield Path(folder)
