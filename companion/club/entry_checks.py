"""The checks on a club's entries: a new one against the club, and one from a file by itself."""

from collections.abc import Mapping

from companion.club.actions import Merge, NewSeason, unknown_action
from companion.club.entries import ClubEntry, does_not_add_up, number_of
from companion.log.codec import Json, encode
from companion.log.names import clean_any_name, clean_name, name_key
from companion.log.undo import Redo, Undo
from companion.money import ledger_rules
from companion.money.ledger import Party
from companion.money.ledger_actions import Amend, Booking, Pay, PayTogether, Settling
from companion.money.ledger_rules import check_different, check_person
from companion.table.actions import Rename
from engines.actions import Action
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Typed

LONGEST_TITLE = 60


def clean_title(typed: str) -> str:
    """The name of a club, or of a season."""
    return clean_any_name(typed, LONGEST_TITLE)


def _free_name(names: Mapping[Player, str], rename: Rename) -> str:
    check_person(rename.player)
    name = clean_name(rename.to)
    for member, taken in names.items():
        if member is not rename.player and name_key(taken) == name_key(name):
            message = Message(
                "The club already has someone called {name}. If they are one person, merge them.",
                name=Typed(taken),
            )
            raise Refusal("name_taken", message)
    return name


def entry_for(club: Party, names: Mapping[Player, str], action: Action, entry: int) -> Json:
    """What to store for a new action."""
    numbers = {member: number_of(member) for member in names}
    stored: Json = encode(action, numbers)  # Refuses anyone who is no member now.
    match action:
        case Undo() | Redo():
            return stored
        case Rename(member):
            return stored | {"to": _free_name(names, action), "was": names[member]}
        case Merge(member, into):
            check_person(member, into)
            check_different(member, into)
            return stored | {"was": names[member]}
        case NewSeason(name):
            return stored | {"name": clean_title(name)}
    if not isinstance(action, Settling):
        raise unknown_action(action.do)
    ledger_rules.apply(club, action, entry)
    if isinstance(action, PayTogether):
        return stored
    change = action.change if isinstance(action, Amend) else ledger_rules.change_of(club, action)
    return stored | {"booked": {numbers[who]: amount for who, amount in change.items() if amount}}


def vet(entry: ClubEntry, raw: Json) -> None:
    """Refuses an entry of a file that no club can have written."""
    action = entry.action
    if isinstance(action, Booking | Amend) != ("booked" in raw):
        raise does_not_add_up()
    match action:
        case Pay(by, to, amount) if entry.booked != {by: amount, to: -amount}:
            raise does_not_add_up()
        case Amend(amended):
            entry.line_of(amended)
        case PayTogether():
            ledger_rules.check_couple(action)
        case Rename(member, to):
            check_person(member)
            clean_name(to)
        case Merge(member, into):
            check_person(member, into)
    if isinstance(action, Booking):
        ledger_rules.check(action)
