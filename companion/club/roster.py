"""Who is who: the member that each night's players are. It is outside the log, so no undo
forgets a member, and a rename at a table changes nothing here.

>>> ana, ben = Player(1), Player(2)
>>> roster = Roster().meeting("FIRST", {ana: "Ana", ben: "Ben"}, known={}, since=0)
>>> roster = roster.meeting("SECOND", {ana: "BEN", ben: "Cy"}, known={"ben": ben}, since=0)
>>> roster.nights["SECOND"].members
{Player(1): Player(2), Player(2): Player(3)}
"""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from companion.log.names import name_key
from engines.players import Player


@dataclass(frozen=True)
class NightLink:
    """How a night belongs to the club."""

    since: int  # The length of the club's log when the night was added.
    members: Mapping[Player, Player]  # By the night's player.


@dataclass(frozen=True)
class Roster:
    names: tuple[str, ...] = ()  # Member N first sat down under the Nth.
    # By code, in the order of adding.
    nights: Mapping[str, NightLink] = field(default_factory=dict)
    # A night that is brought back has the season and the members that it had.
    taken_out: Mapping[str, NightLink] = field(default_factory=dict)

    def first_name(self, member: Player) -> str:
        """A damaged roster can lack a member whom the log names. They are shown by number."""
        is_listed = member.number <= len(self.names)
        return self.names[member.number - 1] if is_listed else f"#{member.number}"

    def has_met(self, code: str, players: Mapping[Player, str]) -> bool:
        return code in self.nights and players.keys() <= self.nights[code].members.keys()

    def meeting(
        self, code: str, players: Mapping[Player, str], known: Mapping[str, Player], since: int
    ) -> "Roster":
        """With a member for each of a night's players. `known` has the members by `name_key`."""
        link = self.nights.get(code) or self.taken_out.get(code) or NightLink(since, {})
        names, members = list(self.names), dict(link.members)
        for who, name in players.items():
            if who in members:
                continue
            member = known.get(name_key(name))
            # After a rename at the table, a newcomer can take a member's name without being them.
            if member is None or any(members.get(other) is member for other in players):
                names.append(name)
                member = Player(len(names))
            members[who] = member
        nights = {**self.nights, code: replace(link, members=members)}
        return replace(self, names=tuple(names), nights=nights)

    def placed(self, code: str, since: int) -> "Roster":
        return replace(self, nights={**self.nights, code: replace(self.nights[code], since=since)})

    def without(self, code: str) -> "Roster":
        nights = dict(self.nights)
        link = {code: nights.pop(code)} if code in nights else {}
        return replace(self, nights=nights, taken_out={**self.taken_out, **link})
