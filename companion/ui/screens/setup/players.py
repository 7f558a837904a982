"""Who is dealt in, who deals, and the button that starts."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import flet as ft

from companion.table import line_up
from companion.ui.screen import Sheet, Tap
from companion.ui.screens.setup.answers import answer_row, ask_one
from companion.ui.session import Session
from companion.ui.setups.choices import Choices
from companion.ui.widgets.buttons import Button, button_grid, button_row, quiet, toggle
from companion.ui.widgets.text import fitting_size
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Words


def _too_many(most: int) -> Message:
    return Message("This game takes at most {most}. Tap whoever sits out.", most=most)


@dataclass
class Lineup:
    """Of those who are seated, who is left out, and who deals if not the usual one."""

    left_out: set[Player] = field(default_factory=set)
    dealer: Player | None = None
    unable: Callable[[], Mapping[Player, Words]] = dict  # Who cannot be dealt in, and why.
    rebuy: Callable[[Player], Tap | None] = lambda _: None

    def among(self, seated: Iterable[Player]) -> tuple[Player, ...]:
        out = self.left_out.union(self.unable())
        return tuple(who for who in seated if who not in out)

    def flip(self, who: Player) -> None:
        self.left_out ^= {who}

    def checked(self, seated: Iterable[Player], most: int) -> tuple[Player, ...]:
        players = self.among(seated)
        if len(players) < 2:
            raise Refusal("too_few", Message("It takes at least two players."))
        if len(players) > most:
            raise Refusal("too_many", _too_many(most))
        return players


@dataclass
class Deal:
    """The deal that a set-up leads to. `seated` is read afresh: it changes under an open sheet."""

    ui: Session
    choices: Choices
    lineup: Lineup
    seated: Callable[[], Sequence[Player]]
    start: Callable[[bool], object]  # Given whether to teach the game first.

    @property
    def players(self) -> tuple[Player, ...]:
        return self.lineup.among(self.seated())

    def _start_button(self, if_too_many: Tap | None) -> Button:
        title, most = self.choices.billing.title, self.choices.most_players
        new_game = self.choices.new_game
        label = Message("Start {game}", game=title) if new_game else Message("Deal")
        if len(self.players) > most:
            return quiet(label, if_too_many, Message("2 to {most} players", most=most))
        return Button(
            label, partial(self.start, False), line_up.without(self.players, self.seated())
        )

    def buttons(self, if_too_many: Tap | None) -> list[Button]:
        """Teach us stands out until this game has been played here."""
        choices, start = self.choices, self._start_button(if_too_many)
        if not choices.new_game or choices.game.guide.lesson is None:
            return [start]
        too_many = len(self.players) > choices.most_players
        tap = if_too_many if too_many else partial(self.start, True)
        teach = quiet(Message("Teach us"), tap, Message("a hand for no money"))
        if not choices.recall(choices.game.name, choices.money):
            teach = replace(teach, detail=Message("new to this game?"), shade="chosen")
        return [teach, replace(start, weight=1.1)]

    def ask_who_plays(self) -> None:
        self.ui.sheets.open(self._who_plays)

    def _who_plays(self) -> Sheet:
        pen, seated = self.ui.pen, self.seated()
        fits = fitting_size(pen, seated, 16, (pen.look.column / 3 - 26, 40), bold=True, lines=2)
        grid = button_grid(pen, [*map(self._player, seated)], 3 if fits >= 13 else 2, height=48)
        most = self.choices.most_players
        title = Message("Who plays (at most {most})", most=most)
        about = _too_many(most) if len(self.players) > most else None
        start = button_row(pen, self.buttons(None), height=pen.look.button_height)
        return Sheet(title, [grid, *self.dealer_rows()], [start], about)

    def _player(self, who: Player) -> Button:
        lineup, unable = self.lineup, self.lineup.unable()
        if who in unable:
            return quiet(who, lineup.rebuy(who), unable[who])
        plays = who not in lineup.left_out
        return toggle(
            who,
            partial(lineup.flip, who),
            on=plays,
            detail=None if plays else Message("sits out"),
            name=Message("{who} plays", who=who),
        )

    def dealer_rows(self) -> list[ft.Control]:
        game, lineup = self.choices.game, self.lineup
        if game.one_hand:
            return []
        at_random = self.choices.new_game or game.dealing.random_dealer
        usual = Message("At random") if at_random else Message("The next in turn")
        dealer = lineup.dealer if lineup.dealer in self.players else None
        ways = [
            toggle(who or usual, partial(setattr, lineup, "dealer", who), on=who is dealer)
            for who in (*self.players, None)
        ]
        ask = partial(ask_one, self.ui.pen, Message("Who deals?"), ways)
        return [answer_row(self.ui.pen, Button(Message("Dealer"), ask, dealer or usual))]
