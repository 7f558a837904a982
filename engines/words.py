"""Words as values. They are put into each viewer's language, with today's names, when shown.

A template is English, is always a literal, and is its own id in the catalogue.

>>> ana, ben = Player(1), Player(2)
>>> raised = Message("{by} raises {cost}", by=ana, cost=Cash(200))
>>> mentions(raised, ana), mentions(raised, ben)
(True, False)
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from engines.players import Player


class Message:
    """A whole sentence or label, with a typed argument for each placeholder."""

    __slots__ = ("arguments", "template")

    def __init__(self, template: str, /, **arguments: "Words") -> None:
        self.template = template
        self.arguments = arguments

    def _identity(self) -> tuple[object, ...]:
        return (self.template, *self.arguments.items())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __repr__(self) -> str:
        return f"{type(self).__name__}{self._identity()!r}"


class Plural(Message):
    """A message whose form follows `count`, which it may show as `{count}`."""

    __slots__ = ("count", "many")

    def __init__(self, one: str, many: str, count: int, /, **arguments: "Words") -> None:
        self.template, self.many, self.count = one, many, count
        self.arguments = {"count": count, **arguments}


class Term(Message):
    """English that other languages word by its `context`: a call in AK47 is a chaal."""

    __slots__ = ("context",)

    def __init__(self, context: str, template: str, /, **arguments: "Words") -> None:
        self.context, self.template, self.arguments = context, template, arguments

    def _identity(self) -> tuple[object, ...]:
        return (self.context, *super()._identity())


@dataclass(frozen=True, slots=True)
class Cash:
    """An amount of the table's currency, in its smallest unit. `signed` shows a plus too."""

    amount: int
    signed: bool = False


@dataclass(frozen=True, slots=True)
class Day:
    """The date of an ISO 8601 moment, such as a night's `started`."""

    moment: str
    with_year: bool = True  # Any year but the present one is shown all the same.


@dataclass(frozen=True, slots=True)
class Typed:
    """What a person typed, such as a name or a note. It never reorders the words around it."""

    text: str


@dataclass(frozen=True, slots=True)
class Verbatim:
    """The same in every language: a card's face, a code, an address. Never prose."""

    text: str


@dataclass(frozen=True, slots=True)
class Listing:
    """Items as a language lists them: "a, b and c"."""

    items: tuple["Words", ...]
    last: Literal["and", "or", ","] = "and"


@dataclass(frozen=True, slots=True)
class Joined:
    """Parts that stand side by side, with no grammar between them."""

    parts: tuple["Words", ...]
    between: str


@dataclass(frozen=True, slots=True)
class AtTable:
    """Words that travel away from their table, and so carry its names and its currency."""

    words: "Words"
    names: Mapping[Player, str] = field(hash=False)
    currency: str


Words: TypeAlias = (
    Message | Player | Cash | Typed | Verbatim | Listing | Joined | AtTable | Day | int
)

NOTHING = Verbatim("")


def listing(items: Iterable[Words], last: Literal["and", "or", ","] = "and") -> Listing:
    return Listing(tuple(items), last)


def side_by_side(*parts: Words | None, between: str = " · ") -> Joined:
    """Parts that are None are left out."""
    return Joined(tuple(part for part in parts if part is not None), between)


def sentences(first: Words, *others: Words | None) -> Words:
    """One after another, each but the last closed with a full stop. None is left out."""
    for other in others:
        if other is not None:
            first = Message("{first}. {second}", first=first, second=other)
    return first


def _leaves(words: Words) -> Iterator[Words]:
    match words:
        case Message():
            for each in words.arguments.values():
                yield from _leaves(each)
        case Listing(parts) | Joined(parts):
            for each in parts:
                yield from _leaves(each)
        case _:
            yield words


def mentions(words: Words, who: Player) -> bool:
    return any(each is who for each in _leaves(words))


def mentions_cash(words: Words) -> bool:
    return any(isinstance(each, Cash) for each in _leaves(words))


@dataclass(frozen=True, slots=True)
class Told:
    """One line of an explanation. Its `heading` says what the line is about, and is set in bold."""

    body: Words
    heading: Words | None = None

    @property
    def words(self) -> Words:
        if self.heading is None:
            return self.body
        return Message("{heading}: {body}", heading=self.heading, body=self.body)

    def mentions(self, who: Player) -> bool:
        return mentions(self.words, who)
