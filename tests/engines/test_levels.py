import pytest

from companion.log.codec import decode, encode
from engines.levels import Level, check_levels
from engines.refusal import Refusal


def test_levels_and_breaks_are_read_as_they_are_written():
    raw = [{"minutes": 20, "blinds": [25, 50], "ante": 5}, {"minutes": 10}]
    levels = decode(raw, tuple[Level, ...], {})
    assert levels == (Level(20, (25, 50), 5), Level(10))
    assert [level.is_break for level in levels] == [False, True]
    assert decode(encode(levels, {}), tuple[Level, ...], {}) == levels


@pytest.mark.parametrize(
    "raw",
    [
        {"minutes": 0, "blinds": [1, 2]},
        {"minutes": 1441},
        {"minutes": 20, "blinds": [2]},
        {"minutes": 20, "blinds": [2, 1]},
        {"minutes": 20, "blinds": [0, 0]},
        {"minutes": 20, "blinds": [1, 2, 4]},
        {"minutes": 20, "ante": 5},
    ],
)
def test_a_level_that_cannot_be_played_is_refused(raw):
    with pytest.raises(Refusal) as refused:
        decode(raw, Level, {})
    assert refused.value.code == "bad_option"


def test_the_clock_cannot_end_on_a_break():
    check_levels([])
    check_levels([Level(10), Level(20, (1, 2))])
    with pytest.raises(Refusal):
        check_levels([Level(20, (1, 2)), Level(10)])
