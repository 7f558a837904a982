"""Games in which the app keeps the chips: stacks from hand to hand, and what they are worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from engines.actions import Rebuy
from engines.betting import Bets
from engines.hand import Deal, Hand, added, voided
from engines.holdings import Holdings, mismatch
from engines.players import Player
from engines.pots import Award, Pot, largest_remainder, pot_name, side_pots, split
from engines.refusal import Refusal, check_option
from engines.words import Cash, Message, Plural, Words

FIXED_OPTIONS = ("stack", "stacks", "buy_in")


@dataclass(frozen=True, kw_only=True)
class Priced:
    """`stack` chips cost `buy_in`. With none, a chip is one unit of money."""

    stack: int
    buy_in: int | None = None

    def __post_init__(self) -> None:
        check_option(Message("The stack"), self.stack, 1)

    @property
    def price(self) -> int:
        return self.stack if self.buy_in is None else self.buy_in

    @property
    def is_money(self) -> bool:
        """Chips are shown and typed as money."""
        return self.buy_in is None

    def chips(self, amount: int) -> Words:
        return Cash(amount) if self.is_money else amount

    def with_unit(self, amount: int) -> Words:
        """For a sentence in which a bare number could be taken for money."""
        return Cash(amount) if self.is_money else Plural("{count} chip", "{count} chips", amount)

    def worth(self, chips: int) -> int:
        """In money, to the nearest unit."""
        return (2 * chips * self.price + self.stack) // (2 * self.stack)

    def in_money(
        self, net_chips: Mapping[Player, int], fixed: Mapping[Player, int] | None = None
    ) -> dict[Player, int]:
        """Results that add up to 0. Those in `fixed` are given, and the others bear the rounding.

        >>> net = {Player(1): -102, Player(2): -103, Player(3): 205}
        >>> list(Priced(stack=1000, buy_in=500).in_money(net, {Player(3): 103}).values())
        [-51, -52, 103]
        """
        fixed = fixed or {}
        exact = {who: chips * self.price for who, chips in net_chips.items() if who not in fixed}
        if fixed:
            left_over = sum(net_chips[who] * self.price - fixed[who] * self.stack for who in fixed)
            exact = added(exact, split(left_over, list(exact)))
        results = {**fixed, **largest_remainder(exact, self.stack)}
        return {who: results[who] for who in net_chips}


@dataclass(frozen=True, kw_only=True)
class ChipOptions(Priced):
    stacks: dict[Player, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Bank:
    """Everyone's chips between hands, in seat order, and whose chips make up a carried pot."""

    stacks: Mapping[Player, int] = field(default_factory=dict)
    bought: Mapping[Player, int] = field(default_factory=dict)
    carried: Mapping[Player, int] = field(default_factory=dict)

    def holding(self, options: ChipOptions, who: Player) -> int:
        return self.stacks.get(who, options.stacks.get(who, options.stack))

    def seating(self, options: ChipOptions, players: Sequence[Player]) -> "Bank":
        stacks = {who: self.holding(options, who) for who in (*players, *self.stacks)}
        return replace(self, stacks=stacks, bought={**stacks, **self.bought})

    def net(self, who: Player) -> int:
        """The chips that they have won in this game, with their part of a carried pot."""
        return self.stacks[who] + self.carried.get(who, 0) - self.bought[who]


