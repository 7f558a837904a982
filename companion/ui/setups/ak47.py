"""AK47's set-up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.ui.setups import chips
from companion.ui.setups.form import Form, Setup
from companion.ui.setups.rows import Row
from companion.ui.setups.variation import variation_row
from engines.ak47 import GAME
from engines.ak47.calls import CHOICE
from engines.ak47.options import Options
from engines.words import Message

_PUBLISHED_RAKE = 5


def _stakes(form: Form[Options]) -> Iterator[Row[Options]]:
    yield form.number("fee", Message("Entry fee"), money=True, low=1)
    rake = form.options.rake_percent or _PUBLISHED_RAKE
    rakes = {rake: Message("{percent}% to the kitty", percent=rake), 0: Message("No rake")}
    yield replace(
        form.pick("rake_percent", Message("Rake"), rakes),
        about=Message("The kitty belongs to the table. Spend it, or share it out at the end."),
        note=Message("as published") if form.options.rake_percent == _PUBLISHED_RAKE else None,
    )


def _rules(form: Form[Options]) -> Iterator[Row[Options]]:
    yield variation_row(CHOICE.title(form.options), CHOICE, form.options, lambda called: called)


def _more(form: Form[Options]) -> Iterator[Row[Options]]:
    yield form.number("rake_percent", Message("Rake, in percent"), money=False, high=100)
    yield form.number("max_blinds", Message("Most blind bets"), money=False)
    yield form.number("bet_cap", Message("Largest bet, in fees"), money=False, low=2)
    yield form.number("pot_cap", Message("Largest pot, in fees"), money=False, low=1)
    sides = {"left": Message("On the left"), "previous": Message("On the right")}
    yield form.pick("sideshow_with", Message("Which player is asked for a sideshow?"), sides)
    yield form.yes_or_no("show_blind", Message("May a seen player ask a blind one for a show?"))
    yield form.yes_or_no("natural_wins", Message("Between equal hands, do fewer wilds win?"))
    yield form.yes_or_no(
        "top_card_only", Message("In a Color or a High card, does only the top card count?")
    )


SETUP = Setup(
    game=GAME,
    stakes=_stakes,
    rules=_rules,
    more=_more,
    cash=lambda _: ("fee",),
    bets=partial(chips.instead_of, GAME.name),
)
