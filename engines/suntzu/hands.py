"""Checking the cards of a showdown, which pokerkit then ranks."""

from collections.abc import Mapping, Sequence
from typing import Any

from engines.cards import Card, check_distinct, faces
from engines.game import Groups
from engines.ranking import by_score
from engines.refusal import Refusal
from engines.suntzu.state import State
from engines.words import Player, counted


def board_sizes(state: State) -> tuple[int, ...]:
    """Eight stud players can run the deck out, and then share one card."""
    poker = state.options.poker
    return (0, 1) if poker.stud and len(state.seats) == poker.most_players else (poker.board,)


def hole_size(state: State, board: int) -> int:
    poker = state.options.poker
    return poker.hole - (board if poker.stud else 0)


def _check(state: State, cards: Mapping[Player, Sequence[Card]], board: Sequence[Card]) -> None:
    if not state.options.poker.hole:
        raise Refusal("bad_showdown", "Your own poker is settled by a ranking, not by cards.")
    if len(board) not in board_sizes(state):
        wanted = counted(state.options.poker.board, "card")
        raise Refusal("bad_count", f"The board has {wanted} in this game, not {len(board)}.")
    for who, hole in cards.items():
        if len(hole) != (size := hole_size(state, len(board))):
            raise Refusal("bad_count", f"{who} must show {size} cards, not {len(hole)}.")
    check_distinct([*board, *(card for hole in cards.values() for card in hole)])


def rank(
    state: State, cards: Mapping[Player, Sequence[Card]], board: Sequence[Card]
) -> tuple[Groups, Groups, list[str]]:
    """The high ranking, the low one, and each hand in words."""
    _check(state, cards, board)
    import pokerkit  # noqa: PLC0415 - it takes 0.4 s, and most nights never need it

    def hands(kind: str) -> dict[Player, Any]:
        best = getattr(pokerkit, kind).from_game_or_none
        found = {who: best("".join(hole), "".join(board)) for who, hole in cards.items()}
        return {who: hand for who, hand in found.items() if hand is not None}

    def shown(hand: Any) -> str:
        return faces(map(repr, hand.cards))

    poker = state.options.poker
    highs, lows = hands(poker.high), hands(poker.low) if poker.low else {}
    words = []
    for who, hand in highs.items():
        label = hand.entry.label.value
        name = "Low" if hand.low and label == "High card" else label
        low = f"; low {shown(lows[who])}" if who in lows else "; no low" * bool(poker.low)
        words.append(f"{who}: {name}, {shown(hand)}{low}.")
    return by_score(highs), by_score(lows), words
