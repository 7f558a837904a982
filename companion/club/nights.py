"""A night as its club sees it: the summary, with members in place of players."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from companion.log.moments import seconds
from companion.money.ledger_lines import Amounts, Line
from companion.table.summary import Summary
from engines.hand import added
from engines.players import KITTY, Player
from engines.registry import GAMES
from engines.words import Cash, Day, Message, Typed, Words, listing, side_by_side

EVENING_SECONDS = 12 * 3600


def by_member(amounts: Amounts, members: Mapping[Player, Player]) -> dict[Player, int]:
    """A player who is not in `members` stands for themselves.

    >>> ana, anna, ben = Player(1), Player(2), Player(3)
    >>> by_member({ana: 5, anna: 2, ben: -7}, {anna: ana})
    {Player(1): 7, Player(3): -7}
    """
    return added(*({members.get(who, who): amount} for who, amount in amounts.items()))


def sitters(summary: Summary) -> dict[Player, str]:
    """Everyone who has sat down, under the name that they first had."""
    return {who: name for who, name in summary.first_names.items() if who is not KITTY}


def moment_of(summary: Summary) -> float:
    return seconds(summary.started)


def table_numbers(summaries: Mapping[str, Summary]) -> dict[str, int]:
    """By code, for the nights that share an evening or a date with another."""
    numbers: dict[str, int] = {}
    moments = {code: moment_of(summary) for code, summary in summaries.items()}
    for earlier, code in pairwise(sorted(moments, key=moments.__getitem__)):
        same_date = summaries[earlier].started[:10] == summaries[code].started[:10]
        if same_date or moments[code] - moments[earlier] < EVENING_SECONDS:
            numbers[code] = numbers.setdefault(earlier, 1) + 1
    return numbers


def latest_copies(summaries: Mapping[str, Summary]) -> dict[str, Summary]:
    """A night and its imported copies are one night: the one that was played furthest."""
    by_length = sorted(summaries, key=lambda code: summaries[code].version)
    chosen = {summaries[code].id: code for code in by_length}
    return {code: summary for code, summary in summaries.items() if chosen[summary.id] == code}


@dataclass(frozen=True, eq=False)
class ClubNight:
    code: str
    summary: Summary
    since: int  # The length of the club's log when it was added.
    members: Mapping[Player, Player]  # By the night's player, for those who have sat down.
    table: int | None = None  # From 1, if its evening had several.

    @cached_property
    def moment(self) -> float:
        return moment_of(self.summary)

    @property
    def year(self) -> str:
        """Where it was played."""
        return self.summary.started[:4]

    @property
    def title(self) -> Words:
        table = Message("table {number}", number=self.table) if self.table else None
        return side_by_side(Day(self.summary.started), table)

    @property
    def best(self) -> Words | None:
        """Who won the most."""
        member = max(self.winnings, key=self.winnings.__getitem__)
        won = self.winnings[member]
        return side_by_side(member, Cash(won, signed=True), between=" ") if won > 0 else None

    @property
    def games(self) -> Words:
        names = dict.fromkeys([*reversed([*self.summary.by_game]), self.summary.game or ""])
        titles = (self.summary.title_of(name) for name in names if name in GAMES)
        return listing((*titles, *map(Typed, self.summary.results)), ",")

    @cached_property
    def balances(self) -> Amounts:
        return by_member(self.summary.balances, self.members)

    @cached_property
    def winnings(self) -> Amounts:
        """Of every member who sat down, even if it is 0."""
        sums = by_member(self.summary.winnings, self.members)
        return {member: sums.get(member, 0) for member in self.members.values()}

    @property
    def seated(self) -> list[Player]:
        return list(dict.fromkeys(self.members[who] for who in self.summary.seat_order))

    def player_for(self, member: Player) -> Player:
        """If two of the night's players are this member, the one with the larger balance."""
        players = [who for who, each in self.members.items() if each is member] or [member]
        return max(players, key=lambda who: abs(self.summary.balances.get(who, 0)))


@dataclass(frozen=True, eq=False, slots=True)
class NightLine(Line):
    """A whole night as one line of its club's ledger. No entry booked it, so its `entry` is 0."""

    night: ClubNight

    @property
    def title(self) -> Words:
        return self.night.title

    def detail(self, who: Player) -> Words:
        return self.night.games
