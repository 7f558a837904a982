"""Anglesey's rules."""

from dataclasses import replace

from engines.anglesey.state import (
    FACES,
    JOKERS,
    NUMBERS,
    PACK,
    Joker,
    Options,
    Pass,
    Piles,
    Recount,
    Round,
    State,
    Swap,
    Trade,
    Win,
)
from engines.cards import PIPS, SUIT_NAMES, rank_name
from engines.game import Deal, Feat, Forfeit, Void, added, check_once, clockwise, paid_to, voided
from engines.refusal import Refusal
from engines.words import Player, cash, listing, win

RESHUFFLE = "shuffle the discards with any dummy hands, and deal the dummies again"


def start(options: Options, deal: Deal, before: State | None) -> State:
    if missing := [who for who in deal.seats if who not in options.suits]:
        raise Refusal("bad_option", f"Say which Ace was dealt to {listing(missing)}.")
    suits = {who: options.suits[who] for who in deal.seats}
    for suit in suits.values():
        if len(holders := [who for who in suits if suits[who] == suit]) > 1:
            raise Refusal("bad_option", f"{listing(holders)} cannot share {SUIT_NAMES[suit]}.")
    leader = clockwise(deal.seats, deal.dealer)[0]
    return State(
        options=options,
        seats=deal.seats,
        dealer=deal.dealer,
        totals=before.totals if before else {},
        suits=suits,
        piles=Piles(),
        leader=leader,
        turn=leader,
        event=f"{leader} leads the first round",
    )


def apply(
    state: State, action: Round | Swap | Pass | Joker | Win | Recount | Forfeit | Void
) -> State:
    match action:
        case Round():
            state = _round(state, action)
        case Swap():
            state = _swap(state, action)
        case Pass():
            state = replace(_spend_turn(state, action.by), event=f"{action.by} passes")
        case Joker():
            state = _block(state, action.by)
        case Win():
            state = _win(state, action.players)
        case Recount():
            state = _recount(state, action)
        case Forfeit():
            state = _forfeit(state, action.by)
        case Void():
            state = replace(voided(state), swappers=())
    return replace(state, turn=None if state.over else (*state.swappers, state.leader)[0])


def _round_winners(state: State, entry: Round) -> tuple[Player, ...]:
    if (entry.cards is None) == (entry.winners is None):
        raise Refusal("bad_round", "A round takes either the numbers laid or its winners.")
    for who in entry.cards or entry.winners or ():
        state.check_live(who)
    if entry.cards is None:
        if not entry.winners:
            raise Refusal("bad_round", "A round has at least one winner.")
        check_once(entry.winners)
        return entry.winners
    if missing := [who for who in state.live if who not in entry.cards]:
        raise Refusal("bad_round", f"The number laid by {listing(missing)} is missing.")
    if not set(entry.cards.values()) <= set(NUMBERS):
        raise Refusal("impossible_card", "Only the numbers 2 to 10 can be laid.")
    top = max(entry.cards.values(), key=NUMBERS.index)
    return tuple(who for who, rank in entry.cards.items() if rank == top)


def _round(state: State, entry: Round) -> State:
    if state.swappers:
        raise Refusal("swap_first", f"{state.swappers[0]} must swap or pass first.")
    winners = _round_winners(state, entry)
    if state.drifted:
        raise Refusal("recount_first", "By our count there are too few cards to draw. Recount.")
    piles = state.piles
    for _ in state.live:
        piles = piles.drawn()
    swappers = tuple(who for who in state.laying if who in winners)
    return replace(
        state,
        round=state.round + 1,
        swappers=swappers,
        leader=swappers[0],
        piles=piles._replace(discards=piles.discards + len(state.live)),
        blockable=False,
        event=f"{win(swappers)} round {state.round + 1}",
        feats=tuple(Feat(who, "Rounds won") for who in swappers),
    )


