"""The app on its own: it draws natively, and serves the followers itself."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import flet as ft
import uvicorn

from companion import ASSETS
from companion.hosts import listening
from companion.live.addresses import Reach
from companion.live.hall import Hall
from companion.store.sqlite import SqliteStore
from companion.ui.session import Venue
from companion.ui.shell import open_page
from companion.web.app import web_app
from engines.refusal import Refusal


class _Guest(uvicorn.Server):
    """A server on Flet's loop, which leaves the signals to Flet."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield


class Phone:
    def __init__(self) -> None:
        storage = os.environ.get("FLET_APP_STORAGE_DATA")
        self.hall = Hall(SqliteStore(Path(storage) if storage else listening.data_folder()))
        self.reach = Reach(os.environ.get("TABLESIDE_HOST", "0.0.0.0"))
        self._port = int(os.environ.get("TABLESIDE_PORT", listening.PORT))
        self._serving: tuple[uvicorn.Server, asyncio.Task[None]] | None = None
        self._binding = asyncio.Lock()
        self._tidying = asyncio.create_task(self.hall.keep_tidy())

    async def listen(self) -> None:
        """Bind, or bind again: iOS closes the socket of an app that it suspends."""
        async with self._binding:
            if self._serving:
                server, task = self._serving
                for connection in list(server.server_state.connections):
                    connection.transport.abort()  # Followers reconnect by themselves.
                server.should_exit = True
                with suppress(OSError):
                    await task
            self._serving, self.reach.port = None, 0
            for port in (self._port, 0):  # The same port if we can, so that old links still work.
                with suppress(Refusal):
                    listener = listening.bind(self.reach.host, port)
                    self._port = self.reach.port = listener.getsockname()[1]
                    server = _Guest(
                        listening.config(
                            web_app(self.hall, self.reach), http="h11", ws="none", log_config=None
                        )
                    )
                    self._serving = server, asyncio.create_task(server.serve([listener]))
                    return


def run() -> None:
    venues: list[Venue] = []

    async def main(page: ft.Page) -> None:
        if not venues:
            try:
                phone = Phone()
            except Refusal as refusal:
                page.add(ft.SafeArea(ft.Text(refusal.message)))
                return
            venues.append(Venue(phone.hall, phone.reach, resume=None if page.web else phone.listen))
            await phone.listen()
        await open_page(page, venues[0])

    ft.run(main, assets_dir=str(ASSETS), no_cdn=True, route_url_strategy=ft.RouteUrlStrategy.HASH)
