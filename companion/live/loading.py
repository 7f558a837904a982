"""Replaying a log without holding up the other tables."""

import asyncio
import json
import time
from collections.abc import AsyncIterator
from typing import NamedTuple

from companion.live.settings import Settings
from companion.store import Saved, unreadable
from companion.table.codec import Json
from companion.table.log import Table
from companion.table.record import BadRecord, Record, read_record, steps

# A real rest between slices: after sleep(0) the store's thread may never get the GIL.
_SLICE, _REST = 0.004, 0.001


class Loaded(NamedTuple):
    table: Table
    settings: Settings
    whole: bool


async def replaying(record: Record) -> AsyncIterator[tuple[Table, Json]]:
    """In slices rather than on a thread, as the browser has no threads."""
    until = time.perf_counter() + _SLICE
    for step in steps(record):
        yield step
        if time.perf_counter() > until:
            await asyncio.sleep(_REST)
            until = time.perf_counter() + _SLICE


async def load(code: str, saved: Saved) -> Loaded:
    """As much of a stored table as can be read."""
    try:
        table = read_record(json.loads(saved.head)).table
    except (ValueError, TypeError, BadRecord):
        raise unreadable(code) from None
    settings, whole = Settings(), saved.whole
    try:
        async for step in replaying(Record(table, (json.loads(e.text) for e in saved.entries))):
            table = step[0]
        settings = Settings.load(saved.settings)
    except (ValueError, TypeError, KeyError, AttributeError, BadRecord):
        whole = False
    return Loaded(table, settings, whole)
