"""Sun Tzu Poker: any poker, in which the aces have powers."""

from typing import get_args

from engines.game import Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.levels import Timing
from engines.other_winners import other_winners
from engines.payout import at_stake, pending, why_lost
from engines.stacks import FIXED_OPTIONS, has_chips, holdings, with_holdings
from engines.suntzu import blinds, board, calls, crib, hand_end, lesson, play, prompts, rebuys
from engines.suntzu.actions import Entry
from engines.suntzu.options import ACES, Options, dealt_at, doubt_options, vet_options
from engines.suntzu.state import State
from engines.suntzu.variants import VARIANTS
from engines.words import Message

GAME = Game[Options, State](
    name="suntzu",
    title=Message("Sun Tzu Poker"),
    options=OptionSet(
        kind=Options,
        usual=lambda small: Options(stack=100 * small, ante=small, dead_button=True),
        fixed=(*FIXED_OPTIONS, "levels"),
        vet=vet_options,
        again=calls.again,
        doubt=doubt_options,
    ),
    dealing=Dealing(
        most_players=lambda options: options.poker.most_players,
        can_play=has_chips,
        next_dealer=blinds.next_dealer,
        waiting=blinds.waiting,
    ),
    rules=Rules(
        version=2,
        actions=get_args(Entry),
        start=play.start,
        apply=play.apply,
        correct=rebuys.correct,
        vet=play.vet,
        pending=pending,
        other_winners=other_winners,
        holdings=holdings,
        with_holdings=with_holdings,
    ),
    prompts=Prompts(
        moves=prompts.prompts,
        rebuy=rebuys.prompt,
        correction=rebuys.ask_correction,
        own_chips=rebuys.OWN_CHIPS,
        usual=prompts.usual,
        stage=board.stage,
    ),
    display=Display(
        board=board.board,
        view=board.view,
        at_stake=at_stake,
        why_lost=why_lost,
        parting=board.parting,
    ),
    guide=Guide(
        blurb=Message("Any poker, and the aces have powers"),
        also_called=VARIANTS["holdem"].title,
        emblem=ACES,
        renamed=crib.renamed,
        crib=crib.crib,
        lesson=lesson.LESSON,
        reminder=crib.reminder,
        judges=hand_end.judges,
    ),
    choice=calls.CHOICE,
    timing=Timing(levels=lambda options: options.levels, chips=Options.chips, dealt_at=dealt_at),
)
