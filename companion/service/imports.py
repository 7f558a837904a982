"""Importing a table's or a club's record: as a new one, or to bring a stored copy up to date."""

import json
from collections import defaultdict
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from companion.club import record as club_record
from companion.club.entry_checks import LONGEST_TITLE
from companion.money.books import Books
from companion.money.payment_settings import Paying
from companion.service import clock_record, copies, paying_record
from companion.service.access import keys
from companion.service.clubs import accounts
from companion.service.clubs.club_reading import read_club
from companion.service.clubs.settings import ClubSettings
from companion.service.copies import Ahead
from companion.service.registry import Registry
from companion.service.running_log import AnyLog
from companion.service.tables.settings import Settings
from companion.service.tables.table_reading import read_table
from companion.service.time_slices import to_the_end
from companion.store import Addition, Kind, Saved
from companion.table.books import books_of
from companion.table.record import read_record
from engines.refusal import Refusal
from engines.words import Message, Words


class HeldLog(NamedTuple):
    kind: Kind
    code: str
    key: str


HeldById = Mapping[tuple[Kind, str], list[HeldLog]]  # By the id that their records carry.


class Imported(NamedTuple):
    log: HeldLog  # The new one, or else the copy that was here.
    ahead: Ahead | None  # None if no copy was here.

    @property
    def is_new(self) -> bool:
        return self.ahead in (None, Ahead.BOTH)


class _File(NamedTuple):
    logs: dict[str, Saved]  # By code: a table, or a club and then its nights.
    settings: Settings | ClubSettings
    books: Callable[[Paying], Books]


async def _read(registry: Registry, raw: object, code: str) -> _File:
    """As it would be stored under that code."""
    if not club_record.is_club(raw):
        table, _, _, saved = await read_table(registry.store, raw, imported=True)
        logs = clock_record.added_to({code: saved}, raw)
        return _File(logs, Settings.load(logs[code].settings), partial(books_of, table))
    nights = {summary.id: its for its, summary in (await registry.nights_of(code)).items()}
    club, logs = await read_club(registry.store, raw, code, nights)
    logs = clock_record.added_to(logs, raw)
    return _File(logs, ClubSettings(club.roster), partial(accounts.books_of, club))


def _with_paying(settings: Settings | ClubSettings, file: _File, raw: object) -> str:
    written = raw.get(paying_record.FIELD, {}) if isinstance(raw, dict) else {}
    paying = paying_record.added_to(settings.paying, file.books(settings.paying), written)
    return replace(settings, paying=paying).dump()


async def as_new(registry: Registry, raw: object, code: str) -> dict[str, Saved]:
    """All that there is to store, by code, but for a key."""
    file = await _read(registry, raw, code)
    saved = file.logs[code]._replace(settings=_with_paying(file.settings, file, raw))
    return file.logs | {code: saved}


async def add(registry: Registry, raw: object, address: str = "", *, twin: bool = False) -> HeldLog:
    """A club's `twin` gets a 2 after its name, so that the two can be told apart."""
    registry.rates.new_tables.spend(address)
    code = keys.new_code()
    logs = await as_new(registry, raw, code)
    saved = logs[code]
    if twin and saved.kind == "club":
        head = club_record.read_head(raw)
        name = f"{head.name[: LONGEST_TITLE - 2].rstrip()} 2"
        saved = saved._replace(head=club_record.write_head(head._replace(name=name)))
    return HeldLog(saved.kind, code, await registry.store_new(logs | {code: saved}))


async def holdings(registry: Registry, held: Mapping[str, str]) -> HeldById:
    """`held` has a host key for each code."""
    listed = await registry.store.among(held)
    summaries, found = await registry.summaries_of(listed), defaultdict(list)
    for each in listed:
        with suppress(ValueError, KeyError):  # One that is too damaged to know is no copy.
            its_id = (
                summaries[each.code].id if each.kind == "table" else json.loads(each.head)["id"]
            )
            found[each.kind, its_id].append(HeldLog(each.kind, each.code, held[each.code]))
    return found


async def _identity(registry: Registry, raw: object) -> tuple[Kind, str]:
    if club_record.is_club(raw):
        return "club", club_record.read_head(raw).id
    given = read_record(raw).table.id
    return "table", given or (await read_table(registry.store, raw, imported=True)).summary.id


async def _opened(registry: Registry, log: HeldLog) -> AnyLog:
    return await (registry.clubs if log.kind == "club" else registry).open(log.code)


async def bring_in(registry: Registry, raw: object, held: HeldById, address: str = "") -> Imported:
    """It is added, unless a copy here has all that it has, or can be given it by `update`."""
    here, behind = held.get(await _identity(registry, raw), []), None
    for log in here:
        ahead = await copies.compare(registry.store, (await _read(registry, raw, log.code)).logs)
        if Ahead.FILE not in ahead:
            return Imported(log, ahead)
        if ahead is Ahead.FILE and not (await _opened(registry, log)).moved_to:
            behind = log
    if behind:
        return Imported(behind, Ahead.FILE)
    return Imported(
        await add(registry, raw, address, twin=bool(here)), Ahead.BOTH if here else None
    )


def notes(raw: object, imported: Imported) -> list[Words]:
    """What someone who has just imported this should know."""
    found: list[Words] = []
    if imported.ahead is Ahead.BOTH:
        found.append(Message("The copy that was here differs from this one, so both are kept."))
    if isinstance(raw, dict) and raw.get("damage"):
        found.append(Message("It was damaged when it was saved, so some of it may be missing."))
    return found


async def update(registry: Registry, raw: object, log: HeldLog) -> None:
    """Add what the file has beyond the stored copy. Its code, keys and seats stay."""
    running = await _opened(registry, log)
    file = await _read(registry, raw, log.code)
    async with running.as_host(log.key) as locked:
        running.check_whole()
        new, additions = {}, []
        for code, saved in file.logs.items():
            here = await registry.store.load(code)
            if here is None:
                new[code] = saved
            else:
                count = len(here.entries)
                additions.append(Addition(code, count + 1, saved.entries[count:]))
        # Compared after the counting, so that any move since then is noticed here or by the store.
        if Ahead.HERE in await copies.compare(registry.store, file.logs):
            raise Refusal("stale", Message("It has changed here meanwhile. Import the file again."))
        settings = running.settings
        if isinstance(file.settings, ClubSettings):
            roster = replace(file.settings.roster, taken_out=settings.roster.taken_out)
            settings = replace(settings, roster=roster)
        else:
            settings = replace(settings, anchors={**settings.anchors, **file.settings.anchors})
        additions[0] = additions[0]._replace(settings=_with_paying(settings, file, raw))
        await to_the_end(registry.write(new, additions))
        await locked.reload()
    for each in additions[1:]:
        if each.code in registry.logs:
            await registry.refresh(each.code)
