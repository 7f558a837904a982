"""The kinds of question that a prompt can ask. Every screen can draw each of them."""

from collections import Counter
from collections.abc import Callable, Generator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeAlias, TypeVar

from engines.cards import face
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Cash, Message, Plural, Verbatim, Words

AnswerT = TypeVar("AnswerT")
ValueT = TypeVar("ValueT")
ValueT_co = TypeVar("ValueT_co", covariant=True)
KeyT = TypeVar("KeyT")
ResultT = TypeVar("ResultT")

MOST = 10**12  # No amount that is entered can be larger.

# A generator that asks its fields one by one, and returns what they make.
Questions: TypeAlias = Generator["AnyField", Any, ResultT]


def _not_on_offer() -> Refusal:
    return Refusal("bad_answer", Message("That is not one of the choices any more."))


def _sum(number: int, *, money: bool) -> Words:
    return Cash(number) if money else number


def _check_between(number: int, low: int, high: int, *, money: bool) -> None:
    least, most = _sum(low, money=money), _sum(high, money=money)
    if number < low:
        raise Refusal("bad_amount", Message("The least is {least}.", least=least))
    if number > high:
        raise Refusal("bad_amount", Message("The most is {most}.", most=most))


@dataclass(frozen=True)
class Field(Generic[AnswerT]):
    """`name` is for programs, `question` is the title, and `about` is any smaller print."""

    name: str
    question: Words
    about: Words | None = field(default=None, kw_only=True)
    # If it asks for totals of real chips: what each colour is worth. Empty until the table says.
    colours: Mapping[str, int] | None = field(default=None, kw_only=True)

    def ask(self) -> Generator[Any, AnswerT, AnswerT]:
        """For `answer = yield from field.ask()`, which keeps the answer's type."""
        return (yield self)

    def check(self, answer: AnswerT) -> None:
        """Refuses an answer that this field does not allow."""


@dataclass(frozen=True)
class Option(Generic[ValueT_co]):
    """With a `card`, it is drawn as that rank, suit or card. A `quiet` one is a way out."""

    value: ValueT_co
    label: Words
    detail: Words | None = None
    card: str = ""
    seat: Player | None = None  # A tap on this player's seat chooses it too.
    quiet: bool = False
    likely: bool = False  # The app's own guess, which is highlighted.
    enabled: bool = True  # Greyed rather than gone, so that the others keep their places.


@dataclass(frozen=True)
class Choice(Field[ValueT]):
    """One of a few values, in one tap."""

    options: tuple[Option[ValueT], ...]

    def check(self, answer: ValueT) -> None:
        if not any(option.enabled and option.value == answer for option in self.options):
            raise _not_on_offer()


@dataclass(frozen=True)
class Doubt(Choice[bool]):
    """Stops at what is very likely a slip. Its one option goes on, and a screen adds a way back."""

    reason: Words


def doubt(
    reason: Words, question: Words | None = None, anyway: Words | None = None
) -> "Questions[bool]":
    """For `yield from doubt(...)`, just after the answer that is in doubt."""
    go_on = Option(True, anyway or Message("Enter it anyway"), quiet=True)
    return Doubt("doubt", question or Message("Is that right?"), (go_on,), reason).ask()


def player_options(among: Sequence[Player]) -> tuple[Option[Player], ...]:
    return tuple(Option(who, who, seat=who) for who in among)


@dataclass(frozen=True)
class Players(Field[tuple[Player, ...]]):
    """At least `least` of these players; `chosen` are ticked at first."""

    among: tuple[Player, ...]
    least: int = 1
    chosen: tuple[Player, ...] = ()

    def check(self, answer: tuple[Player, ...]) -> None:
        if not set(answer) <= set(self.among) or len(set(answer)) < len(answer):
            raise _not_on_offer()
        if len(answer) < self.least:
            raise Refusal(
                "bad_players",
                Plural(
                    "Pick at least {count} player.", "Pick at least {count} players.", self.least
                ),
            )


class Preset(NamedTuple):
    label: Words
    amount: int


@dataclass(frozen=True)
class Amount(Field[int]):
    """A whole number from `low` to `high`: money, or else a count. A preset enters it at once."""

    low: int
    high: int
    confirm: Callable[[Words], Words] = field(compare=False)  # The last button's label.
    presets: tuple[Preset, ...] = ()
    money: bool = True
    start: int | None = None  # What the pad shows at first.
    result: Callable[[int], Words] | None = field(default=None, compare=False)  # Shown as typed.

    def shown(self, number: int) -> Words:
        return _sum(number, money=self.money)

    def check(self, answer: int) -> None:
        _check_between(answer, self.low, self.high, money=self.money)


