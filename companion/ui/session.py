"""What screens are handed. A session outlasts reloads and lost connections."""

from collections.abc import Callable
from functools import partial
from typing import Any

import flet as ft

from companion.language.wording import Wording
from companion.service.running_log import Change
from companion.ui import last_night
from companion.ui.device import Device
from companion.ui.fields.sheets import draft_sheet
from companion.ui.hosted_log import HostedLog, LogT
from companion.ui.hosted_table import HostedTable
from companion.ui.move_draft import Moment, MoveDraft
from companion.ui.pen import Pen
from companion.ui.place import Location
from companion.ui.screen import Sheet, Tap
from companion.ui.sheet_stack import SheetStack
from companion.ui.venue import Venue
from engines.actions import Action
from engines.colours import SetColours
from engines.prompts import Draft


class Session:
    """It joins its parts: each method here needs two or more of them."""

    def __init__(
        self,
        venue: Venue,
        redraw: Callable[[], None],
        run: Callable[[Tap], None],
        pressed: Callable[[ft.Event[Any]], None],
    ) -> None:
        self.venue = venue
        self.address = ""  # The device's, for the server's limits.
        self.redraw, self.run = redraw, run
        self.place = Location(redraw)
        self.sheets = SheetStack()
        self.device = Device(self.place.toast)
        self.hosted = HostedTable(self.device, self._hear)
        self.pen = Pen(self._wording, self.sheets, run, pressed)
        self.move: MoveDraft = MoveDraft(
            self.sheets,
            draw_sheet=self._draft_sheet,
            offers=lambda: self.hosted.offers,
            moment=self._moment,
            enter=self.enter,
            toast=self.place.toast,
        )

    @property
    def at_table(self) -> bool:
        return self.hosted.active and self.place.route.split("/")[1:2] == [self.hosted.code]

    @property
    def club_route(self) -> str:
        """Of the table's club. Empty unless this device hosts that too, which a deputy does not."""
        club = self.hosted.running.club
        return f"/club/{club.code}" if club and self.device.key_for_club(club.code) else ""

    def go(self, route: str, *, replace: bool = False) -> None:
        """With `replace`, Back skips the screen that we leave."""
        self.sheets.clear()
        self.move.close()
        self.place.go(route, replace=replace)

    def show(self, screen: str = "", *, replace: bool = False) -> None:
        """One of the hosted table's screens."""
        self.go(f"{self.hosted.home}/{screen}".rstrip("/"), replace=replace)

    async def enter(self, action: Action) -> None:
        await self.hosted.log.enter(action)
        self.sheets.clear()
        if isinstance(action, SetColours):
            last_night.remember_table(self.device, self.hosted)
        if self.device.native:
            self.device.buzz()

    async def open_new(self, record: object) -> None:
        await self.hosted.take(*await self.venue.registry.create(record, self.address))
        self.show(replace=self.place.route != "/")

    def host_here(self, running: LogT, key: str) -> HostedLog[LogT]:
        """Something beside the table, such as a club, until this screen is left."""
        hosted = HostedLog(running, key, self._hear)
        self.place.on_leave.append(hosted.leave)
        return hosted

    def _draft_sheet(self, draft: Draft[Any]) -> Sheet:
        can_choose = any(prompt.kind is SetColours for prompt in self.hosted.offers)
        choose = partial(self.move.detour, SetColours, self.enter) if can_choose else None
        return draft_sheet(self.pen, draft, self.move, self.move.back, choose)

    def _wording(self) -> Wording:
        own = self.place.own_wording
        return own(self.device.language) if own else self.hosted.wording

    def _moment(self) -> Moment:
        if not self.at_table:
            return Moment(self.place.route, None)
        night = self.hosted.night
        hand = (night.playing.game.name, night.playing.number) if night.playing else None
        return Moment((self.hosted.code, hand), night.entry)

    def _hear(self, change: Change) -> None:
        hosted = self.hosted
        if change == "settings":
            hosted.key_in_doubt = True
        # A follower who comes or goes shows only where phones are listed.
        on_the_felt = hosted.active and self.place.route == hosted.home and not self.sheets
        if change != "presence" or not on_the_felt or hosted.running.seats:
            self.redraw()
