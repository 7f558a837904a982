"""The routes for tables, their views and their actions."""

import json

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.live.addresses import Reach, follow_url, host_url
from companion.live.limits import MOST_REQUEST_BYTES
from companion.table.names import is_plain
from companion.table.record import MOST_BYTES, parse_json
from companion.web.events import Events
from companion.web.http import address_of, hall_of, keyed, read_body, refuse, reply, table_of
from engines.refusal import Refusal


def base_of(request: Request) -> str:
    reach: Reach = request.app.state.reach
    asked_at = str(request.base_url).rstrip("/")
    return next((address.url for address in reach.addresses(asked_at)), asked_at)


async def create(request: Request) -> Response:
    hall, address = hall_of(request), address_of(request)
    hall.rates.new_tables.check(address)
    live, key = await hall.create(parse_json(await read_body(request, MOST_BYTES)), address)
    base = base_of(request)
    links = {"host_url": host_url(base, live.code, key), "follow_url": follow_url(base, live.code)}
    return reply({"code": live.code, "host_key": key, **links}, 201)


async def view(request: Request) -> Response:
    return reply((await table_of(request)).view_json)


async def events(request: Request) -> Response:
    live = await table_of(request)
    return Events(live, ["move"], lambda: live.view_json)


async def act(request: Request) -> Response:
    live, key = await keyed(request)
    match parse_json(await read_body(request, MOST_REQUEST_BYTES)):
        case {"id": str(name), "version": int(version), "action": dict(action)} if (
            0 < len(name) <= 200 and is_plain(name) and not isinstance(version, bool)
        ):
            try:
                await live.act(key, name, version, action)
            except Refusal as refusal:
                if refusal.code != "stale":
                    raise
                return refuse(refusal, view=json.loads(live.view_json))
            return reply(live.view_json)
    raise Refusal(
        "malformed",
        'The body needs "id" (text of 1 to 200 characters), "version" (a whole number)'
        ' and "action" (an object).',
    )


async def record(request: Request) -> Response:
    live, key = await keyed(request)
    return reply((await live.record(key)).encode())


ROUTES = [
    Route("/api/tables/{code}/actions", act, methods=["POST"]),
    Route("/api/tables", create, methods=["POST"]),
    Route("/api/tables/{code}", view),
    Route("/api/tables/{code}/events", events),
    Route("/api/tables/{code}/record", record),
]
