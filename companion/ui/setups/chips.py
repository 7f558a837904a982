"""The set-up of a night with real chips."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.ui.setups import buy_in
from companion.ui.setups.colours import colours_row
from companion.ui.setups.form import BetKeeping, Form, Setup, Switch, changed
from companion.ui.setups.rows import Row
from companion.ui.setups.variation import variation_row
from engines.chips.deals import has_powers, played_options
from engines.chips.options import OTHER, Options
from engines.game import AnyGame
from engines.registry import GAMES
from engines.stacks import Priced
from engines.words import Message

GAME = GAMES["chips"]
_IN_CHIPS = ("stack", "fee", "colours")
_PRICE = ("stack", "buy_in")


def _at_the_price_of(source: Priced, options: buy_in.PricedT) -> buy_in.PricedT:
    return changed(options, stack=source.stack, buy_in=source.buy_in)


def _with_fee(fee: int, options: Options) -> Options:
    """`fee` is money. If no number of chips is worth exactly that, the chips become money."""
    chips, rest = divmod(fee * options.stack, options.price)
    if rest:
        return changed(options, stack=options.price, buy_in=None, fee=fee)
    return changed(options, fee=chips)


def _chosen_variation(game: AnyGame, options: object) -> str:
    """Empty for the one that set-up began with, which the table may not have looked at."""
    if game.choice is None:
        return ""
    chosen, usual = map(game.choice.variation_of, (options, game.options.usual(1)))
    return "" if chosen == usual else chosen


def _powers(game: AnyGame, options: object) -> dict[str, object]:
    """The switch stays as it is, whoever keeps the bets."""
    return {"powers": vars(options)["powers"]} if has_powers(game) else {}


def instead_of(game: str, options: object) -> BetKeeping:
    """For a game that is played for chips, or else for a fee."""
    playing: dict[str, object] = {
        "playing": game,
        "variation": _chosen_variation(GAMES[game], options),
    }
    playing |= _powers(GAMES[game], options)
    if isinstance(options, Priced):
        switch = Switch(GAME.name, playing, _PRICE, partial(_at_the_price_of, options))
    else:
        switch = Switch(GAME.name, playing, ("fee",), partial(_with_fee, vars(options)["fee"]))
    return BetKeeping(in_the_app=None, real_chips=switch)


def _bets(options: Options) -> BetKeeping | None:
    if options.playing not in GAMES:
        return None
    if not _has_a_fee(options):
        powers = _powers(GAMES[options.playing], options)
        switch = Switch(options.playing, powers, _PRICE, partial(_at_the_price_of, options))
    else:
        fee = options.fee_in_money
        switch = Switch(options.playing, {}, ("fee",) if fee else (), partial(changed, fee=fee))
    return BetKeeping(in_the_app=switch, real_chips=None)


def _has_a_fee(options: Options) -> bool:
    played = GAMES.get(options.playing)
    return played is not None and hasattr(played.options.usual(1), "fee")


def _stakes(form: Form[Options]) -> Iterator[Row[Options]]:
    yield from buy_in.rows(form, _IN_CHIPS)
    if _has_a_fee(form.options):
        yield buy_in.chips(form, "fee", Message("Entry fee"))
    yield colours_row(
        form.options, form.options.colours, form.options.stack, money=form.options.is_money
    )


def _rules(form: Form[Options]) -> Iterator[Row[Options]]:
    options, question = form.options, Message("Whose rules should the table show?")
    no_variation = replace(form, options=changed(options, variation=""))  # It fits one game only.
    games = {
        game.name: game.billing(played_options(game, no_variation.options)).title
        for game in GAMES.values()
        if game.guide.reminder
    }
    games[OTHER] = Message("Another game")
    yield replace(no_variation.pick("playing", question, games), is_open=True)
    played = GAMES.get(options.playing)
    if played and has_powers(played):
        yield form.yes_or_no("powers", Message("Do the aces have powers?"))
    if played and (choice := played.choice):

        def keep(called: object) -> Options:
            return changed(options, variation=choice.variation_of(called))

        own = played_options(played, options)
        answer = choice.title(own) if options.variation else Message("Not said")
        yield variation_row(answer, choice, own, keep)


def _tidy(options: Options) -> Options:
    return options if _has_a_fee(options) else changed(options, fee=0)


SETUP = Setup(
    game=GAME,
    stakes=_stakes,
    rules=_rules,
    cash=partial(buy_in.cash, _IN_CHIPS),
    tidy=_tidy,
    bets=_bets,
)
