"""Bills that take in other tables. They are in the club's log, but belong to this evening."""

from functools import partial

import flet as ft

from companion.table import chat_messages
from companion.ui.hosted_table import HostedTable
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, tappable
from companion.ui.widgets.frame import panel
from companion.ui.widgets.text import heading, note, text
from engines.players import Player
from engines.words import Words, side_by_side


def listed(hosted: HostedTable) -> list[Words]:
    club = hosted.running.club
    if club is None:
        return []
    return [
        club.state.at_table(side_by_side(line.title, chat_messages.figures(line.change)))
        for line in club.shared_bills
    ]


def part_of(hosted: HostedTable, who: Player) -> int:
    club = hosted.running.club
    return sum(line.change.get(club.member(who), 0) for line in club.shared_bills) if club else 0


def rows(ui: Session) -> list[ft.Control]:
    """Each leads to the club's history, where its host can correct it."""
    club = ui.hosted.running.club
    if club is None:
        return []
    history, bills = partial(ui.go, f"{ui.club_route}/history"), []
    for line in reversed(club.shared_bills):
        title = club.state.at_table(line.title)
        figures = club.state.at_table(chat_messages.figures(line.change))
        face = panel(text(ui.pen, title, bold=True), note(ui.pen, figures))
        opener = Button(side_by_side(title, figures, between="\n"), history, meaning=line.entry)
        bills.append(tappable(ui.pen, face, opener, radius=16) if ui.club_route else face)
    return [heading(ui.pen, chat_messages.SHARED_BILLS), *bills] if bills else []
