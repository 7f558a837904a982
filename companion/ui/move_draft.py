"""The move that is being entered, and what has been typed for it."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, Protocol, TypeVar, runtime_checkable

from companion.ui.screen import Sheet, done
from companion.ui.sheet_stack import SheetStack
from engines.fields import Field
from engines.prompts import Draft, Prompt
from engines.words import Message, Words

T = TypeVar("T")


class Moment(NamedTuple):
    """Where a table stands. An undo goes back to an earlier `entry`."""

    hand: Hashable
    entry: int | None  # None away from a table, where no undo can lead back.


@runtime_checkable
class _Numbers(Protocol):
    def put_down(self, *, answered: bool) -> object: ...


def put_down(typed: object, *, answered: bool) -> object:
    """What is kept of a field that is answered or abandoned. Unlike cards, a number that is half
    typed looks like a whole one."""
    return typed.put_down(answered=answered) if isinstance(typed, _Numbers) else typed


class _Open(NamedTuple):
    """Each prompt has a result type of its own, which only its `then` needs to know."""

    draft: Draft[Any]
    among: Callable[[], Iterable[Prompt[Any]]]
    then: Callable[[Any], object]
    in_sheet: bool


_HalfTyped = dict[str, object]  # By the name of the field.


class MoveDraft:
    def __init__(
        self,
        sheets: SheetStack,
        *,
        draw_sheet: Callable[[Draft[Any]], Sheet],
        offers: Callable[[], Iterable[Prompt[Any]]],
        moment: Callable[[], Moment],
        enter: Callable[[Any], object],
        toast: Callable[[Words], None],
    ) -> None:
        self.moment, self.enter = moment, enter
        self._sheets, self._draw_sheet = sheets, draw_sheet
        self._offers, self._toast = offers, toast
        self._open: _Open | None = None
        # Both by the prompt's name. What was entered is kept, so that it is there after an undo.
        self._unfinished: dict[tuple[str, Hashable], _HalfTyped] = {}
        self._entered: dict[tuple[str, Moment], _HalfTyped] = {}

    @property
    def draft(self) -> Draft[Any] | None:
        if self._open is None or (self._open.in_sheet and self._sheet not in self._sheets):
            return None
        return self._open.draft

    def _sheet(self) -> Sheet | None:
        return self._draw_sheet(self._open.draft) if self._open else None

    async def begin(
        self,
        prompt: Prompt[T],
        among: Callable[[], Iterable[Prompt[T]]] | None = None,
        then: Callable[[T], object] | None = None,
        *,
        over: bool = False,
        sheet: bool = True,
    ) -> None:
        """Enters it at once if it asks nothing. `among` gives the prompts that are on offer."""
        draft = Draft(prompt)
        finish = then or self.enter
        if draft.field is None:
            await done(finish(draft.result))
            return
        abandoned = self._unfinished.get((prompt.name, self.moment().hand), {})
        for field, typed in abandoned.items():
            abandoned[field] = put_down(typed, answered=False)
        self._open = _Open(draft, among or self._offers, finish, sheet)
        if sheet:
            self._sheets.open(self._sheet, over=over)

    async def ask(
        self,
        asked: Callable[[], Field[T] | None],
        then: Callable[[T], object],
        *,
        over: bool = False,
    ) -> None:
        """A question that is no move, such as a stake. None from `asked` closes it."""

        def on_offer() -> list[Prompt[Any]]:
            field = asked()
            return (
                [Prompt(object, None, field.question, field.ask, way=field.name)] if field else []
            )

        for prompt in on_offer():
            await self.begin(prompt, on_offer, then, over=over)

    async def answer(self, value: object) -> None:
        """Refuses what the field does not allow. The last answer enters the move."""
        move = self._open
        if move is None:
            return
        further = move.draft.answer(value)
        if further.field is not None:
            self.keep(put_down(self.half_typed(object), answered=True))
            self._open = move._replace(draft=further)
            return
        name, before = further.prompt.name, self.moment()
        typed = {at: put_down(it, answered=True) for at, it in self._typed_for(name).items()}
        await done(move.then(further.result))
        if self._open is move:
            self.close()
        self._unfinished.pop((name, before.hand), None)
        if before.entry is not None and self.moment() != before:
            self._entered = {
                at: it for at, it in self._entered.items() if at[1].hand == before.hand
            }
            self._entered[name, before] = typed

    async def detour(self, kind: type, then: Callable[[Any], object]) -> None:
        """Enters the prompt of this kind that is on offer, and comes back to the open move."""
        move = self._open

        async def come_back(result: object) -> None:
            await done(then(result))
            self._open = move
            self._sheets.open(self._sheet)
            self.carry_over()

        for prompt in self._offers():
            if prompt.kind is kind:
                await self.begin(prompt, then=come_back)

    def back(self) -> None:
        if self._open:
            self._open = self._open._replace(draft=self._open.draft.back())

    def _typed_for(self, name: str) -> _HalfTyped:
        moment = self.moment()
        return self._unfinished.get((name, moment.hand)) or self._entered.get((name, moment), {})

    def _due(self, prompt: Prompt[object] | None) -> tuple[str, str] | None:
        """The names of the prompt and of its field that is due."""
        draft = self.draft if prompt is None else Draft(prompt)
        return (draft.prompt.name, draft.field.name) if draft and draft.field else None

    def half_typed(self, kind: type[T], prompt: Prompt[object] | None = None) -> T | None:
        """What was kept in this hand for the field that is due, or for the first of `prompt`."""
        due = self._due(prompt)
        value = self._typed_for(due[0]).get(due[1]) if due else None
        return value if isinstance(value, kind) else None

    def keep(self, value: object, prompt: Prompt[object] | None = None) -> None:
        due = self._due(prompt)
        if due:
            self._store(*due, value)

    def resumed(self, name: str, fresh: T) -> T:
        """The state of a lap's sheet as it was closed, or `fresh` if the table has moved on."""
        field = str(self.moment().entry)
        earlier = self._typed_for(name).get(field)
        if isinstance(earlier, type(fresh)):
            return earlier
        self._store(name, field, fresh)
        return fresh

    def _store(self, name: str, field: str, value: object) -> None:
        hand = self.moment().hand
        typed = {**self._typed_for(name), field: value}
        self._unfinished = {at: it for at, it in self._unfinished.items() if at[1] == hand}
        self._unfinished[name, hand] = typed

    def close(self) -> None:
        self._open = None
        self._sheets.drop(self._sheet)

    def carry_over(self) -> None:
        """Bring the open move up to the table as it now is."""
        move = self._open
        if move is None or self.draft is None:
            return
        draft = move.draft.carried_over(move.among())
        if draft is not None:
            self._open = move._replace(draft=draft)
            return
        if move.in_sheet:
            self._toast(_not_entered(move.draft.prompt.label))
        self.close()


def _not_entered(what: Words) -> Words:
    return Message("Not entered, because the screen had just changed: {what}", what=what)
