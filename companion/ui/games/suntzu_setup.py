"""Sun Tzu Poker's options."""

from functools import partial

import flet as ft

from companion.ui.widgets.cards import ask_cards, deck_without
from companion.ui.widgets.fields import ask_text
from companion.ui.widgets.keys import key_row, quiet
from companion.ui.widgets.options import Form
from companion.ui.widgets.text import note
from engines.cards import Card, face
from engines.refusal import Refusal
from engines.suntzu.state import ACES, THREE, crowding
from engines.suntzu.variants import VARIANTS


def setup(form: Form) -> list[ft.Control]:
    if not form.new_game:
        return _poker(form)
    return [
        note(f"{VARIANTS[form.values['variant']].title}; other kinds are under More options."),
        form.chips("ante", "Ante"),
        *form.stack(),
    ]


def _blinds(form: Form) -> list[ft.Control]:
    def both() -> list[int]:
        return [0, 0, *form.values["blinds"]][-2:]

    def keep(at: int, amount: int | None) -> None:
        blinds = both()
        blinds[at] = amount or 0
        form.set("blinds", blinds if blinds[0] else blinds[1:] if blinds[1] else [])

    labels = ("Small blind", "Big blind")
    boxes = [
        form.number(label, both()[at] or None, partial(keep, at), form.chip)
        for at, label in enumerate(labels)
    ]
    return [*boxes, form.chips("big_blind_ante", "Big blind's ante")]


def _poker(form: Form) -> list[ft.Control]:
    variant = form.values["variant"]
    return [
        form.pick(
            "variant",
            "The poker",
            {name: each.title for name, each in VARIANTS.items()},
            with_it=lambda name: {"blinds": []} if VARIANTS[name].stud else {},
        ),
        *([form.count("rounds", "Betting rounds")] if variant == "custom" else []),
        form.pick(
            "limit", "Betting", {"none": "No limit", "pot": "Pot limit", "fixed": "Fixed limit"}, 3
        ),
        *([] if form.new_game else [form.chips("ante", "Ante")]),
        *([form.chips("bring_in", "Bring-in")] if VARIANTS[variant].stud else []),
        *_blinds(form),
        form.number(
            "Smallest bet, if not the blind or ante",
            form.values["min_bet"],
            partial(form.set, "min_bet"),
            form.chip,
        ),
    ]


def _house_cards(form: Form) -> list[ft.Control]:
    ui, cards = form.ui, form.values["house_cards"]
    three = [THREE] * form.values["three_of_spades"]

    def keep(card: str, rule: str) -> None:
        if not rule.strip():
            raise Refusal("bad_option", "Say what the card does.")
        form.set("house_cards", cards | {card: rule.strip()})
        ui.close_sheet()

    def describe(picked: list[str]) -> None:
        ask_text(ui, f"What does the {face(picked[0])} do?", "Your rule", partial(keep, picked[0]))

    def drop(card: Card) -> None:
        form.set("house_cards", {other: rule for other, rule in cards.items() if other != card})

    add = partial(ask_cards, ui, "Which card?", 1, deck_without([*ACES, *three, *cards]), describe)
    warning = crowding(len(cards) + len(three))
    return [
        *(
            key_row(ui, [quiet(f"Remove the {face(card)}", partial(drop, card), rule)])
            for card, rule in cards.items()
        ),
        key_row(ui, [quiet("Add a house card", add, "a card with a rule of your own")]),
        *([note(warning)] if warning else []),
    ]


def more_setup(form: Form) -> list[ft.Control]:
    return [
        *(_poker(form) if form.new_game else []),
        form.flag("three_of_spades", "The 3♠", "No power", "Trades hands"),
        form.flag(
            "carry_whole_pot", "Of a shared pot, the A♦ carries", "Only that share", "All of it"
        ),
        *_house_cards(form),
        *form.buying(),
    ]
