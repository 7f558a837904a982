"""Asking for a number of chips: to bet, to buy, or as counted."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from engines.actions import Action, Rebuy
from engines.betting import Bet, Raise
from engines.fields import MOST, Amount, Choice, Option, Preset, Questions, doubt, player_options
from engines.players import Player
from engines.prompts import Prompt
from engines.stacks import ChipHand, Priced
from engines.words import Cash, Message, Words

MANY_STACKS = 5  # Half a stack, with one zero too many.


def _legal(low: int, high: int, *presets: Preset) -> tuple[Preset, ...]:
    """Those within the bounds, the smallest first. Of two that are equal, the later stays."""
    by_amount = {each.amount: each for each in presets if low <= each.amount <= high}
    return tuple(by_amount[amount] for amount in sorted(by_amount))


def in_whole_chips(amount: int, smallest_chip: int) -> int:
    """
    >>> in_whole_chips(22, 5)
    20
    """
    return amount - amount % smallest_chip


def wager(hand: ChipHand, by: Player, to: int) -> Action:
    return Raise(by, to) if hand.bets.high else Bet(by, to)


def ask_wager(
    hand: ChipHand, by: Player, low: int, high: int, *presets: Preset
) -> Questions[Action]:
    def confirm(chips: Words) -> Message:
        if hand.bets.high:
            return Message("Raise to {chips}", chips=chips)
        return Message("Bet {chips}", chips=chips)

    question = Message("{by} bets how much?", by=by)
    if hand.bets.high:
        question = Message("{by} raises to how much in all?", by=by)
    offered = _legal(low, high, *presets, Preset(Message("All in"), hand.bets.reach(by)))
    to = yield from Amount(
        "amount", question, low, high, confirm, offered, hand.options.is_money
    ).ask()
    return wager(hand, by, to)


def zero_too_many(
    counts: Mapping[Player, int], in_play: int, shown: Callable[[int], Words]
) -> Words | None:
    """Names the count without whose last zero they would all add up."""
    over = sum(counts.values()) - in_play
    for who, chips in counts.items():
        if over > 0 and 9 * chips == 10 * over:
            return Message(
                "It would add up if {who} had {less}, and not {chips}.",
                who=who,
                less=shown(chips // 10),
                chips=shown(chips),
            )
    return None


def _doubt_rebuy(options: Priced, amount: int) -> Questions[None]:
    if amount >= MANY_STACKS * options.stack:
        bought, stack = options.chips(amount), options.chips(options.stack)
        yield from doubt(
            Message(
                "That buys {bought}, and a full stack is only {stack}.", bought=bought, stack=stack
            )
        )


def _ask_rebuy(options: Priced, by: Player) -> Questions[Rebuy]:
    presets = _legal(
        1,
        MOST,
        Preset(Message("Half a stack"), options.stack // 2),
        Preset(Message("A full stack"), options.stack),
    )
    amount = yield from Amount(
        "amount",
        Message("{by} buys chips", by=by),
        1,
        MOST,
        lambda chips: Message("Buy {chips}", chips=chips),
        presets,
        options.is_money,
        result=None if options.is_money else lambda chips: Cash(options.worth(chips)),
    ).ask()
    yield from _doubt_rebuy(options, amount)
    return Rebuy(by, amount)


def rebuy_prompt(options: Priced, by: Player, label: Message) -> Prompt[Action]:
    return Prompt(Rebuy, by, label, partial(_ask_rebuy, options, by), place="seat", tone="quiet")


def ask_right_rebuy(options: Priced, was: Rebuy, players: Sequence[Player]) -> Questions[Rebuy]:
    ways = (
        Option("amount", Message("Another amount")),
        Option("player", Message("Another player bought it"), enabled=was.amount > 0),
        Option("none", Message("It never happened"), enabled=was.amount > 0),
    )
    about = Message("{by} bought {chips}", by=was.by, chips=options.with_unit(was.amount))
    way = yield from Choice("wrong", Message("What was wrong?"), ways, about=about).ask()
    if way == "amount":
        return (yield from _ask_rebuy(options, was.by))
    if way == "none":
        return Rebuy(was.by, 0)
    others = player_options([who for who in players if who != was.by])
    return Rebuy((yield from Choice("by", Message("Who bought it?"), others).ask()), was.amount)
