"""All the tables and clubs of one host."""

import asyncio
import time

from companion.service.clubs.club_registry import Clubs
from companion.service.clubs.membership import Membership
from companion.service.gc_freeze import collector
from companion.service.tables.running_table import RunningTable
from companion.service.tables.table_registry import TableRegistry
from companion.store import Store

_TIDY_SECONDS = 10


class Registry(TableRegistry):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self.clubs = Clubs(self)

    async def join_club(self, running: RunningTable, code: str) -> Membership:
        club = await self.clubs.open(code)
        club.kept_by.add(running.code)
        return Membership(club, running)

    async def refresh(self, code: str) -> None:
        if code in self.logs:
            await super().refresh(code)
        else:
            for running in list(self.logs.values()):
                if running.kind == "club":  # It may be one of its nights.
                    await running.refresh()

    async def keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(_TIDY_SECONDS)
            await self.save_summaries(idle_for=_TIDY_SECONDS)
            self.drop_idle()
            self._collect_garbage()

    def _collect_garbage(self) -> None:
        logs, lately = self.logs.values(), time.monotonic() - _TIDY_SECONDS
        longest = max((running.version for running in logs), default=0)
        collector.catch_up(longest, is_busy=any(running.used > lately for running in logs))