@dataclass(frozen=True)
class Count(Generic[KeyT]):
    """One row of `Counts`. With no `start`, it must be typed: nothing is booked from a guess."""

    key: KeyT
    label: Words
    low: int
    high: int
    start: int | None = None
    note: Words | None = None
    chip: str = ""  # It is drawn with a chip of this colour.
    # From the player's own phone. It stands in for `start`, and never replaces a typed number.
    sent: int | None = None

    @property
    def offered(self) -> int | None:
        return self.start if self.sent is None else self.sent


@dataclass(frozen=True)
class Review(Generic[KeyT]):
    """What the numbers typed so far come to. `done` labels the last button, if not "Done"."""

    headline: Words
    detail: Words | None = None
    warning: bool = False
    results: Mapping[KeyT, Words] = field(default_factory=dict)
    done: Words | None = None
    result: Words | None = None  # Of them all, beside the headline.


@dataclass(frozen=True)
class Counts(Field[Mapping[KeyT, int]]):
    """Several numbers on one sheet. "Same for all" copies a number to the rows in `alike`."""

    rows: tuple[Count[KeyT], ...]
    money: bool = False
    alike: tuple[KeyT, ...] = ()
    review: Callable[[Mapping[KeyT, int]], Review[KeyT]] | None = field(default=None, compare=False)
    blanks: bool = False  # Rows may be left empty, and are then left out of the answer.
    skip: Words | None = None  # The label of a button that answers with no rows at all.

    def shown(self, number: int) -> Words:
        return _sum(number, money=self.money)

    def check(self, answer: Mapping[KeyT, int]) -> None:
        for row in self.rows:
            if row.key not in answer and self.blanks:
                continue
            if row.key not in answer:
                raise Refusal("bad_count", Message("{row}: type a number.", row=row.label))
            try:
                _check_between(answer[row.key], row.low, row.high, money=self.money)
            except Refusal as refusal:
                message = Message("{heading}: {body}", heading=row.label, body=refusal.message)
                raise Refusal(refusal.code, message) from None
        if not answer.keys() <= {row.key for row in self.rows}:
            raise _not_on_offer()


@dataclass(frozen=True)
class CardRow(Generic[KeyT]):
    """`size` cards, or as few as `least`. With a label in `skip`, it may be left out."""

    key: KeyT
    label: Words
    size: int
    least: int | None = None
    skip: Words | None = None


@dataclass(frozen=True)
class Cards(Field[Mapping[KeyT, tuple[str, ...]]]):
    """Rows of cards from one deck. `left` has ranks or whole cards, and how many of each exist.

    The answer has the cards of each row that was not skipped.
    """

    rows: tuple[CardRow[KeyT], ...]
    left: Mapping[str, int]
    # Cards that a row cannot hold, as the board cannot hold an ace whose power was played.
    barred: Mapping[KeyT, frozenset[str]] = field(default_factory=dict)
    # Groups of rows, of which each needs one that is not skipped: the rivals for a pot.
    one_of: tuple[tuple[KeyT, ...], ...] = ()

    def allows(self, row: KeyT, card: str) -> bool:
        return card not in self.barred.get(row, ())

    def check(self, answer: Mapping[KeyT, tuple[str, ...]]) -> None:
        if not answer.keys() <= {row.key for row in self.rows}:
            raise _not_on_offer()
        for row in self.rows:
            if row.key not in answer and row.skip is not None:
                continue
            cards = answer.get(row.key, ())
            least = row.size if row.least is None else row.least
            if not least <= len(cards) <= row.size:
                raise Refusal("bad_count", Message("{row}: cards are missing.", row=row.label))
            if not all(self.allows(row.key, card) for card in cards):
                raise _not_on_offer()
        for card, times in Counter(card for cards in answer.values() for card in cards).items():
            if times > self.left.get(card, 0):
                shown = Verbatim(face(card) if card in self.left else "?")
                message = Message("The deck has no {card} left for that.", card=shown)
                raise Refusal("impossible_card", message)


@dataclass(frozen=True)
class Text(Field[str]):
    """Something typed on the keyboard. Whoever takes the answer checks it."""

    label: Words
    start: str = ""
    kind: Literal["name", "note", "lines"] = "note"


AnyField: TypeAlias = Choice[Any] | Players | Amount | Counts[Any] | Cards[Any] | Text
