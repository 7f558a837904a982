"""One line of a ledger: as a row, and as a sheet that explains it and can correct it."""

from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import partial

import flet as ft

from companion.money.ledger import Ledger
from companion.money.ledger_lines import Line, PaymentLine, SideBetLine, between_two
from companion.table.chat_messages import figures
from companion.table.hand_corrections import night_corrections
from companion.table.hand_lines import HandLine
from companion.ui import theme
from companion.ui.move_draft import MoveDraft
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.screens.money.rows import Paging, player_row
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_grid, tappable
from companion.ui.widgets.frame import panel, warning
from companion.ui.widgets.text import heading, note, text
from engines.actions import Action
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Cash, Day, Message, Words, side_by_side


@dataclass(frozen=True)
class LineSource:
    """What these screens need of a table's log, or of a club's own."""

    ledger: Callable[[], Ledger]
    corrections: Callable[[int], Iterable[Prompt[Action]]]
    enter: Callable[[Action], Awaitable[object]]
    entered_by: Callable[[int], Player | None]

    def entered(self, entry: int, at: str | None = None) -> Words | None:
        """When, if that is known, and on whose phone, unless it was the table's."""
        who = self.entered_by(entry)
        phone = Message("Entered on {who}'s phone", who=who) if who else None
        return side_by_side(Day(at), phone) if at else phone


def night_lines(ui: Session) -> LineSource:
    hosted = ui.hosted

    def corrections(entry: int) -> Iterable[Prompt[Action]]:
        return night_corrections(hosted.night, entry, hosted.accounts.kitty)

    return LineSource(lambda: hosted.night.ledger, corrections, ui.enter, hosted.running.entered_by)


def struck(shown: ft.Text) -> ft.Text:
    shown.style = ft.TextStyle(
        decoration=ft.TextDecoration.LINE_THROUGH, decoration_color=theme.SOFT
    )
    return shown


def was_for(line: Line, who: Player) -> Words | None:
    """Their figure as first booked, if a correction has changed it."""
    first = line.original.get(who, 0)
    if first == line.figures.get(who, 0):
        return None
    return Message("was {figures}", figures=Cash(first, signed=True))


def event_row(pen: Pen, event: Words, entered: Words | None) -> ft.Control:
    """An entry that moved no money."""
    lines: list[ft.Control] = [text(pen, event)]
    if entered is not None:
        lines.append(note(pen, entered))
    return ft.Column(lines, spacing=0, margin=ft.Margin.symmetric(horizontal=12, vertical=2))


def line_row(ui: Session, source: LineSource, line: Line) -> ft.Control:
    pen, by = ui.pen, source.entered(line.entry, line.at)
    outcome = line.outcome if isinstance(line, HandLine) and not line.is_struck else None
    was = Message("was {figures}", figures=figures(line.original)) if line.verdict else None
    in_title = isinstance(line, PaymentLine | SideBetLine) and between_two(line.change)
    now = figures(line.figures) if any(line.figures.values()) and not in_title else None
    title = text(pen, line.title, bold=True)
    lines: list[ft.Control] = [struck(title) if line.is_struck else title]
    for words, colour in ((line.verdict, theme.WARN_INK), (outcome, theme.SOFT), (now, None)):
        if words is not None:
            lines.append(text(pen, words, 14, colour))
    if was is not None:
        lines.append(struck(note(pen, was)))
    if by is not None:
        lines.append(note(pen, by))
    name = side_by_side(line.title, line.verdict, outcome, now, was, by, between="\n")
    opener = Button(name, partial(ask_line, ui, source, line.entry), meaning=line.entry)
    return tappable(pen, panel(*lines), opener, radius=16)


def correction_buttons(move: MoveDraft, source: LineSource, entry: int) -> list[Button]:
    def on_offer() -> list[Prompt[Action]]:
        return list(source.corrections(entry))

    buttons = []
    for prompt in on_offer():
        begin = partial(move.begin, prompt, on_offer, source.enter, over=True)
        buttons.append(Button(prompt.label, begin, shade=prompt.tone, meaning=prompt.meaning))
    return buttons


def _sheet(ui: Session, source: LineSource, entry: int, paging: Paging) -> Sheet | None:
    line = source.ledger().line(entry)
    if line is None:
        return None
    body: list[ft.Control] = []
    if line.verdict:
        body.append(warning(ui.pen, line.verdict))
    touched = dict.fromkeys([*line.original, *line.figures])
    best_first = sorted(touched, key=lambda who: -line.figures.get(who, 0))
    players, turner = paging.page(ui.pen, best_first)
    rows = []
    for who in players:
        rows.append(player_row(ui.pen, who, line.figures.get(who, 0), was_for(line, who)))
    body += [ft.Column(rows, spacing=0), *turner]
    if isinstance(line, HandLine) and line.hand.story:
        body.append(
            heading(ui.pen, Message("As first entered") if line.verdict else Message("Why"))
        )
        body.append(panel(*(text(ui.pen, told.words, 15) for told in line.hand.story)))
    footer = [button_grid(ui.pen, correction_buttons(ui.move, source, entry), height=48)]
    return Sheet(line.title, body, footer, source.entered(entry, line.at))


def ask_line(ui: Session, source: LineSource, entry: int) -> None:
    ui.sheets.open(partial(_sheet, ui, source, entry, Paging()))
