"""Asking for several players' chips: a total for each, or each one's stack by colour."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import partial

from companion.present.count_pad import CountPad
from companion.present.stack_pad import StackPad
from companion.ui.fields import counts
from companion.ui.fields.amounts import BY_COLOUR
from companion.ui.fields.interface import Asking, Drawn, Heading, Typing
from companion.ui.screen import done
from companion.ui.widgets.buttons import Button, quiet
from engines.fields import Counts
from engines.words import Message

_Change = Callable[[CountPad], CountPad]


def draw(asking: Asking, field: Counts[Hashable]) -> Drawn:
    decimals = asking.pen.money.decimals if field.money else 0
    typing = Typing(asking, StackPad(CountPad.of(field, decimals)))
    if typing.now.in_colours and field.colours:
        return _stack(asking, typing)
    return _totals(asking, typing)


def _totals(asking: Asking, typing: Typing[StackPad]) -> Drawn:
    totals = typing.now.totals

    def change(how: _Change) -> None:
        typing.change(lambda now: replace(now, totals=how(now.totals)))

    async def by_colour() -> None:
        typing.change(lambda now: replace(now.put_down(answered=True), in_colours=True))
        if not totals.field.colours and asking.choose_colours:
            await done(asking.choose_colours())

    last = counts.last_buttons(asking, totals, change)
    if totals.field.colours or asking.choose_colours:
        last.insert(0, quiet(BY_COLOUR, by_colour))
    return counts.arranged(asking, totals, change, last)


def _stack(asking: Asking, typing: Typing[StackPad]) -> Drawn:
    stacks = typing.now
    totals, stack = stacks.totals, stacks.stack

    def change(how: _Change) -> None:
        typing.change(lambda now: now.with_stack(how(now.stack)))

    onward = Button(Message("Next"), partial(change, CountPad.next), repeats=True)
    if stacks.at_last_colour:
        onward = Button(Message("Next"), typing.tap(StackPad.next_stack), meaning=totals.row.key)
    back = typing.tap(lambda now: replace(now, in_colours=False))
    so_far = Message("{done} of {all} counted", done=len(totals.answer), all=len(totals.numbers))
    drawn = counts.arranged(asking, stack, change, [onward])
    return drawn._replace(heading=Heading(stack.field.question, so_far, back))
