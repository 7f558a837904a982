"""A lesson leads to its game, and leaves no trace in the money."""

import random
from itertools import count

import pytest

from companion.language.languages import PSEUDO
from companion.present import takeaway
from companion.present.lessons import advice, lesson_page
from companion.present.scoreboard import scoreboard
from companion.table import exports, lesson_offers, line_up
from companion.table.books import books_of, pending
from companion.table.carried_nights import game_to_carry
from companion.table.highlights import facts
from companion.table.offers import end_game, offers
from companion.table.record import read_record, replay, steps
from companion.table.summary import summarise
from companion.table.view import view
from engines.prompts import Draft
from engines.registry import GAMES
from harness.nights import Night, start
from harness.random_answers import filled_in
from harness.random_nights import random_action, random_start

TAUGHT = [name for name, game in GAMES.items() if game.guide.lesson]


def teach(game, dealer, **options):
    return start(game, dealer, **options) | {"do": "teach"}


def tap(night, offer):
    now = night.table.night
    return night.enter(filled_in(random.Random(0), offer(now, now.lesson)))


def dealt(night):
    while lesson_page(night.table.night):
        tap(night, lesson_offers.done)
    return night


def highlights(night):
    reading = facts(night)
    try:
        for _ in count():
            next(reading)
    except StopIteration as read:
        return read.value


def money(table):
    night, shown = table.night, view(table)
    figures = [shown[name] for name in ("balances", "winnings", "kitty", "transfers")]
    return figures, night.ledger.latest, night.chip_entries, highlights(night), pending(night)


def with_results(rng, game):
    night = Night(rng.randint(2, 10))
    while night.table.night.in_hand or not night.table.night.ledger.latest:
        night.enter(random_action(rng, night.table, [game]))
    return night.do("end") if night.table.night.playing else night


@pytest.mark.parametrize("seed", range(8))
@pytest.mark.parametrize("game", TAUGHT)
def test_a_lesson_played_at_random_is_always_advised_and_books_nothing(game, seed):
    rng = random.Random(seed)
    night = with_results(rng, game)
    real = random_start(rng, night.table, game)
    before, wanted = money(night.table), night.table.enter(real)[0].night.playing
    night.enter(real | {"do": "teach"})
    while page := lesson_page(night.table.night):
        said = [page.goal, page.task.name, page.task.what, page.task.how]
        assert "{" not in "".join(map(night.table.wording(PSEUDO).say, said))
        assert min(len(spread.cards) for spread in page.task.picture) > 0
        tap(night, lesson_offers.done)
    for _ in range(400):
        table = night.table
        assert money(table) == before
        assert game_to_carry(table.night, table.night.names) is None
        assert len(night.say(scoreboard(table).advice)) > 20
        assert len({prompt.name for prompt in offers(table)}) == len(offers(table))
        if not table.night.in_hand:
            told = [table.night.event, *(each.words for each in scoreboard(table).story)]
            assert not table.night.playing.hand.winners or "$" not in "".join(map(night.say, told))
            break
        action = random_action(rng, table, [game])
        if action["do"] in table.night.playing.game.rules.action_named or action["do"] == "several":
            night.enter(action)
    for prompt in offers(night.table):
        if action := filled_in(rng, prompt):
            assert night.table.enter(action)[0].night.winnings == night.table.night.winnings
    tap(night, lesson_offers.real_game)
    playing = night.table.night.playing
    assert (night.table.night.lesson, advice(night.table.night)) == (None, None)
    assert money(night.table) == before
    assert (playing.number, playing.hand.seats) == (1, wanted.hand.seats)
    if not GAMES[game].dealing.questions:
        assert (playing.options, playing.hand) == (wanted.options, wanted.hand)
    stored = [entry for _, entry in steps(read_record(night.record))]
    assert view(replay(read_record(night.record | {"log": stored}))) == night.view


def felduz(players=3):
    night = Night(players)
    return night.enter(
        teach("felduz", "Cy", stack=100, ante=10) | {"players": ["Ana", "Ben", "Cy"]}
    )


def test_undo_and_redo_cross_the_start_of_the_real_game_without_mixing_the_two():
    night = dealt(felduz()).do("forfeit Ana, forfeit Ben")
    assert (night.balances, night.view["lesson"]) == ([0, 0, 0], "felduz")
    tap(night, lesson_offers.real_game).do("forfeit Ana, forfeit Cy")
    assert (night.balances, night.view.get("lesson")) == ([-10, 20, -10], None)
    assert night.do("undo, undo, undo, undo, forfeit Cy").balances == [0, 0, 0]
    assert night.do("undo, redo").view["lesson"] == "felduz"


