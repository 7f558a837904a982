"""Real chips: the table bets with its own, and the app keeps only the buy-ins and one count."""

from collections.abc import Sequence
from functools import partial
from typing import get_args

from engines.chips import board, deals, play, prompts
from engines.chips.actions import Entry
from engines.chips.options import Options, doubt_options
from engines.chips.state import State
from engines.game import AnyGame, Dealing, Display, Game, Guide, OptionSet, Prompts, Rules
from engines.words import Message


def real_chips(games: Sequence[AnyGame]) -> Game[Options, State]:
    """`playing` may name any of `games` that has a reminder to show."""
    playable = {game.name: game for game in games if game.guide.reminder}
    return Game(
        name="chips",
        title=Message("Real chips"),
        one_hand=True,
        options=OptionSet(
            kind=Options,
            usual=lambda small: Options(stack=1000, buy_in=200 * small),
            fixed=("stack", "buy_in"),
            again=deals.again,
            doubt=doubt_options,
        ),
        dealing=Dealing(most_players=lambda _: 12, random_dealer=True),
        rules=Rules(
            version=2,
            actions=get_args(Entry),
            start=partial(play.start, playable),
            apply=play.apply,
            options_of=lambda state: state.options,
            correct=play.correct,
            pending=play.results_so_far,
            other_winners=lambda _: (),
            holdings=play.holdings,
            with_holdings=play.with_holdings,
        ),
        prompts=Prompts(
            moves=prompts.prompts,
            rebuy=prompts.rebuy,
            correction=prompts.ask_correction,
            own_chips=prompts.OWN_CHIPS,
        ),
        display=Display(board=board.board, view=board.view, at_stake=board.at_stake),
        guide=Guide(
            blurb=Message("Any game: buy in, play, and count once"),
            crib=partial(board.crib, playable),
            judges=partial(prompts.judges, playable),
        ),
    )
