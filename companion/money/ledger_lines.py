"""The kinds of line in a ledger. A night adds one for its hands, and a club one for its nights."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from companion.money.ledger_actions import (
    Adjust,
    Amend,
    Booking,
    Expense,
    Pay,
    RoundOff,
    Score,
    ShareKitty,
)
from companion.money.transfers import Transfer
from engines.players import KITTY, Player
from engines.words import Cash, Day, Message, Typed, Words, listing, side_by_side

Amounts = Mapping[Player, int]
_FEW_PARTS = 20  # Beyond this, the shares themselves serve as parts.


def noted(title: Words, note: str | None) -> Words:
    return Message("{heading}: {body}", heading=title, body=Typed(note)) if note else title


def same(one: Amounts, other: Amounts) -> bool:
    """Leaving a player out is the same as giving them 0."""
    return all(one.get(who, 0) == other.get(who, 0) for who in {*one, *other})


def between_two(change: Amounts) -> Transfer | None:
    """The payment that makes this change, if it moves only two balances."""
    moved = [who for who, amount in change.items() if amount]
    if len(moved) != 2:
        return None
    payee, payer = sorted(moved, key=change.__getitem__)
    return Transfer(payer, payee, change[payer])


def _parts_behind(cents: Amounts) -> Amounts:
    """The smallest whole parts that give these shares, but for odd cents.

    >>> _parts_behind({"Ana": 334, "Ben": 667, "Cy": 333})
    {'Ana': 1, 'Ben': 2, 'Cy': 1}
    """
    total, least = sum(cents.values()), min(cents.values(), default=1)
    for fewest in range(1, _FEW_PARTS + 1):
        parts = {who: round(share * fewest / least) for who, share in cents.items()}
        count = sum(parts.values())
        if all(abs(cents[who] * count - parts[who] * total) < count for who in parts):
            return parts
    return cents


class Amendment(NamedTuple):
    """The change that replaces a line's own. An empty one strikes the line out."""

    change: Amounts
    note: str | None = None
    amount: int | None = None
    paid: Amounts | None = None
    shared: Amounts | None = None


@dataclass(frozen=True, eq=False, slots=True)
class Line(ABC):
    entry: int  # The entry of the log that booked it, counting from 1.
    original: Amounts  # Its figures as first booked.
    amendments: tuple[Amendment, ...] = field(default=(), kw_only=True)  # The latest is last.
    at: str | None = field(default=None, kw_only=True)  # When, in ISO 8601. Only clubs keep it.

    @property
    @abstractmethod
    def title(self) -> Words:
        """With its figures as corrected."""

    @property
    def figures(self) -> Amounts:
        """After any amendments."""
        return self.amendments[-1].change if self.amendments else self.original

    @property
    def is_settled(self) -> bool:
        """Its money changed hands before it was entered, so it moves no balance."""
        return False

    @property
    def change(self) -> Amounts:
        """Its change to the balances. It adds up to 0."""
        return {} if self.is_settled else self.figures

    @property
    def winnings(self) -> Amounts:
        """Its change to the winnings."""
        return {}

    @property
    def day(self) -> Day | None:
        return Day(self.at) if self.at else None

    @property
    def last_figures(self) -> Amendment:
        """Those that stand, or that stood before it was struck out."""
        figures = (each for each in reversed(self.amendments) if each.change)
        return next(figures, Amendment(self.original))

    @property
    def is_struck(self) -> bool:
        return bool(self.amendments) and not self.figures

    @property
    def is_corrected(self) -> bool:
        """False again once it is put back as it was."""
        return bool(self.amendments) and not same(self.figures, self.original)

    @property
    def verdict(self) -> Words | None:
        """That it was corrected or struck out, and any reason that was given."""
        if not (self.is_struck or self.is_corrected):
            return None
        what = Message("Struck out") if self.is_struck else Message("Corrected")
        note = self.amendments[-1].note
        return side_by_side(what, Typed(note) if note else None)

    def amended_by(self, amend: Amend, change: Amounts) -> Self:
        amendment = Amendment(change, amend.note, amend.amount, amend.paid, amend.shared)
        return replace(self, amendments=(*self.amendments, amendment))

    def detail(self, who: Player) -> Words | None:
        """More than the title says, about this player's part in it."""
        return None


