"""Between hands: who won and why, and what comes next."""

from functools import partial

import flet as ft

from companion.table import dealing
from companion.table.night import Playing
from companion.ui import theme
from companion.ui.games import SCREENS
from companion.ui.games.scene import Scene
from companion.ui.screens.players import rebuy_key
from companion.ui.screens.setup import next_hand
from companion.ui.session import Session
from companion.ui.widgets.felt import Size, cloth, stacked
from companion.ui.widgets.keys import Key, quiet
from companion.ui.widgets.text import fitted, text
from engines.chips import ChipHand
from engines.words import listing


def _panel(ui: Session, headline: str, rows: list[ft.Control], size: Size) -> ft.Control:
    title = fitted(
        ui.look,
        headline,
        30,
        (size[0] - 40, min(76, size[1] / 5)),
        theme.GOLD,
        bold=True,
        lines=2,
        least=14,
    )
    # Drawn small first, so that the next drawing grows it.
    arrived = ui.draft.get("arrived") or ui.look.still
    if not arrived:
        ui.draft["arrived"] = True
        ui.redraw_soon()
    title.scale, title.animate_scale = (
        1 if arrived else 0.6,
        ft.Animation(350, ft.AnimationCurve.EASE_OUT_BACK),
    )
    column = ft.Column(
        [title, *rows],
        spacing=8,
        alignment=ft.MainAxisAlignment.CENTER,
        scroll=ft.ScrollMode.AUTO,
        horizontal_alignment=ft.CrossAxisAlignment.STRETCH,
    )
    return cloth(
        ft.Container(column, padding=ft.Padding.symmetric(horizontal=12, vertical=10)), size, 32
    )


def _story_line(ui: Session, line: str) -> ft.Control:
    """What comes before a colon is what the line is about."""
    size = 14 if ui.look.height < 660 else 17
    lead, colon, rest = line.partition(": ")
    bold = ft.TextStyle(font_family="Bold", weight=ft.FontWeight.BOLD)
    spans = [ft.TextSpan(ui.say(lead + colon), bold if colon else None), ft.TextSpan(ui.say(rest))]
    return ft.Text(spans=spans, size=size, color=theme.IVORY)


def _takings(ui: Session, width: float) -> ft.Control:
    """What the hand did to each balance."""
    change = next(n.line.change for n in ui.night.past() if n.line and n.line.kind == "hand")
    each = min(110, width / 3 - 4)
    chips = [
        ft.Container(
            stacked(
                [
                    fitted(
                        ui.look,
                        ui.say(who),
                        14,
                        (each - 10, 20),
                        ui.colour(who, on_felt=True),
                        bold=True,
                        least=11,
                    ),
                    fitted(
                        ui.look,
                        ui.money.signed(change[who]),
                        18,
                        (each - 10, 26),
                        theme.IVORY,
                        bold=True,
                    ),
                ]
            ),
            width=each,
            height=52,
            bgcolor=theme.SEAT,
            border_radius=12,
        )
        for who in sorted(change, key=change.__getitem__, reverse=True)
        if change[who]
    ]
    return ft.Row(
        list(chips),
        wrap=True,
        spacing=4,
        run_spacing=4,
        alignment=ft.MainAxisAlignment.CENTER,
        margin=ft.Margin.only(top=6),
    )


def _story(ui: Session, playing: Playing, area: Size) -> ft.Control:
    hand, board = playing.hand, playing.game.board(playing.hand)
    size = (min(area[0], 620), area[1])
    rows = [
        *SCREENS[playing.game.name].result(ui, hand, size[0] - 34),
        *(_story_line(ui, line) for line in hand.story),
    ]
    if not hand.voided:
        rows.append(_takings(ui, size[0] - 34))
    if board.parting:
        rows.append(text(ui.say(f"{board.parting}, if the game ends now."), 14, theme.GOLD))
    if isinstance(hand, ChipHand):
        stacks = " · ".join(
            f"{who}\u00a0{seat.value}"
            for who, seat in board.seats.items()
            if who in ui.night.seated
        )
        rows.append(text(ui.say(f"Chips: {stacks}"), 14, theme.CHALK))
    return _panel(ui, ui.say(board.headline), rows, size)


def after_hand(ui: Session, playing: Playing) -> Scene:
    due = dealing.next_players(ui.night)
    players, away = (
        [who for who in due if who not in ui.sitting_out],
        [who for who in due if who in ui.sitting_out],
    )
    others = [
        quiet("Another game", partial(ui.show, "game")),
        quiet("Settle up", partial(ui.show, "settle")),
    ]
    first = [*rebuy_key(ui)]
    if len(players) > 1:
        random = SCREENS[playing.game.name].random_dealer
        detail = (
            "a random player starts"
            if random
            else f"{dealing.next_dealer(ui.night, players)} deals"
        )
        deal = partial(next_hand, ui, ui.table.named(players))
        first.insert(
            0,
            Key(
                "Rematch" if random else "Next hand",
                deal,
                f"without {listing(away)}" if away else detail,
                weight=2,
            ),
        )
    if len(due) > 1:
        first.append(
            quiet("Change", partial(ui.show, "hand"), "stakes, seats", "Change the next hand")
        )
    return Scene(partial(_story, ui, playing), [row for row in (first, others) if row])


def between_games(ui: Session) -> Scene:
    seated = text(
        ui.say(f"{listing(ui.night.seated)} are at the table."), 17, theme.IVORY, centre=True
    )
    rows = [
        [Key("Choose a game", partial(ui.show, "game"))],
        [
            quiet("Players", partial(ui.show, "players")),
            quiet("Settle up", partial(ui.show, "settle")),
        ],
    ]
    return Scene(
        lambda area: _panel(ui, "Between games", [seated], (min(area[0], 620), area[1])), rows
    )
