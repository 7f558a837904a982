"""Tables in SQLite: one connection, on one thread beside the event loop."""

import asyncio
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout

from companion.store import Conflict, Entry, Saved, not_saved, schema, unreadable
from engines.refusal import Refusal

T = TypeVar("T")
Statement = tuple[str, Iterable[tuple[Any, ...]]]

FILE = "tableside.db"
_ADD_ENTRY = "INSERT INTO entries VALUES (?, ?, ?, ?, ?)"
_ADD_KEY = "INSERT INTO host_keys VALUES (?, ?)"


def _row(code: str, number: int, entry: Entry) -> tuple[Any, ...]:
    return code, number, entry.text, entry.request, zlib.crc32(entry.text.encode())


class SqliteStore:
    def __init__(self, folder: Path, *, alone: bool = True) -> None:
        """A server must be `alone` in its folder; a command that only visits need not be."""
        self._lock = FileLock(folder / "tableside.lock", blocking=False, thread_local=False)
        try:
            folder.mkdir(parents=True, exist_ok=True)
            if alone:
                self._lock.acquire()
            self._db = schema.connect(folder / FILE)
        except Timeout:
            raise Refusal(
                "folder_in_use", f"Another Tableside is using {folder}: stop it, or pass --data."
            ) from None
        except OSError as error:
            raise Refusal(
                "unwritable", f"Cannot write to {folder} ({error.strerror}): pass another --data."
            ) from None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")

    def close(self) -> None:
        self._thread.shutdown()
        self._db.close()
        self._lock.release()

    async def _run(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._thread, work)

    async def _write(self, *statements: Statement) -> None:
        def transaction() -> None:
            with self._db:
                for sql, rows in statements:
                    self._db.executemany(sql, rows)

        try:
            await self._run(transaction)
        except sqlite3.IntegrityError:
            raise Conflict from None
        except sqlite3.OperationalError as error:
            full = error.sqlite_errorcode == sqlite3.SQLITE_FULL
            cause = "the disk is full" if full else f"the disk is full or failing ({error})"
            raise not_saved(f"{cause}. Make room, and try again") from None
        except sqlite3.DatabaseError:
            raise not_saved(
                "the database is damaged. Export this table, and import it elsewhere"
            ) from None

    async def _read(self, code: str, work: Callable[[], T]) -> T:
        try:
            return await self._run(work)
        except sqlite3.DatabaseError:
            raise unreadable(code) from None

    async def create(self, code: str, saved: Saved, key_hash: str) -> None:
        await self._write(
            (
                "INSERT INTO tables VALUES (?, ?, ?, ?)",
                [(code, saved.created, saved.head, saved.settings)],
            ),
            (_ADD_KEY, [(code, key_hash)]),
            (_ADD_ENTRY, (_row(code, n, entry) for n, entry in enumerate(saved.entries, start=1))),
        )

    def _entries(self, code: str) -> tuple[list[Entry], bool]:
        entries: list[Entry] = []
        try:
            for number, action, request, crc in self._db.execute(
                "SELECT number, CAST(action AS BLOB), request, crc FROM entries"
                " WHERE code = ? ORDER BY number",
                (code,),
            ):
                if number != len(entries) + 1 or zlib.crc32(action or b"") != crc:
                    return entries, False
                entries.append(Entry(action.decode(), request))
        except sqlite3.DatabaseError:
            return entries, False
        return entries, True

    async def load(self, code: str) -> Saved | None:
        def read() -> Saved | None:
            query = "SELECT head, created, settings FROM tables WHERE code = ?"
            row = self._db.execute(query, (code,)).fetchone()
            return Saved(row[0], row[1], row[2], *self._entries(code)) if row else None

        return await self._read(code, read)

    async def append(self, code: str, number: int, entry: Entry) -> None:
        await self._write((_ADD_ENTRY, [_row(code, number, entry)]))

    async def save_settings(self, code: str, settings: str) -> None:
        await self._write(("UPDATE tables SET settings = ? WHERE code = ?", [(settings, code)]))

    async def host_keys(self, code: str) -> list[str]:
        query = "SELECT hash FROM host_keys WHERE code = ?"
        return await self._read(code, lambda: [row[0] for row in self._db.execute(query, (code,))])

    async def add_host_key(self, code: str, key_hash: str) -> None:
        await self._write((_ADD_KEY, [(code, key_hash)]))

    async def keep_only_host_key(self, code: str, key_hash: str) -> None:
        await self._write(
            ("DELETE FROM host_keys WHERE code = ? AND hash != ?", [(code, key_hash)])
        )

    async def delete(self, code: str) -> None:
        names = ("entries", "host_keys", "tables")
        await self._write(*((f"DELETE FROM {name} WHERE code = ?", [(code,)]) for name in names))

    async def codes(self) -> list[str]:
        """The latest first."""
        query = "SELECT code FROM tables ORDER BY created DESC"
        return await self._read("list", lambda: [row[0] for row in self._db.execute(query)])
