"""An import that is being prepared: the files, the answers so far, and what they come to."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial

from companion.club.state import Club, Head
from companion.language.languages import Language
from companion.language.wording import Wording
from companion.money.currency import Currency, currency
from companion.service import spreadsheet_imports
from companion.service.clubs.running_club import RunningClub
from companion.service.imports import HeldLog
from companion.service.time_slices import aside
from companion.spreadsheets import grids, reading
from companion.spreadsheets.grids import Grid
from companion.spreadsheets.questions import Interview, Query, Unanswered
from companion.spreadsheets.reading import Conversion
from companion.ui import drawing, last_night
from companion.ui.canvas import PickedFile
from companion.ui.screens.club.visit import key_to
from companion.ui.screens.home import saved_tables
from companion.ui.screens.money.rows import Paging
from companion.ui.session import Session
from companion.ui.settings import Held
from engines.refusal import Refusal
from engines.words import Message, Plural, Typed, Words

ROUTE = "/spreadsheet"
_QUICK = 0.3  # Seconds. Work that takes no longer shows no progress.


@dataclass(eq=False)
class ImportDraft:
    ui: Session
    clubs: Sequence[RunningClub]  # Those that this device hosts.
    into: RunningClub | None  # None for a new club.
    back: str
    new_money: Currency
    new_name: str = ""
    club_is_chosen: bool = False
    files: Sequence[Sequence[Grid]] = ()
    answers: dict[str, str] = field(default_factory=dict)
    interview: Interview | None = None
    # One of these three follows from a reading.
    conversion: Conversion | None = None
    question: Query | None = None
    fault: Words | None = None
    progress: tuple[Words, float | None] | None = None  # While work goes on: what, and how far.
    paging: Paging = field(default_factory=Paging)
    work: asyncio.Task[None] | None = None

    @property
    def money(self) -> Currency:
        return self.into.state.money if self.into else self.new_money

    def wording(self, language: Language) -> Wording:
        return Wording(language, self.conversion.names if self.conversion else {}, self.money)

    async def pick(self, picked: Sequence[PickedFile]) -> None:
        await self._begin(partial(self._open, picked))

    async def answer(self, name: str, answer: str) -> None:
        self.answers[name] = answer
        await self._begin(self._read)

    async def count_in(self, money: Currency) -> None:
        self.new_money = money
        await self._begin(self._read)

    async def choose_club(self, club: RunningClub | None) -> None:
        self.into, self.club_is_chosen = club, True
        await self._begin(self._read)

    async def bring_in(self) -> None:
        await self._begin(self._store)

    async def _begin(self, work: Callable[[], Awaitable[None]]) -> None:
        """It goes on outside the session's turn, so that its progress can be drawn."""

        async def attempt() -> None:
            try:
                await work()
            except Exception as error:
                self.conversion, self.question, self.fault = None, None, drawing.explain(error)
            self.progress = None
            self.ui.redraw()

        if self.progress is None:
            self.ui.sheets.clear()
            self.progress = (Message("Reading…"), None)
            self.work = asyncio.create_task(attempt())
            await asyncio.wait([self.work], timeout=_QUICK)

    async def _open(self, picked: Sequence[PickedFile]) -> None:
        self.files, self.answers, self.interview = (), {}, None
        self.into = self.into if self.club_is_chosen else None
        grids.check_size([len(file.data) for file in picked])
        if self.ui.venue.fetch_readers:
            await self.ui.venue.fetch_readers()
        files: list[Sequence[Grid]] = []
        left = grids.Allowance()
        for name, data in sorted(picked):  # Pickers give them in any order.
            what = Message("Reading {file}…", file=Typed(name))
            self.progress = (what, len(files) / len(picked) or None)
            files.append(await aside(partial(grids.grids_of, name, data, left)))
        self.files, self.new_name = files, reading.club_name(files)
        code = reading.currency_in(files, self.new_money.code)
        with suppress(Refusal):  # An export's heading can have been edited.
            self.new_money = currency(code)
        await self._read()

    async def _read(self) -> None:
        new = Club(Head(secrets.token_hex(16), self.new_name, self.money))
        club, interview = self.into.state if self.into else new, Interview(self.money, self.answers)
        self.conversion = self.question = self.fault = None
        self.interview, self.paging = interview, Paging()
        try:
            self.conversion = await aside(partial(reading.read, self.files, club, interview))
        except Unanswered as unanswered:
            self.question = unanswered.query
        if self.conversion and not self.into and not self.club_is_chosen:
            # A file that was brought in before goes to the same club, and makes no twin.
            self.into = next((it for it in self.clubs if self.conversion.overlaps(it.state)), None)
            if self.into:
                await self._read()

    async def _store(self) -> None:
        assert self.conversion
        ui, conversion, route = self.ui, self.conversion, self.ui.place.route
        registry, count = ui.venue.registry, len(conversion.nights)

        def progress(done: int) -> None:
            what = Message("Night {done} of {count}", done=done, count=count)
            self.progress = (what, done / count)

        try:
            if self.into:
                log = HeldLog("club", self.into.code, await key_to(ui.device, self.into))
                await spreadsheet_imports.add_to_club(
                    registry, conversion, log, ui.address, progress
                )
            else:
                name = self.new_name.strip()
                log = await spreadsheet_imports.make_club(
                    registry, conversion, name, ui.address, progress
                )
                ui.device.hold_club(Held(log.code, log.key, name, time.time()))
        except Refusal as refusal:
            ui.place.toast(refusal.message)
            await self._read()
            return
        if ui.place.route == route:
            ui.go(f"/club/{log.code}", replace=True)
        ui.place.toast(
            Plural("{count} night was brought in.", "{count} nights were brought in.", count)
        )


async def arrive(ui: Session, code: str = "") -> ImportDraft:
    clubs, into = [], None
    for each in (await saved_tables.read(ui)).clubs:
        with suppress(Refusal):  # Home says when one cannot be read.
            clubs.append(await ui.venue.registry.clubs.open(each.code, ui.address))
    if code:
        into = await ui.venue.registry.clubs.open(code, ui.address)
        await key_to(ui.device, into)
    last = ui.device.recall(last_night.LAST)
    money = currency(last.currency if last else ui.device.language.usual_currency)
    draft = ImportDraft(ui, clubs, into, f"/club/{into.code}" if into else "/", money)
    draft.club_is_chosen = into is not None
    ui.place.own_wording = draft.wording
    return draft
