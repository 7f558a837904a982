"""The rules of a tournament."""

from collections.abc import Mapping
from dataclasses import replace

from engines.actions import Forfeit, Groups, Void
from engines.colours import SetColours, colours_set
from engines.game import AnyGame
from engines.hand import Deal, added, check_once, voided
from engines.holdings import Holdings, mismatch
from engines.places import place_name
from engines.players import Player
from engines.ranking import ranked
from engines.refusal import Refusal
from engines.tournament.actions import Buy, Chop, Entry, Out, Refund, Reorder
from engines.tournament.options import OTHER, Options
from engines.tournament.played import played_at
from engines.tournament.state import State
from engines.words import (
    Cash,
    Message,
    Plural,
    Told,
    Verbatim,
    Words,
    listing,
    sentences,
    side_by_side,
)


def _check_prizes(options: Options, players: int) -> None:
    if len(options.prizes) > players:
        message = Message(
            "There are {prizes} prizes, but only {players} players.",
            prizes=len(options.prizes),
            players=players,
        )
        raise Refusal("bad_option", message)


def start(
    playable: Mapping[str, AnyGame], options: Options, deal: Deal, before: State | None
) -> State:
    if options.playing != OTHER and options.playing not in playable:
        names = listing(map(Verbatim, (*playable, OTHER)), "or")
        raise Refusal("bad_value", Message('"playing" must be {names}.', names=names))
    if not deal.carried:
        _check_prizes(options, len(deal.seats))
    played = played_at(playable, options)
    return State(
        options=options,
        played=played.title if played else None,
        seats=deal.seats,
        dealer=deal.dealer,
        totals=before.totals if before else {},
        entries=dict.fromkeys(deal.seats, 1),
        event=Message("Everyone buys in: {terms}", terms=Cash(options.buy_in + options.bounty)),
    )


def apply(state: State, action: Entry) -> State:
    match action:
        case Buy(by):
            return _buy(state, by)
        case Out():
            return _out(state, action)
        case Forfeit(by):
            return _placed(state, (by,), None)
        case Chop():
            return _chop(state, action)
        case Reorder():
            return _reorder(state, action)
        case Refund(by):
            return _refund(state, by)
        case SetColours(colours):
            options = replace(state.options, colours=colours)
            return replace(state, options=options, event=colours_set(colours, money=False))
        case Void():
            story = (Told(Message("Nothing is won or lost.")),)
            return replace(voided(state), story=story, out=(), ranking=(), takers={})


def _with_ranking(state: State, ranking: Groups) -> State:
    groups = tuple(group for group in ranking if group)
    return replace(state, ranking=groups, out=tuple(reversed(ranked(groups))))


def without(ranking: Groups, *players: Player) -> Groups:
    groups = (tuple(each for each in group if each not in players) for group in ranking)
    return tuple(group for group in groups if group)


def price(state: State, who: Player) -> int:
    """Of their next entry."""
    return state.options.buy_in + (0 if who in state.live else state.options.bounty)


def _buy(state: State, by: Player) -> State:
    cost = Cash(price(state, by))
    if by in state.out:
        state = replace(state, before_return={**state.before_return, by: state.entrants})
    if by in state.seats:
        event = Message("{by} rebuys for {cost}", by=by, cost=cost)
    else:
        event = Message("{by} buys in for {cost}", by=by, cost=cost)
        state = replace(state, seats=(*state.seats, by))
    state = replace(state, entries=added(state.entries, {by: 1}), event=event)
    return _with_ranking(state, without(state.ranking, by))


def _needs_a_taker(who: Words) -> Refusal:
    return Refusal("missing_field", Message("Say who takes the bounty on {who}.", who=who))


def someone_must_stay() -> Refusal:
    return Refusal("bad_players", Message("At least one player must still be in."))


def _out(state: State, out: Out) -> State:
    if not out.players:
        raise Refusal("bad_players", Message("Say who is out."))
    check_once(out.players)
    for who in out.players:
        state.check_live(who)
    if len(out.players) == len(state.live):
        raise someone_must_stay()
    if out.by:
        state.check_live(out.by)
        check_once((*out.players, out.by))
    elif state.options.bounty:
        raise _needs_a_taker(listing(out.players))
    return _placed(state, out.players, out.by)


def _placed(state: State, players: tuple[Player, ...], by: Player | None) -> State:
    takers = {who: (*state.takers.get(who, ()), by or who) for who in players}
    event: Words = Plural(
        "{names} is out: {place}",
        "{names} are out: {place}",
        len(players),
        names=listing(players),
        place=place_name(len(state.live) - len(players) + 1),
    )
    if by and state.options.bounty:
        bounty = Cash(state.options.bounty * len(players))
        event = sentences(event, Message("{who} takes {chips}", who=by, chips=bounty))
    state = replace(state, takers={**state.takers, **takers}, event=event)
    return _ended_if_won(_with_ranking(state, (players, *state.ranking)))


def _ended_if_won(state: State) -> State:
    return ended(state, {state.live[0]: state.played_for}) if len(state.live) == 1 else state


def check_deal(state: State, prizes: Mapping[Player, int]) -> None:
    for who in prizes:
        state.check_live(who)
    if missing := [who for who in state.live if who not in prizes]:
        message = Message("The deal leaves out {names}.", names=listing(missing))
        raise Refusal("bad_count", message)
    if (total := sum(prizes.values())) != state.played_for:
        message = Message(
            "The deal must add up to {due}, not {sum}.", due=Cash(state.played_for), sum=Cash(total)
        )
        raise Refusal("bad_count", message)


