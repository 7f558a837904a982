"""Making, opening, filling and deleting the clubs of one host."""

import secrets
import time
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from companion.club import debts, record
from companion.club.entry_checks import clean_title
from companion.club.nights import sitters
from companion.club.state import Head
from companion.log.names import name_key
from companion.money.claims import Claim
from companion.money.currency import currency
from companion.service.access import keys
from companion.service.clubs.club_reading import check_new, read_club
from companion.service.clubs.running_club import RunningClub
from companion.service.clubs.settings import ClubSettings
from companion.service.payment_commands import accounts_of
from companion.service.tables.running_table import RunningTable
from companion.service.tables.settings import Settings
from companion.service.tables.table_reading import read_table
from companion.service.tables.table_registry import TableRegistry
from companion.service.time_slices import to_the_end
from companion.store import Saved
from companion.table.summary import Summary
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import Message


def _check_fits(club: RunningClub, night: Summary, names: Iterable[str]) -> None:
    club.check_whole()
    state = club.state
    check_new(
        night.currency, night.id, state.money.code, {each.id for each in state.summaries.values()}
    )
    if len(state.nights) >= record.MOST_NIGHTS:
        message = Message("A club holds {most} nights. Start a new one.", most=record.MOST_NIGHTS)
        raise Refusal("club_full", message)
    newcomers = {name_key(name) for name in names} - state.known.keys()
    if newcomers and len(state.members) + len(newcomers) > record.MOST_MEMBERS:
        message = Message("A club can have at most {most} members.", most=record.MOST_MEMBERS)
        raise Refusal("club_full", message)


def _present_names(summary: Summary) -> dict[Player, str]:
    return {who: summary.names[who] for who in sitters(summary)}


def _with_table(club: RunningClub, running: RunningTable) -> ClubSettings:
    """With that table's players as members, and the seats, details and claims that it has."""
    state, own, theirs = club.state, club.settings, running.settings
    names = _present_names(running.summary)
    since = state.place_of(running.summary)
    roster = own.roster.without(running.code).meeting(running.code, names, state.known, since)
    members = {KITTY: KITTY, **roster.nights[running.code].members}
    seated = {state.member(member) for member in own.seats.values()}
    seats = {
        key_hash: members[who]
        for key_hash, who in theirs.seats.items()
        if who in members and members[who] not in seated
    }
    paying = own.paying
    for who, details in theirs.paying.details.items():
        if who in members and not paying.details.get(members[who]):
            paying = paying.with_details(members[who], details)
    for who, code in theirs.paying.languages.items():
        if who in members:
            paying = paying.with_language(members[who], code)
    for debt in accounts_of(running).books.debts:
        if debt.waiting:
            payer, payee = members[debt.payer], members[debt.payee]
            before = debts.payments(state, payer, payee)
            paying = paying.with_claim(Claim(payer, payee, debt.waiting, before))
    return replace(own, roster=roster, seats={**own.seats, **seats}, paying=paying)


