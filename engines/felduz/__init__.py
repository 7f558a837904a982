"""Felduz: build a field that reaches 40, and overshoots by as little as possible."""

from engines.betting import Bet, Raise
from engines.chips import has_chips
from engines.felduz import board, play, state
from engines.game import Call, Fold, Forfeit, Game, Result, Void

GAME = Game(
    name="felduz",
    title="Felduz",
    blurb="Reach 40, and barely more",
    options=state.Options,
    actions=(
        *(state.Open, Bet, Raise, Call, Fold, state.Draw, state.Stand, state.Showdown),
        *(Result, Forfeit, Void),
    ),
    most_players=lambda _: 4,
    start=play.start,
    apply=play.apply,
    prompts=board.prompts,
    board=board.board,
    view=board.view,
    latecomers=False,
    can_play=has_chips,
)
