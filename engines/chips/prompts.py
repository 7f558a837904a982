"""What a game with real chips offers."""

from collections.abc import Iterator, Mapping

from engines.actions import Action, CashOut, Correction, Rebuy
from engines.board import Verdict
from engines.chip_prompts import ask_right_rebuy, rebuy_prompt
from engines.chips import counts, deals
from engines.chips.options import Options
from engines.chips.play import with_corrected_chips
from engines.chips.state import State
from engines.colours import colours_prompt
from engines.fields import Questions
from engines.game import AnyGame
from engines.own_chips import OwnChips, TopUp
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Cash, Message


def rebuy(state: State, who: Player) -> Prompt[Action] | None:
    """Any amount. The usual one, a full stack, is among the hand's own prompts."""
    if state.over:
        return None
    label = Message("Buy another amount") if who in state.live else Message("Buy in")
    return rebuy_prompt(state.options, who, label)


def _top_up(state: State, who: Player) -> TopUp | None:
    if state.over:
        return None
    return TopUp(Rebuy(who, state.options.stack), state.options.price, who not in state.live)


OWN_CHIPS = OwnChips(
    bought=lambda state, who: state.bought.get(who, 0), top_up=_top_up, counting=counts.COUNTING
)


def ask_correction(state: State, was: Rebuy | CashOut) -> Questions[Correction]:
    now: Rebuy | CashOut
    if isinstance(was, Rebuy):
        now = yield from ask_right_rebuy(state.options, was, state.seats)
    else:
        most = sum(state.bought.values()) if state.over else state.in_play + was.chips
        now = yield from counts.ask_cash_out(state, was.by, most, instead_of=was.chips)
    missing = with_corrected_chips(state, was, now).in_play if state.results else 0
    return Correction(
        was, now, (yield from counts.ask_gap(state, missing, state.gap or state.live))
    )


def prompts(state: State) -> Iterator[Prompt[Action]]:
    options = state.options
    yield from counts.prompts(state, {})
    yield colours_prompt(options.colours, options.stack, money=options.is_money)
    for who in state.live:
        again = at_once(Rebuy(who, options.stack))
        yield Prompt(
            Rebuy, who, Message("Rebuy"), again, Cash(options.price), way="stack", place="seat"
        )
    yield from deals.prompts(state)


def judges(playable: Mapping[str, AnyGame], options: Options | None) -> Iterator[Prompt[Verdict]]:
    if options and options.playing in playable:
        played = playable[options.playing]
        yield from played.guide.judges(deals.played_options(played, options))
