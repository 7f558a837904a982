"""One seat, drawn upright: a badge, a name, and what the game shows for its player."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil
from typing import Literal, NamedTuple

import flet as ft

from companion.art.cards import card_words
from companion.present.seating_plan import Size
from companion.ui import theme
from companion.ui.felt.figures import LINE, figure, fits_a_line, underline_ranks
from companion.ui.pen import Pen
from companion.ui.widgets.cards import CARD_SHAPE, card, disc
from companion.ui.widgets.names import names_within
from companion.ui.widgets.text import SMALLEST, ems, fitted, shortened_note
from engines.board import Pictured, Seat
from engines.cards import faces
from engines.players import Player
from engines.words import Cash, Message, Plural, Term, Typed, Words, side_by_side

# "asked" is a seat that answers the question under the table; "out" takes no part just now.
Mood = Literal["plain", "due", "asked", "out"]

_PADDING = 5
_MARK = 18  # The dealer's button, and the sign of a phone.
_COMING = 14  # The least size of the ranks that a seat has coming.
_TAG_ROOM = 4
_GAIN, _LOSS = "#62e0a6", "#ff9a8f"


class Inks(NamedTuple):
    fill: str
    edge: str
    ink: str
    soft: str


INKS = {
    "plain": Inks("#18211d", "#46564e", theme.IVORY, "#bccbc2"),
    "due": Inks(theme.GOLD, "#fff3cf", theme.NIGHT, theme.NIGHT),
    "asked": Inks("#18211d", theme.GOLD, theme.IVORY, "#bccbc2"),
    "out": Inks("#101613", "#29332e", "#93a39a", "#93a39a"),
}


@dataclass(frozen=True)
class Place:
    """A player's seat, or a place that the game lays with nobody in it."""

    who: Player | None
    name: Words
    seat: Seat = field(default_factory=Seat)
    mood: Mood = "plain"
    dealer: bool = False
    phone: bool | None = None  # Whether their own phone is connected, if they have one.

    @property
    def described(self) -> Words:
        """For a screen reader, after the name."""
        seat = self.seat
        parts: list[Words] = [side_by_side(seat.value, seat.note, between=" ")]
        if seat.coming:
            parts.append(Message("next ranks {ranks}", ranks=seat.coming_faces))
        parts += [card_words(pictured) for pictured in seat.cards]
        if self.mood == "due":
            parts.append(Message("to play"))
        if self.dealer:
            parts.append(Message("dealer"))
        if self.phone is False:
            parts.append(Message("phone dropped"))
        return side_by_side(*parts, between=", ")


def _badge_size(size: Size) -> float:
    return max(size.height * 0.46, 2 * SMALLEST)


def _beside_badge(size: Size) -> float:
    """The width for words, which keep clear of the rounded end."""
    return size.width - 2 * _PADDING - _badge_size(size) - size.height / 10


def seat_names(pen: Pen, places: Sequence[Place], size: Size) -> list[str]:
    """Each fits if the badge is left out."""
    names = tuple(pen.say(place.name) for place in places)
    return names_within(names, size.width - 2 * _PADDING)


def _value_ink(place: Place) -> str:
    value = place.seat.value
    if isinstance(value, Cash) and value.signed and value.amount and place.mood != "due":
        return _GAIN if value.amount > 0 else _LOSS
    return INKS[place.mood].ink


def _with_coming(pen: Pen, seat: Seat, width: float) -> Seat:
    """As many of the coming ranks as can be read, in the line that is free."""
    runs = (faces(*seat.coming[:count], between="  ") for count in range(len(seat.coming), 0, -1))
    ranks = next((run for run in runs if ems(pen.say(run)) * _COMING <= width), None)
    if ranks is None:
        return seat
    return replace(seat, note=ranks) if pen.say(seat.value) else replace(seat, value=ranks)


def _lines(pen: Pen, place: Place, name: str, room: Size) -> list[ft.Control]:
    inks, seat = INKS[place.mood], _with_coming(pen, place.seat, room.width)
    note = shortened_note(pen, seat.note, room.width)
    in_the_tray = any(seat.value == faces(each.card) for each in seat.cards[:1])
    has_value, has_note = bool(pen.say(seat.value)) and not in_the_tray, bool(pen.say(note))
    large = max(1, room.height / 52)
    # Each line has room for the smallest print, and the value gets most of what is left.
    shares = (1, 3 * has_value, has_note)
    each = (room.height - LINE * (1 + has_value + has_note)) / sum(shares)
    for_name, for_value, for_note = (Size(room.width, LINE + each * share) for share in shares)
    size = (15 if has_value else 18) * large
    lines = [fitted(pen, Typed(name), size, for_name, inks.ink, bold=True)]
    if has_value:
        value = seat.value
        if isinstance(value, Plural) and not fits_a_line(pen, value, room.width, bold=True):
            value = value.count
        lines.append(figure(pen, value, 21 * large, for_value, _value_ink(place)))
    if has_note:
        lines.append(fitted(pen, note, 13 * large, for_note, inks.soft))
    if seat != place.seat:  # The last line has the coming ranks.
        underline_ranks(lines[-1], inks.ink)
    return [*lines]


