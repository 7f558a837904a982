"""The table screen: a game's felt, with the last event and the moves below or beside it."""

import json
from functools import partial
from itertools import islice
from math import ceil

import flet as ft

from companion.live import paying, seats
from companion.table.night import Playing
from companion.ui import theme
from companion.ui.games import SCREENS
from companion.ui.games.scene import Places, Scene
from companion.ui.screens import players, result
from companion.ui.session import Session
from companion.ui.widgets.felt import Place
from companion.ui.widgets.frame import HEADER, REQUEST, Screen, listing_page
from companion.ui.widgets.keys import GAP, Key, key_row
from companion.ui.widgets.text import ems, fitted, text
from engines.game import Board

_MARGIN = 10


def _places(ui: Session, playing: Playing, board: Board) -> Places:
    hand = playing.hand
    phones = {guest.name: guest.connected for guest in seats.guests(ui.hosted) if guest.seated}
    return {
        who: Place(
            ui.say(who),
            ui.say(seat.value),
            ui.say(seat.note),
            ui.colour(who, on_felt=True),
            "turn" if who == hand.turn else "plain" if who in hand.live else "out",
            dealer=who == hand.dealer and not SCREENS[playing.game.name].random_dealer,
            phone=phones.get(ui.night.names[who]),
            tap=partial(players.ask_about, ui, who),
        )
        for who, seat in board.seats.items()
    }


def _captions(
    ui: Session, lines: list[tuple[str, str, bool]], width: float
) -> tuple[list[ft.Control], float]:
    """Each line with its colour and weight, and the height of them all."""
    size: float = 12 if ui.look.height < 660 else 15
    size = min(size * ui.look.text_scale, size * 1.25)
    controls: list[ft.Control] = []
    total = 0.0
    for words, colour, bold in lines:
        said = ui.say(words)
        count = min(3, ceil(ems(said) * size * 0.92 / width))
        height = count * size * 1.25 + 3
        line = fitted(
            ui.look, said, size + 1, (width, height), colour, bold=bold, lines=count, least=10
        )
        controls.append(
            ft.Container(line, height=height, width=width, alignment=ft.Alignment.CENTER)
        )
        total += height
    return controls, total


def _earlier(ui: Session, most: int, width: float) -> list[ft.Control]:
    """Where a wide screen has room, what led up to the last event."""
    first = 0 if ui.table.just_undid else 1
    events = [ui.say(then.event) for then in islice(ui.night.past(), first, first + max(most, 0))]
    return [
        fitted(ui.look, event, 14, (width, 40), theme.SOFT, lines=2, least=11)
        for event in events[::-1]
    ]


def _layout(ui: Session, scene: Scene, board: Board | None) -> ft.Control:
    look = ui.look
    height = look.height - HEADER - _MARGIN - REQUEST * bool(ui.hosted.waiting)
    width = min(400, look.width * 0.42) if look.sideways else look.column
    said = [f"{each.payer} says they have paid: see Settle up" for each in paying.claims(ui.hosted)]
    notices = " · ".join([*(board.notices if board else ()), *said[:1]])
    lines = [
        (ui.latest, theme.SOFT, False),
        (notices, theme.UP, False),
        (scene.asks, theme.INK, True),
    ]
    captions, tall = _captions(ui, [line for line in lines if line[0]], width)
    headline = board.headline if board and board.headline not in scene.asks else ""
    news = (ui.latest, headline, notices, scene.asks)
    spoken = ft.Semantics(
        content=ft.Column(captions, spacing=0, tight=True),
        label=". ".join(ui.say(words).rstrip(".") for words in news if words),
        live_region=True,
        container=True,
        exclude_semantics=True,
    )
    each = look.key_height if len(scene.rows) < 3 else max(48, look.key_height - 10)
    keys = ft.Column(
        [key_row(ui, row, width, each) for row in scene.rows],
        spacing=GAP,
        tight=True,
    )
    dock = ft.Column(
        [spoken, keys],
        spacing=GAP,
        width=width,
        alignment=ft.MainAxisAlignment.END,
        horizontal_alignment=ft.CrossAxisAlignment.CENTER,
    )
    if look.sideways:
        area = (look.width - width - 36, height)
        felt = ft.Container(
            scene.felt(area), width=area[0], height=height, alignment=ft.Alignment.CENTER
        )
        dock.height = height
        room = height - tall - len(scene.rows) * (each + GAP)
        dock.controls[:0] = _earlier(ui, int(room // 46) - 1, width)
        return ft.Row(
            [felt, dock], spacing=12, tight=True, vertical_alignment=ft.CrossAxisAlignment.START
        )
    # Room is kept for the usual dock, so that the seats do not move from turn to turn.
    dock.height = max(
        tall + len(scene.rows) * (each + GAP),
        2 * (look.key_height + GAP) + (36 if look.height < 660 else 64),
    )
    area = (look.width - 16, height - dock.height - GAP)
    felt = ft.Container(
        scene.felt(area), width=area[0], height=area[1], alignment=ft.Alignment.CENTER
    )
    return ft.Column(
        [felt, dock], spacing=GAP, tight=True, horizontal_alignment=ft.CrossAxisAlignment.CENTER
    )


async def _copy(ui: Session) -> None:
    await ui.open_new(json.loads(await ui.hosted.record(ui.key)))
    ui.toast = "This is the copy. It has a new code, so followers must scan again."


def _damaged(ui: Session) -> Screen:
    rows = [
        text(ui.hosted.damage),
        text(f"The last thing that can be read: {ui.latest or 'nothing'}."),
    ]
    return Screen(
        "Damaged table", "", listing_page(ui, rows, Key("Carry on in a copy", partial(_copy, ui)))
    )


def screen(ui: Session) -> Screen:
    playing = ui.night.playing
    if not ui.hosted.whole:
        return _damaged(ui)
    if playing is None:
        return Screen("Tableside", "", _layout(ui, result.between_games(ui), None))
    game, hand = playing.game, playing.hand
    board = game.board(hand)
    if hand.over:
        scene = result.after_hand(ui, playing)
    else:
        scene = SCREENS[game.name].scene(ui, hand, _places(ui, playing, board))
    return Screen(game.title, f"Hand {playing.number} · {board.terms}", _layout(ui, scene, board))
