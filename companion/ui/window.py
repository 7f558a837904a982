"""One Flet page, for as long as its connection lasts: its controls, buttons and theme."""

import contextvars
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

import flet as ft

from companion.present.tap_rule import TapRule, Touch
from companion.ui import fonts, theme
from companion.ui.canvas import Canvas, Target
from companion.ui.compat.controls import id_of
from companion.ui.compat.pruning import keep_unchanged
from companion.ui.drawing import Drawing
from companion.ui.page_link import PageLink, TapAnswer
from companion.ui.theme import Look
from engines.words import Words

T = TypeVar("T")

_RULER = 16  # Android scales large text less, so the ruler is the size of body text.
_LABELS_KEPT = 64


@ft.component
def _root(window: "Window") -> ft.Control:
    return window.tree


class Window:
    def __init__(self, page: ft.Page, link: PageLink | None, changed: Callable[[], None]) -> None:
        self.page, self.link = page, link
        self.referee = TapRule()
        self.targets: dict[int, Target] = {}
        self.tree: ft.Control = ft.Container()
        self.route = link.hello.route if link and link.hello else page.route
        self.on_android_back: Callable[[], None] = lambda: None
        self._changed = changed
        self._text_scale = 1.0
        self._has_sheet = False
        self._labels: dict[int, dict[int, Words | None]] = {}
        self._component: ft.BaseControl | None = None
        self._context = contextvars.copy_context()
        page.title = "Tableside"
        self._use_fonts({name: font.file for name, font in fonts.ALWAYS.items()})
        page.on_resize = page.on_media_change = page.on_platform_brightness_change = changed
        self.start_afresh()

    def within(self, draw: Callable[[], T]) -> T:
        """Runs `draw` in this page's context. A listener is called in that of whoever moved."""
        return self._context.copy().run(draw)

    def start_afresh(self) -> None:
        """After a drawing that failed half way, Flet no longer knows what the device has."""
        self._component = None
        self.page.views = [ft.View(padding=0, can_pop=self.page.web, on_confirm_pop=self._go_back)]

    def _go_back(self) -> None:
        self.on_android_back()

    def look(self, *, dark: bool | None, still: bool) -> Look:
        """`dark` is None to follow the device."""
        page, edges = self.page, self.page.media.padding
        look = Look(text_scale=self._text_scale, still=still)
        return replace(
            look,
            width=(page.width or look.width) - edges.left - edges.right,
            height=(page.height or look.height) - edges.top - edges.bottom,
            dark=page.platform_brightness != ft.Brightness.LIGHT if dark is None else dark,
        )

    def show(self, drawing: Drawing, others_moves: int) -> int:
        """Gives the number of the frame."""
        tree = ft.SafeArea(ft.Stack([self._ruler(), *drawing.layers], expand=True), expand=True)
        if not self._component or not keep_unchanged(self.tree, tree):
            self.tree = tree
            self._render()
        self._has_sheet = drawing.sheet is not None
        # A control has its id only now: Flet hands on that of the one that it replaces.
        self.targets = {id_of(target.control): target for target in drawing.targets}
        offers = {button: target.offer for button, target in self.targets.items()}
        frame = self.referee.drew(offers, others_moves)
        self._labels[frame] = {button: target.label for button, target in self.targets.items()}
        self._labels.pop(frame - _LABELS_KEPT, None)
        if not self.timed_by_device:
            self.referee.shown(frame, time.monotonic())
        return frame

    @property
    def timed_by_device(self) -> bool:
        return self.link is not None and self.link.hello is not None

    def announce(self, frame: int, canvas: Canvas, language: str, answer: TapAnswer | None) -> None:
        """Tells the page's script about the frame that Flet has just been given."""
        ticking = canvas.ticking
        if self.link:
            self.link.send(
                frame=frame,
                answer=answer,
                sheet=self._has_sheet,
                language=language,
                clears=id_of(canvas.clearing.control) if canvas.clearing else None,
                limits=canvas.picking.limits if canvas.picking else None,
                ticking=(id_of(ticking.control), ticking.ends) if ticking else None,
            )

    def _render(self) -> None:
        if self._component:
            self._component.update()
        else:
            self.page.render(_root, self)
            self._component = self.page.views[0].controls  # type: ignore[assignment]

    def label_of(self, touch: Touch) -> Words | None:
        return self._labels.get(self.referee.as_drawn(touch).frame, {}).get(touch.button)

    def _ruler(self) -> ft.Control:
        """Flet does not say how large the user wants text, but a blank line's height does."""
        style = ft.TextStyle(height=1)
        line = ft.Text(" ", size=_RULER, style=style, on_size_change=self._measured)
        return ft.Semantics(content=line, exclude_semantics=True, key="ruler")

    def _measured(self, event: ft.LayoutSizeChangeEvent[ft.LayoutControl]) -> None:
        scale = max(event.height / _RULER, 0.5)
        if scale != self._text_scale:
            self._text_scale = scale
            self._changed()

    def dress(self, look: Look, texts: Iterable[str]) -> None:
        """Give the page its theme, and the fonts that these texts need."""
        page = self.page
        mode = ft.ThemeMode.DARK if look.dark else ft.ThemeMode.LIGHT
        wanted = dict(page.fonts or {})
        if page.web:
            wanted |= fonts.needed(texts)
        if (mode, wanted) != (page.theme_mode, page.fonts):
            page.theme_mode = mode
            self._use_fonts(wanted)
            page.update()

    def _use_fonts(self, files: dict[str, str]) -> None:
        if files != self.page.fonts:
            self.page.fonts = files
            self.page.theme = theme.theme(list(files), dark=False)
            self.page.dark_theme = theme.theme(list(files), dark=True)

    def show_route(self, route: str, *, replace: bool) -> None:
        """Put it in the address bar, for reloads and Back."""
        if route == self.route:
            return
        self.route = route
        if self.link and self.timed_by_device:
            self.link.send(route=route, replace=replace)
        elif self.page.web:
            self.page.navigate(route)
