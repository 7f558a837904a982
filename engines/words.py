"""Sentences that mention players and money without knowing names or currency.

An engine writes `f"{player} calls {cash(200)}"`; `spell` later makes it "Ben calls $2.00".
So a rename reaches the whole history. The marks are control characters, which no typed text
may hold.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import NewType

Player = NewType("Player", str)

_MARK = re.compile("\x01\\d+\x02|\x03(-?\\d+)\x02")


def player(number: int) -> Player:
    return Player(f"\x01{number}\x02")


def number_of(who: Player) -> int:
    return int(who[1:-1])


KITTY = player(0)


def cash(amount: int) -> str:
    return f"\x03{amount}\x02"


def spell(text: str, names: Mapping[Player, str], money: Callable[[int], str]) -> str:
    if "\x02" not in text:
        return text

    def word(mark: re.Match[str]) -> str:
        # A sheet can outlast the joining of the player whom it names.
        return money(int(mark[1])) if mark[1] else names.get(Player(mark[0]), "someone")

    return _MARK.sub(word, text)


def listing(items: Iterable[str], joiner: str = "and") -> str:
    """`listing("abc")` is "a, b and c"."""
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {joiner} {last}" if most else last


def counted(number: int, thing: str) -> str:
    """`counted(2, "card")` is "2 cards"."""
    return f"{number} {thing}{'' if number == 1 else 's'}"


def win(winners: Iterable[Player]) -> str:
    """`win([ana])` is "Ana wins", and `win([ana, ben])` is "Ana and Ben win"."""
    names = [*winners]
    return f"{listing(names)} {'wins' if len(names) == 1 else 'win'}" if names else "Nobody wins"


def ordinal(place: int) -> str:
    return {1: "1st", 2: "2nd", 3: "3rd"}.get(place, f"{place}th")
