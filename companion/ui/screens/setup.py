"""Set-up: for a new night, for another game, or for a next hand that differs."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Literal

import flet as ft

from companion.money.currency import currency
from companion.table import dealing
from companion.table.codec import Json, encode
from companion.table.record import FORMAT
from companion.ui.games import SCREENS
from companion.ui.screens import rules
from companion.ui.screens.seating import Seating, currency_key, seat_rows
from companion.ui.session import Session, done
from companion.ui.widgets.frame import Screen, listing_page
from companion.ui.widgets.keys import Key, key_row, keypad, quiet, toggle
from companion.ui.widgets.options import Form, small_change
from companion.ui.widgets.pickers import ask_keys
from companion.ui.widgets.text import heading, note
from engines.chips import FIXED_OPTIONS
from engines.refusal import Refusal
from engines.registry import GAMES

Mode = Literal["night", "game", "hand"]
_SUMS = ("stake", "fee", "ante", "big_blind_ante", "blinds", "bring_in", "min_bet", *FIXED_OPTIONS)
_PERSONAL = ("stacks", "suits")  # Not worth remembering for another night.


@dataclass
class Setup:
    mode: Mode
    code: str
    game: str
    seating: Seating
    benched: set[str] = field(default_factory=set)
    dealer: str | None = None
    more: bool = False
    forms: dict[tuple[str, str], Form] = field(default_factory=dict)

    @property
    def players(self) -> list[str]:
        return [name for name in self.seating.names if name not in self.benched]


def _begin(ui: Session, mode: Mode) -> Setup:
    last = ui.device.recall("last", {})
    game = last.get("game", "cheat")
    if mode == "night":
        return Setup(mode, last.get("currency", "USD"), game, Seating(list(last.get("names", []))))
    table, playing = ui.table, ui.night.playing
    setup = Setup(mode, ui.money.code, game, Seating(table.named(ui.night.seated)))
    setup.benched = set(table.named(list(ui.sitting_out)))
    if mode == "hand" and playing:
        setup.game, due = playing.game.name, table.named(dealing.next_players(ui.night))
        setup.benched |= set(setup.seating.names).difference(due)
        setup.forms[setup.code, setup.game] = Form(
            ui, ui.money, table.named(playing.options), new_game=False
        )
    return setup


def _form(ui: Session, setup: Setup) -> Form:
    if (setup.code, setup.game) not in setup.forms:
        money = currency(setup.code)
        defaults = GAMES[setup.game].options(**SCREENS[setup.game].stakes(small_change(money)))
        values = encode(defaults, {}) | ui.device.recall(f"options.{setup.code}.{setup.game}", {})
        for (_, game), other in setup.forms.items():  # From before the currency was changed.
            if game == setup.game:
                values |= {name: v for name, v in other.values.items() if name not in _SUMS}
        setup.forms[setup.code, setup.game] = Form(ui, money, values)
    form = setup.forms[setup.code, setup.game]
    form.players = setup.players
    return form


def _most(ui: Session, setup: Setup) -> int | None:
    game, values = GAMES[setup.game], _form(ui, setup).values
    try:
        return game.most_players(game.options(**values))
    except Refusal:
        return None  # Starting will say what is wrong.


def next_hand(
    ui: Session, players: Sequence[str], dealer: str | None = None, options: Json | None = None
) -> object:
    """Deal again, once the game has asked what it needs to."""
    screen = SCREENS[dealing.under_way(ui.night).game.name]
    if screen.random_dealer and players:
        dealer = dealer or random.choice(players)

    def deal(dealt: Json) -> object:
        given = {"dealer": dealer, "options": (options or {}) | dealt, "players": list(players)}
        return _enter(
            ui, {"do": "deal", **{name: v for name, v in given.items() if v or name == "players"}}
        )

    return screen.dealing(ui, players, deal)


async def _enter(ui: Session, action: Json) -> None:
    if await ui.act(action):
        ui.show()


async def _start(ui: Session, setup: Setup, options: Json, dealt: Json) -> None:
    players, names = setup.players, setup.seating.names
    dealer = setup.dealer if setup.dealer in players else random.choice(players)
    start = {
        "do": "start",
        "game": setup.game,
        "dealer": dealer,
        "options": options | dealt,
        "players": players,
    }
    if setup.mode == "game":
        await _enter(ui, start)
        await ui.sit_out(())
    elif ui.route == "/new":  # Not on the second half of a double tap.
        await ui.open_new(
            {"format": FORMAT, "currency": setup.code, "players": names, "log": [start]}
        )
    await ui.device.remember("last", {"names": names, "currency": setup.code, "game": setup.game})
    kept = {name: value for name, value in options.items() if name not in _PERSONAL}
    await ui.device.remember(f"options.{setup.code}.{setup.game}", kept)


async def _go(ui: Session, setup: Setup) -> None:
    if setup.seating.typed.strip():  # They typed a last name, and went straight for Start.
        setup.seating.check(setup.seating.typed)
        setup.seating.add()
    options, players, most = dict(_form(ui, setup).checked()), setup.players, _most(ui, setup)
    if len(players) < 2:
        raise Refusal("too_few", "It takes at least two players.")
    if most and len(players) > most:
        raise Refusal(
            "too_many", f"This game takes at most {most}. Under “Who plays”, tap those who sit out."
        )
    if setup.mode == "hand":
        changes = {name: value for name, value in options.items() if name not in FIXED_OPTIONS}
        due = dealing.next_players(ui.night)
        await ui.sit_out(who for who in due if ui.night.names[who] not in players)
        await done(next_hand(ui, players, setup.dealer, changes))
        return
    if "stacks" in options:
        options["stacks"] = {name: n for name, n in options["stacks"].items() if name in players}
    await done(SCREENS[setup.game].dealing(ui, players, partial(_start, ui, setup, options)))


def _setter(setup: Setup, name: str) -> Callable[[Any], None]:
    return partial(setattr, setup, name)


def _who_plays(ui: Session, setup: Setup, most: int | None) -> list[ft.Control]:
    flip = setup.benched.symmetric_difference_update
    keys = [
        toggle(n, partial(flip, {n}), on=n not in setup.benched, name=f"{n} plays")
        for n in setup.seating.names
    ]
    return (
        [heading(f"Who plays{f' (at most {most})' * bool(most)}"), keypad(ui, keys, 3)]
        if keys
        else []
    )


def _dealer_key(ui: Session, setup: Setup) -> Key:
    def pick(name: str | None) -> None:
        setup.dealer = name
        ui.close_sheet()

    usual = (
        "passes left"
        if setup.mode == "hand" and not SCREENS[setup.game].random_dealer
        else "at random"
    )
    keys = [
        *(Key(name, partial(pick, name)) for name in setup.players),
        quiet(usual.capitalize(), partial(pick, None)),
    ]
    return quiet(f"Dealer: {setup.dealer or usual}", partial(ask_keys, ui, "Who deals?", keys))


def screen(ui: Session, mode: Mode) -> Screen:
    if "setup" not in ui.scratch:
        ui.scratch["setup"] = _begin(ui, mode)
    setup: Setup = ui.scratch["setup"]
    game, hands, form, most = (
        GAMES[setup.game],
        SCREENS[setup.game],
        _form(ui, setup),
        _most(ui, setup),
    )
    rows = seat_rows(ui, setup.seating) if mode == "night" else []
    if mode != "hand":
        games = [
            toggle(g.title, partial(_setter(setup, "game"), g.name), on=g is game)
            for g in GAMES.values()
        ]
        how = Key(
            "Rules", partial(ui.ask, game.title, lambda: [rules.page(game.name)]), shade="card"
        )
        rows += [heading("Game"), keypad(ui, [*games, how], 3), note(f"{game.blurb}.")]
    crowded = bool(setup.benched) or mode == "hand" or len(setup.seating.names) > (most or 12)
    options = [*hands.setup(form)]
    if mode == "night":
        options.append(key_row(ui, [currency_key(ui, setup.code, _setter(setup, "code"))]))
    more = quiet(
        "Fewer options" if setup.more else "More options",
        partial(_setter(setup, "more"), not setup.more),
    )
    options.append(key_row(ui, [more]))
    if setup.more:
        options += [*hands.more_setup(form), key_row(ui, [_dealer_key(ui, setup)])]
        options += [] if crowded else _who_plays(ui, setup, most)
    rows += [
        *(_who_plays(ui, setup, most) if crowded else []),
        ft.Column(
            options,
            key=f"{setup.game} {setup.code}",
            tight=True,
            horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
        ),
    ]
    go = Key("Deal" if mode == "hand" else f"Start {game.title}", partial(_go, ui, setup))
    title = {"night": "New night", "game": "Choose a game", "hand": "The next hand"}[mode]
    return Screen(title, "", listing_page(ui, rows, go), "/" if mode == "night" else ui.home)
