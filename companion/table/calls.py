"""The dealer's call between hands: the next hand, in another variation."""

from dataclasses import replace
from functools import partial

from companion.table import deal_rules, line_up
from companion.table.actions import NextHand
from companion.table.state import Table
from engines.actions import Action
from engines.dealers_choice import CHANGE, Calling, DealersChoice, which_game
from engines.fields import Questions
from engines.prompts import Prompt

WAY = "call"


def _ask(
    table: Table, choice: DealersChoice[object], calling: Calling[object], deal: Prompt[Action]
) -> Questions[Action]:
    was, now = table.named(calling.options), table.named((yield from choice.ask(calling)))
    changes = {name: value for name, value in now.items() if value != was[name]}
    dealt = yield from deal.questions()
    assert isinstance(dealt, NextHand)
    return replace(dealt, options=dealt.options | changes)


def call(
    table: Table, deal: Prompt[Action] | None, *, from_seat: bool = False
) -> Prompt[Action] | None:
    """`deal` is the prompt for the next hand as it would otherwise be."""
    night, playing = table.night, table.night.playing
    if deal is None or playing is None or playing.game.choice is None:
        return None
    choice, players = playing.game.choice, line_up.next_deal(night, playing).players
    question = which_game(deal_rules.next_dealer(night, players))
    played = night.played[playing.game.name]
    calling = Calling(
        question, playing.options, played, len(players), keeps_bets=True, from_seat=from_seat
    )
    questions = partial(_ask, table, choice, calling, deal)
    standing = choice.title(playing.options)
    return Prompt(NextHand, None, CHANGE, questions, standing, way=WAY, place="aside", tone="quiet")
