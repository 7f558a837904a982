"""A ledger: lines of money, and what they add up to. A night has one, and so has a club.

>>> from companion.money.ledger_actions import Adjust
>>> from companion.money.ledger_lines import line_for
>>> ana, ben = Player(1), Player(2)
>>> ledger = Ledger().with_line(line_for(Adjust(ana, ben, 5), 1, {ana: -5, ben: 5}))
>>> ledger.balance(ben), ledger.plan.transfers
(5, (Transfer(payer=Player(1), payee=Player(2), amount=5),))
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeVar

from companion.money.couples import Together
from companion.money.ledger_actions import Amend
from companion.money.ledger_lines import Amounts, Line, PaymentLine
from companion.money.transfers import Plan, Transfer
from engines.hand import added, negated
from engines.players import KITTY, Player

LineT = TypeVar("LineT", bound=Line)


class Reason(NamedTuple):
    """A line as it touches one player."""

    line: Line
    amount: int
    was: int | None  # Their amount as first booked, if the line was corrected.
    balance: int  # After it.


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class _Chain:
    """A line linked to those before it, so that each ledger shares them with the last."""

    line: Line
    before: "_Chain | None"


def _paid(line: Line) -> Transfer | None:
    return line.transfer if isinstance(line, PaymentLine) and not line.amendments else None


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Ledger:
    plan: Plan = field(default_factory=lambda: Plan({}, {}))
    winnings: Amounts = field(default_factory=dict)
    amended: Mapping[int, Line] = field(default_factory=dict)  # These lines as they now stand.
    _latest: _Chain | None = None

    @classmethod
    def of(cls, lines: Sequence[Line], players: Iterable[Player], together: Together) -> "Ledger":
        """Adds up many lines at once. `players` gives the order of the balances."""
        chain = None
        for line in lines:
            chain = _Chain(line, chain)
        # The latest payments are applied one by one, so that each leaves the other transfers alone.
        moves, payments = [line for line in lines if any(line.change.values())], []
        while moves and (paid := _paid(moves[-1])):
            payments.append(paid)
            moves.pop()
        plan = Plan(added(dict.fromkeys(players, 0), *(line.change for line in moves)), together)
        for paid in reversed(payments):
            plan = plan.after(paid)
        amended = {line.entry: line for line in lines if line.amendments}
        return cls(plan, added(*(line.winnings for line in lines)), amended, chain)

    def balance(self, who: Player) -> int:
        return self.plan.balances.get(who, 0)

    @property
    def kitty_spent(self) -> int:
        """How much of what the kitty took has been paid, shared out or put towards bills."""
        return self.winnings.get(KITTY, 0) - self.balance(KITTY)

    @property
    def latest(self) -> Line | None:
        return next(self.lines(), None)

    def lines(self) -> Iterator[Line]:
        """As they now stand, the latest first."""
        chain = self._latest
        while chain:
            yield self.amended.get(chain.line.entry, chain.line)
            chain = chain.before

    def lines_of(self, kind: type[LineT]) -> Iterator[LineT]:
        return (line for line in self.lines() if isinstance(line, kind))

    def line(self, entry: int) -> Line | None:
        """What this entry of the log booked."""
        found = next((line for line in self.lines() if 0 < line.entry <= entry), None)
        return found if found and found.entry == entry else None

    def reasons(self, who: Player) -> Iterator[Reason]:
        """Every line that touches this player, the latest first. They add up to the balance."""
        balance = self.balance(who)
        for line in self.lines():
            if who in line.original or who in line.figures:
                amount = line.change.get(who, 0)
                has_moved = line.is_corrected and not line.is_settled
                was = line.original.get(who, 0) if has_moved else None
                yield Reason(line, amount, was, balance)
                balance -= amount

    def _plan_after(self, change: Amounts, paid: Transfer | None = None) -> Plan:
        if not any(change.values()):
            return self.plan
        if paid:
            return self.plan.after(paid)
        return Plan(added(self.plan.balances, change), self.plan.together)

    def with_couples(self, together: Together) -> "Ledger":
        return replace(self, plan=Plan(self.plan.balances, together))

    def with_line(self, line: Line) -> "Ledger":
        plan = self._plan_after(line.change, _paid(line))
        winnings = added(self.winnings, line.winnings)
        return Ledger(plan, winnings, self.amended, _Chain(line, self._latest))

    def with_amendment(self, line: Line, amend: Amend) -> "Ledger":
        new = line.amended_by(amend, amend.change)
        plan = self._plan_after(added(new.change, negated(line.change)))
        winnings = added(self.winnings, new.winnings, negated(line.winnings))
        return Ledger(plan, winnings, {**self.amended, line.entry: new}, self._latest)


class Party(Protocol):
    """People who share a ledger: a night's players, or a club's members."""

    @property
    def ledger(self) -> Ledger: ...

    @property
    def everyone(self) -> Sequence[Player]:
        """In the order in which odd units are given out."""

    @property
    def seated(self) -> tuple[Player, ...]:
        """Those who share a bill or the kitty, unless others are named."""
