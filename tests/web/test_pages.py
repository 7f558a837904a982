"""What the followers' pages say, without a browser."""

import re

import pytest

from harness.nights import Night
from harness.seat_requests import Seen, parsed
from harness.serving import Server
from tests.support.debts import ben_owes_ana


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data")) as running:
        yield running
    assert "Traceback" not in running.errors.read_text()


def get(table, path="", **options):
    reply = table.server.http.get(f"/t/{table.code}{path}", **options)
    assert reply.status_code == 200, reply.text
    return parsed(reply.text)


def test_each_phone_has_its_own_language_and_keeps_the_one_that_it_picks(server):
    table = server.table(Night(3, "ak47", currency="EUR", fee=125050).record)
    assert "fee €1,250.50" in get(table).text
    assert "fee 1.250,50 €" in get(table, headers={"Accept-Language": "tlh, en-DE;q=0.5"}).text
    assert "[Řúľéš]" in get(table, "?lang=xx").text
    assert "[Řúľéš]" in get(table, headers={"Accept-Language": "en"}).text
    assert "[Řúľéš]" in Seen(table).parts["heading"].text
    assert "Rules" in get(table, "?lang=no-such-language").text
    server.http.cookies.clear()


def test_names_and_notes_stay_text_on_every_page(server):
    ana, ben = "<script>'\"&", "</template><b>"
    night = Night([ana, ben]).do("adjust", from_=ben, to=ana, amount=5, note="<i>{who}</i>")
    table = server.table(night.do("start", game="cheat", dealer=ana).record)
    for path in ("", "/tv", "/why/2", "/pay/2/1"):
        assert ben in get(table, path).text
    assert "<i>{who}</i>" in get(table, "/why/2").text
    assert f"Your turn, {ben}" in Seen(table.seat(ben)).parts["seat"].text


def test_who_pays_whom_is_not_turned_round_by_right_to_left_names(server):
    table = server.table(ben_owes_ana(names=("سارة", "דוד")).record)
    for path in ("", "/tv", "/pay/2/1"):
        assert "\u2068דוד\u2069 pays \u2068سارة\u2069" in get(table, path).text


def test_my_own_payment_is_shown_once_and_at_the_top_only_once_it_is_due(server):
    table = server.table(ben_owes_ana().record)
    ben = table.seat("Ben")
    parts = Seen(ben).parts
    assert "Ben pays Ana $4.34 I've paid Pay" in parts["due"].text
    assert "Ben pays" not in parts["payments"].text
    assert "Ben pays Ana $4.34" in Seen(table.seat("Ana")).parts["due"].text
    table.do("start", game="cheat", dealer="Cy")
    for next_action in ({"do": "void"}, {"do": "leave", "player": "Ben"}):
        parts = Seen(ben).parts
        assert parts["due"].text == ""
        assert "Ben pays Ana $4.34" in parts["payments"].text
        table.send(next_action)
    assert "Ben pays Ana $4.34" in Seen(ben).parts["due"].text


def test_a_page_starts_with_its_players_own_figure_and_each_figure_is_named(server):
    table = server.table(Night(3, "chips", stack=1000).do("cash_out Cy", chips=1500).record)
    parts = Seen(table.seat("Ben")).parts
    assert parts["seat"].text.startswith("You are Ben. You are in for $10.00")
    assert re.search(r"Bought .*Ben.* Gone home: won and lost .*Cy \+\$5.00", parts["board"].text)
    assert "Tonight +$5.00" in Seen(table.seat("Cy")).parts["seat"].text
    table = server.table(Night(3, "ak47", fee=100).record)
    assert "Put in $1.00" in Seen(table.seat("Ben")).parts["seat"].text


def test_between_games_the_payments_come_first(server):
    table = server.table(ben_owes_ana().record)
    page = get(table).text
    assert page.count("Ben pays Ana") == 1
    assert page.index("Ben pays Ana") < page.index("Between games", page.index("Take your seat"))


