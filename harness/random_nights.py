"""Nights played at random, from the same prompts that the screens draw."""

import random
from collections.abc import Sequence

from companion.log.codec import Json
from companion.money import bill_prompt, couples, ledger_prompts, results_prompt
from companion.table.actions import Several
from companion.table.hand_corrections import night_corrections
from companion.table.offers import move_up, offers
from companion.table.state import Table
from engines.actions import Action
from engines.laps import lap_to
from engines.players import KITTY
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.suntzu.variants import VARIANTS
from harness.nights import Night, start
from harness.random_answers import filled_in, filled_in_lap

# How often each action is taken, beside an ordinary move's 1, so that hands run their course.
_WEIGHTS = {
    **dict.fromkeys(("buy", "reorder", "refund"), 0.3),
    **dict.fromkeys(("fold", "win", "challenge", "cash_out", "power", "sit_in"), 0.2),
    "pass_deal": 0.1,
    "start": 0.03,  # Only a lesson offers it.
    "colours": 0.03,
    **dict.fromkeys(("undo", "catch_up", "recount", "finish", "rebuy", "amend_chips", "end"), 0.06),
    **dict.fromkeys(("forfeit", "result", "join", "leave", "sit_out"), 0.02),
    **dict.fromkeys(("void", "rename", "our_rules"), 0.01),
}
# These prompts take any numbers, and the rules then say whether they add up.
_MAY_BE_REFUSED = {"recount": "bad_count", "finish": "bad_count", "amend": "bad_amount"}
# A lesson keeps its buttons when all but one have left or sit out, and they then say so.
_MAY_BE_REFUSED |= dict.fromkeys(("practise", "start"), "too_few")


def random_options(rng: random.Random, game: str, names: Sequence[str]) -> Json:
    flip = rng.random() < 0.5
    if game == "cheat":
        sequences = ["ascending", "descending", "neighboring", "neighboring_or_same", "any"]
        return {
            "stake": 25,
            "decks": rng.choice([1, 2]),
            "sequence": "rounds" if flip else rng.choice(sequences),
            "counts": rng.random() < 0.8,
            "pack": rng.choice([52, 40, 36]),
            "jokers": rng.choice([0, 0, 1, 2]),
        }
    if game == "ak47":
        return {
            "fee": rng.choice([1, 7, 100]),
            "max_blinds": rng.choice([0, 1, 4]),
            "bet_cap": rng.choice([4, 128]),
            "pot_cap": rng.choice([20, 1024]),
            "sideshow_with": rng.choice(["left", "previous"]),
            "show_blind": flip,
            "top_card_only": rng.random() < 0.5,
            "natural_wins": rng.random() < 0.5,
            "wild": rng.choice([list("AK47"), [], ["9"], ["2", "J"]]),
            "lowest_wild": rng.random() < 0.3,
            "muflis": rng.random() < 0.2,
            "called": rng.choice([None, None, None, "999"]),
        }
    if game == "anglesey":
        suits = dict(zip(names, rng.sample("shdc", 4), strict=False))
        return {"suits": suits, "stake": 50, "joker_draw": flip}
    if game == "tournament":
        prizes = rng.choice([[100], [67, 33], [50, 30, 20]][: len(names)])
        levels = [{"minutes": 20, "blinds": [5, 10]}] * flip
        bounty = rng.choice([0, 250])
        return {"buy_in": 1001, "bounty": bounty, "prizes": prizes, "levels": levels}
    priced: Json = {"stack": 300, "buy_in": rng.choice([None, 1000, 7])}
    if game == "chips":
        return priced | {"playing": rng.choice(["other", "ak47", "felduz", "suntzu"]), "fee": 5}
    chips = priced | {
        "stacks": {name: rng.randint(1, 400) for name in names if rng.random() < 0.5},
        "ante": rng.choice([0, 3, 10]),
    }
    if game == "felduz":
        return chips
    return chips | {
        "variant": rng.choice([v for v in VARIANTS if VARIANTS[v].most_players >= len(names)]),
        "limit": rng.choice(["none", "pot", "fixed"]),
        "blinds": rng.choice([[], [10], [5, 10]]),
        "big_blind_ante": rng.choice([0, 10]),
        "bring_in": rng.choice([0, 2]),
        "rounds": 3,
        "three_of_spades": True,
        "carry_whole_pot": flip,
        "house_cards": {"7d": "Peek at a card."},
        "dead_button": rng.random() < 0.5,
        "missed_blinds": rng.choice(["free", "wait", "post"]),
        "straddle": rng.random() < 0.7,
        "run_twice": rng.random() < 0.7,
        "powers": rng.random() < 0.8,
    }


