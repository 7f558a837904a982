"""Before paying up: sharing out the kitty, rounding to cash, and choosing how the money goes.

On a club's night, rounding acts on the club's balances, as those are what is paid.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.language.languages import Language
from companion.language.wording import Wording
from companion.money import bill_prompt, ledger_prompts, results_prompt
from companion.money.books import Books
from companion.money.currency import NO_SMALL_CHANGE, Currency
from companion.money.ledger_actions import Expense, RoundOff
from companion.service import payment_commands
from companion.table.books import pending
from companion.ui.move_draft import MoveDraft
from companion.ui.screen import Tap
from companion.ui.screens.money.debts import DebtList
from companion.ui.session import Session
from companion.ui.widgets.buttons import (
    Button,
    asking_buttons,
    quiet,
    segments,
    toggle,
)
from companion.ui.widgets.frame import ask_buttons
from engines.actions import Action
from engines.fields import Amount, Choice, player_options
from engines.players import Player
from engines.prompts import Draft, Prompt
from engines.words import Cash, Message

ROUNDING = Message("Balances move as little as they can, and still add up to nothing.")


def bill_button(ui: Session, then_show: str, *, kitty_pays: bool = False) -> Button:
    """Whoever has cashed out to go home, or sits at another table, has no share at first."""
    running = ui.hosted.running
    neighbours = running.club.neighbours if running.club else {}

    def prompt() -> Prompt[Action]:
        night, kitty = ui.hosted.night, ui.hosted.accounts.kitty
        present = [who for who in night.seated if who not in pending(night)]
        everyone = [*night.everyone, *neighbours]
        return bill_prompt.bill(everyone, present, kitty, kitty_pays=kitty_pays)

    def wording(_: Language) -> Wording:
        return replace(ui.hosted.wording, names={**ui.hosted.wording.names, **neighbours})

    async def enter(bill: Action) -> None:
        if (
            running.club
            and isinstance(bill, Expense)
            and neighbours.keys() & {*bill.payers, *bill.shared}
        ):
            await payment_commands.split_with_neighbours(running.club, ui.hosted.key, bill)
        else:
            await ui.enter(bill)
        ui.show(then_show)

    async def begin() -> None:
        if neighbours:
            ui.place.own_wording = wording
        await ui.move.begin(prompt(), lambda: [prompt()], enter)

    return quiet(bill_prompt.SPLIT_A_BILL, begin)


def results_buttons(ui: Session) -> list[Button]:
    async def enter(results: Action) -> None:
        await ui.enter(results)
        ui.show("settle")

    return asking_buttons(ui.move, lambda: results_prompt.results(ui.hosted.night.everyone), enter)


def kitty_buttons(ui: Session, debts: DebtList) -> list[Button]:
    def prompt() -> Prompt[Action] | None:
        return ledger_prompts.kitty_share(ui.hosted.night, debts.accounts.kitty)

    return asking_buttons(ui.move, prompt, ui.enter)


def cash_units(money: Currency) -> tuple[int, ...]:
    """
    >>> cash_units(Currency("USD", 2)), cash_units(Currency("INR", 2))
    ((10, 50, 100, 500), (100, 500, 1000, 5000))
    """
    whole: int = 10**money.decimals
    if money.code in NO_SMALL_CHANGE:
        return tuple(whole * times for times in (1, 5, 10, 50))
    if not money.decimals:
        return (5, 10, 50, 100)
    return (whole // 10, whole // 2, whole, whole * 5)


def can_round(books: Books) -> bool:
    """Not while a payment waits to be confirmed: that money has already changed hands."""
    unit = cash_units(books.money)[-2]
    uneven = any(balance % unit for balance in books.plan.to_clear.values())
    return uneven and not books.pending and not any(debt.waiting for debt in books.debts)


def rounding_buttons(move: MoveDraft, debts: DebtList, after: Tap) -> list[Button]:
    async def enter(action: Action) -> None:
        assert isinstance(action, RoundOff)
        await payment_commands.enter(debts.accounts, debts.key, action)
        after()

    def prompt(units: Sequence[int] = ()) -> Prompt[Action] | None:
        return ledger_prompts.rounding(debts.books.plan.to_clear, units)

    with_presets = prompt(cash_units(debts.books.money))
    if with_presets is None:
        return []
    draft, balances, buttons = Draft(with_presets), debts.books.plan.to_clear.values(), []
    assert isinstance(draft.field, Amount)
    for cost, unit in draft.field.presets:
        uneven = any(balance % unit for balance in balances)
        tap = partial(enter, draft.answer(unit).result) if uneven else None
        buttons.append(Button(Cash(unit), tap, cost, "pad"))
    others = asking_buttons(move, prompt, enter)
    return [*buttons, *(replace(each, label=Message("Another amount")) for each in others)]


def ask_rounding(ui: Session, debts: DebtList) -> None:
    buttons = partial(rounding_buttons, ui.move, debts, ui.sheets.close)
    ask_buttons(ui.pen, Message("Round to cash"), buttons, ROUNDING)


def routes_switch(ui: Session, debts: DebtList) -> list[ft.Control]:
    """The fewest payments, or all through one person. Every phone follows the choice."""
    accounts, books = debts.accounts, debts.books
    if sum(1 for _ in debts.rows()) < 2 and not books.through:
        return []

    async def choose(who: Player | None) -> None:
        await payment_commands.send_through(
            accounts, debts.key, accounts.member(who) if who else None
        )
        debts.forget_unpaid_rows()

    def banker() -> Choice[Player]:
        question = Message("Who collects the money, and pays it out?")
        return Choice("banker", question, player_options(ui.hosted.night.seated))

    label = Message("Through one person")
    if books.through:
        label = Message("Through {who}", who=books.at_table(books.through))
    toggles = [
        toggle(Message("Fewest payments"), partial(choose, None), on=not books.through),
        toggle(label, partial(ui.move.ask, banker, choose), on=bool(books.through)),
    ]
    return [segments(ui.pen, [replace(each, repeats=False) for each in toggles])]
