"""Dates as people write them, in our languages or German, before their order or year is known.

>>> [written(cell)[:3] for cell in ("Thu 3-Apr-25", "3 апреля 2025 г.", "April 3rd", "45750")]
[(2025, 4, 3), (2025, 4, 3), (None, 4, 3), (2025, 4, 3)]
>>> written("1/8 (2)")
WrittenDate(year=None, month=1, day=8, either_way=True, time='', text='1/8 (2)')
"""

import re
import unicodedata
from contextlib import suppress
from datetime import UTC, date, datetime, timedelta
from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

from babel import Locale

from companion.language.languages import LANGUAGES
from companion.spreadsheets.grids import Cell

# The site and the phone app have Babel's data only for our own languages.
_GERMAN = "januar februar märz april mai juni juli august september oktober november dezember"
_EXCEL_EPOCH = date(1899, 12, 30)
_YEAR = r"(?P<year>(?:19|20)\d\d)"
_ANY_YEAR = r"'?(?P<year>(?:19|20)?\d\d)"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|º|-?го)?"
_GAP = r"(?:[-/., ]|\bdel?\b|\bof\b)*"
_TIME = re.compile(r"t?(\d\d?):(\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]\.? ?m\b\.?)?(z|[-+]\d\d:\d\d)?")


class WrittenDate(NamedTuple):
    year: int | None
    month: int
    day: int
    either_way: bool  # Both are numbers, and `month` is only the one that came first.
    time: str  # ISO 8601, with any offset. Empty if there is none, and for midnight.
    text: str


@cache
def _months() -> dict[str, int]:
    """By name, and by any start of a name that no other month's has."""
    names = [*enumerate(_GERMAN.split(), start=1), (3, "mrz")]
    for code, context, width in product(
        LANGUAGES, ("format", "stand-alone"), ("wide", "abbreviated")
    ):
        names += Locale.parse(code).months[context][width].items()
    starts: dict[str, set[int]] = {}
    for month, spelled in names:
        name = _tidied(spelled).rstrip(".॰")
        for length in range(min(3, len(name)), len(name) + 1):
            starts.setdefault(name[:length], set()).add(month)
    return {start: months.pop() for start, months in starts.items() if len(months) == 1}


@cache
def _patterns() -> list[re.Pattern[str]]:
    names = "|".join(sorted(_months(), key=len, reverse=True))
    month = rf"(?<![^\W\d])(?P<month>{names})(?![^\W\d])॰?"
    spellings = (
        rf"{_YEAR}[-/._ ] ?(?P<month>\d\d?)[-/._ ] ?(?P<day>\d\d?)",
        rf"{_YEAR}(?P<month>[01]\d)(?P<day>[0-3]\d)",
        rf"(?P<first>\d\d?)(?P<mark>[-/._]) ?(?P<day>\d\d?)(?P=mark) ?{_ANY_YEAR}",
        rf"{_YEAR}{_GAP}{month}{_GAP}{_DAY}",
        rf"{month}{_GAP}{_DAY}[-/., ]+{_YEAR}",
        rf"{_DAY}{_GAP}{month}(?:{_GAP}{_ANY_YEAR})?",
        rf"{month}{_GAP}{_DAY}(?:[-/., ]+{_ANY_YEAR})?",
        rf"{month}{_GAP}{_YEAR}",
        r"(?P<first>\d\d?)[-/](?P<day>\d\d?)",
        r"(?<![^ ])(?P<first>\d\d?)\.(?P<day>\d\d|\d(?=\.))",
    )
    return [re.compile(rf"(?<!\d){each}(?!\d)") for each in spellings]


def _tidied(text: str) -> str:
    """In lower case and ASCII digits. Hindi is written with and without its nukta."""
    letters = unicodedata.normalize("NFKC", text).lower().replace("\u093c", "")
    return "".join(str(unicodedata.decimal(c, c)) for c in letters)


def _time(found: re.Match[str] | None) -> str:
    if found is None:
        return ""
    hour, minute, second = (int(each or 0) for each in found.groups()[:3])
    if found[4]:
        hour = hour % 12 + 12 * found[4].startswith("p")
    time = f"{hour:02}:{minute:02}:{second:02}{(found[5] or '').replace('z', '+00:00')}"
    with suppress(ValueError):
        datetime.fromisoformat(f"2000-01-01T{time}")
        return "" if time.startswith("00:00:00") else time
    return ""


def _counted(text: str) -> WrittenDate | None:
    """Excel's days since 1900, or Unix's seconds or milliseconds since 1970."""
    if re.fullmatch(r"(3[6-9]|4\d|5[0-4])\d{3}([.,]\d+)?", text):
        day = _EXCEL_EPOCH + timedelta(int(text[:5]))
        return WrittenDate(day.year, day.month, day.day, False, "", text)
    if re.fullmatch(r"1\d{9}(\d{3})?", text):
        at = datetime.fromtimestamp(int(text[:10]), UTC)
        return WrittenDate(at.year, at.month, at.day, False, at.timetz().isoformat(), text)
    return None


def is_real(year: int | None, month: int, day: int) -> bool:
    with suppress(ValueError):
        return bool(date(year or 2000, month, day))
    return False


def written(cell: Cell) -> WrittenDate | None:
    """The date that is anywhere in this cell."""
    return _written(str(cell)[:100])


@lru_cache(maxsize=4096)
def _written(cell: str) -> WrittenDate | None:
    text = _tidied(cell)
    if not re.search(r"\d", text):
        return None
    time, text = _time(_TIME.search(text)), _TIME.sub(" ", text)
    found = next(filter(None, (pattern.search(text) for pattern in _patterns())), None)
    if found is None:
        return _counted(text)
    parts = found.groupdict()
    year = int(parts["year"]) if parts.get("year") else None
    year = year + 2000 if year is not None and year < 100 else year
    named, day = parts.get("first") or parts["month"], int(parts.get("day") or 1)
    month, either_way = _months().get(named) or int(named), "first" in parts
    if is_real(year, month, day) or (either_way and is_real(year, day, month)):
        return WrittenDate(year, month, day, either_way, time, cell)
    return None


def in_caption(text: str) -> WrittenDate | None:
    """Among other words, "1/2" is the stakes."""
    found = written(text)
    is_stakes = found and found.either_way and not found.year and any(map(str.isalpha, text))
    return None if is_stakes else found


def year_in(text: str) -> int | None:
    found = re.findall(rf"(?<!\d){_YEAR}(?!\d)", text)
    return int(found[0]) if len(found) == 1 else None
