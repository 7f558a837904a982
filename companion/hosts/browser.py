"""The static site: the whole app in the browser, on Pyodide."""

import asyncio
import sys
from pathlib import Path
from urllib.parse import urljoin

import flet as ft

from companion.service.going_live.departure import LiveServer
from companion.service.registry import Registry
from companion.store.browser import BrowserStore
from companion.ui.shell import open_page
from companion.ui.venue import Venue
from engines.refusal import Refusal
from engines.words import Message

_PATIENCE = 45  # Seconds, for a club's record over a poor link.
READERS = "readers.zip"
_tidying: set[asyncio.Task[None]] = set()


async def _put(url: str, key: str, body: str) -> str:
    from pyodide.http import pyfetch  # noqa: PLC0415 - exists only in the browser

    async def ask() -> str:
        headers = {"Authorization": f"Bearer {key}"}
        return str(await (await pyfetch(url, method="PUT", headers=headers, body=body)).string())

    return await asyncio.wait_for(ask(), _PATIENCE)


async def _fetch_readers() -> None:
    import js  # noqa: PLC0415 - exists only in the browser
    from pyodide.http import pyfetch  # noqa: PLC0415

    file = Path("/", READERS)
    if str(file) in sys.path:
        return
    try:
        response = await pyfetch(urljoin(js.location.href, READERS))
        response.raise_for_status()
        file.write_bytes(await response.bytes())  # noqa: ASYNC240 - its files are in memory
    except OSError:
        message = Message("The first spreadsheet needs a connection. Go online, and try again.")
        raise Refusal("offline", message) from None
    sys.path.append(str(file))


async def _main(page: ft.Page) -> None:
    import flet_js  # noqa: PLC0415 - exists only in the browser
    import js  # noqa: PLC0415

    store = BrowserStore()
    registry = Registry(store)
    store.watch(lambda code: asyncio.ensure_future(registry.refresh(code)))
    _tidying.add(asyncio.create_task(registry.keep_tidy()))
    forgets = bool(getattr(flet_js.args, "forgets", False))  # From site.js.
    server = str(getattr(flet_js.args, "server", ""))
    venue = Venue(
        registry,
        site_url=urljoin(js.location.href, ".").rstrip("/"),
        forgets=forgets,
        live_server=LiveServer(server, _put) if server else None,
        fetch_readers=_fetch_readers,
    )
    await open_page(page, venue)


def run() -> None:
    ft.run(_main)
