"""The rows that edit a game's levels of blinds, and its breaks."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from companion.ui.setups.rows import Asked, OptionsT, Row
from engines.fields import MOST, Amount, Choice, Count, Counts, Option, Questions
from engines.levels import MOST_MINUTES, Level, check_levels, number_of
from engines.prompts import Prompt
from engines.words import Cash, Message, Plural, Words, side_by_side

Levels = tuple[Level, ...]

_MOST_LEVELS = 60
_BREAK = 10


def _minutes(minutes: Words) -> Words:
    return Message("{minutes} min", minutes=minutes)


def _blinds(level: Level, *, money: bool) -> Words:
    return side_by_side(*(Cash(each) if money else each for each in level.blinds), between=" / ")


def _name(levels: Levels, at: int) -> Words:
    if levels[at].is_break:
        return Message("Break")
    return Message("Level {number}", number=number_of(levels, at))


def _ask_minutes(question: Words, now: int) -> Questions[int]:
    return Amount("minutes", question, 1, MOST_MINUTES, _minutes, money=False, start=now).ask()


def _ask_blinds(title: Words, level: Level, *, money: bool) -> Questions[Level]:
    small, big = level.blinds
    rows = (
        Count("small", Message("Small blind"), 0, MOST, small),
        Count("big", Message("Big blind"), 1, MOST, big),
        Count("ante", Message("Ante"), 0, MOST, level.ante),
    )
    typed = yield from Counts("blinds", title, rows, money=money).ask()
    return replace(level, blinds=(typed["small"], typed["big"]), ante=typed["ante"])


def _ask_change(levels: Levels, at: int, *, money: bool) -> Questions[Levels]:
    """What takes the place of `levels[at]`."""
    level, name = levels[at], _name(levels, at)
    ways = [Option("minutes", Message("Minutes"), _minutes(level.minutes))]
    if not level.is_break:
        ways.insert(0, Option("blinds", Message("Blinds"), _blinds(level, money=money)))
    if not level.is_break and len(levels) < _MOST_LEVELS:
        ways.append(Option("level", Message("Add a level after it")))
        if at + 1 < len(levels) and not levels[at + 1].is_break:
            ways.append(Option("break", Message("Add a break after it")))
    ways.append(Option("remove", Message("Remove it"), quiet=True))
    match (yield from Choice("way", name, tuple(ways)).ask()):
        case "blinds":
            return ((yield from _ask_blinds(name, level, money=money)),)
        case "minutes":
            return (replace(level, minutes=(yield from _ask_minutes(name, level.minutes))),)
        case "level":
            return (level, (yield from _ask_blinds(Message("The new level"), level, money=money)))
        case "break":
            return (level, Level(_BREAK))
        case _:
            return ()


def _ask_levels(levels: Levels, *, money: bool) -> Questions[Levels]:
    options: list[Option[int | None]] = []
    for at, level in enumerate(levels):
        name, minutes = _name(levels, at), _minutes(level.minutes)
        if level.is_break:
            options.append(Option(at, name, minutes))
        else:
            options.append(Option(at, _blinds(level, money=money), side_by_side(name, minutes)))
    every = Message("Minutes for every level")
    options.append(Option(None, every, quiet=True))
    about = Message("Tap one to change it.")
    chosen = yield from Choice("level", Message("Levels"), tuple(options), about=about).ask()
    if chosen is None:
        each = yield from _ask_minutes(every, levels[-1].minutes)
        return tuple(it if it.is_break else replace(it, minutes=each) for it in levels)
    instead = yield from _ask_change(levels, chosen, money=money)
    changed = (*levels[:chosen], *instead, *levels[chosen + 1 :])
    check_levels(changed)
    return changed


def _ask_breaks(levels: Levels) -> Questions[Levels]:
    first = next((at for at, level in enumerate(levels) if level.is_break), None)
    length = _BREAK if first is None else levels[first].minutes
    rows = (
        Count("every", Message("Levels between breaks"), 0, _MOST_LEVELS, first or 0),
        Count("minutes", Message("Minutes"), 1, MOST_MINUTES, length),
    )
    about = Message("With 0 levels, there are no breaks.")
    typed = yield from Counts("breaks", Message("Breaks"), rows, about=about).ask()
    changed: list[Level] = []
    for played, level in enumerate(level for level in levels if not level.is_break):
        if played and typed["every"] and not played % typed["every"]:
            changed.append(Level(typed["minutes"]))
        changed.append(level)
    return tuple(changed)


def level_rows(
    levels: Levels, keep: Callable[[Levels], OptionsT], *, money: bool
) -> Iterator[Row[OptionsT]]:
    """No rows if there are no levels. `money` says that blinds are money, and not chips."""

    def row(
        name: str, label: Words, answer: Words, ask: Callable[[], Questions[Levels]]
    ) -> Row[OptionsT]:
        def questions() -> Questions[OptionsT]:
            return keep((yield from ask()))

        return Asked(Prompt(type(keep(levels)), None, label, questions, answer, way=name))

    played = [level for level in levels if not level.is_break]
    if not played:
        return
    first = Message(
        "{minutes} min, from {blinds}",
        minutes=played[0].minutes,
        blinds=_blinds(played[0], money=money),
    )
    yield row("levels", Message("Levels"), first, partial(_ask_levels, levels, money=money))
    breaks = len(levels) - len(played)
    count = Plural("{count} break", "{count} breaks", breaks) if breaks else Message("None")
    yield row("breaks", Message("Breaks"), count, partial(_ask_breaks, levels))
