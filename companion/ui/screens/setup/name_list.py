"""The first part of a new night's set-up: the names in seat order, and the currency."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial

import flet as ft
from babel import numbers

from companion.log.names import clean_name, name_key, taken
from companion.money.currency import POINTS, Currency, currency
from companion.table.night import MOST_SEATS
from companion.ui import theme
from companion.ui.device import Device
from companion.ui.screen import Sheet
from companion.ui.session import Session
from companion.ui.widgets.boxes import ask_text, text_box
from companion.ui.widgets.buttons import (
    GAP,
    Button,
    button,
    button_grid,
    icon_button,
    quiet,
    tappable,
)
from companion.ui.widgets.cards import badge
from companion.ui.widgets.text import ems, fitted
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Joined, Message, Typed, Verbatim, Words, sentences

_CURRENCIES = ("USD", "EUR", "GBP", "INR", "RUB", "MXN", "JPY")


@dataclass
class Seating:
    """Each name has a stand-in player, so that options can refer to it before there is a table.

    >>> seating = Seating.of(["Ana", "Ben"])
    >>> seating.add("ana")
    >>> seating.move(seating.players[1], -1)
    >>> list(seating.names.values()), seating.error is None
    (['Ben', 'Ana'], False)
    """

    names: dict[Player, str] = field(default_factory=dict)
    typed: str = ""
    error: Words | None = None
    numbered: int = 0

    @classmethod
    def of(cls, names: Iterable[str]) -> "Seating":
        seating = cls()
        for name in names:
            seating.add(name)
        seating.error = None
        return seating

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(self.names)

    def has(self, name: str) -> bool:
        return name_key(name) in map(name_key, self.names.values())

    def seat(self, typed: str) -> None:
        name = clean_name(typed)
        if self.has(name):
            raise taken(name)
        if len(self.names) == MOST_SEATS:
            raise Refusal("table_full", Message("A table seats at most {most}.", most=MOST_SEATS))
        self.numbered += 1
        self.names[Player(self.numbered)] = name

    def add(self, typed: str) -> None:
        """A name that is refused is said to be so under the box."""
        self.error = None
        try:
            self.seat(typed)
        except Refusal as refusal:
            self.error = refusal.message

    def type(self, typed: str) -> None:
        self.typed = typed
        if typed:
            self.error = None

    def add_typed(self) -> None:
        self.add(self.typed)
        if self.error is None:
            self.typed = ""

    def put_down(self, toast: Callable[[Words], None]) -> None:
        """The box is going out of sight. A name that is refused waits in it."""
        self.error = None
        if self.typed.strip():
            self.add_typed()
        if self.error is not None:
            name = Typed(self.typed.strip())
            toast(sentences(Message("{name} was not added", name=name), self.error))

    def remove(self, who: Player) -> None:
        self.names.pop(who, None)

    def move(self, who: Player, by: int) -> None:
        order = list(self.names)
        at = order.index(who)
        order.insert((at + by) % len(order), order.pop(at))
        self.names = {each: self.names[each] for each in order}


def _ask_about(ui: Session, seating: Seating, who: Player) -> None:
    def draw() -> Sheet | None:
        if who not in seating.names:
            return None
        moves = [
            Button(label, partial(seating.move, who, by), shade="pad", repeats=True)
            for label, by in ((Message("One seat earlier"), -1), (Message("One seat later"), 1))
        ]
        order = Message("Clockwise: {names}", names=Joined(seating.players, ", "))
        done = Button(Message("Done"), ui.sheets.close)
        return Sheet(who, [button_grid(ui.pen, moves)], [button_grid(ui.pen, [done])], about=order)

    ui.sheets.open(draw, over=True)


def _name(ui: Session, seating: Seating, at: int, width: float) -> ft.Control:
    who = seating.players[at]
    name = Typed(seating.names[who])
    label = fitted(ui.pen, name, 16, (width - 92, 44), bold=True, lines=2, centre=False)
    label.expand = True
    # In the colour that this seat will have at the table.
    row = ft.Row([badge(ui.pen, Player(at + 1), 26, name=name), label], spacing=6)
    face = ft.Container(row, width=width - 48, height=48, padding=ft.Padding.only(left=10))
    move = Button(Message("Move {who}", who=name), partial(_ask_about, ui, seating, who))
    remove = partial(seating.remove, who)
    cross = icon_button(ui.pen, ft.Icons.CLOSE, Message("Remove {who}", who=name), remove)
    both = ft.Row([tappable(ui.pen, face, move), cross], spacing=0)
    return ft.Container(both, width=width, bgcolor=theme.CARD, border_radius=24)


def _names(ui: Session, seating: Seating) -> ft.Control:
    words = (word for name in seating.names.values() for word in name.split())
    wanted = 92 + 13 * max(map(ems, words), default=0)
    across = int(max(1, min(3, (ui.pen.look.column + GAP) // (max(wanted, 140) + GAP))))
    width = (ui.pen.look.column - GAP * (across - 1)) // across
    each = [_name(ui, seating, at, width) for at in range(len(seating.names))]
    return ft.Row(each, wrap=True, spacing=GAP, run_spacing=6)


def name_box(ui: Session, seating: Seating) -> ft.Control:
    box = text_box(
        ui.pen,
        Message("Name"),
        seating.typed,
        seating.type,
        error=seating.error,
        kind="name",
        submit=seating.add,
        clears=True,
    )
    box.expand = True
    add = button(ui.pen, quiet(Message("Add"), seating.add_typed), 84, 48)
    return ft.Row(
        [box, ft.Container(add, margin=ft.Margin.only(top=6))],
        vertical_alignment=ft.CrossAxisAlignment.START,
        spacing=GAP,
    )


def seat_rows(ui: Session, seating: Seating, suggested: Sequence[str]) -> list[ft.Control]:
    rows = [_names(ui, seating)]
    absent = [
        quiet(Message("Add {who}", who=Typed(name)), partial(seating.add, name))
        for name in suggested
        if not seating.has(name)
    ]
    if absent:
        rows.append(button_grid(ui.pen, absent, 2, height=48))
    return rows


def _sign(device: Device, code: str) -> Words | None:
    sign = numbers.get_currency_symbol(code, device.language.locale)
    return None if sign == code else Verbatim(sign)


def currency_button(ui: Session, money: Currency, choose: Callable[[Currency], object]) -> Button:
    def pick(typed: str) -> object:
        code = typed.strip()
        chosen = currency(POINTS if code.lower() == POINTS else code.upper())
        ui.sheets.close()
        return choose(chosen)

    def draw() -> Sheet:
        codes = list(dict.fromkeys([ui.device.language.usual_currency, *_CURRENCIES]))[
            : len(_CURRENCIES)
        ]
        offered = [
            Button(Verbatim(code), partial(pick, code), _sign(ui.device, code), "pad")
            for code in codes
        ]
        hint = Message("Its three-letter code, like CHF")
        offered += [
            Button(Message("Points"), partial(pick, POINTS), Message("no money"), "pad"),
            quiet(Message("Another"), partial(ask_text, ui.pen, title, hint, pick)),
        ]
        return Sheet(title, [button_grid(ui.pen, offered, 3)])

    title, code = Message("Currency"), money.code
    shown = Message("Points") if code == POINTS else Verbatim(code)
    return Button(title, partial(ui.sheets.open, draw), shown)
