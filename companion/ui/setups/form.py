"""A game's options while they are being chosen. They are valid at every step."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, Generic, NamedTuple

from companion.money.currency import Currency
from companion.ui.setups.rows import Number, OptionsT, Pick, PickOption, Row
from engines.fields import MOST
from engines.game import Game
from engines.players import Player
from engines.words import Message, Words


def changed(options: OptionsT, **values: object) -> OptionsT:
    """Refuses values that the game does not allow."""
    return replace(options, **values)  # type: ignore[type-var]  # Options are dataclasses.


@dataclass(frozen=True)
class Form(Generic[OptionsT]):
    options: OptionsT
    money: Currency
    players: tuple[Player, ...] = ()
    new_game: bool = True  # False between hands, when the chips are already bought.

    def number(
        self, name: str, label: Words, *, money: bool, low: int = 0, high: int = MOST
    ) -> Number[OptionsT]:
        def keep(number: int) -> OptionsT:
            return changed(self.options, **{name: number})

        value: int = getattr(self.options, name)
        return Number(name, label, value, keep, money, low, high)

    def pick(self, name: str, label: Words, ways: Mapping[Any, Words]) -> Pick[OptionsT]:
        def way(value: Hashable) -> PickOption[OptionsT]:
            take = partial(changed, self.options, **{name: value})
            return PickOption(value, ways[value], value == getattr(self.options, name), take)

        return Pick(name, label, tuple(map(way, ways)))

    def yes_or_no(self, name: str, label: Words) -> Pick[OptionsT]:
        return self.pick(name, label, {False: Message("No"), True: Message("Yes")})


class Switch(NamedTuple):
    """Another game, and what to change in its options."""

    game: str
    values: Mapping[str, object]
    stakes: tuple[str, ...]  # If one of these options was changed by hand, `carry` is used.
    carry: Callable[[Any], Any]  # Gives the other game's options these stakes.


class BetKeeping(NamedTuple):
    """The two answers to "Does the app keep the bets?". None is the game that is chosen now."""

    in_the_app: Switch | None
    real_chips: Switch | None


def _no_rows(_form: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class Setup(Generic[OptionsT]):
    game: Game[OptionsT, Any]
    stakes: Callable[[Form[OptionsT]], Iterable[Row[OptionsT]]]
    rules: Callable[[Form[OptionsT]], Iterable[Row[OptionsT]]] = _no_rows
    more: Callable[[Form[OptionsT]], Iterable[Row[OptionsT]]] = _no_rows  # Under "House rules".
    cash: Callable[[OptionsT], tuple[str, ...]]  # The options that are amounts of money.
    personal: tuple[str, ...] = ()  # Those that name players, and are not kept for another night.
    # Clears what the form does not show, so that nothing out of sight counts.
    tidy: Callable[[OptionsT], OptionsT] = lambda options: options
    for_a_crowd: Callable[[OptionsT], OptionsT] = lambda options: options  # With more room.
    # Fits what set-up proposes to this many players.
    for_players: Callable[[OptionsT, int], OptionsT] = lambda options, _: options
    most_players: int | None = None  # If some options allow more than the usual ones do.
    bets: Callable[[OptionsT], BetKeeping | None] = lambda _: None


AnySetup = Setup[Any]
