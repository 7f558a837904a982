"""What Sun Tzu Poker offers."""

from collections.abc import Iterator

from engines.cards import Card, face
from engines.prompts import Choice, Option, Prompt
from engines.suntzu import betting, powers
from engines.suntzu.state import HEARTS, State
from engines.words import Player


def prompts(state: State) -> Iterator[Prompt]:
    for who in state.due:
        yield from _wagers(state, who)
    if betting.can_check_round(state):
        yield Prompt("check_round", None, "Everyone checks", tone="quiet")
    if not state.betting:
        low = (state.ranking("low_ranking", optional=True),) if state.options.splits else ()
        yield Prompt("showdown", None, "Who won?", fields=(state.ranking(), *low))
    for card in state.options.powers:
        if not powers.card_bar(state, card):
            for who in state.live:
                if not powers.holder_bar(state, card, who):
                    yield from _powers(state, card, who)


def _wagers(state: State, by: Player) -> Iterator[Prompt]:
    chips, bets = state.options.chips, state.bets
    if state.bring_in_due:
        yield Prompt(
            "bring_in", by, "Bring in", chips(min(state.options.bring_in, bets.stacks[by]))
        )
    else:
        yield Prompt("fold", by, "Fold", tone="danger")
        if cost := bets.to_call(by):
            yield Prompt("call", by, "Call", chips(cost) + ", all in" * (cost == bets.stacks[by]))
        else:
            yield Prompt("check", by, "Check")
    if betting.raise_bar(state, by):
        return
    do, name, lead = ("raise", "to", "to ") if bets.high else ("bet", "amount", "")
    low, high = betting.bounds(state, by)
    if low == high or state.options.limit == "fixed":
        to = min(high, betting.completion(state) or high)
        yield Prompt(do, by, do.capitalize(), lead + chips(to), given={name: to})
        return
    amount = state.amount(
        name,
        low,
        high,
        state.options.small_bet,
        minimum=low,
        half_pot=betting.pot_raise(state, by, 2),
        pot=betting.pot_raise(state, by),
        all_in=bets.reach(by),
    )
    yield Prompt(do, by, do.capitalize(), f"{lead}{chips(low)} +", (amount,))


def _powers(state: State, card: Card, by: Player) -> Iterator[Prompt]:
    """One prompt for playing the card on a target, and one for each other way to play it."""
    label, rule, given = face(card), powers.rule(state, card), {"card": card}
    options = []
    for target in powers.targets(state, card, by):
        if target is None:
            yield Prompt("power", by, label, rule, given=given, tone="quiet")
        elif card == HEARTS and (attacks := powers.attacks(state, target)):
            for attack in attacks:
                reply = {**given, "target": target, "against": attack}
                yield Prompt(
                    "power", by, label, f"Cancel the {face(attack)} on {target}", given=reply
                )
        else:
            options.append(Option(target, target))
    if options:
        aim = Choice("target", "Protect whom?" if card == HEARTS else "On whom?", tuple(options))
        yield Prompt("power", by, label, rule, (aim,), given, "quiet")
