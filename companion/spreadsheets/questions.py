"""What a file cannot tell, and the answers so far. The command and the screen ask the same."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from companion.money.currency import Currency
from engines.refusal import Refusal
from engines.words import Message, Typed, Verbatim, Words, listing

YES, NO = "yes", "no"
YES_OR_NO: Mapping[str, Words] = {YES: Message("Yes"), NO: Message("No")}


@dataclass(frozen=True)
class Query:
    name: str  # Of its answer.
    words: Words
    ways: Mapping[str, Words]
    flags: tuple[str, ...]  # Those of `tableside convert` that answer it.
    about: Words | None = None

    @property
    def how(self) -> Words:
        return Message("Say {flags}.", flags=listing(map(Verbatim, self.flags), "or"))


class Unanswered(Refusal):
    def __init__(self, query: Query) -> None:
        super().__init__("ambiguous", query.words)
        self.query = query


@dataclass
class Interview:
    """It lasts for one reading. Another answer means reading again."""

    money: Currency
    answers: Mapping[str, str] = field(default_factory=dict)
    asked: dict[str, tuple[Query, str]] = field(default_factory=dict)  # With the answer taken.
    columns: dict[str, tuple[Query, str]] = field(default_factory=dict)  # Those that were plain.
    notes: dict[Words, None] = field(default_factory=dict)  # In order, and each once.

    def ask(self, query: Query, likely: str | None = None) -> str:
        """With no answer and nothing `likely`, the reading stops here."""
        answer = self.answers.get(query.name, likely)
        if answer is None:
            raise Unanswered(query)
        self.asked.setdefault(query.name, (query, answer))
        return answer

    def wants(self, name: str, why_not: Words, likely: str | None = NO) -> bool:
        """Whether to bring in something that may hold no results."""
        words = Message("Bring in “{name}” all the same?", name=Typed(name))
        flags = (f'--also "{name}"', f'--without "{name}"')
        query = Query(f"also {name}", words, YES_OR_NO, flags, why_not)
        return self.ask(query, likely) == YES

    def note(self, words: Words) -> None:
        self.notes[words] = None
