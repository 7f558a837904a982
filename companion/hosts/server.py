"""The server: the Flet app, the scoreboard and the API, in one process on one port."""

import asyncio
import gzip
import hashlib
import mimetypes
import socket
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import uvicorn
from flet_web.fastapi import FletApp, app_manager
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.types import Message
from starlette.websockets import WebSocket

from companion.hosts import listening, webclient
from companion.live.addresses import Reach
from companion.live.hall import Hall
from companion.ui.session import Venue
from companion.ui.shell import open_page
from companion.web.app import web_app
from companion.web.render import takes_gzip
from engines.refusal import Refusal

# Windows takes these from its registry, where they are often wrong.
_TYPES = {"js": "text/javascript", "mjs": "text/javascript", "wasm": "application/wasm"}


class _Packed(NamedTuple):
    tag: str
    data: bytes


def _forgiving(websocket: WebSocket) -> WebSocket:
    """If a send fails as a phone locks, Flet never ends the session, which then holds its table."""

    async def send(message: Message) -> None:
        with suppress(OSError):  # The receiving side hears of the loss next.
            await websocket._send(message)

    return WebSocket(websocket.scope, websocket._receive, send)


class ClientFiles:
    """Compressed once, and asked after rather than fetched on a later visit."""

    def __init__(self) -> None:
        self._files = webclient.files()
        self._packed: dict[str, asyncio.Future[_Packed]] = {}

    def _pack(self, name: str) -> _Packed:
        data = webclient.read(self._files[name])
        return _Packed(f'W/"{hashlib.sha256(data).hexdigest()[:20]}"', gzip.compress(data, 6))

    async def serve(self, request: Request) -> Response:
        name = request.path_params["name"] or "index.html"
        if name not in self._files:
            raise Refusal("not_found", "There is nothing at this address.")
        if name not in self._packed:
            self._packed[name] = asyncio.ensure_future(asyncio.to_thread(self._pack, name))
        tag, data = await asyncio.shield(self._packed[name])
        headers = {"ETag": tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        if tag in request.headers.get("If-None-Match", ""):
            return Response(None, 304, headers)
        kind = _TYPES.get(name.rpartition(".")[2]) or mimetypes.guess_type(name)[0]
        if takes_gzip(request):
            return Response(data, 200, headers | {"Content-Encoding": "gzip"}, kind)
        return Response(
            await asyncio.to_thread(webclient.read, self._files[name]), 200, headers, kind
        )


def configure(hall: Hall, reach: Reach, tls: tuple[str, str] | None) -> uvicorn.Config:
    main = partial(open_page, venue=Venue(hall, reach, serves_app=True))

    async def page_socket(websocket: WebSocket) -> None:
        loop = asyncio.get_running_loop()
        page = FletApp(loop, app_manager.executor, main, None, session_timeout_seconds=900)
        await page.handle(_forgiving(websocket))

    routes = [WebSocketRoute("/ws", page_socket), Route("/{name:path}", ClientFiles().serve)]
    secure = {"ssl_certfile": tls[0], "ssl_keyfile": tls[1]} if tls else {}
    config = listening.config(web_app(hall, reach, routes), **secure)
    try:
        config.load()
    except OSError as error:
        raise Refusal(
            "bad_tls", f"Cannot use that certificate and key: {error.strerror}."
        ) from None
    return config


def serve(hall: Hall, config: uvicorn.Config, listener: socket.socket) -> None:
    async def serving() -> None:
        await app_manager.start()
        tidying = asyncio.create_task(hall.keep_tidy())
        try:
            await uvicorn.Server(config).serve([listener])
        finally:
            tidying.cancel()

    with asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serving())
