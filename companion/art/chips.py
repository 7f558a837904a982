"""A pot as stacks of chips. It grows with the pot, but is a picture and not a count.

>>> stacks(3), stacks(51)
([3], [5, 9, 4])
"""

from functools import lru_cache
from math import log2

from companion.art.svg import drawing

WIDTH, HEIGHT = 132, 66
_STACKED = ("red", "blue", "black", "green")
_PAINTS = {
    "white": "#f4f1e8",
    "red": "#c9303c",
    "blue": "#2f6fd0",
    "green": "#2aa56e",
    "black": "#23282a",
    "yellow": "#f2cf3c",
    "orange": "#ef8332",
    "purple": "#8a4fc8",
    "grey": "#8d9592",
}
_ONE_FOR_ONE = 6  # Up to here each bet is a chip. After it, each doubling adds four.
# The stack on which each further chip lands, so that they rise unevenly, as real ones do.
_LANDING = "0000111101111222122220133330323203"
_PITCH, _THICK = 33, 5


def stacks(pot: int) -> list[int]:
    """The height of each stack, for a pot of so many of its game's smallest bets."""
    chips = max(pot, 0)
    if pot > _ONE_FOR_ONE:
        chips = _ONE_FOR_ONE + round(4 * log2(pot / _ONE_FOR_ONE))
    landed = _LANDING[:chips]
    return [landed.count(stack) for stack in sorted(set(landed))]


@lru_cache(maxsize=128)
def chips_svg(pot: int, *, inline: bool = False) -> str:
    heights = stacks(pot)
    first = (WIDTH - _PITCH * (len(heights) - 1)) // 2
    body = "".join(
        _stack(first + _PITCH * place, chips, _PAINTS[_STACKED[place]])
        for place, chips in enumerate(heights)
    )
    return drawing(WIDTH, HEIGHT, body, inline=inline)


def chip_svg(colour: str, *, inline: bool = False) -> str:
    """One chip, from above. Its colour's name is always written beside it."""
    spots = _PAINTS["grey" if colour == "white" else "white"]
    body = (
        f'<circle cx="16" cy="16" r="15" fill="{_PAINTS[colour]}" stroke="#8d9592"/>'
        f'<circle cx="16" cy="16" r="12.5" fill="none" stroke="{spots}" stroke-width="4"'
        ' stroke-dasharray="5 8.09"/>'
    )
    return drawing(32, 32, body, inline=inline)


def _stack(x: int, chips: int, colour: str) -> str:
    tall = chips * _THICK
    top = HEIGHT - 6 - tall
    rims = "m-30 5a15 5 0 0 0 30 0" * chips
    return (
        f'<g transform="translate({x} {top})" fill="{colour}">'
        f'<path d="M-15 0v{tall}a15 5 0 0 0 30 0V0"/>'
        f'<path d="M-10 3v{tall}M0 5v{tall}M10 3v{tall}" stroke="#f4f1e8" stroke-width="3"/>'
        f'<path d="M15 0{rims}" fill="none" stroke="#000" stroke-opacity=".45"/>'
        '<ellipse rx="15" ry="5" stroke="#000" stroke-opacity=".3"/>'
        '<ellipse rx="10" ry="3" stroke="#f4f1e8" stroke-dasharray="4 3"/></g>'
    )
