"""Anglesey's rules."""

from dataclasses import replace

from engines.actions import Forfeit, Pass, Void
from engines.anglesey.actions import CatchUp, Entry, Joker, Recount, Round, Swap, Win
from engines.anglesey.options import Options
from engines.anglesey.state import FACES, JOKERS, NUMBERS, PACK, Piles, State, Trade
from engines.board import Victory, pictured
from engines.cards import PIPS, SUIT_NAMES, SUITS, rank_plural
from engines.hand import Deal, Feat, added, check_once, clockwise, paid_to, voided, who_wins
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Cash, Message, Plural, Told, Verbatim, Words, listing, side_by_side

JOKERS_PLAYED = Message("Jokers played")
RECOUNT_FIRST = Message("By our count there are too few cards to draw. Recount them.")


def start(options: Options, deal: Deal, before: State | None) -> State:
    missing = [who for who in deal.seats if who not in options.suits]
    if missing:
        message = Message("Say which Ace was dealt to {names}.", names=listing(missing))
        raise Refusal("bad_option", message)
    suits = {who: options.suits[who] for who in deal.seats}
    for suit in suits.values():
        holders = [who for who in suits if suits[who] == suit]
        if len(holders) > 1:
            names = listing(holders)
            message = Message("{names} cannot share {suit}.", names=names, suit=SUIT_NAMES[suit])
            raise Refusal("bad_option", message)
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
        event=Message("Everyone lays a number card, and draws one"),
    )


def reshuffle(players: tuple[Player, ...]) -> Message:
    if len(players) == len(SUITS):
        return Message("shuffle the discards into a new deck")
    return Message("shuffle the discards and dummy hands into a new deck, and deal each dummy five")


def apply(state: State, action: Entry) -> State:
    match action:
        case Round():
            state = _round(state, action)
        case Swap():
            state = _swap(state, action)
        case Pass(by):
            state = replace(_spend_turn(state, by), event=Message("{by} passes", by=by))
        case Joker(by):
            state = _block(state, by)
        case Win(players):
            state = _win(state, players)
        case Recount():
            state = _recount(state, action)
        case CatchUp(turn):
            state = _catch_up(state, turn)
        case Forfeit(by):
            state = _forfeit(state, by)
        case Void():
            state = replace(voided(state), swappers=())
    if state.over:
        return replace(state, turn=None)
    return replace(state, turn=state.swappers[0] if state.swappers else state.leader)


def _round_winners(state: State, entry: Round) -> tuple[Player, ...]:
    if (entry.cards is None) == (entry.winners is None):
        raise Refusal("bad_round", Message("A round takes either the numbers laid or its winners."))
    for who in entry.cards or entry.winners or ():
        state.check_live(who)
    if entry.cards is None:
        if not entry.winners:
            raise Refusal("bad_round", Message("A round has at least one winner."))
        check_once(entry.winners)
        return entry.winners
    missing = [who for who in state.live if who not in entry.cards]
    if missing:
        message = Message("The number laid by {names} is missing.", names=listing(missing))
        raise Refusal("bad_round", message)
    if not set(entry.cards.values()) <= set(NUMBERS):
        raise Refusal("impossible_card", Message("Only the numbers 2 to 10 can be laid."))
    top = max(entry.cards.values(), key=NUMBERS.index)
    return tuple(who for who, rank in entry.cards.items() if rank == top)


def _round(state: State, entry: Round) -> State:
    if state.swappers:
        message = Message("{who} must swap or pass first.", who=state.swappers[0])
        raise Refusal("swap_first", message)
    winners = _round_winners(state, entry)
    if state.drifted:
        raise Refusal("recount_first", RECOUNT_FIRST)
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
        event=Plural(
            "{winners} wins round {round}",
            "{winners} win round {round}",
            len(swappers),
            winners=listing(swappers),
            round=state.round + 1,
        ),
        feats=tuple(Feat(who, Message("Rounds won")) for who in swappers),
    )


def _spend_turn(state: State, by: Player) -> State:
    if not state.swappers:
        raise Refusal("no_swap_due", Message("Nobody has a swap to make. Play the next round."))
    state.check_turn(by)
    return replace(state, swappers=state.swappers[1:], blockable=False)


def _swap(state: State, swap: Swap) -> State:
    by, suit = swap.by, swap.with_
    state = _spend_turn(state, by)
    if suit == state.suits[by]:
        raise Refusal("own_place", Message("{by} must pick a place other than their own.", by=by))
    if swap.face not in FACES:
        raise Refusal("impossible_card", Message("Only Jacks, Queens or Kings are swapped."))
    ranks, other = rank_plural(swap.face), state.place(suit)
    return replace(
        state,
        trade=Trade(by, state.owner(suit), suit, swap.face, False, state.trade),
        blockable=True,
        event=Message("{by} swaps {ranks} with {other}", by=by, ranks=ranks, other=other),
    )


