"""Who is who: names that fit at a table, and which spellings are one person."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from difflib import SequenceMatcher

from companion.club.record import MOST_MEMBERS
from companion.club.state import Club
from companion.log.names import LONGEST_NAME, is_plain, name_key, unlike
from companion.spreadsheets.questions import NO, YES, YES_OR_NO, Interview, Query
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import Message, Typed, listing

IMPORTED = "sheet-"  # How the id of a night from a spreadsheet starts.
_MOST_SPELLINGS = 500
_MOST_ASKED = 30


def _shortened(name: str) -> str:
    """
    >>> _shortened("Cy (Ben's cousin from Leeds)"), _shortened("Maximiliana Featherstonehaugh")
    ('Cy', 'Maximiliana Featherston…')
    """
    if len(name) > LONGEST_NAME:
        name = re.sub(r"(?<=\w) *\(.*\)", "", name)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1].rstrip() + "…"


def fitting_names(spellings: Iterable[str], interview: Interview) -> dict[str, str]:
    """For each spelling. Those that differ only in case get the commonest."""
    counted, fitted, taken = Counter(spellings), dict[str, str](), {"kitty"}
    if len(counted) > _MOST_SPELLINGS:
        raise _too_many()
    # Those that need no change choose first.
    for spelling in sorted(counted, key=lambda it: (len(it) > LONGEST_NAME, -counted[it])):
        if (folded := name_key(spelling)) not in fitted:
            plain = "".join(filter(is_plain, spelling)).strip()
            fitted[folded] = name = unlike(_shortened(plain if name_key(plain) else "?"), taken)
            taken.add(name_key(name))
            if name != spelling:
                old, new = Typed(plain), Typed(name)
                interview.note(Message("“{old}” comes in as “{new}”.", old=old, new=new))
    return {spelling: fitted[name_key(spelling)] for spelling in counted}


def _too_many() -> Refusal:
    return Refusal(
        "club_full", Message("A club can have at most {most} members.", most=MOST_MEMBERS)
    )


def _members(club: Club) -> dict[str, Player]:
    """By `name_key`. A name from an earlier import still means whom it meant then."""
    first = (
        (name, club.member(Player(number))) for number, name in enumerate(club.roster.names, 1)
    )
    imported = (
        (night.summary.first_names[who], member)
        for night in club.nights.values()
        if night.summary.id.startswith(IMPORTED)
        for who, member in night.members.items()
    )
    present = ((name, member) for member, name in club.names.items() if member is not KITTY)
    named = dict((*first, *present, *imported))
    return {name_key(name): member for name, member in named.items() if member in club.names}


def _letters(name: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFKD", name.casefold()) if c.isalpha())


def _is_like(one: str, other: str) -> bool:
    """
    >>> [_is_like("ben", other) for other in ("benny", "bent", "ken")]
    [True, True, False]
    """
    short, long = sorted((one, other), key=len)
    if len(short) < 3 or short[0] != long[0]:
        return bool(short) and short == long
    return long.startswith(short) or SequenceMatcher(None, short, long).ratio() >= 0.8


def _by_id(ids: Iterable[Sequence[str]], interview: Interview) -> Iterator[tuple[str, str]]:
    shared = [names for names in ids if len(names) > 1]
    if shared:
        about = listing((listing(map(Typed, names)) for names in shared[:10]), ",")
        words = Message("Are names with the same id one person?")
        if interview.ask(Query("by id", words, YES_OR_NO, ("--by-id",), about), NO) == YES:
            yield from ((name, names[0]) for names in shared for name in names[1:])


def same(name: str, other: str) -> str:
    """The name of the answer to whether these two are one person."""
    return "same " + "\n".join(sorted(map(name_key, (name, other))))


class People:
    """The club's member for each name in the nights. New ones are numbered after the roster's."""

    def __init__(
        self,
        nights: Sequence[Collection[str]],
        ids: Iterable[Sequence[str]],
        club: Club,
        interview: Interview,
    ) -> None:
        self._played: dict[str, set[int]] = {}
        for number, names in enumerate(nights):
            for name in names:
                self._played.setdefault(name, set()).add(number)
        known = _members(club)
        self._known = {
            name: known[name_key(name)] for name in self._played if name_key(name) in known
        }
        self._known |= {club.names[member]: member for member in club.members} | self._known
        # Members first, and then whoever played most: a person goes by the first of their names.
        newcomers = sorted(self._played, key=lambda name: -len(self._played[name]))
        self._order = {
            name: at for at, name in enumerate(dict.fromkeys([*self._known, *newcomers]))
        }
        self._goes_by = {name: name for name in self._order}
        for name, other in _by_id(ids, interview):
            self._join(name, other)
        self._ask_about_spellings(interview)
        self.new_names = [
            name for name in self._played if self._goes_by[name] == name and name not in self._known
        ]
        if self.new_names and len(club.members) + len(self.new_names) > MOST_MEMBERS:
            raise _too_many()
        after = enumerate(self.new_names, start=len(club.roster.names) + 1)
        members = self._known | {name: Player(number) for number, name in after}
        self.members: Mapping[str, Player] = {
            name: members[self._goes_by[name]] for name in self._played
        }

    def _join(self, name: str, other: str) -> None:
        """Two who are members already stay two. The club's own Merge can be undone."""
        kept, gone = sorted(
            (self._goes_by[name], self._goes_by[other]), key=self._order.__getitem__
        )
        if gone not in self._known:
            self._goes_by = {it: kept if by == gone else by for it, by in self._goes_by.items()}

    def _ask_about_spellings(self, interview: Interview) -> None:
        """Two names that were at one night are two people."""
        names, asked = [*self._order], 0
        letters = {name: _letters(name) for name in names}
        has_answers = any(name.startswith("same ") for name in interview.answers)
        for at, name in enumerate(names):
            for other in () if name in self._known else names[:at]:
                is_answered = has_answers and same(name, other) in interview.answers
                if self._goes_by[name] == self._goes_by[other] or not (
                    is_answered
                    or (
                        asked < _MOST_ASKED
                        and _is_like(letters[name], letters[other])
                        and self._played[name].isdisjoint(self._played.get(other, ()))
                    )
                ):
                    continue
                asked += 1
                words = Message(
                    "Is {name} the same as {other}?", name=Typed(name), other=Typed(other)
                )
                query = Query(same(name, other), words, YES_OR_NO, (f'--same "{name}" "{other}"',))
                if interview.ask(query, NO) == YES:
                    self._join(name, other)
