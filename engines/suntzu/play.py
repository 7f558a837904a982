"""A hand of Sun Tzu Poker, from the deal to paying the pots."""

from collections.abc import Iterable
from dataclasses import replace

from engines import payout, stacks
from engines.actions import Action, Forfeit, Groups, Rebuy, Result, Void
from engines.cards import check_distinct, faces
from engines.hand import Deal
from engines.players import Player
from engines.pots import Award, Pot, award
from engines.ranking import cards_or_ranking, check_no_low, check_ranking, check_showdown
from engines.refusal import Refusal
from engines.suntzu import betting, blinds, hands, powers, rebuys, straddle
from engines.suntzu.actions import CheckRound, Entry, Power, Showdown, Straddle
from engines.suntzu.options import Options
from engines.suntzu.state import Round, State
from engines.words import Message, Told, sentences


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
            return _showdown(state, action)
        case Result():
            _check_low(state, action.low_ranking)
            state, pots = payout.enter_totals(state, action)
            return _finish(state, pots, action.ranking, action.low_ranking)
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
        for card in action.board:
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
        state = replace(state, bets=state.bets.closed())
        return _finish(state, state.pots(), (state.live,), ())
    if not state.betting:
        return state
    if state.turn and state.turn != by:  # After a forfeit out of turn, whoever was due still is.
        on_their_right = state.after(state.turn)[-2]
        return betting.advance(state, on_their_right)
    return betting.advance(state, by)


def _check_low(state: State, low: Groups) -> None:
    if not state.options.splits and state.options.variant != "custom":
        check_no_low(state.options.poker.title, low)


def _showdown(state: State, showdown: Showdown) -> State:
    if state.betting:
        raise Refusal("no_showdown", Message("The showdown comes after the last betting round."))
    check_showdown(showdown.cards, showdown.ranking, state.live)
    state, poker = replace(state, event=Message("Showdown")), state.options.poker
    if showdown.cards is not None:
        if showdown.low_ranking:
            raise cards_or_ranking()
        hands.check(poker, len(state.seats), showdown.cards, showdown.board)
        high, low, story, victory = hands.rank(poker, showdown.cards, showdown.board)
        return _finish(replace(state, victory=victory), state.pots(), high, low, story)
    check_distinct(showdown.board)
    _check_low(state, showdown.low_ranking)
    if showdown.low_ranking:
        check_ranking(showdown.low_ranking, state.live)
    return _finish(state, state.pots(), showdown.ranking or (), showdown.low_ranking)


def _why_carried(state: State, won: Award, isolated: Player) -> Message:
    chips = state.options.chips(won.carried)
    if len(won.pot.eligible) == 1:
        return Message(
            "only {who} was left in, but the A♦ carries {chips} over", who=isolated, chips=chips
        )
    return Message(
        "{who} had the best hand, but the A♦ carries {chips} over", who=isolated, chips=chips
    )


def _finish(
    state: State, pots: list[Pot], high: Groups, low: Groups, reasons: Iterable[Told] = ()
) -> State:
    awards = [powers.withhold(state, award(pot, high, low)) for pot in pots]
    isolated = state.powers.isolated
    why_carried = {
        index: _why_carried(state, won, isolated)
        for index, won in enumerate(awards)
        if isolated and won.carried
    }
    return payout.pay_out(state, awards, reasons, why_carried)
