"""The play that is timed. All of it is seeded, so each run has the same moves."""

import random
from functools import cache
from itertools import count, cycle, islice

from companion.log.codec import Json
from companion.table.actions import TABLE_ACTIONS
from companion.table.offers import next_hand
from engines.registry import GAMES
from harness.nights import NAMES, Night, record, start
from harness.random_answers import filled_in
from harness.random_nights import random_action, random_start

_HANDS = 3  # Of each game.
_CUTS_SHORT = {"void", "forfeit", "result", "catch_up", "recount"}
# Random play of these could not be repeated, as they depend on the seats or the money so far.
_SEATS = {"join", "leave", "rename", "reseat", "sit_out", "sit_in"}
_MONEY = {"amend", "amend_chips", "share_kitty", "round_off", "pay", "pay_together"}
_RARE = {"bring_in", "straddle", "run_twice", "post_blind"}  # Random play seldom reaches them.


def _play_the_hand(rng: random.Random, night: Night) -> None:
    while night.table.night.in_hand:
        action = random_action(rng, night.table)
        if action["do"] not in {*TABLE_ACTIONS, *_CUTS_SHORT}:
            night.enter(action)


def _pay_up(night: Night) -> None:
    for each in night.view["transfers"]:
        night.do("pay", by=each["from"], to=each["to"], amount=each["amount"])


@cache
def whole_night(players: int) -> list[Json]:
    """Every game, each hand played to its end, and every debt paid. It can be played again."""
    rng, night = random.Random(players), Night(players)
    for game in GAMES:
        _play_the_hand(rng, night.enter(random_start(rng, night.table, game)))
        for _ in range(_HANDS - 1):
            prompt = next_hand(night.table)
            if prompt and (deal := filled_in(rng, prompt)):
                _play_the_hand(rng, night.enter(deal))
        night.do("end")
    _pay_up(night)
    assert {"showdown", "pay"} <= {action["do"] for action in night.log}
    return night.log


def nights_so_far(players: int, entries: int) -> Json:
    """The record of a table that has played whole nights, up to this many entries."""
    return record(NAMES[:players], *islice(cycle(whole_night(players)), entries))


def finished_nights(players: int, entries: int) -> Json:
    """The same, played on to the end of that night."""
    return nights_so_far(players, entries + -entries % len(whole_night(players)))


def endless_hand(players: int) -> Night:
    """A hand of AK47 in which everyone can call for ever, for when the move does not matter."""
    return Night(players, "ak47", fee=10, pot_cap=10**9, max_blinds=0)


def _play_rare_poker(night: Night) -> None:
    """Uses each action of `_RARE`."""
    house = {"straddle": True, "run_twice": True, "missed_blinds": "wait"}
    holdem = start("suntzu", "Ana", stack=1000, variant="holdem", blinds=[5, 10], **house)
    night.enter(holdem | {"players": NAMES[:4]}).do("straddle Di")
    night.do("raise Ana", to=1000).do("fold Ben, fold Cy, call Di, run_twice")
    night.do("showdown", ranking=[["Ana"], ["Di"]], second_ranking=[["Di"], ["Ana"]])
    night.do("sit_in", player="Flo").do("post_blind Flo, end")
    stud = start("suntzu", "Ana", stack=1000, variant="stud", ante=1, bring_in=2, min_bet=5)
    night.enter(stud | {"players": NAMES[:2]}).do("bring_in Ben, fold Ana, end")


def _close_the_night(night: Night) -> None:
    """Uses each action of `_SEATS` and `_MONEY`, and leaves the table as it began."""
    seated = night.view["players"]
    night.do("join", player="Zed").do("reseat", players=["Zed", *seated])
    night.do("sit_out", player="Ana").do("sit_in", player="Ana")
    night.do("rename", player="Ana", to="Anna").do("rename", player="Anna", to="Ana")
    night.enter(start("ak47", "Ana", fee=1000) | {"players": ["Zed", "Ana"]}).do("fold Zed, end")
    night.enter(start("chips", "Ana", stack=100) | {"players": ["Zed", "Ana"]})
    night.do("rebuy Zed", amount=1000).do("amend_chips", entry=night.table.version, chips=100)
    night.do("finish", chips={"Zed": 50, "Ana": 250}).do("end")
    night.do("adjust", from_="Zed", to="Ben", amount=70)
    night.do("amend", entry=night.table.version, change={"Zed": -7, "Ben": 7})
    night.do("share_kitty", players=seated).do("round_off", unit=50)
    night.do("pay_together", player="Ben", with_="Ana").do("pay_together", player="Ben", with_=None)
    _pay_up(night)
    night.do("leave", player="Zed")


def _varied_play(seed: int, entries: int) -> list[Json]:
    rng, night = random.Random(seed), Night(6)
    while night.table.version < entries or night.table.night.playing is None:
        action = random_action(rng, night.table)
        if action["do"] not in _SEATS | _MONEY:
            night.enter(action)
    if night.table.night.in_hand:
        night.do("void")
    return night.do("end").log


@cache
def _play_of_every_kind() -> list[Json]:
    kinds = {*TABLE_ACTIONS, *(kind.do for game in GAMES.values() for kind in game.rules.actions)}
    plays = (_varied_play(seed, 965) for seed in count())
    wanted = kinds - _SEATS - _MONEY - _RARE
    return next(play for play in islice(plays, 50) if wanted <= {each["do"] for each in play})


def nights_with_every_action(nights: int) -> Json:
    """About 1,000 entries a night, and the same in each."""
    night = Night(6)
    for _ in range(nights):
        for action in _play_of_every_kind():
            night.enter(action)
        _play_rare_poker(night)
        _close_the_night(night)
    return night.record
