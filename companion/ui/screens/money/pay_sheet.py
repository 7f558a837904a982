"""The sheet for one payment. It is drawn from the debt as it is now, not as it was opened."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import flet as ft

from companion.money.books import Debt, Pair
from companion.money.payment_links import PaymentField, WayToPay
from companion.service import payment_commands
from companion.service.accounts import Accounts
from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.screens.money.payment_details import details_buttons
from companion.ui.session import Session
from companion.ui.widgets.buttons import (
    GAP,
    Button,
    button,
    button_grid,
    button_row,
    quiet,
    segments,
    toggle,
)
from companion.ui.widgets.files import copy_button
from companion.ui.widgets.frame import qr_image, sheet_room, sheet_width
from companion.ui.widgets.text import fitted, note
from engines.fields import Amount
from engines.words import Cash, Message, Typed, side_by_side

_LEAST_CODE, _MOST_CODE = 200, 280
_AROUND_CODE = 230  # What an upright sheet needs for all but the code.
_COPY = 92


def _part(ui: Session, part: PaymentField, width: float) -> ft.Control:
    room = width - _COPY - GAP
    lines: list[ft.Control] = [
        fitted(ui.pen, part.label, 13, (room, 20), theme.SOFT, centre=False),
        fitted(ui.pen, Typed(part.text), 16, (room, 104), bold=True, lines=5, centre=False),
    ]
    name = Message("{heading}: {body}", heading=Message("Copy"), body=part.label)
    copy = replace(copy_button(ui.place.toast, Message("Copy"), part.text), name=name)
    return ft.Row(
        [ft.Column(lines, spacing=0, tight=True, width=room), button(ui.pen, copy, _COPY, 48)],
        spacing=GAP,
    )


def _plain_details(ui: Session, way: WayToPay, width: float) -> list[ft.Control]:
    rows = [_part(ui, part, width) for part in way.parts]
    if way.hint is not None:
        rows.append(note(ui.pen, way.hint))
    if way.link:
        label = Message("Open {app}", app=way.title)
        opener = Button(label, lambda: None, shade="quiet", action=ft.OpenUrl(way.link))
        rows.append(button_row(ui.pen, [opener], width, 48))
    return rows


@dataclass(eq=False)
class PaySheet:
    ui: Session
    accounts: Accounts
    key: str
    pair: Pair
    more: Sequence[Button]
    tab: int = 0

    @property
    def debt(self) -> Debt | None:
        return self.accounts.books.debt(*self.pair)

    def choose(self, tab: int) -> None:
        self.tab = tab

    async def mark_paid(self, debt: Debt) -> None:
        await payment_commands.pay(self.accounts, self.key, debt, debt.to_pay)
        self.ui.sheets.close()

    async def answer(self, debt: Debt, *, received: bool) -> None:
        await payment_commands.answer(self.accounts, self.key, debt.claimed, received=received)
        self.ui.sheets.close()

    def part_field(self) -> Amount | None:
        debt, said = self.debt, self.accounts.books.at_table
        if debt is None or debt.waiting:
            return None
        return Amount(
            "amount",
            said(Message("How much has {payer} paid?", payer=debt.payer)),
            1,
            debt.to_pay,
            lambda amount: Message("Mark {amount} paid", amount=amount),
            about=said(side_by_side(debt.title, Cash(debt.to_pay), between=" ")),
        )

    async def pay_part(self, amount: int) -> None:
        debt = self.debt
        if debt is None:
            raise payment_commands.not_listed()
        await payment_commands.pay(self.accounts, self.key, debt, amount)
        self.ui.sheets.drop(self.sheet)

    def buttons(self, debt: Debt) -> list[Button]:
        if debt.waiting:
            deny = partial(self.answer, debt, received=False)
            confirm = partial(self.answer, debt, received=True)
            amount = Cash(debt.waiting)
            return [
                Button(Message("Not yet"), deny, shade="quiet", meaning=debt),
                Button(Message("Confirm"), confirm, amount, meaning=debt),
            ]
        part = partial(self.ui.move.ask, self.part_field, self.pay_part, over=True)
        whole = partial(self.mark_paid, debt)
        return [
            quiet(Message("Part payment"), part),
            Button(Message("Mark paid"), whole, Cash(debt.to_pay), meaning=debt),
        ]

    def tabs(self, ways: list[WayToPay], chosen: WayToPay, width: float) -> list[ft.Control]:
        if len(ways) < 2:
            return []
        toggles = [
            toggle(way.title, partial(self.choose, tab), on=way is chosen)
            for tab, way in enumerate(ways)
        ]
        return [segments(self.ui.pen, toggles, width)]

    def details(self, width: float) -> list[ft.Control]:
        buttons = details_buttons(self.ui, self.accounts, self.key, self.pair[1])
        buttons += self.more
        return [button_grid(self.ui.pen, buttons, 2, width, 48)] if buttons else []

    def sheet(self) -> Sheet:
        ui, books, debt = self.ui, self.accounts.books, self.debt
        if debt is None:
            title = books.at_table(Debt(*self.pair, 0).title)
            return Sheet(title, [note(ui.pen, payment_commands.not_listed().message)])
        amount = Cash(debt.to_pay or debt.waiting)
        title = books.at_table(side_by_side(debt.title, amount, between=" "))
        about = None if debt.status is None else books.at_table(debt.status)
        ways, width = books.ways(debt), ui.pen.look.column
        way = ways[min(self.tab, len(ways) - 1)] if ways else None
        if way and way.code and ui.pen.look.sideways:
            return Sheet(title, [self.sideways(debt, ways, way)], about=about, wide=True)
        body: list[ft.Control] = []
        if way:
            body += self.tabs(ways, way, width)
            if way.code:
                size = min(max(sheet_room(ui.pen) - _AROUND_CODE, _LEAST_CODE), _MOST_CODE)
                body.append(_code(ui.pen, way, size))
            body += _plain_details(ui, way, width)
        elif debt.to_pay:
            body.append(note(ui.pen, Message("Pay in cash, or as you usually do.")))
        footer = [button_row(ui.pen, self.buttons(debt))]
        return Sheet(title, [*body, *self.details(width)], footer, about)

    def sideways(self, debt: Debt, ways: list[WayToPay], way: WayToPay) -> ft.Control:
        """The code takes the whole height, and the rest scrolls beside it."""
        ui = self.ui
        height = min(sheet_room(ui.pen, about=debt.status is not None), 360)
        width = sheet_width(ui.pen, wide=True) - height - 2 * GAP
        rest = [*self.tabs(ways, way, width), *_plain_details(ui, way, width), *self.details(width)]
        beside = ft.Column(
            [
                ft.Column(rest, spacing=GAP, scroll=ft.ScrollMode.AUTO, expand=True),
                button_row(ui.pen, self.buttons(debt), width),
            ],
            spacing=GAP,
            width=width,
            height=height,
        )
        return ft.Row([_code(ui.pen, way, height), beside], spacing=2 * GAP)


def _code(pen: Pen, way: WayToPay, size: float) -> ft.Control:
    return qr_image(pen, way.code, size, Message("QR code to pay by {app}", app=way.title))
