"""What lies behind a member's debt: since when they owe, and what they have paid."""

from companion.club.nights import EVENING_SECONDS, ClubNight, NightLine
from companion.club.state import Club
from companion.log.moments import seconds
from companion.money import couples
from companion.money.ledger_lines import BillLine, Line, PaymentLine
from engines.players import Player
from engines.words import Day, Message, Typed, Words, side_by_side


def _latest_bill(line: Line) -> str | None:
    if isinstance(line, NightLine):
        return next(reversed(line.night.summary.bills), None)
    return line.action.note if isinstance(line, BillLine) and line.change else None


def owed_since(club: Club, payer: Player) -> Words | None:
    """A few words on a debt: "since 18 December · with pizza"."""
    since, bill, ledger = None, None, club.ledger
    halves = couples.halves(ledger.plan.together, payer) or [payer]
    balance = sum(map(ledger.balance, halves))
    for line in ledger.lines():
        if line.change.keys().isdisjoint(halves):
            continue
        since = line.night.summary.started if isinstance(line, NightLine) else line.at or since
        bill = bill or _latest_bill(line)
        balance -= sum(line.change.get(who, 0) for who in halves)
        if balance >= 0:
            break
    parts: list[Words] = []
    if since:
        parts.append(Message("since {day}", day=Day(since, with_year=False)))
    if bill:
        parts.append(Message("with {bill}", bill=Typed(bill[:30])))
    return side_by_side(*parts) if parts else None


def shared_bills(club: Club, night: ClubNight) -> list[Line]:
    """The club's own bills of that evening in which the night's players have a part."""
    return [
        line
        for line in club.log.lines
        if isinstance(line, BillLine)
        and line.entry > night.since
        and line.at
        and seconds(line.at) < night.moment + EVENING_SECONDS
        and any(line.change.get(member) for member in night.members.values())
    ]


def payments(club: Club, payer: Player, payee: Player) -> dict[str, int]:
    """Those that stand, in the nights' logs and in the club's own, by where they were entered."""
    found = {}
    for night in club.nights.values():
        for entry, by, to, amount in night.summary.payments:
            if (night.members.get(by, by), night.members.get(to, to)) == (payer, payee):
                found[f"{night.code}:{entry}"] = amount
    for line in club.log.lines:
        paid = line.transfer if isinstance(line, PaymentLine) else None
        if paid and (paid.payer, paid.payee) == (payer, payee):
            found[str(line.entry)] = paid.amount
    return found
