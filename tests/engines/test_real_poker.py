"""Sun Tzu Poker against recorded hands, and against pokerkit as dealer and referee."""

import os
import random
import tomllib
from dataclasses import replace
from pathlib import Path

import pokerkit
import pytest
from pokerkit import Automation

from companion.table.offers import hand_offers
from engines.suntzu.betting import bounds, completion
from harness.nights import NAMES, Night

PHH = Path(os.environ.get("PHH_DIR") or Path(__file__).parents[3] / "shared" / "data" / "phh")
CODES = {
    "NT": ("holdem", "none"),
    "FT": ("holdem", "fixed"),
    "PO": ("omaha", "pot"),
    "FO/8": ("omaha8", "fixed"),
    "F7S": ("stud", "fixed"),
    "F7S/8": ("stud8", "fixed"),
    "FR": ("razz", "fixed"),
    "N2L1D": ("lowball", "none"),
    "F2L3D": ("triple_draw", "fixed"),
}


def cards(text):
    return [text[at : at + 2] for at in range(0, len(text), 2)]


def wager(night, name, to):
    if night.table.night.playing.hand.bets.high:
        return night.do(f"raise {name}", to=to)
    return night.do(f"bet {name}", amount=to)


def match(night, name):
    night.do(f"{'call' if night.game['to_call'] else 'check'} {name}")


def replay_hand(hand):
    names = NAMES[: len(hand["starting_stacks"])]
    variant, limit = CODES[hand["variant"]]
    night = Night(
        names,
        "suntzu",
        stack=1,
        stacks=dict(zip(names, hand["starting_stacks"], strict=True)),
        variant=variant,
        limit=limit,
        ante=min(hand["antes"]),
        big_blind_ante=max(hand["antes"]) - min(hand["antes"]),
        blinds=[blind for blind in hand.get("blinds_or_straddles", []) if blind],
        bring_in=hand.get("bring_in", 0),
        min_bet=hand.get("min_bet") or hand["small_bet"],
    )
    shown, board, held = {}, [], {name: [] for name in names}
    for line in hand["actions"]:
        actor, verb, *rest = line.split("#")[0].split()
        if verb == "db":
            board += cards(rest[0])
        elif verb == "dh":
            held[names[int(rest[0][1:]) - 1]] += cards(rest[1])
        else:
            name = names[int(actor[1:]) - 1]
            if verb == "cbr":
                wager(night, name, int(rest[0]))
            elif verb == "cc":
                match(night, name)
            elif verb == "sd":
                held[name] = [card for card in held[name] if card not in "".join(rest)]
            elif verb == "sm":
                shown |= {name: cards(rest[0])} if rest else {}
            else:
                night.do(f"{ {'f': 'fold', 'pb': 'bring_in'}[verb] } {name}")
    if not night.game["over"]:
        # A hand that was turned up when all in has had cards added since.
        final = {n: shown[n] if "??" in held[n] else held[n] for n in shown}
        night.do("showdown", cards=final, board=board)
    return night.each("stack")


@pytest.mark.skipif(not PHH.is_dir(), reason="the recorded hands are absent: set PHH_DIR")
def test_recorded_hands_end_with_their_recorded_stacks():
    hands = [
        h for file in PHH.glob("*.phhs") for h in tomllib.loads(file.read_text("utf-8")).values()
    ]
    assert len(hands) == 583
    for hand in hands:
        assert replay_hand(hand) == hand["finishing_stacks"], hand


AUTOMATIONS = tuple(
    set(Automation) - {Automation.HOLE_CARDS_SHOWING_OR_MUCKING, Automation.RUNOUT_COUNT_SELECTION}
)
# Every amount is a multiple of this, so that no pot has odd chips to differ over.
UNIT = 720
REFEREES = {
    "NT": (pokerkit.NoLimitTexasHoldem, [(1, 2), 2]),
    "FT": (pokerkit.FixedLimitTexasHoldem, [(1, 2), 2, 4]),
    "PO": (pokerkit.PotLimitOmahaHoldem, [(1, 2), 2]),
    "FO/8": (pokerkit.FixedLimitOmahaHoldemHighLowSplitEightOrBetter, [(1, 2), 2, 4]),
    "F7S": (pokerkit.FixedLimitSevenCardStud, [1, 2, 4]),
    "F7S/8": (pokerkit.FixedLimitSevenCardStudHighLowSplitEightOrBetter, [1, 2, 4]),
    "FR": (pokerkit.FixedLimitRazz, [1, 2, 4]),
    "N2L1D": (pokerkit.NoLimitDeuceToSevenLowballSingleDraw, [(1, 2), 2]),
    "F2L3D": (pokerkit.FixedLimitDeuceToSevenLowballTripleDraw, [(1, 2), 2, 4]),
}


def offers(night, name):
    return {p.kind.do: p for p in hand_offers(night.table.night) if p.by == night.player(name)}


