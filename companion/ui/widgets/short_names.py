"""Names cut short, but never until two look alike.

>>> shortened(["Ana", "Alexandra Montague", "Bartholomew"], lambda name: len(name) <= 9)
['Ana', 'Alexandra', 'Bartholo…']
>>> shortened(["Alexandra Smith", "Alexandra Stone"], lambda name: len(name) <= 9)
['Alexa…Smi', 'Alexa…Sto']
>>> shortened(["Alexandra", "Alexandra Junior"], lambda name: len(name) <= 9)
['Alexandra', 'Alexa…a J']
"""

import unicodedata
from collections.abc import Callable, Sequence

_TELLING = 3  # This many letters are enough to recognise a name.


def shortened(names: Sequence[str], fits: Callable[[str], bool]) -> list[str]:
    # Shortening would cut off one of the two marks around right-to-left text.
    names = [name.strip("\u2068\u2069") for name in names]
    short = [_short(name, fits) for name in names]
    for at, name in enumerate(names):
        shown = _short(name, fits).removesuffix("…")
        alike = [other for other in names if other != name and other.startswith(shown)]
        if alike and not fits(name):
            parting = max(_shared(name, other) for other in alike)
            short[at] = _cut(name[: max(parting - 1, 1)], _from(name, parting), fits)
    return short


def _shared(one: str, other: str) -> int:
    """How many letters they begin with in common."""
    length = 0
    while length < len(one) and other.startswith(one[: length + 1]):
        length += 1
    return length


def _short(name: str, fits: Callable[[str], bool]) -> str:
    if fits(name):
        return name
    first = name.partition(" ")[0]
    return first if len(first) >= _TELLING and fits(first) else _cut(name, "", fits)


def _from(name: str, parting: int) -> str:
    """The part of a name around the first letter in which it differs from the others."""
    before = name[parting - 1 : parting].strip()
    return (before + name[parting:])[:_TELLING].strip()


def _cut(start: str, end: str, fits: Callable[[str], bool]) -> str:
    length = len(start)
    while length > 1 and not fits(f"{start[:length].rstrip()}…{end}"):
        length -= 1
        while length > 1 and unicodedata.category(start[length]).startswith("M"):
            length -= 1  # An accent or a vowel sign stays with its letter.
    return f"{start[:length].rstrip()}…{end}"
