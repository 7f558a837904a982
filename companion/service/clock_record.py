"""Where each clock stands, as Save everything and Go live write it beside a record.

It holds no time of day, because the host that reads it may have another.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, replace

from companion.log.codec import Json, decode
from companion.service.clubs.running_club import RunningClub
from companion.service.tables import clock
from companion.service.tables.clock import Anchor
from companion.service.tables.running_table import RunningTable
from companion.service.tables.settings import Settings
from companion.store import Saved
from engines.refusal import Refusal

FIELD = "clocks"


@dataclass(frozen=True)
class _WrittenClock:
    night: str  # Its id.
    entry: int  # At which the game began.
    level: int  # From 1.
    seconds_played: int
    running: bool = False


async def _tables(log: RunningTable | RunningClub) -> list[RunningTable]:
    if isinstance(log, RunningTable):
        return [log]
    tables = []
    for night in log.in_play:
        with suppress(Refusal):  # The club's own record says that a night is damaged.
            tables.append(await log.registry.open(night.code))
    return tables


async def write(log: RunningTable | RunningClub, *, run_on: bool) -> list[Json]:
    """Unless they are to `run_on`, they are written as paused: a file may lie for weeks."""
    written = []
    for table in await _tables(log):
        if its := table.clock:
            at, elapsed, _ = its.anchor_at(its.read(clock.now()), None)
            runs = run_on and its.running
            written.append(_WrittenClock(table.summary.id, its.began, at + 1, round(elapsed), runs))
    return list(map(asdict, written))


def _with_clocks(saved: Saved, clocks: tuple[_WrittenClock, ...]) -> Saved:
    if saved.kind != "table" or not clocks:
        return saved
    night = json.loads(saved.head)["id"]
    anchors = {
        each.entry: Anchor(
            max(each.level - 1, 0), each.seconds_played, clock.now() if each.running else None
        )
        for each in clocks
        if each.night == night
    }
    return saved._replace(settings=replace(Settings.load(saved.settings), anchors=anchors).dump())


def added_to(logs: dict[str, Saved], record: object) -> dict[str, Saved]:
    """These logs, just read from the record, with its clocks in their settings."""
    raw = record.get(FIELD, ()) if isinstance(record, dict) else ()
    clocks = decode(raw, tuple[_WrittenClock, ...], {})
    return {code: _with_clocks(saved, clocks) for code, saved in logs.items()}
