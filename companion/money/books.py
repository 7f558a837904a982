"""Who should pay whom now, allowing for payments that wait for the payee's word."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from companion.money import couples
from companion.money.claims import Claim, Payments, already_met, unmet
from companion.money.currency import Currency
from companion.money.payment_links import WayToPay, ways
from companion.money.payment_settings import Paying
from companion.money.transfers import Plan, Transfer, through
from engines.hand import added
from engines.players import KITTY, Player
from engines.words import AtTable, Cash, Message, Words, listing, sentences, side_by_side

Pair = tuple[Player, Player]  # A payer and a payee.
# Stands for those who play on, and who share the other side of a result that is not yet booked.
_STILL_PLAYING = Player(-1)
MAY_CHANGE = Message("A game is under way, so these payments may change.")


def collectors(
    plan: Plan, leavers: Iterable[Player], seated: Iterable[Player], gone: Collection[Player]
) -> dict[Player, Player]:
    """Nobody knows yet who has won a leaver's money, so the first who plays on collects it.

    A couple has left only once both have.
    """
    staying = [plan.settler(who) for who in seated if who not in gone]
    left = (who for who in map(plan.settler, leavers) if who not in staying)
    return dict.fromkeys(left, staying[0]) if staying else {}


def standing(who: Words, balance: int) -> Words:
    if balance < 0:
        return Message("{who} owes {amount}", who=who, amount=Cash(-balance))
    if balance > 0:
        return Message("{who} is owed {amount}", who=who, amount=Cash(balance))
    return Message("{who} is square", who=who)


class Debt(NamedTuple):
    """One row of a settle-up. `waiting` is said to be paid, and `to_pay` is still to be sent."""

    payer: Player
    payee: Player
    to_pay: int
    waiting: int = 0
    denied: int = 0  # The claim to which the payee answered "Not yet".

    @property
    def pair(self) -> Pair:
        return self.payer, self.payee

    @property
    def whole(self) -> Transfer:
        """What "I've paid" claims. It includes what waits, so sending it twice changes nothing."""
        return Transfer(self.payer, self.payee, self.waiting + self.to_pay)

    @property
    def claimed(self) -> Transfer:
        """What the payee confirms or denies."""
        return Transfer(self.payer, self.payee, self.waiting)

    @property
    def title(self) -> Words:
        if self.payee is KITTY:
            return Message("{payer} pays the kitty", payer=self.payer)
        return Message("{payer} pays {payee}", payer=self.payer, payee=self.payee)

    @property
    def line(self) -> Words:
        """For a list in plain text."""
        return side_by_side(
            side_by_side(self.title, Cash(self.whole.amount), between=" "), self.status
        )

    @property
    def status(self) -> Words | None:
        if self.waiting:
            waits = Message(
                "{amount} is paid, and waits to be confirmed", amount=Cash(self.waiting)
            )
            more = Message("{amount} more to pay", amount=Cash(self.to_pay))
            return sentences(waits, more if self.to_pay else None)
        if self.denied:
            return Message("{amount} has not arrived yet", amount=Cash(self.denied))
        return None


@dataclass(frozen=True, eq=False)
class Books:
    """The money of a table, or of a club and all its nights, at one moment."""

    names: Mapping[Player, str]
    money: Currency
    plan: Plan
    paying: Paying
    payments: Callable[[Player, Player], Payments]  # From a payer to a payee.
    # The results of those who have left a game that books nothing until its end.
    pending: Mapping[Player, int] = field(default_factory=dict)
    collectors: Mapping[Player, Player] = field(default_factory=dict)  # Whom each of them pays.
    of_club: bool = False
    bought_in: bool = False  # Such a game is under way at one of a club's tables.

    def at_table(self, words: Words) -> AtTable:
        return AtTable(words, self.names, self.money.code)

    def balance(self, who: Player) -> int:
        return self.plan.balances.get(who, 0) + self.pending.get(who, 0)

    def halves(self, who: Player) -> dict[Player, int]:
        """The balances that are settled as one with this player's. Empty if they settle alone."""
        return {each: self.balance(each) for each in couples.halves(self.plan.together, who)}

    def joint_balance(self, who: Player) -> int:
        """With that of anyone whom they settle with."""
        return sum((self.halves(who) or {who: self.balance(who)}).values())

    def standing(self, who: Player) -> Words:
        """What this player owes or is owed, with anyone whom they settle with."""
        halves, total = self.halves(who), self.joint_balance(who)
        if not halves:
            return standing(who, total)
        names = listing(halves)
        if total < 0:
            return Message("{names} together owe {amount}", names=names, amount=Cash(-total))
        if total > 0:
            return Message("{names} together are owed {amount}", names=names, amount=Cash(total))
        return Message("{names} together are square", names=names)

    @property
    def through(self) -> Player | None:
        """The player through whom all payments go, if one was chosen."""
        chosen = self.paying.through
        return self.plan.settler(chosen) if chosen and chosen in self.names else None

    @cached_property
    def debts(self) -> tuple[Debt, ...]:
        """The one list of payments that every screen and page shows."""
        waiting, denied = self._open_claims()
        to_pay = self._payable(waiting)
        # Claiming a payment leaves its row where it was.
        listed = self._payable({})
        return tuple(
            Debt(*pair, to_pay.get(pair, 0), waiting.get(pair, 0), denied.get(pair, 0))
            for pair in dict.fromkeys([*listed, *to_pay, *waiting])
            if pair in to_pay or pair in waiting
        )

    @property
    def provisional(self) -> bool:
        """A game has results that are still to be booked."""
        return self.bought_in or bool(self.pending)

    def nothing_due(self, *, in_play: bool = False) -> Words:
        """In place of an empty list of debts. Nobody is square while a result is to come."""
        is_early = in_play or self.provisional
        return Message("Nothing to pay yet") if is_early else Message("All square")

    def debt(self, payer: Player, payee: Player) -> Debt | None:
        return next((each for each in self.debts if each.pair == (payer, payee)), None)

    def partners_claim(self, payer: Player, payee: Player) -> Debt | None:
        """One that waits under a partner's name, and so would not be met by this payment."""
        payers, payees = self.halves(payer) or [payer], self.halves(payee) or [payee]
        near = (it for it in self.debts if it.payer in payers and it.payee in payees)
        return next((it for it in near if it.waiting and it.pair != (payer, payee)), None)

    def owed_by(self, payer: Player) -> list[Debt]:
        return [each for each in self.debts if each.payer is payer]

    def details_of(self, who: Player) -> Mapping[str, str]:
        return self.paying.details.get(who, {})

    def ways(self, debt: Debt) -> list[WayToPay]:
        """Codes and links for what is still to be sent."""
        if not debt.to_pay or debt.payee is KITTY:
            return []
        details = self.details_of(debt.payee)
        return ways(details, self.names[debt.payee], debt.to_pay, self.money)

    def with_claim(self, transfer: Transfer, *, denied: bool = False) -> Paying:
        """What to keep, once this is all that is claimed between these two."""
        payer, payee, amount = transfer
        payments = self.payments(payer, payee)
        latest = Claim(payer, payee, amount, dict(payments), denied)
        met = already_met(self.paying.claims_between(payer, payee), payments)
        return self.paying.with_claims(payer, payee, [*met, latest])

    def without_claim(self, payer: Player, payee: Player) -> Paying:
        """What to keep, once what waits between these two is taken back."""
        met = already_met(self.paying.claims_between(payer, payee), self.payments(payer, payee))
        return self.paying.with_claims(payer, payee, met)

    def _open_claims(self) -> tuple[dict[Pair, int], dict[Pair, int]]:
        """What waits, and what was denied."""
        waiting: Counter[Pair] = Counter()
        denied: Counter[Pair] = Counter()
        kitty = self.balance(KITTY)
        for pair in dict.fromkeys((each.payer, each.payee) for each in self.paying.claims):
            claims = self.paying.claims_between(*pair)
            for claim, left in zip(claims, unmet(claims, self.payments(*pair)), strict=True):
                if self._can_stand(claim):
                    (denied if claim.denied else waiting)[pair] += left
            if pair[1] is KITTY:  # It can take no more than it is owed.
                waiting[pair] = min(waiting[pair], kitty)
                kitty -= waiting[pair]
        return +waiting, +denied

    def _can_stand(self, claim: Claim) -> bool:
        if claim.payer not in self.names or claim.payee not in self.names:
            return False
        if claim.payer is claim.payee:  # They have been merged since.
            return False
        # One from version 1 cannot tell a payment that has taken the place of an undone one.
        return not isinstance(claim.before, int) or self.balance(claim.payer) < 0

    def _after(self, waiting: Mapping[Pair, int]) -> tuple[Transfer, ...]:
        """What would be left if these claims were confirmed. Nobody is asked for them again."""
        plan = self.plan
        if self.pending:
            other_side = {_STILL_PLAYING: -sum(self.pending.values())}
            plan = Plan(added(plan.balances, self.pending, other_side), plan.together)
        for (payer, payee), amount in waiting.items():
            plan = plan.after(Transfer(payer, payee, amount))
        return through(self.through, plan.to_clear) if self.through else plan.transfers

    def _payable(self, waiting: Mapping[Pair, int]) -> Counter[Pair]:
        """A leaver can pay at once. Nobody who plays on is asked for what they may not lose."""
        payable: Counter[Pair] = Counter()
        for payer, payee, amount in self._after(waiting):
            to = self.collectors.get(payer, payee) if payee is _STILL_PLAYING else payee
            if _STILL_PLAYING not in (payer, to) and to is not payer:
                payable[payer, to] += amount
        return payable

    def with_the_table(self, who: Player) -> int:
        """The part of a balance that can be settled with any of those who play on."""
        waiting, _ = self._open_claims()
        who = self.plan.settler(who)
        amounts = {(payer, payee): amount for payer, payee, amount in self._after(waiting)}
        return amounts.get((_STILL_PLAYING, who), 0) - amounts.get((who, _STILL_PLAYING), 0)
