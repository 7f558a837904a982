"""Anglesey: swap unseen face cards until you hold the three of your Ace's suit."""

from engines.anglesey import board, play, state
from engines.game import Forfeit, Game, Void

GAME = Game(
    name="anglesey",
    title="Anglesey",
    blurb="Swap your way to a royal set",
    options=state.Options,
    actions=(
        state.Round,
        state.Swap,
        state.Pass,
        state.Joker,
        state.Win,
        state.Recount,
        Forfeit,
        Void,
    ),
    most_players=lambda _: 4,
    start=play.start,
    apply=play.apply,
    prompts=board.prompts,
    board=board.board,
    view=board.view,
)
