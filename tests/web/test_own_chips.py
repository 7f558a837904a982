"""What the server makes of a count, or a request for a rebuy, from a seat's page."""

from harness.nights import Night
from harness.seat_requests import Seen, parsed

CASH_GAME = {"stack": 1000, "buy_in": 2000, "colours": {"white": 5, "blue": 100}}


def answer(sheet, value):
    return {"field": sheet.attributes["data-field"], "value": value}


def by_colour(button, *typed):
    (sheet,) = button.having("data-kind")
    rows = [row.attributes["data-value"] for row in sheet.having("data-press", "row")]
    return answer(sheet, dict(zip(rows, typed, strict=True)) if typed else "")


def test_a_count_by_colour_is_read_as_it_is_typed_and_moves_no_money(server):
    table = server.table(Night(2, "chips", **CASH_GAME).record)
    page = Seen(ana := table.seat("Ana"))
    count = page.button("Count my chips")
    answers = [by_colour(count, "20+4", "11")]
    assert parsed(page.post("read", count, answers)["parts"]["reading"]).text == "1,220 +$4.40"
    assert page.post("tap", count, answers)["entered"]
    assert "You counted 1,220: +$4.40" in Seen(ana).parts["seat"].text
    assert table.view["version"] == 1
    Seen(ana).tap("Take back my count")
    assert "You counted" not in Seen(ana).parts["seat"].text


def test_a_plain_total_with_one_zero_too_many_is_doubted(server):
    page = Seen(server.table(Night(8, "chips", **CASH_GAME).record).seat("Ana"))
    count = page.button("Count my chips")
    answers = [by_colour(count)]
    (total,) = parsed(page.post("tap", count, answers)["sheet"]).having("data-kind", "amount")
    doubt = parsed(page.post("tap", count, [*answers, answer(total, "6000")])["sheet"])
    assert "That is 6,000, and a full stack is only 1,000." in doubt.text


def test_a_request_that_is_sent_again_asks_once(server):
    table = server.table(Night(2, "chips", **CASH_GAME).record)
    page = Seen(ana := table.seat("Ana"))
    assert page.tap("Rebuy", "the tap")["entered"]
    assert page.tap("Rebuy")["error"]["code"] == "stale"
    assert table.view["version"] == 1
    assert Seen(ana).tap("Cancel the rebuy")["entered"]
    assert page.tap("Rebuy", "the tap")["entered"]
    assert "You asked" not in Seen(ana).parts["seat"].text


def test_a_tap_from_before_a_rebuy_is_not_taken(server):
    table = server.table(Night(2, "chips", **CASH_GAME).record)
    page = Seen(table.seat("Ana"))
    table.do("rebuy", "Ana", amount=1000)
    count = page.button("Count my chips")
    assert page.post("tap", count, [by_colour(count, "", "3")])["error"]["code"] == "stale"
    assert page.tap("Rebuy")["error"]["code"] == "stale"
