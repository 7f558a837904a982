"""A public server: every route beside many stored tables, and the memory of many hosts' pages."""

import asyncio
import json
import secrets
import statistics
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import AsyncExitStack, ExitStack, closing
from itertools import product
from pathlib import Path

import httpx
import msgpack  # type: ignore[import-untyped]
import psutil
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.common import WARM_UP, compared
from benchmarks.nights import nights_so_far
from companion.service.access import keys
from companion.service.addresses import Reach
from companion.service.registry import Registry
from companion.service.tables.table_reading import read_table
from companion.store.sqlite import SqliteStore
from companion.ui.compat.web_connection import channel_frame, channel_payload
from companion.ui.page_link import CHANNEL
from companion.web.app import web_app
from harness.clubs import add_night, new_club, played
from harness.flutter import Flutter
from harness.serving import Server

FEW, MANY, GOAL, PAGES = 200, 50_000, 2, 500
_ROUNDS = 31
_NIGHT = played({"Ana": 500, "Ben": -500})
_OWED = {"from": "Ben", "to": "Ana", "amount": 500}


async def _open_page(socket: ClientConnection, route: str) -> None:
    """As a browser does, until the first screen is drawn."""
    hello = {"hello": secrets.token_hex(16), "route": route, "returning": False}
    greeting = json.dumps(hello | {"languages": ["en"], "unanswered": []}).encode()
    page = {"route": route, "web": True, "width": 390, "height": 844, "platform": "android"}
    registration = msgpack.packb([1, {"session_id": "", "page_name": "", "page": page}])
    to_send, device = [channel_frame(CHANNEL, greeting), b"\0" + registration], Flutter({})
    device.set_enqueue_handler_func(0, to_send.append)
    while True:
        while to_send:
            await socket.send(to_send.pop(0))
        data = await socket.recv(decode=False)
        if (ours := channel_payload(CHANNEL, data)) is None:
            device.send_bytes(0, data)
        elif "frame" in json.loads(ours):
            return


def _socket(server: Server, visitor: int = 0) -> connect:
    address = {"X-Forwarded-For": f"2001:db8:{visitor:x}::1"}
    url = f"ws://127.0.0.1:{server.port}/ws"
    return connect(url, additional_headers=address, proxy=None, max_size=None, ping_interval=None)


async def _time_page(server: Server, route: str) -> float:
    async with _socket(server) as socket:
        began = time.perf_counter()
        await _open_page(socket, route)
        return time.perf_counter() - began


async def _fill(store: SqliteStore, count: int) -> list[str]:
    """Returns the pattern of every route that reads a table or a club."""
    saved = (await read_table(store, _NIGHT)).saved
    await store.write({keys.new_code(): saved for _ in range(count)})
    routes = web_app(Registry(store), Reach()).routes
    paths = [vars(each)["path"] for each in routes if "GET" in vars(each)["methods"]]
    return [path.replace(":int", "") for path in paths if "{code}" in path]


def _visit(server: Server, paths: list[str]) -> Iterator[tuple[str, float]]:
    """An evening from start to deletion: each request's name, and its time to the first bytes."""
    timed: list[tuple[str, float]] = []
    codes: list[str] = []

    def begin(request: httpx.Request) -> None:
        request.extensions["began"] = time.perf_counter()

    def end(reply: httpx.Response) -> None:
        took, path = time.perf_counter() - reply.request.extensions["began"], reply.url.path
        parts = (
            "*" if keys.read_code(it) == it or it in codes else it for it in path.split("/")[1:]
        )
        timed.append((f"{reply.request.method} /{'/'.join(parts)} {reply.status_code}", took))

    server.http.event_hooks = {"request": [begin], "response": [end]}
    club, table = new_club(server), server.table(_NIGHT)
    add_night(club, _NIGHT)
    guest = table.ask("Ana")
    codes.append(guest.id)
    table.call("PUT", f"seats/{guest.id}")
    table.call("PATCH", "seats", {"trusted": True})
    guest.call("DELETE", "seat")
    for path in paths:
        whose = club if path.startswith(("/c/", "/api/clubs/")) else table
        filled = path.format(
            code=whose.code, payer=2, payee=1, who=1, page=1, game="ak47", period="all"
        )
        with server.http.stream("GET", filled, headers=whose.headers):
            pass
    server.http.get("/health")
    server.http.get("/t", params={"code": table.code})
    yield "the app at a table", asyncio.run(_time_page(server, f"/{table.code}/host/{table.key}"))
    yield "the app at a club", asyncio.run(_time_page(server, f"/club/{club.code}/host/{club.key}"))
    yield "the app at Home", asyncio.run(_time_page(server, "/"))
    club.call("POST", "code")
    for each in (table, club):
        each.call("POST", "details", {"player": "Ana", "details": {"paypal": "example"}})
        each.call("POST", "claims", _OWED)
        each.call("POST", "receipts", _OWED | {"received": True})
        each.send({"do": "adjust", **_OWED})
        each.call("POST", "hosts")
        each.call("DELETE", "hosts")
        each.call("DELETE")
    yield from timed


def stored(folder: Path) -> Iterator[str]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        servers = {}
        for count in (FEW, MANY):
            with closing(SqliteStore(folder / str(count))) as store:
                paths = asyncio.run(_fill(store, count))
            servers[count] = stack.enter_context(Server(folder / str(count), "--public"))
        time.sleep(WARM_UP)
        for _, count in product(range(_ROUNDS), servers):
            for name, took in _visit(servers[count], paths):
                times[name][count].append(took)
    medians = {
        name: [statistics.median(its[n]) for n in (MANY, FEW)] for name, its in times.items()
    }
    for name, (many, few) in sorted(medians.items(), key=lambda each: each[1][0] / each[1][1]):
        yield compared(f"{name}: {MANY:,} tables", many, f"{FEW} tables", few, GOAL)


def hosts(folder: Path) -> Iterator[str]:
    """Each page hosts a table of its own, 200 entries into a night of six players."""

    def megabytes() -> float:
        return psutil.Process(server.process.pid).memory_info().rss / 1e6

    async def with_all_open() -> float:
        async with AsyncExitStack() as sockets:
            for visitor in range(PAGES):
                server.http.headers["X-Forwarded-For"] = f"2001:db8:{visitor:x}::1"
                table = server.table(night)
                socket = await sockets.enter_async_context(_socket(server, visitor))
                await _open_page(socket, f"/{table.code}/host/{table.key}")
            return megabytes()

    night = nights_so_far(6, 200)
    with Server(folder, "--public") as server:
        time.sleep(WARM_UP)
        idle, full = megabytes(), asyncio.run(with_all_open())
    yield f"the server's memory with {PAGES} open pages, {full:.0f} MB; with none, {idle:.0f} MB"
