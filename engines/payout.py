"""Ending a hand that is played for chips: from totals if need be, and then paying the pots."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from engines.actions import Action, Result
from engines.fields import Count, Questions
from engines.hand import Feat, Hand, added, who_wins
from engines.players import Player
from engines.pots import Award, Pot, by_run, in_run, largest_remainder, side_pots
from engines.ranking import ranked
from engines.refusal import Refusal
from engines.showdowns import Rivals
from engines.stacks import Bank, ChipHand, ChipHandT
from engines.totals import TOTALS_ENTERED, ask_paid, ask_stayed, totals_paid, vet_folded
from engines.words import (
    Cash,
    Joined,
    Message,
    Plural,
    Told,
    Words,
    listing,
    sentences,
    side_by_side,
)

BIGGEST_POT = Message("Biggest pot")


def _spent(hand: ChipHand) -> dict[Player, int]:
    return {who: hand.spent(who) for who in hand.seats}


def enter_totals(hand: ChipHandT, result: Result) -> tuple[ChipHandT, list[Pot]]:
    """The hand as if the totals of a `result` had been bet, and the pots that they make."""
    bets = hand.bets
    for who, total in totals_paid(hand, result, _spent(hand)).items():
        if total > hand.bank.stacks[who]:
            had = hand.options.chips(hand.bank.stacks[who])
            message = Message("{who} had only {had} to bet in this hand.", who=who, had=had)
            raise Refusal("bad_amount", message)
        bets = bets.pay(who, total - hand.spent(who))
    stayed = ranked(*result.rankings)
    ended = replace(hand, bets=bets.closed(), out=hand.all_out_but(stayed), event=TOTALS_ENTERED)
    pots = side_pots(ended.bets.paid, ended.after(hand.dealer), stayed, hand.dead)
    for pot in pots:
        rivals = [who for who in hand.live if who in pot.paid]
        if rivals and not pot.eligible:
            message = Message(
                "{names} paid more than anyone ranked. Rank one, or mend the totals.",
                names=listing(rivals),
            )
            raise Refusal("pot_undecided", message)
    return ended, ended.claimed(pots)


def _bets_for(hand: ChipHand, paid: Mapping[Player, int]) -> dict[Player, int]:
    """These totals without the big blind's ante, which nobody has to match."""
    more = {who: total - hand.spent(who) for who, total in paid.items()}
    return added(hand.bets.paid, more)


def _vet_bets(hand: ChipHand, stayed: Sequence[Player], paid: Mapping[Player, int]) -> None:
    bets = _bets_for(hand, paid)
    most = max(bets.values())
    if len(stayed) == 1 and bets == hand.bets.paid:
        return  # Everyone else has folded to the bets that are entered.
    for who in stayed:
        all_in = paid.get(who, hand.spent(who)) >= hand.bank.stacks[who]
        if bets[who] < most and not all_in:
            message = Message(
                "{who} stayed in, so must have matched the most or be all in.", who=who
            )
            raise Refusal("bad_amount", message)


def vet_totals(hand: ChipHand, action: Action) -> None:
    """Refuses totals that no betting could reach."""
    if isinstance(action, Result):
        vet_folded(hand, action, _spent(hand))
        _vet_bets(hand, list(dict.fromkeys(ranked(*action.rankings))), action.paid)


def ask_totals(hand: ChipHand) -> Questions[tuple[Rivals, dict[Player, int], list[Rivals]]]:
    """Who stayed in, what each put in, and so who contends for each pot."""
    stayed = yield from ask_stayed(hand)
    most = max(hand.bets.paid.values())
    rows = []
    for who in hand.live:
        spent, had = hand.spent(who), hand.bank.stacks[who]
        to_match = most - hand.bets.paid[who] if who in stayed else 0
        rows.append(Count(who, who, spent, had, min(spent + to_match, had)))
    rest = hand.pot - sum(row.low for row in rows)
    paid = yield from ask_paid(stayed, rows, rest, money=hand.options.is_money)
    _vet_bets(hand, stayed, paid)
    enter_totals(hand, Result((stayed,), dict(paid)))  # Refuses them while they can be retyped.
    bets = _bets_for(hand, paid)
    levels = sorted({bets[who] for who in stayed})
    pots = [tuple(who for who in stayed if bets[who] >= level) for level in levels]
    return stayed, dict(paid), [rivals for rivals in pots if len(rivals) > 1]


def _carried(hand: ChipHand, awards: Sequence[Award]) -> dict[Player, int]:
    """Whose chips make up what nobody took."""
    carried: dict[Player, int] = {}
    for each in awards:
        if each.carried:
            paid = each.pot.paid
            claims = {who: paid[who] * each.carried for who in hand.bank.stacks if who in paid}
            carried = added(carried, largest_remainder(claims, each.pot.amount))
    return carried


def _own_total(hand: ChipHand, who: Player, net: int) -> int:
    """The total of a player who takes no more part in the hand, with `net` chips won."""
    return hand.totals.get(who, 0) if net == hand.bank.net(who) else hand.options.worth(net)


def _totals(hand: ChipHand, bank: Bank) -> dict[Player, int]:
    """From rules 2 only those still in bear the rounding, as the others may have paid and gone."""
    net = {who: bank.net(who) for who in bank.stacks}
    others = [who for who in net if who not in hand.live] if hand.rules >= 2 else []
    return hand.options.in_money(net, {who: _own_total(hand, who, net[who]) for who in others})


