"""A table in play."""

import json
from collections import deque
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from companion.log.codec import Json
from companion.log.names import name_key
from companion.log.undo import Undo
from companion.money.ledger_actions import ShareKitty
from companion.service.access import keys, stored_keys
from companion.service.access.limits import MOST_WAITING, Rates
from companion.service.running_log import RunningLog
from companion.service.tables import night_identity, schema_1_sit_outs, timed_deals
from companion.service.tables.clock import Clock, clock_of
from companion.service.tables.club_link import ClubLink
from companion.service.tables.settings import Settings
from companion.store import Entry, HostKey, Saved, Store
from companion.table.permissions import seat_may_send
from companion.table.record import read_record, with_log, write_head
from companion.table.state import Table
from companion.table.summary import Summary, summarise
from companion.table.view import view
from engines.actions import Action, Move
from engines.game import Help
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Message

_MOVES = {
    kind.do for game in GAMES.values() for kind in game.rules.actions if issubclass(kind, Move)
}


Ending = Literal["turned down", "withdrawn"]


class Request(NamedTuple):
    """A phone that waits for a seat. Once the name is a player's, it follows their renames."""

    name: str
    player: Player | None = None
    rejoin: bool = True  # If not, a player who has left only follows and pays.


@dataclass
class Secrets:
    """Cards typed for a private comparison. They are never stored, logged or told."""

    among: tuple[Player, ...] = ()
    cards: dict[Player, tuple[str, ...]] = field(default_factory=dict)
    clashed: bool = False


