"""Tables in the browser's IndexedDB, for the static site. The calls land in browser.js."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from companion.store import Conflict, Entry, Saved, not_saved


class BrowserStore:
    def __init__(self) -> None:
        from pyodide.code import run_js  # noqa: PLC0415 - exists only in the browser

        self._js = run_js(Path(__file__).with_suffix(".js").read_text(encoding="utf-8"))

    def watch(self, changed: Callable[[str], object]) -> None:
        """Hear the code of each table that another tab changes."""
        from pyodide.ffi import create_proxy  # noqa: PLC0415

        self._js.watch(create_proxy(changed))

    async def _call(self, method: str, *arguments: object) -> Any:
        reply = json.loads(await self._js.call(method, json.dumps(arguments)))
        match reply.get("error"):
            case None:
                return reply.get("value")
            case "ConstraintError":
                raise Conflict
            case "QuotaExceededError":
                raise not_saved("this browser's storage is full. Export and delete an old table")
            case other:
                raise not_saved(f"this browser refuses to store it ({other})")

    async def create(self, code: str, saved: Saved, key_hash: str) -> None:
        table = {"head": saved.head, "created": saved.created, "settings": saved.settings}
        await self._call("create", code, table | {"keys": [key_hash]}, saved.entries)

    async def load(self, code: str) -> Saved | None:
        table, numbers, rows = await self._call("load", code)
        if table is None:
            return None
        count = next((at for at, (_, n) in enumerate(numbers) if n != at + 1), len(rows))
        entries = [Entry(*row) for row in rows[:count]]
        return Saved(
            table["head"], table["created"], table["settings"], entries, count == len(rows)
        )

    async def append(self, code: str, number: int, entry: Entry) -> None:
        await self._call("append", code, number, entry)

    async def save_settings(self, code: str, settings: str) -> None:
        await self._call("change", code, {"settings": settings})

    async def host_keys(self, code: str) -> list[str]:
        keys: list[str] = await self._call("keys", code)
        return keys

    async def add_host_key(self, code: str, key_hash: str) -> None:
        await self._call("change", code, {"keys": [*await self.host_keys(code), key_hash]})

    async def keep_only_host_key(self, code: str, key_hash: str) -> None:
        await self._call("change", code, {"keys": [key_hash]})

    async def delete(self, code: str) -> None:
        await self._call("remove", code)
