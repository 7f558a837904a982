"""Standings for a season, a year or all time: who has won what at cards and in side bets.

Bills and payments do not count.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from companion.club.nights import ClubNight, NightLine, by_member
from companion.club.state import Club
from companion.money.ledger_lines import Amounts
from engines.hand import added
from engines.players import KITTY, Player
from engines.words import Day, Message, Plural, Typed, Verbatim, Words


class NightResult(NamedTuple):
    night: ClubNight
    won: int


@dataclass(frozen=True)
class Standing:
    member: Player
    winnings: int
    results: tuple[NightResult, ...]  # Of the nights that they played, by date.
    running: tuple[int, ...]  # From 0, and after each of the season's nights.

    @property
    def nights(self) -> int:
        return len(self.results)

    @property
    def nights_played(self) -> Words:
        return Plural("{count} night", "{count} nights", self.nights)

    @property
    def best(self) -> NightResult | None:
        return max(self.results, key=lambda each: each.won, default=None)

    @property
    def worst(self) -> NightResult | None:
        return min(self.results, key=lambda each: each.won, default=None)


def _ranked(played: Mapping[ClubNight, Amounts], side_bets: Amounts) -> list[Standing]:
    sums = added(*played.values(), side_bets)
    standings = []
    for member in sums.keys() - {KITTY}:
        results = (
            NightResult(night, won[member]) for night, won in played.items() if member in won
        )
        running = [*accumulate((won.get(member, 0) for won in played.values()), initial=0)]
        if any(side_bets.values()):
            running.append(sums[member])
        standings.append(Standing(member, sums[member], tuple(results), tuple(running)))
    return sorted(standings, key=lambda each: (-each.winnings, each.member.number))


@dataclass(frozen=True, eq=False)
class Period:
    """A season, a year, or all time."""

    title: Words
    nights: tuple[ClubNight, ...]  # By date.
    side_bets: Amounts  # Those in the club's own log.

    @property
    def dates(self) -> Words:
        if not self.nights:
            return Message("No nights yet")
        first = Day(self.nights[0].summary.started)
        return Plural(
            "{count} night since {day}", "{count} nights since {day}", len(self.nights), day=first
        )

    @cached_property
    def games(self) -> dict[str, Words]:
        """The title of each, as it was last set up."""
        last = {game: night.summary for night in self.nights for game in night.summary.by_game}
        return {game: summary.title_of(game) for game, summary in last.items()}

    @cached_property
    def standings(self) -> list[Standing]:
        """The best first."""
        return _ranked({night: night.winnings for night in self.nights}, self.side_bets)

    def standings_at(self, game: str) -> list[Standing]:
        played = {
            night: by_member(night.summary.by_game[game], night.members)
            for night in self.nights
            if game in night.summary.by_game
        }
        return _ranked(played, {})

    def by_game(self, member: Player) -> dict[str, int]:
        """What they have won at each game that they played."""
        found = ((game, each) for game in self.games for each in self.standings_at(game))
        return {game: each.winnings for game, each in found if each.member is member}

    def standing_of(self, member: Player) -> Standing | None:
        return next((each for each in self.standings if each.member is member), None)


def span(standings: Sequence[Standing]) -> tuple[int, int]:
    """The lowest and the highest point, so that all the lines share one scale."""
    low = min((min(each.running) for each in standings), default=0)
    return low, max((max(each.running) for each in standings), default=0)


def season(club: Club, number: int | None = None) -> Period:
    """The latest, unless `number` says which. A night is in the season in which it was added."""
    seasons = club.log.seasons
    number = min(number or len(seasons), len(seasons))
    name, start = seasons[number - 1]
    end = seasons[number].entry if number < len(seasons) else club.version + 1
    nights = tuple(night for night in club.played if start <= night.since < end)
    lines = (line for line in club.log.lines if start < line.entry < end)
    side_bets = added(*(line.winnings for line in lines))
    unnamed = Message("Season {number}", number=1) if len(seasons) > 1 else Message("The season")
    return Period(unnamed if name is None else Typed(name), nights, side_bets)


def _side_bets_by_year(club: Club) -> dict[str, Amounts]:
    """One that was stored without its date is in the year of the latest night before it."""
    years: dict[str, Amounts] = {}
    year = club.by_date[0].year if club.by_date else ""
    for line in reversed([*club.ledger.lines()]):
        year = line.night.year if isinstance(line, NightLine) else (line.at or year)[:4]
        if line.winnings and year:
            years[year] = added(years.get(year, {}), line.winnings)
    return years


def periods(club: Club) -> dict[str, Period]:
    """By the name that a page's address gives it. The present season is the first."""
    numbers = range(len(club.log.seasons), 0, -1)
    found = {f"season-{number}": season(club, number) for number in numbers}
    side_bets = _side_bets_by_year(club)
    for year in sorted({*side_bets, *(night.year for night in club.played)}, reverse=True):
        nights = tuple(night for night in club.played if night.year == year)
        found[year] = Period(Verbatim(year), nights, side_bets.get(year, {}))
    found["all"] = Period(Message("All time"), tuple(club.played), club.ledger.winnings)
    return found
