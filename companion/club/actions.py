"""What a club's own log takes: the money actions, a rename, and two of its own."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import get_args

from companion.log.codec import decode, name_and_fields, quoted
from companion.log.undo import Redo, Undo
from companion.money.ledger_actions import Score, Settling
from companion.table.actions import Rename
from engines.actions import Action
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message


@dataclass(frozen=True)
class Merge(Action):
    """Two spellings were one person."""

    do = "merge"
    player: Player
    into: Player


@dataclass(frozen=True)
class NewSeason(Action):
    do = "new_season"
    name: str


@dataclass(frozen=True)
class FromNight(Action):
    """An action made at one of the club's tables, which spends that table's kitty first."""

    action: Action
    night: str  # Its `id`.


CLUB_ACTIONS: dict[str, type[Action]] = {
    kind.do: kind
    for kind in get_args(Settling | Rename | Merge | NewSeason | Undo | Redo)
    if kind is not Score  # Results belong to a night, which gives them their date.
}


def unknown_action(do: str) -> Refusal:
    return Refusal("unknown_action", Message("A club has no action {name}.", name=quoted(do)))


def read_club_action(raw: object, known: Mapping[str, Player]) -> Action:
    do, fields = name_and_fields(raw)
    if do not in CLUB_ACTIONS:
        raise unknown_action(do)
    return decode(fields, CLUB_ACTIONS[do], known)
