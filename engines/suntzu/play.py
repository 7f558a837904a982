"""A hand of Sun Tzu Poker, from the deal to its end."""

from dataclasses import replace

from engines import payout, stacks
from engines.actions import Action, Forfeit, Rebuy, Void
from engines.cards import faces
from engines.hand import Deal
from engines.players import Player
from engines.refusal import Refusal
from engines.suntzu import betting, blinds, powers, rebuys, second_run, showdown, straddle
from engines.suntzu.actions import CheckRound, Entry, Power, RunTwice, Showdown, Straddle, Totals
from engines.suntzu.options import Options
from engines.suntzu.state import Round, State
from engines.words import Message, sentences


def start(options: Options, deal: Deal, before: State | None) -> State:
    bank, bets, broke = stacks.sit_down(options, deal, before, options.ante)
    deals = Message("{dealer} deals", dealer=deal.dealer)
    state = State(
        options=options,
        rules=deal.rules,
        seats=deal.seats,
        dealer=deal.dealer,
        totals=before.totals if before else {},
        bank=bank,
        bets=bets,
        members=deal.members,
        broke=broke,
        dead=bank.carried,
        round=Round(0, frozenset()),
        event=sentences(deals, None if before else options.crowding),
    )
    return blinds.post(state, before, deal)


def apply(state: State, action: Entry) -> State:
    match action:
        case Power():
            return powers.play(state, action)
        case Showdown():
            return showdown.show(state, action)
        case Totals():
            return showdown.enter_totals(state, action)
        case RunTwice():
            return second_run.agree(state)
        case Rebuy():
            return rebuys.rebuy(state, action)
        case Void():
            return stacks.void(state)
        case CheckRound():
            return betting.check_round(_redealt(state))
        case Straddle(by):
            return _played(straddle.post(state, by), by)
        case Forfeit(by):
            gone = replace(state, out=(*state.out, by), event=Message("{by} forfeits", by=by))
            return _played(gone, by)
        case _:
            return _played(betting.act(state, action), action.by)


def vet(state: State, action: Action) -> None:
    payout.vet_totals(state, action)
    if isinstance(action, Showdown):
        for card in (*action.board, *action.second_board):
            if card in state.powers.used:
                message = Message(
                    "The {card} was played as a power, so it is not on the board.", card=faces(card)
                )
                raise Refusal("impossible_card", message)


def _redealt(state: State) -> State:
    if state.betting and state.powers.replaced and not state.powers.redealt:
        return replace(state, powers=replace(state.powers, redealt=True))
    return state


def _played(state: State, by: Player) -> State:
    state = _redealt(state)
    if len(state.live) == 1:
        return showdown.uncontested(state)
    if not state.betting:
        return state
    if state.turn and state.turn != by:  # After a forfeit out of turn, whoever was due still is.
        on_their_right = state.after(state.turn)[-2]
        return betting.advance(state, on_their_right)
    return betting.advance(state, by)
