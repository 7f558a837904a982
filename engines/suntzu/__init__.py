"""Sun Tzu Poker: any poker, in which the aces have powers."""

from engines.betting import Bet, Raise
from engines.chips import has_chips
from engines.game import Call, Fold, Forfeit, Game, Rebuy, Result, Void
from engines.suntzu import board, play, prompts, state

GAME = Game(
    name="suntzu",
    title="Sun Tzu Poker",
    blurb="Any poker, and the aces have powers",
    options=state.Options,
    actions=(
        *(state.Check, Call, Fold, state.BringIn, Bet, Raise, state.CheckRound),
        *(state.Power, state.Showdown, Result, Rebuy, Forfeit, Void),
    ),
    most_players=lambda options: options.poker.most_players,
    start=play.start,
    apply=play.apply,
    prompts=prompts.prompts,
    board=board.board,
    view=board.view,
    can_play=has_chips,
)
