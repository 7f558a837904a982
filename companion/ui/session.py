"""One open page: where it is, which table it holds, and how a tap becomes an action."""

import asyncio
import inspect
import itertools
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion.live import seats
from companion.live.addresses import Reach
from companion.live.hall import Hall
from companion.live.table import Change, LiveTable
from companion.money.currency import Currency
from companion.table.log import Table
from companion.table.night import Night
from companion.table.scoreboard import colour_number
from companion.ui import fonts
from companion.ui.device import Device, Held
from companion.ui.theme import Look, seat_colour
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Player, number_of, player, spell

Tap = Callable[[], object]  # May return something to await.
Body = Callable[[], Sequence[ft.Control]]
DOUBLE_TAP = 0.3
_SHEETS = itertools.count()


async def done(result: object) -> None:
    """What a tap gave back, awaited if it needs to be."""
    if inspect.isawaitable(result):
        await result


@dataclass(frozen=True)
class Venue:
    """Where the app runs. With no `reach`, nobody can follow live."""

    hall: Hall
    reach: Reach | None = None
    serves_app: bool = False  # Another device can open this app at our address.
    site_url: str = ""
    resume: Callable[[], Awaitable[None]] | None = None


class Sheet(NamedTuple):
    title: str
    body: Body
    footer: Body
    lasting: bool  # Stays open when the table moves on.
    number: int


