"""A game taught at the table: its goal, the deal one task at a time, and advice through a hand."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from engines.board import FACE_DOWN, JOKER, Pictured, pictured
from engines.fields import Questions
from engines.hand import Deal, Hand
from engines.players import Player
from engines.words import Message, Words, side_by_side

OptionsT = TypeVar("OptionsT")


class Spread(NamedTuple):
    """Cards that lie together in a picture, and what they show."""

    cards: tuple[Pictured, ...]
    label: Words | None = None


class Task(NamedTuple):
    """One thing to do with the real cards before the hand."""

    name: Words  # A few words, for the button that leads to it.
    what: Words
    how: Words
    picture: tuple[Spread, ...]


@dataclass(frozen=True, kw_only=True)
class Lesson(Generic[OptionsT]):
    goal: Callable[[OptionsT], Words]
    tasks: Callable[[OptionsT, Deal], Iterable[Task]]
    # What to do now and why, in any hand that is not void. Once it is over: why it was won.
    advice: Callable[[Any], Words]
    # In place of `Dealing.questions`, if those would repeat the tasks.
    questions: Callable[[tuple[Player, ...]], Questions[dict[str, object]]] | None = None


def in_turn(*parts: Words | None) -> Words:
    """Whole sentences, one after another. None is left out."""
    return side_by_side(*parts, between=" ")


def face_down(count: int) -> tuple[Pictured, ...]:
    return pictured(*[FACE_DOWN] * count)


def taken_out(*cards: str) -> tuple[Pictured, ...]:
    return tuple(Pictured(card, "spent") for card in cards)


def last_one_in(hand: Hand) -> Message:
    return Message("Everyone else gave up, so {who} wins without showing.", who=hand.live[0])


WHOLE_PACK = Task(
    Message("the pack"),
    Message("Take the Jokers out of one pack."),
    Message("Shuffle the 52 cards that are left."),
    (Spread((*pictured("As", "Kh", "2c"), *taken_out(JOKER, JOKER))),),
)
