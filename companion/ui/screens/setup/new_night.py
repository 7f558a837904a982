"""New night: the game, the names and the stakes, as they were last time."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.language.wording import Wording
from companion.log.codec import Json, encode
from companion.money import results_prompt
from companion.money.currency import currency
from companion.service.clubs.running_club import RunningClub
from companion.table.night import MOST_SEATS
from companion.table.record import FORMAT
from companion.table.summary import Summary
from companion.ui import last_night
from companion.ui.screen import Screen, Sheet
from companion.ui.screens.home import saved_tables
from companion.ui.screens.setup.answers import answer_row, players_row
from companion.ui.screens.setup.deal_questions import deal_prompt
from companion.ui.screens.setup.name_list import Seating, currency_button, name_box, seat_rows
from companion.ui.screens.setup.options import option_rows, rules_tool
from companion.ui.screens.setup.players import Deal, Lineup
from companion.ui.session import Session
from companion.ui.setups.choices import Choices
from companion.ui.widgets.buttons import Button, button_row, quiet
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.text import heading
from companion.ui.widgets.tiles import game_tiles, link_row
from engines.actions import Action
from engines.game import AnyGame
from engines.players import Player
from engines.registry import GAMES
from engines.words import Message, Typed, Words


class Before(NamedTuple):
    """The last night, and the club that it is in, if this device holds it."""

    code: str
    summary: Summary
    club: saved_tables.HeldClub | None

    @property
    def names(self) -> list[str]:
        """In seat order, with those who went home early."""
        return [self.summary.names[who] for who in self.summary.seat_order]


@dataclass
class NewNight:
    seating: Seating
    choices: Choices
    needs_names: bool  # It began with too few, so the box for them is on the screen itself.
    lineup: Lineup = field(default_factory=Lineup)
    club: RunningClub | None = None
    before: Before | None = None


async def _before(ui: Session, code: str) -> Before | None:
    held = await saved_tables.read(ui)
    for table in await saved_tables.described(ui, held, [t for t in held.tables if t.code == code]):
        club = next((each for each in held.clubs if each.code == table.listed.club), None)
        if table.summary and (club or not table.listed.club):
            return Before(code, table.summary, club)
    return None


def _begin(
    ui: Session, names: Sequence[str], game: str, code: str, club: RunningClub | None = None
) -> NewNight:
    first: AnyGame = next(iter(GAMES.values()))
    recall = partial(last_night.recall, ui.device, club.state if club else None)
    choices = Choices(GAMES.get(game, first), currency(code), recall)
    night = NewNight(Seating.of(names), choices, needs_names=len(names) < 2, club=club)
    choices.crowd = lambda: len(night.seating.names)
    # Each is read when it is needed: both change while the screen is open.
    ui.place.own_wording = lambda language: Wording(language, night.seating.names, choices.money)
    return night


async def arrive(ui: Session, game: str = "") -> NewNight:
    last = ui.device.recall(last_night.LAST) or last_night.Last(
        (), ui.device.language.usual_currency, ""
    )
    before = await _before(ui, last.code)
    if before:  # A dealer may have called another game since set-up.
        last_night.remember_choices(ui.device, before.summary)
    night = _begin(ui, before.names if before else last.names, game or last.game, last.currency)
    night.before = before
    return night


def _free_regulars(club: RunningClub) -> list[str]:
    """The latest evening's players, but for any who are still at one of tonight's tables."""
    tables = club.in_play if club.evening.is_new(time.time()) else []
    busy = {table.members[who] for table in tables for who in table.summary.seated}
    free = [member for member in club.evening.members if member not in busy]
    return [club.state.names[member] for member in free[:MOST_SEATS]]


async def arrive_at_club(ui: Session, code: str) -> NewNight:
    club = await ui.venue.registry.clubs.open(code, ui.address)
    (await club.caller(ui.device.key_for_club(club.code))).check_host()
    last = ui.device.recall(last_night.LAST)
    game = club.evening.game or (last.game if last else "")
    return _begin(ui, _free_regulars(club), game, club.state.money.code, club)


async def _create(ui: Session, night: NewNight, record: Json) -> None:
    registry, club = ui.venue.registry, night.club
    if club is None:
        await ui.hosted.take(*await registry.create(record, ui.address))
    else:
        key = ui.device.key_for_club(club.code)
        await ui.hosted.take(*await registry.clubs.add_night(club, key, record, ui.address))
    last_night.remember_table(ui.device, ui.hosted)
    ui.show(replace=True)


async def _open(ui: Session, night: NewNight, start: Action) -> None:
    names = night.seating.names
    record: Json = {
        "format": FORMAT,
        "currency": night.choices.money.code,
        "players": list(names.values()),
        "log": [encode(start, names)],
    }
    await _create(ui, night, record)


def _seat_last_name(night: NewNight) -> None:
    seating = night.seating
    if night.needs_names and seating.typed.strip():  # They typed it, and went straight on.
        seating.seat(seating.typed)
        seating.typed = ""


async def _start(ui: Session, night: NewNight, teach: bool) -> None:
    seating, choices = night.seating, night.choices
    _seat_last_name(night)
    players = night.lineup.checked(seating.players, choices.most_players)
    prompt = deal_prompt(
        choices, {who: seating.names[who] for who in players}, night.lineup.dealer, teach=teach
    )
    await ui.move.begin(prompt, lambda: [prompt], partial(_open, ui, night))


def _club_row(ui: Session, label: Words, route: str) -> ft.Control:
    detail = Message("The same friends again? Debts and standings can carry over.")
    return link_row(ui.pen, ft.Icon(ft.Icons.GROUPS), Button(label, partial(ui.go, route), detail))


def _last_club(ui: Session, before: Before | None) -> list[ft.Control]:
    """It comes first, or the regulars would start tonight outside their club."""
    if before is None or before.club is None:
        return []
    label = Message("Play as {club}", club=Typed(before.club.name))
    return [_club_row(ui, label, f"/club/{before.club.code}/new")]


def _club_offer(ui: Session, before: Before | None, seating: Seating) -> list[ft.Control]:
    """When most of last time's names sit down again. It comes last, and can be ignored."""
    if before is None or before.club:
        return []
    again = sum(map(seating.has, before.names))
    if 2 * again <= len(before.names):
        return []
    return [_club_row(ui, Message("Keep as a club"), f"/{before.code}/keep")]