@dataclass
class Session:
    page: ft.Page
    venue: Venue
    device: Device
    redraw: Callable[[], None] = lambda: None
    look: Look = field(default_factory=Look)
    route: str = "/"
    live: LiveTable | None = None
    key: str = ""
    sheet: Sheet | None = None
    toast: str = ""
    draft: dict[str, Any] = field(default_factory=dict)  # A half-entered move.
    scratch: dict[str, Any] = field(default_factory=dict)  # Lasts as long as the screen.
    gone: set[str] = field(default_factory=set)  # Tables that this device's keys no longer open.
    pushed: list[str] = field(default_factory=list)  # Routes whose echo is still to come.
    picked_address: str = ""
    typed_address: str = ""
    typed_text: str = ""  # The latest, so that its script's font can be fetched.
    seen: int = -1  # The version that was last drawn.
    shown: int | None = None  # The version that the device says it has on its screen.
    drawn: dict[Hashable, ft.Control] = field(default_factory=dict)
    _drawn_before: dict[Hashable, ft.Control] = field(default_factory=dict)
    _moment: object = None
    _tapped: float = 0
    _acted: float = 0
    _acting: bool = False
    _hasty: bool = False

    @property
    def hosted(self) -> LiveTable:
        assert self.live, "only a table's screens ask"
        return self.live

    @property
    def table(self) -> Table:
        return self.hosted.table

    @property
    def night(self) -> Night:
        return self.table.night

    @property
    def money(self) -> Currency:
        return self.table.money

    @property
    def home(self) -> str:
        """The route of the table screen."""
        return f"/{self.hosted.code}"

    @property
    def tables(self) -> list[Held]:
        return [held for held in self.device.tables if held.code not in self.gone]

    @property
    def sitting_out(self) -> set[Player]:
        return set(map(player, self.hosted.settings.sitting_out)).intersection(self.night.seated)

    async def sit_out(self, players: Iterable[Player]) -> None:
        await seats.switch(self.hosted, self.key, sitting_out=tuple(map(number_of, players)))

    @property
    def latest(self) -> str:
        return self.table.latest if self.table.just_undid else self.say(self.night.event)

    @property
    def address(self) -> str:
        return self.page.client_ip or ""

    @property
    def prompts(self) -> tuple[Prompt, ...]:
        playing = self.night.playing
        return playing.game.offers(playing.hand) if playing else ()

    def offered(self, *verbs: str) -> list[Prompt]:
        return [prompt for prompt in self.prompts if prompt.do in verbs]

    def say(self, text: str) -> str:
        if not self.live:
            return text
        names = self.night.names
        if not self.device.native:
            names = self.live.once("drawable names", partial(fonts.recognisable, names))
        return spell(text, names, self.money.show)

    def colour(self, who: Player, *, on_felt: bool = False) -> str:
        return seat_colour(colour_number(self.table, who), on_dark=on_felt or self.look.dark)

    def reuse(self, looks: Hashable, draw: Callable[[], ft.Control]) -> ft.Control:
        """The last drawing's control, if it `looks` the same. Flet then skips comparing it."""
        key = (looks, self.look)
        self.drawn[key] = self._drawn_before.get(key) or draw()
        return self.drawn[key]

    def catch_up(self) -> None:
        """Before drawing: drop whatever was being entered for an older version."""
        self._drawn_before, self.drawn = self.drawn, {}
        if self.live and self.seen != self.table.version:
            playing, before = self.night.playing, self._moment
            self.seen, self._moment = self.table.version, None
            if playing and self.night.in_hand:
                self._moment = (playing.number, playing.hand.turn, playing.hand.out)
            # Someone looking at their cards, say, need not undo what the host is entering.
            if not self._moment or self._moment != before or self.route != self.home:
                self.draft = {}
                self.sheet = self.sheet if self.sheet and self.sheet.lasting else None

    def redraw_soon(self) -> None:
        asyncio.get_running_loop().call_later(0.08, self.redraw)

    def handler(self, tap: Tap, *, repeats: bool = False) -> Callable[[], Awaitable[None]]:
        """For `on_click`. A control that `repeats` is meant to be tapped quickly."""

        async def handle() -> None:
            now = time.monotonic()
            if now - self._acted < DOUBLE_TAP:
                return
            self._hasty = now - self._tapped < DOUBLE_TAP
            self._tapped = self._tapped if repeats else now
            self.toast = ""
            await self.attempt(tap)

        return handle

    async def attempt(self, work: Tap) -> None:
        try:
            await done(work())
        except Refusal as refusal:
            self.toast = self.say(refusal.message)
        except Exception:  # Flet would replace the whole screen with the traceback.
            logging.getLogger(__name__).exception("A tap failed")
            self.toast = "Something went wrong. What the history shows is saved."
        self.redraw()

    async def act(self, action: Mapping[str, object]) -> bool:
        """False if this was the second half of a double tap, or a tap on an older screen."""
        if self._hasty or self.shown not in (None, self.seen):
            return False
        earlier, self._acted = self._acted, time.monotonic()
        sheet, request = self.sheet, secrets.token_hex(8)
        try:
            self._acting = True  # One drawing when it is over, rather than two.
            await self.hosted.act(self.key, request, self.seen, self.table.named(action))
        except Refusal:
            self._acted = earlier
            raise
        finally:
            self._acting = False
            self.redraw()
        self.draft = {}
        if self.sheet is sheet:
            self.sheet = None
        if self.device.native:
            self.page.run_task(self.device.buzz)
        return True

    def ask(self, title: str, body: Body, footer: Body = tuple, *, lasting: bool = False) -> None:
        self.sheet = Sheet(title, body, footer, lasting, next(_SHEETS))

    def close_sheet(self) -> None:
        self.sheet = None

    def go(self, route: str) -> None:
        """To a route that needs no other table. The address bar follows, for reloads and Back."""
        if route != self.route:
            self.route, self.scratch = route, {}
            self.push_route()
        self.sheet = None

    def push_route(self) -> None:
        self.pushed.append(self.route)
        self.page.navigate(self.route)

    def show(self, screen: str = "") -> None:
        self.go(f"{self.home}/{screen}".rstrip("/"))

    def _hear(self, change: Change) -> None:
        matters = (
            change != "presence" or self.hosted.settings.seats or self.route.endswith("/follow")
        )
        if matters and not self._acting:
            self.redraw()

    async def host(self, live: LiveTable, key: str) -> None:
        (await live.caller(key)).check_host()
        self.leave()
        if live is not self.live:
            self.seen, self._moment = -1, None
        self.live, self.key = live, key
        self.gone.discard(live.code)
        live.listeners.add(self._hear)
        self.catch_up()
        await self.attempt(self.note_table)

    async def note_table(self) -> None:
        names = ", ".join(self.night.names[who] for who in self.night.seated)
        await self.device.hold(Held(self.hosted.code, self.key, names, self.hosted.created))

    async def open_new(self, record: object) -> None:
        await self.host(*await self.venue.hall.create(record, self.address))
        self.show()

    def leave(self) -> None:
        """Stop listening, so that the table can leave memory."""
        if self.live:
            self.live.listeners.discard(self._hear)
