"""Where tables are kept. A store's promise: once a write returns, it survives a crash."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from engines.refusal import Refusal


class Entry(NamedTuple):
    text: str
    request: str | None = None


class Saved(NamedTuple):
    head: str  # The record without its log.
    created: float
    settings: str
    entries: Sequence[Entry]
    whole: bool = True  # False if the entries stop at one that could not be read.


class Conflict(Exception):
    """Something is already stored in that place."""


def not_saved(cause: str) -> Refusal:
    return Refusal("not_saved", f"That was not saved: {cause}. Nothing has changed.")


def unreadable(code: str) -> Refusal:
    return Refusal(
        "damaged",
        f"Table {code} is too damaged to open, and was left as it is. Import an export of it.",
    )


class Store(Protocol):
    async def create(self, code: str, saved: Saved, key_hash: str) -> None: ...

    async def load(self, code: str) -> Saved | None: ...

    async def append(self, code: str, number: int, entry: Entry) -> None: ...

    async def save_settings(self, code: str, settings: str) -> None: ...

    async def host_keys(self, code: str) -> list[str]: ...

    async def add_host_key(self, code: str, key_hash: str) -> None: ...

    async def keep_only_host_key(self, code: str, key_hash: str) -> None: ...

    async def delete(self, code: str) -> None: ...
