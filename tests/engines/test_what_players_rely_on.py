"""What must hold through any night of joins, leaves, laps, undo and corrections."""

import json
import random
import re

import pytest

from companion.money.ledger_actions import Amend, RoundOff
from companion.table.actions import AmendChips
from companion.table.books import books_of
from companion.table.offers import offers
from engines.actions import Void
from engines.laps import lap_to
from engines.registry import GAMES
from engines.tournament.actions import Buy, Refund, Reorder
from engines.tournament.corrections import changed_prizes
from harness.nights import Night
from harness.random_answers import filled_in, filled_in_lap
from harness.random_nights import random_action

WITH_LAPS = ["ak47", "felduz", "suntzu"]


@pytest.mark.parametrize("game", WITH_LAPS)
def test_a_lap_never_passes_a_seat_twice(game):
    rng, night, laps = random.Random(1), Night(5), 0
    for _ in range(400):
        playing = night.enter(random_action(rng, night.table, [game])).table.night.playing
        lap = playing and lap_to(playing.game, playing.hand, rng.choice(playing.hand.seats))
        if lap:
            seats, laps = playing.hand.seats, laps + 1
            first = seats.index(playing.hand.turn)
            turns = filled_in_lap(rng, lap).turns
            passed = [(seats.index(turn.by) - first) % len(seats) for turn in turns]
            assert passed == sorted(set(passed))
            assert passed[-1] < ((seats.index(lap.until) - first) % len(seats) or len(seats))
    assert laps > 50


def going_or_coming(rng, table):
    """A step towards going home, or a join. Left alone, random play seldom takes one."""
    for kinds in (("leave", "join"), ("forfeit", "cash_out")):
        prompts = [prompt for prompt in offers(table) if prompt.kind.do in kinds]
        if prompts and rng.random() < 0.6:
            action = filled_in(rng, rng.choice(prompts))
            return action and table.written(action)
    return None


def shown_to_leavers(table):
    """Whoever is told that a hand is still to be counted has been shown no final figure."""
    night, books = table.night, books_of(table)
    uncounted = (
        night.in_hand and night.playing.game.name == "cheat" and not night.playing.hand.exact
    )
    return {
        night.names[who]: books.balance(who)
        for who in night.everyone
        if who not in night.seated and not (uncounted and who in night.playing.hand.seats)
    }


def warned_of(night, buyer):
    """The words of what the host is told before this entry, which by the rules can move a prize."""
    warning = changed_prizes(night.table.night.playing.hand, Buy(night.player(buyer)))
    return re.findall(r"\w+", night.say(warning)) if warning else []


@pytest.mark.parametrize("seed", range(1, 3))
@pytest.mark.parametrize("game", GAMES)
def test_whoever_paid_what_was_shown_and_left_never_owes_again(game, seed):
    """Unless the table takes something back, or enters something in that player's name."""
    rng, night, watched = random.Random(seed), Night(6), 0
    corrections = (Amend.do, AmendChips.do, Reorder.do, Refund.do)
    on_purpose = ("undo", "redo", Void.do, RoundOff.do, *corrections)
    for _ in range(400):
        before = shown_to_leavers(night.table)
        action = rng.random() < 0.12 and going_or_coming(rng, night.table)
        action = action or random_action(rng, night.table, [game])
        warned = warned_of(night, action["by"]) if action["do"] == Buy.do else []
        after = shown_to_leavers(night.enter(action).table)
        for name in (before.keys() & after.keys()).difference(warned):
            if action["do"] not in on_purpose and f'"{name}"' not in json.dumps(action):
                watched += 1
                assert after[name] >= before[name], (name, action)
    assert watched > 100
