"""Choosing which of this device's tables to bring into a club."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.club.nights import latest_copies, sitters
from companion.service.clubs.running_club import RunningClub
from companion.table.summary import Summary
from companion.ui import last_night, theme
from companion.ui.pen import Pen
from companion.ui.screens.home import saved_tables
from companion.ui.screens.money.rows import Paging
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, tappable
from companion.ui.widgets.frame import panel
from companion.ui.widgets.text import fitted, note
from engines.words import AtTable, Cash, Day, Message, Typed, Words, listing, side_by_side


@dataclass
class Tables:
    offered: Mapping[str, Summary]  # By code, the latest first.
    keys: Mapping[str, str]
    chosen: set[str] = field(default_factory=set)
    paging: Paging = field(default_factory=Paging)

    def flip(self, code: str) -> None:
        self.chosen ^= {code}

    async def bring_in(self, ui: Session, club: RunningClub, key: str) -> None:
        """The oldest first, so that members are numbered as they first sat down."""
        registry = ui.venue.registry
        for code in [code for code in reversed([*self.offered]) if code in self.chosen]:
            running = await registry.open(code, ui.address)
            await registry.clubs.bring_in(club, key, running, self.keys[code])
            self.chosen.discard(code)
            self.offered = {each: it for each, it in self.offered.items() if each != code}
            registry.let_go(code)


async def find(ui: Session, held: saved_tables.Shelf, money: str, ids: Collection[str]) -> Tables:
    """Those in no club and in this currency, but for the nights with these `ids`."""
    free = [each.code for each in held.tables if not each.club]
    real = [code for code in free if not ui.device.recall(last_night.sample(code))]
    fitting = {
        code: summary
        for code, summary in latest_copies(await ui.venue.registry.summaries(real)).items()
        if summary.currency == money and summary.id not in ids and summary.whole
    }
    return Tables(dict(reversed(fitting.items())), saved_tables.keys(ui, held))


def _owed(summary: Summary) -> Words:
    """Shows what is still owed, as a debt that was paid but not marked would be asked again."""
    owed = sum(balance for balance in summary.balances.values() if balance > 0)
    if not owed:
        return Message("Nothing to pay yet") if summary.bought_in else Message("All square")
    return AtTable(Message("{amount} still to pay", amount=Cash(owed)), {}, summary.currency)


def _row(pen: Pen, tables: Tables, code: str, summary: Summary) -> ft.Control:
    names = listing((Typed(summary.names[who]) for who in sitters(summary)), ",")
    about = side_by_side(Day(summary.started), _owed(summary))
    mark, name = ft.Icon(ft.Icons.CHECK_BOX_OUTLINE_BLANK, color=theme.SOFT, size=28), None
    if code in tables.chosen:
        mark = ft.Icon(ft.Icons.CHECK_BOX, color=theme.UP, size=28)
        name = Message("{option}, chosen", option=names)
    title = fitted(pen, names, 16, (pen.look.column - 62, 46), bold=True, lines=2, centre=False)
    words = ft.Column([title, note(pen, about)], spacing=2, expand=True)
    it = Button(names, partial(tables.flip, code), about, name=name, meaning=code)
    return tappable(pen, panel(ft.Row([mark, words])), it, radius=16)


def rows(ui: Session, tables: Tables) -> list[ft.Control]:
    shown, turner = tables.paging.page(ui.pen, tables.offered.items())
    return [*(_row(ui.pen, tables, code, summary) for code, summary in shown), *turner]
