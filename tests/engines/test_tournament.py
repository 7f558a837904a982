"""A tournament pays out what was paid in, however it goes and however it is corrected."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from companion.present.scoreboard import scoreboard
from companion.table.books import books_of
from companion.table.hand_corrections import night_corrections
from companion.table.offers import next_hand, offers
from companion.table.summary import summarise
from engines.prompts import Draft
from engines.refusal import Refusal
from harness.nights import NAMES, Night
from harness.random_answers import filled_in


def tournament(players=4, **options):
    return Night(players, "tournament", **{"buy_in": 2000, "prizes": [50, 30, 20], **options})


def out(night, *names, by=None):
    for name in names:
        night.do("out", players=name.split("+"), **({"by": by} if by else {}))
    return night


def answered(night, prompt, *answers):
    """Names are answered as their players."""
    draft = Draft(prompt)
    for each in answers:
        draft = draft.answer(night.player(each) if each in NAMES else each)
    return draft


def offer(night, do, name=None):
    by = night.player(name) if name else None
    return next(it for it in offers(night.table) if it.kind.do == do and it.by is by)


def correct(night, *answers):
    return night.enter(answered(night, offer(night, "reorder"), *answers).result)


def correction_after(night, entry):
    ways = night_corrections(night.table.night, entry)
    return next((it for it in ways if it.way.endswith("results")), None)


class Till:
    """The money as someone would keep it in cash, knowing nothing of the engine."""

    def __init__(self, names, buy_in, bounty):
        self.buy_in, self.bounty, self.live, self.gone = buy_in, bounty, list(names), []
        self.paid, self.taken = Counter(dict.fromkeys(names, buy_in + bounty)), Counter()
        self.pool = buy_in * len(names)

    def buy(self, name):
        self.pool += self.buy_in
        self.paid[name] += self.buy_in
        if name not in self.live:
            self.paid[name] += self.bounty
            self.live.append(name)
            self.gone = [[each for each in group if each != name] for group in self.gone]

    def out(self, names, by):
        self.live = [each for each in self.live if each not in names]
        self.gone.insert(0, names)
        self.taken[by] += self.bounty * len(names)


def play_at_random(rng, night, till):
    """Gives the till at the end, and the deal, if there was one."""
    earlier = []
    while not night.game["over"]:
        luck, seated, before = rng.random(), night.view["players"], deepcopy(till)
        if luck < 0.15 and earlier:
            night.do("undo")
            till = earlier.pop()
            continue
        if luck < 0.2 and len(seated) < len(NAMES):
            night.do("join", player=NAMES[len(seated)], after=rng.choice(seated))
        elif luck < 0.5:
            till.buy(name := rng.choice(seated))
            night.do("buy", by=name)
        elif luck < 0.55:
            deal = filled_in(rng, offer(night, "finish"))
            return till, night.enter(deal).log[-1]["prizes"]
        elif luck < 0.6:
            till.out([name := rng.choice(till.live)], name)
            night.do("forfeit", by=name)
        else:
            by, *names = rng.sample(till.live, min(len(till.live), rng.choice([2, 2, 3, 4])))
            till.out(names, by)
            night.do("out", players=names, by=by)
        earlier.append(before)
        assert night.game["pool"] == sum(night.game["prizes"]) == till.pool
        assert night.game["over"] or not any(night.balances)
    return till, None


@pytest.mark.parametrize("seed", range(60))
def test_prizes_and_bounties_come_to_what_was_paid_in(seed):
    rng = random.Random(seed)
    players, buy_in, bounty = rng.randint(4, 10), rng.randint(1, 5000), rng.choice([0, 1, 333])
    percentages = rng.choice([[100], [67, 33], [50, 30, 20], [41, 29, 19, 11]])
    night = tournament(players, buy_in=buy_in, bounty=bounty, prizes=percentages)
    till, deal = play_at_random(rng, night, Till(NAMES[:players], buy_in, bounty))
    prizes, balances = night.game["prizes"], night.view["balances"]
    kept = dict.fromkeys(till.live, bounty)
    won = {it: balances[it] + till.paid[it] - till.taken[it] - kept.get(it, 0) for it in till.paid}
    assert sum(won.values()) == till.pool
    for prize, percent in zip(prizes, percentages, strict=True):
        assert abs(100 * prize - percent * till.pool) < 100
    assert deal is None or deal.items() <= won.items()
    place = 1
    for group in filter(None, (till.live, *till.gone)):
        shares = [won[name] for name in group]
        assert sum(shares) == sum(prizes[place - 1 :][: len(group)])
        assert group is till.live or max(shares) - min(shares) <= 1
        assert {night.game["players"][name]["place"] for name in group} == {place}
        place += len(group)


def test_the_explanation_names_each_part_of_a_result():
    night = out(tournament(3, bounty=500).do("buy Ben"), "Cy", by="Ben")
    assert night.latest == "Cy is out: 3rd. Ben takes $5.00"
    assert out(night, "Ben", by="Ana").story == [
        "Ana: 1st, prize $40.00, bounties $10.00, paid in $25.00: +$25.00",
        "Ben: 2nd, prize $24.00, bounties $5.00, paid in $45.00: −$16.00",
        "Cy: 3rd, prize $16.00, paid in $25.00: −$9.00",
    ]


@pytest.mark.parametrize(
    ("move", "fields", "said"),
    [
        ("out", {"players": []}, "Say who is out."),
        ("out", {"players": ["Di"], "by": "Ana"}, "Di is out of this hand."),
        ("out", {"players": ["Cy"], "by": "Cy"}, "Cy is named twice."),
        ("out", {"players": ["Cy"], "by": "Di"}, "Di is out of this hand."),
        ("finish", {"prizes": {"Ana": 8000}}, "The deal leaves out Ben and Cy."),
        ("reorder", {"ranking": [["Cy"]]}, "Say who takes the bounty on Cy."),
        ("reorder", {"ranking": [], "takers": {"Di": "Ben"}}, "Di is still in."),
        ("reorder", {"ranking": [NAMES[:4]]}, "At least one player must still be in."),
        ("refund Ana", {}, "Ana has made no rebuy."),
        ("leave", {"player": "Ana"}, "Ana is still in the tournament."),
        ("end", {}, "The tournament is under way. Play it out, or make a deal."),
    ],
)
def test_a_refusal_names_its_cause(move, fields, said):
    assert out(tournament(bounty=500), "Di", by="Ana").refused(move, **fields) == said


def test_whoever_has_left_cannot_buy():
    night = out(tournament(), "Di").do("leave", player="Di")
    assert night.refusal("buy Di").code == "not_seated"


def test_going_out_takes_one_answer_and_a_bounty_one_more():
    plain, bounty = tournament(), tournament(bounty=500)
    plain.enter(answered(plain, offer(plain, "out", "Di"), False).result)
    bounty.enter(answered(bounty, offer(bounty, "out", "Di"), False, "Ben").result)
    assert plain.log[-1] == {"do": "out", "players": ["Di"]}
    assert bounty.log[-1] == {"do": "out", "players": ["Di"], "by": "Ben"}


def test_a_player_who_is_out_settles_with_their_prize_and_a_later_entry_says_that_it_changes():
    night = out(tournament(), "Di", "Cy")
    books = books_of(night.table)
    assert [books.balance(night.player(name)) for name in ("Cy", "Di")] == [-400, -2000]
    warning = "This changes the prize of Cy."
    assert night.say(Draft(offer(night, "buy", "Di")).field.about) == warning
    assert night.say(Draft(offer(night, "buy", "Ana")).field.reason) == warning


def test_everyone_plays_again_unless_there_are_more_prizes_than_players():
    night = out(tournament(), "Di", "Cy", "Ben")
    night.enter(Draft(next_hand(night.table)).result)
    assert night.each("entries") == [1] * 4
    out(night, "Ana", "Ben", "Cy")
    assert night.balances == [0, 0, 0, 0]
    assert next_hand(night.do("leave", player="Ana").do("leave", player="Ben").table) is None


@pytest.mark.parametrize("option", ["buy_in", "stack"])
def test_playing_again_keeps_the_buy_in_and_the_stack(option):
    night = out(tournament(), "Di", "Cy", "Ben")
    assert night.refused("deal", options={option: 1}) == f"{option} cannot change during a game."
    assert night.do("deal", options={"prizes": [100]}).game["prizes"] == [8000]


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


def test_a_deal_is_proposed_from_the_chips_and_must_add_up():
    night = out(tournament(), "Di", "Cy")
    ana, ben = night.player("Ana"), night.player("Ben")
    equal = answered(night, offer(night, "finish"), False)
    by_chips = answered(night, offer(night, "finish"), True, {ana: 15000, ben: 5000})
    assert [row.start for row in equal.field.rows] == [3200, 3200]
    assert [row.start for row in by_chips.field.rows] == [3600, 2800]
    with pytest.raises(Refusal) as refused:
        by_chips.answer({ana: 3600, ben: 2900})
    assert night.say(refused.value.message) == "The deal must add up to $64.00, not $65.00."
    assert night.enter(by_chips.answer({ana: 3500, ben: 2900}).result).balances[:2] == [1500, 900]


@pytest.mark.parametrize(("powers", "title"), [(True, "Sun Tzu Poker"), (False, "Poker")])
def test_it_is_played_at_poker_with_or_without_the_powers(powers, title):
    night = tournament(playing="suntzu", powers=powers)
    assert night.say(scoreboard(night.table).headline) == title


def test_a_club_counts_it_as_winnings_at_this_game():
    night = out(tournament(), "Di", "Cy", "Ben")
    assert list(summarise(night.table).by_game["tournament"].values()) == [2000, 400, -400, -2000]
