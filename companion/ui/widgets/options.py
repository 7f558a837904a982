"""A form for a game's options. Each game says which rows it has."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import flet as ft

from companion.money.amounts import parse_amount
from companion.money.currency import POINTS, Currency, currency
from companion.ui.session import Session
from companion.ui.widgets.fields import fault, typing
from companion.ui.widgets.keys import keypad, toggle
from companion.ui.widgets.text import note
from engines.refusal import Refusal


def small_change(money: Currency) -> int:
    """The amount that default stakes are built from."""
    return {POINTS: 1, "INR": 1000}.get(money.code, 10 ** max(money.decimals - 1, 1))


@dataclass
class Form:
    ui: Session
    money: Currency
    values: dict[str, Any]  # As the record has them.
    players: Sequence[str] = ()
    new_game: bool = True
    typed: dict[str, str] = field(default_factory=dict)
    faults: dict[str, str] = field(default_factory=dict)

    def checked(self) -> dict[str, Any]:
        for label, message in self.faults.items():
            if message:
                raise Refusal("bad_amount", f"{label}: {message}")
        return self.values

    def set(self, name: str, value: object) -> None:
        self.values[name] = value

    @property
    def chip(self) -> Currency:
        return self.money if self.values.get("buy_in") is None else currency(POINTS)

    def number(
        self, label: str, value: int | None, keep: Callable[[int | None], object], unit: Currency
    ) -> ft.Control:
        """`keep` is given the amount, or None for an empty box."""

        def change(text: str) -> None:
            read = partial(parse_amount, money=unit)
            self.typed[label], self.faults[label] = text, text.strip() and fault(read, text)
            if not self.faults[label]:
                keep(read(text) if text.strip() else None)

        shown = self.typed.get(label, "" if value is None else unit.plain(value))
        box = typing(self.ui, label, shown, change, error=self.faults.get(label, ""), numeric=True)
        box.prefix = f"{unit.symbol} " if unit.symbol else None
        return box

    def amount(self, name: str, label: str, unit: Currency | None = None) -> ft.Control:
        return self.number(
            label, self.values[name], lambda n: self.set(name, n or 0), unit or self.money
        )

    def count(self, name: str, label: str) -> ft.Control:
        return self.amount(name, label, currency(POINTS))

    def chips(self, name: str, label: str) -> ft.Control:
        return self.amount(name, label, self.chip)

    def pick(
        self,
        name: str,
        label: str,
        choices: Mapping[Any, str],
        most: int = 2,
        with_it: Callable[[Any], Mapping[str, object]] | None = None,
    ) -> ft.Control:
        def choose(value: object) -> None:
            self.set(name, value)
            self.values.update(with_it(value) if with_it else {})
            self.retype()

        keys = [
            toggle(shown, partial(choose, value), on=self.values[name] == value)
            for value, shown in choices.items()
        ]
        return ft.Column([note(label), keypad(self.ui, keys, most)], spacing=4, tight=True)

    def retype(self) -> None:
        """Show the values afresh, as a choice may have changed one. Refused text stays."""
        self.typed = {label: text for label, text in self.typed.items() if self.faults[label]}

    def flag(self, name: str, label: str, off: str = "No", on: str = "Yes") -> ft.Control:
        return self.pick(name, label, {False: off, True: on})

    def stack(self) -> list[ft.Control]:
        if not self.new_game:
            return []
        price = (
            [self.amount("buy_in", "Price of those chips")]
            if self.values["buy_in"] is not None
            else []
        )
        return [self.chips("stack", "Everyone starts with"), *price]

    def buying(self) -> list[ft.Control]:
        """Chips at a price, and players who start with more or fewer."""
        if not self.new_game:
            return []
        stacks, price = self.values["stacks"], self.values["buy_in"]

        def keep(name: str, amount: int | None) -> None:
            others = {other: n for other, n in self.values["stacks"].items() if other != name}
            self.set("stacks", others | ({name: amount} if amount else {}))

        ways = {
            None: "Money itself",
            self.values["stack"] if price is None else price: "Bought at a price",
        }
        return [
            self.pick("buy_in", "Chips are", ways),
            *(
                self.number(
                    f"{name} starts with another amount",
                    stacks.get(name),
                    partial(keep, name),
                    self.chip,
                )
                for name in self.players
            ),
        ]
