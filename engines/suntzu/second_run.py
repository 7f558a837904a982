"""Running it twice: when the players may agree to, and what the two boards must share."""

from collections.abc import Sequence
from dataclasses import replace

from engines.cards import Card, card_count, check_distinct
from engines.refusal import Refusal
from engines.suntzu.state import State
from engines.words import Message

NOT_ALLOWED = Message("This table does not run it twice.")
_ON_THE_BOARD = (0, 3, 4, 5)  # In each betting round.


def why_not(state: State) -> Message | None:
    options = state.options
    if not options.run_twice:
        return NOT_ALLOWED
    if state.twice:
        return Message("This hand is already being run twice.")
    # In a poker of the table's own, cards may follow the last round.
    to_come = state.last_bet_in < options.streets - 1 or not options.poker.streets
    if state.betting or len(state.with_chips) > 1 or not to_come:
        return Message("A hand is run twice only when it is all in, with cards still to come.")
    return None


def agree(state: State) -> State:
    if reason := why_not(state):
        raise Refusal("cannot_run_twice", reason)
    return replace(state, twice=True, event=Message("They run it twice"))


def shared_cards(state: State) -> int:
    return _ON_THE_BOARD[state.last_bet_in]


def check_boards(state: State, first: Sequence[Card], second: Sequence[Card]) -> None:
    if not state.options.poker.board:
        message = Message("A poker with no board is run twice by rankings, not by cards.")
        raise Refusal("bad_showdown", message)
    shared = shared_cards(state)
    if set(first[:shared]) != set(second[:shared]):
        message = Message("Both boards must begin with the same {cards}.", cards=card_count(shared))
        raise Refusal("impossible_card", message)
    check_distinct([*first, *second[shared:]])
