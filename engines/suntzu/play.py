"""A hand of Sun Tzu Poker, from the deal to paying the pots."""

from collections.abc import Iterable
from dataclasses import replace

from engines import chips
from engines.betting import Bet, Raise
from engines.cards import check_distinct
from engines.game import Call, Deal, Fold, Forfeit, Groups, Rebuy, Result, Void, added
from engines.pots import Pot, award
from engines.ranking import check_ranking, check_showdown
from engines.refusal import Refusal
from engines.suntzu import betting, hands, powers
from engines.suntzu.state import (
    ACES,
    BringIn,
    Check,
    CheckRound,
    Options,
    Power,
    Round,
    Showdown,
    State,
    crowding,
)
from engines.words import Player

Wager = Check | Call | Fold | BringIn | Bet | Raise
Entry = Wager | CheckRound | Power | Showdown | Result | Rebuy | Forfeit | Void


def start(options: Options, deal: Deal, before: State | None) -> State:
    bank, bets, broke = chips.buy_in(options, deal, before, options.ante)
    warning = "" if before else crowding(len(options.powers) - len(ACES))
    state = State(
        options=options,
        seats=deal.seats,
        dealer=deal.dealer,
        totals=before.totals if before else {},
        bank=bank,
        bets=bets,
        members=deal.members,
        broke=broke,
        dead=bank.carried,
        round=Round(0, frozenset()),
        event=". ".join(filter(None, (f"{deal.dealer} deals", warning.rstrip(".")))),
    )
    return betting.post_blinds(state)


def apply(state: State, action: Entry) -> State:
    match action:
        case Power():
            return powers.play(state, action)
        case Showdown():
            return _showdown(state, action)
        case Result():
            _check_low(state, action.low_ranking)
            state, pots = chips.enter_totals(replace(state, event="Totals entered"), action)
            return _finish(state, pots, action.ranking, action.low_ranking)
        case Rebuy():
            return _rebuy(state, action)
        case Void():
            return chips.void(state)
        case CheckRound():
            return betting.check_round(_redealt(state))
        case Forfeit():
            gone = replace(state, out=(*state.out, action.by), event=f"{action.by} forfeits")
            return _played(gone, action.by)
        case _:
            return _played(betting.act(state, action), action.by)


def _redealt(state: State) -> State:
    if state.betting and state.powers.replaced and not state.powers.redealt:
        return replace(state, powers=replace(state.powers, redealt=True))
    return state


def _played(state: State, by: Player) -> State:
    state = _redealt(state)
    if len(state.live) == 1:
        state = replace(state, bets=state.bets.closed())
        return _finish(state, state.pots(), (state.live,), ())
    if not state.betting:
        return state
    # After a forfeit out of turn, whoever was due still is.
    last = state.after(state.turn)[-2] if state.turn and state.turn != by else by
    return betting.advance(state, last)


def _check_low(state: State, low: Groups) -> None:
    if low and not state.options.splits and state.options.variant != "custom":
        raise Refusal("bad_ranking", f"{state.options.poker.title} has no low half.")


def _showdown(state: State, showdown: Showdown) -> State:
    if state.betting:
        raise Refusal("no_showdown", "The showdown comes after the last betting round.")
    check_showdown(showdown.cards, showdown.ranking, state.live)
    state = replace(state, event="Showdown")
    if showdown.cards is not None:
        if showdown.low_ranking:
            raise Refusal("bad_showdown", "A showdown takes either the cards or a ranking.")
        return _finish(state, state.pots(), *hands.rank(state, showdown.cards, showdown.board))
    check_distinct(showdown.board)
    _check_low(state, showdown.low_ranking)
    if showdown.low_ranking:
        check_ranking(showdown.low_ranking, state.live)
    return _finish(state, state.pots(), showdown.ranking or (), showdown.low_ranking)


def _finish(
    state: State, pots: list[Pot], high: Groups, low: Groups, reasons: Iterable[str] = ()
) -> State:
    awards = [powers.withhold(state, award(pot, high, low)) for pot in pots]
    return chips.pay_out(state, awards, reasons)


def _rebuy(state: State, rebuy: Rebuy) -> State:
    if rebuy.amount < 1:
        raise Refusal("bad_amount", "A rebuy is at least 1.")
    bank = state.bank.seating(state.options, [*state.bank.stacks, rebuy.by])
    more = {rebuy.by: rebuy.amount}
    return replace(
        state,
        bank=replace(bank, stacks=added(bank.stacks, more), bought=added(bank.bought, more)),
        event=f"{rebuy.by} buys {state.options.chips(rebuy.amount)} more in chips",
    )
