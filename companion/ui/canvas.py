"""What is noted while a screen is drawn: its buttons, its boxes, and the text that needs fonts."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import flet as ft

from companion.present.tap_rule import ShownButton
from companion.ui.compat.controls import memoized
from companion.ui.screen import Tap
from engines.words import Words


class Target(NamedTuple):
    """Something to tap. If it has no `label`, a dropped tap on it is not reported."""

    control: ft.BaseControl
    offer: ShownButton
    label: Words | None
    tap: Tap


class Limits(NamedTuple):
    """A file's greatest size: `larger` if one of `marks` is in its first 100 bytes."""

    usual: int
    larger: int
    marks: tuple[str, ...]

    def of(self, data: bytes) -> int:
        is_marked = any(mark.encode() in data[:100] for mark in self.marks)
        return self.larger if is_marked else self.usual


class PickedFile(NamedTuple):
    name: str
    data: bytes


class Picking(NamedTuple):
    limits: Limits
    then: Callable[[Sequence[PickedFile]], object]


class Clearing(NamedTuple):
    """A box that the device empties on Enter, and what takes its text."""

    control: ft.TextField
    submit: Callable[[str], object]


class Ticking(NamedTuple):
    """The digits of a running clock, and the host's time at which they reach zero."""

    control: ft.Text
    ends: float


@dataclass
class TextBox:
    """A text box. The device may be some letters ahead of what the app has `taken` from it."""

    control: ft.TextField
    taken: str


@dataclass
class Canvas:
    targets: list[Target] = field(default_factory=list)
    boxes: dict[Hashable, TextBox] = field(default_factory=dict)
    earlier_boxes: dict[Hashable, TextBox] = field(default_factory=dict)
    clearing: Clearing | None = None
    picking: Picking | None = None
    ticking: Ticking | None = None
    texts: set[str] = field(default_factory=set)


@dataclass(frozen=True)
class _Picture:
    looks: Hashable
    draw: Callable[[], ft.Control] = field(compare=False)


def _paint(picture: _Picture) -> ft.Control:
    return picture.draw()


def reused(looks: Hashable, draw: Callable[[], ft.Control]) -> ft.Control:
    """A picture that is drawn again only if the last one in its place had other `looks`.

    Keeping the control itself would not do. Flet gives each control the id of the one that it
    replaces, so one that moved to another place would get its neighbour's taps and updates.
    """
    return memoized(_paint, _Picture(looks, draw))