def _chop(state: State, chop: Chop) -> State:
    check_deal(state, chop.prizes)
    return ended(state, chop.prizes)


def _last_event(state: State) -> Words:
    if state.by_a_deal:
        return Message(
            "{names} divide {sum}", names=listing(state.by_a_deal), sum=Cash(state.played_for)
        )
    return sentences(state.event, state.outcome)


def ended(state: State, agreed: Mapping[Player, int]) -> State:
    state = replace(state, over=True, winners=state.live, out=(), agreed=agreed)
    in_order = sorted(state.seats, key=lambda who: (state.place(who), -state.prize(who)))
    return replace(
        state,
        totals=added(state.totals, {who: state.result(who) for who in state.seats}),
        event=_last_event(state),
        story=tuple(_told(state, who) for who in in_order),
    )


def _told(state: State, who: Player) -> Told:
    prize, bounties = state.prize(who), state.bounties(who)
    parts = side_by_side(
        Message("by a deal") if who in state.by_a_deal else place_name(state.place(who) or 1),
        Message("prize {sum}", sum=Cash(prize)) if prize else None,
        Message("bounties {sum}", sum=Cash(bounties)) if bounties else None,
        Message("paid in {sum}", sum=Cash(state.paid(who))),
        between=", ",
    )
    result = Cash(state.result(who), signed=True)
    return Told(Message("{heading}: {body}", heading=parts, body=result), who)


def reordered(state: State, reorder: Reorder) -> State:
    """Whoever is not in the ranking is in again, with their own bounty back on their head."""
    out = ranked(reorder.ranking)
    check_once(out)
    for who in (*out, *reorder.takers.values()):
        state.check_dealt(who)
    if len(out) == len(state.seats):
        raise someone_must_stay()
    for who in reorder.takers:
        if who not in out:
            raise Refusal("bad_players", Message("{who} is still in.", who=who))
    takers = dict(state.takers)
    last = {who: takers[who][-1] for who in state.out}
    for who in state.out:
        takers[who] = takers[who][:-1]
    for who in out:
        taker = reorder.takers.get(who) or last.get(who)
        if taker is None and state.options.bounty:
            raise _needs_a_taker(who)
        takers[who] = (*takers.get(who, ()), taker or who)
    return _with_ranking(replace(state, takers=takers, before_return={}), reorder.ranking)


def standing(state: State, who: Player) -> Words:
    place = state.place(who)
    return place_name(place) if place else Message("still in")


def _reorder(state: State, reorder: Reorder) -> State:
    after, changes = reordered(state, reorder), list[Words]()
    for who in after.seats:
        if after.place(who) != state.place(who):
            changes.append(Message("{heading}: {body}", heading=who, body=standing(after, who)))
        elif who in reorder.takers:
            taker = reorder.takers[who]
            changes.append(Message("{by} took the bounty on {who}", by=taker, who=who))
    event = sentences(Message("Corrected"), listing(changes, ",") if changes else None)
    return _ended_if_won(replace(after, event=event))


def _as_if_still_out(state: State, by: Player) -> State:
    """Those who were out when `by` came back, and have stayed out, are behind everyone else."""
    if by in state.out:
        state = replace(state, takers={**state.takers, by: state.takers[by][:-1]})
    else:
        state = _with_ranking(state, ((by,), *state.ranking))
    then = state.before_return.get(by)
    if then is None or then.takers[by] != state.takers[by]:
        return state
    returned = (who for who in ranked(then.ranking) if state.lives(who) != len(then.takers[who]))
    behind = without(then.ranking, *returned)
    return _with_ranking(state, (*without(state.ranking, *ranked(behind)), *behind))


def _refund(state: State, by: Player) -> State:
    """Their latest rebuy. Where it is not known which that was, a top-up goes first."""
    state.check_dealt(by)
    if state.entries[by] < 2:
        raise Refusal("nothing_to_amend", Message("{who} has made no rebuy.", who=by))
    after = replace(state, entries=added(state.entries, {by: -1}))
    then = state.before_return.get(by)
    if state.entries[by] == state.lives(by) or (then and then.entries[by] == after.entries[by]):
        after = _as_if_still_out(after, by)
    cost = Cash(state.paid(by) - after.paid(by))
    event = Message("A rebuy of {by} is taken back: {cost}", by=by, cost=cost)
    return _ended_if_won(replace(after, event=event))


def results_so_far(state: State) -> dict[Player, int]:
    """Of those who are out. One with a prize still follows the pool."""
    return {who: state.result(who) for who in state.out}


def holdings(state: State) -> Holdings:
    return Holdings({who: state.paid(who) for who in state.seats}, {}, state.out, state.entrants)


def with_holdings(state: State, held: Holdings) -> State:
    entrants, seats = held.entrants, tuple(held.bought)
    if entrants is None or entrants.entries.keys() != set(seats):
        raise mismatch()
    state = replace(state, seats=seats, entries=entrants.entries, takers=entrants.takers)
    state = _with_ranking(state, entrants.ranking)
    check_once(state.out)
    _check_prizes(state.options, len(seats))
    for who in (*state.out, *state.takers, *ranked(tuple(state.takers.values()))):
        state.check_dealt(who)
    if len(state.live) < 2 or any(
        not 1 <= state.lives(who) <= state.entries[who] or state.paid(who) != held.bought[who]
        for who in seats
    ):
        raise mismatch()
    return state
