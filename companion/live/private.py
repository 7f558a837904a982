"""Help for one player's eyes. Their cards are never stored, logged or told to anyone else."""

import asyncio
from collections.abc import Iterator

from companion.live.table import LiveTable
from companion.table.codec import decode
from engines.ak47 import hands
from engines.ak47.state import State as Ak47
from engines.cards import DECK, Card, Rank
from engines.felduz import fields
from engines.felduz.state import CLOSED
from engines.felduz.state import State as Felduz
from engines.prompts import Cards, Prompt
from engines.refusal import Refusal
from engines.words import Player


def offers(live: LiveTable, who: Player) -> Iterator[Prompt]:
    playing = live.table.night.playing
    hand = playing.hand if playing else None
    if not live.settings.private_help or hand is None or hand.over or who not in hand.live:
        return
    if isinstance(hand, Ak47) and hand.seen(who):
        three = (Cards("cards", 3, dict.fromkeys(DECK, 1)),)
        if hand.phase == "sideshow" and who in hand.contenders:
            if who in live.secret_cards:
                yield Prompt(
                    "sideshow",
                    who,
                    "Cards entered",
                    "waiting for the other hand",
                    three,
                    tone="quiet",
                )
            else:
                yield Prompt("sideshow", who, "Compare in private", "only who folds is told", three)
        yield Prompt("hand", who, "What do I hold?", "only you see this", three, tone="quiet")
    if isinstance(hand, Felduz) and who in hand.fields and who not in hand.stood:
        for count, when in ((CLOSED, "my two closed cards"), (CLOSED + 1, "after a last card")):
            closed = (Cards("cards", count, hand.ranks_left),)
            yield Prompt("keep", who, "What should I keep?", when, closed, tone="quiet")


async def answer(live: LiveTable, key: str | None, about: str, cards: object) -> str:
    async with live.lock:
        who = (await live.caller(key)).seat
        if who is None:
            raise Refusal("seat_only", "Private help is for a player's own phone.")
        if not live.settings.private_help:
            raise Refusal("closed", "The host has switched private help off.")
        live.rates.seat_actions.spend((live.code, who))
        playing = live.table.night.playing
        if playing is None or about not in {offer.do for offer in offers(live, who)}:
            raise Refusal("no_help", "There is no such help for you just now.")
        hand = playing.hand
        if isinstance(hand, Felduz):
            return _keep(hand, who, decode(cards, tuple[Rank, ...], {}))
        assert isinstance(hand, Ak47)
        held = decode(cards, tuple[Card, ...], {})
        hands.check(held)
        if about == "sideshow":
            return await _sideshow(live, hand, who, held)
    beaten, total = await asyncio.to_thread(
        hands.beats, held, natural_wins=hand.options.natural_wins
    )
    return f"{hands.describe(held)}. It beats {100 * beaten // total}% of hands."


def _keep(hand: Felduz, who: Player, closed: tuple[Rank, ...]) -> str:
    if len(closed) not in (CLOSED, CLOSED + 1):
        raise Refusal("bad_count", "You hold two closed cards, or three after a last card.")
    fields.check_exist([*hand.face_up, *closed])
    return fields.advice(hand.fields[who], closed)


async def _sideshow(live: LiveTable, hand: Ak47, who: Player, held: tuple[Card, ...]) -> str:
    live.secret_cards[who] = held
    if len(live.secret_cards) < len(hand.contenders):
        live.tell("settings")
        return f"{hands.describe(held)}."
    both, live.secret_cards = live.secret_cards, {}
    # Both hands are forgotten on a clash, and the card is not named: nobody can probe for it.
    if len({card for cards in both.values() for card in cards}) < 6:
        live.tell("settings")
        raise Refusal("impossible_card", "The two hands share a card. Both of you, enter again.")
    await live.commit(live.table.named({"do": "showdown", "cards": both}))
    return f"{live.table.latest}."
