"""What every screen of a club starts from."""

from dataclasses import dataclass, field

import flet as ft

from companion.club import exports
from companion.club.standings import Period
from companion.club.state import Club
from companion.service.clubs.accounts import ClubAccounts
from companion.service.clubs.running_club import RunningClub
from companion.ui.device import Device
from companion.ui.hosted_log import HostedLog
from companion.ui.screen import Screen
from companion.ui.screens.money.export import Export
from companion.ui.screens.money.rows import Paging
from companion.ui.session import Session
from companion.ui.settings import Held
from companion.ui.takeaway_link import link_for
from engines.actions import Action
from engines.refusal import Refusal
from engines.words import Message, Typed, Words


@dataclass
class Visit:
    ui: Session
    hosted: HostedLog[RunningClub]
    paging: Paging = field(default_factory=Paging)  # Of the screen's long list.

    @property
    def running(self) -> RunningClub:
        return self.hosted.running

    @property
    def club(self) -> Club:
        return self.running.state

    @property
    def key(self) -> str:
        return self.hosted.key

    @property
    def accounts(self) -> ClubAccounts:
        return ClubAccounts(self.running)

    @property
    def home(self) -> str:
        return f"/club/{self.running.code}"

    @property
    def export(self) -> Export:
        return Export(
            self.ui,
            self.running,
            self.key,
            self.accounts,
            f"tableside-club-{self.running.code}",
            lambda language: exports.ledger_csv(self.club, language),
            lambda: exports.summary(
                self.club, self.accounts.books, link_for(self.ui.venue, self.running)
            ),
            Typed(self.running.name),
        )

    def period(self, name: str) -> Period:
        """The latest season, unless the club has a period of this name."""
        return self.running.periods.get(name, self.running.season) if name else self.running.season

    def screen(self, title: Words, body: ft.Control) -> Screen:
        """Any screen but the club's first, which Back leads to."""
        return Screen(title, body, Typed(self.running.name), self.home)

    def show(self, screen: str) -> None:
        self.ui.go(f"{self.home}/{screen}")

    async def enter(self, action: Action) -> None:
        """Says what was done, as a club has no table screen that would."""
        await self.hosted.enter(action)
        self.ui.sheets.clear()
        if self.club.latest is not None:
            self.ui.place.toast(self.club.at_table(self.club.latest))


def hold(device: Device, running: RunningClub, key: str) -> None:
    """Keep its key on the device, with the name that Home lists it by."""
    if key != device.owner_key:
        device.hold_club(Held(running.code, key, running.name, running.created))


async def key_to(device: Device, running: RunningClub) -> str:
    for key in (device.key_for_club(running.code), device.owner_key):
        if await running.is_host(key):
            return key
    message = Message("This device does not host that club. Scan its QR code to follow it.")
    raise Refusal("no_key", message)


async def begin(ui: Session, code: str) -> Visit:
    running = await ui.venue.registry.clubs.open(code, ui.address)
    key = await key_to(ui.device, running)
    hold(ui.device, running, key)
    ui.place.own_wording = running.wording
    return Visit(ui, ui.host_here(running, key))
