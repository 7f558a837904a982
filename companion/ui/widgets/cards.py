"""Playing cards, to look at and to pick."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.session import Session, Tap
from companion.ui.theme import Look
from companion.ui.widgets.keys import Key, Shade, key_row, keypad, quiet
from companion.ui.widgets.text import fitted
from engines.cards import DECK, PIPS, SUIT_NAMES, SUITS, card_name, face
from engines.words import Player


def is_red(card: str) -> bool:
    return card[-1] in "hd"


def card_shade(card: str) -> Shade:
    return "red card" if is_red(card) else "card"


def playing_card(
    look: Look, shown: str, height: float, *, red: bool = False, width: float = 0
) -> ft.Control:
    """An empty `shown` leaves a place for a card."""
    width = width or height * 0.72
    ink = theme.PIP_RED if red else theme.NIGHT
    return ft.Container(
        fitted(look, shown, height * 0.55, (width - 4, height), ink, bold=True),
        width=width,
        height=height,
        bgcolor="#fffdf6" if shown else "#33888888",
        border_radius=height / 10,
        alignment=ft.Alignment.CENTER,
    )


def card_row(
    look: Look, cards: Sequence[str], height: float, width: float, places: int = 0
) -> ft.Control:
    count = max(len(cards), places, 1)
    each = min(height * 0.76, (width - 3 * count) / count)
    shown = [playing_card(look, face(card), height, red=is_red(card), width=each) for card in cards]
    blanks = [playing_card(look, "", height, width=each) for _ in range(places - len(cards))]
    return ft.Row([*shown, *blanks], spacing=3, tight=True)


def rank_keys(
    left: Mapping[str, int], pick: Callable[[str], object], *, repeats: bool
) -> list[Key]:
    """One for each rank in `left`; those used up are greyed."""
    return [
        Key(
            face(rank),
            partial(pick, rank) if count > 0 else None,
            "",
            "card",
            card_name(rank),
            repeats=repeats,
        )
        for rank, count in left.items()
    ]


def deck_without(used: Sequence[str]) -> dict[str, int]:
    return {card: int(card not in used) for card in DECK}


def ask_cards(
    ui: Session,
    title: str,
    count: int,
    left: Mapping[str, int],
    then: Callable[[list[str]], object],
    *,
    instead: Sequence[Key] = (),
) -> None:
    """`left` holds ranks, each picked in one tap, or cards, picked by rank and then suit."""
    picked: list[str] = []
    rank = ""

    def free(card: str) -> int:
        return left.get(card, 0) - picked.count(card)

    def pick(choice: str) -> object:
        nonlocal rank
        if choice not in left:
            rank = choice
            return None
        rank = ""
        if len(picked) + 1 == count:
            return then([*picked, choice])
        picked.append(choice)
        return None

    def body() -> list[ft.Control]:
        ranks = {r[0]: sum(free(card) for card in left if card[0] == r[0]) for r in left}
        hand = card_row(ui.look, [*picked, rank] if rank else picked, 52, ui.look.column, count)
        rows = [
            ft.Row([hand], alignment=ft.MainAxisAlignment.CENTER),
            keypad(ui, rank_keys(ranks, pick, repeats=True), 5),
        ]
        if len(next(iter(left))) == 2:
            suits = [
                Key(
                    PIPS[suit],
                    partial(pick, rank + suit) if rank and free(rank + suit) else None,
                    "",
                    card_shade(suit),
                    SUIT_NAMES[suit],
                    repeats=True,
                )
                for suit in SUITS
            ]
            rows.append(key_row(ui, suits))
        return rows

    def footer() -> list[ft.Control]:
        back: Tap | None = picked.pop if picked else None
        return [key_row(ui, [quiet("Take one back", back), *instead])]

    ui.ask(title, body, footer)


def ask_hands(
    ui: Session,
    players: Sequence[Player],
    size: int,
    then: Callable[[dict[Player, list[str]]], object],
    board: Sequence[str] = (),
) -> None:
    """Each player's cards in turn. Anyone may muck, as long as somebody shows."""

    def ask(hands: dict[Player, list[str]], waiting: Sequence[Player]) -> object:
        if not waiting:
            return then(hands)
        who, *rest = waiting
        left = deck_without([*board, *(card for cards in hands.values() for card in cards)])
        muck = quiet("Mucked", partial(ask, hands, rest) if hands or rest else None)
        ask_cards(
            ui,
            f"{who}'s cards",
            size,
            left,
            lambda cards: ask(hands | {who: cards}, rest),
            instead=[muck],
        )
        return None

    ask({}, players)
