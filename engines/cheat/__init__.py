"""Cheat: shed your cards by naming a rank, truthfully or not."""

from typing import get_args

from engines.cheat import board, crib, lesson, play, prompts, rounds
from engines.cheat.actions import Entry
from engines.cheat.options import Options
from engines.cheat.state import State
from engines.game import Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.words import Message

GAME = Game[Options, State](
    name="cheat",
    title=Message("Cheat"),
    options=OptionSet(kind=Options, usual=lambda small: Options(stake=small)),
    dealing=Dealing(most_players=lambda _: 10, random_dealer=True),
    rules=Rules(actions=get_args(Entry), start=play.start, apply=play.apply, pending=play.pending),
    prompts=Prompts(
        moves=prompts.prompts, false_winner=prompts.ask_false_winner, usual=rounds.usual
    ),
    display=Display(board=board.board, view=board.view, at_stake=board.at_stake),
    guide=Guide(
        blurb=Message("Shed your cards, truthfully or not"),
        also_called=Message("Bluff"),
        emblem=("back", "back", "6"),
        renamed=crib.renamed,
        crib=crib.crib,
        lesson=lesson.LESSON,
    ),
)
