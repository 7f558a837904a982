"""A table: its first players and a log, with undo and redo."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from companion.language.languages import ENGLISH, Language
from companion.language.wording import Wording
from companion.log.codec import Json, encode
from companion.log.undo import MOST_ENTRIES, Undo, UndoLog, nothing_to_undo
from companion.money import ledger_rules
from companion.money.currency import Currency, currency
from companion.money.ledger_actions import Settling
from companion.table import (
    carried_nights,
    chip_corrections,
    deal_rules,
    lesson_rules,
    our_rules,
    seat_rules,
)
from companion.table.action_reader import read_action
from companion.table.actions import (
    AmendChips,
    CarryOn,
    End,
    LessonAction,
    NextHand,
    OurRules,
    SeatChange,
    Several,
    Start,
)
from companion.table.night import Night
from engines.actions import Action
from engines.refusal import Refusal
from engines.words import AtTable, Message, Words


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Table:
    """Immutable: `enter` gives the next table, so nothing has changed until that one is saved."""

    money: Currency
    first_players: tuple[str, ...]
    id: str | None  # Names the night, and stays the same through imports and copies.
    started: str | None
    log: UndoLog[Night]

    @classmethod
    def new(
        cls,
        currency_code: str,
        players: Sequence[str],
        night_id: str | None = None,
        started: str | None = None,
    ) -> "Table":
        night = seat_rules.first_night(players)
        names = tuple(night.names[who] for who in night.seated)
        return cls(currency(currency_code), names, night_id, started, UndoLog(night))

    @property
    def night(self) -> Night:
        return self.log.state

    @property
    def version(self) -> int:
        return self.log.version

    def wording(self, language: Language = ENGLISH) -> Wording:
        return Wording(language, self.night.names, self.money)

    def at_table(self, words: Words, night: Night | None = None) -> AtTable:
        """These words with the table's names and currency, so that they can be said anywhere."""
        return AtTable(words, (night or self.night).names, self.money.code)

    @property
    def can_undo(self) -> bool:
        return bool(self.night.before) and not carried_nights.has_just_carried_on(self.night)

    @property
    def redoable(self) -> Words | None:
        """What redo would put back. It may name a player whose joining was undone."""
        undone = self.log.undone.state if self.log.undone else None
        if undone is None or undone.event is None:
            return None
        known = undone.names.keys() <= self.night.names.keys()
        return undone.event if known else self.at_table(undone.event, undone)

    @property
    def latest(self) -> Words | None:
        if self.log.just_undid and self.redoable:
            return Message("Taken back: {event}", event=self.redoable)
        return self.night.event

    def named(self, value: object) -> Any:
        """An engine's value, as JSON with names."""
        return encode(value, self.night.names)

    def written(self, action: Action) -> Json:
        written: Json = self.named(action)
        return written

    def read(self, raw: object) -> Action:
        return read_action(self.night, raw)

    def enter(self, action: Action | Json) -> tuple["Table", Json]:
        """The table after a new action, and the entry to store for it."""
        raw = self.written(action) if isinstance(action, Action) else action
        return self._take(raw, is_new=True)

    def replay(self, raw: Json) -> tuple["Table", Json]:
        """The same for an entry of a record, which is not vetted: it was accepted in its day."""
        return self._take(raw, is_new=False)

    def _take(self, raw: Json, *, is_new: bool) -> tuple["Table", Json]:
        if self.version >= MOST_ENTRIES:
            message = Message("A table holds {most} entries. Start a new one.", most=MOST_ENTRIES)
            raise Refusal("log_full", message)
        playing = self.night.playing
        try:
            action = self.read(raw)
            if is_new and isinstance(action, Undo) and not self.can_undo:
                raise nothing_to_undo()
            table = replace(self, log=self.log.after(action, _applied))
            if is_new and playing:
                playing.game.rules.vet(playing.hand, action)
        except Refusal as refusal:
            raise Refusal(refusal.code, self.at_table(refusal.message)) from None
        if isinstance(action, Start):
            return table, raw | deal_rules.spelled_out(table.night)
        public = playing.game.rules.redact(playing.hand, action) if playing else action
        return table, raw if public is action else self.written(public)


def _applied(before: Night, action: Action, entry: int) -> Night:
    night = before.next(entry)
    if isinstance(action, OurRules):
        return our_rules.apply(night, action)
    if isinstance(action, Start) and action.our_rules is not None:
        night = our_rules.kept(night, action.game, action.our_rules)
    if isinstance(action, LessonAction):
        return lesson_rules.apply(night, action)
    if isinstance(action, Start):
        return deal_rules.start(night, action)
    if isinstance(action, NextHand):
        return deal_rules.deal(night, action)
    if isinstance(action, End):
        return deal_rules.end(night)
    if isinstance(action, Several):
        return deal_rules.play_several(night, action)
    if isinstance(action, AmendChips):
        return chip_corrections.apply(night, action)
    if isinstance(action, CarryOn):
        return carried_nights.apply(night, action)
    if isinstance(action, SeatChange):
        return seat_rules.apply(night, action)
    if isinstance(action, Settling):
        ledger, event = ledger_rules.apply(night, action, entry)
        return replace(night, ledger=ledger, event=event)
    return deal_rules.play(night, action)
