"""Buying more chips in poker, and correcting that later. Neither changes anyone's result."""

from collections.abc import Mapping
from dataclasses import replace

from engines import stacks
from engines.actions import Action, Correction, Rebuy
from engines.chip_prompts import ask_right_rebuy, rebuy_prompt
from engines.fields import Questions
from engines.hand import added
from engines.own_chips import OwnChips, TopUp
from engines.players import Player
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.stacks import Bank
from engines.suntzu.state import State
from engines.words import Message


def _bought(bank: Bank, more: Mapping[Player, int]) -> Bank:
    return replace(bank, stacks=added(bank.stacks, more), bought=added(bank.bought, more))


def rebuy(state: State, entry: Rebuy) -> State:
    stacks.check_rebuy(entry)
    bank = state.bank.seating(state.options, [*state.bank.stacks, entry.by])
    event = stacks.bought_more(state.options, entry)
    return replace(state, bank=_bought(bank, {entry.by: entry.amount}), event=event)


def _check_change(state: State, who: Player, more: int) -> None:
    if who not in state.bank.stacks:
        raise Refusal("not_in_game", Message("{who} has not been in this game.", who=who))
    dealt_in = not state.over and who in state.seats
    held = state.bets.stacks[who] if dealt_in else state.bank.stacks[who]
    if held + more < 0:
        message = Message(
            "{who} has only {chips} left, and so cannot give back {back}.",
            who=who,
            chips=state.options.chips(held),
            back=state.options.chips(-more),
        )
        raise Refusal("bad_amount", message)
    if more and dealt_in and who in state.live and 0 in (held, held + more):
        message = Message(
            "That changes whether {who} is all in. Correct it after this hand.", who=who
        )
        raise Refusal("hand_under_way", message)


def correct(state: State, correction: Correction) -> State:
    was, now, _ = correction
    assert isinstance(was, Rebuy)  # Nobody cashes out of poker.
    assert isinstance(now, Rebuy)
    more = added({was.by: -was.amount}, {now.by: now.amount})
    for who, chips in more.items():
        _check_change(state, who, chips)
    state = replace(state, bank=_bought(state.bank, more))
    if state.over:
        return state
    in_hand = {who: chips for who, chips in more.items() if who in state.seats}
    return replace(state, bets=replace(state.bets, stacks=added(state.bets.stacks, in_hand)))


def prompt(state: State, who: Player) -> Prompt[Action] | None:
    return rebuy_prompt(state.options, who, Message("Rebuy")) if state.over else None


def _bought_by(state: State, who: Player) -> int:
    return state.bank.bought.get(who, state.bank.holding(state.options, who))


def _top_up(state: State, who: Player) -> TopUp:
    options = state.options
    is_broke = not state.bank.holding(options, who)
    return TopUp(Rebuy(who, options.stack), options.price, is_broke, ready=state.over)


OWN_CHIPS = OwnChips(bought=_bought_by, top_up=_top_up)


def ask_correction(state: State, was: Rebuy) -> Questions[Correction]:
    return Correction(was, (yield from ask_right_rebuy(state.options, was, [*state.bank.stacks])))
