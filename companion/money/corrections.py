"""Prompts that correct a line of a ledger, and leave all later entries alone."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion.log.codec import Signed
from companion.money.bill_prompt import Bill, ask_paid, ask_parts, ask_sharers
from companion.money.ledger import Party
from companion.money.ledger_actions import Amend
from companion.money.ledger_lines import (
    Amendment,
    Amounts,
    BillLine,
    Line,
    PaymentLine,
    ScoreLine,
    SideBetLine,
    between_two,
)
from companion.money.ledger_prompts import ask_sum
from companion.money.results_prompt import ask_winnings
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
    borne = added(line.payers, negated(line.change))
    return tuple(who for who, share in borne.items() if share > 0 and who is not KITTY)


def _amend_bill(line: BillLine, bill: Bill, paid: Amounts, shared: Amounts | None) -> Amend:
    """`shared` is None while the sharers are those that were first entered."""
    owed = added(bill.shares, {KITTY: bill.from_kitty} if bill.from_kitty else {})
    several = None if line.action.by else paid
    return _restored(
        line, Amendment(added(paid, negated(owed)), None, bill.amount, several, shared)
    )


def _restored(line: Line, figures: Amendment) -> Amend:
    paid, shared = (dict(each) if each else None for each in (figures.paid, figures.shared))
    return replace(amend(line, figures.change, figures.amount), paid=paid, shared=shared)


def _ask_bill_amount(party: Party, line: BillLine, kitty: int) -> Questions[Action]:
    """It keeps the sharers and their parts. A kitty that paid first still does."""
    if line.action.by:
        paid: Amounts = {line.action.by: (yield from ask_sum(Message("The right amount")))}
    else:
        paid = yield from ask_paid([*line.payers], start=line.payers)
    amount, parts, from_kitty = sum(paid.values()), line.parts, 0
    if line.kitty_paid_first:
        most = kitty - line.change.get(KITTY, 0)
        shared = line.action.shared
        from_kitty = min(amount, most, shared[KITTY] if len(shared) > 1 else amount)
    if amount > from_kitty and not parts:
        question = Message("Who shares the other {sum}?", sum=Cash(amount - from_kitty))
        field = Players(
            "shared", question, tuple(party.everyone), chosen=_sharers(line) or party.seated
        )
        parts = dict.fromkeys((yield from field.ask()), 1)
    bill = Bill(tuple(party.everyone), amount, parts, from_kitty)
    return _amend_bill(line, bill, paid, line.last_figures.shared)


def _ask_shares(
    party: Party, line: BillLine, ask: Callable[[Bill], Questions[Bill]]
) -> Questions[Action]:
    from_kitty = -line.change.get(KITTY, 0)  # Its share stays as it is.
    parts = {who: count for who, count in line.parts.items() if who is not KITTY}
    parts = parts or dict.fromkeys(_sharers(line), 1)
    bill = yield from ask(Bill(tuple(party.everyone), sum(line.payers.values()), parts, from_kitty))
    return _amend_bill(line, bill, line.payers, bill.parts)


def _ask_results(party: Party, line: ScoreLine) -> Questions[Action]:
    players = {who: who for who in party.everyone}
    won = yield from ask_winnings(players, line.figures, must_add_up=not line.is_settled)
    return amend(line, {who: amount for who, amount in won.items() if amount})


def corrections(party: Party, entry: int, kitty: int | None = None) -> Iterator[Prompt[Action]]:
    """`kitty` is what is left to spend, if a club has spent a part of it."""
    line = party.ledger.line(entry)
    if line is None:
        return
    put_back = Message("Put it back as it was")
    if line.is_struck:
        yield correction(line, "restore", put_back, at_once(_restored(line, line.last_figures)))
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
        if line.amount and -line.change.get(KITTY, 0) < line.amount:
            questions = partial(_ask_shares, party, line, ask_sharers)
            yield correction(line, "sharers", Message("Who shared?"), questions)
            questions = partial(_ask_shares, party, line, ask_parts)
            yield correction(line, "parts", Message("Unequal shares"), questions)
    if isinstance(line, ScoreLine):
        questions = partial(_ask_results, party, line)
        yield correction(line, "figures", Message("Other figures"), questions)
    if line.is_corrected:
        yield correction(line, "restore", put_back, at_once(amend(line, line.original)))
    strike = correction(line, "strike", Message("Strike it out"), at_once(amend(line, {})))
    yield replace(strike, tone="danger")
