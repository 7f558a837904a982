"""A club as it stands: its own log, its roster and its nights' summaries, added up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from companion.club import entry_checks
from companion.club.actions import FromNight, read_club_action
from companion.club.entries import FOUNDING, number_of
from companion.club.kitties import Kitties, kitties_left, taken_from
from companion.club.log import ClubLog
from companion.club.nights import ClubNight, NightLine, moment_of, sitters, table_numbers
from companion.club.roster import Roster
from companion.language.languages import Language
from companion.language.wording import Wording
from companion.log import moments
from companion.log.codec import Json
from companion.log.names import name_key, unlike
from companion.log.undo import MOST_ENTRIES, Redo
from companion.money import couples
from companion.money.currency import Currency
from companion.money.ledger import Ledger
from companion.money.ledger_actions import Booking, PayTogether
from companion.money.ledger_lines import Amounts
from companion.money.ledger_rules import check_kitty
from companion.table.summary import Summary
from engines.actions import Action
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import AtTable, Message, Words


class Head(NamedTuple):
    id: str  # The same through exports, and when the code is renewed.
    name: str
    money: Currency


@dataclass(frozen=True, eq=False, repr=False)
class Club:
    """Immutable, as a table is. Nothing of a night is copied, so a correction shows at once."""

    head: Head
    log: ClubLog = field(default_factory=lambda: ClubLog(FOUNDING))
    roster: Roster = field(default_factory=Roster)
    summaries: Mapping[str, Summary] = field(default_factory=dict)  # By the night's code.

    @property
    def money(self) -> Currency:
        return self.head.money

    @property
    def version(self) -> int:
        return self.log.version

    @property
    def latest(self) -> Words | None:
        log = self.log
        if log.just_undid and log.undone:
            return Message("Taken back: {event}", event=log.undone.state.title)
        return log.last.title if log.last else None

    def member(self, number: Player) -> Player:
        """Who stands for this member after any merges."""
        return self.log.merged.get(number, number)

    @cached_property
    def nights(self) -> Mapping[str, ClubNight]:
        """By code, in the order in which they were added."""
        nights, links = {}, self.roster.nights
        summaries = {code: self.summaries[code] for code in links if code in self.summaries}
        tables = table_numbers(summaries)
        for code, summary in summaries.items():
            members = links[code].members.items()
            there = {who: self.member(member) for who, member in members if who in summary.names}
            nights[code] = ClubNight(code, summary, links[code].since, there, tables.get(code))
        return nights

    @cached_property
    def by_date(self) -> list[ClubNight]:
        return sorted(self.nights.values(), key=lambda night: night.moment)

    @cached_property
    def played(self) -> list[ClubNight]:
        """By date. A table that has only been taught is not yet a night to list or to count."""
        return [night for night in self.by_date if not night.summary.only_taught]

    def place_of(self, summary: Summary) -> int:
        """The `since` for an old table that is brought in: that of the next night by date."""
        later = (night.since for night in self.by_date if night.moment > moment_of(summary))
        return next(later, self.version)

    @cached_property
    def members(self) -> list[Player]:
        """In the order in which they first sat down. One whose joining was undone is not here."""
        present = {member for night in self.nights.values() for member in night.members.values()}
        present.update(self.log.merged.values(), *(line.change for line in self.log.lines))
        return sorted(present - {KITTY}, key=lambda member: member.number)

    def _wanted_name(self, member: Player) -> str:
        return self.log.renamed.get(member) or self.roster.first_name(member)

    @cached_property
    def names(self) -> Mapping[Player, str]:
        names, taken = {KITTY: "kitty"}, {"kitty"}
        for member in self.members:
            # An undo can give a member back a name that another has taken since.
            names[member] = unlike(self._wanted_name(member), taken)
            taken.add(name_key(names[member]))
        return names

    @cached_property
    def known(self) -> Mapping[str, Player]:
        return {name_key(name): member for member, name in self.names.items()}

    @cached_property
    def _every_name(self) -> Mapping[Player, str]:
        """The history also speaks of members who were merged, or whose nights are gone."""
        numbers = map(Player, range(1, len(self.roster.names) + 1))
        former = {
            each: self.names.get(self.member(each), self._wanted_name(each)) for each in numbers
        }
        return {**former, **self.names}

    def wording(self, language: Language) -> Wording:
        return Wording(language, self._every_name, self.money)

    def at_table(self, words: Words) -> AtTable:
        return AtTable(words, self._every_name, self.money.code)

    @cached_property
    def ledger(self) -> Ledger:
        """Its own lines, with each night after the entry that was the latest when it was added."""
        placed = [(line.entry, line) for line in self.log.lines]
        for night in self.played:
            moved = {member: amount for member, amount in night.balances.items() if amount}
            placed.append((night.since, NightLine(0, moved, night)))
        placed.sort(key=lambda each: each[0])
        return Ledger.of([line for _, line in placed], self.names, self._couples())

    def _couples(self) -> couples.Together:
        """A night brings its own. What was said later, there or in the club's log, prevails."""
        said = [
            (each.entry, each.action)
            for each in self.log.entries
            if isinstance(each.action, PayTogether)
        ]
        for night in self.by_date:
            for who, payer in night.summary.together.items():
                said.append((night.since, PayTogether(night.members[who], night.members[payer])))
        together: couples.Together = {}
        for _, each in sorted(said, key=lambda placed: placed[0]):
            who, through = self.member(each.player), each.with_ and self.member(each.with_)
            together = couples.paired(together, who, through)
        return {who: payer for who, payer in together.items() if {who, payer} <= self.names.keys()}

    @property
    def balances(self) -> Amounts:
        """Of every member, and of the kitty."""
        return self.ledger.plan.balances

    @cached_property
    def kitties(self) -> Kitties:
        return kitties_left(self.by_date, self.log.entries, self.ledger)

    @property
    def everyone(self) -> list[Player]:
        return self.members

    @property
    def seated(self) -> tuple[Player, ...]:
        return tuple(self.members)

    def with_nights(self, summaries: Mapping[str, Summary]) -> "Club":
        """With these as its nights. Whoever is new in one is matched to a member by name."""
        club = replace(self, summaries=summaries)
        for code in summaries:
            club = club.meeting(code)
        return club

    def meeting(self, code: str) -> "Club":
        """With a member for each player of that night."""
        players = sitters(self.summaries[code])
        if self.roster.has_met(code, players):
            return self
        return replace(self, roster=self.roster.meeting(code, players, self.known, self.version))

    def enter(self, action: Action | Json) -> tuple["Club", Json]:
        """The club after this action, and the entry to store for it."""
        if self.version >= MOST_ENTRIES:
            message = Message("A club holds {most} entries. Start a new one.", most=MOST_ENTRIES)
            raise Refusal("log_full", message)
        try:
            typed = action if isinstance(action, Action) else read_club_action(action, self.known)
            if isinstance(typed, FromNight):
                return self._enter(typed.action, typed.night)
            return self._enter(typed)
        except Refusal as refusal:
            raise Refusal(refusal.code, self.at_table(refusal.message)) from None

    def _enter(self, action: Action, night: str = "") -> tuple["Club", Json]:
        entry = entry_checks.entry_for(self, self.names, action, self.version + 1)
        entry["at"] = moments.now()
        spent = -entry.get("booked", {}).get(number_of(KITTY), 0)
        if isinstance(action, Booking) and spent > 0:
            entry["kitties"] = taken_from({night: 0, **self.kitties}, spent)
        after, _ = self.replay(entry)
        if isinstance(action, Redo):  # A night may have spent the same kitty since the undo.
            check_kitty(self.balances[KITTY], self.balances[KITTY] - after.balances[KITTY])
        return after, entry

    def replay(self, raw: Json) -> tuple["Club", Json]:
        return replace(self, log=self.log.replay(raw)), raw
