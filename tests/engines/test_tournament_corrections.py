"""A corrected tournament pays, and shows, what it would have if entered right."""

import random

import pytest

from companion.present.scoreboard import scoreboard
from companion.table.books import books_of
from companion.table.hand_corrections import night_corrections
from companion.table.offers import offers
from harness.nights import NAMES
from harness.random_answers import filled_in
from tests.support.tournaments import answered, offer, out, tournament


def correct(night, *answers):
    return night.enter(answered(night, offer(night, "reorder"), *answers).result)


def correction_after(night, entry):
    ways = night_corrections(night.table.night, entry)
    return next((it for it in ways if it.way.endswith("results")), None)


@pytest.mark.parametrize(
    ("answers", "places"),
    [
        (("Eli", "swap", "Cy"), [None, None, 5, 3, 3]),
        (("Eli", "swap", "Ana"), [5, None, 3, 3, None]),
        (("Eli", "together", "Di"), [None, None, 3, 3, 3]),
        (("Di", "first"), [None, None, 3, 4, 5]),
        (("Di", "in"), [None, None, 4, None, 5]),
    ],
)
def test_a_place_is_corrected_while_later_entries_stand(answers, places):
    night = out(tournament(5), "Eli", "Cy+Di").do("buy Ben")
    assert correct(night, *answers).each("place") == places
    assert night.game["pool"] == 12000


@pytest.mark.parametrize(
    ("answers", "as_if"),
    [
        (("Di", "swap", "Cy"), ("Cy", "Ana")),
        (("Di", "swap", "Ana"), ("Ana", "Di")),
        (("Di", "bounty", "Ben"), ("Di", "Ben")),
    ],
)
def test_a_corrected_knock_out_pays_as_if_it_had_been_entered_right(answers, as_if):
    corrected = correct(out(tournament(bounty=500), "Di", by="Ana"), *answers)
    right = out(tournament(bounty=500), as_if[0], by=as_if[1])
    others = [name for name in NAMES[:4] if name not in (as_if[0], "Ben")]
    assert out(corrected, *others, by="Ben").balances == out(right, *others, by="Ben").balances


@pytest.mark.parametrize("name", ["Ana", "Di"])
def test_a_rebuy_that_is_taken_back_costs_nothing(name):
    mistaken = out(tournament(bounty=500), "Di", by="Ana").do(f"buy {name}, refund {name}")
    right = out(tournament(bounty=500), "Di", by="Ana")
    ended = [out(each, "Cy", "Ben", by="Ana").balances for each in (mistaken, right)]
    assert ended[0] == ended[1]


@pytest.mark.parametrize("later", [["Di"], ["Di", "Cy"], ["Cy+Di"]])
@pytest.mark.parametrize("earlier", [["Flo", "Eli"], ["Eli", "Flo"], ["Eli+Flo"]])
@pytest.mark.parametrize("out_again", [[], ["Eli"]])
def test_a_return_that_is_taken_back_leaves_the_places_as_without_it(earlier, later, out_again):
    mistaken, right = (tournament(6, bounty=500).do("buy Eli") for _ in range(2))
    for night in (mistaken, right):
        out(night, *earlier, by="Ana")
    out(mistaken.do("buy Eli"), *later, *out_again, by="Ben").do("refund Eli")
    out(right, *later, by="Ben")
    assert mistaken.game == right.game
    assert books_of(mistaken.table).balance(mistaken.player("Eli")) == -4500


@pytest.mark.parametrize("seed", range(30))
def test_no_run_of_corrections_makes_or_loses_money(seed):
    rng, night = random.Random(seed), tournament(6, buy_in=1001, bounty=333)
    while not night.game["over"]:
        kinds = rng.choice([("out",), ("buy",), ("out", "refund"), ("out", "refund", "reorder")])
        prompt = rng.choice([it for it in offers(night.table) if it.kind.do in kinds])
        if action := filled_in(rng, prompt):
            hand = night.enter(action).table.night.playing.hand
            assert all(1 <= hand.lives(who) <= hand.entries[who] for who in hand.seats)
    assert sum(night.balances) == 0


def test_the_order_is_corrected_after_the_end_and_again_during_the_next_game():
    night = out(tournament(bounty=500), "Di", "Cy", "Ben", by="Ana")
    entry, first = night.table.version, night.balances
    night.enter(answered(night, correction_after(night, entry), "Ben", "Ana", "Di").result)
    right = out(out(tournament(bounty=500), "Cy", "Di", by="Ana"), "Ana", by="Ben")
    assert night.balances == right.balances
    night.do("end").do("start", game="cheat", dealer="Ana")
    night.enter(answered(night, correction_after(night, entry), "Ana", "Ben", "Cy").result)
    assert night.balances == first


def places_shown(night):
    return [night.say(seat.note).split(" ·")[0] for seat in scoreboard(night.table).seats]


@pytest.mark.parametrize("bounty", [0, 500])
@pytest.mark.parametrize(
    ("answers", "places"),
    [
        (("Ben", "Ana", "Cy"), ["2nd", "1st", "3rd", "4th", "5th"]),
        (("Eli", "Di", "Ben"), ["4th", "3rd", "5th", "2nd", "1st"]),
        (("Ana", "Cy", None, ("Ben", "Eli")), ["1st", "3rd", "2nd", "5th", "3rd"]),
    ],
)
def test_the_places_are_shown_and_explained_as_corrected(bounty, answers, places):
    night = out(tournament(5, buy_in=1001, bounty=bounty), "Eli", "Di", "Cy", "Ben", by="Ana")
    entry = night.table.version
    given = [tuple(map(night.player, it)) if isinstance(it, tuple) else it for it in answers]
    night.enter(answered(night, correction_after(night, entry), *given).result)
    assert places_shown(night) == places
    assert night.say(scoreboard(night.table).headline) == f"{answers[0]} wins"
    line = night.table.night.ledger.line(entry)
    assert "1st, prize $25.03" in night.say(line.detail(night.player(answers[0])))


def test_figures_that_no_order_gives_show_no_places():
    night = out(tournament(), "Di", "Cy", "Ben").do("amend", entry=4, change={"Di": 1, "Ana": -1})
    assert places_shown(night) == [""] * 4


def test_a_deal_stands_when_the_places_below_it_are_corrected():
    night = out(tournament(), "Di", "Cy").do("finish", prizes={"Ana": 3400, "Ben": 3000})
    both = (night.player("Cy"), night.player("Di"))
    night.enter(answered(night, correction_after(night, 4), None, both).result)
    assert night.balances == [1400, 1000, -1200, -1200]


def test_a_deal_is_still_called_one_after_the_places_below_it_are_corrected():
    night = out(tournament(), "Di", "Cy").do("finish", prizes={"Ana": 5400, "Ben": 1000})
    night.enter(answered(night, correction_after(night, night.table.version), "Di").result)
    score = scoreboard(night.table)
    assert night.say(score.headline) == "A deal is made"
    notes = [night.say(line.note) for line in score.seats]
    assert notes == ["prize $54.00", "prize $10.00", "4th", "3rd"]
