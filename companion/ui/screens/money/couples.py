"""Settling as a couple: choosing with whom, and both halves of the one balance."""

from collections.abc import Sequence
from dataclasses import replace

import flet as ft

from companion.money import couples
from companion.money.books import Books
from companion.money.ledger_actions import PayTogether
from companion.service import payment_commands
from companion.service.accounts import Accounts
from companion.ui.pen import Pen
from companion.ui.screens.money.rows import sum_line
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, prompt_button
from companion.ui.widgets.frame import panel
from engines.actions import Action
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Message, Words


def settles_with(
    ui: Session, accounts: Accounts, key: str, member: Player, among: Sequence[Player]
) -> Button:
    def prompt() -> Prompt[Action]:
        books = accounts.books
        return couples.prompt(books.plan.together, member, among, books.at_table)

    async def enter(action: Action) -> None:
        assert isinstance(action, PayTogether)
        await payment_commands.enter(accounts, key, action)
        ui.place.toast(accounts.books.at_table(couples.event(action)))

    async def begin() -> None:
        await ui.move.begin(prompt(), lambda: [prompt()], enter)

    return replace(prompt_button(ui.move, prompt()), tap=begin)


def subtitle(books: Books, member: Player) -> Words | None:
    """None for a couple, whose names and sum do not fit there, and are in their `halves`."""
    return None if books.halves(member) else books.standing(member)


def halves(pen: Pen, books: Books, member: Player) -> list[ft.Control]:
    balances = books.halves(member)
    if not balances:
        return []
    rows = [sum_line(pen, books.at_table(who), balance) for who, balance in balances.items()]
    title = Message("Together, settled by {payer}", payer=books.plan.settler(member))
    return [panel(*rows, sum_line(pen, books.at_table(title), sum(balances.values()), bold=True))]
