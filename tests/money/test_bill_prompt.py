import pytest

from companion.money.bill_prompt import bill
from companion.money.corrections import corrections
from engines.players import KITTY
from engines.prompts import Draft
from engines.refusal import Refusal
from harness.nights import Night


def answered(night, *answers, present=3, **options):
    """A bill at a table of three, whose kitty is owed 3.00."""
    night.do("adjust", from_="Ana", to="kitty", amount=300).do("pay Ana", to="Ben", amount=300)
    everyone = night.table.night.everyone
    draft = Draft(bill(everyone, everyone[:present], night.table.night.balance(KITTY), **options))
    for answer in answers:
        draft = draft.answer(answer)
    return draft


def booked(night, draft):
    return night.table.named(night.enter(draft.result).table.night.line.change)


def test_those_present_share_it_after_two_answers():
    night = Night(3)
    draft = answered(night, 1000, night.player("Cy"), present=2)
    assert booked(night, draft) == {"Cy": 1000, "Ana": -500, "Ben": -500}


@pytest.mark.parametrize(
    ("amount", "change"),
    [
        (2100, {"Ana": 1500, "Ben": -600, "Cy": -600, "kitty": -300}),
        (200, {"Ana": 200, "kitty": -200}),
    ],
)
def test_the_kitty_pays_first_as_far_as_it_goes(amount, change):
    night = Night(3)
    assert booked(night, answered(night, amount, "kitty", night.player("Ana"))) == change


def test_changes_add_up_and_a_double_share_outlasts_unticking_someone_else():
    night = Night(3)
    ana, ben, cy = night.table.night.seated
    changes = ("parts", {ana: 2, ben: 1, cy: 1}, "sharers", (ana, ben), "note", " pizza ", "kitty")
    draft = answered(night, 900, *changes, cy, kitty_pays=True)
    assert booked(night, draft) == {"Cy": 900, "Ana": -600, "Ben": -300}
    assert draft.result.note == "pizza"


def test_somebody_must_share():
    night = Night(3)
    with pytest.raises(Refusal, match="bad_players"):
        answered(night, 900, "parts", dict.fromkeys(night.table.night.seated, 0))


def test_several_paid_and_their_sums_must_come_to_the_bill():
    night = Night(3)
    ana, ben, _ = night.table.night.seated
    draft = answered(night, 1200, "payers", (ana, ben))
    doubted = draft.answer({ana: 400, ben: 8000}).field
    assert night.say(doubted.reason) == "That is $84.00, and the bill is $12.00."
    assert booked(night, draft.answer({ana: 400, ben: 800})) == {"Ana": 0, "Ben": 400, "Cy": -400}


@pytest.mark.parametrize(
    ("typed", "paid", "kitty_pays", "each"),
    [(12000, 600, False, 400), (12000, 600, True, 300), (12, 600, True, 300), (900, 60, True, 0)],
)
def test_a_mistyped_bill_can_be_made_what_its_payers_paid(typed, paid, kitty_pays, each):
    night = Night(3)
    ana, ben, _ = night.table.night.seated
    answers = (typed, "payers", (ana, ben), {ana: paid, ben: paid}, True)
    change = booked(night, answered(night, *answers, kitty_pays=kitty_pays))
    assert (change["Ana"], change.get("Cy", 0)) == (paid - each, -each)


def test_there_can_be_any_number_of_shares():
    night = Night(3)
    ana, ben, cy = night.table.night.seated
    draft = answered(night, 1000, "parts", {ana: 125, ben: 375, cy: 500}, cy)
    assert booked(night, draft) == {"Cy": 500, "Ana": -125, "Ben": -375}


def corrected(night, entry, way, *answers):
    offered = corrections(night.table.night, entry)
    draft = Draft(next(prompt for prompt in offered if prompt.way.endswith(way)))
    for answer in answers:
        draft = draft.answer(answer)
    line = night.enter(draft.result).table.night.ledger.line(entry)
    return {who: amount for who, amount in night.table.named(line.change).items() if amount}


def test_each_correction_of_a_bill_keeps_the_corrections_before_it():
    night = Night(3).do("expense", paid={"Ana": 400, "Ben": 800}, shared={"Ana": 1, "Cy": 1})
    ana, ben, cy = night.table.night.seated
    assert corrected(night, 1, "sharers", (ben, cy)) == {"Ana": 400, "Ben": 200, "Cy": -600}
    assert corrected(night, 1, "amount", {ana: 100, ben: 800}) == {
        "Ana": 100,
        "Ben": 350,
        "Cy": -450,
    }
    assert corrected(night, 1, "strike") == {}
    assert corrected(night, 1, "restore") == {"Ana": 100, "Ben": 350, "Cy": -450}
    unequal = corrected(night, 1, "parts", {ana: 0, ben: 1, cy: 2})
    assert unequal == {"Ana": 100, "Ben": 500, "Cy": -600}


def test_changing_the_sharers_leaves_what_the_kitty_paid():
    night = Night(3)
    ana, ben, _ = night.table.night.seated
    night.enter(answered(night, 900, "kitty", ana).result)
    assert corrected(night, 3, "sharers", (ben,)) == {"Ana": 900, "Ben": -600, "kitty": -300}
    assert corrected(night, 3, "amount", 500) == {"Ana": 500, "Ben": -200, "kitty": -300}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"by": "Ana"}, "missing_field"),
        ({"amount": 5}, "missing_field"),
        ({"by": "Ana", "amount": 5, "paid": {"Ana": 5}}, "bad_value"),
        ({"paid": {}}, "bad_amount"),
        ({"paid": {"kitty": 5}}, "not_a_player"),
    ],
)
def test_a_bill_names_who_paid_in_one_way(fields, code):
    assert Night(3).refusal("expense", shared={"Ben": 1}, **fields).code == code