def referee_move(rng, state, night):
    name = NAMES[state.actor_index]
    ours = offers(night, name)
    if not ours.keys() & {"fold", "bring_in"}:
        # pokerkit asks the last player with chips to check.
        assert state.checking_or_calling_amount == 0
        state.check_or_call()
        return
    raising, hand = ours.get("bet") or ours.get("raise"), night.table.night.playing.hand
    # They differ after a short all-in, and pokerkit stops at three raises where there is no blind.
    if all(hand.bets.stacks[who] for who in hand.live) and hand.round.wagers < 4:
        assert bool(raising) == state.can_complete_bet_or_raise_to()
    luck = rng.random()
    if raising and state.can_complete_bet_or_raise_to() and luck < 0.35:
        low = state.min_completion_betting_or_raising_to_amount
        high = state.max_completion_betting_or_raising_to_amount
        # We also take a smaller raise that covers every opponent, or completes the bring-in.
        cover = max(hand.bets.reach(who) for who in hand.live if who != raising.by)
        assert bounds(hand, raising.by) == (min(completion(hand) or low, low, cover), high)
        to = rng.choice([low, low, high, rng.randrange(low, high + 1, UNIT)])
        state.complete_bet_or_raise_to(to)
        wager(night, name, to)
    elif state.can_post_bring_in():
        state.post_bring_in()
        night.do(f"bring_in {name}")
    elif luck > 0.85 and state.checking_or_calling_amount:
        state.fold()
        night.do(f"fold {name}")
    else:
        assert night.game["to_call"] == state.checking_or_calling_amount
        state.check_or_call()
        match(night, name)


def add_straddle(rules, amount, limit):
    rules.raw_blinds_or_straddles = (*rules.raw_blinds_or_straddles, amount)
    if limit != "fixed":  # pokerkit would take a raise of only one big blind over it.
        first = replace(rules.streets[0], min_completion_betting_or_raising_amount=amount)
        rules.streets = (first, *rules.streets[1:])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "straddled"),
    [*((code, False) for code in REFEREES), ("NT", True), ("FT", True), ("PO", True)],
)
def test_pokerkit_referees_random_hands_to_the_same_stacks(code, straddled):
    rng = random.Random(code)
    random.seed(code)  # pokerkit shuffles with the shared generator.
    (variant, limit), (game, sizes) = CODES[code], REFEREES[code]
    sizes = [tuple(n * UNIT for n in s) if isinstance(s, tuple) else s * UNIT for s in sizes]
    forced = {"blinds": sizes[0]} if isinstance(sizes[0], tuple) else {"bring_in": sizes[0]}
    side_pots, extra = 0, int(straddled)
    for _ in range(120):
        # Nobody is too short for a blind: pokerkit would lower the call.
        stacks = [rng.randint(4 + 2 * extra, 40) * UNIT for _ in range(rng.randint(2 + extra, 6))]
        names, ante = NAMES[: len(stacks)], rng.choice([0, UNIT])
        rules = game(AUTOMATIONS, True, ante, *sizes)
        if limit == "fixed":  # pokerkit's fixed-limit Omaha inherits pot limit.
            rules.betting_structure = pokerkit.BettingStructure.FIXED_LIMIT
        if straddled:
            add_straddle(rules, 4 * UNIT, limit)
        state = rules(stacks, len(stacks))
        options = {"variant": variant, "limit": limit, "ante": ante, "min_bet": sizes[1], **forced}
        options["straddle"] = straddled
        night = Night(
            names, "suntzu", stack=1, stacks=dict(zip(names, stacks, strict=True)), **options
        )
        if straddled:
            night.do("straddle Cy")
        while state.status:
            if state.can_select_runout_count():
                state.select_runout_count(None)
            elif state.can_stand_pat_or_discard():
                state.stand_pat_or_discard(
                    state.hole_cards[state.stand_patter_or_discarder_index][:1]
                )
            elif state.actor_index is not None:
                referee_move(rng, state, night)
            else:
                state.show_or_muck_hole_cards(True)
        if not night.game["over"]:
            side_pots += len(night.table.night.playing.hand.pots()) > 1
            running = [name for name in names if not night.game["players"][name]["folded"]]
            night.do(
                "showdown",
                cards={n: final_cards(state, names.index(n)) for n in running},
                board=[repr(c) for c in state.get_board_cards(0)],
            )
        pots = [line for line in night.story if line.startswith(("Main pot", "Side pot"))]
        if len({"low to" in line for line in pots}) == 2:
            continue  # pokerkit shares the low half of a side pot even where no low qualifies.
        assert night.each("stack") == state.stacks, night.story
    assert side_pots > 10


def final_cards(state, player):
    """From the hand's history, as pokerkit clears away the hands that lose."""
    held = []
    for step in state.operations:
        if isinstance(step, pokerkit.HoleDealing) and step.player_index == player:
            held += step.cards
        elif isinstance(step, pokerkit.StandingPatOrDiscarding) and step.player_index == player:
            held = [card for card in held if card not in step.cards]
    return [repr(card) for card in held]
