"""What Anglesey shows."""

from engines.anglesey.crib import terms
from engines.anglesey.play import RECOUNT_FIRST, reshuffle
from engines.anglesey.state import FACES, State, Trade
from engines.board import FACE_DOWN, Board, Pictured, Seat
from engines.cards import SUITS, Suit, faces, rank_plural
from engines.hand import who_wins
from engines.players import Player
from engines.words import NOTHING, Cash, Message, Verbatim, Words, listing, side_by_side

_SWAPS_RECALLED = 6


def _headline(state: State) -> Message:
    if state.over:
        return who_wins(state.winners)
    if not state.swappers:
        return Message("{who} leads round {round}", who=state.leader, round=state.round + 1)
    first, *later = state.swappers
    if later:
        return Message("{who} may swap, then {later}", who=first, later=listing(later))
    return Message("{who} may swap", who=first)


def _notices(state: State) -> tuple[Words, ...]:
    if state.over or state.swappers or not state.exact:
        return ()
    if state.drifted:
        return (RECOUNT_FIRST,)
    if state.piles.deck > len(state.live):
        return ()
    last = state.laying[state.piles.deck - 1]
    return (
        Message(
            "The deck runs out: after {who} draws, {reshuffle}.",
            who=last,
            reshuffle=reshuffle(state.live),
        ),
    )


def _note(state: State, who: Player) -> Words:
    if who in state.swappers:
        return Message("swaps now") if who == state.swappers[0] else Message("swaps next")
    if who == state.leader:
        return Message("leads")
    return Message("now a dummy") if who in state.out else NOTHING


def _place(state: State, suit: Suit, note: Words) -> Seat:
    """The Ace, then the Jack, Queen and King as they lie, with the last swap marked."""
    trade, swapped = state.trade, None
    if trade and not trade.blocked and suit in (trade.suit, state.suits[trade.by]):
        swapped = trade.face
    hidden = (
        Pictured(FACE_DOWN, "marked" if rank == swapped else "plain", faces(rank)) for rank in FACES
    )
    return Seat(faces(f"A{suit}"), note, (Pictured(f"A{suit}"), *hidden))


def _swap_words(state: State, trade: Trade) -> Message:
    by, other, ranks = trade.by, trade.other or state.place(trade.suit), rank_plural(trade.face)
    if trade.blocked:
        return Message("{by} and {other}: {ranks}, blocked", by=by, other=other, ranks=ranks)
    return Message("{by} and {other}: {ranks}", by=by, other=other, ranks=ranks)


def _swaps_by_seat(state: State) -> dict[Player, tuple[Words, tuple[Pictured, ...]]]:
    recalled: dict[Player, tuple[Words, tuple[Pictured, ...]]] = {}
    trades = state.trades
    for who in state.seats:
        own = [trade for trade in trades if who in (trade.by, trade.other)][:_SWAPS_RECALLED]
        if own:
            swaps = side_by_side(*(_swap_words(state, trade) for trade in own))
            recalled[who] = (Message("Swaps, the latest first: {swaps}", swaps=swaps), ())
    return recalled


def board(state: State) -> Board:
    note = Message("Jokers spent: {spent} of 2", spent=state.piles.jokers)
    dummies = [suit for suit in SUITS if suit not in state.suits.values()]
    return Board(
        terms=terms(state.options),
        headline=_headline(state),
        label=Message("Deck"),
        value=state.piles.deck if state.exact else Verbatim("?"),
        note=note if state.exact else Message("not counted"),
        seats={who: _place(state, state.suits[who], _note(state, who)) for who in state.seats},
        notices=_notices(state),
        empty_places=tuple((Message("Dummy"), _place(state, suit, NOTHING)) for suit in dummies),
        spoken=_headline(state),
        for_seats=_swaps_by_seat(state),
    )


def view(state: State) -> dict[str, object]:
    return {
        "round": state.round,
        "leader": state.leader,
        "swappers": state.swappers,
        "deck": state.piles.deck,
        "discards": state.piles.discards,
        "jokers_discarded": state.piles.jokers,
        "exact": state.exact,
        "players": {who: {"suit": suit} for who, suit in state.suits.items()},
    }


def at_stake(state: State, who: Player) -> Message | None:
    if state.over or who not in state.out or not state.options.stake:
        return None
    return Message("This hand will cost {sum} more.", sum=Cash(state.options.stake))
