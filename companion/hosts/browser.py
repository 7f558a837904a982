"""The static site: the whole app in the browser, on Pyodide."""

import asyncio
from urllib.parse import urljoin

import flet as ft

from companion.live.hall import Hall
from companion.store.browser import BrowserStore
from companion.ui.session import Venue
from companion.ui.shell import open_page


async def _main(page: ft.Page) -> None:
    import js  # noqa: PLC0415 - exists only in the browser

    store = BrowserStore()
    hall = Hall(store)
    store.watch(lambda code: asyncio.ensure_future(hall.refresh(code)))
    await open_page(page, Venue(hall, site_url=urljoin(js.location.href, ".")))


def run() -> None:
    ft.run(_main)
