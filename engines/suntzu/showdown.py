"""Paying a hand of poker: after one showdown or two, from its totals, or to the last one in."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from engines import payout
from engines.actions import Groups
from engines.cards import Card, check_distinct, faces
from engines.players import Player
from engines.pots import RUNS, Award, Pot, award, halves
from engines.ranking import cards_or_ranking, check_no_low, check_ranking, check_showdown
from engines.refusal import Refusal
from engines.suntzu import hands, powers, second_run
from engines.suntzu.actions import Showdown, Totals
from engines.suntzu.state import State
from engines.words import Message, Told


class Run(NamedTuple):
    """The rankings of one showdown."""

    high: Groups
    low: Groups = ()


def uncontested(state: State) -> State:
    state = replace(state, bets=state.bets.closed())
    return _finish(state, state.pots(), [Run((state.live,))])


def enter_totals(state: State, totals: Totals) -> State:
    _check_low(state, totals.low_ranking)
    state, pots = payout.enter_totals(state, totals)
    runs = [Run(totals.ranking, totals.low_ranking)]
    second = Run(totals.second_ranking, totals.second_low_ranking)
    if any(second) and not state.options.run_twice:
        raise Refusal("cannot_run_twice", second_run.NOT_ALLOWED)
    if any(second) or (state.twice and len(state.live) > 1):
        runs.append(_checked_second(state, second))
    return _finish(state, pots, runs)


def show(state: State, showdown: Showdown) -> State:
    if state.betting:
        raise Refusal("no_showdown", Message("The showdown comes after the last betting round."))
    check_showdown(showdown.cards, showdown.ranking, state.live)
    state = replace(state, event=Message("Showdown"))
    second = Run(showdown.second_ranking, showdown.second_low_ranking)
    if (any(second) or showdown.second_board) and not state.twice:
        raise Refusal("bad_showdown", Message("This hand is being run only once."))
    if showdown.cards is not None:
        if showdown.low_ranking or any(second):
            raise cards_or_ranking()
        if state.twice:
            return _by_two_boards(state, showdown.cards, showdown.board, showdown.second_board)
        return _by_cards(state, showdown.cards, showdown.board)
    check_distinct(showdown.board)
    runs = [_checked(state, Run(showdown.ranking or (), showdown.low_ranking))]
    if state.twice:
        runs.append(_checked_second(state, second))
    return _finish(state, state.pots(), runs)


def _check_low(state: State, low: Groups) -> None:
    if not state.options.splits and state.options.variant != "custom":
        check_no_low(state.options.poker.title, low)


def _checked(state: State, run: Run) -> Run:
    check_ranking(run.high, state.live)
    _check_low(state, run.low)
    if run.low:
        check_ranking(run.low, state.live)
    return run


def _checked_second(state: State, run: Run) -> Run:
    if not run.high:
        raise Refusal("bad_ranking", Message("Say who won the second run too."))
    return _checked(state, run)


def _ranked(
    state: State, cards: Mapping[Player, Sequence[Card]], board: Sequence[Card]
) -> hands.Ranked:
    hands.check(state.options.poker, len(state.seats), cards, board)
    return hands.rank(state.options.poker, cards, board)


def _by_cards(state: State, cards: Mapping[Player, Sequence[Card]], board: Sequence[Card]) -> State:
    high, low, story, victory = _ranked(state, cards, board)
    return _finish(replace(state, victory=victory), state.pots(), [Run(high, low)], story)


def _by_two_boards(
    state: State, cards: Mapping[Player, Sequence[Card]], *boards: Sequence[Card]
) -> State:
    second_run.check_boards(state, *boards)
    runs, story = [], list[Told]()
    for run, board in enumerate(boards):
        high, low, told, _ = _ranked(state, cards, board)
        runs.append(Run(high, low))
        story += [Told(faces(*board), RUNS[run]), *told]
    return _finish(state, state.pots(), runs, story)


def _why_carried(state: State, won: Award, isolated: Player) -> Message:
    chips = state.options.chips(won.carried)
    if len(won.pot.eligible) == 1:
        return Message(
            "only {who} was left in, but the A♦ carries {chips} over", who=isolated, chips=chips
        )
    return Message(
        "{who} had the best hand, but the A♦ carries {chips} over", who=isolated, chips=chips
    )


def _awards(pots: Sequence[Pot], runs: Sequence[Run]) -> list[Award]:
    if len(runs) == 1:
        return [award(pot, *runs[0]) for pot in pots]
    return [
        replace(award(half, *runs[run]), run=run)
        for pot in pots
        for run, half in enumerate(halves(pot))
    ]


def _finish(
    state: State, pots: Sequence[Pot], runs: Sequence[Run], reasons: Iterable[Told] = ()
) -> State:
    awards = [powers.withhold(state, won) for won in _awards(pots, runs)]
    isolated = state.powers.isolated
    why_carried = {
        index: _why_carried(state, won, isolated)
        for index, won in enumerate(awards)
        if isolated and won.carried
    }
    if len(runs) > 1:
        state = replace(state, twice=True, event=Message("{event}, run twice", event=state.event))
    return payout.pay_out(state, awards, reasons, why_carried)
