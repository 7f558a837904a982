"""Who else might have won a finished hand that was played for chips, and what that would pay."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from engines.game import OtherWinner
from engines.hand import added, negated
from engines.players import Player
from engines.pots import RUNS, Pot, by_run, pot_name
from engines.stacks import ChipHand
from engines.words import Words, side_by_side


def _rivals_for(hand: ChipHand, pot: Pot) -> tuple[Player, ...]:
    if len(hand.live) > 1:
        return pot.eligible
    # Nobody showed, so the wrong player's fold may have been entered.
    return tuple(who for who in hand.seats if who in pot.paid)


def _won_by(hand: ChipHand, who: Player, places: Sequence[int]) -> OtherWinner:
    """Had `who` won those of these awards that they have a part in."""
    moved: dict[Player, int] = {}
    awards = list(hand.awards)
    for at in places:
        each = awards[at]
        if who in _rivals_for(hand, each.pot):
            awards[at] = replace(each, high=(who,), shares={who: each.pot.amount})
            moved = added(moved, negated(each.shares), {who: each.pot.amount})
    return OtherWinner(who, hand.options.in_money(moved), replace(hand, awards=tuple(awards)))


def other_winners(hand: ChipHand) -> Iterator[OtherWinner]:
    """The best hand in a pot is also the best in each later pot that it has a part in.
    A pot that was split high and low, or carried, needs its figures typed."""
    if any(each.low or each.carried for each in hand.awards):
        return
    runs = by_run(hand.awards)
    for number, run in enumerate(runs):
        for index, at in enumerate(run):
            first = hand.awards[at]
            pot: Words | None = pot_name(index, len(run)) if len(run) > 1 else None
            if len(runs) > 1:
                pot = side_by_side(RUNS[number], pot)
            for who in _rivals_for(hand, first.pot):
                if first.shares == {who: first.pot.amount}:
                    yield OtherWinner(who, {}, hand, pot)
                else:
                    yield _won_by(hand, who, run[index:])._replace(pot=pot)