def random_start(rng: random.Random, table: Table, game: str) -> Json:
    seated = table.named(table.night.seated)
    most = min(10, GAMES[game].dealing.most_players(GAMES[game].options.usual(1)))
    names = rng.sample(seated, min(len(seated), 10 if game == "suntzu" else most))
    entry = start(game, rng.choice(names), **random_options(rng, game, names))
    return entry | {"players": names, "rules": GAMES[game].rules.version}


def money_prompts(rng: random.Random, table: Table) -> list[Prompt[Action]]:
    night = table.night
    prompts = [
        ledger_prompts.payment(night),
        ledger_prompts.side_bet(night),
        bill_prompt.bill(night.everyone, night.seated, night.balance(KITTY)),
        couples.prompt(
            night.plan.together, rng.choice(night.everyone), night.everyone, table.at_table
        ),
        results_prompt.results(night.everyone),
        ledger_prompts.kitty_share(night),
        ledger_prompts.rounding(night.plan.balances, (5, 50)),
    ]
    recent = [booked.entry for booked, _ in zip(night.ledger.lines(), range(5), strict=False)]
    if recent:
        prompts += night_corrections(night, rng.choice(recent))
    return [prompt for prompt in prompts if prompt]


def _lap(rng: random.Random, table: Table) -> Action | None:
    playing = table.night.playing
    lap = playing and lap_to(playing.game, playing.hand, rng.choice(playing.hand.seats))
    return Several(filled_in_lap(rng, lap).moves) if lap else None


def _from_a_prompt(rng: random.Random, prompts: Sequence[Prompt[Action]]) -> Action | None:
    kinds = list(dict.fromkeys(prompt.kind.do for prompt in prompts))
    (do,) = rng.choices(kinds, [_WEIGHTS.get(do, 1) for do in kinds])
    return filled_in(rng, rng.choice([prompt for prompt in prompts if prompt.kind.do == do]))


def _attempt(
    rng: random.Random, table: Table, games: Sequence[str], lessons: bool
) -> Action | Json | None:
    night, luck = table.night, rng.random()
    if luck < 0.04:
        return _from_a_prompt(rng, money_prompts(rng, table))
    if night.in_hand:
        return _lap(rng, table) if luck < 0.1 else _from_a_prompt(rng, offers(table))
    if luck < 0.06:
        moving = move_up(night, rng.choice(night.seated))
        return filled_in(rng, moving) if moving else None
    if night.chosen_game is None or luck < (0.1 if night.lesson else 0.25):
        game = rng.choice(games)
        taught = lessons and GAMES[game].guide.lesson and rng.random() < 0.25
        return random_start(rng, table, game) | ({"do": "teach"} if taught else {})
    return _from_a_prompt(rng, offers(table))


def random_action(
    rng: random.Random, table: Table, games: Sequence[str] = tuple(GAMES), *, lessons: bool = False
) -> Json:
    """A legal action of any kind. One that was on offer and is then refused is a fault."""
    while True:
        action = _attempt(rng, table, games, lessons)
        if action is None:
            continue
        raw = table.written(action) if isinstance(action, Action) else action
        try:
            table.enter(raw)
        except Refusal as refusal:
            if _MAY_BE_REFUSED.get(raw["do"]) != refusal.code:
                raise
        else:
            return raw


def random_night(seed: int, entries: int, games: Sequence[str] = tuple(GAMES)) -> Night:
    rng = random.Random(seed)
    night = Night(rng.randint(2, 10))
    for _ in range(entries):
        night.enter(random_action(rng, night.table, games, lessons=True))
    return night
