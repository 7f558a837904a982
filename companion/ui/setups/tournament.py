"""The set-up of a tournament."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from companion.ui.setups.colours import colours_row
from companion.ui.setups.form import Form, Setup
from companion.ui.setups.levels import level_rows
from companion.ui.setups.rows import Asked, Pick, PickOption, Remark, Row
from engines.fields import Amount, Choice, Count, Counts, Option, Questions, Review
from engines.places import place_name
from engines.prompts import Prompt
from engines.registry import GAMES
from engines.tournament import plans
from engines.tournament.board import by_place
from engines.tournament.options import MOST_PLAYERS, OTHER, Options
from engines.tournament.played import played_at
from engines.tournament.state import prizes_of
from engines.words import Cash, Message, Plural, Words, side_by_side

_MINUTES = (60, 90, 120, 150, 180, 240, 300)
_LEAST_STACK, _MOST_STACK = 100, 10_000_000


def _percent(percent: int) -> Words:
    return Message("{percent}%", percent=percent)


def _split(prizes: tuple[int, ...]) -> Words:
    return side_by_side(*map(_percent, prizes), between=" / ")


def _review(pool: int, typed: Mapping[int, int]) -> Review[int]:
    total = sum(typed.values())
    if total != 100:
        so_far = Message("{total} of {bought}", total=_percent(total), bought=_percent(100))
        return Review(so_far, warning=total > 100)
    amounts = map(Cash, prizes_of(pool, tuple(typed.values())))
    return Review(Message("It adds up"), results=dict(zip(typed, amounts, strict=True)))


def _ask_prizes(options: Options, players: int) -> Questions[Options]:
    most = players if players > 1 else MOST_PLAYERS  # The names may not be typed yet.
    ways: list[Option[tuple[int, ...]]] = [
        Option(each, _split(each), Plural("{count} prize", "{count} prizes", len(each)))
        for each in plans.SPLITS
        if len(each) <= most
    ]
    ways.append(Option((), Message("Other percentages"), quiet=True))
    prizes = yield from Choice("prizes", Message("Prizes"), tuple(ways)).ask()
    if prizes:
        return replace(options, prizes=prizes)
    paid = yield from Amount(
        "paid",
        Message("How many places are paid?"),
        1,
        most,
        lambda _: Message("Next"),
        money=False,
        start=min(len(options.prizes), most),
    ).ask()
    now = dict(enumerate(options.prizes, start=1)) if paid == len(options.prizes) else {}
    rows = tuple(Count(at, place_name(at), 1, 100, now.get(at)) for at in range(1, paid + 1))
    review = partial(_review, options.buy_in * players)
    typed = yield from Counts("percent", Message("Percent of the pool"), rows, review=review).ask()
    return replace(options, prizes=tuple(typed[row.key] for row in rows))


def _stakes(form: Form[Options]) -> Iterator[Row[Options]]:
    options, players = form.options, len(form.players)
    if form.new_game:
        yield form.number("buy_in", Message("Buy-in"), money=True, low=1)
    about = Message("Paid on top of the buy-in. Whoever knocks a player out takes theirs.")
    yield replace(form.number("bounty", Message("Bounty"), money=True), about=about)
    ask = partial(_ask_prizes, options, players)
    yield Asked(Prompt(Options, None, Message("Prizes"), ask, _split(options.prizes), way="prizes"))
    if players > 1:
        yield Remark(by_place([*map(Cash, prizes_of(options.buy_in * players, options.prizes))]))


def _duration(minutes: int) -> Words:
    hours, rest = divmod(minutes, 60)
    if rest:
        return Message("{hours} h {minutes} min", hours=hours, minutes=rest)
    return Plural("{count} hour", "{count} hours", hours)


def _length(form: Form[Options]) -> Pick[Options]:
    """Choosing one proposes the levels afresh."""
    options, is_proposed = form.options, plans.has_proposed_levels(form.options)

    def lasting(minutes: int) -> Options:
        asked = replace(options, minutes=minutes, stack=options.stack or plans.USUAL_STACK)
        return plans.with_proposed_levels(plans.for_players(asked, max(len(form.players), 2)))

    labels = {minutes: _duration(minutes) for minutes in _MINUTES} | {0: Message("No clock")}
    ways = [
        PickOption(each, label, is_proposed and each == options.minutes, partial(lasting, each))
        for each, label in labels.items()
    ]
    if not any(way.chosen for way in ways):
        ways.append(PickOption(None, Message("Our own levels"), chosen=True, take=lambda: options))
    about = Message("The blinds rise so that the game ends at about that time.")
    return Pick("minutes", Message("How long to play"), tuple(ways), about)


def _with_stack(options: Options, stack: int) -> Options:
    changed = replace(options, stack=stack)
    return plans.with_proposed_levels(changed) if plans.has_proposed_levels(options) else changed


def _rules(form: Form[Options]) -> Iterator[Row[Options]]:
    options = form.options
    yield _length(form)
    if form.new_game:
        label = Message("Everyone starts with")
        stack = form.number("stack", label, money=False, low=_LEAST_STACK, high=_MOST_STACK)
        yield replace(stack, keep=partial(_with_stack, options))
    yield colours_row(options, options.colours, options.stack, money=False)
    yield from level_rows(options.levels, lambda it: replace(options, levels=it), money=False)
    games = {game.name: game.title for game in GAMES.values() if game.guide.reminder}
    games[OTHER] = Message("Another game")
    yield form.pick("playing", Message("Whose rules should the table show?"), games)
    played = played_at(GAMES, options)
    if played and played.can_have_powers:
        yield form.yes_or_no("powers", Message("Do the aces have powers?"))


SETUP = Setup(
    game=GAMES["tournament"],
    stakes=_stakes,
    rules=_rules,
    cash=lambda _: ("buy_in", "bounty"),
    for_players=plans.for_players,
)
