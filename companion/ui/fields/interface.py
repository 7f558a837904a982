"""What the drawing of any field is given, and what it gives back."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, NamedTuple, Protocol, Self, TypeVar

import flet as ft

from companion.ui.move_draft import put_down
from companion.ui.pen import Pen
from companion.ui.screen import Tap
from companion.ui.widgets.buttons import GAP
from companion.ui.widgets.frame import sheet_width
from engines.words import Words

LEAST = 48  # No touch target is smaller.


class HalfTyped(Protocol):
    def keeping(self, earlier: Self) -> Self:
        """This fresh value, with whatever still holds of what was typed before."""


HalfT = TypeVar("HalfT", bound=HalfTyped)
KeptT = TypeVar("KeptT")


class Answering(Protocol):
    """Where a field's half-typed value is kept, and where its answer goes."""

    def half_typed(self, kind: type[KeptT], /) -> KeptT | None: ...

    def keep(self, value: object, /) -> None: ...

    async def answer(self, value: object, /) -> None: ...


class _Kept(NamedTuple):
    """One prompt can ask the same field twice, as for a high hand and then a low one."""

    step: Hashable
    value: object

    def put_down(self, *, answered: bool) -> "_Kept":
        return _Kept(self.step, put_down(self.value, answered=answered))


@dataclass(frozen=True)
class Typing(Generic[HalfT]):
    """A half-typed value. A tap changes the latest value, which may not be drawn yet."""

    asking: "Asking"
    fresh: HalfT

    @property
    def now(self) -> HalfT:
        kept = self.asking.answering.half_typed(_Kept)
        if kept and kept.step == self.asking.step and isinstance(kept.value, type(self.fresh)):
            return self.fresh.keeping(kept.value)
        return self.fresh

    def keep(self, value: HalfT) -> None:
        self.asking.answering.keep(_Kept(self.asking.step, value))

    def change(self, how: Callable[[HalfT], HalfT]) -> None:
        self.keep(how(self.now))

    def tap(self, how: Callable[[HalfT], HalfT]) -> Tap:
        return partial(self.change, how)


class Heading(NamedTuple):
    title: Words
    about: Words
    back: Tap


class Drawn(NamedTuple):
    body: Sequence[ft.Control]
    footer: Sequence[ft.Control] = ()
    wide: bool = False
    heading: Heading | None = None  # Of a page within the field, in place of the field's own.


@dataclass(frozen=True)
class Asking:
    """`height` is all that the sheet can have below its title."""

    pen: Pen
    answering: Answering
    height: float
    step: Hashable = None  # Which question of which prompt this is.
    inline_width: float = 0  # If it is not on a sheet.
    choose_colours: Tap | None = None  # Asks what each chip is worth, and then comes back.

    @property
    def in_halves(self) -> bool:
        """A phone on its side has what is typed on the left, and the buttons on the right."""
        return self.pen.look.sideways and self.height < 440 and not self.inline_width

    @property
    def width(self) -> float:
        column = self.inline_width or sheet_width(self.pen, wide=self.in_halves)
        return (column - 2 * GAP) / 2 if self.in_halves else column

    @property
    def button_height(self) -> float:
        return LEAST if self.height < 560 else 56

    def height_left(self, buttons: float) -> float:
        """For what is typed, given the height of the buttons."""
        return self.height if self.in_halves else self.height - buttons - GAP

    def arranged(self, typed: Sequence[ft.Control], buttons: Sequence[ft.Control]) -> Drawn:
        if not self.in_halves:
            return Drawn(typed, buttons)
        left = ft.Column(list(typed), spacing=GAP, width=self.width, tight=True)
        right = ft.Column(list(buttons), spacing=GAP, width=self.width, tight=True)
        top = ft.CrossAxisAlignment.START
        return Drawn([ft.Row([left, right], spacing=2 * GAP, vertical_alignment=top)], wide=True)


def stacked(count: int, each: float, gap: float = GAP) -> float:
    """The length of a line of `count` things."""
    return count * (each + gap) - gap if count else 0


def shared(length: float, count: int, gap: float = GAP) -> float:
    """The size of each of `count` things that share a line."""
    return (length + gap) / count - gap


def rows_of(controls: Sequence[ft.Control], across: int, gap: float = GAP) -> list[ft.Control]:
    starts = range(0, len(controls), across)
    return [ft.Row(list(controls[at : at + across]), spacing=gap) for at in starts]
