"""The game, the currency and the options that a set-up holds so far."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import partial
from typing import Any

from companion.log.codec import Json, decode_options, encode
from companion.money.currency import Currency
from companion.table import our_rules
from companion.ui.setups import amounts, setup_of
from companion.ui.setups.form import AnySetup, Form, Switch, changed
from companion.ui.setups.rows import Remark
from engines.game import AnyGame, Billing
from engines.players import Player
from engines.refusal import Refusal
from engines.registry import GAMES

Options = Any  # Each game has a type of its own.


def usual_options(game: AnyGame, money: Currency, remembered: Json) -> Options:
    """What was played last time, with today's defaults for any option that is newer."""
    remembered = worth_remembering(game, remembered)
    options = game.options.usual(amounts.small_change(money))
    with suppress(Refusal):  # What cannot be read is forgotten.
        options = decode_options(encode(options, {}) | remembered, game.options.kind, {})
    return setup_of(game).tidy(options)


def worth_remembering(game: AnyGame, written: Json) -> Json:
    personal = setup_of(game).personal
    return {name: value for name, value in written.items() if name not in personal}


@dataclass
class Choices:
    game: AnyGame
    money: Currency
    recall: Callable[[str, Currency], Json] = lambda *_: {}  # By topic: see table/choices.py.
    chosen: dict[str, Options] = field(default_factory=dict)  # By game, once changed.
    crowd: Callable[[], int] = lambda: 0  # How many are seated.
    new_game: bool = True
    typed_rules: dict[str, str | None] = field(default_factory=dict)  # Our rules, by game.

    @property
    def setup(self) -> AnySetup:
        return setup_of(self.game)

    @property
    def options(self) -> Options:
        options = self.chosen.get(self.game.name) or self._untouched
        return self.setup.for_players(options, self.crowd()) if self.crowd() > 1 else options

    @property
    def _untouched(self) -> Options:
        remembered = self.recall(self.game.name, self.money)
        options = usual_options(self.game, self.money, remembered)
        if not remembered and self.crowd() > self.game.dealing.most_players(options):
            return self.setup.for_a_crowd(options)
        return options

    @property
    def our_rules(self) -> str | None:
        """None if this game has never had any. Empty ones are remembered as struck out."""
        if self.game.name in self.typed_rules:
            return self.typed_rules[self.game.name]
        text = self.recall(our_rules.topic(self.game.name), self.money).get("text")
        return text if isinstance(text, str) else None

    def keep_our_rules(self, text: str | None) -> None:
        self.typed_rules[self.game.name] = text

    @property
    def billing(self) -> Billing:
        return self.game.billing(self.options)

    @property
    def most_players(self) -> int:
        return self.game.dealing.most_players(self.options)

    @property
    def has_house_rules(self) -> bool:
        """Whether any option that is out of sight differs from the usual one."""
        form, setup = self.form(()), self.setup
        rows = (*setup.stakes(form), *setup.rules(form))
        known = {row.name for row in rows if not isinstance(row, Remark)}
        known.update(setup.personal, () if self.new_game else self.game.options.fixed)
        usual = usual_options(self.game, self.money, {})
        hidden = {each.name for each in fields(usual) if each.compare} - known
        options, choice = form.options, self.game.choice
        if choice:  # The variation has a row of its own.
            options = choice.with_variation(options, choice.variation_of(usual))
        return any(getattr(options, name) != getattr(usual, name) for name in hidden)

    def form(self, players: tuple[Player, ...]) -> Form[Options]:
        return Form(self.options, self.money, players, self.new_game)

    def keep(self, options: Options) -> None:
        self.chosen[self.game.name] = self.setup.tidy(options)

    def play(self, game: AnyGame) -> None:
        self.game = game

    def switch(self, to: Switch) -> None:
        now, untouched = self.options, self._untouched
        typed = any(getattr(now, name) != getattr(untouched, name) for name in to.stakes)
        if rules := self.typed_rules.get(self.game.name):
            self.typed_rules[to.game] = rules
        self.game = GAMES[to.game]
        self.keep(changed(to.carry(self.options) if typed else self.options, **to.values))

    def count_in(self, money: Currency) -> None:
        """Stakes keep their figures. Only the app's own suggestions follow the currency."""
        self.chosen.setdefault(self.game.name, self.options)
        self.keep_our_rules(self.our_rules)
        self.chosen = {
            name: self._in_currency(GAMES[name], options, money)
            for name, options in self.chosen.items()
        }
        self.money = money

    def _in_currency(self, game: AnyGame, options: Options, money: Currency) -> Options:
        cash = setup_of(game).cash(options)
        suggested = game.options.usual(amounts.small_change(self.money))
        if any(getattr(options, name) != getattr(suggested, name) for name in cash):
            same_figure = partial(amounts.same_figure, old=self.money, new=money)
            return amounts.converted(options, cash, same_figure)
        suggested = game.options.usual(amounts.small_change(money))
        return changed(options, **{name: getattr(suggested, name) for name in cash})

    def written(self, names: Mapping[Player, str]) -> Json:
        """As the record has them. `names` are those who play: nobody else has a stack."""
        options = self.options
        for name in self.setup.personal:
            theirs = {who: value for who, value in getattr(options, name).items() if who in names}
            options = changed(options, **{name: theirs})
        self.game.options.vet(options)
        written: Json = encode(options, names)
        return written
