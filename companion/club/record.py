"""A club as a file: its head, its members, each night's own record, and its log."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from companion.club.entries import FOUNDING
from companion.club.entry_checks import clean_title, vet
from companion.club.log import ClubLog
from companion.club.roster import NightLink, Roster
from companion.club.state import Club, Head
from companion.log.codec import STORED, Json, decode, encode, quoted
from companion.log.json_input import BadRecord, check_format, malformed
from companion.log.names import clean_name
from companion.log.undo import MOST_ENTRIES, Redo, Undo
from companion.money.currency import currency
from companion.table.record import compact
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import Message

FORMAT = 1
MOST_NIGHTS = 2000
MOST_MEMBERS = 200
MOST_IMPORTED = 300  # Members. Latecomers can take a real club a little over its limit.


class RecordedNight(NamedTuple):
    link: NightLink
    record: object


class ClubRecord(NamedTuple):
    head: Head
    names: tuple[str, ...]
    nights: Sequence[RecordedNight]
    log: Sequence[Json]


@dataclass(frozen=True)
class _Head:
    id: str
    name: str
    currency: str


@dataclass(frozen=True)
class _Link:
    since: int
    members: dict[str, int]


def is_club(raw: object) -> bool:
    return isinstance(raw, dict) and raw.get("kind") == "club"


def write_head(head: Head) -> str:
    keys = {"id": head.id, "name": head.name, "currency": head.money.code}
    return compact({"format": FORMAT, "kind": "club", **keys})


def _objects(raw: Json, name: str, most: int) -> list[Json]:
    listed = _listed(raw, name, most)
    for number, each in enumerate(listed, start=1):
        if not isinstance(each, dict):
            message = Message(
                "Item {number} of {field} must be an object.", number=number, field=quoted(name)
            )
            raise malformed(message)
    return [each for each in listed if isinstance(each, dict)]


def read_head(raw: object) -> Head:
    if not isinstance(raw, dict) or not is_club(raw) or type(raw.get("format")) is not int:
        raise malformed(Message('This is not a club record: it needs "kind" and "format".'))
    check_format(raw["format"], FORMAT)
    head = decode({key: raw.get(key) for key in ("id", "name", "currency")}, _Head, {})
    # It names a cookie on the members' phones.
    if not (head.id.isascii() and head.id.isalnum() and len(head.id) <= 64):
        raise malformed(Message('"id" must be 1 to 64 letters and digits.'))
    return Head(head.id, clean_title(head.name), currency(head.currency))


def write_record(club: Club, entries: Sequence[str], records: Mapping[str, str]) -> str:
    """`entries` are the club's own, and `records` its nights' by code. All are JSON already."""
    nights = [
        f'{compact(STORED.unstructure(link))[:-1]},"record":{records[code]}}}'
        for code, link in club.roster.nights.items()
        if code in records
    ]
    parts = [
        write_head(club.head)[:-1],
        f'"members":{compact(club.roster.names)}',
        '"nights":[\n' + ",\n".join(nights) + "\n]",
        '"log":[\n' + ",\n".join(entries) + "\n]}\n",
    ]
    return ",\n".join(parts)


def _listed(raw: Json, name: str, most: int) -> list[object]:
    found = raw.get(name)
    if not isinstance(found, list):
        raise malformed(Message("{field} must be a list.", field=quoted(name)))
    if len(found) > most:
        message = Message("{field} can have at most {most} items.", field=quoted(name), most=most)
        raise BadRecord("too_large", message)
    return found


def read_night(raw: Json, members: int, entries: int) -> RecordedNight:
    link = decode({key: raw.get(key) for key in ("since", "members")}, _Link, {})
    for who, member in link.members.items():
        if not (who.isdecimal() and len(who) < 9 and int(who)):
            message = Message('{value} in "members" is not a player\'s number.', value=quoted(who))
            raise malformed(message)
        if not 0 < member <= members:
            raise malformed(Message("The club has no member {number}.", number=member))
    if link.since > entries:
        raise malformed(Message('"since" is beyond the end of the club\'s log.'))
    players = {Player(int(who)): Player(member) for who, member in link.members.items()}
    return RecordedNight(NightLink(link.since, players), raw.get("record"))


def in_night(number: int, refusal: Refusal) -> BadRecord:
    fault = refusal.sentence if isinstance(refusal, BadRecord) else refusal.message
    return BadRecord(refusal.code, Message("Night {number}: {fault}", number=number, fault=fault))


def read_record(raw: object) -> ClubRecord:
    """The nights' own records are left for a table to read, and the log for `vetted`."""
    head = read_head(raw)
    assert isinstance(raw, dict)
    typed = _listed(raw, "members", MOST_ENTRIES)
    names = tuple(clean_name(decode(name, str, {})) for name in typed)
    log, nights = _objects(raw, "log", MOST_ENTRIES), []
    for number, night in enumerate(_objects(raw, "nights", MOST_NIGHTS), start=1):
        try:
            nights.append(read_night(night, len(names), len(log)))
        except Refusal as refusal:
            raise in_night(number, refusal) from None
    return ClubRecord(head, names, nights, log)


def vetted(record: ClubRecord) -> Iterator[Json]:
    """Each entry, once it has been checked."""
    roster = Roster(record.names)
    members = map(Player, range(1, len(record.names) + 1))
    names = {KITTY: "kitty", **{member: roster.first_name(member) for member in members}}
    log = ClubLog(FOUNDING)
    for entry, raw in enumerate(record.log, start=1):
        try:
            log = log.replay(raw)
            if log.last and raw["do"] not in (Undo.do, Redo.do):
                encode([log.last.action, log.last.booked], names)  # Refuses a stranger.
                vet(log.last, raw)
        except Refusal as refusal:
            raise BadRecord(refusal.code, refusal.message, entry) from None
        yield raw
