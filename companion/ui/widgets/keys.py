"""Buttons. Every one is a `Key`: at least 48 px, with a name, and with words that fit."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil
from typing import Literal

import flet as ft

from companion.ui import theme
from companion.ui.session import Session, Tap
from companion.ui.widgets.text import fitted
from engines.prompts import Tone

GAP = 6
Shade = Tone | Literal["chosen", "card", "red card"]
_SHADES: Mapping[Shade, tuple[str, str]] = {
    "main": (theme.INK, theme.BACK),
    "quiet": (theme.QUIET, theme.INK),
    "danger": (theme.RED, "#ffffff"),
    "chosen": (theme.GOLD, theme.NIGHT),
    "card": ("#fffdf6", theme.NIGHT),
    "red card": ("#fffdf6", theme.PIP_RED),
}


@dataclass(frozen=True)
class Key:
    label: str
    tap: Tap | None  # None greys it out.
    detail: str = ""
    shade: Shade = "main"
    name: str = ""  # For a screen reader, where the label would not do.
    weight: int = 1
    repeats: bool = False
    action: ft.ClientAction | None = None  # Done inside the tap itself, as browsers insist.


def quiet(label: str, tap: Tap | None, detail: str = "", name: str = "") -> Key:
    return Key(label, tap, detail, "quiet", name)


def toggle(label: str, tap: Tap, *, on: bool, detail: str = "", name: str = "") -> Key:
    spoken = f"{name or label}{', chosen' * on}"
    return Key(
        f"{'✓ ' * on}{label}", tap, detail, "chosen" if on else "quiet", spoken, repeats=True
    )


@cache
def _style(shade: Shade) -> ft.ButtonStyle:
    edge = ft.BorderSide(1, "#8a958e") if "card" in shade else None
    shape = ft.RoundedRectangleBorder(radius=10 if edge else 14)
    return ft.ButtonStyle(bgcolor=_SHADES[shade][0], padding=0, shape=shape, side=edge, elevation=0)


def button(ui: Session, key: Key, width: float, height: float) -> ft.Control:
    label, detail, ink = ui.say(key.label), ui.say(key.detail), _SHADES[key.shade][1]
    inner, tall = width - (16 if width > 90 else 8), height - 8
    size = 17 if key.shade in ("quiet", "chosen") else 22 if len(label) < 4 else 19
    box = (inner, tall * 0.58 if detail else tall)
    words = [fitted(ui.look, label, size, box, ink, bold=True, lines=1 if detail else 2, least=11)]
    if detail:
        words.append(
            fitted(
                ui.look,
                detail,
                13,
                (inner, tall * 0.42),
                ink,
                lines=1 + (len(detail) > 45),
                least=9,
            )
        )
    words[0].semantics_label = ui.say(key.name) or None
    return ft.FilledButton(
        ft.Column(
            list(words), tight=True, spacing=0, horizontal_alignment=ft.CrossAxisAlignment.CENTER
        )
        if detail
        else words[0],
        style=_style(key.shade),
        width=width,
        height=height,
        on_click=ui.handler(key.tap, repeats=key.repeats) if key.tap else None,
        action=key.action,
        disabled=key.tap is None,
        opacity=1 if key.tap else 0.35,
    )


def key_row(ui: Session, keys: Sequence[Key], width: float = 0, height: float = 0) -> ft.Control:
    share = ((width or ui.look.column) - GAP * (len(keys) - 1)) / sum(key.weight for key in keys)
    height = height or min(ui.look.key_height, 56)
    return ft.Row([button(ui, key, int(share * key.weight), height) for key in keys], spacing=GAP)


def in_rows(keys: Sequence[Key], most: int) -> list[Sequence[Key]]:
    """The fewest rows of at most `most`, as even as can be."""
    rows = ceil(len(keys) / most)
    return [
        keys[ceil(len(keys) * at / rows) : ceil(len(keys) * (at + 1) / rows)] for at in range(rows)
    ]


def keypad(ui: Session, keys: Sequence[Key], most: int = 2) -> ft.Control:
    return ft.Column([key_row(ui, row) for row in in_rows(keys, most)], spacing=GAP, tight=True)


def icon_key(ui: Session, icon: ft.IconData, name: str, tap: Tap | None) -> ft.Control:
    return ft.IconButton(
        ft.Icon(icon, semantics_label=ui.say(name), color=theme.INK),
        width=48,
        height=48,
        on_click=ui.handler(tap, repeats=True) if tap else None,
        disabled=tap is None,
        opacity=1 if tap else 0.35,
    )
