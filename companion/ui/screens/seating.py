"""The first part of a new night's set-up: the names in seat order, and the currency."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.money.currency import POINTS, currency
from companion.table.names import clean_name, name_key, taken
from companion.table.night import MOST_SEATS
from companion.ui.session import Session
from companion.ui.widgets.fields import ask_text, fault, typing
from companion.ui.widgets.keys import Key, button, icon_key, quiet
from companion.ui.widgets.pickers import ask_keys
from companion.ui.widgets.text import heading, text
from engines.refusal import Refusal

_CURRENCIES = ("USD", "EUR", "GBP", "INR", "CAD", "AUD", "JPY")


@dataclass
class Seating:
    names: list[str]
    typed: str = ""
    error: str = ""
    added: int = 0

    def check(self, typed: str) -> str:
        name = clean_name(typed)
        for other in self.names:
            if name_key(other) == name_key(name):
                raise taken(other)
        if len(self.names) == MOST_SEATS:
            raise Refusal("table_full", f"A table seats at most {MOST_SEATS}.")
        return name

    def type(self, typed: str) -> None:
        self.typed, self.error = typed, ""

    def add(self) -> None:
        self.error = fault(self.check, self.typed)
        if not self.error:
            self.names.append(self.check(self.typed))
            self.typed, self.added = "", self.added + 1

    def move_up(self, at: int) -> None:
        self.names[at - 1], self.names[at] = self.names[at], self.names[at - 1]


def seat_rows(ui: Session, seating: Seating) -> list[ft.Control]:
    rows: list[ft.Control] = [
        ft.Row(
            [
                text(f"{at + 1}.  {name}", 17, bold=True, expand=True),
                icon_key(
                    ui,
                    ft.Icons.ARROW_UPWARD,
                    f"Move {name} up",
                    partial(seating.move_up, at) if at else None,
                ),
                icon_key(ui, ft.Icons.CLOSE, f"Remove {name}", partial(seating.names.remove, name)),
            ],
            spacing=0,
        )
        for at, name in enumerate(seating.names)
    ]
    box = typing(
        ui,
        "Name",
        seating.typed,
        seating.type,
        error=seating.error,
        submit=seating.add,
        focus=bool(seating.added),
    )
    # A new box for each name takes the focus again, so the keyboard stays up.
    box.key, box.expand, box.capitalization = (
        f"name {seating.added}",
        True,
        ft.TextCapitalization.WORDS,
    )
    add = button(ui, Key("Add", seating.add, shade="quiet", repeats=True), 72, 56)
    entry = ft.Row([box, add], vertical_alignment=ft.CrossAxisAlignment.START, spacing=6)
    return [heading("Players, clockwise"), ft.Column(rows, spacing=0, tight=True), entry]


def currency_key(ui: Session, code: str, choose: Callable[[str], None]) -> Key:
    def pick(new: str) -> None:
        choose(currency(POINTS if new.strip().lower() == POINTS else new.strip().upper()).code)
        ui.close_sheet()

    keys = [Key(each, partial(pick, each), currency(each).symbol) for each in _CURRENCIES]
    other = partial(ask_text, ui, "Another currency", "Its three-letter code, like CHF", pick)
    keys += [Key("Points", partial(pick, POINTS), "no money"), quiet("Other", other)]
    return quiet(
        f"Counting in {code}", partial(ask_keys, ui, "Count in", keys, most=3), "tap to change"
    )
