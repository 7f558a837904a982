"""A table: its first players and a log, with undo and redo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from companion.money.currency import Currency, currency
from companion.table import dealing, seating, settling
from companion.table.actions import (
    TABLE_ACTIONS,
    End,
    NextHand,
    Redo,
    Seating,
    Settling,
    Start,
    Undo,
)
from companion.table.codec import Json, decode, encode, quoted
from companion.table.night import Night
from engines.game import Action
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import spell

MOST_ENTRIES = 50_000
_GAME_ACTIONS = {name: {kind.do: kind for kind in game.actions} for name, game in GAMES.items()}


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Undone:
    night: Night
    rest: "Undone | None"


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Table:
    """Immutable: `enter` gives the next table, so nothing has changed until that one is saved."""

    money: Currency
    first_players: tuple[str, ...]
    night: Night
    version: int = 0
    undone: Undone | None = None
    just_undid: bool = False

    @classmethod
    def new(cls, currency_code: str, players: Sequence[str]) -> "Table":
        night = seating.first_night(players)
        return cls(currency(currency_code), tuple(night.names[who] for who in night.seated), night)

    def say(self, text: str, night: Night | None = None) -> str:
        """An engine's sentence, with today's names and this table's currency."""
        return spell(text, (night or self.night).names, self.money.show)

    @property
    def latest(self) -> str:
        if self.just_undid and self.undone:
            return f"Taken back: {self.say(self.undone.night.event, self.undone.night)}"
        return self.say(self.night.event)

    def named(self, value: object) -> Any:
        """An engine's value, as JSON with names."""
        return encode(value, self.night.names)

    def read(self, raw: object) -> Action:
        if not isinstance(raw, dict) or not isinstance(do := raw.get("do"), str):
            raise Refusal(
                "malformed", 'An action is an object with a "do", such as {"do": "undo"}.'
            )
        kind = TABLE_ACTIONS.get(do)
        if kind is None:
            if not any(do in actions for actions in _GAME_ACTIONS.values()):
                raise Refusal("unknown_action", f"There is no action {quoted(do)}.")
            game = dealing.under_way(self.night).game
            if (kind := _GAME_ACTIONS[game.name].get(do)) is None:
                raise Refusal("unknown_action", f"{game.title} has no action {quoted(do)}.")
        return decode({key: raw[key] for key in raw if key != "do"}, kind, self.night.known)

    def enter(self, raw: Json) -> tuple["Table", Json]:
        """The table after this action, and the entry to store for it."""
        if self.version >= MOST_ENTRIES:
            raise Refusal("log_full", f"A table holds {MOST_ENTRIES:,} entries. Start a new one.")
        try:
            action = self.read(raw)
            table = self._after(action)
        except Refusal as refusal:
            raise Refusal(refusal.code, self.say(refusal.message)) from None
        if isinstance(action, Start):
            return table, raw | dealing.spelled_out(table.night)
        playing = self.night.playing
        if playing and (public := playing.game.redact(playing.hand, action)) is not action:
            fields = {key: value for key, value in self.named(public).items() if value is not None}
            return table, {"do": public.do, **fields}
        return table, raw

    def _after(self, action: Action) -> "Table":
        undone = None
        if isinstance(action, Undo):
            if self.night.before is None:
                raise Refusal("nothing_to_undo", "There is nothing to undo.")
            night, undone = self.night.before, Undone(self.night, self.undone)
        elif isinstance(action, Redo):
            if self.undone is None:
                raise Refusal("nothing_to_redo", "There is nothing to redo.")
            night, undone = self.undone.night, self.undone.rest
        else:
            night = _applied(self.night.next(), action, self.version + 1)
        undid = isinstance(action, Undo)
        return replace(self, night=night, version=self.version + 1, undone=undone, just_undid=undid)


def _applied(night: Night, action: Action, entry: int) -> Night:
    if isinstance(action, Start):
        return dealing.start(night, action)
    if isinstance(action, NextHand):
        return dealing.deal(night, action)
    if isinstance(action, End):
        return dealing.end(night)
    if isinstance(action, Seating):
        return seating.apply(night, action, entry)
    if isinstance(action, Settling):
        return settling.apply(night, action)
    return dealing.play(night, action)
