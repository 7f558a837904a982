"""A night that is ready for a club, its record, and whether the club has it already."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from companion.club.nights import ClubNight
from companion.club.state import Club
from companion.log import moments
from companion.log.codec import Json
from companion.log.names import is_plain, name_key, unlike
from companion.spreadsheets.people import IMPORTED
from companion.table.night import MOST_SEATS
from companion.table.past_nights import record_of
from companion.table.record import compact
from engines.players import Player

_DAY_SECONDS = 24 * 3600
_LONGEST_NOTE = 60


@dataclass(frozen=True, eq=False)
class PastNight:
    started: str
    won: Mapping[str, int]  # By names that fit at a table.
    note: str = ""
    repeat: int = 0  # How many nights before it had the same date and the same figures.

    @property
    def gap(self) -> int:
        return sum(self.won.values())

    @cached_property
    def id(self) -> str:
        """The same whenever these figures are read, wherever in a file they stand."""
        figures = sorted((name_key(name), amount) for name, amount in self.won.items())
        text = compact([self.started, figures, self.repeat])
        return IMPORTED + hashlib.sha256(text.encode()).hexdigest()[:32]

    def in_club(self, money: str, members: Mapping[str, Player], since: int) -> Json:
        """As a club's record lists it."""
        won, links = dict(self.won), {name: members[name] for name in self.won}
        if len(won) == 1:  # A table needs two, so the one member has both seats.
            (name,) = won
            second = unlike(name, {name_key(name)})
            won[second], links[second] = 0, links[name]
        note = "".join(filter(is_plain, self.note[:_LONGEST_NOTE])).strip()
        record = record_of(money, self.started, won, settled=True, note=note) | {"id": self.id}
        numbered = _player_numbers(record).items()
        linked = {str(number): links[name].number for name, number in numbered}
        return {"since": since, "members": linked, "record": record}


def _player_numbers(record: Json) -> dict[str, int]:
    """As a table gives them: by seat at first, and then by the entry in which each joins."""
    numbers = {name: seat for seat, name in enumerate(record["players"], start=1)}
    for entry, action in enumerate(record["log"], start=1):
        if action["do"] == "join":
            numbers[action["player"]] = MOST_SEATS + entry
    return numbers


def not_in_club(
    nights: Sequence[PastNight], club: Club, members: Mapping[str, Player]
) -> tuple[list[PastNight], list[PastNight]]:
    """The nights that are new, and those that the club has with other figures.

    A night is the club's if it has its id, or its members' figures within a day: it may have been
    played here, in another time zone. Each of the club's nights stands for only one.
    """
    ids = {night.id for night in nights}
    here = {night.summary.id for night in club.nights.values()}
    free: dict[int, list[ClubNight]] = {}
    for theirs in club.by_date:
        if theirs.summary.id not in ids:
            free.setdefault(int(theirs.moment // _DAY_SECONDS), []).append(theirs)

    def claim(night: PastNight, *, exactly: bool) -> bool:
        day = int(moments.seconds(night.started) // _DAY_SECONDS)
        won: dict[Player, int] = {}
        for name, amount in night.won.items():
            won[members[name]] = won.get(members[name], 0) + amount
        for near in (free.get(each, []) for each in (day, day - 1, day + 1)):
            for theirs in near:
                is_imported = theirs.summary.id.startswith(IMPORTED)
                # Two ledgers of one day are told apart by their times.
                length = None if is_imported else len("2025-01-01")
                is_then = theirs.summary.started[:length] == night.started[:length]
                if exactly:
                    its = {who: amount for who, amount in theirs.winnings.items() if amount}
                    is_it = its == {who: amount for who, amount in won.items() if amount}
                    is_it = is_it and (is_then or not is_imported or near is free.get(day))
                else:
                    is_it = is_then and not won.keys().isdisjoint(theirs.winnings)
                if is_it:
                    near.remove(theirs)
                    return True
        return False

    others = [it for it in nights if it.id not in here and not claim(it, exactly=True)]
    changed = {night: None for night in others if claim(night, exactly=False)}
    return [night for night in others if night not in changed], [*changed]
