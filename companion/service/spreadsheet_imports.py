"""Past nights from spreadsheets, into a new club or one that is here: all of them, or none."""

import time
from collections.abc import Callable, Mapping
from dataclasses import replace

from companion.club import record
from companion.club.entry_checks import clean_title
from companion.club.roster import Roster
from companion.service.access import keys
from companion.service.clubs.running_club import RunningClub
from companion.service.clubs.settings import ClubSettings
from companion.service.imports import HeldLog
from companion.service.registry import Registry
from companion.service.tables.table_reading import read_table
from companion.service.time_slices import in_slices, to_the_end
from companion.spreadsheets.reading import Conversion
from companion.store import Addition, Saved
from engines.refusal import Refusal
from engines.words import Message

Progress = Callable[[int], object]  # Is told how many nights are ready.


async def _nights(
    registry: Registry, conversion: Conversion, code: str, progress: Progress
) -> tuple[Mapping[str, Saved], Roster]:
    """By code, and the roster that the club then has."""
    before = conversion.club.roster
    names, links, nights = (*before.names, *conversion.new_names), dict(before.nights), {}
    async for listed in in_slices(conversion.listed()):
        night = record.read_night(listed, len(names), conversion.club.version)
        its_code = keys.new_code()
        saved = (await read_table(registry.store, night.record)).saved
        nights[its_code], links[its_code] = saved._replace(club=code), night.link
        progress(len(nights))
    return nights, replace(before, names=names, nights=links)


async def make_club(
    registry: Registry, conversion: Conversion, name: str, address: str, progress: Progress
) -> HeldLog:
    head, code = conversion.club.head._replace(name=clean_title(name)), keys.new_code()
    registry.rates.new_tables.spend(address)
    nights, roster = await _nights(registry, conversion, code, progress)
    own = Saved(record.write_head(head), time.time(), ClubSettings(roster).dump(), [], kind="club")
    return HeldLog("club", code, await to_the_end(registry.store_new({code: own, **nights})))


async def add_to_club(
    registry: Registry, conversion: Conversion, log: HeldLog, address: str, progress: Progress
) -> None:
    club: RunningClub = await registry.clubs.open(log.code, address)
    (await club.caller(log.key)).check_host()
    registry.rates.new_tables.spend(address)
    nights, roster = await _nights(registry, conversion, club.code, progress)
    async with club.adding, club.as_host(log.key) as locked:
        club.check_whole()
        if club.moved_notice:
            raise Refusal("moved", club.moved_notice)
        if (club.state.roster, club.state.names) != (conversion.club.roster, conversion.club.names):
            raise Refusal("stale", Message("The club has changed meanwhile. Check this again."))
        settings = replace(club.settings, roster=roster).dump()

        async def save() -> None:
            await registry.write(nights, [Addition(club.code, club.version + 1, [], settings)])
            await locked.reload()

        await to_the_end(save())