@dataclass(frozen=True, eq=False, slots=True)
class PaymentLine(Line):
    action: Pay

    @property
    def title(self) -> Words:
        first = self.action.by, self.action.to, self.action.amount
        by, to, paid = between_two(self.last_figures.change) or first
        amount = Cash(paid)
        if by is KITTY:
            return Message("The kitty paid {to} {sum}", to=to, sum=amount)
        if to is KITTY:
            return Message("{by} paid the kitty {sum}", by=by, sum=amount)
        return Message("{by} paid {to} {sum}", by=by, to=to, sum=amount)

    @property
    def transfer(self) -> Transfer | None:
        """Who paid whom, after any amendments. None if no money is left between two players."""
        return between_two(self.change)


@dataclass(frozen=True, eq=False, slots=True)
class SideBetLine(Line):
    action: Adjust

    @property
    def title(self) -> Words:
        first = self.action.to, self.action.from_, self.action.amount
        to, who, amount = between_two(self.last_figures.change) or first
        owes = Message("{who} owes {to} {sum} more", who=who, to=to, sum=Cash(amount))
        return noted(owes, self.action.note)

    @property
    def winnings(self) -> Amounts:
        return self.change


@dataclass(frozen=True, eq=False, slots=True)
class ScoreLine(Line):
    action: Score

    @property
    def title(self) -> Words:
        title = Message("Results, already settled") if self.is_settled else Message("Results")
        return noted(title, self.action.note)

    @property
    def is_settled(self) -> bool:
        return self.action.settled

    @property
    def winnings(self) -> Amounts:
        return self.figures

    def detail(self, who: Player) -> Words | None:
        if not self.is_settled:
            return None
        return Message("winnings {amount}", amount=Cash(self.figures.get(who, 0), signed=True))


@dataclass(frozen=True, eq=False, slots=True)
class BillLine(Line):
    action: Expense

    @property
    def title(self) -> Words:
        payers, note = self.payers, self.action.note
        by = listing(payers)
        if len(payers) > 1:
            title = Message("{names} paid a bill together", names=by)
            return noted(side_by_side(title, Cash(self.amount) if self.amount else None), note)
        if self.amount is None:
            return noted(Message("{by} paid a bill", by=by), note)
        return noted(Message("{by} paid a bill of {sum}", by=by, sum=Cash(self.amount)), note)

    @property
    def amount(self) -> int | None:
        """None after a correction that did not say what the bill came to."""
        last = self.last_figures
        return last.amount or (self.action.total if same(last.change, self.original) else None)

    @property
    def payers(self) -> Amounts:
        last, by = self.last_figures, self.action.by
        return last.paid or ({by: last.amount} if by and last.amount else self.action.payers)

    @property
    def kitty_paid_first(self) -> bool:
        """Such a bill is entered with each share in cents as its parts."""
        shared = self.action.shared
        in_cents = sum(shared.values()) == self.action.total
        return KITTY in shared and (in_cents or len(shared) == 1)

    @property
    def parts(self) -> Amounts:
        if self.last_figures.shared:
            return self.last_figures.shared
        if not self.kitty_paid_first:
            return self.action.shared
        return _parts_behind({who: n for who, n in self.action.shared.items() if who is not KITTY})

    def detail(self, who: Player) -> Words | None:
        parts, payers, told = self.parts, self.payers, []
        if who in payers and len(payers) > 1:
            told.append(Message("Paid {sum} of it", sum=Cash(payers[who])))
        if who in parts and len(set(parts.values())) > 1:
            own, total = parts[who], sum(parts.values())
            told.append(Message("Parts of it: {own} of {all}", own=own, all=total))
        return side_by_side(*told) if told and not self.is_struck else None


@dataclass(frozen=True, eq=False, slots=True)
class KittyShareLine(Line):
    action: ShareKitty

    @property
    def title(self) -> Words:
        kitty = Cash(-self.last_figures.change.get(KITTY, 0))
        # Those who got something are in seat order.
        among = dict.fromkeys([*self.original, *self.action.players])
        names = listing(who for who in among if who is not KITTY)
        return Message("The kitty's {sum} goes to {names}", sum=kitty, names=names)


@dataclass(frozen=True, eq=False, slots=True)
class RoundingLine(Line):
    action: RoundOff

    @property
    def title(self) -> Words:
        return Message("Rounded to {unit}", unit=Cash(self.action.unit))


def line_for(action: Booking, entry: int, change: Amounts, at: str | None = None) -> Line:
    match action:
        case Pay():
            return PaymentLine(entry, change, action, at=at)
        case Adjust():
            return SideBetLine(entry, change, action, at=at)
        case Expense():
            return BillLine(entry, change, action, at=at)
        case Score():
            return ScoreLine(entry, change, action, at=at)
        case ShareKitty():
            return KittyShareLine(entry, change, action, at=at)
        case RoundOff():
            return RoundingLine(entry, change, action, at=at)
