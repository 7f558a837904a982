"""What this phone or browser remembers, and what it can do.

Nothing here waits for the device, except `load`: on a poor link the answer may never come.
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from typing import TypeVar

import flet as ft

from companion.language.languages import language_for
from companion.ui import settings
from companion.ui.page_link import PageLink
from companion.ui.settings import Held, Setting
from engines.words import Message, Typed, Words

T = TypeVar("T")

_PREFIX, _TABLE, _CLUB = "tableside.", "table.", "club."


async def _if_able(call: Awaitable[T]) -> T | None:
    """None if the platform lacks it."""
    with suppress(RuntimeError, TimeoutError):
        return await call
    return None


class _Services:
    """Flet's services, which belong to one connection."""

    def __init__(self) -> None:
        self.files = ft.FilePicker()
        self.storage = ft.SharedPreferences()
        self.semantics = ft.SemanticsService()
        self.wakelock = ft.Wakelock()
        self.haptics = ft.HapticFeedback()
        self.share = ft.Share()
        self.launcher = ft.UrlLauncher()


class Device:
    _page: ft.Page
    _services: _Services
    _link: PageLink | None

    def __init__(self, toast: Callable[[Words], None]) -> None:
        self.native = False
        self.language = language_for()
        self.languages: tuple[str, ...] = ()  # The user's own, best first.
        self.still = False  # The user has asked for less motion.
        self._toast = toast
        self._kept: dict[str, str] = {}
        self._unsaved: set[str] = set()  # Changed here, and not yet confirmed by the device.
        self._calls: set[asyncio.Task[object]] = set()

    def connect(self, page: ft.Page, link: PageLink | None) -> None:
        self.native = not page.web
        self._page, self._link, self._services = page, link, _Services()

    def disconnect(self) -> None:
        for call in self._calls:
            call.cancel()

    def _start(self, call: Coroutine[object, object, object]) -> None:
        task = asyncio.create_task(_if_able(call))
        self._calls.add(task)
        task.add_done_callback(self._calls.discard)

    async def load(self) -> None:
        """Read what is stored, and store again whatever a lost connection left unsaved."""
        mine = set(self._unsaved)
        for name in mine:
            self._start(self._store(name))
        features = _if_able(self._services.semantics.get_accessibility_features())
        before = dict(self._kept)
        stored, self.languages, wants = await asyncio.gather(
            self._stored(), self._languages(), features
        )
        self.still = wants is not None and (wants.disable_animations or wants.reduce_motion)
        for name in stored.keys() | before.keys():
            if name in mine or self._kept.get(name) != before.get(name):
                continue
            if name in stored:
                self._kept[name] = stored[name]
            else:
                del self._kept[name]
        self._use_language(self.recall(settings.LANGUAGE))

    def focus(self, box: ft.TextField) -> None:
        """`autofocus` is ignored while a button has the focus, as with a screen reader."""
        self._start(box.focus())  # type: ignore[no-untyped-call]

    def choose_language(self, code: str | None) -> None:
        """None follows the device again."""
        self.remember(settings.LANGUAGE, code)
        self._use_language(code)

    def _use_language(self, code: str | None) -> None:
        hello = self._link.hello if self._link else None
        self.language = language_for(code, *self.languages).in_zone(hello.zone if hello else "")

    async def _stored(self) -> dict[str, str]:
        storage = self._services.storage
        names = await _if_able(storage.get_keys(_PREFIX)) or []
        texts = await asyncio.gather(*(_if_able(storage.get(name)) for name in names))
        return {
            name.removeprefix(_PREFIX): text
            for name, text in zip(names, texts, strict=True)
            if isinstance(text, str)
        }

    async def _languages(self) -> tuple[str, ...]:
        if self._link and self._link.hello:
            return self._link.hello.languages
        info = await _if_able(self._page.get_device_info())
        locales = info.locales if info else []
        return tuple("-".join(filter(None, (at.language_code, at.country_code))) for at in locales)

    def recall(self, setting: Setting[T]) -> T:
        return setting.parse(self._kept.get(setting.name))

    def remember(self, setting: Setting[T], value: T) -> None:
        text = setting.dump(value)
        if self._kept.get(setting.name) != text:
            self._kept[setting.name] = text
            self._changed(setting.name)

    def forget(self, setting: Setting[T]) -> None:
        if self._kept.pop(setting.name, None) is not None:
            self._changed(setting.name)

    def _changed(self, name: str) -> None:
        self._unsaved.add(name)
        self._start(self._store(name))

    async def _store(self, name: str) -> None:
        storage, text = self._services.storage, self._kept.get(name)
        if text is None:
            await storage.remove(_PREFIX + name)
        elif not await _if_able(storage.set(_PREFIX + name, text)):
            if name.startswith((_TABLE, _CLUB)):
                self._toast(
                    Message("This device cannot keep the table's key. Export it before closing.")
                )
            return
        if self._kept.get(name) == text:
            self._unsaved.discard(name)

    def _held(self, kind: str) -> list[Held]:
        """The latest first. Each has an item of its own, so two tabs cannot drop each other's."""
        found = (self.recall(settings.held(name)) for name in self._kept if name.startswith(kind))
        return sorted(filter(None, found), key=lambda each: -each.created)

    @property
    def tables(self) -> list[Held]:
        return self._held(_TABLE)

    @property
    def clubs(self) -> list[Held]:
        return self._held(_CLUB)

    @property
    def owner_key(self) -> str:
        return self.recall(settings.OWNER_KEY)

    def key_for(self, code: str) -> str:
        held = self.recall(settings.held(_TABLE + code))
        return held.key if held else self.owner_key

    def key_for_club(self, code: str) -> str:
        held = self.recall(settings.held(_CLUB + code))
        return held.key if held else self.owner_key

    def hold(self, held: Held) -> None:
        self.remember(settings.held(_TABLE + held.code), held)

    def hold_club(self, held: Held) -> None:
        self.remember(settings.held(_CLUB + held.code), held)

    def let_go(self, code: str) -> None:
        self.forget(settings.held(_TABLE + code))

    def let_go_club(self, code: str) -> None:
        self.forget(settings.held(_CLUB + code))

    @property
    def page_url(self) -> str:
        """Where this browser found the app, with no slash at its end."""
        url = self._page.url or ""
        return "http" + url.removeprefix("ws") if url.startswith("ws") else url

    @property
    def files(self) -> ft.FilePicker:
        return self._services.files

    async def keep_awake(self) -> bool:
        await _if_able(self._services.wakelock.enable())  # type: ignore[no-untyped-call]
        return bool(await _if_able(self._services.wakelock.is_enabled()))

    def buzz(self) -> None:
        self._start(self._services.haptics.light_impact())  # type: ignore[no-untyped-call]

    def speak(self, text: str, tag: str) -> None:
        """With the browser's voice for that language, or else as a short sound.

        Flet gives the phone app neither a voice nor a sound, so it vibrates.
        """
        if self._link:
            self._link.send(speak=text, locale=tag)
        else:
            self._start(self._services.haptics.vibrate())  # type: ignore[no-untyped-call]

    def share(self, text: str) -> None:
        # An iPad shows the share sheet as a popover, and refuses one that points at nothing.
        middle = ft.Offset((self._page.width or 2) / 2, (self._page.height or 2) / 2)
        self._start(self._services.share.share_text(text, share_position_origin=middle))

    def save(self, name: str, data: bytes) -> None:
        self._start(self._save(name, data))

    async def _save(self, name: str, data: bytes) -> None:
        try:
            path = await self._services.files.save_file(file_name=name, src_bytes=data)
        except (RuntimeError, TimeoutError) as error:
            self._toast(Message("The file was not saved: {cause}", cause=Typed(str(error))))
        else:
            if self.native and path is None:  # A browser never says where it saved.
                self._toast(Message("The file was not saved."))

    def leave_for(self, url: str) -> None:
        """In this tab, which no blocker of pop-ups stops."""
        self._start(self._services.launcher.launch_url(url, web_only_window_name="_self"))

    def open_link(self, url: str) -> None:
        self._start(self._services.launcher.launch_url(url))
