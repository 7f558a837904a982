"""A club in play. It hears from its nights, and tells them in turn.

A night's lock may be held while its club's is taken, and never the other way round.
"""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Collection, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import replace

from companion.club import debts, standings
from companion.club.nights import ClubNight
from companion.club.record import read_head, write_record
from companion.club.state import Club
from companion.club.view import view
from companion.language.languages import Language
from companion.language.wording import Wording
from companion.log.codec import Json
from companion.service.clubs.evening import Evening
from companion.service.clubs.settings import ClubSettings
from companion.service.running_log import Change, Locked, RunningLog
from companion.service.tables.running_table import RunningTable
from companion.service.tables.table_registry import TableRegistry
from companion.service.time_slices import in_slices
from companion.store import Saved
from companion.table.record import with_log
from companion.table.summary import Summary
from engines.actions import Action
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import Message, Plural, Words


def _season(running: "RunningClub") -> standings.Period:
    return standings.season(running.state)


def _periods(running: "RunningClub") -> dict[str, standings.Period]:
    return standings.periods(running.state)


def _owed_since(running: "RunningClub", payer: Player) -> Words | None:
    return debts.owed_since(running.state, payer)


class RunningClub(RunningLog[Club, ClubSettings]):
    kind = "club"
    settings_class = ClubSettings

    def __init__(self, code: str, registry: TableRegistry) -> None:
        super().__init__(code, registry.store, registry.rates)
        self.registry = registry
        self.spending_kitty: set[str] = set()  # The nights that are saving such an entry now.
        self.adding = asyncio.Lock()  # Held while a night is checked and added.
        # For entries made from a night's screens since opening: its code, and its latest entry.
        self.entered_at: dict[int, tuple[str, int]] = {}
        # The log's length at opening, or when a night or a setting last changed.
        self.overtaken_at = 0

    @classmethod
    def missing(cls) -> Refusal:
        message = Message("There is no club with that code. Ask the host for the new one.")
        return Refusal("no_club", message)

    def first_state(self, head: str) -> Club:
        return Club(read_head(json.loads(head)))

    def view(self) -> Json:
        return view(self.state)

    async def write_record(self) -> str:
        """With as much of each night as can be read. `warning` then counts those that are cut."""
        state, entries, records = self.state, list(self.entries.texts), {}
        async for code in in_slices(state.nights):
            saved = None
            with suppress(Refusal):
                saved = await self.store.load(code)
            if saved and saved.damaged != "head":
                summary = state.summaries[code]
                sound = saved.entries if summary.whole else saved.entries[: summary.version]
                records[code] = with_log(saved.head, [entry.text for entry in sound])
            if (saved is None or saved.damaged) and code in self.state.summaries:
                summary = replace(self.state.summaries[code], whole=False)
                self.state = replace(self.state, summaries={**self.state.summaries, code: summary})
                self.tell("move")
        return write_record(state, entries, records)

    @property
    def id(self) -> str:
        return self.state.head.id

    @property
    def name(self) -> str:
        return self.state.head.name

    @property
    def moved_to(self) -> str:
        return self.settings.moved_to

    @property
    def warning(self) -> Words | None:
        nights = self.state.nights
        whole = sum(night.summary.whole for night in nights.values())
        damaged = len(self.state.roster.nights) - whole
        if self.damage or not damaged:
            return self.damage
        return Plural(
            "{count} night is damaged, so these sums may be wrong.",
            "{count} nights are damaged, so these sums may be wrong.",
            damaged,
        )

    @property
    def season(self) -> standings.Period:
        return self.once(_season)

    @property
    def periods(self) -> dict[str, standings.Period]:
        return self.once(_periods)

    def wording(self, language: Language) -> Wording:
        return self.state.wording(language)

    def owed_since(self, payer: Player) -> Words | None:
        return self.once(_owed_since, payer)

    @property
    def open_nights(self) -> list[RunningTable]:
        tables = self.registry.tables.values()
        return [running for running in tables if running.club and running.club.code == self.code]

    @property
    def evening(self) -> Evening:
        """The latest one."""
        return Evening.latest(self.state, time.time())

    @property
    def in_play(self) -> list[ClubNight]:
        tables = (self.state.nights.get(code) for code in self.settings.evening)
        return [table for table in tables if table and not table.summary.ended]

    async def load(self, saved: Saved) -> None:
        summaries = await self.registry.nights_of(self.code)
        await super().load(saved)
        await self._take_nights(summaries, self.settings)

    async def _take_nights(self, summaries: Mapping[str, Summary], settings: ClubSettings) -> None:
        self.state = replace(self.state, roster=settings.roster).with_nights(summaries)
        self.overtaken_at = self.version
        self.forget_rendered()
        begun = tuple(table.code for table in self.evening.tables)
        if self.evening.is_new(time.time()) and begun != settings.evening:
            settings = replace(settings, evening=begun)
        if settings is not self.settings or self.state.roster is not settings.roster:
            self.settings = replace(settings, roster=self.state.roster)
            # If this save fails, players are matched to members again at the next opening.
            with suppress(Refusal):
                self.check_whole()
                await self.store.save_settings(self.code, self.settings.dump())

    def to_enter(
        self, action: Action | Json, settings: ClubSettings | None
    ) -> tuple[Sequence[Action | Json], ClubSettings | None]:
        """An entry gives members by number, so it is never saved without the roster."""
        settings = settings or self.settings
        if settings.paying.claims or self.spending_kitty:
            after, _ = self.state.enter(action)
            if self.spending_kitty and after.balances[KITTY] < self.state.balances[KITTY]:
                raise Refusal("stale", Message("A table is spending the kitty. Try again."))
            if after.log.merged != self.state.log.merged:
                settings = settings.across_merge(self.state, after)
        return [action], settings

    async def hear(self, running: RunningTable) -> None:
        """A night is new to the club, or its money, names or game have changed."""
        async with self._lock:
            summaries, settings = dict(self.state.summaries), self.settings
            is_gone = running.deleted or running.club_code != self.code
            if self.deleted or (not is_gone and summaries.get(running.code) == running.summary):
                return
            if is_gone:
                summaries.pop(running.code, None)
                settings = replace(settings, roster=settings.roster.without(running.code))
            else:
                if running.code not in summaries:
                    settings = settings.with_earlier_payments(
                        running.code, running.summary.payments
                    )
                summaries[running.code] = running.summary
            await self._take_nights(summaries, settings)
            self.tell("move", but=running)

    async def change_roster(self, locked: Locked[Club, ClubSettings], new: ClubSettings) -> None:
        await locked.change(new)
        await self._take_nights(self.state.summaries, new)

    def tell(self, change: Change, but: RunningTable | None = None) -> None:
        if change == "settings":
            self.overtaken_at = self.version
        super().tell(change)
        if change != "presence":
            for running in self.open_nights:
                if running is not but:
                    running.tell("settings")

    async def keys_changed(self, ended: Collection[str] = ()) -> None:
        for running in self.open_nights:
            await running.read_appointments()
        await super().keys_changed(ended)

    def seat_of(self, key_hash: str | None) -> Player | None:
        seated = self.settings.seats.get(key_hash or "")
        member = self.state.member(seated) if seated else None
        return member if member in self.state.names else None

    async def is_host(self, key: str | None) -> bool:
        try:
            return (await self.caller(key)).seat is None
        except Refusal:
            return False

    @asynccontextmanager
    async def as_night(self) -> AsyncIterator[Locked[Club, ClubSettings]]:
        """The lock, for someone whose key one of its nights has checked."""
        async with self._lock:
            if self.deleted:
                raise self.missing()
            yield Locked(self, None)
