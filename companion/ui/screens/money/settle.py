"""Settle up: who pays whom, and the balances behind that."""

from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.money import ledger_prompts
from companion.money.books import Books
from companion.present.debt_rows import may_change
from companion.service.payment_commands import paid_twice
from companion.table import books as table_books
from companion.table import deal_rules
from companion.table.chat_messages import by_winnings
from companion.table.night import Night
from companion.ui.screen import Screen
from companion.ui.screens.money import export, settle_options, shared_bills
from companion.ui.screens.money.debts import DebtList, debt_rows, table_debts
from companion.ui.screens.money.rows import Paging, player_row
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, asking_buttons, button_grid, quiet
from companion.ui.widgets.frame import listing_page, warning
from companion.ui.widgets.text import heading, note
from engines.players import KITTY, Player
from engines.words import Cash, Message, Plural, Words, side_by_side


@dataclass
class Settle:
    debts: DebtList
    balances: Paging = field(default_factory=Paging)


def arrive(ui: Session) -> Settle:
    return Settle(table_debts(ui))


def how_many(books: Books, night: Night) -> Words:
    if not books.debts:
        return books.nothing_due(in_play=night.money_in_play)
    return Plural("{count} payment to go", "{count} payments to go", len(books.debts))


def payment_rows(ui: Session, debts: DebtList) -> list[ft.Control]:
    club = ui.hosted.running.club
    rows = debt_rows(ui, debts, lambda debt: club.owed_since(debt.payer) if club else None)
    if not rows:
        return []
    hints: list[Words] = [Message("Tap a payment for ways to pay, or to pay a part.")]
    if ui.hosted.running.club_code:
        hints.insert(0, Message("The club's other nights are counted in."))
    rows.append(note(ui.pen, side_by_side(*hints, between=" ")))
    if caveat := may_change(ui.hosted.running):
        rows.insert(0, note(ui.pen, caveat))
    return [heading(ui.pen, Message("Still to pay")), *rows]


def _balance(ui: Session, who: Player, balance: int, won: int) -> ft.Control:
    under: Words | None = None
    if won != balance and who is not KITTY:
        under = Message("winnings {amount}", amount=Cash(won, signed=True))
    if who is not KITTY and (part := shared_bills.part_of(ui.hosted, who)):
        under = side_by_side(
            under, Message("club's bills {amount}", amount=Cash(part, signed=True))
        )
    books, member = ui.hosted.accounts.books, ui.hosted.accounts.member(who)
    if payer := books.plan.together.get(member):
        under = side_by_side(under, books.at_table(Message("settles with {payer}", payer=payer)))
    name = Message("{who} {balance}: why?", who=who, balance=Cash(balance, signed=True))
    why = Button(name, partial(ui.show, f"why/{who.number}"), under)
    return player_row(ui.pen, who, balance, under, why)


def _balance_rows(ui: Session, settle: Settle) -> list[ft.Control]:
    night = ui.hosted.night
    # By winnings, so that no row moves when somebody pays.
    everyone = [who for who, _ in by_winnings(ui.hosted.table) if who is not KITTY]
    balances = table_books.balances_so_far(night) | {KITTY: settle.debts.accounts.kitty}
    won = table_books.won_so_far(night)
    if balances[KITTY]:
        everyone.append(KITTY)
    players, turner = settle.balances.page(ui.pen, everyone)
    hints: list[Words] = [Message("Tap a name to see why.")]
    if night.money_in_play:
        hints.append(table_books.not_counted(night))
    parting = deal_rules.parting(night)
    if parting is not None:
        hints.append(Message("Counted as if the game ended now. {parting}.", parting=parting))
    title = Message("Tonight") if ui.hosted.running.club_code else Message("Balances")
    return [
        heading(ui.pen, title),
        ft.Column(
            [_balance(ui, who, balances.get(who, 0), won.get(who, 0)) for who in players], spacing=0
        ),
        *turner,
        note(ui.pen, side_by_side(*hints, between=" ")),
    ]


def _tools(ui: Session, debts: DebtList) -> list[Button]:
    rounding = partial(settle_options.ask_rounding, ui, debts) if debts.books.debts else None
    caution = partial(paid_twice, debts.accounts)
    return [
        settle_options.bill_button(ui, "settle"),
        *settle_options.results_buttons(ui),
        *asking_buttons(ui.move, lambda: ledger_prompts.side_bet(ui.hosted.night)),
        *asking_buttons(ui.move, lambda: ledger_prompts.payment(ui.hosted.night, caution)),
        quiet(Message("Round to cash"), rounding),
        quiet(Message("History"), partial(ui.show, "history")),
        quiet(Message("The night in pictures"), partial(ui.show, "pictures")),
        quiet(Message("Share the summary"), export.of_table(ui).ask_summary),
        quiet(Message("Export"), export.of_table(ui).ask),
        *settle_options.kitty_buttons(ui, debts),
    ]


def screen(ui: Session, settle: Settle) -> Screen:
    debts = settle.debts
    uncounted = Message("The chips are not counted yet, so these figures will change.")
    rows = [
        *([warning(ui.pen, uncounted)] if ui.hosted.night.bought_in else []),
        *payment_rows(ui, debts),
        *settle_options.routes_switch(ui, debts),
        *_balance_rows(ui, settle),
        *shared_bills.rows(ui),
        button_grid(ui.pen, _tools(ui, debts), height=52),
    ]
    if ui.venue.reach is None:
        kept = Message("This table is kept only in this browser. Export it to keep it safe.")
        rows.append(note(ui.pen, kept))
    finish = Button(Message("Finish the night"), partial(ui.show, "finish"))
    body = listing_page(ui.pen, rows, finish)
    return Screen(
        Message("Settle up"), body, how_many(debts.books, ui.hosted.night), ui.hosted.home
    )
