"""Anglesey at the table."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.ui.games.scene import GameScreen, Options, Places, Rows, Scene
from companion.ui.session import Session
from companion.ui.widgets.cards import card_shade, rank_keys
from companion.ui.widgets.felt import Place, Size, figure, oval
from companion.ui.widgets.keys import Key, key_row, quiet
from companion.ui.widgets.options import Form
from companion.ui.widgets.pickers import (
    ask_counts,
    ask_keys,
    ask_players,
    choice_keys,
    follow,
    player_keys,
    prompt_key,
)
from companion.ui.widgets.text import note, text
from engines.anglesey.board import board
from engines.anglesey.state import JOKERS, NUMBERS, PACK, State, Trade
from engines.cards import PIPS, SUIT_NAMES, SUITS, rank_name
from engines.prompts import Amount, Choice
from engines.words import Player


def _setup(form: Form) -> list[ft.Control]:
    return [form.amount("stake", "Stake that each loser pays")]


def _more_setup(form: Form) -> list[ft.Control]:
    return [
        form.flag(
            "joker_draw", "Whoever blocks with a Joker", "Plays a card short", "Draws another"
        )
    ]


def _checklist(ui: Session, names: Sequence[str], then: Callable[[Options], object]) -> None:
    suits: dict[str, str] = {}

    def give(name: str, suit: str) -> None:
        for other in [other for other in suits if suits[other] == suit]:
            del suits[other]
        suits[name] = suit

    def row(name: str) -> ft.Control:
        keys = [
            Key(
                PIPS[suit],
                partial(give, name, suit),
                "",
                "chosen" if suits.get(name) == suit else card_shade(suit),
                f"{name} has {SUIT_NAMES[suit]}",
                repeats=True,
            )
            for suit in SUITS
        ]
        who = text(name, 15, bold=True, expand=True)
        who.max_lines, who.overflow = 2, ft.TextOverflow.ELLIPSIS
        return ft.Row([who, key_row(ui, keys, 4 * 54 - 6, 48)])

    def body() -> list[ft.Control]:
        dummies = {2: " Two are dummies.", 3: " One is a dummy."}.get(len(names), "")
        return [
            note(
                "1. Lay four places, each an Ace face up and a random Jack, Queen and King"
                f" face down.{dummies}"
            ),
            note("2. Deal each place five from the numbers and two Jokers. 18 are left."),
            note("3. Tap each player's Ace:"),
            *map(row, names),
            note("4. Everyone peeks. If anyone has a full set, deal the face cards again."),
        ]

    def footer() -> list[ft.Control]:
        ready = partial(then, {"suits": dict(suits)}) if len(suits) == len(names) else None
        return [key_row(ui, [Key("Nobody has a full set: play", ready)])]

    ui.ask("Deal Anglesey", body, footer, lasting=True)


def _trade(trade: Trade) -> str:
    other = trade.other or f"{PIPS[trade.suit]} dummy"
    return f"{trade.by} ↔ {other}: {rank_name(trade.face, 2)}{', blocked' * trade.blocked}"


def _middle(ui: Session, state: State, room: Size) -> ft.Control:
    shown, recent = board(state), state.trades[: 3 if room[1] > 230 else 1 if room[1] > 130 else 0]
    trades = (ui.say(_trade(trade)) for trade in recent)
    return figure(ui.look, room, shown.label, shown.value, shown.note, *trades)


def _numbers(ui: Session, state: State, laid: dict[Player, str]) -> object:
    if len(laid) == len(state.laying):
        return ui.act({"do": "round", "cards": laid})
    who = state.laying[len(laid)]
    keys = rank_keys(
        dict.fromkeys(map(str, NUMBERS), 1),
        lambda rank: _numbers(ui, state, laid | {who: rank}),
        repeats=True,
    )
    ask_keys(ui, f"What did {who} lay?", keys, most=5)
    return None


def _recount(ui: Session, state: State) -> None:
    names = {"Deck": "deck", "Discards": "discards", "Jokers discarded": "jokers_discarded"}
    bounds = ((1, PACK), (0, PACK), (0, JOKERS))
    fields = {
        label: Amount(label, *each, 1, {}, money=False)
        for label, each in zip(names, bounds, strict=True)
    }

    def enter(counts: dict[str, int]) -> object:
        return ui.act({"do": "recount", **{names[label]: count for label, count in counts.items()}})

    ask_counts(ui, "Count the cards", fields, dict(zip(names, state.piles, strict=True)), enter)


def _declare(ui: Session, state: State) -> None:
    keys = [prompt_key(ui, prompt) for prompt in ui.offered("win")]
    about = (
        "Turn the three cards up to check. If one swap completes two sets, whoever made it wins."
    )
    ask_keys(ui, "Who holds a full set?", keys, about)


def _moves(ui: Session, state: State) -> tuple[Sequence[Key], list[Key], str]:
    if state.swappers:
        (swap,) = ui.offered("swap")
        places, faces = swap.fields
        assert isinstance(places, Choice)
        assert isinstance(faces, Choice)
        if suit := ui.draft.get("with"):
            keys = choice_keys(faces, lambda face: follow(ui, swap, {"with": suit, "face": face}))
            ask = f"{state.turn} swaps which card with {state.place(suit)}?"
            return keys, [quiet("Other place", ui.draft.clear)], ask
        passing = [prompt_key(ui, prompt) for prompt in ui.offered("pass")]
        return (
            choice_keys(places, partial(ui.draft.__setitem__, "with")),
            passing,
            board(state).headline,
        )
    if state.drifted:
        return [Key("Recount", partial(_recount, ui, state))], [], ""

    def won(winners: list[Player]) -> object:
        return ui.act({"do": "round", "winners": winners})

    tie = quiet(
        "A tie", partial(ask_players, ui, "Who tied for highest?", state.laying, won, least=2)
    )
    numbers = quiet("Numbers", partial(_numbers, ui, state, {}))
    keys = player_keys(state.live, lambda who: won([who]))
    return keys, [tie, numbers], f"{board(state).headline}. Who laid highest?"


def _scene(ui: Session, state: State, places: Places) -> Scene:
    seats = [
        place._replace(note="now a dummy") if who in state.out else place
        for who, place in places.items()
    ]
    seats += [
        Place("Dummy", f"A{PIPS[suit]}", mood="out")
        for suit in SUITS
        if suit not in state.suits.values()
    ]
    first, second, asks = _moves(ui, state)
    declare = quiet("Full set!", partial(_declare, ui, state) if state.claims else None)
    blocks = [
        [Key(p.label, partial(follow, ui, p), f"by {p.by}", p.tone)] for p in ui.offered("joker")
    ]
    rows: Rows = [*blocks, first, [*second, declare]]
    return Scene(partial(oval, ui, seats, partial(_middle, ui, state)), rows, asks)


def _menu(ui: Session, state: State) -> list[Key]:
    def swaps() -> list[ft.Control]:
        return [text(ui.say(_trade(trade))) for trade in state.trades[:100]] or [note("None yet.")]

    return [
        quiet("Recount", partial(_recount, ui, state), "mend the counts"),
        quiet("Swaps so far", partial(ui.ask, "Swaps so far, the latest first", swaps)),
    ]


SCREEN = GameScreen(
    stakes=lambda small: {"stake": 10 * small, "suits": {}},
    setup=_setup,
    more_setup=_more_setup,
    scene=_scene,
    menu=_menu,
    dealing=_checklist,
)