def test_nothing_but_a_start_goes_on_from_a_practice_hand():
    night = dealt(felduz()).do("forfeit Ana, forfeit Ben")
    assert night.refused("deal") == "This is only a lesson. Start the real game first."
    assert night.refused("lesson_step", number=2) == "The practice hand has been dealt."
    assert lesson_page(tap(night, lesson_offers.again).table.night).task.name.template == "the pack"
    assert "lesson" not in night.do("end").view
    assert night.refused("lesson_step", number=2) == "No game is being taught."


def test_a_lesson_needs_a_game_that_has_one_and_no_hand_under_way():
    entry = {"dealer": "Ana", "options": {"stack": 100}}
    assert Night(2).refused("teach", game="chips", **entry) == "Real chips has no lesson."
    assert Night(2, "cheat").refusal("teach", game="felduz", **entry).code == "hand_under_way"


def test_the_real_game_takes_in_latecomers_and_not_those_who_left_or_were_left_out():
    night = felduz(4).do("join", player="Zed").do("leave", player="Cy")
    assert list(tap(night, lesson_offers.real_game).game["players"]) == ["Ana", "Ben", "Zed"]


def anglesey(**options):
    night = Night(3).enter(teach("anglesey", "Cy", suits={}, **options))
    suits = {"Ana": "h", "Ben": "s", "Cy": "d"}
    return night.do("practise", dealer="Cy", players=list(suits), options={"suits": suits})


def advised(night):
    return night.say(advice(night.table.night))


def test_anglesey_is_advised_through_a_tie_a_block_and_a_win():
    night = anglesey(joker_draw=True)
    assert advised(night).startswith("From Ana to the left, each lays one number face down")
    assert "Ben may swap" in advised(night.do("round", winners=["Ben", "Cy"]))
    assert advised(night.do("swap Ben", with_="h", face="Q")) == (
        "Ana may block with a Joker. If not, swap the Queens face down, and peek: a full set wins."
        " Then Cy, who tied, may name a swap too."
    )
    assert advised(night.do("joker Ana")).startswith("Ana discards the Joker, and draws.")
    assert advised(night.do("swap Cy", with_="c", face="J")).startswith("Swap the Jacks face down")
    assert advised(night).endswith("Then Ben leads a new round.")
    won = advised(night.do("win", players=["Cy"]))
    assert won.startswith("Cy holds the Jack, Queen and King of diamonds. This was for no money.")


def test_felduz_is_advised_by_how_far_a_field_is_from_40():
    night = dealt(felduz())
    for name, cards in (("Ana", "KKQ"), ("Ben", "A23"), ("Cy", "JJ5")):
        night.do(f"open {name}", cards=list(cards))
    assert advised(night).startswith("Ana needs 11 more. Take a card")
    assert advised(night).endswith("You may bet first.")
    assert advised(night.do("bet Ana", amount=5)).startswith("There is a bet. Ben pays")
    assert "bet" not in advised(night.do("call Ben, fold Cy"))
    night.do("draw Ana", card="K").do("stand Ben").do("draw Ana", card="2")
    assert advised(night).startswith("Ana has 41, so more cards only hurt.")
    assert advised(night.do("stand Ana", reserve=2)).startswith("Turn up all closed cards.")
    night.do("showdown", cards={"Ana": {"reserve": ["4", "4"]}, "Ben": {"kept": ["7", "7"]}})
    assert advised(night).startswith("Point: Ana 41, Ben 20 (short); Ana is best")


def test_felduz_teaches_the_last_card_and_the_reserves_tie_break_before_they_are_needed():
    said = tasks_said("felduz", stack=100, ante=10)
    assert "one last card" in said
    assert "the reserve with fewer points wins" in said


def tasks_said(game, players=3, **options):
    night = Night(players).enter(teach(game, "Ben", **options))
    tasks = lesson_offers.tasks(night.table.night, night.table.night.lesson)
    return " ".join(night.say(words) for task in tasks for words in (task.what, task.how))