def pending(hand: ChipHand) -> dict[Player, int]:
    """What those who are out of the hand lose with it, and with any pot that is being carried."""
    bank, losses = hand.bank, {}
    playing, folded = ((), ()) if hand.over else (hand.live, hand.out)
    for who in bank.stacks:
        if who in folded or (bank.carried.get(who) and who not in playing):
            net = (hand.stack(who) if who in folded else bank.stacks[who]) - bank.bought[who]
            losses[who] = min(0, _own_total(hand, who, net) - hand.totals.get(who, 0))
    return losses


def wins_amount(winners: Sequence[Player], net: int) -> Message:
    """`net` is in money, and leaves out what they put in."""
    return Plural(
        "{winners} wins {amount}",
        "{winners} win {amount}",
        len(winners),
        winners=listing(winners),
        amount=Cash(net),
    )


def pay_out(
    hand: ChipHandT,
    awards: Sequence[Award],
    reasons: Iterable[Told] = (),
    why_carried: Mapping[int, Words] | None = None,
) -> ChipHandT:
    """End the hand. `reasons` lead its story, and `why_carried` is by the award's index."""
    options, won = hand.options, added(*(each.shares for each in awards))
    carried = _carried(hand, awards)
    stacks = added({**hand.bank.stacks, **hand.bets.stacks}, won)
    bank = replace(hand.bank, stacks=stacks, carried=carried)
    contested = [each for each in awards if len(each.pot.eligible) > 1 and each.pot.amount]
    deciding = contested or awards[:1]
    winners = tuple(who for who in hand.live if any(who in each.shares for each in deciding))
    totals = _totals(hand, bank)
    gains = [totals[who] - hand.totals.get(who, 0) for who in winners]
    outcome: list[Words] = []
    if winners:  # A shared pot or a side pot may leave a winner no better off.
        outcome.append(wins_amount(winners, sum(gains)) if min(gains) > 0 else who_wins(winners))
    if carried:
        outcome.append(Message("{chips} is carried", chips=options.chips(sum(carried.values()))))
    return replace(
        hand,
        over=True,
        turn=None,
        winners=winners,
        bank=bank,
        awards=tuple(awards),
        put_in=_spent(hand),
        carried_in=hand.bank.carried,
        totals=totals,
        event=sentences(hand.event, Joined(tuple(outcome), "; ") if outcome else None),
        story=(*reasons, *_fates(hand, awards, why_carried or {})),
        feats=tuple(
            Feat(
                who, BIGGEST_POT, won[who] * options.price // options.stack, options.chips(won[who])
            )
            for who in winners
        ),
    )


def _fates(
    hand: ChipHand, awards: Sequence[Award], why_carried: Mapping[int, Words]
) -> Iterator[Told]:
    """One line for each pot."""
    by_pot = list(zip(*by_run(awards), strict=True))
    pots = [Pot(added(*(awards[at].pot.paid for at in parts)), ()) for parts in by_pot]
    for index, parts in enumerate(by_pot):
        fates = [_fate(hand, awards[at], why_carried.get(at)) for at in parts]
        if len(fates) > 1:
            fates = list(map(in_run, range(len(fates)), fates))
        yield Told(side_by_side(*fates, between=" "), hand.pot_label(index, pots))


def _fate(hand: ChipHand, award: Award, why_carried: Words | None) -> Words:
    parts: list[Words] = []
    if award.low:
        high, low = listing(award.high), listing(award.low)
        parts.append(Message("high to {high}, low to {low}", high=high, low=low))
    if award.shares:
        takes = (
            Message("{who} takes {chips}", who=who, chips=hand.options.chips(share))
            for who, share in award.shares.items()
        )
        parts.append(listing(takes))
    if why_carried is not None:
        parts.append(why_carried)
    return Message("{sentence}.", sentence=Joined(tuple(parts), "; "))


def put_in_and_lost(hand: Hand, who: Player, chips: Words) -> Message:
    if who in hand.out:
        return Message("{who} put in {chips}, and folded.", who=who, chips=chips)
    if not hand.winners:
        return Message("{who} put in {chips}.", who=who, chips=chips)
    winners = listing(hand.winners)
    return Message(
        "{who} put in {chips}, and lost to {winners}.", who=who, chips=chips, winners=winners
    )


def why_lost(hand: ChipHand, who: Player) -> Message | None:
    if who not in hand.seats:
        return Message("{who} sat out, but had chips in a carried pot or a rounding.", who=who)
    chips = hand.options.chips(hand.put_in[who])
    if earlier := hand.carried_in.get(who):
        chips = Message(
            "{chips}, on top of {earlier} in the carried pot",
            chips=chips,
            earlier=hand.options.chips(earlier),
        )
    if any(who in each.shares for each in hand.awards):
        return Message("{who} put in {chips}.", who=who, chips=chips)
    return put_in_and_lost(hand, who, chips)


def in_the_pot(chips: Words) -> Message:
    return Message("{chips} in this hand's pot is not counted yet.", chips=chips)


def at_stake(hand: ChipHand, who: Player) -> Message | None:
    if hand.over or who not in hand.seats or not hand.spent(who):
        return None
    return in_the_pot(hand.options.chips(hand.spent(who)))
