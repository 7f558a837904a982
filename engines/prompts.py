"""A move is described once, as a prompt. A half-entered move is a draft of it.

>>> from engines.fields import Choice, Option
>>> from engines.words import Message
>>> def questions():
...     first = yield from Choice("a", Message("Which?"), (Option(1, 1), Option(2, 2))).ask()
...     second = yield from Choice("b", Message("Which?"), (Option(first, first),)).ask()
...     return first + second
>>> draft = Draft(Prompt(int, None, Message("Add"), questions))
>>> draft.answer(2).field.name, draft.answer(2).back().field.name
('b', 'a')
>>> draft.answer(2).answer(2).result
4
"""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from engines.fields import AnyField, Questions
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Words

ResultT_co = TypeVar("ResultT_co", covariant=True)
ResultT = TypeVar("ResultT")

Tone = Literal["main", "quiet", "danger"]
# Where a prompt's button goes. The first four have fixed places, so that Fold is in one place in
# every game, and a free button never turns into one that costs money.
Place = Literal[
    "fold",
    "free",  # Checking, seeing cards, passing or refusing.
    "call",
    "raise",
    "step",  # What else keeps the hand going: a play, a draw, a showdown.
    "aside",  # In sight, but seldom used: a challenge, a power, a sideshow.
    "seat",  # Reached by tapping the player's seat.
    "row",  # The same, and in sight beside their name where the players are a list.
    "menu",
]


@dataclass(frozen=True)
class Prompt(Generic[ResultT_co]):
    """Something on offer: to or about player `by`, or to the table when that is None."""

    kind: type[ResultT_co]
    by: Player | None
    label: Words
    questions: Callable[[], Questions[ResultT_co]] = field(compare=False)
    detail: Words | None = None
    _: KW_ONLY
    way: str = ""  # Tells apart the prompts of one kind for one player.
    place: Place = "step"
    tone: Tone = "main"
    card: str = ""  # The button is drawn as this card.
    known_to: tuple[Player, ...] | None = None  # If only these players can know its answer.
    repeats: bool = False  # Meant to be tapped in a row, and costs nothing.

    @property
    def name(self) -> str:
        """Unique among the prompts on offer, and the same from one moment to the next."""
        return f"{self.kind.__name__}/{self.by.number if self.by else ''}/{self.way}"

    @property
    def meaning(self) -> Hashable:
        """What its button says, with the cost. A tap is ignored if this has changed since."""
        return self.name, self.label, self.detail


def at_once(result: ResultT) -> Callable[[], Questions[ResultT]]:
    """The questions of a prompt that has none."""

    def questions() -> Questions[ResultT]:
        yield from ()
        return result

    return questions


class _Progress(NamedTuple):
    asked: tuple[AnyField, ...]  # One for each answer, and one more unless it is complete.
    result: Any


@dataclass(frozen=True)
class Draft(Generic[ResultT_co]):
    """A prompt and the answers so far. It is pure: each step gives a new draft."""

    prompt: Prompt[ResultT_co]
    answers: tuple[Any, ...] = ()

    @cached_property
    def _progress(self) -> _Progress:
        questions, asked = self.prompt.questions(), []
        try:
            asked.append(next(questions))
            for answer in self.answers:
                asked[-1].check(answer)
                asked.append(questions.send(answer))
        except StopIteration as done:
            return _Progress(tuple(asked), done.value)
        return _Progress(tuple(asked), None)

    @property
    def asked(self) -> tuple[AnyField, ...]:
        """The fields that have been answered, and then the one that is due."""
        return self._progress.asked

    @property
    def field(self) -> AnyField | None:
        """What to ask next; None once the draft is complete."""
        return self.asked[-1] if len(self.asked) > len(self.answers) else None

    @property
    def result(self) -> ResultT_co:
        if self.field is not None:
            raise ValueError(f"{self.field.name} has not been answered")
        result: ResultT_co = self._progress.result
        return result

    def answer(self, value: object) -> "Draft[ResultT_co]":
        """Refuses an answer that is not allowed, and this draft then stays as it is."""
        if self.field is None:
            raise ValueError("every field has been answered")
        draft = Draft(self.prompt, (*self.answers, value))
        _ = draft.asked
        return draft

    def back(self) -> "Draft[ResultT_co]":
        return Draft(self.prompt, self.answers[:-1])

    def carried_over(self, prompts: Iterable[Prompt[ResultT]]) -> "Draft[ResultT] | None":
        """This draft among the prompts of a table that has changed, or None if it is gone.

        It keeps its answers up to the first question that differs, but never the last answer.
        """
        same = next((each for each in prompts if each.meaning == self.prompt.meaning), None)
        if same is None:
            return None
        draft = Draft(same)
        for was, value in zip(self.asked, self.answers, strict=False):
            if draft.field != was:
                break
            try:
                further = draft.answer(value)
            except Refusal:
                break
            if further.field is None:
                break
            draft = further
        return draft
