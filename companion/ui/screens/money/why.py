"""Why one player's balance is what it is."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import partial

import flet as ft

from companion.money.ledger import Reason
from companion.table import books
from companion.ui import theme
from companion.ui.pen import Pen
from companion.ui.screen import Elsewhere, Screen, Tap
from companion.ui.screens.money import couples
from companion.ui.screens.money.lines import ask_line, night_lines, struck, was_for
from companion.ui.screens.money.rows import Paging, sum_line
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, quiet, tappable
from companion.ui.widgets.frame import listing_page, panel
from companion.ui.widgets.text import heading, note, text
from engines.players import KITTY, Player
from engines.words import Cash, Day, Message, Words, side_by_side


@dataclass
class Why:
    who: Player
    paging: Paging = field(default_factory=Paging)


def numbered(number: str) -> Player:
    return Player(int(number)) if number.isdecimal() and len(number) < 9 else KITTY


def arrive(_ui: Session, number: str) -> Why:
    return Why(numbered(number))


def _totals(ui: Session, who: Player) -> ft.Control:
    night = ui.hosted.night
    won, balance = night.winnings.get(who, 0), night.balance(who)
    pending = books.pending(night).get(who, 0)
    rows: list[ft.Control] = [sum_line(ui.pen, Message("Winnings"), won)]
    if pending:
        rows.append(sum_line(ui.pen, Message("In the game under way"), pending))
    if balance != won:
        rows.append(sum_line(ui.pen, Message("Bills, payments and rounding"), balance - won))
    owed, title = balance + pending, Message("Balance")
    if club := ui.hosted.running.club:
        if balance != won or pending:
            rows.append(sum_line(ui.pen, Message("This night"), owed))
        owed, title = club.books.balance(club.member(who)), Message("Balance in the club")
    return panel(*rows, sum_line(ui.pen, title, owed, bold=True))


def reason_row(pen: Pen, who: Player, reason: Reason, tap: Tap, meaning: Hashable) -> ft.Control:
    line, verdict = reason.line, reason.line.verdict
    detail = side_by_side(line.day, line.detail(who)) if line.day else line.detail(who)
    makes = Message("makes {balance}", balance=Cash(reason.balance, signed=True))
    was = None if reason.was is None else was_for(line, who)
    lines: list[ft.Control] = [sum_line(pen, line.title, reason.amount, bold=True)]
    if detail is not None:
        lines.append(note(pen, detail))
    if verdict is not None:
        lines.append(text(pen, verdict, 14, theme.WARN_INK))
    if was is not None:
        lines.append(struck(note(pen, was)))
    total = ft.Row([text(pen, makes, 13, theme.SOFT)], alignment=ft.MainAxisAlignment.END)
    amount = Cash(reason.amount, signed=True)
    name = side_by_side(line.title, amount, detail, verdict, was, makes, between="\n")
    return tappable(pen, panel(*lines, total), Button(name, tap, meaning=meaning), radius=16)


def _club_buttons(ui: Session, who: Player) -> list[Button]:
    club = ui.hosted.running.club
    if club is None or not ui.club_route:
        return []
    route = f"{ui.club_route}/why/{club.member(who).number}"
    return [quiet(Message("All nights of the club"), partial(ui.go, route))]


def screen(ui: Session, why: Why) -> Screen | Elsewhere:
    who, night, settle = why.who, ui.hosted.night, f"{ui.hosted.home}/settle"
    if who not in night.names:
        return Elsewhere(settle)
    reasons, turner = why.paging.page(ui.pen, night.ledger.reasons(who))
    accounts = ui.hosted.accounts
    rows = [_totals(ui, who), *couples.halves(ui.pen, accounts.books, accounts.member(who))]
    if reasons:
        rows.append(heading(ui.pen, Message("The latest first")))
    for reason in reasons:
        entry = reason.line.entry
        explain = partial(ask_line, ui, night_lines(ui), entry)
        rows.append(reason_row(ui.pen, who, reason, explain, entry))
    body = why.paging.from_the_top(listing_page(ui.pen, [*rows, *turner], *_club_buttons(ui, who)))
    running = ui.hosted.running
    subtitle: Words | None
    if running.club:  # What is owed takes in other nights too.
        in_club = running.club.state.nights.get(running.code)
        subtitle = in_club.title if in_club else Day(running.summary.started)
    else:
        subtitle = couples.subtitle(accounts.books, who)
    return Screen(who, body, subtitle, settle)