def _block(state: State, by: Player) -> State:
    if state.trade is None or by != state.blocker:
        raise Refusal(
            "nothing_to_block", Message("{by} has not just been asked for a swap.", by=by)
        )
    if state.jokers_spent:
        message = Message("Both Jokers are in the discards. If they are not, recount.")
        raise Refusal("no_jokers", message)
    deck, discards, jokers = state.piles
    piles, other = Piles(deck, discards + 1, jokers + 1), state.trade.by
    if not state.options.joker_draw:
        event = Message("{by} blocks {other} with a Joker", by=by, other=other)
    elif state.exact and deck <= 1:
        event = Message(
            "{by} blocks {other} with a Joker, and draws the last card: {reshuffle}",
            by=by,
            other=other,
            reshuffle=reshuffle(state.live),
        )
    else:
        event = Message("{by} blocks {other} with a Joker, and draws", by=by, other=other)
    return replace(
        state,
        trade=replace(state.trade, blocked=True),
        blockable=False,
        piles=piles.drawn() if state.options.joker_draw else piles,
        event=event,
        feats=(Feat(by, JOKERS_PLAYED),),
    )


def _claim(state: State, players: tuple[Player, ...]) -> tuple[Player, ...]:
    """These players, with whoever made their swap first."""
    for claim in state.claims:
        if set(claim) == set(players):
            return claim
    if state.missed_swaps and len(players) == 2:
        return players
    if len(players) == 1:
        message = Message(
            "{who} has not been in a swap that went through, so cannot hold a set.", who=players[0]
        )
    else:
        message = Message("A win is one player's, or else both sides' of the latest swap.")
    raise Refusal("no_set", message)


def _win(state: State, players: tuple[Player, ...]) -> State:
    check_once(players)
    for who in players:
        state.check_live(who)
    winner, *others = _claim(state, players)
    suit = state.suits[winner]
    reason: Words = Message(
        "{who} holds the Jack, Queen and King of {suit}.", who=winner, suit=SUIT_NAMES[suit]
    )
    if others:
        too = Message(
            "{other} has a set too, but {who} made the swap.", other=others[0], who=winner
        )
        reason = side_by_side(reason, too, between=" ")
    victory = Victory(pictured(*(rank + suit for rank in "AJQK")), Message("A full set"))
    return _won(replace(state, victory=victory), winner, reason)


def _won(state: State, winner: Player, reason: Words) -> State:
    stake = state.options.stake
    debts = {who: stake for who in state.seats if who != winner}
    story = [Told(reason)]
    if stake:
        story += [
            Told(Message("{who} pays {winner} {sum}.", who=who, winner=winner, sum=Cash(stake)))
            for who in debts
        ]
    return replace(
        state,
        over=True,
        winners=(winner,),
        swappers=(),
        totals=added(state.totals, paid_to(winner, debts)),
        event=who_wins([winner]),
        story=tuple(story),
    )


def _recount(state: State, count: Recount) -> State:
    if count.deck < 1:
        message = Message("An empty deck is reshuffled at once. Do that, then count it.")
        raise Refusal("bad_count", message)
    if count.deck + count.discards > PACK:
        raise Refusal("bad_count", Message("There are only 38 number cards and Jokers."))
    most = min(JOKERS, count.discards)
    if count.jokers_discarded > most:
        message = Message("At most {most} of those discards can be Jokers.", most=most)
        raise Refusal("bad_count", message)
    piles = Piles(count.deck, count.discards, count.jokers_discarded)
    return replace(state, piles=piles, exact=True, event=Message("Cards recounted"))


def _catch_up(state: State, leader: Player) -> State:
    state.check_live(leader)
    return replace(
        state,
        leader=leader,
        swappers=(),
        blockable=False,
        exact=False,
        missed_swaps=True,
        event=Message("Caught up to {turn}", turn=leader),
    )


def _forfeit(state: State, by: Player) -> State:
    swappers = tuple(who for who in state.swappers if who != by)
    state = replace(state, out=(*state.out, by), swappers=swappers)
    if len(state.live) == 1:
        last = state.live[0]
        reason = Message("{by} forfeits, and {who} is the last left.", by=by, who=last)
        return _won(state, last, reason)
    leader = state.leader
    if leader == by:
        leader = swappers[0] if swappers else state.after(by)[0]
    suit = Verbatim(PIPS[state.suits[by]])
    event = Message("{by} forfeits: {suit} is now a dummy", by=by, suit=suit)
    return replace(state, leader=leader, event=event)


def pending(state: State) -> dict[Player, int]:
    return {} if state.over else dict.fromkeys(state.out, -state.options.stake)
