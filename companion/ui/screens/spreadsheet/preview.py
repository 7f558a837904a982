"""The import's screen: what will come of the files, and what had to be asked."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

import flet as ft

from companion.service.clubs.running_club import RunningClub
from companion.spreadsheets import grids
from companion.spreadsheets.questions import Query
from companion.spreadsheets.reading import Conversion
from companion.ui import theme
from companion.ui.canvas import Limits
from companion.ui.screen import Screen, Sheet
from companion.ui.screens.money.rows import Paging, player_row
from companion.ui.screens.setup.answers import answer_row
from companion.ui.screens.setup.name_list import currency_button
from companion.ui.screens.spreadsheet.import_draft import ImportDraft
from companion.ui.session import Session
from companion.ui.widgets.boxes import ask_text
from companion.ui.widgets.buttons import Button, button_grid, button_row, quiet, toggle
from companion.ui.widgets.files import pick_several_button
from companion.ui.widgets.frame import ask_buttons, listing_page, panel, warning
from companion.ui.widgets.text import heading, note, text
from engines.words import Cash, Day, Message, Plural, Typed, Words, side_by_side

TITLE = Message("Bring in past nights")
_LIMITS = Limits(grids.MOST_BYTES, grids.MOST_BYTES, ())
_NOTES_SHOWN = 3


def _ways(draft: ImportDraft, query: Query, taken: str | None = None) -> list[Button]:
    ways = (
        toggle(words, partial(draft.answer, query.name, way), on=way == taken)
        for way, words in query.ways.items()
    )
    return [replace(way, repeats=False, meaning=query.name) for way in ways]


def _answer_rows(draft: ImportDraft, asked: Mapping[str, tuple[Query, str]]) -> list[ft.Control]:
    pen, rows = draft.ui.pen, []
    for query, taken in asked.values():
        ways = partial(_ways, draft, query, taken)
        ask = partial(ask_buttons, pen, query.words, ways, query.about)
        rows.append(answer_row(pen, Button(query.words, ask, query.ways.get(taken, Typed(taken)))))
    return rows


def _list_row(
    ui: Session, label: Words, answer: Words, lines: Sequence[Words], about: Words | None = None
) -> ft.Control:
    paging = Paging()

    def draw() -> Sheet:
        shown, turner = paging.page(ui.pen, lines)
        body: list[ft.Control] = [text(ui.pen, line, 14) for line in shown]
        return Sheet(label, body, turner, about, step=paging.number)

    return answer_row(ui.pen, Button(label, partial(ui.sheets.open, draw), answer))


def _club_rows(draft: ImportDraft) -> list[ft.Control]:
    ui, new, rows = draft.ui, Message("A new club"), []

    def clubs() -> list[Button]:
        named: dict[RunningClub | None, Words] = {None: new}
        named |= {club: Typed(club.name) for club in draft.clubs}
        return [
            Button(name, partial(draft.choose_club, club), shade="pad", meaning=club and club.code)
            for club, name in named.items()
        ]

    def rename(typed: str) -> None:
        draft.new_name = typed
        ui.sheets.close()

    if draft.clubs:
        into, chosen = Message("Into"), Typed(draft.into.name) if draft.into else new
        rows.append(Button(into, partial(ask_buttons, ui.pen, into, clubs), chosen))
    if not draft.into:
        label = Message("The club's name")
        ask = partial(ask_text, ui.pen, label, label, rename, value=draft.new_name)
        rows += [Button(label, ask, Typed(draft.new_name))]
        rows += [currency_button(ui, draft.money, draft.count_in)]
    return [answer_row(ui.pen, row) for row in rows]


def _questions(draft: ImportDraft) -> list[ft.Control]:
    ui, interview = draft.ui, draft.interview
    if interview is None:
        return []
    rows = [*_club_rows(draft), *_answer_rows(draft, interview.asked)]
    if interview.columns:
        title = Message("Columns")
        taken = side_by_side(*(Typed(it) for _, it in interview.columns.values()), between=", ")
        show = partial(ui.sheets.open, lambda: Sheet(title, _answer_rows(draft, interview.columns)))
        rows.append(answer_row(ui.pen, Button(title, show, taken)))
    return rows


def _headline(ui: Session, conversion: Conversion) -> ft.Control:
    if not conversion.nights:
        lines = [text(ui.pen, Message("No new nights"), 20, bold=True)]
    else:
        lines = [text(ui.pen, conversion.summary, 20, bold=True), text(ui.pen, conversion.dates)]
    if count := conversion.already_here:
        here = Plural(
            "{count} night is in the club already.",
            "{count} nights are in the club already.",
            count,
        )
        lines.append(note(ui.pen, here))
    return panel(*lines)


def _findings(draft: ImportDraft, conversion: Conversion) -> list[ft.Control]:
    ui, rows = draft.ui, []
    if uneven := conversion.uneven:
        gaps = [side_by_side(Day(it.started), Cash(it.gap, signed=True)) for it in uneven]
        rows.append(_list_row(ui, conversion.uneven_count, Message("Kept as written"), gaps))
    if left_out := conversion.left_out:
        rows.append(_list_row(ui, Message("Left out"), len(left_out), left_out))
    notes = [*draft.interview.notes] if draft.interview else []
    if len(notes) > _NOTES_SHOWN:
        rows.append(_list_row(ui, Message("About this import"), len(notes), notes))
    else:
        rows += [note(ui.pen, each) for each in notes]
    shown, turner = draft.paging.page(ui.pen, conversion.standings)
    rows.append(heading(ui.pen, Message("The standings will be")))
    for who, won, nights in shown:
        rows.append(player_row(ui.pen, who, won, Plural("{count} night", "{count} nights", nights)))
    return rows + turner


def _welcome(ui: Session) -> list[ft.Control]:
    lines = (
        Message("Choose the spreadsheets that your group has kept: CSV or .xlsx, one or many."),
        Message("Each can have a row for each result, or a row or a column for each night."),
        Message("You see the standings before anything is saved."),
    )
    return [panel(*(text(ui.pen, line) for line in lines))]


def _under_way(ui: Session, what: Words, done: float | None) -> ft.Control:
    bar = ft.ProgressBar(done, color=theme.GOLD, bgcolor=theme.PAD, bar_height=8, border_radius=4)
    return listing_page(ui.pen, [panel(text(ui.pen, what, 18, bold=True), bar)])


def _page(ui: Session, draft: ImportDraft) -> ft.Control:
    pen, conversion, query = ui.pen, draft.conversion, draft.question
    label = Message("Choose other files") if draft.files or draft.fault else Message("Choose files")
    pick = pick_several_button(pen, ui.device.files, label, draft.pick, _LIMITS)
    if conversion:
        rows = [_headline(ui, conversion), *_questions(draft), *_findings(draft, conversion)]
        settled = Message("already settled: nobody will owe anything")
        main = Button(Message("Bring them in"), draft.bring_in, settled)
        if not conversion.nights:
            main = quiet(Message("Done"), partial(ui.go, draft.back))
        return listing_page(pen, [*rows, button_row(pen, [pick], height=48)], main)
    if query:
        about = [] if query.about is None else [note(pen, query.about)]
        asking = panel(text(pen, query.words, 18, bold=True), *about)
        ways = button_grid(pen, _ways(draft, query))
        return listing_page(pen, [asking, ways, *_questions(draft)], pick)
    rows = _welcome(ui) if draft.fault is None else [warning(pen, draft.fault), *_questions(draft)]
    return listing_page(pen, rows, replace(pick, shade="main"))


def screen(ui: Session, draft: ImportDraft) -> Screen:
    names: Words | None = Typed(draft.files[0][0].file) if draft.files else None
    if len(draft.files) > 1:
        names = Plural("{count} file", "{count} files", len(draft.files))
    if draft.progress:
        return Screen(TITLE, _under_way(ui, *draft.progress), names, draft.back, refresh=0.25)
    return Screen(TITLE, _page(ui, draft), names, draft.back)
