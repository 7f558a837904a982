"""The routes for playing from one's own phone."""

from collections.abc import Awaitable, Callable
from dataclasses import asdict, dataclass
from typing import Any

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.live import paying, private, seats
from companion.live.addresses import host_url
from companion.live.table import LiveTable
from companion.money import payments
from companion.money.transfers import Transfer
from companion.web.api import base_of
from companion.web.http import address_of, keyed, read_form, reply, table_of
from engines.words import Player


@dataclass(frozen=True)
class Asking:
    name: str


@dataclass(frozen=True)
class Switches:
    open_to_requests: bool | None = None
    private_help: bool | None = None


@dataclass(frozen=True)
class Help:
    about: str
    cards: tuple[str, ...]


@dataclass(frozen=True)
class Details:
    player: Player
    details: dict[str, str]
    check_only: bool = False


@dataclass(frozen=True)
class Paid:
    from_: Player
    to: Player
    amount: int


@dataclass(frozen=True)
class Receipt(Paid):
    received: bool = True


def _seats(live: LiveTable) -> dict[str, Any]:
    return {
        "guests": [guest._asdict() for guest in seats.guests(live)],
        "open_to_requests": live.settings.open_to_requests,
        "private_help": live.settings.private_help,
    }


async def ask(request: Request) -> Response:
    live = await table_of(request)
    guest, key = seats.ask(live, (await read_form(request, Asking, live)).name, address_of(request))
    return reply({"id": guest, "seat_key": key}, 202)


async def guests(request: Request) -> Response:
    live, key = await keyed(request)
    (await live.caller(key)).check_host()
    return reply(_seats(live))


async def switch(request: Request) -> Response:
    live, key = await keyed(request)
    asked = asdict(await read_form(request, Switches, live))
    await seats.switch(live, key, **{name: on for name, on in asked.items() if on is not None})
    return reply(_seats(live))


async def decide(request: Request) -> Response:
    live, key = await keyed(request)
    decision = seats.admit if request.method == "PUT" else seats.dismiss
    await decision(live, key, request.path_params["guest"])
    return reply(_seats(live))


async def hand_over(request: Request) -> Response:
    live, key = await keyed(request)
    another = await seats.new_host_key(live, key)
    return reply(
        {"host_key": another, "host_url": host_url(base_of(request), live.code, another)}, 201
    )


async def revoke(request: Request) -> Response:
    await seats.revoke_other_hosts(*await keyed(request))
    return reply({"message": "Every other host key is revoked."})


async def help_me(request: Request) -> Response:
    live, key = await keyed(request)
    asked = await read_form(request, Help, live)
    return reply({"message": await private.answer(live, key, asked.about, asked.cards)})


async def details(request: Request) -> Response:
    live, key = await keyed(request)
    form = await read_form(request, Details, live)
    if form.check_only:
        for kind, typed in form.details.items():
            payments.checked(kind, typed, live.table.money)
        return reply({"message": ""})
    await paying.save_details(live, key, form.player, form.details)
    return reply({"message": "Saved."})


async def claim(request: Request) -> Response:
    live, key = await keyed(request)
    paid = await read_form(request, Paid, live)
    await paying.claim(live, key, Transfer(paid.from_, paid.to, paid.amount))
    return reply({"message": "Noted. It counts once it is confirmed."}, 202)


async def receipt(request: Request) -> Response:
    live, key = await keyed(request)
    paid = await read_form(request, Receipt, live)
    await paying.answer(
        live, key, Transfer(paid.from_, paid.to, paid.amount), received=paid.received
    )
    return reply(live.view_json)


_ENDPOINTS: tuple[tuple[str, str, Callable[[Request], Awaitable[Response]]], ...] = (
    ("POST", "seats", ask),
    ("GET", "seats", guests),
    ("PATCH", "seats", switch),
    ("PUT DELETE", "seats/{guest}", decide),
    ("POST", "hosts", hand_over),
    ("DELETE", "hosts", revoke),
    ("POST", "help", help_me),
    ("POST", "details", details),
    ("POST", "claims", claim),
    ("POST", "receipts", receipt),
)
ROUTES = [
    Route(f"/api/tables/{{code}}/{path}", endpoint, methods=methods.split())
    for methods, path, endpoint in _ENDPOINTS
]
