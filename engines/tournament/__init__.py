"""A tournament: players pay to enter, play with real chips, and the last ones take the prizes."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from engines.game import AnyGame, Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.levels import Timing, to_the_last_blinds
from engines.tournament import board, final_order, plans, play, prompts
from engines.tournament.actions import Entry
from engines.tournament.options import MOST_PLAYERS, Options
from engines.tournament.state import State
from engines.words import Message


def tournament_of(games: Sequence[AnyGame]) -> Game[Options, State]:
    """`playing` may name any of `games` that can be played with real chips."""
    playable = {game.name: game for game in games if game.guide.reminder}
    return Game(
        name="tournament",
        title=Message("Tournament"),
        one_hand=True,
        options=OptionSet(kind=Options, usual=plans.usual, fixed=("stack", "buy_in")),
        dealing=Dealing(
            most_players=lambda _: MOST_PLAYERS,
            fewest_players=lambda options: len(options.prizes),
            random_dealer=True,
        ),
        rules=Rules(
            actions=get_args(Entry),
            start=partial(play.start, playable),
            apply=play.apply,
            options_of=lambda state: state.options,
            pending=play.results_so_far,
            other_winners=lambda _: (),
            paying=final_order.paying,
            holdings=play.holdings,
            with_holdings=play.with_holdings,
        ),
        prompts=Prompts(
            moves=prompts.prompts,
            rebuy=prompts.buy,
            own_chips=prompts.OWN_CHIPS,
            other_results=final_order.prompt,
        ),
        display=Display(
            board=board.board,
            view=board.view,
            at_stake=board.at_stake,
            unfinished=Message("The tournament is under way. Play it out, or make a deal."),
            still_in=lambda who: Message("{who} is still in the tournament.", who=who),
            gone=Message("Out: won and lost"),
        ),
        guide=Guide(
            blurb=Message("Pay to enter, and play down to one winner"),
            emblem=("As", "Ks", "Qs"),
            crib=partial(board.crib, playable),
            judges=partial(prompts.judges, playable),
        ),
        timing=Timing(levels=lambda it: to_the_last_blinds(it.levels), buying_closes=True),
    )
