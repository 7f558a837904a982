"""A table in play."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, Literal, NamedTuple

from companion.live import keys, loading
from companion.live.limits import Rates
from companion.live.settings import Settings
from companion.store import Conflict, Entry, Saved, Store
from companion.table.codec import Json
from companion.table.names import name_key
from companion.table.record import compact, write_record
from companion.table.view import view
from engines.cards import Card
from engines.game import Move
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Player, number_of, player

Change = Literal["move", "settings", "presence"]
_MOVES = {kind.do for game in GAMES.values() for kind in game.actions if issubclass(kind, Move)}


class Caller(NamedTuple):
    """The holder of a key: the host, or else the player in one seat."""

    seat: Player | None = None

    def check_host(self) -> None:
        if self.seat:
            raise Refusal("host_only", "Only the table's phone can do that.")

    def check_is(self, who: Player) -> None:
        if self.seat not in (None, who):
            raise Refusal("host_only", "Only that player, or the table's phone, can do that.")


def no_table() -> Refusal:
    return Refusal("no_table", "There is no table with that code. Check it, and try again.")


class LiveTable:
    def __init__(
        self, code: str, store: Store, rates: Rates, saved: Saved, loaded: loading.Loaded
    ) -> None:
        self.code, self.store, self.rates, self.created = code, store, rates, saved.created
        self.lock = asyncio.Lock()
        self.listeners: set[Callable[[Change], None]] = set()
        self.used = time.monotonic()
        self.deleted = False
        self.host_keys: list[str] = []
        # These live in memory only.
        self.hosts_seen: set[str] = set()  # The hashes of the host keys that have been used.
        self.waiting: dict[str, str] = {}  # Names that were asked for, by the hash of their key.
        self.phones: Counter[str | None] = Counter()  # Open streams, likewise; None only follows.
        self.secret_cards: dict[Player, tuple[Card, ...]] = {}
        self._rendered: dict[object, Any] = {}
        self._take(saved, loaded)

    def _take(self, saved: Saved, loaded: loading.Loaded) -> None:
        self.table, self.settings, self.whole = loaded
        self.requests = {entry.request for entry in saved.entries if entry.request}

    @property
    def damage(self) -> str:
        if self.whole:
            return ""
        return (
            f"This table is damaged after entry {self.table.version}. It is shown up to there, and"
            " nothing was overwritten. On the table's phone, carry on in a copy."
        )

    def once(self, name: object, render: Callable[[], Any]) -> Any:
        """What `render` gives, shared by all listeners until the next change."""
        if name not in self._rendered:
            self._rendered[name] = render()
        return self._rendered[name]

    @property
    def view_json(self) -> bytes:
        def render() -> bytes:
            return compact(
                view(self.table) | ({} if self.whole else {"damage": self.damage})
            ).encode()

        data: bytes = self.once("view", render)
        return data

    def tell(self, change: Change) -> None:
        self.used = time.monotonic()
        if change != "presence":
            self._rendered.clear()
        for listener in list(self.listeners):
            try:
                listener(change)
            except Exception:  # The change is saved: one broken screen must not say otherwise.
                logging.getLogger(__name__).exception("A listener failed")

    def seat_of(self, key_hash: str | None) -> Player | None:
        number = self.settings.seats.get(key_hash or "")
        return player(number) if number and player(number) in self.table.night.names else None

    async def caller(self, key: str | None) -> Caller:
        if self.deleted:
            raise no_table()
        if not key:
            raise Refusal("no_key", "That needs a key. The table's code only lets you read.")
        if seat := self.seat_of(keys.find(key, self.settings.seats)):
            return Caller(seat)
        if not keys.find(key, self.host_keys):
            # `tableside tables` adds keys from another process.
            self.host_keys = await self.store.host_keys(self.code)
            if not keys.find(key, self.host_keys):
                raise Refusal("wrong_key", "That key is not, or no longer, one of this table's.")
        if keys.hashed(key) not in self.hosts_seen:
            self.hosts_seen.add(keys.hashed(key))
            self.tell("settings")
        return Caller()

    async def act(self, key: str | None, request: str, version: int, action: Json) -> None:
        """Returns once the action is on disk, or at once if this request was already done."""
        # A caller who hangs up must not part the saving from the telling.
        await asyncio.shield(self._act(key, request, version, action))

    async def _act(self, key: str | None, request: str, version: int, action: Json) -> None:
        async with self.lock:
            seat = (await self.caller(key)).seat
            request = f"{number_of(seat) if seat else 'host'}:{request}"
            if request in self.requests:
                return
            if seat:
                self._check_own_move(seat, action)
            (self.rates.seat_actions if seat else self.rates.host_actions).spend((self.code, seat))
            if version != self.table.version:
                raise self._stale()
            await self.commit(action, request)

    def _check_own_move(self, seat: Player, action: Json) -> None:
        by = self.table.night.known.get(name_key(str(action.get("by"))))
        if str(action.get("do")) not in _MOVES or by != seat:
            raise Refusal("host_only", "A seat can send only its own player's moves.")

    def _stale(self) -> Refusal:
        latest = self.table.latest
        return Refusal("stale", f"Too late: {latest}." if latest else "The table is at its start.")

    def check_whole(self) -> None:
        if not self.whole:
            raise Refusal("damaged", self.damage)

    async def commit(self, action: Json, request: str | None = None) -> None:
        """The caller holds the lock, and has checked the key."""
        self.check_whole()
        table, entry = self.table.enter(action)
        try:
            await self.store.append(self.code, table.version, Entry(compact(entry), request))
        except Conflict:
            # Another tab got there first, or a write that seemed to fail did not.
            await self.reload()
            if request in self.requests:
                return
            raise self._stale() from None
        self.table = table
        if request:
            self.requests.add(request)
        playing = table.night.playing
        if not playing or playing.hand.turn or playing.hand.over:  # So no sideshow is open.
            self.secret_cards.clear()
        self.tell("move")

    async def reload(self) -> None:
        if saved := await self.store.load(self.code):
            self._take(saved, await loading.load(self.code, saved))
        else:
            self.deleted, self.host_keys = True, []
        self.tell("move")

    async def change(self, **changes: Any) -> None:
        """Save new settings. The caller holds the lock, and has checked the key."""
        self.check_whole()
        settings: Settings = replace(self.settings, **changes)
        await self.store.save_settings(self.code, settings.dump())
        self.settings = settings
        self.tell("settings")

    async def record(self, key: str | None) -> str:
        (await self.caller(key)).check_host()
        table, saved = self.table, await self.store.load(self.code)
        if saved is None:
            raise no_table()
        return write_record(table, [entry.text for entry in saved.entries[: table.version]])
