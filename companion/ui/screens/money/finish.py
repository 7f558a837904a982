"""Finish the night: the game, the kitty, rounding, the payments, and what to send.

The step follows from the table, so one that does not apply is never shown, and an undo returns
to the step that it takes back.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from companion.present.lessons import PRACTICE
from companion.table import chat_messages, deal_rules, offers
from companion.table.night import Playing
from companion.ui.pen import Pen
from companion.ui.screen import Screen
from companion.ui.screens.money import export, settle, settle_options, shared_bills
from companion.ui.screens.money.debts import DebtList, table_debts
from companion.ui.screens.money.rows import Paging, player_row
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_grid, prompt_button, quiet
from companion.ui.widgets.frame import listing_page, panel
from companion.ui.widgets.text import heading, note, text
from engines.actions import Void
from engines.words import Cash, Day, Message, Words

Step = Literal["kitty", "rounding", "payments"]


@dataclass
class Finishing:
    debts: DebtList
    passed: list[Step] = field(default_factory=list)
    winners: Paging = field(default_factory=Paging)
    reminders: Paging = field(default_factory=Paging)

    def go_on(self, step: Step) -> None:
        if step not in self.passed:
            self.passed.append(step)
        self.debts.forget_unpaid_rows()

    def go_back(self) -> None:
        del self.passed[-1:]


class _Page(NamedTuple):
    subtitle: Words | None
    rows: Sequence[ft.Control]
    footer: Sequence[Button]


def arrive(ui: Session) -> Finishing:
    return Finishing(table_debts(ui))


def _said(pen: Pen, headline: Words, *more: Words | None) -> ft.Control:
    smaller = (text(pen, words, 15) for words in more if words is not None)
    return panel(text(pen, headline, 22, bold=True), *smaller)


def _winnings(ui: Session, finish: Finishing) -> list[ft.Control]:
    shown, turner = finish.winners.page(ui.pen, chat_messages.by_winnings(ui.hosted.table))
    rows = [player_row(ui.pen, who, won, None) for who, won in shown]
    return [heading(ui.pen, chat_messages.WON_AND_LOST), ft.Column(rows, spacing=0), *turner]


def _close_hand(ui: Session, playing: Playing) -> _Page:
    """A game that is one long hand is counted. Any other hand is played out, or void."""
    prompts = [each for each in offers.hand_offers(ui.hosted.night) if each.by is None]
    void = [replace(prompt_button(ui.move, p), shade="danger") for p in prompts if p.kind is Void]
    if playing.game.one_hand:
        said = _said(ui.pen, playing.game.display.unfinished)
        main = [prompt_button(ui.move, each) for each in prompts if each.place == "step"]
    else:
        said = _said(ui.pen, Message("A hand is under way. Finish or void it first."))
        main = [Button(Message("Back to the table"), ui.show)]
    return _Page(playing.title, [said, button_grid(ui.pen, void)], main)


def _close_game(ui: Session, finish: Finishing, game: Message) -> _Page:
    playing, end = ui.hosted.night.for_money, offers.end_game(ui.hosted.night)
    if playing and not playing.hand.over:
        return _close_hand(ui, playing)
    ask = [Message("Was that the last hand?")] if playing and not playing.game.one_hand else []
    first, *more = [*ask, playing.hand.event if playing else PRACTICE]
    said = _said(ui.pen, first, *more, deal_rules.parting(ui.hosted.night))
    label = Message("End {game}", game=game)
    footer = (
        [replace(prompt_button(ui.move, end), label=label, detail=None, shade="main")]
        if end
        else []
    )
    return _Page(game, [said, *_winnings(ui, finish)], footer)


def _kitty(ui: Session, finish: Finishing) -> _Page:
    kitty = Cash(finish.debts.accounts.kitty)
    said = _said(
        ui.pen,
        Message("The kitty is owed {amount}", amount=kitty),
        Message("It is the rake: a part of each pot that went to no player."),
    )
    bill = settle_options.bill_button(ui, "finish", kitty_pays=True)
    rows = [
        said,
        button_grid(ui.pen, [replace(bill, label=Message("Put it towards a bill"))], most=1),
        note(ui.pen, Message("If you keep it, someone pays it in cash, as to a player.")),
    ]
    keep = quiet(Message("Keep it"), partial(finish.go_on, "kitty"))
    share = [
        replace(it, shade="main", weight=2) for it in settle_options.kitty_buttons(ui, finish.debts)
    ]
    return _Page(Message("The kitty"), rows, [keep, *share])


def _rounding(ui: Session, finish: Finishing) -> _Page:
    go_on = partial(finish.go_on, "rounding")
    rows = [
        _said(ui.pen, Message("Paying in cash?"), settle_options.ROUNDING),
        button_grid(ui.pen, settle_options.rounding_buttons(ui.move, finish.debts, go_on)),
    ]
    keep = Button(Message("Keep the exact amounts"), go_on, weight=2)
    return _Page(Message("Round to cash"), rows, [*_back(finish), keep])


def _payments(ui: Session, finish: Finishing) -> _Page:
    debts = finish.debts
    onward = Button(Message("To the summary"), partial(finish.go_on, "payments"), weight=2)
    rows = [*settle_options.routes_switch(ui, debts), *settle.payment_rows(ui, debts)]
    return _Page(settle.how_many(debts.books, ui.hosted.night), rows, [*_back(finish), onward])


def _summary(ui: Session, finish: Finishing) -> _Page:
    summary, club = export.of_table(ui).summary(), ui.hosted.running.club_code
    rows = _winnings(ui, finish)
    shared = shared_bills.listed(ui.hosted)
    for title, lines in chat_messages.paying_up(ui.hosted.table, finish.debts.books, shared):
        rows += [heading(ui.pen, title), panel(*(text(ui.pen, line, 15) for line in lines))]
    payers = dict.fromkeys(debt.payer for debt in finish.debts.books.debts if debt.to_pay)
    if payers:
        shown, turner = finish.reminders.page(ui.pen, payers)
        reminders = [it for payer in shown for it in finish.debts.export.reminder_buttons(payer)]
        rows += [heading(ui.pen, Message("Remind them")), button_grid(ui.pen, reminders), *turner]
    onward = []
    if ui.club_route:
        onward = [quiet(Message("Back to the club"), partial(ui.go, ui.club_route))]
    elif not club:
        why = Message("debts and standings carry over")
        onward = [quiet(Message("Keep as a club"), partial(ui.show, "keep"), why)]
    home = quiet(Message("Home"), partial(ui.go, "/"))
    rows += [heading(ui.pen, Message("Next time")), button_grid(ui.pen, [*onward, home])]
    send = replace(export.send_button(ui, summary), detail=Message("for the group chat"), weight=2)
    started = ui.hosted.table.started
    return _Page(Day(started) if started else None, rows, [*_back(finish), send])


def _back(finish: Finishing) -> list[Button]:
    return [quiet(Message("Previous"), finish.go_back)] if finish.passed else []


def _page(ui: Session, finish: Finishing) -> _Page:
    books, chosen = finish.debts.books, ui.hosted.night.chosen_game
    if chosen:
        return _close_game(ui, finish, chosen.title)
    if finish.debts.accounts.kitty > 0 and "kitty" not in finish.passed:
        return _kitty(ui, finish)
    if settle_options.can_round(books) and not {"rounding", "payments"} & {*finish.passed}:
        return _rounding(ui, finish)
    if any(finish.debts.rows()) and "payments" not in finish.passed:
        return _payments(ui, finish)
    return _summary(ui, finish)


def screen(ui: Session, finish: Finishing) -> Screen:
    page = _page(ui, finish)
    body = listing_page(ui.pen, page.rows, *page.footer)
    body.key = str(finish.passed)  # Each step starts at its top.
    return Screen(Message("Finish the night"), body, page.subtitle, f"{ui.hosted.home}/settle")
