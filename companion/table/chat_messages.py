"""What is sent to the group's chat, and to each player who owes. Each is read away from the app."""

from collections.abc import Iterable, Mapping, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

from companion.money.books import Books
from companion.money.ledger_lines import BillLine, KittyShareLine, Line, PaymentLine, RoundingLine
from companion.money.payment_links import WayToPay
from companion.table.books import not_counted, won_so_far
from companion.table.state import Table
from engines.players import KITTY, Player
from engines.words import Cash, Day, Joined, Message, Typed, Verbatim, Words, side_by_side

_MOST_LISTED = 30
_MOST_FIGURES = 13  # A full table, and the kitty.
WON_AND_LOST = Message("Won and lost")
SHARED_BILLS = Message("Bills shared in the club")


class Section(NamedTuple):
    heading: Words
    lines: Sequence[Words]


def _lines(lines: Iterable[Words]) -> Words:
    return Joined(tuple(lines), "\n")


def _labelled(heading: Words, body: Words) -> Words:
    return Message("{heading}: {body}", heading=heading, body=body)


def dated(table: Table) -> Words:
    if table.started is None:
        return Message("Our card night")
    return Message("Our card night, {day}", day=Day(table.started))


def by_winnings(table: Table) -> list[tuple[Player, int]]:
    """The best first, and the kitty last if it took anything."""
    winnings = won_so_far(table.night)
    players = sorted(table.night.everyone, key=lambda who: -winnings.get(who, 0))
    if winnings.get(KITTY):
        players.append(KITTY)
    return [(who, winnings.get(who, 0)) for who in players]


def label(line: Line) -> Words:
    """A line's title, and whether it was corrected."""
    if line.is_struck:
        return Message("Struck out: {line}", line=line.title)
    if not line.is_corrected:  # The figures of one that is settled show in no balance.
        return side_by_side(line.title, figures(line.figures)) if line.is_settled else line.title
    return side_by_side(Message("Corrected: {line}", line=line.title), figures(line.figures))


def figures(change: Mapping[Player, int]) -> Words:
    """Who gained and who lost, on one line."""
    largest = nlargest(_MOST_FIGURES, change, key=lambda who: abs(change[who]))
    shown = sorted((who for who in largest if change[who]), key=lambda who: -change[who])
    each = (side_by_side(who, Cash(change[who], signed=True), between="\xa0") for who in shown)
    return side_by_side(*each, Verbatim("…") if len(change) > _MOST_FIGURES else None)


def _latest(table: Table, *kinds: type[Line]) -> list[Words]:
    lines = (line for line in table.night.ledger.lines() if isinstance(line, kinds))
    standing = (label(line) for line in lines if any(line.change.values()))
    return list(islice(standing, _MOST_LISTED))[::-1]


def other_nights(books: Books) -> Message | None:
    """Said beside a club's debts, which are not this night's alone."""
    return Message("The club's other nights are counted in.") if books.of_club else None


def _how(way: WayToPay) -> list[Words]:
    if way.link:
        return [_labelled(way.title, Verbatim(way.link))]
    return [_labelled(part.label, Typed(part.text)) for part in way.parts]


def debt_lines(books: Books, *, with_ways: bool) -> list[Words]:
    lines: list[Words] = []
    for debt in books.debts:
        ways = books.ways(debt) if with_ways else []
        hows = (line for way in ways for line in _how(way))
        lines += [debt.line, *(Joined((Verbatim("  "), line), "") for line in hows)]
    settling = {who for debt in books.debts for who in debt.pair}
    return lines + [
        Message("{who}'s balance is counted in {payer}'s.", who=who, payer=payer)
        for who, payer in books.plan.together.items()
        if payer in settling
    ]


def with_link(message: Words, link: str) -> Words:
    """`link` is the take-away link, or empty where no address will last."""
    if not link:
        return message
    invitation = _lines([Message("What you owe, and how to pay:"), Verbatim(link)])
    return side_by_side(message, invitation, between="\n\n")


def paying_up(
    table: Table, books: Books, shared_bills: Sequence[Words], *, with_ways: bool = False
) -> list[Section]:
    """The bills, rounding and payments that lead from the winnings to what is still owed."""
    due = [books.at_table(line) for line in debt_lines(books, with_ways=with_ways)]
    older = other_nights(books)
    if due and older:
        due.append(table.at_table(older))
    nothing_due = books.nothing_due(in_play=table.night.money_in_play)
    sections = [
        Section(Message("Bills"), _latest(table, BillLine)),
        Section(SHARED_BILLS, shared_bills),
        Section(Message("The kitty"), _latest(table, KittyShareLine)),
        Section(Message("Rounding"), _latest(table, RoundingLine)),
        Section(Message("Paid"), _latest(table, PaymentLine)),
        Section(Message("Still to pay"), due or [nothing_due]),
    ]
    return [section for section in sections if section.lines]


def summary(
    table: Table, books: Books, link: str = "", shared_bills: Sequence[Words] = ()
) -> Words:
    """With no link to lead to them, it holds the ways to pay itself."""
    won = [_labelled(who, Cash(amount, signed=True)) for who, amount in by_winnings(table)]
    sections = [
        Section(WON_AND_LOST, won),
        *paying_up(table, books, shared_bills, with_ways=not link),
    ]
    parts = [dated(table), *(_lines([heading, *lines]) for heading, lines in sections)]
    if table.night.money_in_play:
        parts.append(not_counted(table.night))
    return table.at_table(with_link(Joined(tuple(parts), "\n\n"), link))


def reminder(heading: Words, books: Books, payer: Player, link: str = "") -> Words | None:
    """For one player: what to send, to whom and how. None if they have nothing to send."""
    payments = []
    for debt in books.owed_by(payer):
        if debt.to_pay:
            due = side_by_side(debt.title, Cash(debt.to_pay), between=" ")
            how = [line for way in books.ways(debt) for line in _how(way)]
            payments.append(_lines([due, *how]))
    both = books.standing(payer) if books.halves(payer) else None
    message = with_link(side_by_side(heading, both, *payments, between="\n\n"), link)
    return books.at_table(message) if payments else None
