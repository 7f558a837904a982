"""Cheat in rounds: one rank, which each player lays or passes, until a challenge or all pass."""

from dataclasses import replace

from engines.actions import Pass
from engines.cards import card_count
from engines.cheat.actions import Play
from engines.cheat.state import State
from engines.game import Usual
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, sentences


def led_by(state: State, leader: Player) -> State:
    return replace(state, ranks=state.options.ranks, passed=(), claim=None, turn=leader)


def ended_if_all_passed(state: State) -> State:
    """A forfeit can end a round too, by leaving only those who have passed."""
    passed = [who for who in state.passed if who in state.live]
    if state.turn is None or len(passed) < len(state.live):
        return state
    aside = Message("The pile is put aside")
    if state.exact:
        aside = Message("Put aside: {cards}", cards=card_count(state.pile))
    event = sentences(state.event, aside)
    return led_by(replace(state, pile=0, aside=state.aside + state.pile, event=event), passed[-1])


def _check_may_pass(state: State) -> None:
    if not state.options.in_rounds:
        raise Refusal("cannot_pass", Message("Nobody may pass, unless the game is in rounds."))
    if state.is_new_round:
        message = Message("{by} leads this round, and may not pass.", by=state.next_to_play)
        raise Refusal("cannot_pass", message)


def pass_turn(state: State, by: Player) -> State:
    state.check_between_plays()
    state.check_turn(by)
    _check_may_pass(state)
    passed, event = (*state.passed, by), Message("{by} passes", by=by)
    return ended_if_all_passed(replace(state, passed=passed, turn=state.after(by)[0], event=event))


def yet_to_pass(state: State) -> tuple[Player, ...]:
    """In turn, from whoever is due."""
    due = state.next_to_play
    return tuple(who for who in (due, *state.after(due)[:-1]) if who not in state.passed)


def pass_round(state: State) -> State:
    state.check_between_plays()
    _check_may_pass(state)
    passed = (*state.passed, *yet_to_pass(state))
    return ended_if_all_passed(replace(state, passed=passed, event=Message("Everyone passes")))


def usual(state: State) -> Usual | None:
    """For a lap, which keeps the counts. Without them, catching up is quicker."""
    by = state.turn
    if by is None or not (state.options.in_rounds and state.exact) or state.is_new_round:
        return None
    if yet_to_pass(state) == (by,):  # A pass would have stopped the turn here.
        return Usual(Play(by, 1), guess=True)
    return Usual(Pass(by))
