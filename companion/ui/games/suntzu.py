"""Sun Tzu Poker at the table."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.ui.games import suntzu_setup
from companion.ui.games.scene import GameScreen, Places, Rows, Scene, chip_totals, totals_key
from companion.ui.session import Session
from companion.ui.widgets.cards import ask_cards, ask_hands, card_shade, deck_without
from companion.ui.widgets.felt import Size, figure, oval
from companion.ui.widgets.keys import Key, in_rows, quiet
from companion.ui.widgets.pickers import ask_keys, ask_player, follow, player_keys, prompt_key
from engines.cards import Card, card_name, face
from engines.prompts import Choice, Prompt
from engines.suntzu import hands, powers
from engines.suntzu.board import board
from engines.suntzu.state import HEARTS, State
from engines.words import Player


def _middle(ui: Session, state: State, room: Size) -> ft.Control:
    shown = board(state)
    return figure(ui.look, room, shown.label, ui.say(shown.value), ui.say(shown.note))


def _aim(ui: Session, card: Card, ways: Sequence[Prompt], by: Player) -> object:
    own = [way for way in ways if way.by == by]
    if len(own) == 1 and not own[0].fields:
        return follow(ui, own[0])
    keys = []
    for way in own:
        aim = next(iter(way.fields), None)
        if isinstance(aim, Choice):
            label = "Protect {}" if card == HEARTS else "{}"
            keys += [
                Key(label.format(each.label), partial(follow, ui, way, {"target": each.value}))
                for each in aim.options
            ]
        else:
            keys.append(
                Key(
                    way.detail if "against" in way.given else "Nobody",
                    partial(follow, ui, way),
                    shade="chosen",
                )
            )
    ask_keys(ui, f"{by} plays the {face(card)} on whom?", keys)
    return None


def _power_key(ui: Session, state: State, card: Card, prompts: Sequence[Prompt]) -> Key:
    ways = [way for way in prompts if way.given["card"] == card]
    name = card_name(card) + ", spent" * (card in state.powers.used)

    def ask(among: Sequence[Prompt]) -> None:
        holders = list(dict.fromkeys(way.by for way in among if way.by))
        ask_player(
            ui,
            f"Who holds the {face(card)}?",
            holders,
            partial(_aim, ui, card, ways),
            powers.rule(state, card),
        )

    if card in state.powers.used:
        return Key(face(card), None, shade=card_shade(card), name=name)
    if not ways:  # Not yet, or no longer: a tap gives the rule.
        bar = powers.card_bar(state, card) or "Nobody can play it now."
        return Key(face(card), partial(setattr, ui, "toast", bar), "not now", "quiet", name)
    if any("against" in way.given for way in ways):
        return Key(face(card), partial(ask, ways), "reply?", "chosen", f"{name}, in reply")
    return Key(face(card), partial(ask, ways), shade=card_shade(card), name=name)


def _enter_cards(ui: Session, state: State) -> None:
    def ask_holes(common: list[str]) -> None:
        def enter(cards: dict[Player, list[str]]) -> object:
            return ui.act({"do": "showdown", "cards": cards, "board": common})

        ask_hands(ui, state.live, hands.hole_size(state, len(common)), enter, common)

    sizes = hands.board_sizes(state)
    none = [quiet("No common card", partial(ask_holes, []))] if 0 in sizes else []
    if max(sizes):
        ask_cards(ui, "The board", max(sizes), deck_without([]), ask_holes, instead=none)
    else:
        ask_holes([])


def _bets(ui: Session, state: State) -> Rows:
    if not state.betting:
        by_cards = (
            [quiet("Enter the cards", partial(_enter_cards, ui, state))]
            if state.options.poker.hole
            else []
        )
        return [[*(prompt_key(ui, prompt) for prompt in ui.offered("showdown")), *by_cards]]
    all_check = [prompt_key(ui, prompt) for prompt in ui.offered("check_round")]
    by = state.turn or ui.draft.get("opener")
    if by is None:
        return in_rows(
            [*player_keys(state.due, partial(ui.draft.__setitem__, "opener")), *all_check], 5
        )
    *first, last = [prompt_key(ui, p) for p in ui.prompts if p.by == by and p.do != "power"]
    if not state.turn:
        return [[*first, last, quiet("Someone else", ui.draft.clear)]]
    return [[*first, last, *all_check]]


def _scene(ui: Session, state: State, places: Places) -> Scene:
    opener = ui.draft.get("opener")
    seats = [
        place._replace(mood="turn") if who == opener else place for who, place in places.items()
    ]
    ways = ui.offered("power")
    cards = [_power_key(ui, state, card, ways) for card in state.options.powers]
    room = int((ui.look.column + 6) // 54) if not ui.look.sideways else 5
    if len(cards) > room:
        cards[room - 1 :] = [
            quiet("More", partial(ask_keys, ui, "Which card?", cards[room - 1 :], most=4))
        ]
    headline = board(state).headline
    if state.betting and not state.turn:
        headline = f"{opener} opens" if opener else f"{headline}: who?"
    return Scene(
        partial(oval, ui, seats, partial(_middle, ui, state)), [cards, *_bets(ui, state)], headline
    )


def _menu(ui: Session, state: State) -> list[Key]:
    totals = chip_totals(state, state.options.small_bet)
    return [totals_key(ui, state, totals, low=state.options.splits)]


SCREEN = GameScreen(
    stakes=lambda small: {"stack": 100 * small, "ante": small},
    setup=suntzu_setup.setup,
    more_setup=suntzu_setup.more_setup,
    scene=_scene,
    menu=_menu,
)
