"""The players: joining, leaving, renaming, changing seats and sitting out."""

from dataclasses import replace
from functools import partial

import flet as ft

from companion.log.names import name_key
from companion.table import line_up, offers
from companion.table.actions import Join, Leave, PostBlind, Rename, SitIn, SitOut
from companion.table.books import balances_so_far, pending
from companion.ui import theme
from companion.ui.hosted_table import HostedTable
from companion.ui.screen import Screen, Sheet
from companion.ui.screens.money import early_leaver
from companion.ui.screens.money.couples import settles_with
from companion.ui.screens.money.payment_details import details_buttons
from companion.ui.session import Session
from companion.ui.widgets.buttons import (
    GAP,
    Button,
    button,
    button_grid,
    icon_button,
    prompt_button,
    quiet,
    tappable,
)
from companion.ui.widgets.cards import badge
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.text import fitted, heading, note, text
from engines.actions import Action, Forfeit, Purchase
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Cash, Message, Typed, Words, sentences, side_by_side

_REJOIN = 96
_SEATING = (Rename, Join, PostBlind, SitOut, SitIn, Leave)
_IN_THE_GAME = (Forfeit, Purchase)


def _balance(hosted: HostedTable, who: Player) -> Words:
    accounts = hosted.accounts
    tonight = Cash(balances_so_far(hosted.night).get(who, 0), signed=True)
    if not hosted.running.club:
        return Message("Balance {amount}", amount=tonight)
    in_all = Cash(accounts.books.balance(accounts.member(who)), signed=True)
    return Message("Tonight {amount}, in the club {total}", amount=tonight, total=in_all)


def player_note(hosted: HostedTable, who: Player) -> Words:
    """The balance, and what is at stake in the hand under way, which it leaves out."""
    night, playing = hosted.night, hosted.night.for_money
    if playing is None or not night.in_hand or who not in playing.hand.seats:
        return _balance(hosted, who)
    if who in (results := pending(night)):
        result = Cash(results[who], signed=True)
        counted_in = Message("That includes {result} from the game under way.", result=result)
        return sentences(_balance(hosted, who), counted_in)
    return sentences(_balance(hosted, who), playing.game.display.at_stake(playing.hand, who))


async def _seat(ui: Session, action: Action) -> None:
    """With real chips, a latecomer is then asked to buy in."""
    await ui.enter(action)
    if buy_in := offers.buy_in(ui.hosted.night):
        await ui.move.begin(buy_in)


def _button(ui: Session, prompt: Prompt[Action]) -> Button:
    button = replace(prompt_button(ui.move, prompt), shade="quiet")
    if prompt.kind is Leave and prompt.by:
        leave = partial(ui.move.begin, prompt, then=partial(early_leaver.leave, ui, prompt.by))
        return replace(button, tap=leave, shade="danger")
    if prompt.kind in (Join, SitIn):
        return replace(button, tap=partial(ui.move.begin, prompt, then=partial(_seat, ui)))
    return replace(button, shade="danger") if prompt.tone == "danger" else button


def player_buttons(ui: Session, who: Player) -> list[Button]:
    """What is seldom done to a player, whatever the game."""
    prompts = [
        prompt for prompt in ui.hosted.offers if prompt.by is who and prompt.kind in _SEATING
    ]
    accounts = ui.hosted.accounts
    details = details_buttons(ui, accounts, ui.hosted.key, accounts.member(who))
    everyone = list(dict.fromkeys(map(accounts.member, ui.hosted.night.everyone)))
    couple = settles_with(ui, accounts, ui.hosted.key, accounts.member(who), everyone)
    return [*details, couple, *(_button(ui, prompt) for prompt in prompts)]


def _ask_about(ui: Session, who: Player) -> None:
    def draw() -> Sheet | None:
        if who not in ui.hosted.night.names:
            return None
        in_the_game = [
            _button(ui, prompt)
            for prompt in ui.hosted.offers
            if prompt.by is who and issubclass(prompt.kind, _IN_THE_GAME)
        ]
        body = [button_grid(ui.pen, [*in_the_game, *player_buttons(ui, who)])]
        return Sheet(who, body, about=player_note(ui.hosted, who))

    ui.sheets.open(draw)