@dataclass(frozen=True, kw_only=True, slots=True)
class ChipHand(Hand):
    options: ChipOptions
    rules: int
    bank: Bank  # As it was at the deal, until the hand is over.
    bets: Bets
    members: tuple[Player, ...]  # Of the game, whether dealt in or not.
    broke: tuple[Player, ...]  # Had no chips at the deal.
    dead: Mapping[Player, int] = field(default_factory=dict)  # In the main pot, outside `bets`.
    awards: tuple[Award, ...] = ()  # Once over.
    put_in: Mapping[Player, int] = field(default_factory=dict)  # Once over.
    carried_in: Mapping[Player, int] = field(default_factory=dict)  # Once over: from before.

    @property
    def pot(self) -> int:
        return 0 if self.over else sum(self.bets.paid.values()) + sum(self.dead.values())

    @property
    def on_board(self) -> tuple[Player, ...]:
        """Those dealt in, and those out of chips."""
        return tuple(who for who in self.members if who in self.seats or who in self.broke)

    @property
    def with_chips(self) -> tuple[Player, ...]:
        return tuple(who for who in self.live if self.bets.stacks[who])

    def stack(self, who: Player) -> int:
        return self.bank.stacks[who] if self.over else self.bets.stacks.get(who, 0)

    def spent(self, who: Player) -> int:
        """All that they have put into this hand, while it is under way."""
        return self.bank.stacks[who] - self.bets.stacks[who]

    def pots(self) -> list[Pot]:
        all_in = [who for who in self.live if not self.bets.stacks[who]]
        return self.claimed(side_pots(self.bets.paid, self.after(self.dealer), all_in, self.dead))

    def claimed(self, pots: list[Pot]) -> list[Pot]:
        """If all who paid into a side pot have folded, it goes to the last of them to fold."""
        claimed = []
        for pot in pots:
            left = tuple(who for who in self.out if who in pot.paid)
            claimed.append(pot if pot.eligible else pot._replace(eligible=left[-1:]))
        return claimed

    def rivals(self) -> list[tuple[Player, ...]]:
        """Who contends for each pot that has more than one."""
        return [pot.eligible for pot in self.pots() if len(pot.eligible) > 1]

    def pot_notices(self) -> tuple[Words, ...]:
        pots = [pot for pot in self.pots() if len(pot.paid) > 1]
        if self.over or len(pots) < 2:
            return ()
        return tuple(self.pot_label(index, pots) for index in range(len(pots)))

    def pot_label(self, index: int, pots: Sequence[Pot]) -> Words:
        amount = self.options.chips(pots[index].amount)
        return Message("{pot} ({amount})", pot=pot_name(index, len(pots)), amount=amount)


ChipHandT = TypeVar("ChipHandT", bound=ChipHand)


def has_chips(options: ChipOptions, before: ChipHand | None, who: Player) -> bool:
    bank = before.bank if before else Bank()
    return bank.holding(options, who) > 0


def largest_stack(options: ChipOptions, before: ChipHand | None, players: Sequence[Player]) -> int:
    bank = before.bank if before else Bank()
    return max(bank.holding(options, who) for who in players)


def doubt_forced_bet(options: Priced, bet: int, most: int) -> Words | None:
    """Questions a bet that would put even the largest stack, of `most` chips, all in."""
    if bet < most:
        return None
    return Message(
        "These stakes take {bet} from a player, and nobody has more than {most}.",
        bet=options.chips(bet),
        most=options.chips(most),
    )


def sit_down(
    options: ChipOptions, deal: Deal, before: ChipHand | None, ante: int
) -> tuple[Bank, Bets, tuple[Player, ...]]:
    """The bank for a new hand, the antes paid from it, and who has no chips."""
    bank = (before.bank if before else Bank()).seating(options, deal.members)
    bets = Bets({who: bank.stacks[who] for who in deal.seats}, dict.fromkeys(deal.seats, 0))
    for who in deal.seats:
        bets = bets.pay(who, ante)
    return bank, bets, tuple(who for who in deal.members if not bank.stacks[who])


def void(hand: ChipHandT) -> ChipHandT:
    return replace(voided(hand), bets=replace(hand.bets, round={}, high=0))


def holdings(hand: ChipHand) -> Holdings:
    """As they were before any hand under way, with a carried pot given back."""
    return Holdings(dict(hand.bank.bought), added(hand.bank.stacks, hand.bank.carried))


def with_holdings(hand: ChipHandT, chips: Holdings) -> ChipHandT:
    held, bought = chips.held, chips.bought
    if held.keys() != bought.keys() or sum(held.values()) != sum(bought.values()):
        raise mismatch()
    bank = Bank(held, bought).seating(hand.options, hand.members)
    totals = hand.options.in_money({who: bank.net(who) for who in bank.stacks})
    return replace(hand, bank=bank, totals=totals)


def check_rebuy(rebuy: Rebuy) -> None:
    if rebuy.amount < 1:
        raise Refusal("bad_amount", Message("A rebuy is at least 1."))


def bought_more(options: Priced, rebuy: Rebuy) -> Message:
    by, chips = rebuy.by, options.with_unit(rebuy.amount)
    if options.is_money:
        return Message("{by} buys {chips} more in chips", by=by, chips=chips)
    price = Cash(options.worth(rebuy.amount))
    return Message("{by} buys {chips} for {price}", by=by, chips=chips, price=price)


def price_terms(options: Priced) -> Message:
    if options.buy_in is None:
        return Message("a buy-in is {price}", price=Cash(options.stack))
    price = Cash(options.buy_in)
    return Plural(
        "{count} chip costs {price}", "{count} chips cost {price}", options.stack, price=price
    )
