"""Players who settle as one."""

import random

import pytest

from companion.money import couples
from companion.money.ledger_prompts import payment
from companion.money.payment_settings import Paying
from companion.table.books import books_of
from companion.table.chat_messages import reminder
from companion.table.exports import summary
from engines.players import Player
from engines.prompts import Draft
from engines.refusal import Refusal
from engines.words import NOTHING
from harness.nights import Night, start

NAMES = ["Ana", "Ben", "Cy", "Di", "Eli"]


def couple(who, payer):
    return {"do": "pay_together", "player": who, "with": payer}


def entered(*log):
    night = Night(NAMES)
    for entry in log:
        night.enter(entry)
    return night


def debts(night, paying=None):
    books = books_of(night.table, paying)
    return [(books.names[it.payer], books.names[it.payee], it.to_pay) for it in books.debts]


@pytest.mark.parametrize("seed", range(30))
def test_the_listed_payments_clear_each_couple_and_name_only_who_settles(seed):
    rng = random.Random(seed)
    won = [rng.randint(-900, 900) for _ in NAMES[1:]]
    score = {"do": "score", "won": dict(zip(NAMES, [-sum(won), *won], strict=True))}
    night = entered(score, couple("Ben", "Ana"), couple("Di", rng.choice(["Ana", "Cy"])))
    while listed := night.view["transfers"]:
        paid = listed.pop(rng.randrange(len(listed)))
        assert not {"Ben", "Di"} & {paid["from"], paid["to"]}
        by = "Ben" if paid["from"] == "Ana" else paid["from"]  # Either half can hand it over.
        pay = {"do": "pay", "by": by, "to": paid["to"], "amount": paid["amount"]}
        night.enter(pay)
        assert night.view["transfers"] == listed
    assert not any(night.table.night.plan.to_clear.values())
    assert night.view["winnings"] == score["won"]


@pytest.mark.parametrize(
    "second", [couple("Ana", "Cy"), couple("Cy", "Ben"), couple("Cy", "Cy"), couple("Cy", "kitty")]
)
def test_nobody_settles_through_a_chain_themselves_or_the_kitty(second):
    with pytest.raises(Refusal):
        entered(couple("Ben", "Ana"), second)


def test_pairing_in_any_order_never_makes_a_chain():
    rng, players, together = random.Random(1), [Player(n) for n in range(1, 6)], {}
    for _ in range(500):
        together = couples.paired(together, rng.choice(players), rng.choice([None, *players]))
        assert not together.keys() & set(together.values())


def test_rounding_rounds_what_the_couple_pays():
    score = {"do": "score", "won": {"Ana": -140, "Ben": -140, "Cy": 280}}
    night = entered(score, couple("Ben", "Ana"), {"do": "round_off", "unit": 100})
    assert debts(night) == [("Ana", "Cy", 300)]


def test_payments_through_one_half_go_through_the_couple():
    score = {"do": "score", "won": {"Ben": -100, "Cy": 300, "Di": -200}}
    night = entered(score, couple("Ben", "Ana"))
    assert debts(night, Paying(through=Player(2))) == [("Di", "Ana", 200), ("Ana", "Cy", 300)]


@pytest.mark.parametrize("partner", ["Ben", "Eli"])
@pytest.mark.parametrize("payer_first", [True, False])
def test_a_couple_is_asked_to_pay_once_both_have_gone_home(partner, payer_first):
    first, second = ("Ana", partner) if payer_first else (partner, "Ana")
    night = entered(couple(partner, "Ana"), start("chips", "Ana", stack=100))
    assert debts(night.do(f"cash_out {first}", chips=40)) == []
    ((payer, _, amount),) = debts(night.do(f"cash_out {second}", chips=90))
    assert (payer, amount) == ("Ana", 70)


def test_paying_for_both_halves_is_not_taken_for_a_slip():
    score = {"do": "score", "won": {"Ana": -10, "Ben": -990, "Cy": 1000}}
    night = entered(score, couple("Ben", "Ana"))
    draft = Draft(payment(night.table.night)).answer(Player(1)).answer(Player(3)).answer(1000)
    assert night.enter(draft.result).view["transfers"] == []


def test_the_chat_is_told_why_one_pays_for_two():
    score = {"do": "score", "won": {"Ana": 300, "Ben": -500, "Cy": 200}}
    table = entered(score, couple("Ben", "Ana"), couple("Eli", "Di")).table
    assert summary(table).endswith("Ana pays Cy $2.00\nBen's balance is counted in Ana's.")
    reminded = table.wording().say(reminder(NOTHING, books_of(table), Player(1)))
    assert "Ana and Ben together owe $2.00" in reminded
