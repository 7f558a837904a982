"""Typing, checked as it is typed."""

from collections.abc import Callable

import flet as ft

from companion.money.amounts import parse_amount
from companion.ui.session import Session, Tap
from companion.ui.widgets.keys import Key, key_row
from engines.refusal import Refusal


def fault(check: Callable[[str], object], typed: str) -> str:
    try:
        check(typed)
    except Refusal as refusal:
        return refusal.message
    return ""


def typing(
    ui: Session,
    label: str,
    value: str,
    change: Callable[[str], object],
    *,
    error: str = "",
    numeric: bool = False,
    submit: Tap | None = None,
    focus: bool = False,
) -> ft.TextField:
    async def changed(event: ft.Event[ft.TextField]) -> None:
        ui.typed_text = event.control.value
        await ui.attempt(lambda: change(event.control.value))

    async def submitted(event: ft.Event[ft.TextField]) -> None:
        if submit:
            await ui.handler(submit, repeats=True)()

    return ft.TextField(
        value,
        key=label,
        label=label,
        error=error or None,
        error_max_lines=4,
        border_radius=12,
        border_color=ft.Colors.OUTLINE,
        keyboard_type=ft.KeyboardType.NUMBER if numeric else ft.KeyboardType.TEXT,
        autocorrect=False,
        autofocus=focus,
        on_change=changed,
        on_submit=submitted,
        margin=ft.Margin.only(top=4),
    )


def ask_text(
    ui: Session,
    title: str,
    label: str,
    then: Callable[[str], object],
    *,
    value: str = "",
    done: str = "Save",
) -> None:
    typed = {"text": value}

    def finish() -> object:
        return then(typed["text"])

    ui.ask(
        title,
        lambda: [
            typing(
                ui,
                label,
                typed["text"],
                lambda new: typed.update(text=new),
                submit=finish,
                focus=True,
            )
        ],
        lambda: [key_row(ui, [Key(done, finish)])],
        lasting=True,
    )


def ask_sum(
    ui: Session, title: str, then: Callable[[int, str], object], *, done: str, note: str = ""
) -> None:
    """An amount of money, and a note if `note` gives it a label."""
    typed = {"sum": "", "note": ""}

    def read(text: str) -> int:
        return parse_amount(text, ui.money)

    def finish() -> object:
        return then(read(typed["sum"]), typed["note"].strip())

    def body() -> list[ft.TextField]:
        error = typed["sum"] and fault(read, typed["sum"])
        amount = typing(
            ui,
            "Amount",
            typed["sum"],
            lambda new: typed.update(sum=new),
            error=error,
            numeric=True,
            submit=finish,
            focus=True,
        )
        return [amount, typing(ui, note, typed["note"], lambda new: typed.update(note=new))][
            : 1 + bool(note)
        ]

    ui.ask(title, body, lambda: [key_row(ui, [Key(done, finish)])], lasting=True)
