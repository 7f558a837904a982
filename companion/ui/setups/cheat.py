"""Cheat's set-up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.ui.setups.form import Form, Setup
from companion.ui.setups.rows import Pick, PickOption, Row
from engines.cheat import GAME
from engines.cheat.options import Options, Sequence
from engines.words import Message, Words


def _stakes(form: Form[Options]) -> Iterator[Row[Options]]:
    yield form.number("stake", Message("Stake for each card left"), money=True)


def _style(options: Options) -> Pick[Options]:
    def way(sequence: Sequence, label: Words, *, chosen: bool) -> PickOption[Options]:
        return PickOption(sequence, label, chosen, partial(replace, options, sequence=sequence))

    ways = (
        way("ascending", Message("In sequence"), chosen=not options.in_rounds),
        way("rounds", Message("In rounds (Bluff)"), chosen=options.in_rounds),
    )
    # It shows the whole option only for rounds. Which sequence is out of sight, in House rules.
    shows = "sequence" if options.in_rounds else "style"
    return Pick(shows, Message("Game"), ways, is_open=True)


def _rules(form: Form[Options]) -> Iterator[Row[Options]]:
    yield _style(form.options)
    counts = {True: Message("Turns and cards"), False: Message("Turns only")}
    yield form.pick("counts", Message("What does the app follow?"), counts)
    yield form.pick("decks", Message("Decks"), {1: Message("One deck"), 2: Message("Two decks")})


def _more(form: Form[Options]) -> Iterator[Row[Options]]:
    sequences = {
        "ascending": Message("One higher"),
        "descending": Message("One lower"),
        "neighboring": Message("One higher or lower"),
        "neighboring_or_same": Message("Higher, lower or the same"),
        "any": Message("Any rank"),
    }
    if not form.options.in_rounds:
        yield form.pick("sequence", Message("Which rank comes next?"), sequences)
    yield form.pick("pack", Message("Cards in a deck"), {size: size for size in (52, 40, 36)})
    yield form.pick("jokers", Message("Jokers"), {0: Message("None"), 1: 1, 2: 2})


SETUP = Setup(game=GAME, stakes=_stakes, rules=_rules, more=_more, cash=lambda _: ("stake",))
