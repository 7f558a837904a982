"""The tables and clubs that this device can host, listed without replaying them."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import NamedTuple

import flet as ft

from companion.service import owner_keys
from companion.service.access.keys import spaced
from companion.store import Listed
from companion.table.summary import Summary, may_be_only_taught
from companion.ui import last_night, theme
from companion.ui.device import Device
from companion.ui.pen import Pen
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button
from companion.ui.widgets.cards import badge
from companion.ui.widgets.tiles import link_row
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Day, Message, Plural, Typed, Verbatim, Words, listing, side_by_side

_BADGES = 3


class HeldClub(NamedTuple):
    code: str
    name: str
    nights: int


class HeldTable(NamedTuple):
    listed: Listed
    summary: Summary | None  # None if it cannot be read.
    club: str | None  # Its name.

    @property
    def code(self) -> str:
        return self.listed.code


@dataclass(frozen=True)
class Shelf:
    """The latest first."""

    tables: Sequence[Listed]
    clubs: Sequence[HeldClub]
    owns_all: bool


async def _still_held(ui: Session, listed: Sequence[Listed]) -> set[str]:
    """The codes whose key on this device has not been revoked."""
    clubs = {each.code: each.club for each in listed}
    return {
        held.code
        for held in (*ui.device.tables, *ui.device.clubs)
        if held.code in clubs
        and await ui.venue.registry.is_key_of(held.key, held.code, clubs[held.code])
    }


async def _nights_played(ui: Session, listed: Sequence[Listed]) -> Counter[str | None]:
    """By club."""
    unsure = [each for each in listed if each.club and may_be_only_taught(each.summary)]
    summaries = await ui.venue.registry.summaries_of(unsure)
    taught = {code for code, summary in summaries.items() if summary.only_taught}
    return Counter(each.club for each in listed if each.code not in taught)


async def read(ui: Session) -> Shelf:
    registry, device = ui.venue.registry, ui.device
    owns_all = await owner_keys.is_owner(registry, device.owner_key)
    held_codes = [held.code for held in (*device.tables, *device.clubs)]
    listed = await (registry.store.listed() if owns_all else registry.with_nights(held_codes))
    listed.reverse()
    codes = set() if owns_all else await _still_held(ui, listed)
    mine = [each for each in listed if owns_all or each.code in codes or each.club in codes]
    nights = await _nights_played(ui, listed)
    names = {held.code: held.names for held in device.clubs}
    clubs = []
    for code in (each.code for each in mine if each.kind == "club"):
        with suppress(Refusal):  # One club that cannot be read must not hide the rest.
            name = names.get(code) or (await registry.clubs.open(code, ui.address)).name
            clubs.append(HeldClub(code, name, nights[code]))
    return Shelf([each for each in mine if each.kind == "table"], clubs, owns_all)


async def described(ui: Session, shelf: Shelf, tables: Sequence[Listed]) -> list[HeldTable]:
    summaries = await ui.venue.registry.summaries(each.code for each in tables)
    clubs: dict[str | None, str] = {club.code: club.name for club in shelf.clubs}
    return [HeldTable(each, summaries.get(each.code), clubs.get(each.club)) for each in tables]


def keys(ui: Session, shelf: Shelf) -> dict[str, str]:
    """A host key for each table and club."""
    device = ui.device
    found = {club.code: device.key_for_club(club.code) for club in shelf.clubs}
    for each in shelf.tables:
        found[each.code] = device.key_for(each.code) or found.get(each.club or "", "")
    if shelf.owns_all:
        return dict.fromkeys(found, device.owner_key)
    return found


def _badges(pen: Pen, summary: Summary) -> ft.Control:
    discs = [
        ft.Container(
            badge(pen, who, 26, name=Typed(summary.names[who])),
            left=(0, 18, 9)[at],
            top=(0, 0, 17)[at],
        )
        for at, who in enumerate(summary.seated[:_BADGES])
    ]
    return ft.Stack(list(discs), width=44, height=44)


def _gone_live(device: Device, code: str) -> Words | None:
    return Message("Gone live") if device.recall(last_night.gone_live(code)) else None


def _about(device: Device, table: HeldTable, summary: Summary) -> Words:
    label: Words | None = None
    if device.recall(last_night.sample(table.code)):
        label = Message("Sample night")
    elif table.club:
        label = Typed(table.club)
    game = summary.title_of(summary.game) if summary.game in GAMES else None
    gone = _gone_live(device, table.listed.club or table.code)
    return side_by_side(gone, label, game, Day(summary.started))


def table_row(ui: Session, table: HeldTable, width: float = 0) -> ft.Control:
    carry_on, summary = partial(ui.go, f"/{table.code}"), table.summary
    if summary is None:
        day = Day(datetime.fromtimestamp(table.listed.created, UTC).isoformat())
        about = side_by_side(Message("Damaged"), day)
        icon = ft.Icon(ft.Icons.WARNING_AMBER, color=theme.DOWN)
        return link_row(ui.pen, icon, Button(Verbatim(spaced(table.code)), carry_on, about), width)
    names = listing((Typed(summary.names[who]) for who in summary.seated), ",")
    button = Button(names, carry_on, _about(ui.device, table, summary), meaning=table.code)
    return link_row(ui.pen, _badges(ui.pen, summary), button, width)


def club_row(ui: Session, club: HeldClub) -> ft.Control:
    nights = Plural("{count} night", "{count} nights", club.nights)
    about = side_by_side(_gone_live(ui.device, club.code), nights)
    visit = partial(ui.go, f"/club/{club.code}")
    icon = ft.Icon(ft.Icons.GROUPS, color=theme.INK, size=30)
    return link_row(ui.pen, icon, Button(Typed(club.name), visit, about, meaning=club.code))
