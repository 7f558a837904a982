"""What this phone or browser remembers, and what it can do."""

import asyncio
import json
from collections.abc import Awaitable
from contextlib import suppress
from typing import Any, NamedTuple, TypeVar

import flet as ft

from engines.refusal import Refusal

T = TypeVar("T")

_PREFIX, _TABLE = "tableside.", "table."


class Held(NamedTuple):
    """A table whose host key this device holds."""

    code: str
    key: str
    names: str
    created: float


async def _if_able(call: Awaitable[T]) -> T | None:
    """A comfort that the platform may lack."""
    with suppress(RuntimeError, TimeoutError):
        return await call
    return None


class Device:
    def __init__(self, page: ft.Page) -> None:
        self.native = not page.web
        self.files = ft.FilePicker()
        self._prefs = ft.SharedPreferences()
        self._semantics = ft.SemanticsService()
        self._wakelock = ft.Wakelock()
        self._haptics = ft.HapticFeedback()
        self._share = ft.Share()
        self._kept: dict[str, Any] = {}
        self._unsaved: set[str] = set()  # Kept here, but not yet confirmed by the device.

    async def load(self) -> None:
        """Read what is stored, after storing whatever a lost connection left unsaved."""
        for name in list(self._unsaved):
            await self._store(name)
        names = await self._prefs.get_keys(_PREFIX)
        for name, text in zip(
            names, await asyncio.gather(*map(self._prefs.get, names)), strict=True
        ):
            with suppress(ValueError):
                self._kept[name.removeprefix(_PREFIX)] = json.loads(str(text))

    def recall(self, name: str, default: Any = None) -> Any:
        return self._kept.get(name, default)

    async def remember(self, name: str, value: object) -> bool:
        if self._kept.get(name) == value:
            return True
        self._kept[name] = json.loads(json.dumps(value))
        return await self._store(name)

    async def _store(self, name: str) -> bool:
        self._unsaved.add(name)
        if await _if_able(self._prefs.set(_PREFIX + name, json.dumps(self._kept[name]))):
            self._unsaved.discard(name)
        return name not in self._unsaved

    @property
    def tables(self) -> list[Held]:
        """The latest first. Each has an item of its own, so two tabs cannot drop each other's."""
        held = (Held(*value) for name, value in self._kept.items() if name.startswith(_TABLE))
        return sorted(held, key=lambda each: -each.created)

    async def hold(self, held: Held) -> None:
        if not await self.remember(_TABLE + held.code, list(held)):
            raise Refusal(
                "not_saved",
                "This device cannot keep the table's key. Export the table before closing.",
            )

    async def let_go(self, code: str) -> None:
        self._kept.pop(_TABLE + code, None)
        self._unsaved.discard(_TABLE + code)
        await self._prefs.remove(_PREFIX + _TABLE + code)

    async def wants_less_motion(self) -> bool:
        features = await _if_able(self._semantics.get_accessibility_features())
        return features is not None and (features.disable_animations or features.reduce_motion)

    async def keep_awake(self) -> bool:
        await _if_able(self._wakelock.enable())  # type: ignore[no-untyped-call]
        return bool(await _if_able(self._wakelock.is_enabled()))

    async def buzz(self) -> None:
        await _if_able(self._haptics.light_impact())  # type: ignore[no-untyped-call]

    async def share(self, text: str) -> None:
        await self._share.share_text(text)

    async def save(self, name: str, data: bytes) -> None:
        await self.files.save_file(file_name=name, src_bytes=data)
