"""The players: joining, leaving, renaming, changing seats and sitting out."""

from functools import partial

import flet as ft

from companion.money.currency import MOST
from companion.ui.games import SCREENS
from companion.ui.screens.pay import details_key
from companion.ui.session import Session
from companion.ui.widgets.fields import ask_text
from companion.ui.widgets.frame import Screen, listing_page
from companion.ui.widgets.keys import Key, button, icon_key, key_row, keypad, quiet
from companion.ui.widgets.pickers import ask_amount, ask_player
from companion.ui.widgets.text import heading, note
from engines.chips import ChipHand
from engines.game import Rebuy
from engines.words import Player


def rebuy_key(ui: Session, who: Player | None = None) -> list[Key]:
    """One key, or none where chips cannot be bought now."""
    playing = ui.night.playing
    if not playing or ui.night.in_hand or Rebuy not in playing.game.actions:
        return []
    hand = playing.hand
    assert isinstance(hand, ChipHand)
    stack = hand.options.stack
    field = hand.amount("amount", 1, MOST, stack // 10, half_a_stack=stack // 2, a_full_stack=stack)

    def ask(by: Player) -> None:
        ask_amount(
            ui,
            f"{by} buys chips",
            "Buy",
            field,
            lambda n: ui.act({"do": "rebuy", "by": by, "amount": n}),
        )

    return [
        quiet(
            "Rebuy",
            partial(ask, who)
            if who
            else partial(ask_player, ui, "Who buys chips?", ui.night.seated, ask),
        )
    ]


async def _sit_out(ui: Session, who: Player) -> None:
    await ui.sit_out(ui.sitting_out ^ {who})
    ui.close_sheet()


async def _rename(ui: Session, who: Player, name: str) -> None:
    await ui.act({"do": "rename", "player": who, "to": name})
    await ui.note_table()


def ask_about(ui: Session, who: Player) -> None:
    """The rare moves, which start from a tap on the seat."""

    def body() -> list[ft.Control]:
        night, playing = ui.night, ui.night.playing
        live = playing is not None and night.in_hand and who in playing.hand.live
        own = SCREENS[playing.game.name].seat(ui, playing.hand, who) if playing and live else ()
        rename = partial(
            ask_text, ui, "Rename", "New name", partial(_rename, ui, who), value=night.names[who]
        )
        keys = [quiet("Rename", rename), *details_key(ui, who), *rebuy_key(ui, who)]
        if who in night.seated:
            keys.append(
                quiet(
                    "Deal back in" if who in ui.sitting_out else "Sit out",
                    partial(_sit_out, ui, who),
                    "from the next hand",
                )
            )
        if live:
            keys.append(
                Key(
                    "Forfeit",
                    partial(ui.act, {"do": "forfeit", "by": who}),
                    "give up this hand",
                    "danger",
                )
            )
        elif who in night.seated:
            keys.append(
                Key(
                    "Leave",
                    partial(ui.act, {"do": "leave", "player": who}),
                    "the balance stays",
                    "danger",
                )
            )
        return [*own, note(f"Balance {ui.money.signed(night.balance(who))}"), keypad(ui, keys)]

    ui.ask(who, body)


async def _join(ui: Session, name: str, after: Player) -> None:
    if await ui.act({"do": "join", "player": name, "after": after}):
        ui.toast = ui.latest
        await ui.note_table()


def _ask_where(ui: Session, name: str) -> None:
    ui.table.enter({"do": "join", "player": name})  # Refuses a bad name while it can be retyped.
    ask_player(ui, f"{name.strip()} sits on the left of", ui.night.seated, partial(_join, ui, name))


def _move_up(ui: Session, at: int) -> object:
    order = list(ui.night.seated)
    order[at - 1], order[at] = order[at], order[at - 1]
    return ui.act({"do": "reseat", "players": order})


def screen(ui: Session) -> Screen:
    night, rows = ui.night, []
    for at, who in enumerate(night.seated):
        key = quiet(who, partial(ask_about, ui, who), "sitting out" * (who in ui.sitting_out))
        up = icon_key(
            ui, ft.Icons.ARROW_UPWARD, f"Move {who} up", partial(_move_up, ui, at) if at else None
        )
        rows.append(ft.Row([button(ui, key, ui.look.column - 54, 52), up], spacing=6))
    gone = [
        key_row(
            ui,
            [
                quiet(who, partial(ask_about, ui, who)),
                quiet("Rejoin", partial(_ask_where, ui, night.names[who]), name=f"{who} rejoins"),
            ],
        )
        for who in night.everyone[len(night.seated) :]
    ]
    add = Key(
        "Add a player",
        partial(ask_text, ui, "Who joins?", "Name", partial(_ask_where, ui), done="Next"),
    )
    body = listing_page(ui, [*rows, *[heading("Left the table")] * bool(gone), *gone], add)
    return Screen("Players", "clockwise; tap one for more", body, ui.home)
