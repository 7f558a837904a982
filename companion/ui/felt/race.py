"""A game that is a race to a total: a lane for each player, and nothing turned."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

import flet as ft

from companion.present.seating_plan import GAP, Box, Size
from companion.ui.felt.cloth import GREEN
from companion.ui.felt.figures import LINE, bar
from companion.ui.felt.oval import at
from companion.ui.felt.seats import INKS, Place, marks, ringed_disc
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import Button, tappable
from companion.ui.widgets.cards import card_row
from companion.ui.widgets.names import names_within
from companion.ui.widgets.text import fitted, shortened_note
from engines.board import Meter, Seat
from engines.words import Joined, Typed, Words, side_by_side

_RIM, _PADDING = 6, 10
_LOWEST, _TALLEST = 48, 124
_TWO_STOREYS = 92  # From this height, a lane's cards have a row of their own.
_WITH_CARDS = 220  # A narrower lane shows only the total.
_LEAST_STRIP = 0.2  # Of the height, above the lanes.
_LEAST_MIDDLE = 24
_TOTAL = Size(44, 36)
_BAR = 6
_FINISH = 0.87  # Of the track, so that a total that goes over can be seen to.
_CARD_STEP = 20  # The least width in which a card can be read.


def _least_height(rows: int) -> float:
    return rows * (_LOWEST + GAP) + _RIM + _LEAST_MIDDLE


@dataclass(frozen=True)
class Race:
    count: int
    area: Size
    abreast: int

    @classmethod
    def within(cls, count: int, room: Size) -> "Race":
        """Lanes that would not fit go two abreast. Failing that, it is taller than `room`."""
        abreast = 1 if _least_height(count) <= room.height else 2
        height = max(room.height, _least_height(ceil(count / abreast)))
        return cls(count, Size(room.width, height), abreast)

    @property
    def lanes(self) -> list[Box]:
        width, height = self.area
        rows, across = ceil(self.count / self.abreast), (width - 2 * _RIM + GAP) / self.abreast
        step = (height * (1 - _LEAST_STRIP) - _RIM) / rows
        step = int(min(max(step, _LOWEST + GAP), _TALLEST / self.abreast))
        top = height - _RIM - step * rows + GAP
        places = (divmod(n, self.abreast) for n in range(self.count))
        return [Box(_RIM + across * x, top + step * y, across - GAP, step - GAP) for y, x in places]

    @property
    def middle(self) -> Box:
        return Box(0, 0, self.area.width, self.lanes[0].top).inset(2)


def _track(meter: Meter, width: float, ink: str) -> ft.Control:
    length = round(meter.size / _FINISH)
    run = bar(Meter(min(meter.filled, length), length), Size(width, _BAR), ink, "#55808080")
    line = ft.Container(left=width * meter.size / length, top=-3, width=2, height=12, bgcolor=ink)
    return ft.Stack([run, line], clip_behavior=ft.ClipBehavior.NONE)


def _note(seat: Seat) -> Words:
    """What the note says besides the total, which is written large, and then the chips."""
    parts = seat.note.parts if isinstance(seat.note, Joined) else (seat.note,)
    return side_by_side(*(each for each in parts if not isinstance(each, int)), seat.value)


def _name_width(size: Size) -> float:
    if size.width < _WITH_CARDS:
        return size.width - 2 * _PADDING - _TOTAL.width
    return size.width * (0.62 if size.height >= _TWO_STOREYS else 0.42)


def _lane(pen: Pen, place: Place, name: str, size: Size) -> ft.Control:
    inks, seat = INKS[place.mood], place.seat
    is_tall, inner = size.height >= _TWO_STOREYS, size.width - 2 * _PADDING
    top, line = (6, 20) if is_tall else (3, min((size.height - 16) / 2, 22))
    left, width = _PADDING + (38 if is_tall else 0), _name_width(size)
    write = partial(fitted, pen, room=(width, max(line, LINE)), centre=False)
    layers: list[ft.Control] = []

    def put(control: ft.Control, x: float, y: float) -> None:
        layers.append(ft.Container(control, left=x, top=y))

    if is_tall and place.who:
        put(ringed_disc(pen, place.who, place.mood, 30), _PADDING, top + 4)
    put(write(Typed(name), 17, colour=inks.ink, bold=True), left, top)
    put(write(shortened_note(pen, _note(seat), width), 14, colour=inks.soft), left, top + line)
    track, total = size.height - _BAR - 6, size.width - _PADDING - _TOTAL.width
    if is_tall:
        cards = Box(_PADDING, top + 2 * line + 2, inner, track - 2 * line - top - 7)
    else:
        cards = Box(left + width, top + 1, total - left - width, min(track - top - 5, 44))
    if seat.cards and len(seat.cards) * _CARD_STEP <= cards.width:
        bare = [each._replace(caption=None) for each in seat.cards]
        put(card_row(pen, bare, cards.height, cards.width), cards.left, cards.top)
    if seat.meter:
        points = fitted(pen, seat.meter.filled, 28, _TOTAL, inks.ink, bold=True)
        put(ft.Container(points, width=_TOTAL.width), total, top - 2)
        put(_track(seat.meter, inner, inks.ink), _PADDING, track)
    ground = ft.Container(
        width=size.width,
        height=size.height,
        bgcolor=inks.fill,
        border=ft.Border.all(2.5 if place.mood == "asked" else 1, inks.edge),
        border_radius=14,
    )
    return ft.Stack([ground, *layers, *marks(pen, place)], clip_behavior=ft.ClipBehavior.NONE)


def draw_race(
    pen: Pen, race: Race, seats: Sequence[tuple[Place, Button]], middle: ft.Control
) -> ft.Control:
    width, height = race.area
    layers = [ft.Container(width=width, height=height, bgcolor=GREEN, border_radius=20), middle]
    size = race.lanes[0].size
    names = names_within(tuple(pen.say(place.name) for place, _ in seats), _name_width(size))
    for (place, tap), name, box in zip(seats, names, race.lanes, strict=True):
        lane = pen.reuse(("lane", place, name, size), partial(_lane, pen, place, name, size))
        layers.append(at(box, tappable(pen, lane, tap, 14)))
    return ft.Stack(layers, width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)
