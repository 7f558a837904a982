"""Giving a page its session: a new one, or the one that its tab had before a lock or a reload."""

import asyncio
from functools import partial

import flet as ft

from companion.ui import routes, settings
from companion.ui.canvas import PickedFile
from companion.ui.compat.connection import connection_of
from companion.ui.page_link import Hello, PageLink
from companion.ui.screen import done
from companion.ui.session_loop import SessionLoop
from companion.ui.venue import Venue
from companion.ui.widgets.files import too_large
from companion.ui.window import Window
from engines.words import Message, Plural

AWAY_SECONDS = 3600
MOST_AWAY = 100


class Tab:
    """One session, and the connection that it has now."""

    def __init__(self, venue: Venue) -> None:
        self.turns = SessionLoop(venue)
        self.ui = self.turns.ui
        self.link: PageLink | None = None
        self._connecting: asyncio.Task[object] | None = None
        self._known = False  # Whether the device's stored settings and keys have been read.

    async def connect(self, page: ft.Page, link: PageLink | None) -> None:
        if self.link:
            self.link.send(replaced=True)
        self.disconnect()
        self.link, self._connecting = link, asyncio.current_task()
        window, known = self._prepare(page, link), self._known
        if not known:
            await self.ui.device.load()
            self._known = True
        hello = link.hello if link else None
        if hello:
            self._tell_of_lost_taps(hello, known=known)
            window.route = hello.route
        stays = known and hello is not None and hello.returning
        # A screen that is being opened must not be left half made if the link drops again.
        await asyncio.shield(self.turns.attach(window, None if stays else window.route))
        if known:  # Another tab may have stored something meanwhile.
            await self.ui.device.load()
            self.turns.run(partial(routes.renew, self.ui))
        if self.ui.device.native:
            await self._keep_awake()
        self._connecting = None

    def _prepare(self, page: ft.Page, link: PageLink | None) -> Window:
        turns, window = self.turns, Window(page, link, self.turns.redraw)
        self.ui.device.connect(page, link)
        self.ui.device.files.on_result = self._picked
        self.ui.address = page.client_ip or ""
        window.on_android_back = partial(turns.run, partial(turns.android_back, window))
        page.on_route_change = partial(self._routed, window)
        page.on_app_lifecycle_state_change = self._lifecycle
        if link:
            link.listener = partial(turns.hear, window)
            link.send(welcome=True)
        page.update()
        return window

    def disconnect(self) -> None:
        if self._connecting:
            self._connecting.cancel()  # It may be waiting for the device, which will never answer.
        if self.link:
            self.link.close()
        self.link = self._connecting = None
        self.turns.detach()

    def _tell_of_lost_taps(self, hello: Hello, *, known: bool) -> None:
        lost = sum(number > self.turns.last_tap for number in hello.unanswered)
        if lost and known:
            self.ui.place.toast(
                Plural(
                    "Your last {count} tap was not entered.",
                    "Your last {count} taps were not entered.",
                    lost,
                )
            )
        elif lost:  # The server has restarted, and cannot know.
            self.ui.place.toast(
                Message("Your last tap may not have been entered. Check the table.")
            )

    def _routed(self, window: Window, event: ft.RouteChangeEvent) -> None:
        if not window.timed_by_device and event.route != window.route:
            self.turns.run(partial(self.turns.moved, window, event.route, back=False))

    def _picked(self, event: ft.FilePickerResultEvent) -> None:
        if event.files:
            self.turns.run(partial(self._take_files, event.files))

    async def _take_files(self, files: list[ft.FilePickerFile]) -> None:
        if picking := self.ui.pen.canvas.picking:
            picked = [PickedFile(file.name, file.bytes or b"") for file in files]
            limit = picking.limits.of(picked[0].data)
            if sum(file.size for file in files) > limit:
                raise too_large(picked[0].name + (", …" if picked[1:] else ""), limit)
            await done(picking.then(picked))

    def _lifecycle(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME and self.ui.venue.resume:
            self.turns.run(self.ui.venue.resume)

    async def _keep_awake(self) -> None:
        """In a browser, the app's own page does this."""
        ui = self.ui
        if not await ui.device.keep_awake() and not ui.device.recall(settings.TOLD_OF_AUTO_LOCK):
            ui.place.toast(
                Message("This device may lock mid-game. Turn auto-lock off in its settings.")
            )
            ui.device.remember(settings.TOLD_OF_AUTO_LOCK, True)


class Tabs:
    """A server's tabs, by the secret that each keeps across reloads."""

    def __init__(self, venue: Venue) -> None:
        self._venue = venue
        self._tabs: dict[str, Tab] = {}
        self._away: dict[str, asyncio.TimerHandle] = {}  # The longest away is first.

    async def connect(self, name: str, link: PageLink, page: ft.Page) -> None:
        if name in self._away:
            self._away.pop(name).cancel()
        if name not in self._tabs:
            self._tabs[name] = Tab(self._venue)
        await self._tabs[name].connect(page, link)

    def disconnect(self, name: str, link: PageLink) -> None:
        tab = self._tabs.get(name)
        if tab is None or tab.link is not link:
            return
        tab.disconnect()
        self._away[name] = asyncio.get_running_loop().call_later(AWAY_SECONDS, self._forget, name)
        if len(self._away) > MOST_AWAY:
            self._forget(next(iter(self._away)))

    def _forget(self, name: str) -> None:
        self._away.pop(name).cancel()
        self._tabs.pop(name).turns.close()


async def open_page(page: ft.Page, venue: Venue) -> None:
    """For a page whose session ends with it: the phone app, and the static site."""
    tab = Tab(venue)
    page.on_close = tab.turns.close
    await tab.connect(page, PageLink(connection_of(page)) if page.web else None)