@pytest.mark.parametrize(
    ("game", "usual", "other", "only_then"),
    [
        ("anglesey", {"suits": {}, "players": 4}, {"players": 3}, "dummy"),
        ("cheat", {}, {"pack": 36, "decks": 2, "jokers": 1}, "That makes 73 cards"),
        ("cheat", {"sequence": "rounds"}, {"sequence": "ascending"}, "Start with Aces"),
        ("ak47", {"fee": 1, "muflis": True}, {"muflis": False}, "Wild for everyone"),
        ("ak47", {"fee": 1, "max_blinds": 0}, {"max_blinds": 4}, "Do not look yet"),
        ("suntzu", {"stack": 9, "powers": False}, {"powers": True}, "A♠"),
        ("suntzu", {"stack": 9, "variant": "holdem"}, {"variant": "draw"}, "A♣"),
    ],
)
def test_the_tasks_follow_the_tables_options(game, usual, other, only_then):
    assert only_then not in tasks_said(game, **usual)
    assert only_then in tasks_said(game, **usual | other)


def test_a_table_that_is_being_taught_has_not_ended():
    night = Night(3, "cheat").do("void").enter(teach("felduz", "Cy", stack=100, ante=10))
    summary = summarise(night.table)
    assert (summary.game, summary.ended, summary.only_taught) == ("felduz", False, False)


def test_our_rules_from_set_up_outlast_the_lesson():
    night = Night(3).enter(teach("cheat", "Cy") | {"our_rules": "No peeking."})
    assert (
        tap(dealt(night), lesson_offers.real_game).table.night.our_rules["cheat"] == "No peeking."
    )


def test_a_step_that_this_release_lacks_shows_the_last():
    night = felduz().do("lesson_step", number=99)
    now = night.table.night
    assert night.say(lesson_page(now).progress) == "First hand · step 6 of 6"
    assert Draft(lesson_offers.back(now, now.lesson)).result.number == 5


def test_a_practice_hand_is_not_said_to_be_uncounted():
    night = Night(3).do("adjust", from_="Ana", to="Ben", amount=5)
    said = exports.summary(night.table)
    table = dealt(night.enter(teach("ak47", "Cy", fee=100))).table
    assert exports.summary(table) == said
    assert not takeaway.of_night(table.night, books_of(table), lambda who: who, "", 0).in_hand


@pytest.mark.parametrize("steps", [0, 6])
def test_a_lesson_can_be_ended_at_any_point(steps):
    night = felduz()
    for _ in range(steps):
        tap(night, lesson_offers.done)
    assert end_game(night.table.night)
    assert summarise(night.do("end").table).ended


def test_a_practice_hand_is_won_for_no_money_and_the_real_one_for_its_stakes():
    night = dealt(Night(2).enter(teach("ak47", "Ben", fee=100))).do("fold Ana")
    assert night.say(night.table.latest) == "Ben wins · for no money"
    tap(night, lesson_offers.real_game).do("fold Ana")
    assert night.say(night.table.latest) == "Ana folds. Ben wins $0.95"


def test_a_practice_hand_has_the_first_levels_blinds():
    levels = [{"minutes": 5, "blinds": [5, 10]}, {"minutes": 5, "blinds": [10, 20]}]
    night = Night(3).enter(teach("suntzu", "Cy", variant="holdem", stack=100, levels=levels))
    assert dealt(night).game["pot"] == 15


def test_a_variation_that_was_only_taught_has_not_been_played():
    night = dealt(Night(2).enter(teach("ak47", "Ben", fee=100, muflis=True)))
    night.enter(start("ak47", "Ben", fee=100))
    assert [options.muflis for options in night.table.night.played["ak47"]] == [False]


@pytest.mark.parametrize("in_practice", [False, True])
def test_whoever_was_left_out_of_a_lesson_can_be_dealt_into_the_real_game(in_practice):
    night = dealt(felduz(4)) if in_practice else felduz(4)
    now = night.table.night
    assert night.say(lesson_offers.real_game(now, now.lesson).detail) == "without Di"
    assert night.say(line_up.absence(now, night.player("Di"))) == "not in this game"
    night.do("sit_in", player="Di").do("rename", player="Ana", to="Anna")
    players = tap(night, lesson_offers.real_game).game["players"]
    assert list(players) == ["Anna", "Ben", "Cy", "Di"]


def test_chips_lost_in_practice_keep_nobody_out():
    night = dealt(Night(2).enter(teach("suntzu", "Ben", stack=10, ante=10)))
    night.do("showdown", ranking=[["Ana"], ["Ben"]])
    assert line_up.absence(night.table.night, night.player("Ben")) is None
