"""Games played for chips: stacks from hand to hand, paying the pots, and what chips are worth."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import TypeVar

from engines.betting import Bets
from engines.game import Deal, Feat, Hand, Result, added, voided
from engines.pots import Award, Pot, largest_remainder, pot_name, side_pots
from engines.prompts import Amount, Ranking
from engines.ranking import named, totals_paid
from engines.refusal import Refusal, within
from engines.words import Player, cash, listing, win

FIXED_OPTIONS = ("stack", "stacks", "buy_in")


@dataclass(frozen=True, kw_only=True)
class ChipOptions:
    stack: int
    stacks: dict[Player, int] = field(default_factory=dict)
    buy_in: int | None = None

    def __post_init__(self) -> None:
        within("stack", self.stack, 1)

    def chips(self, amount: int) -> str:
        return cash(amount) if self.buy_in is None else f"{amount:,}"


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

    def totals(self, options: ChipOptions) -> dict[Player, int]:
        price = options.stack if options.buy_in is None else options.buy_in
        net = {
            who: (stack + self.carried.get(who, 0) - self.bought[who]) * price
            for who, stack in self.stacks.items()
        }
        return largest_remainder(net, options.stack)


@dataclass(frozen=True, kw_only=True, slots=True)
class ChipHand(Hand):
    options: ChipOptions
    bank: Bank  # As it was at the deal, until the hand is over.
    bets: Bets
    members: tuple[Player, ...]  # Of the game, whether dealt in or not.
    broke: tuple[Player, ...]  # Had no chips at the deal.
    dead: Mapping[Player, int] = field(default_factory=dict)  # In the main pot, outside `bets`.

    @property
    def pot(self) -> int:
        return 0 if self.over else sum(self.bets.paid.values()) + sum(self.dead.values())

    @property
    def shown(self) -> tuple[Player, ...]:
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
        """A side pot that all its players have left was won by the last of them."""
        return [
            pot._replace(eligible=pot.eligible or tuple(p for p in self.out if p in pot.paid)[-1:])
            for pot in pots
        ]

    def pot_notices(self) -> tuple[str, ...]:
        pots = [pot for pot in self.pots() if len(pot.paid) > 1]
        if self.over or len(pots) < 2:
            return ()
        return tuple(
            f"{pot_name(index, len(pots))} {self.options.chips(pot.amount)}"
            for index, pot in enumerate(pots)
        )

    def ranking(self, name: str = "ranking", *, optional: bool = False) -> Ranking:
        contested = (pot.eligible for pot in self.pots() if len(pot.eligible) > 1)
        return Ranking(name, tuple(contested), optional)

    def amount(self, name: str, low: int, high: int, step: int, **presets: int) -> Amount:
        """A bet's bounds, with those `presets` that are legal; of two alike, the later name."""
        names = {size: label for label, size in presets.items() if low <= size <= high}
        legal = {names[size].replace("_", " ").capitalize(): size for size in sorted(names)}
        return Amount(name, low, high, max(step, 1), legal, self.options.buy_in is None)


ChipHandT = TypeVar("ChipHandT", bound=ChipHand)


def has_chips(options: ChipOptions, before: ChipHand | None, who: Player) -> bool:
    return (before.bank if before else Bank()).holding(options, who) > 0


def buy_in(
    options: ChipOptions, deal: Deal, before: ChipHand | None, ante: int
) -> tuple[Bank, Bets, tuple[Player, ...]]:
    """The bank for a new hand, the antes paid from it, and who has no chips."""
    for name in FIXED_OPTIONS:
        if before and getattr(options, name) != getattr(before.options, name):
            raise Refusal("bad_option", f"{name} cannot change during a game.")
    bank = (before.bank if before else Bank()).seating(options, deal.members)
    bets = Bets({who: bank.stacks[who] for who in deal.seats}, dict.fromkeys(deal.seats, 0))
    for who in deal.seats:
        bets = bets.pay(who, ante)
    return bank, bets, tuple(who for who in deal.members if not bank.stacks[who])


def void(hand: ChipHandT) -> ChipHandT:
    return replace(voided(hand), bets=replace(hand.bets, round={}, high=0))


def enter_totals(hand: ChipHandT, result: Result) -> tuple[ChipHandT, list[Pot]]:
    """The hand as if the totals of a `result` had been bet, and the pots that they make."""
    bets = hand.bets
    for who, total in totals_paid(hand, result, {p: hand.spent(p) for p in hand.seats}).items():
        if total > hand.bank.stacks[who]:
            had = hand.options.chips(hand.bank.stacks[who])
            raise Refusal("bad_amount", f"{who} had only {had} to bet in this hand.")
        bets = bets.pay(who, total - hand.spent(who))
    shown = named(result.ranking, result.low_ranking)
    ended = replace(hand, bets=bets.closed(), out=hand.all_out_but(shown))
    pots = side_pots(ended.bets.paid, ended.after(hand.dealer), shown, hand.dead)
    for pot in pots:
        if not pot.eligible and (rivals := [who for who in hand.live if who in pot.paid]):
            raise Refusal(
                "pot_undecided",
                f"{listing(rivals)} paid more than anyone ranked. Rank one, or mend the totals.",
            )
    return ended, ended.claimed(pots)


def pay_out(hand: ChipHandT, awards: Sequence[Award], reasons: Iterable[str] = ()) -> ChipHandT:
    """End the hand. `reasons` lead its story."""
    won = added(*(each.shares for each in awards))
    carried: dict[Player, int] = {}
    for each in awards:
        if each.carried:
            paid = each.pot.paid
            claims = {who: paid[who] * each.carried for who in hand.bank.stacks if who in paid}
            carried = added(carried, largest_remainder(claims, each.pot.amount))
    bank = replace(
        hand.bank, stacks=added({**hand.bank.stacks, **hand.bets.stacks}, won), carried=carried
    )
    contested = [a for a in awards if len(a.pot.eligible) > 1 and a.pot.amount] or awards[:1]
    winners = tuple(who for who in hand.live if any(who in each.shares for each in contested))
    chips = hand.options.chips
    outcome = f"{win(winners)} {chips(sum(won[who] for who in winners))}" if winners else ""
    if carried:
        outcome += f"{'; ' if outcome else ''}{chips(sum(carried.values()))} is carried"
    pots = (
        f"{pot_name(index, len(awards))} {chips(each.pot.amount)}: {_fate(hand, each)}."
        for index, each in enumerate(awards)
    )
    worth = hand.options.stack if hand.options.buy_in is None else hand.options.buy_in
    values = {who: won[who] * worth // hand.options.stack for who in winners}
    return replace(
        hand,
        over=True,
        turn=None,
        winners=winners,
        bank=bank,
        totals=bank.totals(hand.options),
        event=". ".join(filter(None, (hand.event, outcome))),
        story=(*reasons, *pots),
        feats=tuple(Feat(who, "Biggest pot", values[who], chips(won[who])) for who in winners),
    )


def _fate(hand: ChipHand, each: Award) -> str:
    chips = hand.options.chips
    parts = [f"high to {listing(each.high)}, low to {listing(each.low)}"] if each.low else []
    if each.shares:
        parts.append(listing(f"{who} takes {chips(share)}" for who, share in each.shares.items()))
    if each.carried:
        best = listing(dict.fromkeys((*each.high, *each.low)))
        parts.append(f"{best} had the best hand, but the A♦ carries {chips(each.carried)} over")
    return "; ".join(parts)
