"""Sun Tzu Poker's set-up."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.ui.setups import buy_in, chips, suntzu_levels
from companion.ui.setups.form import Form, Setup
from companion.ui.setups.rows import Asked, Number, Pick, PickOption, Remark, Row
from engines.cards import DECK, Card, face
from engines.fields import MOST, CardRow, Cards, Count, Counts, Questions, Text
from engines.prompts import Prompt, at_once
from engines.suntzu import GAME
from engines.suntzu.calls import with_usual_forced_bets
from engines.suntzu.crib import LIMITS, RUN_TWICE, STRADDLE
from engines.suntzu.options import Options
from engines.suntzu.variants import VARIANTS, Name
from engines.words import Message, Typed, Verbatim, Words, side_by_side

_IN_CHIPS = ("stack", "stacks", "ante", "big_blind_ante", "blinds", "bring_in", "min_bet", "levels")
_USUAL_POKER: tuple[Name, ...] = ("holdem", "draw", "omaha")
_MISSED_BLINDS = {
    "free": Message("Not owed"),
    "wait": Message("Wait for it"),
    "post": Message("Post it"),
}


def _tidy(options: Options) -> Options:
    options = suntzu_levels.at_first_level(options)
    return options if options.poker.stud else replace(options, bring_in=0)


def _poker(options: Options, label: Words, names: list[Name]) -> Pick[Options]:
    ways = tuple(
        PickOption(
            name,
            VARIANTS[name].title,
            name == options.variant,
            partial(with_usual_forced_bets, options, name),
        )
        for name in names
    )
    return Pick("variant", label, ways)


def _blinds(options: Options) -> Asked[Options]:
    """Both on one sheet, because the small one may never be the larger."""
    small, big = (0, 0, *options.blinds)[-2:]

    def questions() -> Questions[Options]:
        rows = (
            Count("small", Message("Small blind"), 0, MOST, small),
            Count("big", Message("Big blind"), 0, MOST, big),
        )
        typed = yield from Counts("blinds", label, rows, money=options.buy_in is None).ask()
        blinds = (typed["small"], typed["big"])
        return replace(options, blinds=blinds if blinds[0] else tuple(filter(None, blinds)))

    label = Message("Blinds")
    shown: Words = Message("None")
    if options.blinds:
        shown = side_by_side(*map(options.chips, options.blinds), between=" / ")
    return Asked(Prompt(Options, None, label, questions, shown, way="blinds"))


def _smallest_bet(options: Options) -> Number[Options]:
    def keep(amount: int) -> Options:
        return replace(options, min_bet=amount or None)

    money = options.buy_in is None
    about = Message("With 0, it follows the big blind or the ante.")
    return Number("min_bet", Message("Smallest bet"), options.small_bet, keep, money, about=about)


def _forced_bets(form: Form[Options]) -> Iterator[Row[Options]]:
    options = form.options
    yield buy_in.chips(form, "ante", Message("Ante"))
    if options.blinds or not options.poker.stud:
        yield _blinds(options)
    if options.poker.stud:
        yield buy_in.chips(form, "bring_in", Message("Bring-in"))


def _stakes(form: Form[Options]) -> Iterator[Row[Options]]:
    options = form.options
    yield from buy_in.rows(form, _IN_CHIPS)
    yield from suntzu_levels.rows(form) if options.levels else _forced_bets(form)
    # A stake that is set is never out of sight.
    if options.big_blind_ante:
        yield buy_in.chips(form, "big_blind_ante", Message("Big blind's ante"))
    if options.min_bet:
        yield _smallest_bet(options)


def _rules(form: Form[Options]) -> Iterator[Row[Options]]:
    options = form.options
    in_sight = list(dict.fromkeys([*_USUAL_POKER, options.variant]))
    yield replace(_poker(options, Message("Which poker?"), in_sight), is_open=True)
    powers = {False: Message("Plain poker"), True: Message("Aces have powers")}
    yield replace(form.pick("powers", Message("Do the aces have powers?"), powers), is_open=True)
    if not options.poker.streets:
        yield form.number("rounds", Message("Betting rounds"), money=False, low=1, high=50)


def _add_house_card(options: Options) -> Asked[Options]:
    def questions() -> Questions[Options]:
        left: dict[str, int] = {card: int(card not in options.power_cards) for card in DECK}
        row = CardRow("card", Message("House card"), 1)
        picked = yield from Cards("card", Message("Which card?"), (row,), left).ask()
        card = Card(picked["card"][0])
        question = Message("What does the {card} do?", card=Verbatim(face(card)))
        rule = yield from Text("rule", question, Message("Your rule")).ask()
        return replace(options, house_cards=options.house_cards | {card: rule.strip()})

    label, detail = Message("House card"), Message("Add one")
    return Asked(Prompt(Options, None, label, questions, detail, way="house card"))


def _house_cards(options: Options) -> Iterator[Row[Options]]:
    for card, rule in options.house_cards.items():
        others = {other: does for other, does in options.house_cards.items() if other != card}
        label = Message("Remove the {card}", card=Verbatim(face(card)))
        without = at_once(replace(options, house_cards=others))
        yield Asked(Prompt(Options, None, Typed(rule), without, label, way=card))
    yield _add_house_card(options)
    if options.crowding:
        yield Remark(options.crowding)


def _conventions(form: Form[Options]) -> Iterator[Row[Options]]:
    options = form.options
    if len(options.blinds) == 2 and not options.minds_missed_blinds:
        question = Message("Dead button, so that nobody skips or repeats the big blind?")
        yield form.yes_or_no("dead_button", question)
    if options.posts_blinds:
        missed = form.pick("missed_blinds", Message("Missed blinds"), _MISSED_BLINDS)
        about = Message("For a latecomer, or someone who sat out when their big blind was due.")
        yield replace(missed, about=about)
    if options.posts_blinds and not options.poker.stud:
        straddle = form.yes_or_no("straddle", Message("Allow a straddle?"))
        yield replace(straddle, about=STRADDLE)
    yield replace(form.yes_or_no("run_twice", Message("Allow running it twice?")), about=RUN_TWICE)


def _more(form: Form[Options]) -> Iterator[Row[Options]]:
    options = form.options
    others = [name for name in VARIANTS if name not in _USUAL_POKER]
    yield _poker(options, Message("Other kinds of poker"), others)
    yield form.pick("limit", Message("Betting"), LIMITS)
    if options.blinds and not options.big_blind_ante:
        yield buy_in.chips(form, "big_blind_ante", Message("Big blind's ante"))
    if not options.min_bet and not options.levels:
        yield _smallest_bet(options)
    if form.new_game:
        yield suntzu_levels.how_often(options)
    yield from _conventions(form)
    if options.powers:
        yield form.yes_or_no("three_of_spades", Message("Does the 3♠ trade hands?"))
        yield form.yes_or_no("carry_whole_pot", Message("Does the A♦ carry all of a shared pot?"))
        yield from _house_cards(options)
    yield from buy_in.stacks(form)


SETUP = Setup(
    game=GAME,
    stakes=_stakes,
    rules=_rules,
    more=_more,
    cash=partial(buy_in.cash, _IN_CHIPS),
    personal=("stacks",),
    tidy=_tidy,
    for_a_crowd=lambda options: with_usual_forced_bets(options, "holdem"),
    most_players=max(poker.most_players for poker in VARIANTS.values()),
    bets=partial(chips.instead_of, GAME.name),
)
