"""What is half typed on the number pad and the card picker. The seat page shares cases.json."""

import random
from decimal import Decimal

import pytest

from companion.present.count_pad import CountPad
from companion.present.digits import ERASE, SIGN, Digits
from companion.present.picker import Picker
from engines.cards import RANKS, SUITS
from engines.fields import CardRow, Cards, Count, Counts
from engines.words import NOTHING
from tests.support.shared_cases import CASES, cards_field


def each_case(kind):
    return pytest.mark.parametrize("case", CASES[kind], ids=lambda case: case["case"])


def tapped(state, taps, press):
    """A tap is a method with its arguments, such as "select:0:1", or else a button."""
    for tap in taps.split():
        name, *numbers = tap.split(":")
        method = getattr(state, name, None)
        if name == "put_down":
            state = method(answered=numbers == ["1"])
        else:
            state = method(*map(int, numbers)) if method else press(state, tap)
    return state


def units(typed, decimals=0):
    return (
        sum(int(Decimal(term or 0).scaleb(decimals)) for term in typed.split("+"))
        if typed
        else None
    )


@each_case("pad")
def test_the_pad(case):
    decimals = case["decimals"]
    start = Digits.of(units(case.get("start"), decimals), decimals)
    digits = tapped(start, case["taps"], Digits.press)
    assert (digits.typed, digits.value) == (case["typed"], units(case["typed"], decimals))


@pytest.mark.parametrize(
    ("taps", "value"),
    [(f"{SIGN} 3", -300), (f"3 {SIGN} {SIGN}", 300), (f"{SIGN} {ERASE} 3", 300)],
)
def test_the_sign(taps, value):
    assert tapped(Digits(2), taps, Digits.press).value == value


@pytest.mark.parametrize(
    ("locale", "written"),
    [("en", "125,000.5"), ("hi", "1,25,000.5"), ("es", "125.000,5"), ("ru", "125\xa0000,5")],
)
def test_digits_are_written_the_viewers_way(locale, written):
    assert Digits(2, "125000.5").written(locale) == written


@each_case("counts")
def test_counts(case):
    def fresh(starts):
        rows = tuple(Count(row, NOTHING, 0, 999, units(start)) for row, start in starts.items())
        return CountPad.of(
            Counts(
                "chips", NOTHING, rows, alike=tuple(case.get("alike", "")), blanks="blanks" in case
            ),
            0,
        )

    earlier = tapped(fresh(case["starts"]), case["taps"], CountPad.press)
    count_pad = fresh(case.get("then", case["starts"])).keeping(earlier)
    assert ([number.typed for number in count_pad.numbers], count_pad.at) == (
        case["typed"],
        case["at"],
    )
    assert count_pad.complete == (any if "blanks" in case else all)(case["typed"])


@each_case("cards")
def test_the_picker(case):
    earlier = tapped(Picker.of(cards_field(case)), case["taps"], Picker.pick)
    picker = Picker.of(cards_field(case.get("then", case))).keeping(earlier)
    greyed = "".join(button for button in (*RANKS, *SUITS) if not picker.can_pick(button))
    assert {row: " ".join(hand) for row, hand in picker.answer.items()} == case["answer"]
    assert (picker.complete, greyed) == (case.get("complete", False), case.get("greyed", greyed))


def fields_of_ranks():
    rows = (CardRow("kept", NOTHING, 5, least=1), CardRow("aside", NOTHING, 3, least=0))
    return Picker.of(Cards("cards", NOTHING, rows, {"A": 2, "7": 4, "K": 1}))


def test_next_leaves_a_row_that_could_take_more():
    picker = tapped(fields_of_ranks(), "A next_row K", Picker.pick)
    assert picker.answer == {"kept": ("A",), "aside": ("K",)}


@pytest.mark.parametrize("seed", range(20))
def test_whatever_is_tapped_a_complete_picker_has_an_answer_that_its_field_takes(seed):
    dice = random.Random(seed)
    showdown = Picker.of(cards_field({"rows": "abc", "barred": {"a": ["As"]}}))
    picker = showdown if seed % 2 else fields_of_ranks()
    completed = 0
    for _ in range(400):
        row, place = dice.randrange(len(picker.hands)), dice.randrange(4)
        picks = [picker.pick(button) for button in (*RANKS[:2], "7", *SUITS)]
        others = [picker.take_back(), picker.skip(), picker.next_row(), picker.select(row, place)]
        picker = dice.choice([*picks, *picks, *others])
        if picker.complete:
            picker.field.check(picker.answer)
            completed += 1
    assert completed
