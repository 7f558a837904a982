"""A sheet that has each player's total so far, in the place of each night's result."""

from collections.abc import Sequence
from decimal import Decimal

from companion.spreadsheets.findings import Findings, WrittenNight, adds_up
from companion.spreadsheets.night_dates import started
from companion.spreadsheets.questions import NO, YES, YES_OR_NO, Interview, Query
from engines.words import Message

_FEWEST_NIGHTS = 4
_STEADY = Decimal("0.9")  # Results change by about 1.4 times their size, and totals by ever less.


def _changes(nights: Sequence[WrittenNight]) -> list[dict[str, Decimal]]:
    """Whoever's figure stays the same did not play."""
    so_far: dict[str, Decimal] = {}
    changes = []
    for night in nights:
        steps = {name: total - so_far.get(name, 0) for name, total in night.won.items()}
        changes.append({name: step for name, step in steps.items() if not adds_up([step])})
        so_far |= night.won
    return changes


def take_apart(found: Findings, interview: Interview) -> None:
    """Asks if the figures look like running totals. If they are, each night gets its own part."""
    nights = sorted(found.nights, key=started)
    changes = _changes(nights)
    moved = sum(abs(step) for steps in changes for step in steps.values())
    size = sum(abs(figure) for figure in found.amounts)
    is_steady = len(nights) >= _FEWEST_NIGHTS and moved < _STEADY * size
    if not is_steady and "running" not in interview.answers:
        return
    about = Message("The figures in {file} change little between nights.", file=found.grid.title)
    words = Message("Are these running totals?")
    if interview.ask(Query("running", words, YES_OR_NO, ("--running",), about), NO) == YES:
        for night, steps in zip(nights, changes, strict=True):
            night.won = steps
        found.nights = [night for night in nights if night.won]
