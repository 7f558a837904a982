"""Typing, checked as it is typed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, TypeVar

import flet as ft

from companion.money.amounts import parse_amount
from companion.ui.canvas import Clearing, TextBox
from companion.ui.pen import Pen
from companion.ui.screen import Sheet, done
from companion.ui.widgets.buttons import Button, button_row
from engines.refusal import Refusal
from engines.words import Cash, Message, Words

T = TypeVar("T")

Kind = Literal["text", "name", "lines"]
TYPE_IT = Message("Type or paste the amount")


def fault(check: Callable[[T], object], typed: T) -> Words | None:
    try:
        check(typed)
    except Refusal as refusal:
        return refusal.message
    return None


def text_box(
    pen: Pen,
    label: Words,
    value: str,
    change: Callable[[str], object],
    *,
    error: Words | None = None,
    kind: Kind = "text",
    submit: Callable[[str], object] | None = None,
    clears: bool = False,
    focus: bool = False,
) -> ft.TextField:
    """With `clears`, Enter empties it on the device, so the next name can be typed at once."""
    said = pen.say(label)

    async def take(typed: str) -> None:
        if box := pen.canvas.boxes.get(said):
            box.taken = typed
        await done(change(typed))

    async def finish(typed: str) -> None:
        await take(typed)
        if submit:
            await done(submit(typed))
        if clears:
            await done(change(""))

    control = ft.TextField(
        _on_the_device(pen, said, value),
        key=said,
        label=said,
        error=None if error is None else pen.say(error),
        error_max_lines=4,
        border_radius=14,
        border_color=ft.Colors.OUTLINE,
        # Amounts too: Flet's number keyboard has no decimal key on an iPhone.
        keyboard_type=ft.KeyboardType.TEXT,
        capitalization=ft.TextCapitalization.WORDS if kind == "name" else None,
        autocorrect=False,
        autofocus=focus,
        on_change=lambda event: pen.run(partial(take, event.control.value)),
        on_submit=lambda event: pen.run(partial(finish, event.control.value)),
        margin=ft.Margin.only(top=6),
    )
    if kind == "lines":
        control.multiline, control.min_lines, control.max_lines = True, 3, 6
        control.keyboard_type = ft.KeyboardType.MULTILINE
        control.capitalization = ft.TextCapitalization.SENTENCES
    pen.canvas.boxes[said] = TextBox(control, value)
    pen.canvas.texts.add(value)
    if clears and submit:
        pen.canvas.clearing = Clearing(control, submit)
    return control


def _on_the_device(pen: Pen, label: str, value: str) -> str:
    """The text to send. Sending back what the device typed earlier would erase later letters."""
    before = pen.canvas.earlier_boxes.get(label)
    return before.control.value if before and before.taken == value else value


@dataclass
class _Typing:
    text: str

    def change(self, text: str) -> None:
        self.text = text


def ask_text(
    pen: Pen,
    title: Words,
    label: Words,
    then: Callable[[str], object],
    *,
    value: str = "",
    done: Words | None = None,
) -> None:
    typing = _Typing(value)

    def draw() -> Sheet:
        box = text_box(pen, label, typing.text, typing.change, submit=then, focus=True)
        save = Button(done or Message("Save"), lambda: then(typing.text))
        return Sheet(title, [box], [button_row(pen, [save])])

    pen.sheets.open(draw)


def ask_typed_amount(pen: Pen, then: Callable[[int], None]) -> None:
    """In place of the pad. `then` puts it on the pad's display, to be seen before it counts."""
    typing = _Typing("")

    def read(text: str) -> int:
        return parse_amount(text, pen.money, pen.wording.language.locale)

    def use(text: str) -> None:
        then(read(text))
        pen.sheets.drop(draw)

    def draw() -> Sheet:
        text, wrong = typing.text, fault(read, typing.text)
        label, error = Message("Amount"), wrong if text else None
        box = text_box(pen, label, text, typing.change, error=error, submit=use, focus=True)
        confirm = Button(Message("Type a number"), None)
        if wrong is None:
            confirm = Button(Message("Use {amount}", amount=Cash(read(text))), partial(use, text))
        return Sheet(TYPE_IT, [box], [button_row(pen, [confirm])])

    pen.sheets.open(draw, over=True)
