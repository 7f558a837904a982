"""Counts and rebuys from seats: what a seat is offered and told, and what the table is shown."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from companion.service.tables import seat_chips
from companion.service.tables.running_table import RunningTable
from companion.service.tables.seat_chips import Holder
from companion.table.night import Playing
from engines.actions import Action
from engines.fields import Questions
from engines.hand import Hand
from engines.own_chips import Counting
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Cash, Message, Words, side_by_side


class OwnCount(NamedTuple):
    chips: int | None  # None takes it back.


class RebuyWanted(NamedTuple):
    wanted: bool


ChipWish: TypeAlias = OwnCount | RebuyWanted


def _counting(playing: Playing) -> Counting[Hand]:
    own = playing.game.prompts.own_chips
    assert own, "a seat counts only in a game with chips"
    assert own.counting, "and only in one that lets it"
    return own.counting


def _ask_count(playing: Playing, me: Player) -> Questions[ChipWish]:
    return OwnCount((yield from _counting(playing).ask(playing.hand, me)))


def _rebuy(running: RunningTable, me: Player, now: Holder) -> Iterator[Prompt[ChipWish]]:
    if now.top_up is None:
        return
    offer = partial(Prompt[ChipWish], RebuyWanted, me, way=str(now.basis))
    if seat_chips.answer_to(running, me) == "waiting":
        yield offer(Message("Cancel the rebuy"), at_once(RebuyWanted(False)), place="row")
        return
    detail = side_by_side(Cash(now.top_up.price), Message("ask the table"))
    in_sight = now.top_up.needed or now.playing.game.one_hand
    asking = at_once(RebuyWanted(True))
    yield offer(Message("Rebuy"), asking, detail, place="row" if in_sight else "seat")


def offers(running: RunningTable, me: Player) -> Iterator[Prompt[ChipWish]]:
    """Each names its basis, so that a tap from before a rebuy or a new game finds no button."""
    now = seat_chips.holder(running, me)
    if now is None:
        return
    yield from _rebuy(running, me, now)
    if now.may_count:
        offer = partial(Prompt[ChipWish], OwnCount, me, way=str(now.basis))
        yield offer(Message("Count my chips"), partial(_ask_count, now.playing, me), place="row")
        if me in running.once(seat_chips.counts):
            label = Message("Take back my count")
            yield offer(label, at_once(OwnCount(None)), way=f"back {now.basis}", place="seat")


def news_for(running: RunningTable, me: Player) -> list[Words]:
    """What became of what this seat sent."""
    news: list[Words] = []
    playing, chips = running.table.night.playing, running.once(seat_chips.counts).get(me)
    answer = seat_chips.answer_to(running, me)
    if answer == "waiting":
        news.append(Message("You asked for a rebuy. Waiting for the table's phone."))
    elif answer == "no":
        news.append(Message("The table said no to your rebuy."))
    elif answer == "yes" and chips is None:
        news.append(Message("The table said yes to your rebuy."))
    if playing and chips is not None:
        counting = _counting(playing)
        sent = Message(
            "You counted {chips}: {result}. The table has yet to book it.",
            chips=counting.chips(playing.hand, chips),
            result=counting.result(playing.hand, me, chips),
        )
        news.append(sent)
    return news


def counted(running: RunningTable, playing: Playing, who: Player) -> Words | None:
    """For this player's seat on the table's phone."""
    chips = running.once(seat_chips.counts).get(who)
    if chips is None:
        return None
    return Message("counted {chips}", chips=_counting(playing).chips(playing.hand, chips))


def latest_count(running: RunningTable, playing: Playing) -> Words | None:
    counts = running.once(seat_chips.counts)
    if not counts:
        return None
    *_, (who, chips) = counts.items()
    shown = _counting(playing).chips(playing.hand, chips)
    return side_by_side(
        Message("{who} counted {chips}", who=who, chips=shown),
        Message("{done} of {all} counted", done=len(counts), all=len(playing.hand.live)),
    )


def with_counts(running: RunningTable, prompts: Sequence[Prompt[Action]]) -> list[Prompt[Action]]:
    """The table's prompts, with the counts that seats have sent filled in."""
    playing, counts = running.table.night.playing, running.once(seat_chips.counts)
    if playing is None or not counts:
        return list(prompts)
    filled = {it.name: it.questions for it in _counting(playing).filled_in(playing.hand, counts)}
    return [replace(it, questions=filled.get(it.name, it.questions)) for it in prompts]
