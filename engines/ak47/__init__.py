"""AK47: Teen Patti in which every Ace, King, 4 and 7 is wild."""

from engines.ak47 import board, play, state
from engines.game import Call, Fold, Forfeit, Game, Result, Void

GAME = Game(
    name="ak47",
    title="AK47",
    blurb="Teen Patti with A, K, 4 and 7 wild",
    options=state.Options,
    actions=(
        *(state.See, Call, state.Raise, Fold, state.Show, state.Answer, state.Showdown),
        *(Result, Forfeit, Void),
    ),
    most_players=lambda _: 10,
    start=play.start,
    apply=play.apply,
    prompts=board.prompts,
    board=board.board,
    view=board.view,
    redact=play.redact,
)