def ringed_disc(pen: Pen, who: Player, mood: Mood, size: float) -> ft.Control:
    drawn = disc(pen, who, size, out=mood == "out")
    if mood == "due":
        drawn.border = ft.Border.all(1.5, theme.NIGHT)  # A yellow badge would be lost on the gold.
    return drawn


def _picture(pen: Pen, place: Place, name: str, size: Size) -> ft.Control | None:
    """The badge, unless the words need its room."""
    room = _beside_badge(size)
    value, note = pen.say(place.seat.value), pen.say(place.seat.note)
    if place.who is None or max(14 * ems(name), 13 * ems(value), SMALLEST * ems(note)) > room:
        return None
    return ringed_disc(pen, place.who, place.mood, _badge_size(size))


def _mark(content: ft.Control, colour: str) -> ft.Container:
    return ft.Container(
        content,
        width=_MARK,
        height=_MARK,
        top=-8,
        bgcolor=colour,
        border=ft.Border.all(1, theme.NIGHT),
        shape=ft.BoxShape.CIRCLE,
        alignment=ft.Alignment.CENTER,
    )


def marks(pen: Pen, place: Place) -> list[ft.Control]:
    worn: list[ft.Control] = []
    if place.dealer:
        letter = Term("on the dealer's button", "D")
        button = _mark(
            fitted(pen, letter, SMALLEST, (14, LINE), theme.NIGHT, bold=True), theme.IVORY
        )
        button.right = -2
        worn.append(button)
    if place.phone is not None:
        icon = ft.Icons.SMARTPHONE if place.phone else ft.Icons.MOBILE_OFF
        sign = _mark(ft.Icon(icon, size=12, color=theme.NIGHT), _GAIN if place.phone else _LOSS)
        sign.left = -2
        worn.append(sign)
    return worn


def draw_seat(pen: Pen, place: Place, name: str, size: Size) -> ft.Control:
    """`name` is the place's name, shortened to fit."""
    inks, picture = INKS[place.mood], _picture(pen, place, name, size)
    width = _beside_badge(size) if picture else size.width - 2 * _PADDING
    words = ft.Column(
        _lines(pen, place, name, Size(width, max(size.height - 7, 3 * LINE))),
        spacing=0,
        width=width,
        alignment=ft.MainAxisAlignment.CENTER,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    edge = 2.5 if place.mood == "asked" else 1
    pill = ft.Container(
        ft.Row([picture, words], spacing=0) if picture else words,
        width=size.width,
        height=size.height,
        bgcolor=inks.fill,
        border=ft.Border.all(edge, inks.edge),
        border_radius=size.height * (0.38 if picture else 0.3),
        padding=ft.Padding.symmetric(horizontal=_PADDING - edge),
    )
    worn = marks(pen, place)
    return ft.Stack([pill, *worn], clip_behavior=ft.ClipBehavior.NONE) if worn else pill


def _tray_card(pen: Pen, pictured: Pictured, height: float) -> ft.Control:
    """Its caption is a tag on its lower edge, which takes no room of its own."""
    shown = card(pen, pictured, height)
    if pictured.caption is None:
        return shown
    size = Size(height * CARD_SHAPE * 0.7, max(LINE, height * 0.32))
    tag = ft.Container(
        figure(pen, pictured.caption, 16, size, theme.IVORY),
        width=size.width,
        height=size.height,
        bottom=-size.height / 2,
        bgcolor=theme.NIGHT,
        border_radius=6,
        alignment=ft.Alignment.CENTER,
    )
    at_the_foot = ft.Alignment.BOTTOM_CENTER
    return ft.Stack([shown, tag], alignment=at_the_foot, clip_behavior=ft.ClipBehavior.NONE)


def draw_tray(pen: Pen, cards: tuple[Pictured, ...], size: Size) -> ft.Control:
    """The cards that lie in front of a seat, in as many rows as draws them largest."""

    def height_in(rows: int) -> float:
        across = ceil(len(cards) / rows)
        return min(size.height / rows - _TAG_ROOM, (size.width / across - 2) / CARD_SHAPE)

    rows = max((1, 2), key=lambda count: height_in(count) / count**0.5)
    across = ceil(len(cards) / rows)
    drawn = [_tray_card(pen, pictured, height_in(rows)) for pictured in cards]
    lines: list[ft.Control] = [
        ft.Row(drawn[at : at + across], spacing=2, alignment=ft.MainAxisAlignment.CENTER)
        for at in range(0, len(drawn), across)
    ]
    column = ft.Column(lines, spacing=_TAG_ROOM, width=size.width, height=size.height)
    return ft.Semantics(content=column, exclude_semantics=True)