def test_someone_who_goes_home_has_their_result_in_their_balance(server):
    night = Night(3, "chips", stack=1000).do("cash_out Cy", chips=1500)
    table = server.table(night.do("pay Ana", to="Cy", amount=200).record)
    assert "Cy +$3.00" in Seen(table).parts["balances"].text
    assert "+$3.00 +$5.00 In the game under way" in get(table, "/why/3").text


def test_each_winner_is_shown_with_what_the_hand_came_to(server):
    night = Night(3, "suntzu", stack=1000, stacks={"Ana": 400}, ante=10)
    night.do("result", paid={"Ana": 400, "Ben": 450, "Cy": 450}, ranking=[["Ana"], ["Ben"], ["Cy"]])
    assert "Ana and Ben win Ana +$8.00 Ben −$3.50" in get(server.table(night.record)).text


def test_what_was_claimed_is_not_asked_for_again(server):
    table = server.table(ben_owes_ana().record)
    ana, ben = table.seat("Ana"), table.seat("Ben")
    ana.call("POST", "details", {"player": "Ana", "details": {"paypal": "ana"}})
    ben.call("POST", "claims", {"from": "Ben", "to": "Ana", "amount": 434})
    table.do("adjust", to="Ana", amount=10, **{"from": "Ben"})
    assert "$4.34 is paid, and waits to be confirmed. $0.10 more" in Seen(ben).parts["due"].text
    assert get(table, "/pay/2/1").having("href", "https://paypal.me/ana/0.10USD")
    assert "Did you get $4.34 from Ben?" in Seen(ana).parts["due"].text

    ana.call("POST", "receipts", {"from": "Ben", "to": "Ana", "amount": 434, "received": False})
    assert "$4.44 $4.34 has not arrived yet" in Seen(ben).parts["due"].text


def test_why_shows_old_and_new_figures_a_page_at_a_time(server):
    night = Night(2)
    for amount in range(1, 41):
        night.do("adjust", from_="Ben", to="Ana", amount=amount)
    night.do("amend", entry=40, change={}, note="never happened")
    night.do("amend", entry=39, change={"Ana": 500, "Ben": -500})
    table = server.table(night.record)
    first, second = (get(table, f"/why/1?page={number}") for number in (1, 2))
    assert "+$0.40 $0.00 Ben owes Ana $0.40 more Struck out · never happened" in first.text
    assert "+$0.39 +$5.00 Ben owes Ana $5.00 more Corrected makes +$12.41" in first.text
    assert [page.text.count("makes") for page in (first, second)] == [30, 10]
    assert first.having("href", "?page=2")
    assert not second.having("href", "?page=3")
    assert get(table, "/why/1?page=-x").text == first.text


def test_any_follower_has_the_crib_with_this_tables_stakes_and_then_the_rules(server):
    table = server.table(Night(3, "ak47", currency="INR", fee=1700).record)
    page = get(table, "/rules")
    assert (
        page.text.index("₹17")
        < page.text.index("Full rules")
        < page.text.index("Tableside's ruling")
    )
    assert page.having("aria-label", "Ace of spades")
    assert "₹17" not in get(table, "/rules/cheat").text
    table.do("void")
    table.do("end")
    assert get(table, "/rules").having("href", f"../../t/{table.code}/rules/felduz")


@pytest.mark.parametrize(
    ("game", "stakes", "house_rule", "untrue"),
    [
        ("ak47", {"fee": 1}, {"muflis": True}, "Sevens are wild"),
        ("cheat", {}, {"sequence": "rounds"}, "cannot pass"),
        ("suntzu", {"stack": 9}, {"powers": False}, "A♦"),
    ],
)
def test_the_full_rules_leave_out_what_a_house_rule_has_replaced(
    server, game, stakes, house_rule, untrue
):
    tables = (server.table(Night(3, game, **stakes, **it).record) for it in ({}, house_rule))
    assert [untrue in get(table, "/rules").text for table in tables] == [True, False]


def test_our_rules_lead_the_crib_as_text(server):
    table = server.table(Night(2, "chips", stack=100).record)
    assert "Our rules" not in get(table, "/rules").text
    table.do("our_rules", text="<b>Two</b> **rebuys** {each}\nבלי טלפון")
    lines = "Our rules <b>Two</b> **rebuys** {each} \u2068בלי טלפון\u2069"
    page = get(table, "/rules")
    assert lines in page.text.partition("Full rules")[0]
    assert "rebuys**" not in get(table, "/rules/cheat").text


