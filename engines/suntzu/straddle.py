"""The straddle: a third blind, of twice the big one, that the next seat chooses to post."""

from dataclasses import replace

from engines.hand import clockwise
from engines.players import Player
from engines.refusal import Refusal
from engines.suntzu import betting
from engines.suntzu.state import State
from engines.words import Message


def size(state: State) -> int:
    return 2 * state.options.blinds[-1]


def why_not(state: State, by: Player) -> Message | None:
    big = state.big_blind
    if not state.options.can_straddle or big is None:
        return Message("There is no straddle in this game.")
    if len(state.seats) < 3:
        return Message("A straddle needs three players.")
    if by != clockwise(state.seats, big)[0]:
        return Message("Only the seat after the big blind can straddle.")
    if state.round.number or state.round.begun or state.bets.high == size(state):
        return Message("A straddle is posted once, before the betting begins.")
    if state.bets.reach(by) < size(state):
        return Message("{by} has too few chips to straddle.", by=by)
    return betting.why_cannot_raise(state, by)


def post(state: State, by: Player) -> State:
    """It is a blind and not a raise, so `by` has yet to act, and the cap is no nearer."""
    if reason := why_not(state, by):
        raise Refusal("cannot_straddle", reason)
    amount = size(state)
    bets = state.bets.put(by, amount)
    event = Message("{by} straddles for {chips}", by=by, chips=state.options.chips(amount))
    return replace(
        state,
        bets=bets,
        round=replace(state.round, largest=amount),
        event=event if bets.stacks[by] else betting.all_in(event),
    )
