"""Names that fit a seat or a row, in the smallest print."""

from collections.abc import Iterable
from functools import lru_cache

from companion.ui.pen import Pen
from companion.ui.widgets.short_names import shortened
from companion.ui.widgets.text import SMALLEST, ems
from engines.words import Typed, Words


@lru_cache(maxsize=16)
def names_within(names: tuple[str, ...], width: float) -> list[str]:
    return shortened(names, lambda name: ems(name) * SMALLEST <= width)


def told_apart(pen: Pen, name: Words, among: Iterable[Words], width: float) -> Words:
    said, names = pen.say(name), tuple(map(pen.say, among))
    return Typed(names_within(names, width)[names.index(said)])
