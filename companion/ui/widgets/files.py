"""Buttons that copy or pick a file. A browser allows either only inside the tap itself."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from companion.ui.canvas import Limits, PickedFile, Picking
from companion.ui.pen import Pen
from companion.ui.widgets.buttons import Button, Shade
from engines.refusal import Refusal
from engines.words import Message, Typed, Words

_MEGABYTE = 1_000_000


def copy_button(
    toast: Callable[[Words], None], label: Words, text: str, shade: Shade = "quiet"
) -> Button:
    copied = partial(toast, Message("Copied."))
    return Button(label, copied, shade=shade, action=ft.CopyToClipboard(text))


def pick_button(
    pen: Pen,
    files: ft.FilePicker,
    label: Words,
    then: Callable[[str, bytes], object],
    limits: Limits,
) -> Button:
    """`then` is given the file's name and bytes. A screen can have only one such button."""
    pen.canvas.picking = Picking(limits, lambda picked: then(*picked[0]))
    pick = ft.PickFiles(files, with_data=True, cancel_upload_on_window_blur=False)
    return Button(label, lambda: None, shade="quiet", action=pick)


def pick_several_button(
    pen: Pen,
    files: ft.FilePicker,
    label: Words,
    then: Callable[[Sequence[PickedFile]], object],
    limits: Limits,
) -> Button:
    """As `pick_button`. The limits are for all the files together."""
    pen.canvas.picking = Picking(limits, then)
    pick = ft.PickFiles(
        files, allow_multiple=True, with_data=True, cancel_upload_on_window_blur=False
    )
    return Button(label, lambda: None, shade="quiet", action=pick)


def too_large(name: str, limit: int) -> Refusal:
    message = Message(
        "{file} is too large. The limit is {size} MB.", file=Typed(name), size=limit // _MEGABYTE
    )
    return Refusal("too_large", message)
