"""Prompts that correct a line of a ledger, and leave all later entries alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion.log.codec import Signed
from companion.money.ledger import Party
from companion.money.ledger_actions import Amend
from companion.money.ledger_lines import (
    Amounts,
    BillLine,
    Line,
    PaymentLine,
    SideBetLine,
    between_two,
)
from companion.money.ledger_prompts import ask_sum
from companion.money.ledger_rules import change_of, shares
from companion.money.transfers import Transfer
from engines.actions import Action
from engines.fields import Players, Questions
from engines.hand import added, negated
from engines.players import KITTY, Player
from engines.prompts import Prompt, at_once
from engines.words import Cash, Message, Words


def amend(line: Line, change: Amounts, amount: int | None = None) -> Amend:
    return Amend(line.entry, {who: Signed(each) for who, each in change.items()}, amount=amount)


def correction(
    line: Line, way: str, label: Words, questions: Callable[[], Questions[Action]]
) -> Prompt[Action]:
    # The count of amendments is part of its name, so a form for older figures is dropped.
    named = f"{line.entry}/{len(line.amendments)}/{way}"
    return Prompt(Amend, None, label, questions, way=named, tone="quiet")


def _ask_sum_between_two(line: Line, two: Transfer) -> Questions[Action]:
    amount = yield from ask_sum(Message("The right amount"))
    return amend(line, {two.payer: amount, two.payee: -amount})


def _sharers(line: BillLine) -> tuple[Player, ...]:
    """Those who bear a part of it as it stands."""
    paid = {line.action.by: line.last_figures.amount or line.action.amount}
    borne = added(paid, negated(line.change))
    return tuple(who for who, share in borne.items() if share > 0 and who is not KITTY)


def _ask_bill_amount(party: Party, line: BillLine, kitty: int) -> Questions[Action]:
    """It keeps the sharers and their parts. A kitty that paid first still does."""
    bill, amount = line.action, (yield from ask_sum(Message("The right amount")))
    if not line.kitty_paid_first:
        return amend(line, change_of(party, replace(bill, amount=amount)), amount)
    parts = line.parts
    most = kitty - line.change.get(KITTY, 0)
    from_kitty = min(amount, most, bill.shared[KITTY] if parts else amount)
    rest = amount - from_kitty
    if rest and not parts:
        question = Message("Who shares the other {sum}?", sum=Cash(rest))
        field = Players(
            "shared", question, tuple(party.everyone), chosen=_sharers(line) or party.seated
        )
        parts = dict.fromkeys((yield from field.ask()), 1)
    owed = added(shares(party.everyone, rest, parts) if rest else {}, {KITTY: from_kitty})
    return amend(line, added({bill.by: amount}, negated(owed)), amount)


def corrections(party: Party, entry: int, kitty: int | None = None) -> Iterator[Prompt[Action]]:
    """`kitty` is what is left to spend, if a club has spent a part of it."""
    line = party.ledger.line(entry)
    if line is None:
        return
    put_back = Message("Put it back as it was")
    if line.is_struck:
        last = line.last_figures
        yield correction(line, "restore", put_back, at_once(amend(line, last.change, last.amount)))
        return
    if isinstance(line, PaymentLine | SideBetLine) and (two := between_two(line.change)):
        swapped = at_once(amend(line, negated(line.change)))
        yield correction(line, "swap", Message("It was the other way round"), swapped)
        questions = partial(_ask_sum_between_two, line, two)
        yield correction(line, "amount", Message("Another amount"), questions)
    if isinstance(line, BillLine):
        left = max(party.ledger.balance(KITTY), 0) if kitty is None else kitty
        questions = partial(_ask_bill_amount, party, line, left)
        yield correction(line, "amount", Message("Another amount"), questions)
    if line.is_corrected:
        yield correction(line, "restore", put_back, at_once(amend(line, line.original)))
    strike = correction(line, "strike", Message("Strike it out"), at_once(amend(line, {})))
    yield replace(strike, tone="danger")