async def _enter_results(ui: Session, night: NewNight) -> None:
    """For a game that the app does not follow: a table with no game, and straight to settling."""

    async def enter(results: Action) -> None:
        await _open(ui, night, results)
        ui.show("settle")

    seating = night.seating
    _seat_last_name(night)
    prompt = results_prompt.results(night.lineup.checked(seating.players, MOST_SEATS))
    await ui.move.begin(prompt, lambda: [prompt], enter)


def _game_row(ui: Session, night: NewNight) -> ft.Control:
    choices = night.choices

    def play(game: AnyGame) -> None:
        choices.play(game)
        ui.sheets.close()

    def draw() -> Sheet:
        enter = partial(_enter_results, ui, night)
        other = quiet(results_prompt.ENTER_RESULTS, enter, Message("for any other game"))
        tiles = [game_tiles(ui.pen, play), button_row(ui.pen, [other])]
        return Sheet(Message("Choose a game"), tiles)

    ask = partial(ui.sheets.open, draw)
    return answer_row(ui.pen, Button(Message("Game"), ask, choices.billing.title))


def _player_rows(ui: Session, night: NewNight, deal: Deal) -> list[ft.Control]:
    seating, club, title = night.seating, night.club, Message("Players, clockwise")

    def draw() -> Sheet:
        members = [club.state.names[who] for who in club.state.everyone] if club else []
        body = seat_rows(ui, seating, members)
        if seating.names:
            label = Message("Who plays (at most {most})", most=night.choices.most_players)
            who_plays = Button(label, deal.ask_who_plays, len(deal.players))
            body += [answer_row(ui.pen, who_plays), *deal.dealer_rows()]
        box = [] if night.needs_names else [name_box(ui, seating)]
        done = button_row(ui.pen, [Button(Message("Done"), ui.sheets.close)])
        return Sheet(title, body, [*box, done])

    def ask() -> None:
        ui.sheets.open(draw)
        ui.sheets.on_close(draw, partial(seating.put_down, ui.place.toast))

    # In the colours that the seats will have at the table.
    names = {Player(at): Typed(name) for at, name in enumerate(seating.names.values(), 1)}
    rows = [players_row(ui.pen, names, ask)]
    return [heading(ui.pen, title), name_box(ui, seating), *rows] if night.needs_names else rows


def screen(ui: Session, night: NewNight) -> Screen:
    choices, seating, club = night.choices, night.seating, night.club
    deal = Deal(ui, choices, night.lineup, lambda: seating.players, partial(_start, ui, night))
    money = [] if club else [currency_button(ui, choices.money, choices.count_in)]
    rows = [
        *_last_club(ui, night.before),
        _game_row(ui, night),
        *_player_rows(ui, night, deal),
        *option_rows(ui, choices, deal.players, *money),
        *_club_offer(ui, night.before, seating),
    ]
    start = deal.buttons(deal.ask_who_plays)
    return Screen(
        Typed(club.name) if club else Message("New night"),
        listing_page(ui.pen, rows, *start),
        choices.billing.blurb,
        back=f"/club/{club.code}" if club else "/",
        tools=[rules_tool(ui, choices)],
        texts=list(seating.names.values()),
    )