class RunningTable(RunningLog[Table, Settings]):
    kind = "table"
    settings_class = Settings

    def __init__(
        self,
        code: str,
        store: Store,
        rates: Rates,
        join_club: Callable[["RunningTable", str], Awaitable[ClubLink]],
    ) -> None:
        super().__init__(code, store, rates)
        self.club: ClubLink | None = None
        self._join_club = join_club
        self.requests: dict[str, Request] = {}  # By the hash of the key that was given out.
        self.ended_requests: deque[tuple[str, Ending]] = deque(maxlen=MOST_WAITING)
        self.appointments: dict[str, HostKey] = {}  # Of deputies, as last read from the store.
        self.taken_over_by: set[str] = set()  # The hashes of those deputies' seats.
        self.secrets = Secrets()
        self.summary_saved_at: int | None = None
        self._summary: Summary | None = None
        self._club_met: str | None = None
        self._last_names: dict[Player, str] = {}  # Those whose joining was undone are here too.

    def first_state(self, head: str) -> Table:
        return read_record(json.loads(head)).table

    def view(self) -> Json:
        return view(self.table)

    async def write_record(self) -> str:
        return with_log(write_head(self.state), self.entries.texts)

    @property
    def table(self) -> Table:
        return self.once(_with_stored_sitting_out) if self.settings.sitting_out else self.state

    @property
    def moved_to(self) -> str:
        return self.club.moved_to if self.club else self.settings.moved_to

    @property
    def clock(self) -> Clock | None:
        """None in the copy that is left behind by Go live, too."""
        playing = None if self.moved_to else self.state.night.for_money
        return clock_of(playing, self.settings.anchors)

    @property
    def summary(self) -> Summary:
        if self._summary is None or self._summary.version != self.version:
            self._summary = replace(summarise(self.state), whole=self.whole)
        return self._summary

    @property
    def seats(self) -> Mapping[str, Player]:
        """By key hash. A seat whose player's joining is undone is here, but is `waiting`."""
        return self.once(_club_seats) if self.club else self.settings.seats

    def seat_of(self, key_hash: str | None) -> Player | None:
        who = self.seats.get(key_hash or "")
        return who if who in self.state.night.names else None

    @property
    def waiting(self) -> dict[str, Request]:
        """Those who asked for a seat, and those whose joining was undone, by key hash."""
        unseated = {
            key_hash: Request(self._last_names[who])
            for key_hash, who in self.seats.items()
            if who not in self.state.night.names and who in self._last_names
        }
        return unseated | self.requests

    def forget_unseated(self, key_hash: str) -> None:
        """Its player's joining is undone, and the phone no longer wants to wait."""
        self._last_names.pop(self.seats[key_hash])
        self.end_request(key_hash, "withdrawn")

    def end_request(self, key_hash: str, ending: Ending) -> None:
        self.requests.pop(key_hash, None)
        self.ended_requests.append((key_hash, ending))
        self.tell("settings")

    def request_for(self, request: Request) -> Request:
        """With its player, if the name is known, and that player's present name."""
        night, who = self.state.night, request.player
        if who not in night.names:
            who = night.known.get(name_key(request.name))
        return request._replace(name=night.names[who] if who else request.name, player=who)

    def helps(self, who: Player) -> list[Help]:
        playing = self.state.night.playing
        if playing is None or not self.settings.private_help:
            return []
        return list(playing.game.prompts.helps(playing.hand, who))

    async def load(self, saved: Saved) -> None:
        await super().load(saved)
        self._summary = None
        if any(keys.appointed_seat(each.hash) for each in saved.keys):
            await self.read_appointments()
        if self.state.id is None or self.state.started is None:
            known = await night_identity.of_stored(self.store, self.code, saved)
            self.state = replace(self.state, id=known.id, started=known.started)
            if self.whole:
                # Stored, because the night that the id was found from may be deleted.
                with suppress(Refusal):
                    await self.store.save_head(self.code, write_head(self.state))

    async def read_appointments(self) -> None:
        working = await stored_keys.working(self.store, self.code, self.club_code)
        self.appointments = {
            it: each.key for it, each in working.items() if keys.appointed_seat(it)
        }
        seats = (keys.appointed_seat(each.key.parent) for each in working.values())
        self.taken_over_by = {seat for seat in seats if seat}

    async def keys_changed(self, ended: Collection[str] = ()) -> None:
        self.known_keys.difference_update(ended)  # Before anything can fail.
        await self.read_appointments()
        await super().keys_changed(ended)

    async def opened(self) -> None:
        """Called once, before anybody else has this table."""
        undone = self.state.log.undone
        while undone:
            self._last_names.update(undone.state.names)
            undone = undone.rest
        self._last_names.update(self.state.night.names)
        await self.meet_club()

    async def meet_club(self) -> None:
        """Belong to the club that `club_code` names, and to no other."""
        left, self.club, self._club_met = self.club, None, self.club_code
        if left:
            await left.leave()
        if self.club_code:
            with suppress(Refusal):  # A club that cannot be read must not take the night with it.
                self.club = await self._join_club(self, self.club_code)
                await self.club.report()
        self.forget_rendered()

    def check_deletable(self) -> None:
        if self.club and self.table.night.ledger.latest:
            message = Message("This night counts in a club. Take it out of the club first.")
            raise Refusal("in_club", message)

    async def changed(self) -> None:
        if self._club_met != self.club_code:  # Another tab has linked it.
            await self.meet_club()
        elif self.club:
            await self.club.report()
        self._last_names.update(self.state.night.names)
        self.requests = {
            key_hash: self.request_for(request) for key_hash, request in self.requests.items()
        }
        among = self.secrets.among
        if among and all(each.among != among for each in self.helps(among[0])):
            self.secrets = Secrets()

    def seat_may_undo(self, seat: Player) -> bool:
        """Only the latest action that stands, and only if this seat sent it."""
        latest = self.state.night.entry
        is_own = self.entered_by(latest) is seat and self.entries.was_sent(latest)
        return self.settings.trusted and is_own

    def check_seat_may(self, seat: Player, action: Action | Json) -> None:
        from_prompt = isinstance(action, Action)  # A program sends JSON.
        if not isinstance(action, Action):
            raw = action
            try:
                action = self.table.read(raw)
            except Refusal:
                if self.settings.trusted or self._looks_like_move_of(seat, raw):
                    return  # `send` goes on to refuse it, with the real reason.
                raise _not_own_move() from None
        if isinstance(action, Undo) and self.settings.trusted:
            if not self.seat_may_undo(seat):
                message = Message("You can take back only your own move, while it is the latest.")
                raise Refusal("host_only", message)
        elif not seat_may_send(
            self.table, seat, action, self.settings.trusted, from_prompt=from_prompt
        ):
            raise _not_own_move()

    def _looks_like_move_of(self, seat: Player, raw: Json) -> bool:
        by = self.state.night.known.get(name_key(str(raw.get("by"))))
        return by is seat and str(raw.get("do")) in _MOVES

    async def _commit(
        self, action: Action | Json, request: str | None, settings: Settings | None
    ) -> None:
        """If its club has spent a part of this night's kitty, `share_kitty` shares the rest."""
        do = action.do if isinstance(action, Action) else action.get("do")
        if do == ShareKitty.do and self.club:
            share = action if isinstance(action, Action) else self.table.read(action)
            is_part = 0 < self.club.kitty < self.state.night.balance(KITTY)
            if is_part and isinstance(share, ShareKitty) and share.amount is None:
                action = replace(share, amount=self.club.kitty)
        action = timed_deals.with_blinds(self.table, self.settings.anchors, action)
        await super()._commit(action, request, settings)

    async def _save(self, state: Table, entries: list[Entry], settings: Settings | None) -> None:
        anchors = timed_deals.anchors_after(state, self.settings.anchors)
        if anchors is not self.settings.anchors:
            settings = replace(settings or self.settings, anchors=anchors)
        spent = state.night.ledger.kitty_spent - self.state.night.ledger.kitty_spent
        if self.club and spent > 0 and not state.log.just_undid:
            async with self.club.spending_kitty(spent):
                await super()._save(state, entries, settings)
        else:
            await super()._save(state, entries, settings)

    def to_enter(
        self, action: Action | Json, settings: Settings | None
    ) -> tuple[Sequence[Action | Json], Settings | None]:
        stored = self.settings.sitting_out
        if not stored:
            return [action], settings
        typed = action if isinstance(action, Action) else self.table.read(action)
        if not schema_1_sit_outs.matters_to(typed):
            return [action], settings
        ahead = schema_1_sit_outs.entries(self.state, stored)
        return [*ahead, action], replace(settings or self.settings, sitting_out=())


def _not_own_move() -> Refusal:
    return Refusal("host_only", Message("A seat can send only its own player's moves."))


def _club_seats(running: RunningTable) -> Mapping[str, Player]:
    return running.club.seats if running.club else {}


def _with_stored_sitting_out(running: RunningTable) -> Table:
    return schema_1_sit_outs.shown(running.state, running.settings.sitting_out)
