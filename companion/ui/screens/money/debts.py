"""The list of payments, of a table or of a club. A row that is paid stays, and says so."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

import flet as ft

from companion.money.books import Debt
from companion.present.debt_rows import DebtRow, SteadyRows
from companion.service import payment_commands
from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.screens.money.export import Export, of_table
from companion.ui.screens.money.pay_sheet import PaySheet
from companion.ui.screens.money.rows import BADGE, PADDING, SPACING, Paging, figure, width_for
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, Shade, button, tappable
from companion.ui.widgets.cards import badge
from companion.ui.widgets.text import ems, fitted, note, text
from engines.players import Player
from engines.words import Cash, Message, Words, side_by_side

_BUTTON = 76


class DebtList(SteadyRows):
    def __init__(self, export: Export, club_route: str) -> None:
        super().__init__(export.accounts)
        self.export, self.key, self.paging = export, export.key, Paging()
        self.club_route = club_route  # Where a club's debts are explained, night by night.

    async def settle(self, debt: Debt) -> None:
        """Confirm the claim if one waits, and otherwise book the whole debt."""
        self.note_rows()
        if debt.waiting:
            await payment_commands.answer(self.accounts, self.key, debt.claimed, received=True)
        else:
            await payment_commands.pay(self.accounts, self.key, debt, debt.to_pay)


def table_debts(ui: Session) -> DebtList:
    return DebtList(of_table(ui), ui.club_route)


def _open(ui: Session, debts: DebtList, debt: Debt) -> None:
    debts.note_rows()
    more = []
    if debts.club_route:
        why = partial(ui.go, f"{debts.club_route}/why/{debt.payer.number}")
        more.append(Button(Message("Why?"), why, shade="quiet"))
    # The sheet's title has the amount.
    more += [replace(it, detail=None) for it in debts.export.reminder_buttons(debt.payer)]
    ui.sheets.open(PaySheet(ui, debts.accounts, debts.key, debt.pair, more).sheet, over=True)


def _settle_button(pen: Pen, debts: DebtList, debt: Debt) -> ft.Control:
    label = Message("Confirm") if debt.waiting else Message("Mark paid")
    name = Message("{heading}: {body}", heading=label, body=debts.books.at_table(debt.title))
    shade: Shade = "chosen" if debt.waiting else "quiet"
    settle = Button(label, partial(debts.settle, debt), None, shade, name, meaning=debt, size=14)
    return button(pen, settle, _BUTTON, 48)


def _tick(pen: Pen) -> ft.Control:
    paid = fitted(pen, Message("Paid"), 14, (_BUTTON, 22), theme.UP, bold=True)
    return ft.Column(
        [ft.Icon(ft.Icons.CHECK_CIRCLE, color=theme.UP, size=22), paid],
        spacing=0,
        width=_BUTTON,
        height=48,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def _words(pen: Pen, title: Words, amount: Words, colour: str | None) -> ft.Control:
    """The amount stands beside a title that leaves room for it, and under any other."""
    room = pen.look.column - 2 * PADDING - BADGE - _BUTTON - 2 * SPACING
    wide = width_for(pen, amount, 18, room)
    if ems(pen.say(title)) * 16 * pen.look.text_scale + wide + SPACING <= room:
        beside = [
            text(pen, title, 16, colour, bold=True, expand=True),
            figure(pen, amount, wide, colour),
        ]
        return ft.Row(beside, spacing=SPACING)
    named = fitted(pen, title, 15, (room, 76), colour, bold=True, lines=4, centre=False)
    below = fitted(pen, amount, 18, (room, 30), colour, bold=True, centre=False)
    return ft.Column([named, below], spacing=0, tight=True)


def _as_seated(ui: Session, debts: DebtList, member: Player) -> Player:
    """At a club's table, a member's badge has the colour that their seat has."""
    players = ui.hosted.night.everyone if ui.at_table else []
    return next((who for who in players if debts.accounts.member(who) is member), member)


def _row(ui: Session, debts: DebtList, row: DebtRow, about: Words | None) -> ft.Control:
    debt, said = row.debt, debts.books.at_table
    title, amount = said(debt.title), said(Cash(debt.waiting or debt.to_pay))
    small = about if debt.status is None else said(debt.status)
    lines = [_words(ui.pen, title, amount, theme.SOFT if row.paid else None)]
    if small is not None:
        lines.append(note(ui.pen, small))
    payer = badge(
        ui.pen, _as_seated(ui, debts, debt.payer), BADGE, out=row.paid, name=said(debt.payer)
    )
    face = ft.Row(
        [
            ft.Container(payer, height=48, alignment=ft.Alignment.CENTER),
            ft.Column(lines, spacing=0, tight=True, expand=True),
        ],
        spacing=SPACING,
    )
    name = side_by_side(title, amount, between=" ")
    if row.paid:
        opener, end = Button(name, None, Message("Paid")), _tick(ui.pen)
    else:
        opener = Button(name, partial(_open, ui, debts, debt), small)
        end = _settle_button(ui.pen, debts, debt)
    both = ft.Row([ft.Container(tappable(ui.pen, face, opener), expand=True), end], spacing=SPACING)
    return ft.Container(both, bgcolor=theme.CARD, border_radius=16, padding=PADDING)


def debt_rows(
    ui: Session,
    debts: DebtList,
    about: Callable[[Debt], Words | None] = lambda _: None,
    only: Player | None = None,
) -> list[ft.Control]:
    """`about` gives a row's small print. With `only`, just the payments to or from that player."""
    rows = (row for row in debts.rows() if only is None or only in row.debt.pair)
    shown, turner = debts.paging.page(ui.pen, rows)
    return [*(_row(ui, debts, row, about(row.debt)) for row in shown), *turner]
