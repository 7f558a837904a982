"""Splitting a bill: how much it was, and who paid. At first, those present share it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from companion.money import ledger_rules
from companion.money.ledger_actions import Expense
from companion.money.ledger_prompts import ask_note, ask_sum
from engines.actions import Action
from engines.fields import (
    MOST,
    Choice,
    Count,
    Counts,
    Option,
    Players,
    Questions,
    Review,
    doubt,
    player_options,
)
from engines.players import KITTY, Player
from engines.prompts import Prompt
from engines.words import Cash, Message, Plural, Typed, Words, side_by_side

SPLIT_A_BILL = Message("Split a bill")
_Change = Literal["payers", "sharers", "parts", "note", "kitty"]


@dataclass(frozen=True)
class Bill:
    everyone: tuple[Player, ...]
    amount: int
    parts: Mapping[Player, int]
    from_kitty: int  # It pays first, and the others share the rest.
    note: str | None = None

    @property
    def shares(self) -> dict[Player, int]:
        rest = self.amount - self.from_kitty
        return ledger_rules.shares(self.everyone, rest, self.parts) if rest and self.parts else {}

    @property
    def each(self) -> Words:
        low, high = min(self.shares.values(), default=0), max(self.shares.values(), default=0)
        if low == high:
            return Message("{amount} each", amount=Cash(low))
        return Message("{low} to {high} each", low=Cash(low), high=Cash(high))

    def in_parts(self, parts: Mapping[Player, int]) -> "Bill":
        return replace(self, parts={who: count for who, count in parts.items() if count})

    def paid_by(self, paid: Mapping[Player, int]) -> Expense:
        """Beside the kitty, each has as many parts as cents to pay, which gives it exactly."""
        parts = {**self.shares, KITTY: self.from_kitty} if self.from_kitty else self.parts
        shared = {who: count for who, count in parts.items() if count}
        if len(paid) > 1:
            return Expense(paid=dict(paid), shared=shared, note=self.note)
        return Expense(next(iter(paid)), self.amount, shared=shared, note=self.note)


def _changes(bill: Bill, kitty: int) -> Iterator[Option[_Change]]:
    sharing: Words = Plural("Shared by {count} person", "Shared by {count} people", len(bill.parts))
    if bill.parts.keys() == set(bill.everyone):
        sharing = Message("Shared by everyone")
    each = side_by_side(bill.each, Message("with the kitty") if bill.from_kitty else None)
    yield Option("sharers", sharing, each, quiet=True)
    yield Option("parts", Message("Unequal shares"), quiet=True)
    yield Option("payers", Message("Several paid"), quiet=True)
    yield Option("note", Message("What for?"), Typed(bill.note) if bill.note else None, quiet=True)
    if kitty > 0:
        label = Message("Not the kitty") if bill.from_kitty else Message("Use the kitty")
        yield Option("kitty", label, Cash(kitty), quiet=True)


def ask_sharers(bill: Bill) -> Questions[Bill]:
    question = Message("Who shared?")
    ticked = yield from Players("sharers", question, bill.everyone, chosen=(*bill.parts,)).ask()
    return bill.in_parts({who: bill.parts.get(who, 1) for who in ticked})


def ask_parts(bill: Bill) -> Questions[Bill]:
    def review(parts: Mapping[Player, int]) -> Review[Player]:
        tried = bill.in_parts(parts)
        owed = {who: Cash(-share, signed=True) for who, share in tried.shares.items()}
        return Review(tried.each, results=owed)

    rows = tuple(Count(who, who, 0, MOST, bill.parts.get(who, 0)) for who in bill.everyone)
    question = Message("How many parts does each have?")
    bill = bill.in_parts((yield from Counts("parts", question, rows, review=review).ask()))
    ledger_rules.check_sharers(bill.parts)
    return bill


def ask_paid(
    payers: Sequence[Player], amount: int | None = None, start: Mapping[Player, int] | None = None
) -> Questions[Mapping[Player, int]]:
    """What each paid. If that is not the bill's `amount`, either may be the slip."""

    def review(paid: Mapping[Player, int]) -> Review[Player]:
        total = sum(paid.values())
        if amount in (None, total):
            return Review(Message("{sum} in all", sum=Cash(total)))
        return Review(
            Message(
                "That is {sum}, and the bill is {bill}.", sum=Cash(total), bill=Cash(amount or 0)
            ),
            warning=len(paid) == len(payers),
        )

    rows = tuple(Count(who, who, 1, MOST, (start or {}).get(who)) for who in payers)
    question = Message("How much did each pay?")
    paid = yield from Counts("paid", question, rows, money=True, review=review).ask()
    if review(paid).warning:
        correct = Message("Make the bill {sum}", sum=Cash(sum(paid.values())))
        yield from doubt(review(paid).headline, anyway=correct)
    return paid


def _ask_bill(
    everyone: tuple[Player, ...], present: Sequence[Player], kitty: int, kitty_pays: bool
) -> Questions[Action]:
    amount = yield from ask_sum(Message("How much was the bill?"))
    can_give = min(max(kitty, 0), amount)
    bill = Bill(everyone, amount, dict.fromkeys(present, 1), can_give if kitty_pays else 0)
    question = Message("Who paid {amount}?", amount=Cash(amount))
    about = Message("A bill changes who owes what. It is not part of the winnings.")
    while True:
        options: tuple[Option[Player | _Change], ...]
        options = (*player_options(everyone), *_changes(bill, can_give))
        match (yield from Choice("payer", question, options, about=about).ask()):
            case "payers":
                payers = yield from Players("payers", Message("Who paid?"), everyone, 2).ask()
                paid = yield from ask_paid(payers, amount)
                total = sum(paid.values())
                from_kitty = min(kitty, total) if bill.from_kitty else 0
                return replace(bill, amount=total, from_kitty=from_kitty).paid_by(paid)
            case "sharers":
                bill = yield from ask_sharers(bill)
            case "parts":
                bill = yield from ask_parts(bill)
            case "note":
                bill = replace(bill, note=(yield from ask_note(bill.note or "")))
            case "kitty":
                bill = replace(bill, from_kitty=can_give - bill.from_kitty)
            case payer:
                return bill.paid_by({payer: amount})


def bill(
    everyone: Sequence[Player], present: Sequence[Player], kitty: int, *, kitty_pays: bool = False
) -> Prompt[Action]:
    """`kitty` is what it can put towards the bill."""
    questions = partial(_ask_bill, tuple(everyone), present or everyone, kitty, kitty_pays)
    return Prompt(Expense, None, SPLIT_A_BILL, questions, tone="quiet")
