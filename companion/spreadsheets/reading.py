"""From files' grids and the answers so far to the nights that a club would gain."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath

from companion.club import record
from companion.club.entry_checks import LONGEST_TITLE
from companion.club.state import Club
from companion.log import moments
from companion.log.codec import Json
from companion.log.names import is_plain, name_key
from companion.spreadsheets import (
    columns,
    figures,
    layouts,
    night_dates,
    own_export,
    repeats,
    running_totals,
    units,
)
from companion.spreadsheets.findings import Findings
from companion.spreadsheets.grids import Grid, about_file, unusable
from companion.spreadsheets.past_nights import PastNight, not_in_club
from companion.spreadsheets.people import People, fitting_names
from companion.spreadsheets.questions import NO, YES, YES_OR_NO, Interview, Query
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Day, Message, Plural, Typed, Words, listing, side_by_side

ALL_GROUPS = ""


@dataclass(frozen=True, eq=False)
class Conversion:
    club: Club  # As it was when the files were read.
    nights: Sequence[PastNight]  # The new ones, by date.
    already_here: int
    members: Mapping[str, Player]  # By the names in the nights.
    new_names: Sequence[str]  # Of those who are not yet members, in the order of their numbers.
    left_out: Sequence[Words]

    @property
    def uneven(self) -> list[PastNight]:
        return [night for night in self.nights if night.gap]

    @property
    def uneven_count(self) -> Words:
        count = len(self.uneven)
        return Plural("{count} night does not add up", "{count} nights do not add up", count)

    @cached_property
    def names(self) -> Mapping[Player, str]:
        new = enumerate(self.new_names, start=len(self.club.roster.names) + 1)
        return {**self.club.names, **{Player(number): name for number, name in new}}

    @cached_property
    def standings(self) -> list[tuple[Player, int, int]]:
        """Each member's winnings and nights, over the club's nights and these. The best first."""
        won, played = Counter[Player](), Counter[Player]()
        for line in self.club.log.lines:
            won.update(line.winnings)
        for theirs in self.club.nights.values():
            won.update(theirs.winnings)
            played.update(theirs.winnings.keys())
        for night in self.nights:
            played.update({self.members[name] for name in night.won})
            for name, amount in night.won.items():
                won[self.members[name]] += amount
        return sorted(((who, won[who], played[who]) for who in played), key=lambda it: -it[1])

    @property
    def summary(self) -> Words:
        players = len({self.members[name] for night in self.nights for name in night.won})
        return side_by_side(
            Plural("{count} night", "{count} nights", len(self.nights)),
            Plural("{count} player", "{count} players", players),
            between=", ",
        )

    @property
    def dates(self) -> Words:
        first, last = self.nights[0].started, self.nights[-1].started
        if first[:10] == last[:10]:
            return Day(first)
        return Message("{first} to {last}", first=Day(first), last=Day(last))

    def overlaps(self, club: Club) -> bool:
        ids = {night.id for night in self.nights}
        return any(summary.id in ids for summary in club.summaries.values())

    def listed(self) -> Iterator[Json]:
        """Each night as a club's record lists it, in the season of the club's next night."""
        later = self.club.by_date[::-1]
        for night in self.nights:
            while later and later[-1].moment <= moments.seconds(night.started):
                later.pop()
            since = later[-1].since if later else self.club.version
            yield night.in_club(self.club.money.code, self.members, since)

    def record(self) -> Json:
        """Of a club that has these nights alone."""
        head = self.club.head
        return {
            "format": record.FORMAT,
            "kind": "club",
            "id": head.id,
            "name": head.name,
            "currency": head.money.code,
            "members": [*self.club.roster.names, *self.new_names],
            "nights": [*self.listed()],
            "log": [],
        }


def club_name(files: Sequence[Sequence[Grid]]) -> str:
    """After the first file."""
    name = "".join(filter(is_plain, PurePath(files[0][0].file).stem)).replace("_", " ")
    name = name[:LONGEST_TITLE].strip()
    return name if name_key(name) else "Tableside"


def currency_in(files: Sequence[Sequence[Grid]], usual: str) -> str:
    """The one that the files suggest."""
    grids = [grid for file in files[:5] for grid in file]
    cells = (cell for grid in grids for row in grid.rows[:50] for cell in row[:50])
    signs = (figure.sign for figure in map(figures.written, cells) if figure)
    others = (units.SIGNS[sign] for sign in signs if units.is_foreign(sign, usual))
    return next(filter(None, (*map(own_export.currency_of, grids), *others)), usual)


def _check_columns_exist(files: Sequence[Sequence[Grid]], interview: Interview) -> None:
    for role in interview.answers.keys() & columns.NAMED:
        wanted = interview.answers[role]
        rows = ((grid, row) for file in files for grid in file for row in grid.rows[:30])
        titles = (str(cell) or grid.letter(at) for grid, row in rows for at, cell in enumerate(row))
        if name_key(wanted) not in map(name_key, titles):
            raise unusable(Message("No column is headed “{heading}”.", heading=Typed(wanted)))


def _keep_one_group(tables: Sequence[Findings], interview: Interview) -> None:
    groups = {name_key(it.group): it.group for found in tables for it in found.nights if it.group}
    if len(groups) < 2 and "group" not in interview.answers:
        return
    ways: dict[str, Words] = {ALL_GROUPS: Message("All of them")}
    ways |= {group: Typed(group) for group in [*groups.values()][:30]}
    about = listing(map(Typed, [*ways][1:]))
    query = Query("group", Message("Which group's nights?"), ways, ("--group NAME",), about)
    if (group := interview.ask(query, ALL_GROUPS)) == ALL_GROUPS:
        return
    if name_key(group) not in groups:
        raise unusable(Message("No group is called “{name}”.", name=Typed(group)))
    for found in tables:
        others = Counter(it.group for it in found.nights if name_key(it.group) != name_key(group))
        found.nights = [night for night in found.nights if night.group not in others]
        for other, count in others.items():
            nights = Plural("{count} night", "{count} nights", count)
            found.left_out.append(side_by_side(found.grid.title, Typed(other), nights))


def _nights(
    tables: Sequence[Findings], names: Mapping[str, str], interview: Interview
) -> list[PastNight]:
    """By date. A night that is in two tables, as when files overlap, is taken from the first."""
    nights: dict[str, PastNight] = {}
    for found in tables:
        seen = Counter[str]()
        for written, amounts in zip(found.nights, units.amounts(found, interview), strict=True):
            won = Counter[str]()
            for spelling, amount in amounts.items():
                won[names[spelling]] += amount
            note = " · ".join(filter(None, (written.group, written.label)))
            first = PastNight(night_dates.started(written), won, note)
            night = replace(first, repeat=seen[first.id])
            seen[first.id] += 1
            if nights.setdefault(night.id, night) is not night:
                again = Message("the same night as in another file or worksheet")
                found.left_out.append(side_by_side(found.grid.title, Day(night.started), again))
    return sorted(nights.values(), key=lambda night: moments.seconds(night.started))


def _adds_changed(changed: Sequence[PastNight], interview: Interview) -> bool:
    words = Plural(
        "The club has {count} of these nights with other figures. Add it as well?",
        "The club has {count} of these nights with other figures. Add them as well?",
        len(changed),
    )
    about = Message("To replace a night, take it out of the club, and then import again.")
    return interview.ask(Query("changed", words, YES_OR_NO, (), about), NO) == YES


def read(files: Sequence[Sequence[Grid]], club: Club, interview: Interview) -> Conversion:
    """Raises `Unanswered` at the first thing that it cannot tell. `club` may be an empty one."""
    _check_columns_exist(files, interview)
    in_files = [layouts.in_file(file, interview) for file in files]
    tables = [found for taken, _ in in_files for found in taken]
    if not any(found.nights for found in tables):
        why = next((line for _, lines in in_files for line in lines), Message("It is empty."))
        raise about_file(files[0][0].title, unusable(why))
    repeats.leave_out_standings(tables, interview)
    night_dates.settle_dates(tables, interview)
    _keep_one_group(tables, interview)
    for found in tables:
        running_totals.take_apart(found, interview)
    spellings = (name for found in tables for night in found.nights for name in night.won)
    names = fitting_names(spellings, interview)
    nights = _nights([found for found in tables if found.nights], names, interview)
    ids: dict[str, dict[str, None]] = {}
    for its_id, spelled in (each for found in tables for each in found.ids.items()):
        ids.setdefault(its_id, {}).update({names[it]: None for it in spelled if it in names})
    people = People([it.won for it in nights], [[*it] for it in ids.values()], club, interview)
    new, changed = not_in_club(nights, club, people.members)
    already_here = len(nights) - len(new) - len(changed)
    left_out = [line for _, lines in in_files for line in lines]
    left_out += [line for found in tables for line in found.left_out]
    if changed and _adds_changed(changed, interview):
        wanted = {*new, *changed}
        new = [night for night in nights if night in wanted]
    else:
        other = Message("the club has it with other figures")
        left_out = [*(side_by_side(Day(night.started), other) for night in changed), *left_out]
    if len(club.nights) + len(new) > record.MOST_NIGHTS:
        message = Message(
            "That makes {count} nights, and a club holds {most}.",
            count=len(club.nights) + len(new),
            most=record.MOST_NIGHTS,
        )
        raise Refusal("club_full", message)
    lines = [*dict.fromkeys(left_out)]
    return Conversion(club, new, already_here, people.members, people.new_names, lines)
