"""All the tables of one host: making, opening and deleting them, and letting idle ones go."""

import asyncio
import time

from companion.live import keys, loading
from companion.live.limits import IDLE_SECONDS, Rates
from companion.live.settings import Settings
from companion.live.table import LiveTable, no_table
from companion.store import Conflict, Entry, Saved, Store
from companion.table.record import compact, read_record, write_record
from engines.refusal import Refusal


class Hall:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.rates = Rates()
        self.tables: dict[str, LiveTable] = {}
        self._opening: dict[str, asyncio.Task[LiveTable]] = {}

    async def create(self, raw: object, address: str = "") -> tuple[LiveTable, str]:
        """A table from a record, and its host key. Nothing is stored unless all of it replays."""
        self.rates.new_tables.spend(address)
        record = read_record(raw)
        table, entries = record.table, []
        async for step in loading.replaying(record):
            table = step[0]
            entries.append(Entry(compact(step[1])))
        saved = Saved(write_record(table, []), time.time(), Settings().dump(), entries)
        while True:
            code, key = keys.new_code(), keys.new_key()
            try:
                await self.store.create(code, saved, keys.hashed(key))
            except Conflict:
                continue
            loaded = loading.Loaded(table, Settings(), whole=True)
            self.tables[code] = LiveTable(code, self.store, self.rates, saved, loaded)
            return self.tables[code], key

    async def open(self, typed: str, address: str = "") -> LiveTable:
        # Checked first, or a guesser would learn from which codes are not slowed down.
        self.rates.wrong_codes.check(address)
        code = keys.read_code(typed)
        if live := self.tables.get(code):
            live.used = time.monotonic()
            return live
        if code not in self._opening:
            self._opening[code] = asyncio.create_task(self._load(code))
        try:
            return await asyncio.shield(self._opening[code])
        except Refusal as refusal:
            if refusal.code == "no_table":
                self.rates.wrong_codes.spend(address)
            raise

    async def _load(self, code: str) -> LiveTable:
        try:
            if not code or (saved := await self.store.load(code)) is None:
                raise no_table()
            live = LiveTable(code, self.store, self.rates, saved, await loading.load(code, saved))
            self.tables[code] = live
            return live
        finally:
            del self._opening[code]

    async def holds(self, code: str, key: str) -> bool:
        """Whether this is a host key of that table, without replaying it."""
        return keys.find(key, await self.store.host_keys(code)) is not None

    async def delete(self, live: LiveTable, key: str) -> None:
        async with live.lock:
            (await live.caller(key)).check_host()
            await self.store.delete(live.code)
            self.tables.pop(live.code, None)
            await live.reload()

    async def refresh(self, code: str) -> None:
        """Catch up with what another tab has stored."""
        if live := self.tables.get(code):
            async with live.lock:
                await live.reload()

    def drop_idle(self, seconds: float = IDLE_SECONDS) -> None:
        since = time.monotonic() - seconds
        for code, live in list(self.tables.items()):
            if not live.listeners and not live.lock.locked() and live.used <= since:
                del self.tables[code]
        self.rates.forget_idle()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(30)
            self.drop_idle()
