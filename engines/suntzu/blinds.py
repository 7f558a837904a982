"""Who deals and who posts the blinds, with a dead button or without, and who has missed one."""

from dataclasses import replace
from typing import NamedTuple

from engines.hand import Deal, added, clockwise
from engines.players import Player
from engines.suntzu.betting import open_round
from engines.suntzu.options import Options
from engines.suntzu.state import State
from engines.words import Message, sentences


class _Places(NamedTuple):
    dealer: Player
    small: Player | None
    big: Player
    last_big: Player | None = None


def _ring(before: State, seated: tuple[Player, ...], who: Player) -> tuple[Player, ...]:
    """The seat order, with `who` put back in their old place if they have left."""
    if who in seated:
        return seated
    on_the_left = clockwise(before.seated, who) if who in before.seated else ()
    at = next((seated.index(other) for other in on_the_left if other in seated), 0)
    return (*seated[:at], who, *seated[at:])


def _by_dead_button(options: Options, before: State | None, deal: Deal) -> _Places | None:
    two_blinds = options.posts_blinds and len(options.blinds) == 2
    # A blind can be missed only if it goes round the seats in order.
    if not (options.dead_button and two_blinds) and not options.minds_missed_blinds:
        return None
    if before is None or deal.dealer_named:
        return None
    last = before.last_big_blind if before.voided else before.big_blind
    if last is None:
        return None
    ring = clockwise(_ring(before, deal.seated, last), last)
    others = [who for who in ring if who in deal.seats and who != last]
    big = others[0]
    if not two_blinds:
        return _Places(clockwise(deal.seats, big)[-2], None, big, last)
    if len(deal.seats) == 2:
        dealer = next(who for who in deal.seats if who != big)
        return _Places(dealer, dealer, big, last)
    return _Places(others[-1], last if last in deal.seats else None, big, last)


def _by_the_dealer(options: Options, deal: Deal) -> _Places:
    order = clockwise(deal.seats, deal.dealer)
    if len(options.blinds) < 2:
        return _Places(deal.dealer, None, order[0])
    if len(order) == 2:  # Heads up, the dealer posts the small blind.
        return _Places(deal.dealer, deal.dealer, order[0])
    return _Places(deal.dealer, order[0], order[1])


def next_dealer(options: Options, before: State, deal: Deal) -> Player | None:
    places = _by_dead_button(options, before, deal)
    return places.dealer if places else None


def _paid_up(before: State | None, deal: Deal) -> frozenset[Player]:
    if before is None:
        return frozenset(deal.seats)
    return (before.was_paid_up if before.voided else before.paid_up).intersection(deal.seated)


def _owing(options: Options, before: State | None, deal: Deal) -> list[Player]:
    """Latecomers, and those whom the big blind passed by. A game of only them starts afresh."""
    paid_up = _paid_up(before, deal)
    if not options.minds_missed_blinds or len(paid_up.intersection(deal.seats)) < 2:
        return []
    return [who for who in deal.seats if who not in paid_up]


def waiting(options: Options, before: State, deal: Deal) -> dict[Player, Message]:
    if options.missed_blinds != "wait":
        return {}
    places = _by_dead_button(options, before, deal)
    early = (who for who in _owing(options, before, deal) if not places or who != places.big)
    return dict.fromkeys(early, Message("waits for the big blind"))


def _passed_by(seated: tuple[Player, ...], places: _Places) -> tuple[Player, ...]:
    if places.last_big is None:
        return ()
    ring = clockwise(seated, places.last_big)
    return ring[: ring.index(places.big)]


def post(state: State, before: State | None, deal: Deal) -> State:
    """Post the blinds, and open the first round."""
    options, paid_up = state.options, _paid_up(before, deal)
    state = replace(state, was_paid_up=paid_up, paid_up=paid_up.union(deal.seats))
    if not options.posts_blinds:
        return open_round(state, 0, state.dealer)
    places = _by_dead_button(options, before, deal) or _by_the_dealer(options, deal)
    bets, big, last = state.bets, places.big, places.last_big
    if places.small:
        bets = bets.put(places.small, options.blinds[0])
    posters = [who for who in _owing(options, before, deal) if who != big]
    for who in (big, *posters):
        bets = bets.put(who, options.blinds[-1])
    ante = min(options.big_blind_ante, bets.stacks[big])
    seated = _ring(before, deal.seated, last) if before and last else deal.seated
    posts = (
        Message("{who} posts {chips} to come in", who=who, chips=options.chips(bets.bet(who)))
        for who in posters
    )
    posted = replace(
        state,
        bets=replace(bets, stacks=added(bets.stacks, {big: -ante})),
        dead=added(state.dead, {big: ante}) if ante else state.dead,
        big_blind=big,
        last_big_blind=last,
        seated=seated,
        paid_up=state.paid_up.difference(_passed_by(seated, places)),
        event=sentences(state.event, *posts),
    )
    return open_round(posted, 0, big)
