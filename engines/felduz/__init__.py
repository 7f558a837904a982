"""Felduz: build a field that reaches 40, and overshoots by as little as possible."""

from typing import get_args

from engines.felduz import board, crib, judge, lesson, play, prompts
from engines.felduz.actions import Entry
from engines.felduz.options import Options, doubt_options
from engines.felduz.state import TITLE, State
from engines.game import Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.other_winners import other_winners
from engines.payout import at_stake, pending, vet_totals, why_lost
from engines.stacks import FIXED_OPTIONS, has_chips, holdings, with_holdings
from engines.words import Message

GAME = Game[Options, State](
    name="felduz",
    title=TITLE,
    options=OptionSet(
        kind=Options,
        usual=lambda small: Options(stack=50 * small, ante=small),
        fixed=FIXED_OPTIONS,
        doubt=doubt_options,
    ),
    dealing=Dealing(most_players=lambda _: 4, latecomers=False, can_play=has_chips),
    rules=Rules(
        version=2,
        actions=get_args(Entry),
        start=play.start,
        apply=play.apply,
        vet=vet_totals,
        pending=pending,
        other_winners=other_winners,
        holdings=holdings,
        with_holdings=with_holdings,
    ),
    prompts=Prompts(moves=prompts.prompts, helps=judge.helps, usual=prompts.usual),
    display=Display(board=board.board, view=board.view, at_stake=at_stake, why_lost=why_lost),
    guide=Guide(
        blurb=Message("Reach 40, and barely more"),
        emblem=("Kd", "Qs", "Jh"),
        crib=crib.crib,
        lesson=lesson.LESSON,
        reminder=crib.reminder,
        judges=judge.judges,
    ),
)
