"""Anglesey: swap unseen face cards until you hold the three of your Ace's suit."""

from typing import get_args

from engines.anglesey import board, crib, lesson, play, prompts
from engines.anglesey.actions import Entry
from engines.anglesey.options import Options
from engines.anglesey.state import State
from engines.game import Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.words import Message

GAME = Game[Options, State](
    name="anglesey",
    title=Message("Anglesey"),
    options=OptionSet(kind=Options, usual=lambda _: Options(suits={})),
    dealing=Dealing(most_players=lambda _: 4, questions=prompts.ask_aces),
    rules=Rules(actions=get_args(Entry), start=play.start, apply=play.apply, pending=play.pending),
    prompts=Prompts(moves=prompts.prompts),
    display=Display(board=board.board, view=board.view, at_stake=board.at_stake),
    guide=Guide(
        blurb=Message("Swap your way to a royal set"),
        emblem=("Ah", "Jh", "Qh", "Kh"),
        crib=crib.crib,
        lesson=lesson.LESSON,
    ),
)
