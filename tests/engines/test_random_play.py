"""Every game in the registry, played at random from its own prompts."""

import random
from collections import Counter

import pytest

from companion.language.languages import PSEUDO
from companion.money.ledger_lines import ScoreLine, SideBetLine
from companion.present.scoreboard import scoreboard
from companion.table.actions import LESSON_ACTIONS, TABLE_ACTIONS
from companion.table.hand_lines import HandLine
from companion.table.offers import offers
from companion.table.record import read_record, replay, steps
from companion.table.view import view
from engines.prompts import Draft
from engines.registry import GAMES
from engines.stacks import ChipHand
from harness.nights import Night
from harness.random_nights import random_action, random_night


def standing(table):
    return view(table) | {"version": None}


def check_money(table):
    shown = view(table)
    left = shown["balances"] | {"kitty": shown["kitty"]}
    assert sum(left.values()) == 0
    for who, payer in shown["pay_together"].items():
        left[payer] += left.pop(who)
    for transfer in shown["transfers"]:
        left[transfer["from"]] += transfer["amount"]
        left[transfer["to"]] -= transfer["amount"]
    assert not any(left.values())


def check_chips(hand):
    bank = hand.bank
    if hand.over:
        held = sum(bank.stacks.values()) + sum(bank.carried.values())
    else:
        held = sum({**bank.stacks, **hand.bets.stacks}.values()) + hand.pot
    assert held == sum(bank.bought.values())
    assert min(hand.bets.stacks.values()) >= 0


def check_words(table):
    """All that is shown or offered can be said, and no two prompts share a name."""
    shown, prompts, say = scoreboard(table), offers(table), table.wording(PSEUDO).say
    assert len({prompt.name for prompt in prompts}) == len(prompts)
    fields = filter(None, (Draft(prompt).field for prompt in prompts))
    said = [
        table.latest or 0,
        shown.terms,
        shown.headline,
        shown.advice or 0,
        *(told.words for told in shown.story),
    ]
    said += [line.seat.note for line in shown.seats]
    said += [prompt.label for prompt in prompts] + [field.question for field in fields]
    assert "{" not in "".join(map(say, said))


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", GAMES)
def test_offered_moves_are_accepted_and_nothing_is_made_or_lost(game, seed):
    rng = random.Random(seed)
    night = Night(2 + (3 * seed) % 10)
    for _ in range(300):
        before, action = night.table, random_action(rng, night.table, [game], lessons=True)
        table = night.enter(action).table
        check_money(table)
        if before.night.lesson and action["do"] not in TABLE_ACTIONS:
            assert table.night.ledger is before.night.ledger
        assert table.night.plan.balances.get(table.night.known["kitty"], 0) >= 0
        if rng.random() < 0.3:
            check_words(table)
        if table.night.playing and isinstance(table.night.playing.hand, ChipHand):
            check_chips(table.night.playing.hand)
        if action["do"] != "undo":
            undone, _ = table.enter({"do": "undo"})
            assert standing(undone) == standing(before)
            assert standing(undone.enter({"do": "redo"})[0]) == standing(table)
    assert any(night.table.night.ledger.lines_of(HandLine))
    assert view(replay(read_record(night.record))) == night.view


@pytest.mark.parametrize("game", GAMES)
def test_random_play_reaches_every_action_of_a_game(game):
    wanted, seen = {kind.do for kind in GAMES[game].rules.actions}, set()
    for seed in range(20):
        seen.update(entry["do"] for entry in random_night(seed, 400, [game]).log)
        if wanted <= seen:
            break
    assert wanted <= seen


def test_random_play_reaches_every_action_of_the_table():
    seen = Counter(entry["do"] for seed in range(3) for entry in random_night(seed, 1200).log)
    # Someone waits for the big blind too rarely for that to be left to chance.
    waiting = Night(3, "suntzu", stack=99, blinds=[1, 2], missed_blinds="wait")
    waiting.do("join", player="Eli", after="Cy")
    rng = random.Random(0)
    seen.update(random_action(rng, waiting.table)["do"] for _ in range(100))
    assert {*TABLE_ACTIONS, *LESSON_ACTIONS} <= set(seen)


@pytest.mark.parametrize("seed", range(4))
def test_the_stored_entries_give_the_same_night_and_the_reasons_add_up(seed):
    night = random_night(seed, 800)
    stored = [entry for _, entry in steps(read_record(night.record))]
    imported = replay(read_record(night.record | {"log": stored}))
    assert view(imported) == night.view
    for who in imported.night.names:
        reasons = list(imported.night.ledger.reasons(who))
        assert sum(reason.amount for reason in reasons) == imported.night.balance(who)
        at_cards = HandLine | SideBetLine | ScoreLine
        won = (it.line.figures.get(who, 0) for it in reasons if isinstance(it.line, at_cards))
        assert sum(won) == imported.night.winnings.get(who, 0)
