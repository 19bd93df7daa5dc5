"""The SQLite file that carries buckets and finished work from night to night."""

import fcntl
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from reducer import InputError
from reducer.triage.dedupe.exemplar import Exemplar
from reducer.triage.run.probe import Probe
from reducer.triage.store.codec import from_json, to_json

FORMAT_VERSION = 3
FILE_NAME = "history.sqlite"
_COMPILERS_REMEMBERED = 7

# This also upgrades formats 1 and 2, whose records lack some fields and name one otherwise.
_SCHEMA = f"""
BEGIN IMMEDIATE;
CREATE TABLE IF NOT EXISTS probes (
    compiler TEXT, digest TEXT, record TEXT NOT NULL, PRIMARY KEY (compiler, digest));
CREATE TABLE IF NOT EXISTS buckets (
    id TEXT PRIMARY KEY,
    shown TEXT,  -- The status in the last finished report; NULL before the first.
    link TEXT NOT NULL DEFAULT '',
    muted INTEGER NOT NULL DEFAULT 0);
CREATE TABLE IF NOT EXISTS exemplars (
    id TEXT PRIMARY KEY, bucket TEXT NOT NULL REFERENCES buckets, record TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS nights (id INTEGER PRIMARY KEY, finished TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS counts (
    night INTEGER NOT NULL REFERENCES nights,
    bucket TEXT NOT NULL REFERENCES buckets,
    findings INTEGER NOT NULL);
UPDATE exemplars SET record = replace(record, '"essence": ', '"root_cause": ');
PRAGMA user_version = {FORMAT_VERSION};
COMMIT;
"""


@dataclass
class Bucket:
    id: str
    shown: str | None = None
    link: str = ""
    muted: bool = False
    exemplars: dict[str, Exemplar] = field(default_factory=dict)

    @property
    def is_failing(self) -> bool:
        return any(each.state == "failing" for each in self.exemplars.values())


class History:
    """Each method is one transaction, so a kill at any moment leaves it whole."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self._database = database

    def probes(self, compiler: str) -> dict[str, Probe]:
        query = "SELECT digest, record FROM probes WHERE compiler = ?"
        rows = self._database.execute(query, [compiler])
        return {digest: from_json(Probe, record) for digest, record in rows}

    def add_probe(self, compiler: str, digest: str, probe: Probe) -> None:
        with self._database as database:
            row = compiler, digest, to_json(probe)
            database.execute("REPLACE INTO probes VALUES (?, ?, ?)", row)

    def buckets(self) -> list[Bucket]:
        """The oldest first."""
        rows = self._database.execute("SELECT id, shown, link, muted FROM buckets ORDER BY rowid")
        buckets = {id: Bucket(id, shown, link, bool(muted)) for id, shown, link, muted in rows}
        rows = self._database.execute("SELECT bucket, record FROM exemplars ORDER BY rowid")
        for id, record in rows:
            exemplar = from_json(Exemplar, record)
            buckets[id].exemplars[exemplar.id] = exemplar
        return list(buckets.values())

    def put(
        self,
        exemplar: Exemplar,
        bucket: str,
        absorbed: Sequence[str] = (),
        outdated: Sequence[str] = (),
    ) -> None:
        """Store an exemplar in a bucket, which takes over all that `absorbed` buckets had."""
        with self._database as database:
            database.execute("INSERT OR IGNORE INTO buckets (id) VALUES (?)", [bucket])
            database.executemany("DELETE FROM exemplars WHERE id = ?", zip(outdated))
            for other in absorbed:
                pair = {"kept": bucket, "gone": other}
                database.execute("UPDATE exemplars SET bucket = :kept WHERE bucket = :gone", pair)
                database.execute("UPDATE counts SET bucket = :kept WHERE bucket = :gone", pair)
                database.execute(
                    "UPDATE buckets SET (link, muted) = (SELECT coalesce(nullif(buckets.link, ''), "
                    "gone.link), buckets.muted OR gone.muted FROM buckets gone "
                    "WHERE gone.id = :gone) WHERE id = :kept",
                    pair,
                )
                database.execute("DELETE FROM buckets WHERE id = ?", [other])
            database.execute(
                "INSERT INTO exemplars VALUES (?, ?, ?) ON CONFLICT (id) "
                "DO UPDATE SET bucket = excluded.bucket, record = excluded.record",
                [exemplar.id, bucket, to_json(exemplar)],
            )

    def annotate(self, bucket: str, link: str | None = None, muted: bool | None = None) -> None:
        if link and not link.startswith(("https://", "http://")):
            raise InputError(f"a link must start with https:// or http://, unlike {link}")
        with self._database as database:
            changed = database.execute(
                "UPDATE buckets SET link = coalesce(?, link), muted = coalesce(?, muted) "
                "WHERE id = ?",
                [link, muted, bucket],
            )
        if not changed.rowcount:
            raise InputError(f"there is no bucket {bucket}")

    def nights(self, most: int) -> list[tuple[str, dict[str, int]]]:
        """When each of the last finished runs ended, and its findings by bucket."""
        rows = self._database.execute("SELECT * FROM nights ORDER BY id DESC LIMIT ?", [most])
        nights: dict[int, tuple[str, dict[str, int]]] = {id: (end, {}) for id, end in sorted(rows)}
        for night, bucket, findings in self._database.execute(
            "SELECT night, bucket, sum(findings) FROM counts WHERE night >= ? GROUP BY 1, 2",
            [min(nights, default=0)],
        ):
            nights[night][1][bucket] = findings
        return list(nights.values())

    def finish_night(self, finished: str, shown: Mapping[str, tuple[str, int]]) -> None:
        """Note the status and the count of findings that a finished report gave each bucket."""
        with self._database as database:
            night = database.execute("INSERT INTO nights VALUES (NULL, ?)", [finished]).lastrowid
            for id, (status, findings) in shown.items():
                database.execute("UPDATE buckets SET shown = ? WHERE id = ?", [status, id])
                database.execute("INSERT INTO counts VALUES (?, ?, ?)", [night, id, findings])
            database.execute(
                "DELETE FROM probes WHERE compiler NOT IN (SELECT compiler FROM probes "
                "GROUP BY compiler ORDER BY max(rowid) DESC LIMIT ?)",
                [_COMPILERS_REMEMBERED],
            )


@contextmanager
def open_history(folder: Path) -> Iterator[History]:
    path = folder / FILE_NAME
    try:
        with closing(sqlite3.connect(path.absolute(), timeout=60)) as database:
            (version,) = database.execute("PRAGMA user_version").fetchone()
            if not 0 <= version <= FORMAT_VERSION:
                raise InputError(f"{path} has format {version}, which needs a newer reduce-triage")
            if version < FORMAT_VERSION:
                database.execute("PRAGMA journal_mode = WAL")
                database.executescript(_SCHEMA)
            # With a write-ahead log this is still safe, and spares a sync for each finding.
            database.execute("PRAGMA synchronous = NORMAL")
            yield History(database)
    except sqlite3.Error as error:
        raise InputError(f"cannot use {path}: {error}") from None


@contextmanager
def taking_turns(folder: Path, notify: Callable[[str], object]) -> Iterator[None]:
    """Let one run at a time work in a folder. The system frees the lock however a run ends."""
    with (folder / ".lock").open("a") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except (BlockingIOError, PermissionError):
            notify(f"Waiting for another run in {folder}")
            fcntl.lockf(lock, fcntl.LOCK_EX)
        yield
