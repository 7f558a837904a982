"""The rows that give poker a clock, where the app keeps the bets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.ui.setups.form import Form, changed
from companion.ui.setups.levels import level_rows
from companion.ui.setups.rows import Pick, PickOption, Remark, Row
from engines.fields import MOST
from engines.levels import Level, in_force
from engines.suntzu.options import Options, dealt_at
from engines.words import Message

_MINUTES = (10, 15, 20, 30, 60)
_TIMES = (1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 50)  # Of the first blinds, so the same chips serve.


def at_first_level(options: Options) -> Options:
    """Stud's bring-in would take the place of the blinds."""
    if not options.levels:
        return options
    return changed(options, bring_in=0, **dealt_at(in_force(options.levels, 0)))


def _rising(options: Options, minutes: int) -> Options:
    """With no blinds yet, they take the ante's place."""
    big = options.blinds[-1] if options.blinds else options.small_bet
    small = options.blinds[0] if len(options.blinds) == 2 else max(big // 2, 1)
    ante = options.ante if options.blinds else 0
    levels = tuple(
        Level(minutes, (small * times, big * times), ante * times)
        for times in _TIMES
        if max(big, ante) * times <= MOST
    )
    return replace(options, levels=levels)


def how_often(options: Options) -> Pick[Options]:
    """Choosing a time proposes the levels afresh."""
    now = in_force(options.levels, 0).minutes if options.levels else 0
    ways = [PickOption(0, Message("No"), not now, partial(replace, options, levels=()))]
    for minutes in sorted({*_MINUTES, now} - {0}):
        label = Message("Every {minutes} min", minutes=minutes)
        take = (lambda: options) if minutes == now else partial(_rising, options, minutes)
        ways.append(PickOption(minutes, label, minutes == now, take))
    about = Message("A clock runs, and each deal takes the blinds of its level.")
    return Pick("rising", Message("Rising blinds"), tuple(ways), about)


def rows(form: Form[Options]) -> Iterator[Row[Options]]:
    """In the place of the blinds and the ante."""
    options = form.options
    if not form.new_game:
        yield Remark(Message("The clock sets the blinds."))
        return
    money = options.buy_in is None
    yield from level_rows(options.levels, lambda it: replace(options, levels=it), money=money)
