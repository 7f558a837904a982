"""AK47 at the table."""

from functools import partial

import flet as ft

from companion.money.currency import MOST
from companion.ui import theme
from companion.ui.games.scene import GameScreen, Places, Rows, Scene, totals_key
from companion.ui.session import Session
from companion.ui.widgets.cards import ask_hands
from companion.ui.widgets.felt import Size, figure, oval
from companion.ui.widgets.keys import Key, key_row, quiet
from companion.ui.widgets.options import Form
from companion.ui.widgets.pickers import follow, player_keys, prompt_key
from engines.ak47.board import board
from engines.ak47.state import State
from engines.prompts import Amount
from engines.words import Player


def _setup(form: Form) -> list[ft.Control]:
    rake = form.values["rake_percent"] or 5
    rakes = {rake: f"{rake}% to the kitty", 0: "No rake"}
    return [form.amount("fee", "Entry fee"), form.pick("rake_percent", "Rake", rakes)]


def _more_setup(form: Form) -> list[ft.Control]:
    return [
        form.count("rake_percent", "Rake, in percent"),
        form.count("max_blinds", "Blind bets before a player must look"),
        form.count("bet_cap", "Largest bet, in fees"),
        form.count("pot_cap", "Largest pot, in fees"),
        form.pick(
            "sideshow_with",
            "A sideshow is with the player",
            {"left": "On the left", "previous": "On the right"},
        ),
        form.flag("show_blind", "A seen player may ask a blind one for a show"),
        form.flag("natural_wins", "Between equal hands", "Wilds don't matter", "Fewer wilds win"),
    ]


def _middle(ui: Session, state: State, room: Size) -> ft.Control:
    shown, options = board(state), state.options
    filled = min(1, state.pot / (options.fee * options.pot_cap))
    bar = ft.ProgressBar(
        filled,
        width=room[0] * 0.8,
        bar_height=6,
        border_radius=3,
        color=theme.GOLD,
        bgcolor=theme.FELT_EDGE,
    )
    return figure(
        ui.look,
        room,
        shown.label,
        ui.say(shown.value),
        ft.Semantics(content=bar, exclude_semantics=True),
        shown.note,
    )


def _showdown(ui: Session, state: State) -> tuple[Rows, str]:
    (showdown,) = ui.offered("showdown")

    def won(*winners: Player) -> object:
        return follow(ui, showdown, {"ranking": [winners]})

    def entered(cards: dict[Player, list[str]]) -> object:
        return ui.act({"do": "showdown", "cards": cards})

    by_cards = quiet("Enter the cards", partial(ask_hands, ui, state.contenders, 3, entered))
    if state.duel is None:
        return [[prompt_key(ui, showdown), by_cards]], board(state).headline
    equal = quiet("Equal hands", partial(won, *state.duel), f"{state.duel.asker} loses")
    if state.phase == "show":
        return [player_keys(state.duel, won), [equal, by_cards]], "Show. Who has the better hand?"
    losers = [
        Key(who, partial(won, other), "lost, and folds")
        for who, other in (state.duel, state.duel[::-1])
    ]
    return [losers, [equal]], "Compare in private. Who lost?"


def _scene(ui: Session, state: State, places: Places) -> Scene:
    felt = partial(oval, ui, list(places.values()), partial(_middle, ui, state))
    if state.turn is None:
        return Scene(felt, *_showdown(ui, state))
    keys = {prompt.do: prompt_key(ui, prompt) for prompt in ui.prompts if prompt.by == state.turn}
    if state.phase == "asked":
        rows = [[prompt_key(ui, prompt) for prompt in ui.offered("answer")]]
    else:
        rows = [
            [keys[do] for do in verbs if do in keys]
            for verbs in (("call", "raise"), ("see", "show", "fold"))
        ]
    return Scene(felt, rows, board(state).headline)


def _menu(ui: Session, state: State) -> list[Key]:
    step = state.options.fee
    return [
        totals_key(
            ui, state, {who: Amount("paid", bet, MOST, step, {}) for who, bet in state.bets.items()}
        )
    ]


def _seat(ui: Session, state: State, who: Player) -> list[ft.Control]:
    return [
        key_row(ui, [prompt_key(ui, prompt)]) for prompt in ui.offered("see") if prompt.by == who
    ]


SCREEN = GameScreen(
    stakes=lambda small: {"fee": small},
    setup=_setup,
    more_setup=_more_setup,
    scene=_scene,
    menu=_menu,
    seat=_seat,
)
