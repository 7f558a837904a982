"""The table itself: the felt, and the seats round it as the players sit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal, NamedTuple

import flet as ft

from companion.ui import theme
from companion.ui.session import Session, Tap
from companion.ui.theme import Look
from companion.ui.widgets.text import fitted

Size = tuple[float, float]
Mood = Literal["plain", "turn", "out"]

# Seats at the bottom, up each side, and at the top.
_SIDES = {2: (1, 0, 1), 3: (1, 1, 0), 4: (1, 1, 1), 5: (1, 1, 2), 6: (1, 2, 1), 7: (1, 2, 2)}
_SIDES |= {8: (2, 2, 2), 9: (2, 2, 3), 10: (3, 2, 3), 11: (3, 3, 2), 12: (3, 3, 3)}
_CLOTH = ft.RadialGradient(colors=[theme.FELT, theme.FELT_EDGE], radius=0.8)
_RAIL, _EDGE = ft.Border.all(5, theme.RAIL), ft.Border.all(1.5, theme.SEAT_EDGE)
_TURN_EDGE = ft.Border.all(3, "#fff3cf")
_EASE = ft.Animation(180, ft.AnimationCurve.EASE_OUT)


class Place(NamedTuple):
    name: str
    value: str
    note: str = ""
    colour: str = theme.IVORY
    mood: Mood = "plain"
    dealer: bool = False
    phone: bool | None = None  # Whether their own phone is connected, if they have one.
    tap: Tap | None = None

    @property
    def title(self) -> str:
        return (
            {True: "● ", False: "○ ", None: ""}[self.phone]
            + "▶ " * (self.mood == "turn")
            + self.name
        )

    @property
    def spoken(self) -> str:
        states = {
            "to play": self.mood == "turn",
            "dealer": self.dealer,
            "phone dropped": self.phone is False,
        }
        return ", ".join(
            [self.name, f"{self.value} {self.note}".strip(), *(s for s in states if states[s])]
        )

    @property
    def inks(self) -> tuple[str, str, str]:
        """For the name, the value and the note."""
        if self.mood == "plain":
            return (
                self.colour,
                "#ff8f8f" if self.value.endswith(("♥", "♦")) else theme.IVORY,
                theme.CHALK,
            )
        ink = theme.NIGHT if self.mood == "turn" else "#93a39a"
        return ink, ink, ink


def cloth(content: ft.Control | None, size: Size, radius: float) -> ft.Container:
    width, height = size
    return ft.Container(
        content,
        width=width,
        height=height,
        gradient=_CLOTH,
        border=_RAIL,
        border_radius=radius,
        alignment=ft.Alignment.CENTER,
    )


def stacked(controls: Sequence[ft.Control], spacing: float = 0) -> ft.Column:
    return ft.Column(
        list(controls),
        spacing=spacing,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )


def seat_box(ui: Session, place: Place, content: ft.Control, size: Size) -> ft.Semantics:
    turn = place.mood == "turn"
    tap = ui.handler(place.tap) if place.tap else None
    box = ft.Container(
        content,
        width=size[0],
        height=size[1],
        bgcolor=theme.GOLD if turn else "#121a16" if place.mood == "out" else theme.SEAT,
        border=_TURN_EDGE if turn else _EDGE,
        border_radius=14,
        animate=None if ui.look.still else _EASE,
        on_click=tap,
    )
    return ft.Semantics(
        content=box,
        label=place.spoken,
        button=bool(tap),
        container=True,
        exclude_semantics=True,
        on_tap=tap,
    )


def dealer_button(look: Look) -> ft.Container:
    mark = fitted(look, "D", 12, (16, 16), theme.NIGHT, bold=True)
    edge = ft.Border.all(1, theme.NIGHT)
    return ft.Container(
        ft.Semantics(content=mark, exclude_semantics=True),
        width=20,
        height=20,
        bgcolor=theme.IVORY,
        border=edge,
        border_radius=10,
        alignment=ft.Alignment.CENTER,
    )


def _seat(ui: Session, place: Place, size: Size, corner: Size) -> ft.Control:
    look, (name, value, note) = ui.look, place.inks
    width, height = size[0] - 10, size[1] - (10 if size[1] > 60 else 6)
    large = size[1] / 76
    long_note = len(place.note) > 18
    shares = (0.27, 0.33, 0.4) if long_note else (0.31, 0.43, 0.26)
    lines = [
        fitted(
            look,
            place.title,
            15 * max(large, 1),
            (width, height * shares[0]),
            name,
            bold=True,
            least=11,
        ),
        fitted(look, place.value, 24 * large, (width, height * shares[1]), value, bold=True),
        fitted(
            look,
            place.note,
            13 * max(large, 1),
            (width, height * shares[2]),
            note,
            lines=1 + long_note,
        ),
    ]
    box = seat_box(ui, place, stacked(lines if place.note else lines[:2]), size)
    return ft.Container(box, key=f"{place.name} {corner}", left=corner[0], top=corner[1])


def _centres(count: int, area: Size, seat: Size) -> list[Size]:
    """Clockwise from the bottom."""
    (width, height), (bottom, side, top) = area, _SIDES[count]
    low, high, edge = height - seat[1] / 2, seat[1] / 2, seat[0] / 2

    def across(seats: int, y: float, inward: float) -> list[Size]:
        gap = min(width / 2.3, (width - seat[0]) / max(seats - 1, 1), seat[0] * 1.9)
        # The outer seats of three follow the curve, where there is room.
        dip = inward * max(0, min(24, (low - high) / (side + 1) - seat[1] - 4)) * (seats == 3)
        offsets = [at - (seats - 1) / 2 for at in range(seats)]
        return [(width / 2 + gap * offset, y + dip * abs(offset)) for offset in offsets]

    rows = (
        [high + (low - high) * (at + 1) / (side + 1) for at in range(side)]
        if top
        else [height * 0.22]
    )
    ring = [*across(bottom, low, -1)[::-1], *((edge, y) for y in rows[::-1])]
    ring += [*across(top, high, 1), *((width - edge, y) for y in rows)]
    return ring[bottom // 2 :] + ring[: bottom // 2]


def _felt(size: Size, area: Size) -> ft.Control:
    felt = cloth(None, size, min(size) / 2.1)
    felt.left, felt.top = (area[0] - size[0]) / 2, (area[1] - size[1]) / 2
    return felt


def oval(
    ui: Session, places: Sequence[Place], middle: Callable[[Size], ft.Control], area: Size
) -> ft.Control:
    width, height = area[0], min(area[1], area[0] * 1.45)
    side = _SIDES[len(places)][1]
    seat_width = min(width * 0.29, 170) if side else min(width * 0.45, 200)
    seat = (
        seat_width,
        min(seat_width * 0.72, 78 + (width > 500) * 26, height / max(side + 2, 4) - 4),
    )
    table = (width - seat[0] * (0.6 if side else 0.2), height - seat[1] * 0.8)
    felt = ui.reuse((ui.home, width, height, table), partial(_felt, table, (width, height)))
    free = len(places) <= 3
    room = (width - (48 if free else 2 * seat[0] + 10), height - 2 * seat[1] - 12)
    top = seat[1] + 6
    if len(places) == 3:  # Below the two upper seats.
        top = height * 0.22 + seat[1] / 2
        room = (table[0] - 40, height - top - seat[1] - 6)
    centre = ft.Container(
        ft.Semantics(content=middle(room), container=True),
        left=(width - room[0]) / 2,
        top=top,
        width=room[0],
        height=room[1],
    )
    layers: list[ft.Control] = [felt, centre]
    button = None
    for place, (x, y) in zip(places, _centres(len(places), (width, height), seat), strict=True):
        left, top = round(x - seat[0] / 2), round(y - seat[1] / 2)
        looks = (ui.home, place._replace(tap=None), seat, left, top)
        layers.append(ui.reuse(looks, partial(_seat, ui, place, seat, (left, top))))
        if place.dealer:
            button = dealer_button(ui.look)
            button.left = left - 11 if x > width / 2 + 1 else left + seat[0] - 9
            button.top = max(top - 7, 0)
    return ft.Stack([*layers, *filter(None, [button])], width=width, height=height)


def figure(look: Look, room: Size, label: str, value: str, *below: str | ft.Control) -> ft.Control:
    """The one fact that matters, as large as the middle allows."""
    width, height = room
    large = max(1, width / 200)
    line = min(22 * large, height / (len(below) + 3))
    notes = [
        fitted(
            look, each, 14 * large, (width, line * (1 + (len(each) > 20) / 2)), theme.CHALK, lines=2
        )
        if isinstance(each, str)
        else each
        for each in below
        if each != ""
    ]
    top = fitted(look, label, 15 * large, (width, line), theme.CHALK)
    return stacked(
        [
            top,
            fitted(look, value, 42 * large, (width, 2 * line + 10), theme.IVORY, bold=True),
            *notes,
        ],
        1,
    )
