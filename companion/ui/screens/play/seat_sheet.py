"""A tap on a seat: catching up first, and that player's rarer things under it."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.present.debt_rows import may_buy_back
from companion.present.prompt_layout import for_seat
from companion.table.books import pending
from companion.table.night import Playing
from companion.ui.fields.inline import (
    choice_grid,
)
from companion.ui.fields.interface import LEAST
from companion.ui.fields.lap import ask_lap
from companion.ui.hosted_table import HostedTable
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.screens.money import early_leaver
from companion.ui.screens.people import players
from companion.ui.screens.play.moves import hand_prompts
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, button_grid, button_row, prompt_button, quiet
from companion.ui.widgets.cards import card_row
from companion.ui.widgets.text import note, text
from engines.actions import Action
from engines.laps import Lap, lap_to
from engines.players import Player
from engines.prompts import Draft, Prompt
from engines.words import Message


def _lap_to(hosted: HostedTable, until: Player) -> Lap | None:
    playing = hosted.night.playing
    return lap_to(playing.game, playing.hand, until) if playing else None


def open_for(ui: Session, who: Player) -> None:
    ui.move.close()
    if _lap_to(ui.hosted, who):
        ask_lap(
            ui.pen, ui.move, who, partial(_lap_to, ui.hosted, who), partial(_under_lap, ui, who)
        )
    else:
        ui.sheets.open(partial(_sheet, ui, who))


def _prompts(hosted: HostedTable, who: Player) -> list[Prompt[Action]]:
    playing = hosted.night.playing
    return for_seat(hand_prompts(hosted, playing), who, playing.hand.turn) if playing else []


async def _enter(ui: Session, who: Player, action: Action) -> None:
    """If this fixes the player's result, as cashing out does, they can settle at once."""
    known = who in pending(ui.hosted.night)
    await ui.enter(action)
    if not known and who in pending(ui.hosted.night) and who not in may_buy_back(ui.hosted.running):
        early_leaver.settle_now(ui, who)


def _button(ui: Session, who: Player, prompt: Prompt[Action]) -> Button:
    begin = partial(ui.move.begin, prompt, then=partial(_enter, ui, who))
    return replace(prompt_button(ui.move, prompt), tap=begin)


def _buttons(ui: Session, who: Player, prompts: list[Prompt[Action]]) -> list[Button]:
    return [*(_button(ui, who, prompt) for prompt in prompts), *players.player_buttons(ui, who)]


def _under_lap(ui: Session, who: Player) -> list[Button]:
    """Forfeit and the like are a tap further off, so that a thumb that aims at Enter is safe."""
    safe = [it for it in _prompts(ui.hosted, who) if it.place == "free" or it.tone == "main"]
    buttons = [_button(ui, who, it) for it in safe]
    more = partial(ui.sheets.open, partial(_sheet, ui, who), over=True)
    return [*(replace(it, shade="quiet") for it in buttons), quiet(Message("More"), more)]


def _main(ui: Session, who: Player, prompt: Prompt[Action]) -> list[ft.Control]:
    choices = choice_grid(
        ui.pen, ui.move, prompt, ui.pen.look.column, min(ui.pen.look.button_height, 56)
    )
    if choices is None:
        return [button_row(ui.pen, [_button(ui, who, prompt)], height=ui.pen.look.button_height)]
    field = Draft(prompt).asked[0]
    about = [] if field.about is None else [note(ui.pen, field.about)]
    return [text(ui.pen, field.question, bold=True), *about, choices]


def _facts(pen: Pen, playing: Playing, who: Player, *, with_cards: bool) -> list[ft.Control]:
    """What the game recalls about this player, such as the ranks that they will have to name."""
    facts = playing.game.display.board(playing.hand).for_seats or {}
    if playing.hand.over or who not in facts:
        return []
    words, cards = facts[who]
    if cards and not with_cards:
        return []
    pictures = [card_row(pen, cards, 40, pen.look.column)] if cards else []
    return [note(pen, words), *pictures]


def _sheet(ui: Session, who: Player) -> Sheet | None:
    if who not in ui.hosted.night.seated:
        return None
    prompts, playing = _prompts(ui.hosted, who), ui.hosted.night.playing
    body: list[ft.Control] = []
    main = prompts.pop(0) if prompts and prompts[0].tone == "main" else None
    if main:
        body += _main(ui, who, main)
    if playing:  # Pictures of cards would be mistaken for the card buttons.
        body += _facts(ui.pen, playing, who, with_cards=main is None or Draft(main).field is None)
    body.append(note(ui.pen, players.player_note(ui.hosted, who)))
    body.append(button_grid(ui.pen, _buttons(ui, who, prompts), 3, height=LEAST + 4))
    return Sheet(who, body)
