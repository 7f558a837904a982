"""A prompt's first questions among the table's own buttons, which saves opening a sheet."""

from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import flet as ft

from companion.present.picker import Picker
from companion.ui.fields import card_rows
from companion.ui.fields.card_buttons import done_button, picker_height, ranks_and_suits
from companion.ui.fields.choices import option_button, options_grid
from companion.ui.fields.interface import LEAST, Asking, Typing
from companion.ui.move_draft import MoveDraft
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import GAP, Button, button, button_row, prompt_button, quiet
from engines.actions import Action
from engines.fields import Cards, Choice
from engines.prompts import Draft, Prompt
from engines.words import Message

T = TypeVar("T")


def _draft(move: MoveDraft, prompt: Prompt[Action]) -> Draft[Action]:
    draft = move.draft
    return draft if draft and draft.prompt.meaning == prompt.meaning else Draft(prompt)


async def _answer(move: MoveDraft, draft: Draft[Action], value: object) -> None:
    """A further choice stays on the table. Any other question needs a sheet."""
    further = draft.answer(value)
    await move.begin(draft.prompt, sheet=not isinstance(further.field, Choice | None))
    for answer in further.answers:
        await move.answer(answer)


def choice_buttons(move: MoveDraft, prompt: Prompt[Action]) -> list[Button]:
    """For the choice that is due, and Back if it is not the first. Empty for another field."""
    draft = _draft(move, prompt)
    field = draft.field
    if not isinstance(field, Choice):
        return []
    whose, buttons = prompt_button(move, prompt).meaning, []
    for option in field.options:
        it = option_button(option, partial(_answer, move, draft))
        meaning = (whose, field.name, option.value)
        it = replace(it, repeats=prompt.repeats, is_play=prompt.repeats, meaning=meaning)
        buttons.append(it if option.quiet or option.likely else replace(it, shade=prompt.tone))
    if draft.answers:
        buttons.append(replace(quiet(Message("Back"), move.back), icon=ft.Icons.ARROW_BACK))
    return buttons


def choice_grid(
    pen: Pen, move: MoveDraft, prompt: Prompt[Action], width: float, height: float
) -> ft.Control | None:
    """`height` is that of one button."""
    field = _draft(move, prompt).field
    if not isinstance(field, Choice):
        return None
    buttons = choice_buttons(move, prompt)
    plain = {at: option for at, option in enumerate(field.options) if not option.quiet}
    ways_out = [it for at, it in enumerate(buttons) if at not in plain]
    rows = [options_grid(pen, [*plain.values()], [buttons[at] for at in plain], width, height)]
    rows += [button_row(pen, ways_out, width, height)] if ways_out else []
    return ft.Column(rows, spacing=GAP, tight=True)


@dataclass(frozen=True)
class _NotYetBegun:
    """Holds the cards picked for a prompt on the table, which begins only with the last card."""

    move: MoveDraft
    prompt: Prompt[Action]

    def half_typed(self, kind: type[T]) -> T | None:
        return self.move.half_typed(kind, self.prompt)

    def keep(self, value: object) -> None:
        self.move.keep(value, self.prompt)

    async def answer(self, value: object) -> None:
        await _answer(self.move, Draft(self.prompt), value)


def _one_row(prompt: Prompt[Action]) -> Picker | None:
    field = Draft(prompt).field
    if not isinstance(field, Cards):
        return None
    picker = Picker.of(field)
    return picker if picker.enters_itself else None


def inline_cards_height(pen: Pen, prompt: Prompt[Action], width: float = 0) -> float:
    picker = _one_row(prompt)
    if picker is None:
        return 0
    return card_rows.PLACE + GAP + picker_height(picker, width or pen.look.column, LEAST)


def inline_cards(
    pen: Pen, move: MoveDraft, prompt: Prompt[Action], width: float
) -> ft.Control | None:
    """For a prompt that asks first for one row of cards. The last card enters it."""
    fresh = _one_row(prompt)
    if fresh is None:
        return None
    asking = Asking(pen, _NotYetBegun(move, prompt), 0, (prompt.name, 0), width)
    typing = Typing(asking, fresh)
    if typing.now.complete:  # It was undone, or refused: correct a card, or enter it again.
        for_done = width / 3
        done = button(pen, done_button(asking, typing.now), for_done, LEAST)
        top = [card_rows.places(asking, typing, 0, width - for_done - GAP, centre=True), done]
    else:
        top = [card_rows.places(asking, typing, 0, width, centre=True)]
    rows = [ft.Row(top, spacing=GAP), ranks_and_suits(asking, typing)]
    return ft.Column(rows, spacing=GAP, tight=True, width=width)
