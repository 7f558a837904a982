"""Guests taking their seats, and the host handing the table on."""

from typing import NamedTuple

from companion.live import keys
from companion.live.limits import MOST_WAITING
from companion.live.table import LiveTable
from companion.table.names import clean_name, name_key
from engines.refusal import Refusal
from engines.words import number_of


class Guest(NamedTuple):
    id: str
    name: str
    seated: bool
    connected: bool


def _id(key_hash: str) -> str:
    return key_hash[:12]


def guests(live: LiveTable) -> list[Guest]:
    """Those who hold a seat, and then those who wait for one."""
    names = live.table.night.names
    seated = {h: names[seat] for h in live.settings.seats if (seat := live.seat_of(h))}
    return [
        Guest(_id(key_hash), name, key_hash in seated, live.phones[key_hash] > 0)
        for key_hash, name in (seated | live.waiting).items()
    ]


def ask(live: LiveTable, typed: str, address: str) -> tuple[str, str]:
    """The request's id, and a key that opens nothing until the host agrees."""
    live.rates.seat_requests.spend(address)
    if not live.settings.open_to_requests:
        raise Refusal("closed", "The host has closed this table to new phones.")
    if len(live.waiting) >= MOST_WAITING:
        raise Refusal("too_fast", "Too many phones are waiting for the host already.")
    name, night, key = clean_name(typed), live.table.night, keys.new_key()
    known = night.known.get(name_key(name))
    live.waiting[keys.hashed(key)] = night.names[known] if known else name
    live.tell("settings")
    return _id(keys.hashed(key)), key


def _find(live: LiveTable, guest: str) -> str:
    for key_hash in (*live.waiting, *live.settings.seats):
        if _id(key_hash) == guest:
            return key_hash
    raise Refusal("no_guest", "That phone is no longer waiting or seated.")


async def admit(live: LiveTable, key: str | None, guest: str) -> None:
    """Seat the guest, joining them if need be. Any earlier phone of that player loses the seat."""
    async with live.lock:
        (await live.caller(key)).check_host()
        key_hash = _find(live, guest)
        if (name := live.waiting.get(key_hash)) is None:
            return
        if live.table.night.known.get(name_key(name)) not in live.table.night.seated:
            await live.commit({"do": "join", "player": name})
        number = number_of(live.table.night.known[name_key(name)])
        others = {h: n for h, n in live.settings.seats.items() if n != number}
        await live.change(seats=others | {key_hash: number})
        live.waiting.pop(key_hash, None)
        live.tell("settings")


async def dismiss(live: LiveTable, key: str | None, guest: str) -> None:
    """Turn a request down, or take a seat back."""
    async with live.lock:
        (await live.caller(key)).check_host()
        key_hash = _find(live, guest)
        live.waiting.pop(key_hash, None)
        await live.change(seats={h: n for h, n in live.settings.seats.items() if h != key_hash})


async def switch(live: LiveTable, key: str | None, **switches: bool | tuple[int, ...]) -> None:
    async with live.lock:
        (await live.caller(key)).check_host()
        await live.change(**switches)


async def new_host_key(live: LiveTable, key: str | None) -> str:
    async with live.lock:
        (await live.caller(key)).check_host()
        another = keys.new_key()
        await live.store.add_host_key(live.code, keys.hashed(another))
        return another


async def revoke_other_hosts(live: LiveTable, key: str | None) -> None:
    async with live.lock:
        (await live.caller(key)).check_host()
        await live.store.keep_only_host_key(live.code, keys.hashed(key or ""))
        live.host_keys = [keys.hashed(key or "")]
        live.tell("settings")
