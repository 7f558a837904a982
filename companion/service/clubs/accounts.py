"""A club's one settle-up, which its own screens and all its nights' screens show."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from companion.club import debts
from companion.club.actions import FromNight
from companion.club.nights import by_member
from companion.club.state import Club
from companion.money.books import Books, collectors
from companion.money.claims import Claim
from companion.money.payment_settings import Paying
from companion.service.accounts import Accounts, Clerk, Settlement
from companion.service.clubs.running_club import RunningClub
from companion.service.clubs.settings import ClubSettings
from companion.service.payment_commands import accounts_of
from companion.service.running_log import Locked
from companion.service.tables.running_table import RunningTable
from engines.hand import added
from engines.players import Player
from engines.refusal import Refusal


def _merged_claim(club: Club, claim: Claim) -> Claim:
    return replace(claim, payer=club.member(claim.payer), payee=club.member(claim.payee))


def _merged(club: Club, paying: Paying) -> Paying:
    """A member has the details and claims of those merged into them. Their own come first."""
    details = dict(paying.details)
    for gone, member in club.log.merged.items():
        if gone in paying.details:
            details[member] = {**paying.details[gone], **details.get(member, {})}
    through = club.member(paying.through) if paying.through else None
    claims = tuple(_merged_claim(club, claim) for claim in paying.claims)
    return replace(paying, details=details, claims=claims, through=through)


def _unmerged(club: Club, stored: Paying, new: Paying) -> Paying:
    """Unchanged details and claims stay with their first owner, so a merge can be undone."""
    shown = _merged(club, stored)
    details = dict(stored.details)
    for member, kept in new.details.items():
        if kept != shown.details.get(member):
            details = {who: it for who, it in details.items() if club.member(who) is not member}
            details[member] = kept
    claims = [
        stored.claims[shown.claims.index(claim)] if claim in shown.claims else claim
        for claim in new.claims
    ]
    return replace(new, details=details, claims=tuple(claims))


def _books(running: RunningClub) -> Books:
    return books_of(running.state, running.settings.paying)


def books_of(club: Club, stored: Paying) -> Books:
    waiting = [night for night in club.nights.values() if night.summary.pending]
    pending = added(*(by_member(night.summary.pending, night.members) for night in waiting))
    collecting: dict[Player, Player] = {}
    for night in waiting:
        seated = (night.members[who] for who in night.summary.seated)
        leavers = by_member(night.summary.pending, night.members)
        collecting |= collectors(club.ledger.plan, leavers, seated, pending)
    paying = _merged(club, stored)
    payments = partial(debts.payments, club)
    bought_in = any(night.summary.bought_in for night in club.nights.values())
    return Books(
        club.names,
        club.money,
        club.ledger.plan,
        paying,
        payments,
        pending,
        collecting,
        of_club=True,
        bought_in=bought_in,
    )


@dataclass(frozen=True)
class ClubClerk:
    club: RunningClub
    locked: Locked[Club, ClubSettings]
    at: tuple[str, int] | None = None  # The night that it is done from, and its latest entry.

    async def enter(self, action: Settlement) -> None:
        entry = self.club.version + 1
        night = self.club.state.nights.get(self.at[0]) if self.at else None
        if self.at:  # Noted first, as the listeners draw Undo before `enter` returns.
            self.club.entered_at[entry] = self.at
        try:
            await self.locked.enter(FromNight(action, night.summary.id) if night else action)
        except Refusal:
            self.club.entered_at.pop(entry, None)
            raise

    async def keep(self, paying: Paying) -> None:
        settings = self.club.settings
        stored = _unmerged(self.club.state, settings.paying, paying)
        await self.locked.change(replace(settings, paying=stored))


@dataclass(frozen=True)
class ClubAccounts(Accounts):
    club: RunningClub

    @property
    def books(self) -> Books:
        return self.club.once(_books)

    @asynccontextmanager
    async def open_to(self, key: str | None, who: Player | None) -> AsyncIterator[Clerk]:
        async with self.club.as_player(key, who) as locked:
            yield ClubClerk(self.club, locked)


def accounts_for(running: RunningTable | RunningClub) -> Accounts:
    return ClubAccounts(running) if isinstance(running, RunningClub) else accounts_of(running)
