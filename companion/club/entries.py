"""An entry of a club's log.

It gives members by number, and says what it `booked`. So it replays without the nights, whose
money may since have been corrected.

>>> paid = {"do": "pay", "by": "#2", "to": "#1", "amount": 5, "booked": {"#2": 5, "#1": -5}}
>>> ClubEntry.read(paid, 1, None).action
Pay(by=Player(2), to=Player(1), amount=5)
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from companion.club.actions import Merge, NewSeason, read_club_action
from companion.log.codec import Json, decode
from companion.log.moments import read_moment
from companion.log.undo import past
from companion.money import couples, ledger_rules
from companion.money.ledger_actions import Amend, Booking, PayTogether
from companion.money.ledger_lines import Amounts, Line, line_for
from companion.table.actions import Rename
from engines.actions import Action
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Typed, Words


def number_of(member: Player) -> str:
    return f"#{member.number}"


class _ByNumber(dict[str, Player]):
    """Reads "#3" as Player(3)."""

    def __missing__(self, number: str) -> Player:
        if not re.fullmatch("#[0-9]{1,7}", number):
            raise KeyError(number)
        return Player(int(number[1:]))


def does_not_add_up() -> Refusal:
    return Refusal("bad_amount", Message("What this entry booked does not add up."))


def _read_booked(raw: Json) -> Amounts:
    try:
        booked = {_ByNumber()[number]: amount for number, amount in raw.items()}
    except (AttributeError, KeyError):
        raise does_not_add_up() from None
    if not {*map(type, booked.values())} <= {int} or sum(booked.values()):
        raise does_not_add_up()
    return booked


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class ClubEntry:
    """An entry that stands, linked to the one before it."""

    entry: int
    action: Action
    booked: Amounts
    was: str  # The name that a rename or a merge did away with.
    kitties: Mapping[str, int]  # What it took from each night's kitty, by the night's `id`.
    at: str | None  # When it was entered. The first release did not store that.
    before: "ClubEntry | None"

    @classmethod
    def read(cls, raw: Json, entry: int, before: "ClubEntry | None") -> "ClubEntry":
        fields = {**raw}
        booked, was = _read_booked(fields.pop("booked", {})), str(fields.pop("was", ""))
        kitties = decode(fields.pop("kitties"), dict[str, int], {}) if "kitties" in fields else {}
        at = read_moment(fields.pop("at", None))
        return cls(entry, read_club_action(fields, _ByNumber()), booked, was, kitties, at, before)

    @property
    def title(self) -> Words:
        match self.action:
            case Rename(_, to):
                return Message("{old} is now called {new}", old=Typed(self.was), new=Typed(to))
            case Merge(_, into):
                return Message("{old} is merged into {member}", old=Typed(self.was), member=into)
            case NewSeason(name):
                return Message("A new season: {name}", name=Typed(name))
            case PayTogether():
                return couples.event(self.action)
            case Amend(entry):
                return ledger_rules.amend_event(self.line_of(entry), self.action)
        return self.line_of(self.entry).title

    def line_of(self, entry: int) -> Line:
        """What that entry booked, as it stood after this one. Merges are left out."""
        amends: list[Amend] = []
        for earlier in past(self):
            action = earlier.action
            if isinstance(action, Amend) and action.entry == entry:
                amends.append(action)
            if isinstance(action, Booking) and earlier.entry == entry:
                line = line_for(action, entry, earlier.booked)
                for amend in reversed(amends):
                    line = line.amended_by(amend, amend.change)
                return line
        raise ledger_rules.nothing_to_amend(entry)


FOUNDING = ClubEntry(0, Action(), {}, "", {}, None, None)  # The state before the first entry.
