"""The Flet page: drawing a session, and keeping it alive through locks, resizes and restarts."""

import asyncio
import contextvars
import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

import flet as ft

from companion.live import keys
from companion.ui import fonts, routes, theme
from companion.ui.device import Device
from companion.ui.screens import home, menu, phones
from companion.ui.session import Session, Venue
from companion.ui.widgets.frame import header, sheet_layer, toast_layer
from engines.refusal import Refusal

_RULER = 16  # Android scales large text less, so the ruler is of body size.
_AUTO_LOCK = "This device may dim and lock mid-game. Turn auto-lock off in its display settings."


@ft.component
def _root(shell: "Shell") -> ft.Control:
    _, shell.render_again = ft.use_state(object())
    return shell.draw()


class Shell:
    def __init__(self, page: ft.Page, venue: Venue) -> None:
        self.page = page
        self.ui = Session(page, venue, Device(page), self.redraw)
        self.render_again: Callable[[object], None] = lambda _: None
        # A table's listener runs in the context of whoever moved. Flet needs this page's.
        self._context = contextvars.copy_context()
        self._due = False
        self._watch: asyncio.Task[None] | None = None
        self._connecting: asyncio.Task[None] | None = None

    def redraw(self) -> None:
        if not self._due:
            self._due = True
            asyncio.get_running_loop().call_soon(self._redraw, context=self._context)

    def _redraw(self) -> None:
        self._due = False
        ui, live = self.ui, self.ui.live
        if live and not keys.find(ui.key, live.host_keys):
            ui.leave()
            ui.live, ui.toast = None, "This device no longer hosts that table."
            ui.gone.add(live.code)
            ui.go("/")
        self._dress()
        self.render_again(object())

    def _dress(self) -> None:
        """Fit the page's theme, fonts and size to the device and the names."""
        page, ui = self.page, self.ui
        dark = ui.device.recall("dark", page.platform_brightness != ft.Brightness.LIGHT)
        pad = page.media.padding
        width = (page.width or ui.look.width) - pad.left - pad.right
        height = (page.height or ui.look.height) - pad.top - pad.bottom
        ui.look = replace(ui.look, width=width, height=height, dark=dark)
        mode = ft.ThemeMode.DARK if dark else ft.ThemeMode.LIGHT
        names = [
            *(ui.night.names.values() if ui.live else ()),
            ui.typed_text,
            *(t.names for t in ui.tables),
        ]
        wanted = {**(page.fonts or {}), **({} if ui.device.native else fonts.needed(names))}
        if (mode, wanted) != (page.theme_mode, page.fonts):
            page.theme_mode, page.fonts = mode, wanted
            page.update()

    def draw(self) -> ft.Control:
        ui = self.ui
        ui.catch_up()
        screen, at_table = routes.screen(ui), routes.at_table(ui)
        body = ft.Container(
            screen.body, key=ui.route, expand=True, alignment=ft.Alignment.TOP_CENTER
        )
        top = header(ui, screen, menu.tools(ui) if at_table else [])
        column = ft.Column(
            [top, *(phones.request_strip(ui) if at_table else []), body],
            spacing=0,
            horizontal_alignment=ft.CrossAxisAlignment.CENTER,
        )
        # A new ruler reports its size as it is drawn, and so ahead of any tap on what came with it.
        measured = partial(self._measured, ui.seen)
        ruler = ft.Text(
            " ",
            key=f"v{ui.seen}",
            size=_RULER,
            style=ft.TextStyle(height=1),
            on_size_change=measured,
        )
        layers = [
            ft.Semantics(content=ruler, exclude_semantics=True, key="ruler"),
            ft.Semantics(content=column, exclude_semantics=bool(ui.sheet), key="screen"),
            *([sheet_layer(ui, ui.sheet)] if ui.sheet else []),
            *([toast_layer(ui)] if ui.toast else []),
        ]
        return ft.SafeArea(ft.Stack(layers, expand=True), expand=True)

    def _measured(self, version: int, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        ui, scale = self.ui, max(event.height / _RULER, 0.5)
        ui.shown = version
        if scale != ui.look.text_scale:
            ui.look = replace(ui.look, text_scale=scale)
            self.redraw()

    def _mount(self) -> None:
        view = ft.View(padding=0, can_pop=self.page.web, on_confirm_pop=self._back)
        self.page.views, self.ui.drawn = [view], {}
        self._dress()
        self.page.render(_root, self)

    async def _back(self) -> None:
        """Android's Back: close the sheet, else go up a screen, and only from Home leave."""
        ui = self.ui
        leaving = ui.route == "/" and not ui.sheet
        if ui.sheet:
            ui.close_sheet()
        elif not leaving:
            ui.go(routes.screen(ui).back or "/")
        self.redraw()
        await self.page.views[0].confirm_pop(leaving)

    async def _routed(self, event: ft.RouteChangeEvent) -> None:
        if event.route in self.ui.pushed:
            self.ui.pushed.remove(event.route)
        elif self._connecting:  # It goes to the page's route once it has the keys.
            return
        elif self.ui.sheet and "/host/" not in event.route:  # The browser's Back closes it.
            self.ui.close_sheet()
            self.ui.push_route()
            self.redraw()
        elif event.route != self.ui.route:
            await self.ui.attempt(partial(routes.arrive, self.ui, event.route))

    async def _connected(self) -> None:
        """Afresh each time: Flet keeps the session, but not its unanswered calls or its updates."""
        ui, self._connecting = self.ui, asyncio.current_task()
        still, _ = await asyncio.gather(ui.device.wants_less_motion(), ui.attempt(ui.device.load))
        ui.look, ui.pushed = replace(ui.look, still=still), []
        for held in ui.tables:
            with suppress(Refusal):  # A damaged table stays listed, and says so when opened.
                if not await ui.venue.hall.holds(held.code, held.key):
                    ui.gone.add(held.code)
        await ui.attempt(partial(routes.arrive, ui, self.page.route))
        self._connecting = None
        self._mount()

    def _disconnected(self) -> None:
        if self._connecting:
            self._connecting.cancel()
        self.ui.leave()
        # The client's services (storage, files, clipboard) stay deaf unless this id is new to it.
        self.page._services._internals["uid"] = secrets.token_hex(5)

    async def _picked(self, event: ft.FilePickerResultEvent) -> None:
        for file in event.files or ():
            await self.ui.attempt(
                partial(home.import_record, self.ui, file.name, file.bytes or b"")
            )

    async def _lifecycle(self, event: ft.AppLifecycleStateChangeEvent) -> None:
        if event.state == ft.AppLifecycleState.RESUME and self.ui.venue.resume:
            await self.ui.attempt(self.ui.venue.resume)

    async def _watch_addresses(self) -> None:
        """A phone moves between networks without telling us."""
        reach, known = self.ui.venue.reach, None
        while reach:
            if self.ui.route.endswith("/follow") and known != (known := reach.addresses()):
                self.redraw()
            await asyncio.sleep(2)

    def _closed(self) -> None:
        self.ui.leave()
        if self._watch:
            self._watch.cancel()

    async def open(self) -> None:
        page, ui = self.page, self.ui
        page.title = "Tableside"
        page.fonts = {name: font.file for name, font in fonts.ALWAYS.items()}
        page.theme, page.dark_theme = theme.theme(dark=False), theme.theme(dark=True)
        page.on_resize = page.on_media_change = page.on_platform_brightness_change = self.redraw
        page.on_route_change, page.on_app_lifecycle_state_change = self._routed, self._lifecycle
        page.on_connect, page.on_disconnect, page.on_close = (
            self._connected,
            self._disconnected,
            self._closed,
        )
        ui.device.files.on_result = self._picked
        page.update()
        self._watch = asyncio.create_task(self._watch_addresses())
        await self._connected()
        # In a browser, the app's own page holds the screen.
        if ui.device.native and not await ui.device.keep_awake() and not ui.device.recall("told"):
            ui.toast = _AUTO_LOCK
            self.redraw()
            await ui.device.remember("told", True)


async def open_page(page: ft.Page, venue: Venue) -> None:
    await Shell(page, venue).open()
