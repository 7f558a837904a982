"""One night's place in its club: the club's books and seats, with that night's players and keys."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from companion.club import debts
from companion.club.entries import ClubEntry
from companion.club.nights import EVENING_SECONDS, ClubNight
from companion.club.state import Club
from companion.log.undo import Undo
from companion.money.books import Books
from companion.money.ledger_lines import Line
from companion.money.ledger_rules import check_kitty
from companion.service.access import callers, keys
from companion.service.accounts import Clerk
from companion.service.clubs.accounts import ClubAccounts, ClubClerk
from companion.service.clubs.evening import Evening
from companion.service.clubs.running_club import RunningClub
from companion.service.clubs.settings import ClubSettings
from companion.service.running_log import Locked
from companion.service.tables.running_table import RunningTable
from companion.table.books import pending
from companion.table.choices import in_force
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Words

_NEIGHBOURS = 1_000_000  # Above the number of any player of a table.


@dataclass(eq=False)
class Membership:
    """The night sees this as a `ClubLink`, where the methods are described."""

    club: RunningClub
    running: RunningTable
    _reported: tuple[object, ...] = ()

    @property
    def code(self) -> str:
        return self.club.code

    @property
    def id(self) -> str:
        return self.club.id

    @property
    def name(self) -> str:
        return self.club.name

    @property
    def public_code(self) -> str:
        return self.club.public_code

    @property
    def moved_to(self) -> str:
        return self.club.moved_to

    @property
    def state(self) -> Club:
        return self.club.state

    @property
    def leads_to_club(self) -> bool:
        return self.running.code not in self.club.settings.before_renewal

    @property
    def shows_money(self) -> bool:
        night = self.state.nights.get(self.running.code)
        # A record can claim any date, so the time when it was stored counts too.
        begun = min(night.moment, self.running.created) if night else 0
        return self.leads_to_club or time.time() < begun + EVENING_SECONDS

    async def report(self) -> None:
        # Most moves change nothing that a club shows, and need no new summary.
        night = self.running.state.night
        game = night.playing.game if night.playing else None
        news = (
            night.ledger,
            night.names,
            night.seated,
            game,
            night.lesson is None,
            night.bought_in,
            pending(night),
            in_force(night),
            self.running.deleted,
        )
        if news != self._reported:
            self._reported = news
            await self.club.hear(self.running)

    async def leave(self) -> None:
        self.club.kept_by.discard(self.running.code)
        await self.club.hear(self.running)

    @asynccontextmanager
    async def _clubs_lock(self) -> AsyncIterator[Locked[Club, ClubSettings]]:
        async with self.club.as_night() as locked:
            if not self.shows_money:
                raise callers.wrong_key()
            yield locked

    @property
    def seats(self) -> dict[str, Player]:
        link = self.state.roster.nights.get(self.running.code)
        if link is None:
            return {}
        night, member = self.running.state.night, self.state.member
        # One member can be two players of a night. Prefer one who is seated, and then the later.
        order = sorted(link.members, key=lambda who: (who in night.seated, who in night.names))
        players = {member(link.members[who]): who for who in order}
        seats = self.club.settings.seats.items()
        return {key: players[member(it)] for key, it in seats if member(it) in players}

    async def seat(self, key_hash: str, who: Player) -> None:
        async with self._clubs_lock() as locked:
            member, settings = self.state.nights[self.running.code].members[who], self.club.settings
            seats = settings.seats.items()
            others = {key: it for key, it in seats if self.state.member(it) is not member}
            await locked.change(replace(settings, seats=others | {key_hash: member}))

    async def unseat(self, key_hash: str) -> None:
        async with self._clubs_lock() as locked:
            await locked.change(self.club.settings.without_seat(key_hash))

    @property
    def books(self) -> Books:
        return ClubAccounts(self.club).books

    @property
    def kitty(self) -> int:
        return self.state.kitties.get(self.running.state.id or "", 0)

    @asynccontextmanager
    async def spending_kitty(self, amount: int) -> AsyncIterator[None]:
        async with self.club.as_night():
            try:
                check_kitty(self.kitty, amount)
            except Refusal as refusal:
                raise Refusal(refusal.code, self.state.at_table(refusal.message)) from None
            self.club.spending_kitty.add(self.running.code)
        try:
            yield
        finally:
            self.club.spending_kitty.discard(self.running.code)

    @property
    def neighbours(self) -> dict[Player, str]:
        night = self.state.nights.get(self.running.code)
        if night is None or not self.shows_money:
            return {}
        return {
            Player(_NEIGHBOURS + member.number): self.state.names[member]
            for member in Evening.of(self.state, night).members
            if member not in night.members.values()
        }

    @property
    def other_tables(self) -> list[ClubNight]:
        return [table for table in self.club.in_play if table.code != self.running.code]

    @property
    def shared_bills(self) -> list[Line]:
        night = self.state.nights.get(self.running.code)
        return debts.shared_bills(self.state, night) if night and self.shows_money else []

    def member(self, who: Player) -> Player:
        if who.number > _NEIGHBOURS:
            return Player(who.number - _NEIGHBOURS)
        night = self.state.nights.get(self.running.code)
        return night.members.get(who, who) if night else who

    def owed_since(self, payer: Player) -> Words | None:
        return self.club.owed_since(payer)

    @property
    def _now(self) -> tuple[str, int]:
        return self.running.code, self.running.state.night.entry

    @asynccontextmanager
    async def _locked(
        self, key: str | None, who: Player | None
    ) -> AsyncIterator[Locked[Club, ClubSettings]]:
        if self.club.seat_of(keys.hashed(key or "")) or await self.club.is_host(key):
            lock = self.club.as_player(key, who)
        else:
            (await self.running.caller(key)).check_host()
            lock = self._clubs_lock()
        async with lock as locked:
            yield locked

    @asynccontextmanager
    async def open_to(self, key: str | None, who: Player | None) -> AsyncIterator[Clerk]:
        async with self._locked(key, who) as locked:
            yield ClubClerk(self.club, locked, self._now)

    @property
    def undoable(self) -> ClubEntry | None:
        """The club's latest entry, if it is also the latest thing that was done at this table."""
        last = self.club.state.log.last
        return last if last and self.club.entered_at.get(last.entry) == self._now else None

    async def undo(self, key: str | None, seen: ClubEntry) -> None:
        async with self._locked(key, None) as locked:
            if self.undoable is not seen:
                raise self.club.stale()
            await locked.enter(Undo())
