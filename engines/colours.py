"""What each colour of chip is worth, and counting a stack by them.

>>> total({"white": 5, "red": 25, "blue": 100}, {"white": 14, "blue": 6})
670
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

from engines.actions import Action
from engines.fields import MOST, Count, Counts, Questions, Review, doubt
from engines.prompts import Prompt
from engines.refusal import Refusal, check_option
from engines.words import Cash, Message, Term, Verbatim, Words, listing, side_by_side

Colours = Mapping[str, int]  # What a chip of each colour is worth, as a stack is counted.

NAMES: Mapping[str, Message] = {
    "white": Term("chip", "White"),
    "red": Term("chip", "Red"),
    "blue": Term("chip", "Blue"),
    "green": Term("chip", "Green"),
    "black": Term("chip", "Black"),
    "yellow": Term("chip", "Yellow"),
    "orange": Term("chip", "Orange"),
    "purple": Term("chip", "Purple"),
    "grey": Term("chip", "Grey"),
}
TITLE = Message("Chip colours")
_MOST_OF_A_COLOUR = 9999


@dataclass(frozen=True)
class SetColours(Action):
    do = "colours"
    colours: dict[str, int]


def check_colours(colours: Colours) -> None:
    for colour, value in colours.items():
        if colour not in NAMES:
            names = listing(map(Verbatim, NAMES), "or")
            raise Refusal("bad_option", Message("A chip's colour must be {names}.", names=names))
        check_option(NAMES[colour], value, 1)


def _shown(value: int, *, money: bool) -> Words:
    return Cash(value) if money else value


def _lowest_first(colours: Colours) -> list[str]:
    return sorted(colours, key=colours.__getitem__)


def described(colours: Colours, *, money: bool) -> Words:
    each = [
        side_by_side(NAMES[colour], _shown(colours[colour], money=money), between=" ")
        for colour in _lowest_first(colours)
    ]
    return listing(each, ",") if each else Message("Not said")


def colours_set(colours: Colours, *, money: bool) -> Words:
    return Message("{heading}: {body}", heading=TITLE, body=described(colours, money=money))


def ask_colours(now: Colours, stack: int, *, money: bool) -> Questions[dict[str, int]]:
    """`stack` is what a player starts with, or 0 if that is not known."""
    rows = tuple(
        Count(colour, name, 0, MOST, now.get(colour), chip=colour) for colour, name in NAMES.items()
    )
    typed = yield from Counts(
        "colours",
        Message("What is each chip worth?"),
        rows,
        money,
        blanks=True,
        about=Message("Leave out the colours that you do not use."),
    ).ask()
    colours = {colour: value for colour, value in typed.items() if value}
    most = max(colours.values(), default=0)
    if 0 < stack < most:
        reason = Message(
            "One chip would be worth {value}, and a full stack is only {stack}.",
            value=_shown(most, money=money),
            stack=_shown(stack, money=money),
        )
        yield from doubt(reason)
    return colours


def _ask_to_set(now: Colours, stack: int, *, money: bool) -> Questions[Action]:
    return SetColours((yield from ask_colours(now, stack, money=money)))


def colours_prompt(now: Colours, stack: int, *, money: bool) -> Prompt[Action]:
    questions = partial(_ask_to_set, now, stack, money=money)
    return Prompt(SetColours, None, TITLE, questions, place="menu", tone="quiet")


def total(colours: Colours, numbers: Mapping[str, int]) -> int:
    return sum(colours[colour] * number for colour, number in numbers.items())


def by_colour(
    colours: Colours, question: Words, review: Callable[[int], Review[str]], *, money: bool
) -> Counts[str]:
    """One number for each colour. `review` is given their total."""
    rows = []
    for colour in _lowest_first(colours):
        label = side_by_side(NAMES[colour], _shown(colours[colour], money=money))
        rows.append(Count(colour, label, 0, _MOST_OF_A_COLOUR, chip=colour))
    return Counts(
        "by_colour",
        question,
        tuple(rows),
        review=lambda numbers: review(total(colours, numbers)),
        blanks=True,
        skip=Message("Type a total"),
    )
