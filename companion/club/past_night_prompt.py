"""Adding a whole past night to a club: its date, who played, and their results."""

from collections.abc import Sequence
from datetime import date, timedelta
from functools import partial

from companion.club.state import Club
from companion.log import moments
from companion.log.codec import Json
from companion.log.names import clean_name, name_key, taken
from companion.money.results_prompt import ask_terms, ask_winnings
from companion.table.past_nights import record_of
from engines.fields import Choice, Count, Counts, Option, Players, Questions, Text
from engines.players import Player
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Day, Message, Typed, Verbatim, Words, listing

_RECENT_DAYS, _YEARS = 8, 9


def _noon(day: date) -> str:
    """With no time zone, so that it is the same date for every reader."""
    return f"{day.isoformat()}T12:00:00"


def _ask_earlier_day(today: date) -> Questions[date]:
    years = range(today.year, today.year - _YEARS, -1)
    options = tuple(Option(year, Verbatim(str(year))) for year in years)
    year = yield from Choice("year", Message("In which year?"), options).ask()
    rows = (Count("day", Message("Day"), 1, 31), Count("month", Message("Month"), 1, 12))
    typed = yield from Counts("date", Message("When was it?"), rows).ask()
    try:
        day = date(year, typed["month"], typed["day"])
    except ValueError:
        raise Refusal("bad_value", Message("That month has no such day.")) from None
    if day > today:
        raise Refusal("bad_value", Message("That day is still to come."))
    return day


def _ask_day(today: date) -> Questions[date]:
    recent = (today - timedelta(days) for days in range(_RECENT_DAYS))
    options: tuple[Option[date | None], ...] = (
        *(Option(day, Day(_noon(day), with_year=False)) for day in recent),
        Option(None, Message("Earlier"), quiet=True),
    )
    day = yield from Choice("day", Message("When was it?"), options).ask()
    return day or (yield from _ask_earlier_day(today))


def _ask_newcomer(names: Sequence[str]) -> Questions[str]:
    typed = yield from Text("player", Message("Add a player"), Message("Name"), kind="name").ask()
    name = clean_name(typed)
    if name_key(name) in map(name_key, names):
        raise taken(name)
    return name


def _ask_names(club: Club, regulars: Sequence[Player]) -> Questions[list[str]]:
    names: list[str] = []
    if club.members:
        field = Players("players", Message("Who played?"), tuple(club.members), 0, tuple(regulars))
        names = [club.names[member] for member in (yield from field.ask())]
    while True:
        options = (
            Option(False, Message("That is everyone"), enabled=len(names) > 1),
            Option(True, Message("Someone new"), quiet=True),
        )
        so_far = listing(map(Typed, names)) if names else None
        if not (yield from Choice("more", Message("Anyone else?"), options, about=so_far).ask()):
            return names
        names.append((yield from _ask_newcomer(names)))


def _ask_night(club: Club, regulars: Sequence[Player], today: date) -> Questions[Json]:
    day = yield from _ask_day(today)
    names = yield from _ask_names(club, regulars)
    labels: dict[str, Words] = {name: club.known.get(name_key(name), Typed(name)) for name in names}
    won = yield from ask_winnings(labels, {})
    terms = yield from ask_terms(sum(won.values()))
    # Noon may be still to come, and would then hide the evening that is in play.
    started = moments.now() if day == today else _noon(day)
    return record_of(club.money.code, started, won, settled=terms.settled, note=terms.note)


def past_night(club: Club, regulars: Sequence[Player], today: date) -> Prompt[Json]:
    """It gives the night's record. `regulars` are ticked at first."""
    questions = partial(_ask_night, club, regulars, today)
    return Prompt(dict, None, Message("Add a past night"), questions, tone="quiet")
