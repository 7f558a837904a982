"""Server-sent events. A follower has a short queue of its own, so a slow one delays nobody."""

import asyncio
from collections import Counter, deque
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import suppress

from sse_starlette import EventSourceResponse
from sse_starlette.sse import SendTimeoutError
from starlette.types import Receive, Scope, Send

from companion.live.limits import MOST_FOLLOWERS
from companion.live.table import Change, LiveTable
from engines.refusal import Refusal

PING_SECONDS = 10
STALL_SECONDS = 20
_BACKLOG = 32  # Each event is the whole state, so dropping the oldest loses nothing that lasts.


class Events(EventSourceResponse):
    """Sends `render()` now, and again after each of the `changes`."""

    def __init__(
        self,
        live: LiveTable,
        changes: Collection[Change],
        render: Callable[[], bytes],
        key_hash: str | None = None,
    ) -> None:
        # A seated player is let in even when followers have filled the room.
        if live.phones.total() >= MOST_FOLLOWERS and (not key_hash or live.phones[key_hash] > 2):
            raise Refusal("too_fast", f"This table already has {MOST_FOLLOWERS} followers.")
        self._live, self._changes, self._render, self._key_hash = live, changes, render, key_hash
        self._queue: deque[bytes] = deque(maxlen=_BACKLOG)
        self._ready = asyncio.Event()
        super().__init__(self._frames(), ping=PING_SECONDS, send_timeout=STALL_SECONDS)

    def _push(self) -> None:
        self._queue.append(b"id: %d\ndata: %b\n\n" % (self._live.table.version, self._render()))
        self._ready.set()

    def _hear(self, change: Change) -> None:
        if change in self._changes:
            self._push()

    async def _frames(self) -> AsyncIterator[bytes]:
        while not self._live.deleted:
            await self._ready.wait()
            self._ready.clear()
            while self._queue:
                yield self._queue.popleft()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        live = self._live
        self._push()
        live.listeners.add(self._hear)
        live.phones[self._key_hash] += 1
        live.tell("presence")
        try:
            with suppress(SendTimeoutError):
                await super().__call__(scope, receive, send)
        finally:
            live.listeners.discard(self._hear)
            live.phones -= Counter([self._key_hash])
            live.tell("presence")