def _spend_turn(state: State, by: Player) -> State:
    if not state.swappers:
        raise Refusal("no_swap_due", "Nobody has a swap to make. Play the next round.")
    state.check_turn(by)
    return replace(state, swappers=state.swappers[1:], blockable=False)


def _swap(state: State, swap: Swap) -> State:
    state = _spend_turn(state, swap.by)
    if swap.with_ == state.suits[swap.by]:
        raise Refusal("own_place", f"{swap.by} must pick a place other than their own.")
    if swap.face not in FACES:
        raise Refusal("impossible_card", "Only Jacks, Queens or Kings are swapped.")
    return replace(
        state,
        trade=Trade(swap.by, state.owner(swap.with_), swap.with_, swap.face, False, state.trade),
        blockable=True,
        event=f"{swap.by} swaps {rank_name(swap.face, 2)} with {state.place(swap.with_)}",
    )


def _block(state: State, by: Player) -> State:
    if state.trade is None or by != state.blocker:
        raise Refusal("nothing_to_block", f"{by} has not just been asked for a swap.")
    if state.piles.jokers >= JOKERS:
        raise Refusal("no_jokers", "Both Jokers are in the discards. If they are not, recount.")
    piles = Piles(state.piles.deck, state.piles.discards + 1, state.piles.jokers + 1)
    event = f"{by} blocks {state.trade.by} with a Joker"
    if state.options.joker_draw:
        event += ", and draws" + (f" the last card: {RESHUFFLE}" if piles.deck <= 1 else "")
        piles = piles.drawn()
    return replace(
        state,
        trade=replace(state.trade, blocked=True),
        blockable=False,
        piles=piles,
        event=event,
        feats=(Feat(by, "Jokers played"),),
    )


def _win(state: State, players: tuple[Player, ...]) -> State:
    check_once(players)
    for who in players:
        state.check_live(who)
    claim = next((claim for claim in state.claims if set(claim) == set(players)), None)
    if claim is None:
        raise Refusal(
            "no_set",
            f"{players[0]} has not been in a swap that went through, so cannot hold a set."
            if len(players) == 1
            else "A win is one player's, or else both sides' of the latest swap.",
        )
    winner = claim[0]
    reason = f"{winner} holds the Jack, Queen and King of {SUIT_NAMES[state.suits[winner]]}."
    if len(claim) == 2:
        reason += f" {claim[1]} has a set too, but {winner} made the swap."
    return _won(state, winner, reason)


def _won(state: State, winner: Player, reason: str) -> State:
    stake = state.options.stake
    debts = {who: stake for who in state.seats if who != winner}
    bill = (f"{who} pays {winner} {cash(stake)}." for who in debts if stake)
    return replace(
        state,
        over=True,
        winners=(winner,),
        swappers=(),
        totals=added(state.totals, paid_to(winner, debts)),
        event=f"{winner} wins",
        story=(reason, *bill),
    )


def _recount(state: State, count: Recount) -> State:
    if count.deck < 1:
        raise Refusal("bad_count", "An empty deck is reshuffled at once. Do that, then count it.")
    if count.deck + count.discards > PACK:
        raise Refusal("bad_count", f"There are only {PACK} number cards and Jokers.")
    if count.jokers_discarded > min(JOKERS, count.discards):
        most = min(JOKERS, count.discards)
        raise Refusal("bad_count", f"At most {most} of those discards can be Jokers.")
    piles = Piles(count.deck, count.discards, count.jokers_discarded)
    return replace(state, piles=piles, event="Cards recounted")


def _forfeit(state: State, by: Player) -> State:
    swappers = tuple(who for who in state.swappers if who != by)
    state = replace(state, out=(*state.out, by), swappers=swappers)
    if len(state.live) == 1:
        return _won(state, state.live[0], f"{by} forfeits, and {state.live[0]} is the last left.")
    return replace(
        state,
        leader=(*swappers, *state.after(by))[0] if state.leader == by else state.leader,
        event=f"{by} forfeits: {PIPS[state.suits[by]]} is now a dummy",
    )
