"""What a tournament proposes: its levels at set-up, and a deal by ICM."""

import random
from itertools import pairwise, product

import pokerkit
import pytest

from engines.levels import Level
from engines.players import Player
from engines.tournament import plans
from engines.tournament.icm import icm
from engines.tournament.options import Options


@pytest.mark.parametrize("seed", range(20))
def test_icm_agrees_with_pokerkit_to_the_unit_and_adds_up(seed):
    rng = random.Random(seed)
    chips = {Player(at): rng.randint(1, 10 ** rng.randint(1, 6)) for at in range(2 + seed % 11)}
    prizes = sorted((rng.randint(1, 10**6) for _ in range(rng.randint(1, 4))), reverse=True)
    open_prizes, ours = prizes[: len(chips)], icm(prizes, chips)
    assert sum(ours.values()) == sum(open_prizes)
    theirs = pokerkit.calculate_icm(open_prizes, chips.values())
    assert list(ours.values()) == pytest.approx(theirs, abs=1)


def test_twelve_equal_stacks_share_twelve_prizes_equally():
    chips = {Player(at): 7 for at in range(12)}
    assert set(icm(range(1200, 0, -100), chips).values()) == {650}


@pytest.mark.parametrize(("stack", "chip"), [(500, 1), (1500, 5), (5000, 25), (20000, 100)])
def test_proposed_blinds_rise_in_real_chips_and_end_the_game_near_the_time(stack, chip):
    for players, minutes in product(range(2, 13), (60, 90, 120, 150, 180, 240, 300)):
        levels = plans.proposed_levels(stack, players, minutes)
        blinds = [level.blinds for level in levels if not level.is_break]
        assert blinds[0] == (chip, 2 * chip)
        assert all(small % chip == 0 and big == 2 * small for small, big in blinds)
        assert all(earlier < later for earlier, later in pairwise(blinds))
        on_time = levels[:-3]
        assert abs(sum(level.minutes for level in on_time) - minutes) <= levels[0].minutes / 2
        assert 20 <= stack * players / on_time[-1].blinds[1] <= 40
        assert any(level.is_break for level in levels) or minutes < 120


def test_levels_that_a_program_gave_with_no_number_of_players_are_kept():
    options = Options(buy_in=2000, stack=5000, minutes=120, levels=(Level(20, (1, 2)),))
    assert plans.for_players(options, 6).levels == options.levels
