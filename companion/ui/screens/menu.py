"""The keys that are on every screen of a table: undo, the QR code, and the menu."""

from functools import partial

import flet as ft

from companion.ui.games import SCREENS
from companion.ui.screens import export
from companion.ui.screens.history import redo_key
from companion.ui.session import Session, Tap
from companion.ui.widgets.keys import Key, icon_key, keypad, quiet
from companion.ui.widgets.pickers import ask_player


async def _undo(ui: Session) -> None:
    # The table screen says so itself.
    if await ui.act({"do": "undo"}) and ui.route != ui.home:
        ui.toast = ui.latest


async def _at_table(ui: Session, action: dict[str, object]) -> None:
    if await ui.act(action):
        ui.show()


async def _switch_theme(ui: Session) -> None:
    ui.close_sheet()
    await ui.device.remember("dark", not ui.look.dark)


def _game_keys(ui: Session) -> list[Key]:
    playing = ui.night.playing
    if playing is None:
        return []
    if playing.hand.over:
        return [quiet("End the game", partial(_at_table, ui, {"do": "end"}))]
    forfeit = partial(
        ask_player,
        ui,
        "Who forfeits?",
        playing.hand.live,
        lambda who: _at_table(ui, {"do": "forfeit", "by": who}),
    )
    return [
        *SCREENS[playing.game.name].menu(ui, playing.hand),
        quiet("Misdeal", partial(_at_table, ui, {"do": "void"}), "void this hand"),
        quiet("Forfeit", forfeit, "someone gives up"),
    ]


def _menu(ui: Session) -> list[ft.Control]:
    playing = ui.night.playing
    screens = {"Settle up": "settle", "Players": "players", "History": "history"}
    screens["Rules"] = f"rules/{playing.game.name}" if playing else "rules"
    screens |= {"Phones": "phones"} if ui.venue.reach else {}
    places = [Key(label, partial(ui.show, screen)) for label, screen in screens.items()]
    others = [
        quiet("Light theme" if ui.look.dark else "Dark theme", partial(_switch_theme, ui)),
        quiet("Export", partial(export.ask_export, ui)),
        quiet("Delete table", partial(export.ask_delete, ui)),
    ]
    now = [*[redo_key(ui)] * bool(ui.table.undone), *_game_keys(ui)]
    return [
        keypad(ui, now),
        keypad(ui, [*places, Key("Home", partial(ui.go, "/"))], 3),
        keypad(ui, others, 3),
    ]


def tools(ui: Session) -> list[ft.Control]:
    def fixed(icon: ft.IconData, name: str, tap: Tap) -> ft.Control:
        return ui.reuse((name, ui.route), partial(icon_key, ui, icon, name, tap))

    can_undo = ui.night.before is not None
    name = f"Undo: {ui.night.event}" if can_undo else "Nothing to undo"
    keys = [icon_key(ui, ft.Icons.UNDO, name, partial(_undo, ui) if can_undo else None)]
    if ui.route in (ui.home, f"{ui.home}/settle"):
        keys.append(fixed(ft.Icons.QR_CODE_2, "Show the QR code", partial(ui.show, "follow")))
    return [*keys, fixed(ft.Icons.MORE_VERT, "Menu", partial(ui.ask, "Menu", partial(_menu, ui)))]
