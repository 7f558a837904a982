"""The payments that clear a set of balances: the fewest, or all through one person.

>>> ana, ben, cy = Player(1), Player(2), Player(3)
>>> fewest({ana: -300, ben: 500, cy: -200})
(Transfer(payer=Player(1), payee=Player(2), amount=300), \
Transfer(payer=Player(3), payee=Player(2), amount=200))
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from companion.money.couples import Together, joint
from companion.money.zero_sum_groups import zero_groups
from engines.hand import added
from engines.players import Player

EXACT_UP_TO = 17  # Sixteen players and the kitty.
_LONGEST_RUN = 100  # Payments in a row over which a plan is kept; bounds the work on opening.

Balances = Mapping[Player, int]


class Transfer(NamedTuple):
    payer: Player
    payee: Player
    amount: int


def _within(group: Balances) -> Iterator[Transfer]:
    """The largest debt pays the largest credit. Of two that are equal, the first listed."""
    listed = list(enumerate(group.items()))
    debts = [(amount, at, who) for at, (who, amount) in listed if amount < 0]
    claims = [(-amount, at, who) for at, (who, amount) in listed if amount > 0]
    heapify(debts)
    heapify(claims)
    while debts:
        (debt, payer_at, payer), (claim, payee_at, payee) = heappop(debts), heappop(claims)
        amount = min(-debt, -claim)
        if debt + amount:
            heappush(debts, (debt + amount, payer_at, payer))
        if claim + amount:
            heappush(claims, (claim + amount, payee_at, payee))
        yield Transfer(payer, payee, amount)


def fewest(balances: Balances) -> tuple[Transfer, ...]:
    """A group whose balances sum to zero clears them in one payment fewer than it has members.
    So the fewest payments come from parting the table into as many such groups as possible."""
    groups: list[Sequence[Player]] = []
    unpaired: dict[int, list[Player]] = {}
    for who, amount in balances.items():
        # Some best answer always pairs two opposite balances.
        if twins := unpaired.get(-amount):
            groups.append((twins.pop(0), who))
        elif amount:
            unpaired.setdefault(amount, []).append(who)
    paired = {who for group in groups for who in group}
    rest = [who for who, amount in balances.items() if amount and who not in paired]
    if len(rest) > EXACT_UP_TO:
        groups.append(rest)
    else:
        found = zero_groups(tuple(balances[who] for who in rest))
        groups += [[rest[index] for index in group] for group in found]
    transfers = (each for group in groups for each in _within({w: balances[w] for w in group}))
    return tuple(sorted(transfers, key=lambda each: -each.amount))


def through(banker: Player, balances: Balances) -> tuple[Transfer, ...]:
    """Everyone who owes pays the banker, who then pays everyone who is owed."""
    others = [(who, amount) for who, amount in balances.items() if who is not banker]
    coming = [Transfer(who, banker, -amount) for who, amount in others if amount < 0]
    going = [Transfer(banker, who, amount) for who, amount in others if amount > 0]
    return (*coming, *going)


class Plan:
    """The transfers for some balances: worked out when asked for, and steady under payment."""

    def __init__(
        self,
        balances: Balances,
        together: Together,
        before: "Plan | None" = None,
        payment: Transfer | None = None,
    ) -> None:
        self.balances, self.together = balances, together
        self._before = before if before and payment and before._run < _LONGEST_RUN else None
        self._payment = payment
        self._run: int = self._before._run + 1 if self._before else 0

    def after(self, payment: Transfer) -> "Plan":
        payer, payee, amount = payment
        balances = added(self.balances, {payer: amount}, {payee: -amount})
        as_listed = Transfer(self.settler(payer), self.settler(payee), amount)
        return Plan(balances, self.together, self, as_listed)

    def settler(self, who: Player) -> Player:
        """In whose name this player's payments are listed."""
        return self.together.get(who, who)

    @property
    def to_clear(self) -> Balances:
        """The balances, with each couple's as one."""
        return joint(self.balances, self.together)

    @cached_property
    def transfers(self) -> tuple[Transfer, ...]:
        paid = self._payment
        if self._before is None or paid is None:
            return fewest(self.to_clear)
        listed = self._before.transfers
        due = next((each for each in listed if each[:2] == paid[:2]), None)
        if due is None or paid.amount > due.amount:
            return fewest(self.to_clear)
        if paid == due:
            return tuple(each for each in listed if each != due)
        rest = due._replace(amount=due.amount - paid.amount)
        kept = tuple(rest if each == due else each for each in listed)
        # A part payment can open the way to a shorter list. Only that changes the others.
        return min(kept, fewest(self.to_clear), key=len)
