from collections import Counter
from functools import partial
from itertools import combinations

import pytest

from companion.language.wording import Wording
from engines.ak47 import hands
from engines.ak47.options import Options
from engines.cards import DECK
from harness.nights import Night


@pytest.mark.parametrize(
    ("rank", "counts"),
    [
        (partial(hands.score, options=Options(fee=1)), [5780, 716, 2292, 1924, 6528, 4860]),
        (hands.natural, [52, 48, 720, 1096, 3744, 16440]),
    ],
)
def test_all_22100_hands_count_as_the_rules_say(rank, counts):
    kinds = Counter(rank(hand).kind for hand in combinations(DECK, 3))
    assert [kinds[kind] for kind in reversed(hands.Kind)] == counts


@pytest.mark.parametrize(
    ("cards", "words"),
    [
        ("5h 6h 4c", "Pure sequence 7-6-5 of hearts, the 4♣ as 7♥"),
        ("2s 3h 7d", "Sequence A-2-3, the 7♦ as A"),
        ("As Kd 4c", "Trail of Aces, the K♦ as A and the 4♣ as A"),
        ("Qs 2h Ad", "Pair of Queens with 2, the A♦ as Q"),
        ("2c 9c Ac", "Color A-9-2 of clubs"),
        ("Qs 8h 3d", "High card Q-8-3"),
    ],
)
def test_hands_are_named(cards, words):
    assert Wording().say(hands.describe(cards.split(), Options(fee=1))) == words


def test_the_worst_hand_beats_nothing_and_the_best_loses_to_nothing():
    assert hands.beats(["5s", "3h", "2d"], Options(fee=1)) == (0, 18424)
    # Only the other 13 wilds, three at a time, tie with it.
    assert hands.beats(["As", "Ah", "Ad"], Options(fee=1)) == (18424 - 286, 18424)


def test_a_sideshows_cards_are_neither_shown_nor_stored():
    night = Night(3, "ak47", fee=100).do("see Ana, show Ana").do("answer Ben", accept=True)
    cards = {"Ana": ["Qs", "8h", "3d"], "Ben": ["9s", "9h", "2d"]}
    table, stored = night.table.enter({"do": "showdown", "cards": cards})
    assert stored == {"do": "showdown", "ranking": [["Ben"]]}
    assert table.wording().say(table.latest) == "Ana loses the sideshow, and folds"


def test_sideshow_options():
    night = Night(3, "ak47", fee=100, sideshow_with="previous", show_blind=False).do("see Ana")
    assert "Cy is blind" in night.refused("show Ana")
    assert night.do("see Cy, show Ana").game["turn"] == "Cy"


def test_a_forfeit_calls_off_a_sideshow():
    night = Night(4, "ak47", fee=100).do("see Ana, show Ana, forfeit Ben")
    assert (night.game["turn"], night.game["pot"]) == ("Cy", 600)


def test_the_pot_cap_overrides_the_show_that_reached_it():
    night = Night(2, "ak47", fee=100, pot_cap=3).do("show Ana")
    assert night.do("showdown", ranking=[["Ana", "Ben"]]).game["winners"] == ["Ana", "Ben"]


def test_the_result_shows_its_sum():
    assert Night(3, "ak47", fee=100).do("call Ana, fold Ben, fold Cy").story == [
        "Ana: own bets $2.00 + 95% of the others' $2.00 = $3.90.",
        "The kitty takes $0.10.",
    ]


@pytest.mark.parametrize(("top_card_only", "winner"), [(False, "Ana"), (True, "Ben")])
def test_with_only_the_top_card_two_colors_are_equal_and_the_asker_loses(top_card_only, winner):
    night = Night(2, "ak47", fee=100, top_card_only=top_card_only).do("show Ana")
    night.do("showdown", cards={"Ana": ["Qs", "9s", "5s"], "Ben": ["Qh", "8h", "2h"]})
    assert night.game["winners"] == [winner]


def test_the_odd_card_still_parts_two_pairs_with_only_the_top_card():
    night = Night(2, "ak47", fee=100, top_card_only=True).do("show Ana")
    night.do("showdown", cards={"Ana": ["9s", "9h", "5d"], "Ben": ["9d", "9c", "2h"]})
    assert night.game["winners"] == ["Ana"]
