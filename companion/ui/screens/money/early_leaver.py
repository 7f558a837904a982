"""Settling with someone who goes home before the others."""

from functools import partial

import flet as ft

from companion.money.books import Books
from companion.money.ledger_prompts import settling_early
from companion.service import payment_commands
from companion.ui.hosted_table import HostedTable
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.screens.money import couples
from companion.ui.screens.money.debts import DebtList, debt_rows, table_debts
from companion.ui.screens.money.rows import sum_line
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_grid, button_row, quiet
from companion.ui.widgets.frame import panel, warning
from companion.ui.widgets.text import text
from engines.actions import Action
from engines.players import Player
from engines.prompts import Draft
from engines.words import Message, Words


def _ahead(ui: Session, debts: DebtList, who: Player) -> list[ft.Control]:
    books, accounts = debts.books, debts.accounts
    leaver = accounts.member(who)
    staying = {
        member: other
        for other in ui.hosted.night.seated
        if (member := accounts.member(other)) not in (leaver, *books.halves(leaver))
        and member not in books.pending
    }
    if not books.with_the_table(leaver) or not staying:
        return []
    prompt, buttons = settling_early(who, leaver, books.with_the_table(leaver), staying), []
    for member, other in staying.items():
        pay = Draft(prompt).answer(member).result
        enter = partial(payment_commands.enter, accounts, debts.key, pay)
        buttons.append(Button(other, enter, shade="pad", meaning=pay))
    return [text(ui.pen, prompt.label, bold=True), button_grid(ui.pen, buttons)]


def _made_of(pen: Pen, books: Books, member: Player) -> ft.Control:
    """Their balance in two parts: the game that they have left, and everything else."""
    from_game = books.pending[member]
    return panel(
        sum_line(pen, Message("In the game under way"), from_game),
        sum_line(pen, Message("Everything else"), books.balance(member) - from_game),
    )


def _has_more_to_come(hosted: HostedTable, books: Books, who: Player, member: Player) -> bool:
    playing = hosted.night.for_money
    dealt_in = playing is not None and not playing.hand.over and who in playing.hand.seats
    return dealt_in and member not in books.pending


def _sheet(ui: Session, debts: DebtList, who: Player) -> Sheet | None:
    if who not in ui.hosted.night.names:
        return None
    books, member = debts.books, debts.accounts.member(who)
    body = couples.halves(ui.pen, books, member)
    body += [*debt_rows(ui, debts, only=books.plan.settler(member)), *_ahead(ui, debts, who)]
    title: Words = books.at_table(books.standing(member))
    if member in books.pending:
        body.insert(0, _made_of(ui.pen, books, member))
    if _has_more_to_come(ui.hosted, books, who, member):
        if not books.joint_balance(member):
            title = who
        later = Message("What {who} loses in it is added when it ends.", who=who)
        body.insert(0, warning(ui.pen, Message("The hand under way is not counted yet."), later))
    if books.joint_balance(member):
        close = quiet(Message("Settle later"), ui.sheets.close)
    else:
        close = Button(Message("Done"), ui.sheets.close)
    return Sheet(title, body, [button_row(ui.pen, [close])])


def settle_now(ui: Session, who: Player) -> None:
    debts = table_debts(ui)
    ui.sheets.open(partial(_sheet, ui, debts, who))


async def leave(ui: Session, who: Player, leaving: Action) -> None:
    await ui.enter(leaving)
    accounts = ui.hosted.accounts
    books, member = accounts.books, accounts.member(who)
    if books.joint_balance(member) or _has_more_to_come(ui.hosted, books, who, member):
        settle_now(ui, who)
