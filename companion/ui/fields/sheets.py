"""A sheet for any field of a draft."""

from companion.ui.fields import amounts, card_rows, choices, counts, stacks
from companion.ui.fields.interface import Answering, Asking, Drawn
from companion.ui.pen import Pen
from companion.ui.screen import Sheet, Tap
from companion.ui.widgets.buttons import Button, button_row
from companion.ui.widgets.frame import sheet_room, warning
from engines.fields import Amount, AnyField, Cards, Choice, Counts, Doubt, Players, Text
from engines.prompts import Draft
from engines.words import Message, Words, mentions, side_by_side


def draft_sheet(
    pen: Pen,
    draft: Draft[object],
    answering: Answering,
    back: Tap,
    choose_colours: Tap | None = None,
) -> Sheet:
    field = draft.field
    assert field, "a draft that is complete has been entered"
    about, step = _about(draft, field), (draft.prompt.name, len(draft.answers))
    room = sheet_room(pen, about is not None or field.colours is not None)
    asking = Asking(pen, answering, room, step, choose_colours=choose_colours)
    body, footer, wide, page = _draw_field(asking, field)
    if page:
        return Sheet(page.title, body, footer, page.about, page.back, (step, page.title), wide=wide)
    earlier = back if draft.answers else None
    if isinstance(field, Doubt):
        body = [warning(pen, field.reason), *body]
        footer = [
            *footer,
            button_row(pen, [Button(Message("Go back"), earlier or pen.sheets.close)]),
        ]
    return Sheet(field.question, body, footer, about, earlier, step, wide=wide)


def _about(draft: Draft[object], field: AnyField) -> Words | None:
    """Whose move it is, where the question does not say."""
    by = draft.prompt.by
    if by is None or mentions(field.question, by):
        return field.about
    if field.about is None:
        return side_by_side(by, draft.prompt.label)
    return field.about if mentions(field.about, by) else side_by_side(by, field.about)


def _draw_field(asking: Asking, field: AnyField) -> Drawn:
    match field:
        case Choice():
            return choices.draw_choice(asking, field)
        case Players():
            return choices.draw_players(asking, field)
        case Text():
            return choices.draw_text(asking, field)
        case Amount():
            return amounts.draw(asking, field)
        case Counts() if field.colours is not None:
            return stacks.draw(asking, field)
        case Counts():
            return counts.draw(asking, field)
        case Cards():
            return card_rows.draw(asking, field)
