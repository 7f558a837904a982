"""What the entries of a club's own log come to. It knows nothing of the nights."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from companion.club.actions import Merge, NewSeason
from companion.club.entries import ClubEntry
from companion.club.nights import by_member
from companion.log.codec import Json
from companion.log.undo import UndoLog, past
from companion.money.ledger_actions import Amend, Booking, Expense
from companion.money.ledger_lines import Line, line_for
from companion.table.actions import Rename
from engines.players import Player


class SeasonStart(NamedTuple):
    name: str | None  # The first season has none.
    entry: int


class ClubLog(UndoLog[ClubEntry]):
    def replay(self, raw: Json) -> "ClubLog":
        entry = ClubEntry.read(raw, self.version + 1, self.state)
        return self.after(entry.action, lambda *_: entry)

    @property
    def last(self) -> ClubEntry | None:
        return self.state if self.state.before else None

    @cached_property
    def entries(self) -> list[ClubEntry]:
        """Those that stand, the earliest first."""
        return [*past(self.state)][::-1]

    @cached_property
    def renamed(self) -> Mapping[Player, str]:
        actions = (each.action for each in self.entries)
        return {each.player: each.to for each in actions if isinstance(each, Rename)}

    @cached_property
    def merged(self) -> Mapping[Player, Player]:
        """For each member who was merged, the one who stands for them now."""
        merged: dict[Player, Player] = {}
        for each in (entry.action for entry in self.entries):
            if isinstance(each, Merge):
                gone, into = merged.get(each.player, each.player), merged.get(each.into, each.into)
                if gone is not into:
                    merged = {old: into if now is gone else now for old, now in merged.items()}
                    merged[gone] = into
        return merged

    @cached_property
    def seasons(self) -> list[SeasonStart]:
        later = (
            SeasonStart(each.action.name, each.entry)
            for each in self.entries
            if isinstance(each.action, NewSeason)
        )
        return [SeasonStart(None, 0), *later]

    @cached_property
    def lines(self) -> list[Line]:
        """The earliest first, as amended. Members who were merged appear as who they are now."""
        lines: dict[int, Line] = {}
        merged = self.merged
        for each in self.entries:
            action, change = each.action, by_member(each.booked, merged)
            if isinstance(action, Expense):
                action = action.by_members(lambda member: merged.get(member, member))
            if isinstance(action, Booking):
                lines[each.entry] = line_for(action, each.entry, change, each.at)
            elif isinstance(action, Amend) and (line := lines.get(action.entry)):
                paid = action.paid and by_member(action.paid, merged)
                shared = action.shared and by_member(action.shared, merged)
                amend = replace(action, paid=paid, shared=shared)
                lines[action.entry] = line.amended_by(amend, change)
        return list(lines.values())