def test_guests_and_the_tv_see_each_seats_coming_ranks(server):
    table = server.table(Night(2, "cheat", pack=36).record)
    for path in ("", "/tv"):
        assert get(table, path).having("aria-label", "next ranks 6 8 10 Q A")


def test_a_wrong_address_gets_a_page_that_says_so(server):
    table = server.table(Night(2).record)
    for path, words in (
        (f"/t/{table.code}/why/9", "That player is not at this table."),
        (f"/t/{table.code}/rules/bridge", "There is nothing at this address."),
        ("/files/0/passwords.js", "There is nothing at this address."),
        ("/t/22222222", "There is no table with that code."),
    ):
        reply = server.http.get(path)
        assert (reply.status_code, words in parsed(reply.text).text) == (404, True)
    assert "no longer due" in get(table, "/pay/9/8").text


def test_the_scoreboard_and_all_that_it_loads_are_within_50_kb(server):
    table = server.table(Night(10, "suntzu", variant="holdem", stack=1000, ante=10).record)
    page = server.http.get(f"/t/{table.code}")
    updates = server.http.build_request("GET", f"/t/{table.code}/updates")
    (folder,) = set(re.findall(r'"\.\.(/files/\w+/)', page.text))
    wanted, sizes = re.findall(rf"{folder}([\w.]+)", page.text), {"": page.num_bytes_downloaded}
    while wanted:
        name = wanted.pop()
        file = server.http.get(folder + name)
        assert "immutable" in file.headers["Cache-Control"]
        sizes[name] = file.num_bytes_downloaded
        wanted += set(re.findall(r'"\./([\w.]+)";', file.text)) - sizes.keys()
    assert {"table.js", "sheet.js", "seat.css"} < sizes.keys()
    assert not {"pad.js", "picker.js", "deck.js"} & sizes.keys()  # Those are for seats.
    first_update = len(next(server.http.send(updates, stream=True).iter_bytes()))
    assert sum(sizes.values()) + first_update < 50_000


@pytest.mark.parametrize("site", ["", "https://site.example"])
def test_a_guest_is_never_led_to_the_host_that_has_gone(tmp_path, site):
    flags = ["--public", "--public-url", "https://cards.example"]
    with Server(tmp_path, *flags, *(["--site-url", site] if site else [])) as public:
        page = public.http.get(f"/t/{public.table(Night().record).code}").text
    assert re.findall(r'href="(.*)/s.html"', page) == ([site] if site else [])
    assert ('class="button main" download' in page) == ("Copy link" in page) == (not site)


def test_a_win_is_printed_once_on_the_board_and_on_the_tv(server):
    table = server.table(Night(2, "ak47", fee=100).do("fold Ana").record)
    parts = Seen(table).parts
    assert parts["board"].text.count("Ben wins") == 1
    assert "Ana folds. Ben wins" in parts["earlier"].text
    assert "Ana folds" not in get(table, "/tv").text


def test_a_sign_stays_on_the_line_of_its_sum_and_a_balance_is_named(server):
    night = Night(["+'<b>", "Ben", "Cy"], "chips", stack=1000).do("cash_out Cy", chips=450)
    table = server.table(night.do("finish", chips={"+'<b>": 1000, "Ben": 1550}).record)
    for path in ("", "/why/3"):
        html = server.http.get(f"/t/{table.code}{path}").text
        assert ': <span class="sum">−$5.50</span>' in html
    assert "+'<b>: $10.00 counted" in get(table, "/why/1").text
    assert "Balance −$5.50" in get(table, "/why/3").text


def test_a_count_of_cards_keeps_its_word_once_no_ranks_are_coming(server):
    night = Night(3, "cheat", counts=False).do("finish", winner="Cy", cards={"Ana": 1, "Ben": 4})
    assert "<b>4 cards</b>" in server.http.get(f"/t/{server.table(night.record).code}").text
