"""Answers as a page sends them. The server keeps no drafts: it works each one out again.

Options, rows and players go by a token of what they are, and never by their position, so an
answer cannot come to mean something else when the table changes.

>>> from engines.words import Message
>>> bet = Amount("bet", Message("How much?"), 100, 900, confirm=lambda shown: shown)
>>> from companion.money.currency import currency
>>> read_answer(bet, "2.5", currency("USD"))
250
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from hashlib import blake2s
from typing import TypeAlias, TypeVar

from companion.money.currency import Currency
from companion.present.digits import PLUS, Digits
from engines.fields import Amount, AnyField, Cards, Choice, Counts, Option, Players, Text
from engines.prompts import Draft, Prompt
from engines.refusal import Refusal
from engines.words import Message

ResultT = TypeVar("ResultT")
KeyT = TypeVar("KeyT")

Sent: TypeAlias = str | list["Sent"] | dict[str, "Sent"]

_DIGITS = re.compile(r"[0-9]{1,16}(\.[0-9]{0,4})?")


@dataclass(frozen=True)
class SentAnswer:
    field: str  # Its token.
    value: Sent


def token(value: object) -> str:
    return blake2s(repr(value).encode(errors="replace"), digest_size=6).hexdigest()


def field_token(field: AnyField) -> str:
    return token((type(field).__name__, field.name, field.question))


def option_token(option: Option[object]) -> str:
    return token((option.value, option.label, option.detail))


def decimals(field: AnyField, money: Currency) -> int:
    """How many can be typed on its number pad."""
    return money.decimals if isinstance(field, Amount | Counts) and field.money else 0


def digits(number: int, field: AnyField, money: Currency) -> str:
    """The number as it would be typed on the pad."""
    return Digits.of(number, decimals(field, money)).typed


def _not_on_offer() -> Refusal:
    return Refusal("bad_answer", Message("That is not one of the choices any more."))


def read_number(sent: Sent, field: AnyField, money: Currency) -> int:
    terms = sent.removesuffix(PLUS).split(PLUS, 1) if isinstance(sent, str) else [""]
    if all(map(_DIGITS.fullmatch, terms)):
        numbers = [Decimal(term).scaleb(decimals(field, money)) for term in terms]
        if all(number == int(number) for number in numbers):
            return sum(map(int, numbers))
    raise Refusal("bad_amount", Message("Type an amount."))


def _known(sent: Sent, among: Mapping[str, KeyT]) -> KeyT:
    if not isinstance(sent, str) or sent not in among:
        raise _not_on_offer()
    return among[sent]


def _by_row(sent: Sent, keys: Sequence[KeyT]) -> dict[KeyT, Sent]:
    """Rows that are no longer asked for, and those left blank, are left out."""
    if not isinstance(sent, dict):
        raise _not_on_offer()
    return {key: sent[token(key)] for key in keys if sent.get(token(key), "") != ""}


def _each(sent: Sent, among: Mapping[str, KeyT]) -> tuple[KeyT, ...]:
    if not isinstance(sent, list):
        raise _not_on_offer()
    return tuple(_known(each, among) for each in sent)


def read_counts(field: Counts[KeyT], sent: Sent, money: Currency) -> dict[KeyT, int]:
    if field.skip is not None and sent == "":
        return {}
    typed = _by_row(sent, [row.key for row in field.rows])
    return {key: read_number(each, field, money) for key, each in typed.items()}


def read_answer(field: AnyField, sent: Sent, money: Currency) -> object:
    match field:
        case Choice():
            return _known(sent, {option_token(each): each.value for each in field.options})
        case Players():
            ticked = _each(sent, {token(who): who for who in field.among})
            return tuple(who for who in field.among if who in ticked)
        case Amount():
            return read_number(sent, field, money)
        case Counts():
            return read_counts(field, sent, money)
        case Cards():
            deck = {card: card for card in field.left}
            rows = _by_row(sent, [row.key for row in field.rows])
            return {key: _each(cards, deck) for key, cards in rows.items()}
        case Text():
            if not isinstance(sent, str):
                raise _not_on_offer()
            return sent


def resumed(
    prompt: Prompt[ResultT], answers: Sequence[SentAnswer], money: Currency
) -> Draft[ResultT]:
    """Takes the earlier answers that still hold, but never one that would enter the move."""
    draft = Draft(prompt)
    for answer in answers:
        if draft.field is None or field_token(draft.field) != answer.field:
            break
        try:
            further = draft.answer(read_answer(draft.field, answer.value, money))
        except Refusal:
            break
        if further.field is None:
            break
        draft = further
    return draft


def is_asking(draft: Draft[ResultT], answers: Sequence[SentAnswer]) -> bool:
    """Whether the draft has come to the very question that the last of these answers."""
    if draft.field is None or len(draft.answers) != len(answers) - 1:
        return False
    return field_token(draft.field) == answers[-1].field


def answered(
    prompt: Prompt[ResultT], answers: Sequence[SentAnswer], money: Currency
) -> Draft[ResultT]:
    """The last answer was given just now, so it may complete the draft, or be refused."""
    draft = resumed(prompt, answers[:-1], money)
    if draft.field is None and answers:
        raise _not_on_offer()
    if draft.field is None or not is_asking(draft, answers):
        return draft
    return draft.answer(read_answer(draft.field, answers[-1].value, money))
