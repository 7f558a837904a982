"""Cheat in rounds: passing, who leads, and what is put aside."""

import pytest

from companion.table.actions import Several
from companion.table.offers import offers
from engines.laps import lap_to
from harness.nights import Night
from harness.prompting import answered, drafted, tapped

ANY_RANK = list("A23456789TJQK")


def nines(players=3, **options):
    """Ana has led two Nines."""
    night = Night(players, "cheat", stake=10, sequence="rounds", **options)
    return night.do("play Ana", count=2, rank="9")


def due(night):
    return night.game["turn"], night.game["ranks"]


def labels(night):
    return {night.say(prompt.label) for prompt in offers(night.table)}


def board(night):
    playing = night.table.night.playing
    return playing.game.display.board(playing.hand)


def lap(night, name):
    playing = night.table.night.playing
    return lap_to(playing.game, playing.hand, night.player(name))


def test_only_a_round_that_was_led_can_be_passed():
    leading = Night(3, "cheat", sequence="rounds")
    in_sequence = Night(3, "cheat").do("play Ana", count=1)
    for move in ("pass Ana", "pass_round"):
        assert leading.refused(move) == "Ana leads this round, and may not pass."
    for move in ("pass Ben", "pass_round"):
        assert in_sequence.refused(move) == "Nobody may pass, unless the game is in rounds."
        assert nines().do("challenge Cy").refused(move) == "Turn over Ana's cards first."
    assert not {"Pass", "Everyone passes"} & (labels(leading) | labels(in_sequence))
    assert nines().refusal("pass Cy").code == "not_your_turn"


def test_a_play_starts_the_passes_afresh_and_a_passer_may_play_again():
    night = nines().do("pass Ben, pass Cy, play Ana", count=1).do("play Ben", count=1)
    assert due(night.do("pass Cy, pass Ana")) == ("Ben", ["9"])
    assert due(night.do("pass Ben")) == ("Ben", ANY_RANK)
    assert (night.game["pile"], night.game["aside"]) == (0, 4)
    assert night.latest == "Ben passes. Put aside: 4 cards"


@pytest.mark.parametrize("before", [[], ["Ben"], ["Ben", "Cy"]])
def test_everyone_passes_is_each_of_the_passes_that_are_left(before):
    night = nines()
    for _ in before:
        tapped(night, "Pass")
    assert tapped(night, "Everyone passes").game == nines().do("pass Ben, pass Cy, pass Ana").game


@pytest.mark.parametrize("counts", [True, False])
@pytest.mark.parametrize(("verdict", "leader"), [("Lie", "Cy"), ("Truth", "Ana")])
def test_whoever_was_right_leads_even_with_turns_only(counts, verdict, leader):
    night = nines(counts=counts).do("pass Ben, pass Cy")
    assert "Cheat!" in labels(night)
    assert due(tapped(night.do("challenge Cy"), verdict)) == (leader, ANY_RANK)
    assert night.say(board(night).spoken) == f"{leader} leads a new round"


def down_to_the_last_play():
    night = nines().do("pass_round")
    night.do("recount", cards={"Ana": 1, "Ben": 20, "Cy": 9}, pile=0, aside=22)
    return night.do("play Ana", count=1, rank="K")


def test_after_a_false_last_play_that_nobody_challenged_the_next_player_leads():
    assert due(down_to_the_last_play().do("reveal", lied=True)) == ("Ben", ANY_RANK)


def test_nobody_pays_for_what_was_put_aside():
    assert down_to_the_last_play().do("reveal", lied=False).balances == [290, -200, -90]


def test_a_recount_keeps_what_is_aside_unless_it_says_otherwise():
    night = nines().do("pass_round")
    said = night.refused("recount", cards={"Ana": 18}, pile=0)
    assert said == "That adds up to 54 cards, but there are 52."
    assert tapped(night, "Recount", {"Ana": 12, "Put aside": 6}).game["aside"] == 6
    assert night.say(board(night).note) == "0 in the pile · 6 put aside"


def test_a_final_count_overrules_what_was_put_aside():
    night = nines().do("pass_round").do("finish", winner="Ana", cards={"Ben": 26, "Cy": 25})
    assert (night.game["pile"], night.game["aside"], night.balances) == (0, 1, [510, -260, -250])


@pytest.mark.parametrize(
    ("moves", "then"),
    [
        ("pass Ben, forfeit Ana", ("Cy", ["9"])),
        ("pass Ben, forfeit Cy", ("Di", ["9"])),
        ("pass Ben, pass Cy, challenge Ben, forfeit Ben", ("Di", ["9"])),
        ("pass Ben, pass Cy, pass Di, forfeit Ana", ("Di", ANY_RANK)),
        ("pass Ben, pass Cy, pass Di, challenge Ben, forfeit Ana", ("Di", ANY_RANK)),
        ("pass Ben, forfeit Ben, pass Cy, pass Di", ("Ana", ["9"])),
        ("pass_round, forfeit Ana", ("Ben", ANY_RANK)),
    ],
)
def test_a_forfeit_gives_nobody_a_second_turn_and_can_end_the_round(moves, then):
    assert due(nines(4).do(moves)) == then


def test_catching_up_takes_the_rounds_rank_or_a_new_lead():
    night = nines(counts=False).do("pass Ben")
    assert lap(night, "Ana") is None
    field = drafted(night, "It is Ana's turn").field
    assert [option.value for option in field.options if option.likely] == ["9"]
    assert due(tapped(night, "It is Ana's turn", "Q")) == ("Ana", ["Q"])
    assert due(night.do("pass Ana, pass Ben")) == ("Cy", ["Q"])
    assert due(tapped(night, "It is Ben's turn", "Ben leads a new round")) == ("Ben", ANY_RANK)


def test_a_lap_is_passes_until_it_is_changed_and_keeps_the_counts():
    night = nines(4)
    missed = lap(night, "Ana")
    assert [move.do for move in missed.moves] == ["pass"] * 3
    cy = missed.turns[1]
    missed = missed.choose(cy, answered(night, cy.prompts, "Play", "3").result)
    night.enter(Several(missed.moves))
    assert (due(night), night.each("cards")) == (("Ana", ["9"]), [11, 13, 10, 13])
    assert night.game["exact"]


def test_a_lap_never_guesses_the_move_that_kept_a_round_going():
    missed = lap(nines().do("pass Ben"), "Ben")
    assert [turn.guess for turn in missed.turns] == [False, True]
    assert not missed.ready
