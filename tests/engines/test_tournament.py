"""A tournament pays out what was paid in, however it goes."""

import random
from collections import Counter
from copy import deepcopy

import pytest

from companion.present.scoreboard import scoreboard
from companion.table.books import books_of
from companion.table.offers import next_hand
from companion.table.summary import summarise
from engines.fields import Doubt
from engines.prompts import Draft
from engines.refusal import Refusal
from harness.nights import NAMES
from harness.random_answers import filled_in
from tests.support.tournaments import answered, offer, out, tournament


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


@pytest.mark.parametrize(
    ("counts", "reason"),
    [
        ((15000, 50000), "It would add up if Ben had 5,000, and not 50,000."),
        ((19900, 1000), "It would add up if Ben had 100, and not 1,000."),
        ((15025, 50000), "The counts come to 65,025, but the chips in play to 20,000."),
        ((15000, 500), "The counts come to 15,500, but the chips in play to 20,000."),
        ((15000, 5075), None),
    ],
)
def test_a_slip_in_the_chips_for_a_deal_is_doubted(counts, reason):
    night = out(tournament(stack=5000), "Di", "Cy")
    chips = dict(zip(map(night.player, ("Ana", "Ben")), counts, strict=True))
    field = answered(night, offer(night, "finish"), True, chips).field
    assert (night.say(field.reason) if isinstance(field, Doubt) else None) == reason
