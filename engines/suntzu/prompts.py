"""What Sun Tzu Poker offers while it is played."""

from collections.abc import Iterator
from functools import partial

from engines.actions import Action, Call, Fold
from engines.betting import Bet, Raise
from engines.cards import Card, faces
from engines.chip_prompts import ask_wager, in_whole_chips, wager
from engines.fields import Choice, Option, Preset, Questions
from engines.game import Usual
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.suntzu import betting, hand_end, powers, straddle
from engines.suntzu.actions import BringIn, Check, CheckRound, Power, Straddle
from engines.suntzu.options import HEARTS
from engines.suntzu.state import State
from engines.words import Message


def usual(state: State) -> Usual | None:
    if state.turn is None:
        return None
    return Usual(Call(state.turn) if state.bets.to_call(state.turn) else Check(state.turn))


def _ask_wager(state: State, by: Player) -> Questions[Action]:
    least, most = betting.bounds(state, by)
    chip = state.options.smallest_chip
    return ask_wager(
        state,
        by,
        least,
        most,
        Preset(Message("Minimum"), least),
        Preset(Message("Half pot"), in_whole_chips(betting.pot_raise(state, by, 2), chip)),
        Preset(Message("Pot"), in_whole_chips(betting.pot_raise(state, by), chip)),
    )


def _raising(state: State, by: Player) -> Prompt[Action]:
    least, most = betting.bounds(state, by)
    if least == most or state.options.limit == "fixed":
        to = min(most, betting.completion(state) or most)
        questions = at_once(wager(state, by, to))
        detail = state.options.chips(to)
    else:
        questions = partial(_ask_wager, state, by)
        detail = Message("{chips} +", chips=state.options.chips(least))
    if state.bets.high:
        detail = Message("to {chips}", chips=detail)
        return Prompt(Raise, by, Message("Raise"), questions, detail, place="raise", tone="quiet")
    return Prompt(Bet, by, Message("Bet"), questions, detail, place="raise", tone="quiet")


def _wagers(state: State, by: Player) -> Iterator[Prompt[Action]]:
    chips, bets = state.options.chips, state.bets
    if state.bring_in_due:
        cost = chips(min(state.options.bring_in, bets.stacks[by]))
        yield Prompt(BringIn, by, Message("Bring in"), at_once(BringIn(by)), cost, place="call")
    else:
        yield Prompt(Fold, by, Message("Fold"), at_once(Fold(by)), place="fold", tone="danger")
        if bets.to_call(by):
            cost = chips(bets.to_call(by))
            if bets.to_call(by) == bets.stacks[by]:
                cost = betting.all_in(cost)
            yield Prompt(Call, by, Message("Call"), at_once(Call(by)), cost, place="call")
        else:
            yield Prompt(Check, by, Message("Check"), at_once(Check(by)), place="free")
    if betting.why_cannot_raise(state, by) is None:
        yield _raising(state, by)
    if straddle.why_not(state, by) is None:
        cost = chips(straddle.size(state))
        yield Prompt(Straddle, by, Message("Straddle"), at_once(Straddle(by)), cost, tone="quiet")


def _ways_to_play(state: State, card: Card, by: Player) -> Iterator[Option[Power]]:
    for target in powers.targets(state, card, by):
        if target is None:
            yield Option(Power(by, card), Message("Nobody"), quiet=True)
        elif card != HEARTS:
            yield Option(Power(by, card, target), target, seat=target)
        elif attacks := powers.attacks(state, target):
            for attack in attacks:
                label = Message("Cancel the {card} on {who}", card=faces(attack), who=target)
                yield Option(Power(by, card, target, attack), label)
        else:
            yield Option(Power(by, card, target), Message("Protect {who}", who=target), seat=target)


def _ask_power(state: State, card: Card, by: Player) -> Questions[Action]:
    ways = sorted(_ways_to_play(state, card, by), key=lambda way: way.value.against is None)
    if len(ways) == 1 and ways[0].value.target is None:
        return ways[0].value
    question = Message("{by} plays the {card} on whom?", by=by, card=faces(card))
    rule = powers.rule(state.options, card)
    return (yield from Choice("target", question, tuple(ways), about=rule).ask())


def _powers(state: State) -> Iterator[Prompt[Action]]:
    for card in state.options.power_cards:
        if powers.why_nobody_can_play(state, card):
            continue
        rule = powers.rule(state.options, card)
        for who in state.live:
            if powers.why_cannot_take_part(state, card, who) or not powers.targets(
                state, card, who
            ):
                continue
            questions = partial(_ask_power, state, card, who)
            yield Prompt(
                Power,
                who,
                faces(card),
                questions,
                rule,
                way=card,
                place="aside",
                tone="quiet",
                card=card,
            )


def prompts(state: State) -> Iterator[Prompt[Action]]:
    for who in state.due:
        yield from _wagers(state, who)
    if betting.can_check_round(state):
        everyone = at_once(CheckRound())
        yield Prompt(
            CheckRound, None, Message("Everyone checks"), everyone, place="aside", tone="quiet"
        )
    yield from hand_end.prompts(state)
    yield from _powers(state)
