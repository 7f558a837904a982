"""The part of set-up that every kind shares: the game's stakes, and then its rules."""

from collections.abc import Iterable, Sequence
from functools import partial

import flet as ft

from companion.table import our_rules
from companion.ui.screen import Sheet
from companion.ui.screens.guide.crib import crib_rows
from companion.ui.screens.setup.answers import answer_grid, answer_row, ask_one
from companion.ui.session import Session
from companion.ui.setups.choices import Choices, Options
from companion.ui.setups.rows import Asked, Number, Pick, PickOption, Remark, Row
from companion.ui.widgets.boxes import fault
from companion.ui.widgets.buttons import Button, button_grid, icon_button, segments, toggle
from companion.ui.widgets.frame import warning
from companion.ui.widgets.text import heading, note
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Message, Plural, Words

_IN_ONE_TROUGH = 3
_SHORT_SCREEN, _MOST_STAKE_LINES = 720, 4


def _toggles(choices: Choices, pick: Pick[Options]) -> list[Button]:
    def take(way: PickOption[Options]) -> None:
        if not way.chosen:
            choices.keep(way.take())

    return [toggle(way.label, partial(take, way), on=way.chosen) for way in pick.ways]


def _button(
    ui: Session, choices: Choices, row: Pick[Options] | Number[Options] | Asked[Options]
) -> Button:
    """It opens the row's question, and its detail is the answer."""
    match row:
        case Pick():
            pick = partial(ask_one, ui.pen, row.label, _toggles(choices, row), row.about)
            return Button(
                row.label, pick, next((way.label for way in row.ways if way.chosen), None)
            )
        case Number(field=field, keep=keep):
            ask = partial(ui.move.ask, lambda: field, lambda it: choices.keep(keep(it)), over=True)
            return Button(row.label, ask, row.shown, meaning=row.name)
        case Asked(prompt=prompt):
            begin = partial(ui.move.begin, prompt, lambda: [prompt], choices.keep, over=True)
            return Button(prompt.label, begin, prompt.detail)


def _row(ui: Session, choices: Choices, row: Row[Options]) -> ft.Control:
    match row:
        case Remark():
            return note(ui.pen, row.words)
        case Pick(is_open=True):
            ways = _toggles(choices, row)
            if len(ways) <= _IN_ONE_TROUGH:
                return segments(ui.pen, ways)
            return _together([note(ui.pen, row.label), button_grid(ui.pen, ways, height=48)])
        case Pick():
            return answer_row(ui.pen, _button(ui, choices, row), row.note)
        case _:
            return answer_row(ui.pen, _button(ui, choices, row))


def _stakes(
    ui: Session, choices: Choices, rows: Sequence[Row[Options]], more: Sequence[Button]
) -> list[ft.Control]:
    """On a short screen, many plain answers go two to a line."""
    plain = [_button(ui, choices, row) for row in rows if isinstance(row, Number | Asked)]
    crowded = ui.pen.look.height < _SHORT_SCREEN and len(rows) + len(more) > _MOST_STAKE_LINES
    if crowded and len(plain) == len(rows):
        return [answer_grid(ui.pen, [*plain, *more])]
    return [*(_row(ui, choices, row) for row in rows), *(answer_row(ui.pen, it) for it in more)]


def _together(rows: Iterable[ft.Control]) -> ft.Control:
    return ft.Column(list(rows), spacing=4, tight=True)


def _section(ui: Session, title: Words, rows: Sequence[ft.Control]) -> list[ft.Control]:
    return [_together([heading(ui.pen, title), *rows])] if rows else []


def _bets(ui: Session, choices: Choices) -> list[Button]:
    bets = choices.setup.bets(choices.options)
    if bets is None or not choices.new_game:
        return []
    in_the_app, real_chips = Message("The app keeps them"), Message("We use real chips")
    ways = [
        toggle(label, partial(choices.switch, to) if to else ui.redraw, on=to is None)
        for label, to in ((in_the_app, bets.in_the_app), (real_chips, bets.real_chips))
    ]
    question = Message("Does the app keep the bets, or do you use real chips?")
    ask = partial(ask_one, ui.pen, question, ways)
    answer = in_the_app if bets.real_chips else real_chips
    return [Button(Message("Bets"), ask, answer)]


def _house_rules(ui: Session, choices: Choices, players: tuple[Player, ...]) -> list[Button]:
    def more() -> list[Row[Options]]:
        return list(choices.setup.more(choices.form(players)))

    def draw() -> Sheet:
        done = button_grid(ui.pen, [Button(Message("Done"), ui.sheets.close)])
        return Sheet(title, [_together(_row(ui, choices, row) for row in more())], [done])

    title = Message("House rules")
    answer = Message("Changed") if choices.has_house_rules else Message("Usual")
    it = Button(title, partial(ui.sheets.open, draw), answer)
    return [it] if more() else []


def _our_rules(ui: Session, choices: Choices) -> list[Button]:
    """During a game they are changed where they are read, under Rules."""
    if not choices.new_game:
        return []
    text = choices.our_rules or ""
    count = len(our_rules.lines(text))
    answer = Plural("{count} line", "{count} lines", count) if count else Message("None")
    prompt = Prompt(str, None, our_rules.TITLE, partial(our_rules.ask, text))
    begin = partial(ui.move.begin, prompt, lambda: [prompt], choices.keep_our_rules)
    return [Button(prompt.label, begin, answer)]


def rules_tool(ui: Session, choices: Choices) -> ft.Control:
    """The crib, with the options chosen so far. It is a sheet, so that they are not lost."""

    def draw() -> Sheet:
        crib = our_rules.leading(choices.game.guide.crib(choices.options), choices.our_rules or "")
        return Sheet(choices.billing.title, [crib_rows(ui.pen, crib)], about=crib.terms)

    return icon_button(ui.pen, ft.Icons.MENU_BOOK, Message("Rules"), partial(ui.sheets.open, draw))


def option_rows(
    ui: Session, choices: Choices, players: tuple[Player, ...], *extra: Button
) -> list[ft.Control]:
    """`extra` are more rows to show under the stakes."""
    form, setup = choices.form(players), choices.setup
    stakes = _stakes(ui, choices, list(setup.stakes(form)), [*_bets(ui, choices), *extra])
    rules = [_row(ui, choices, row) for row in setup.rules(form)]
    own = [*_house_rules(ui, choices, players), *_our_rules(ui, choices)]
    if ui.pen.look.height < _SHORT_SCREEN and len(own) > 1:
        rules.append(answer_grid(ui.pen, own))
    else:
        rules += [answer_row(ui.pen, it) for it in own]
    wrong = fault(lambda _: choices.game.options.vet(form.options), "")
    return [
        *_section(ui, Message("Stakes"), stakes),
        *([] if wrong is None else [warning(ui.pen, wrong)]),
        *_section(ui, Message("Rules"), rules),
    ]