def _mark(hosted: HostedTable, who: Player) -> Words | None:
    night, playing = hosted.night, hosted.night.playing
    absence = line_up.absence(night, who)
    if absence is None and playing and night.in_hand and who not in playing.hand.seats:
        return Message("from the next hand")
    return absence


def _row(ui: Session, who: Player, mark: Words | None, width: float) -> ft.Control:
    room = width - 68
    playing = ui.hosted.night.playing
    still_plays = playing is not None and who in playing.hand.live
    detail = side_by_side(
        mark, _balance(ui.hosted, who) if still_plays else player_note(ui.hosted, who)
    )
    lines: list[ft.Control] = [
        fitted(ui.pen, who, 17, (room, 44), bold=True, lines=2, centre=False),
        text(ui.pen, detail, 13, theme.SOFT),
    ]
    words = ft.Column(lines, spacing=0, tight=True, expand=True)
    face = ft.Container(
        ft.Row([badge(ui.pen, who, 34, out=mark is not None), words], spacing=10),
        width=width,
        padding=10,
        bgcolor=theme.CARD,
        border_radius=16,
    )
    return tappable(ui.pen, face, Button(who, partial(_ask_about, ui, who), detail), radius=16)


def _seated(ui: Session, who: Player) -> ft.Control:
    if ui.hosted.night.in_hand:
        return _row(ui, who, _mark(ui.hosted, who), ui.pen.look.column)
    prompt = offers.move_up(ui.hosted.night, who)
    move = partial(ui.move.begin, prompt) if prompt else None
    name, at = Message("Move {who} up", who=who), ui.hosted.night.seated.index(who)
    up = icon_button(ui.pen, ft.Icons.ARROW_UPWARD, name, move, at)
    row = _row(ui, who, _mark(ui.hosted, who), ui.pen.look.column - 48 - GAP)
    return ft.Row([row, up], spacing=GAP)


def _why_seats_stay(ui: Session) -> list[ft.Control]:
    night = ui.hosted.night
    if night.bought_in:
        return [note(ui.pen, Message("Seats can be changed once this game is over."))]
    return [note(ui.pen, Message("Seats can be changed between hands."))] if night.in_hand else []


def _gone(ui: Session, who: Player) -> ft.Control:
    parts = [_row(ui, who, Message("left"), ui.pen.look.column - _REJOIN - GAP)]
    for prompt in ui.hosted.offers:
        if prompt.kind is Join and prompt.by is who:
            rejoin = replace(_button(ui, prompt), name=Message("Add {who}", who=who))
            parts.append(button(ui.pen, rejoin, _REJOIN, 48))
    return ft.Row(parts, spacing=GAP)


async def _add_member(ui: Session, join: Prompt[Action], name: str) -> None:
    await ui.move.begin(join, then=partial(_seat, ui))
    await ui.move.answer(name)


def _other_members(ui: Session, join: Prompt[Action]) -> list[ft.Control]:
    club = ui.hosted.running.club
    if club is None:
        return []
    members = (club.state.names[who] for who in club.state.everyone)
    absent = [
        quiet(Message("Add {who}", who=Typed(name)), partial(_add_member, ui, join, name))
        for name in members
        if name_key(name) not in ui.hosted.night.known
    ]
    return [heading(ui.pen, Typed(club.name)), button_grid(ui.pen, absent)] if absent else []


def screen(ui: Session) -> Screen:
    night, join = ui.hosted.night, offers.join(ui.hosted.night)
    rows = [*_why_seats_stay(ui), *(_seated(ui, who) for who in night.seated)]
    rows += [_gone(ui, who) for who in night.everyone if who not in night.seated]
    if join is None:
        body = listing_page(ui.pen, rows)
    else:
        add = replace(_button(ui, join), shade="main")
        body = listing_page(ui.pen, [*rows, *_other_members(ui, join)], add)
    return Screen(Message("Players"), body, Message("clockwise"), back=ui.hosted.home)
