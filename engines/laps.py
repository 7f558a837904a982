"""Catching up with a lap: the moves that were missed, from whoever was due to whoever is.

Each turn is taken to be the usual one, a call, a check or a pass, until it is changed.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from engines.actions import Action, Move
from engines.fields import Choice
from engines.game import AnyGame
from engines.hand import Hand, clockwise
from engines.players import Player
from engines.prompts import Draft, Prompt
from engines.refusal import Refusal
from engines.words import Words

_ON_A_TURN = ("fold", "free", "call", "raise", "step")


class LapTurn(NamedTuple):
    """One row of a lap: one player's turn."""

    by: Player
    prompts: tuple[Prompt[Action], ...]  # What they could have done. Answer one, and `choose` it.
    moves: tuple[Move, ...]  # Two if the first kept the turn, as seeing one's cards does.
    guess: bool  # It must be chosen before the lap can be entered.
    new_stage: Words | None = None  # The betting round that it opens, if the row before closed one.

    def took(self, prompt: Prompt[Action]) -> bool:
        """Whether this is the prompt that the row is set to."""
        return not self.guess and any(_can_give(Draft(prompt), move) for move in self.moves)


def _can_give(draft: Draft[Action], move: Move) -> bool:
    if not isinstance(move, draft.prompt.kind):
        return False
    if draft.field is None:
        return draft.result == move
    if isinstance(draft.field, Choice):
        values = (option.value for option in draft.field.options if option.enabled)
        return any(_can_give(draft.answer(value), move) for value in values)
    return True


class _Played(NamedTuple):
    turns: tuple[LapTurn, ...]
    hand: Hand


@dataclass(frozen=True)
class Lap:
    """From the player due in `before` round to `until`: a whole lap if they are the same.

    It passes each seat once at most, so it stops short if the turn goes back to one of them.
    """

    game: AnyGame
    before: Hand
    until: Player
    chosen: Mapping[Player, tuple[Move, ...]] = field(default_factory=dict)

    @property
    def turns(self) -> tuple[LapTurn, ...]:
        return self._played.turns

    @property
    def after(self) -> Hand:
        """The hand once these moves are made."""
        return self._played.hand

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(move for turn in self.turns for move in turn.moves)

    @property
    def ready(self) -> bool:
        return bool(self.turns) and not any(turn.guess for turn in self.turns)

    def choose(self, turn: LapTurn, move: Move) -> "Lap":
        """A move that keeps the turn is switched on or off; any other replaces the row's last."""
        chosen = self.chosen.get(turn.by, ())
        first = tuple(each for each in chosen if self.game.prompts.keeps_turn(each))
        last = tuple(each for each in chosen if each not in first)
        if not self.game.prompts.keeps_turn(move):
            last = (move,)
        elif move in first:
            first = ()
        else:
            first = (move,)
        return replace(self, chosen={**self.chosen, turn.by: (*first, *last)})

    @cached_property
    def _played(self) -> _Played:
        hand, turns = self.before, list[LapTurn]()
        prompts = self.game.prompts
        stage = prompts.stage(hand)
        for by in self._seats_passed():
            if by != hand.turn or not prompts.usual(hand):
                continue
            was, stage = stage, prompts.stage(hand)
            turn, hand = self._take_turn(hand, by)
            turns.append(turn if stage == was else turn._replace(new_stage=stage))
        return _Played(tuple(turns), hand)

    def _seats_passed(self) -> tuple[Player, ...]:
        due = self.before.turn
        if due is None:
            return ()
        others = clockwise(self.before.seats, due)
        return (due, *others[: others.index(self.until)])

    def _take_turn(self, hand: Hand, by: Player) -> tuple[LapTurn, Hand]:
        game, chosen = self.game, self.chosen.get(by, ())
        moves: list[Move] = []
        prompts = self._prompts(hand)
        for move in chosen:
            try:
                after = game.play(hand, move)
            except Refusal:  # An earlier row has changed since, and this one goes back to usual.
                break
            hand = after
            moves.append(move)
            if not game.prompts.keeps_turn(move):
                return LapTurn(by, prompts, tuple(moves), guess=False), hand
            now = {prompt.name: prompt for prompt in self._prompts(hand)}
            prompts = tuple(now.get(prompt.name, prompt) for prompt in prompts)
        usual = game.prompts.usual(hand)
        assert usual, "a move that keeps the turn leaves a usual one"
        return LapTurn(by, prompts, (*moves, usual.move), usual.guess), game.play(hand, usual.move)

    def _prompts(self, hand: Hand) -> tuple[Prompt[Action], ...]:
        own = [
            p for p in self.game.prompts.moves(hand) if p.by == hand.turn and p.place in _ON_A_TURN
        ]
        return tuple(sorted(own, key=lambda prompt: _ON_A_TURN.index(prompt.place)))


def lap_to(game: AnyGame, hand: Hand, until: Player) -> Lap | None:
    """None unless the usual moves would bring the turn round to this player."""
    if hand.over or until not in hand.live:
        return None
    lap = Lap(game, hand, until)
    if not lap.turns:
        return None
    if until in (hand.turn, lap.after.turn):
        return lap
    # A new betting round can send the turn back, and it then takes a second lap to get there.
    return lap if Lap(game, lap.after, until).after.turn == until else None
