"""The routes for a table's clock."""

from math import ceil

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.service.tables import clock
from companion.service.tables.clock_commands import ClockChange, set_clock, under_way
from companion.service.tables.running_table import RunningTable
from companion.web.http import keyed, read_form, reply, table_of


def _reading(running: RunningTable) -> Response:
    present = under_way(running)
    at, left = present.read(clock.now())
    return reply({"running": present.running, "level": at + 1, "seconds_left": ceil(left)})


async def read(request: Request) -> Response:
    return _reading(await table_of(request))


async def change(request: Request) -> Response:
    running, key = await keyed(request)
    await set_clock(running, key, await read_form(request, ClockChange))
    return _reading(running)


ROUTES = [
    Route("/api/tables/{code}/clock", read),
    Route("/api/tables/{code}/clock", change, methods=["PATCH"]),
]
