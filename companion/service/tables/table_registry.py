"""Making and opening the tables of one host, and keeping their summaries."""

import time
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from companion.service.access import keys, stored_keys
from companion.service.open_logs import OpenLogs
from companion.service.running_log import Locked
from companion.service.tables import timed_deals
from companion.service.tables.club_link import ClubLink
from companion.service.tables.running_table import RunningTable
from companion.service.tables.settings import Settings
from companion.service.tables.table_reading import ReadTable, read_table
from companion.service.time_slices import in_slices, to_the_end
from companion.store import Listed, Saved
from companion.table.state import Table
from companion.table.summary import Summary
from engines.refusal import Refusal


class TableRegistry(OpenLogs, ABC):
    @abstractmethod
    async def join_club(self, running: RunningTable, code: str) -> ClubLink: ...

    @property
    def tables(self) -> dict[str, RunningTable]:
        return {code: log for code, log in self.logs.items() if isinstance(log, RunningTable)}

    def _blank(self, code: str) -> RunningTable:
        return RunningTable(code, self.store, self.rates, self.join_club)

    async def create(
        self, raw: object, address: str = "", *, imported: bool = False
    ) -> tuple[RunningTable, str]:
        """A table from a record, and its host key. Nothing is stored unless all of it replays."""
        self.rates.new_tables.spend(address)
        return await self.add(await read_table(self.store, raw, imported=imported))

    async def add(
        self, read: ReadTable, club: str | None = None, got_with: str | None = None
    ) -> tuple[RunningTable, str]:
        # Set-up makes a new night as a record that ends with its `start`.
        settings = Settings(anchors=timed_deals.anchors_after(read.table, {}))
        running = self._blank(keys.new_code())
        saved = read.saved._replace(club=club, settings=settings.dump())
        key = await self.store_new({running.code: saved}, got_with)
        running.take(saved, read.table, read.entries)
        running.summary_saved_at = running.version
        running.known_keys = set() if club else {keys.hashed(key)}
        self.logs[running.code] = running
        await running.opened()
        return running, key

    async def open(self, typed: str, address: str = "") -> RunningTable:
        return await self.open_as(RunningTable, self._load_table, typed, address)

    async def _load_table(self, code: str, saved: Saved) -> RunningTable:
        running = self._blank(code)
        await running.load(saved)
        await running.opened()
        return running

    async def link(self, running: RunningTable, key: str | None, club: str | None) -> None:
        """Make a table a night of a club, or of none."""

        async def save(locked: Locked[Table, Settings]) -> None:
            # The seats that it brought to its club may have been taken back there.
            seats = {it: who for it, who in running.settings.seats.items() if it in running.seats}
            if seats != running.settings.seats:
                await locked.change(replace(running.settings, seats=seats))
            if running.club_code:
                await self._part_keys(running.code, running.club_code)
            await self.store.link(running.code, club)
            running.club_code = club
            running.known_keys.clear()  # Its club may have revoked some.
            await running.meet_club()
            running.tell("settings")

        async with running.as_host(key) as locked:
            await to_the_end(save(locked))

    async def _part_keys(self, code: str, club: str) -> None:
        """A night that leaves its club keeps the keys that were got with the club's."""
        working = await stored_keys.working(self.store, code, club)
        of_club = {key.hash for where, key in working.values() if where == club}
        heirs = [key.hash for _, key in working.values() if key.parent in of_club]
        await self.store.set_parent(code, heirs, None)

    async def summaries(self, codes: Iterable[str]) -> dict[str, Summary]:
        """Of those tables that are here and can be read, the oldest first."""
        return await self.summaries_of(await self.store.among(codes))

    async def nights_of(self, club: str) -> dict[str, Summary]:
        return await self.summaries_of(await self.store.listed(club))

    async def summaries_of(self, listed: Sequence[Listed]) -> dict[str, Summary]:
        found: dict[str, Summary] = {}
        async for each in in_slices(listed):
            if each.kind == "table":
                with suppress(Refusal):  # One table that cannot be read must not hide the rest.
                    found[each.code] = await self._summary(each)
        return found

    async def _summary(self, listed: Listed) -> Summary:
        if isinstance(running := self.logs.get(listed.code), RunningTable):
            if listed.summary is None:
                await self._save_summary(running)
            return running.summary
        if listed.summary and (summary := Summary.load(listed.summary)):
            return summary
        # Replayed apart from the open tables, so that its club is not opened in turn.
        saved = await self.store.load(listed.code)
        if saved is None:
            raise RunningTable.missing()
        running = self._blank(listed.code)
        await running.load(saved)
        await self._save_summary(running)
        return running.summary

    async def _save_summary(self, running: RunningTable) -> None:
        if running.whole and running.summary_saved_at != running.version:
            summary = running.summary
            with suppress(Refusal):  # It can be made again from the log.
                await self.store.save_summary(running.code, summary.dump(), summary.version)
                running.summary_saved_at = summary.version

    async def save_summaries(self, idle_for: float = 0) -> None:
        for running in self.tables.values():
            if running.used <= time.monotonic() - idle_for:
                await self._save_summary(running)
