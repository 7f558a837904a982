"""What templates/fields.html needs to draw a field, and how typed numbers read."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass, field
from typing import TypeVar

from markupsafe import Markup

from companion.art.chips import chip_svg
from companion.language.wording import Wording
from companion.money.currency import Currency, decimal_mark
from companion.present.digits import beside_the_digits
from companion.present.picker import Picker, fewest
from companion.web.pages import field_answers
from companion.web.pages.field_answers import Sent, token
from companion.web.pages.render import part, templates
from engines.cards import SUITS, faces
from engines.fields import MOST, Amount, AnyField, Cards, Counts, Option, Review
from engines.prompts import Draft, Prompt
from engines.refusal import Refusal
from engines.words import Message, Verbatim, Words

KeyT = TypeVar("KeyT")


@dataclass(frozen=True)
class Reading:
    """What the digits typed so far come to. `done` labels the button that would enter them."""

    done: Words
    ready: bool = False
    headline: Words | None = None
    detail: Words | None = None
    warning: bool = False
    results: Mapping[str, Words | None] = field(default_factory=dict)  # By each row's token.
    result: Words | None = None


def picker_json(asked: Cards[Hashable]) -> dict[str, object]:
    """The field as scripts/picker.js takes it."""
    rows = [
        {
            "id": token(row.key),
            "size": row.size,
            "least": fewest(row),
            "skip": row.skip is not None,
            "barred": sorted(asked.barred.get(row.key, ())),
        }
        for row in asked.rows
    ]
    one_of = [[token(row) for row in group] for group in asked.one_of]
    return {"rows": rows, "left": dict(asked.left), "oneOf": one_of}


def _is_only_a_card(option: Option[object]) -> bool:
    """Its picture says all that its label does."""
    return bool(option.card) and option.label == faces(option.card)


def _bounds(asked: Amount) -> Words:
    low, high = asked.shown(asked.low), asked.shown(asked.high)
    if asked.high >= MOST:
        return Message("The least is {least}.", least=low)
    return Message("From {least} to {most}", least=low, most=high)


def _blank(asked: Amount) -> Words:
    """The last button before any digit is typed, such as "Raise to …"."""
    return asked.confirm(Verbatim("…"))


def _read_amount(asked: Amount, sent: Sent, money: Currency) -> Reading:
    if not sent:
        return Reading(_blank(asked), headline=_bounds(asked))
    number = field_answers.read_number(sent, asked, money)
    within = asked.low <= number <= asked.high
    done = asked.confirm(asked.shown(number))
    headline = asked.result(number) if asked.result and within else _bounds(asked)
    return Reading(done, ready=within, headline=headline, warning=not within)


def _read_counts(asked: Counts[KeyT], sent: Sent, money: Currency) -> Reading:
    counts, done = field_answers.read_counts(asked, sent, money), Message("Done")
    shown = {key: asked.shown(count) for key, count in counts.items() if asked.money}
    review: Review[KeyT] | None = asked.review(counts) if asked.review else None
    results = {**shown, **review.results} if review else shown
    by_token = {token(row.key): results.get(row.key) for row in asked.rows}
    complete = len(counts) >= (1 if asked.blanks else len(asked.rows))
    if complete:
        try:
            asked.check(counts)
        except Refusal as refusal:
            return Reading(done, headline=refusal.message, warning=True, results=by_token)
    if review is None:
        return Reading(done, complete, results=by_token)
    label = done if review.done is None else review.done
    return Reading(
        label, complete, review.headline, review.detail, review.warning, by_token, review.result
    )


def reading(draft: Draft[object], sent: Sent, money: Currency) -> Reading:
    match draft.field:
        case Amount() as asked:
            return _read_amount(asked, sent, money)
        case Counts() as counted:
            return _read_counts(counted, sent, money)
        case _:
            return Reading(draft.prompt.label)


def reading_parts(read: Reading, wording: Wording) -> dict[str, str]:
    """HTML for the places in a sheet that show it, by their ids."""
    results = {f"result-{row}": words for row, words in read.results.items()}
    said = {name: part("words.html", wording, words=words) for name, words in results.items()}
    return {
        "reading": part("reading.html", wording, reading=read),
        "done": part("words.html", wording, words=read.done),
        **said,
    }


def sheet(draft: Draft[object], wording: Wording) -> str:
    return part("sheet.html", wording, draft=draft, money=wording.money)


def first_sheet(wording: Wording, prompt: Prompt[object]) -> str:
    """Empty for a prompt that asks nothing."""
    draft = Draft(prompt)
    return sheet(draft, wording) if draft.field else ""


def _kind_of(asked: AnyField) -> str:
    return type(asked).__name__.lower()


templates.globals.update(
    kind_of=_kind_of,
    picker=Picker.of,
    picker_json=picker_json,
    SUITS=SUITS,
    bounds=_bounds,
    beside_the_digits=beside_the_digits,
    chip_svg=lambda colour: Markup(chip_svg(colour, inline=True)),
    blank=_blank,
    is_only_a_card=_is_only_a_card,
    decimal_mark=decimal_mark,
    decimals=field_answers.decimals,
    digits=field_answers.digits,
    token=token,
    field_token=field_answers.field_token,
    option_token=field_answers.option_token,
)
