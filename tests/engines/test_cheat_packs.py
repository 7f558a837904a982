"""Cheat with 36 or 40 cards, and with jokers."""

import pytest

from harness.nights import Night
from harness.prompting import drafted, tapped


def coming(night):
    playing = night.table.night.playing
    seats = playing.game.display.board(playing.hand).seats
    return ["".join(seat.coming) for seat in seats.values()]


@pytest.mark.parametrize(
    ("pack", "sequence", "named"),
    [
        (36, "ascending", "A6789TJQKA6"),
        (40, "ascending", "A234567JQKA"),
        (36, "descending", "AKQJT9876AK"),
        (40, "descending", "AKQJ765432A"),
    ],
)
def test_each_seat_names_the_ranks_that_it_was_shown(pack, sequence, named):
    night = Night(3, "cheat", pack=pack, sequence=sequence)
    assert [ranks[:3] for ranks in coming(night)] == [named[at:9:3] for at in range(3)]
    for rank in named:
        assert night.game["ranks"] == [rank]
        night.do(f"play {night.game['turn']}", count=1)


def test_a_sevens_neighbours_among_40_cards_are_a_six_and_a_jack():
    night = Night(3, "cheat", pack=40, sequence="neighboring")
    assert night.do("catch_up", turn="Ben", named="7").game["ranks"] == ["6", "J"]


def test_catching_up_offers_and_takes_only_the_packs_ranks():
    night = Night(2, "cheat", pack=36)
    offered = drafted(night, "It is Ben's turn").field.options
    assert "".join(option.value for option in offered) == "68TQA79JK"
    assert tapped(night, "It is Ben's turn", "6").game["ranks"] == ["6"]
    assert night.refused("catch_up", turn="Ana", named="5") == "This deck has no Fives."


def test_jokers_are_added_once_whatever_the_decks():
    night = Night(2, "cheat", pack=40, decks=2, jokers=2)
    assert night.each("cards") == [41, 41]
    assert len(drafted(night, "Play").field.options) == 10
    assert night.refused("play Ana", count=11) == "A play is 1 to 10 cards."


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"pack": 32}, "A deck has 52, 40 or 36 cards, not 32."),
        ({"jokers": 3}, "The number of jokers must be from 0 to 2, not 3."),
    ],
)
def test_other_packs_are_refused(options, said):
    assert Night(2).refused("start", game="cheat", dealer="Ana", options=options) == said
