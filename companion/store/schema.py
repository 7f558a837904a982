"""Opening the database: its schema, its version, and the steps between versions."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from engines.refusal import Refusal

# Step N takes the schema from version N to N + 1. A released step never changes.
STEPS = (
    """
    CREATE TABLE tables (
        code TEXT PRIMARY KEY, created REAL NOT NULL, head TEXT NOT NULL, settings TEXT NOT NULL
    );
    CREATE TABLE host_keys (
        code TEXT NOT NULL, hash TEXT NOT NULL, PRIMARY KEY (code, hash)
    ) WITHOUT ROWID;
    CREATE TABLE entries (
        code TEXT NOT NULL, number INTEGER NOT NULL, action TEXT NOT NULL, request TEXT,
        crc INTEGER NOT NULL, PRIMARY KEY (code, number)
    ) WITHOUT ROWID;
    """,
)


def connect(path: Path, steps: Sequence[str] = STEPS) -> sqlite3.Connection:
    db = None
    try:
        db = sqlite3.connect(path, check_same_thread=False)
        # Read before anything is written, so that a newer or damaged file stays as it is.
        (version,) = db.execute("PRAGMA user_version").fetchone()
        if version > len(steps):
            db.close()
            raise Refusal(
                "newer_database", f"{path} is from a newer Tableside, and was not touched: update."
            )
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = FULL")
        if 0 < version < len(steps):
            with closing(sqlite3.connect(path.with_suffix(f".v{version}.backup"))) as backup:
                db.backup(backup)
        for number, step in enumerate(steps[version:], start=version + 1):
            db.executescript(f"BEGIN; {step}; PRAGMA user_version = {number}; COMMIT")
    except sqlite3.DatabaseError as error:
        if db:
            db.close()
        if isinstance(error, sqlite3.OperationalError):
            raise Refusal("unwritable", f"Cannot use {path}: {error}.") from None
        raise Refusal(
            "damaged",
            f"{path} is damaged, and was not touched: put a copy in its place,"
            " or move it away to start afresh.",
        ) from None
    return db
