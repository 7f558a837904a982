"""AK47: Teen Patti in which every Ace, King, 4 and 7 is wild."""

from typing import get_args

from engines.ak47 import board, calls, crib, judge, lesson, play, prompts
from engines.ak47.actions import Entry, See
from engines.ak47.options import Options
from engines.ak47.state import State
from engines.ak47.variations import TEEN_PATTI, TITLE
from engines.game import Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.words import Message

GAME = Game[Options, State](
    name="ak47",
    title=TITLE,
    options=OptionSet(kind=Options, usual=lambda small: Options(fee=small), again=calls.again),
    dealing=Dealing(most_players=lambda _: 10),
    rules=Rules(
        actions=get_args(Entry),
        start=play.start,
        apply=play.apply,
        pending=play.pending,
        vet=play.vet,
        redact=play.redact,
        other_winners=play.other_winners,
    ),
    prompts=Prompts(
        moves=prompts.prompts,
        helps=judge.helps,
        usual=prompts.usual,
        keeps_turn=lambda move: isinstance(move, See),
    ),
    display=Display(
        board=board.board, view=board.view, at_stake=board.at_stake, why_lost=play.why_lost
    ),
    guide=Guide(
        blurb=Message("Teen Patti with A, K, 4 and 7 wild"),
        also_called=TEEN_PATTI,
        emblem=("As", "Kh", "4c", "7d"),
        renamed=crib.renamed,
        crib=crib.crib,
        lesson=lesson.LESSON,
        reminder=crib.reminder,
        judges=judge.judges,
    ),
    choice=calls.CHOICE,
)