class Clubs:
    def __init__(self, registry: TableRegistry) -> None:
        self._registry = registry

    async def create(self, name: str, money: str, address: str = "") -> tuple[RunningClub, str]:
        head = Head(secrets.token_hex(16), clean_title(name), currency(money))
        self._registry.rates.new_tables.spend(address)
        saved = Saved(record.write_head(head), time.time(), ClubSettings().dump(), [], kind="club")
        return await self._store({keys.new_code(): saved})

    async def restore(self, raw: object, address: str = "") -> tuple[RunningClub, str]:
        """A new club from a record: all of it, or nothing."""
        self._registry.rates.new_tables.spend(address)
        read = await read_club(self._registry.store, raw, keys.new_code(), {})
        return await self._store(read.logs)

    async def _store(self, logs: dict[str, Saved]) -> tuple[RunningClub, str]:
        key = await self._registry.store_new(logs)
        return await self.open(next(iter(logs))), key

    async def open(self, typed: str, address: str = "") -> RunningClub:
        """For a host, who knows it by the code that it was made with."""
        return await self._registry.open_as(RunningClub, self._load, typed, address)

    async def _load(self, code: str, saved: Saved) -> RunningClub:
        club = RunningClub(code, self._registry)
        await club.load(saved)
        return club

    async def find(self, typed: str, address: str = "", key: str | None = None) -> RunningClub:
        """By the code in its QR code. A code that was renewed works only with a host's key."""
        self._registry.rates.wrong_codes.check(address)
        code = keys.read_code(typed)
        club = await self.open(await self._registry.store.find_alias(code) or code, address)
        if club.public_code != code and not (key and await self._registry.holds(club.code, key)):
            self._registry.rates.wrong_codes.spend(address)
            raise club.missing()
        return club

    async def rename(self, club: RunningClub, key: str | None, name: str) -> None:
        async def save(head: Head) -> None:
            await club.store.save_head(club.code, record.write_head(head))
            club.state, club.overtaken_at = replace(club.state, head=head), club.version
            club.tell("move")

        async with club.as_host(key):
            club.check_whole()
            await to_the_end(save(club.state.head._replace(name=clean_title(name))))

    async def add_night(
        self, club: RunningClub, key: str | None, raw: object, address: str = ""
    ) -> tuple[RunningTable, str]:
        """A new table from a record, and its own host key."""
        (await club.caller(key)).check_host()
        self._registry.rates.new_tables.spend(address)
        read = await read_table(club.store, raw)
        async with club.adding:
            _check_fits(club, read.summary, sitters(read.summary).values())
            earlier = club.state.by_date[-1:]
            running, own_key = await to_the_end(self._registry.add(read, club.code, key))
        for night in earlier:
            await self._keep_switches(night.code, running, own_key)
        return running, own_key

    async def add_past_night(
        self, club: RunningClub, key: str | None, raw: object, address: str = ""
    ) -> None:
        """It joins the season of its date, and not the present one."""
        running, _ = await self.add_night(club, key, raw, address)
        async with club.as_host(key) as locked:
            roster = club.settings.roster.placed(running.code, club.state.place_of(running.summary))
            await club.change_roster(locked, replace(club.settings, roster=roster))

    async def _keep_switches(self, earlier: str, running: RunningTable, key: str) -> None:
        """A night inherits these, as the host is asked them only when letting a phone in."""
        with suppress(Refusal, ValueError, KeyError):  # The night is made, and has the defaults.
            saved = await self._registry.store.load(earlier)
            then = Settings.load(saved.settings) if saved else running.settings
            kept = replace(running.settings, trusted=then.trusted, private_help=then.private_help)
            if kept != running.settings:
                async with running.as_host(key) as locked:
                    await locked.change(kept)

    async def bring_in(
        self, club: RunningClub, key: str | None, running: RunningTable, table_key: str | None
    ) -> None:
        """Make a table that is here already a night of the club. Names match as they are now."""
        (await running.caller(table_key)).check_host()
        async with club.adding:
            if running.club_code:
                raise Refusal("in_club", Message("That table is in a club already."))
            running.check_whole()
            _check_fits(club, running.summary, _present_names(running.summary).values())
            async with club.as_host(key) as locked:
                settings = club.settings
                await club.change_roster(locked, _with_table(club, running))
            try:
                await self._registry.link(running, table_key, club.code)
            except Refusal:
                async with club.as_host(key) as locked:
                    await club.change_roster(locked, settings)
                raise

    async def take_out(self, club: RunningClub, key: str | None, running: RunningTable) -> None:
        """The night is a table of its own again, and its money leaves the club."""
        (await club.caller(key)).check_host()
        if club.moved_notice:
            raise Refusal("moved", club.moved_notice)
        if running.club_code == club.code:
            await self._registry.link(running, key, None)

    async def delete(self, club: RunningClub, key: str | None) -> None:
        """Its nights go too. Left alone, they would list debts that the club had settled."""
        registry = self._registry
        (await club.caller(key)).check_host()
        async with club.adding:
            nights = [each.code for each in await registry.store.listed(club.code)]
            for code in nights:  # They go first, so that a deletion that is cut off can be redone.
                await registry.store.delete(code)
            await registry.delete(club, key)
            for code in registry.logs.keys() & nights:
                await registry.refresh(code)
