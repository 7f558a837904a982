"""Seated players who may take the table over, should its own phone be lost.

An appointment is stored among the host keys, though no key hashes to it. So it ends with the key
that made it, and the key that a deputy takes over with ends with it in turn.
"""

import time
from dataclasses import replace

from companion.money.currency import POINTS
from companion.service import host_keys
from companion.service.access import keys
from companion.service.tables import seat_requests
from companion.service.tables.running_table import RunningTable
from companion.service.tables.seat_requests import Guest
from companion.store import HostKey
from companion.table.books import balances_so_far
from engines.refusal import Refusal
from engines.words import Message


def candidates(running: RunningTable) -> list[Guest]:
    """The phones of the players who are still at the table."""
    seated = running.state.night.seated
    return [it for it in seat_requests.guests(running) if it.seated and it.player in seated]


def is_deputy(running: RunningTable, key_hash: str | None) -> bool:
    """One who has left is none, until they sit down again."""
    is_seated = running.seat_of(key_hash) in running.state.night.seated
    return is_seated and keys.appointment(key_hash or "") in running.appointments


def _has_money(running: RunningTable) -> bool:
    night, playing = running.state.night, running.state.night.for_money
    if running.state.money.code == POINTS:
        return False
    if playing and any(playing.game.display.at_stake(playing.hand, who) for who in night.seated):
        return True
    return any(balances_so_far(night).values())


def is_offer_due(running: RunningTable) -> bool:
    is_open = running.whole and not running.settings.deputy_offered
    return is_open and bool(candidates(running)) and _has_money(running)


async def end_offer(running: RunningTable, key: str | None) -> None:
    async with running.as_host(key) as locked:
        if not running.settings.deputy_offered:
            await locked.change(replace(running.settings, deputy_offered=True))


async def appoint(running: RunningTable, key: str, guest: str) -> None:
    async with running.as_host(key):
        if guest not in [each.id for each in candidates(running)]:
            raise Refusal("no_guest", Message("That phone is no longer waiting or seated."))
        (seat,) = (each for each in running.seats if keys.short_id(each) == guest)
        stored = HostKey(keys.appointment(seat), time.time(), parent=keys.hashed(key))
        await host_keys.add(running, stored)
    await end_offer(running, key)


async def take_over(running: RunningTable, seat_key: str) -> str:
    """A host key for this table alone. Asking again gives the same one, so none pile up."""
    async with running.as_seat(seat_key):
        await running.read_appointments()  # The command line can revoke keys without telling us.
        if not is_deputy(running, keys.hashed(seat_key)):
            raise Refusal("not_deputy", Message("Only a deputy can take the table over."))
        appointment = running.appointments[keys.appointment(keys.hashed(seat_key))]
        key = keys.derived(seat_key, f"{running.code} {appointment.made}")
        await host_keys.add(running, HostKey(keys.hashed(key), time.time(), True, appointment.hash))
        return key
