"""Seats count their own chips and ask for rebuys. Only a host's answer moves money."""

from dataclasses import replace
from typing import Literal, NamedTuple

from companion.service.running_log import Locked
from companion.service.tables.running_table import RunningTable
from companion.service.tables.sent_chips import AskedRebuy, Basis, SentChips, SentCount
from companion.service.tables.settings import Settings
from companion.table.night import Playing
from companion.table.state import Table
from engines.own_chips import TopUp
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message

Answer = Literal["waiting", "yes", "no"]


class Holder(NamedTuple):
    """A seated player in a game with chips."""

    playing: Playing
    basis: Basis
    top_up: TopUp | None
    may_count: bool


class WaitingRebuy(NamedTuple):
    request: str
    top_up: TopUp


def holder(running: RunningTable, who: Player) -> Holder | None:
    night = running.table.night
    playing = night.for_money
    own = playing.game.prompts.own_chips if playing else None
    if playing is None or own is None or who not in night.seated:
        return None
    hand = playing.hand
    may_count = own.counting is not None and not hand.over and who in hand.live
    basis = Basis(playing.began, own.bought(hand, who))
    return Holder(playing, basis, own.top_up(hand, who), may_count)


def counts(running: RunningTable) -> dict[Player, int]:
    """Those that still hold, the latest last."""
    return {
        who: sent.chips
        for who, sent in running.settings.sent_chips.counts.items()
        if (now := holder(running, who)) and now.may_count and now.basis == sent.basis
    }


def answer_to(running: RunningTable, who: Player) -> Answer | None:
    """What became of their request. An answer is told until the next hand has been played."""
    asked, now = running.settings.sent_chips.rebuys.get(who), holder(running, who)
    if asked is None or asked.withdrawn or now is None or now.top_up is None:
        return None
    if now.basis == asked.basis and not asked.turned_down:
        return "waiting"
    if now.basis.began != asked.basis.began or now.playing.number > asked.hand + 1:
        return None
    if now.basis.bought > asked.basis.bought:
        return None if asked.turned_down else "yes"
    return "no" if now.basis == asked.basis else None


def waiting_rebuys(running: RunningTable) -> list[WaitingRebuy]:
    """Those that the table can answer now, the earliest first."""
    waiting = []
    for who, asked in running.settings.sent_chips.rebuys.items():
        now = holder(running, who)
        if now and now.top_up and now.top_up.ready and answer_to(running, who) == "waiting":
            waiting.append(WaitingRebuy(asked.request, now.top_up))
    return waiting


async def _keep(running: RunningTable, locked: Locked[Table, Settings], sent: SentChips) -> None:
    if locked.seat:
        running.rates.seat_actions.spend((running.code, locked.seat))
    await locked.change(replace(running.settings, sent_chips=sent))


async def _keep_rebuy(
    running: RunningTable, locked: Locked[Table, Settings], who: Player, asked: AskedRebuy
) -> None:
    sent = running.settings.sent_chips
    others = {other: each for other, each in sent.rebuys.items() if other is not who}
    await _keep(running, locked, replace(sent, rebuys=others | {who: asked}))


def _moved_on() -> Refusal:
    return Refusal("stale", Message("The table has moved on, so that was not entered."))


def _sender(running: RunningTable, locked: Locked[Table, Settings]) -> tuple[Player, Holder]:
    now = holder(running, locked.seat) if locked.seat else None
    if locked.seat is None or now is None:
        raise _moved_on()
    return locked.seat, now


async def send_count(
    running: RunningTable, locked: Locked[Table, Settings], chips: int | None
) -> None:
    """None takes it back."""
    (me, now), sent = _sender(running, locked), running.settings.sent_chips
    kept = {who: each for who, each in sent.counts.items() if who is not me}
    if chips is not None:
        kept[me] = SentCount(now.basis, chips)
    await _keep(running, locked, replace(sent, counts=kept))


def has_asked(running: RunningTable, me: Player, request: str) -> bool:
    asked = running.settings.sent_chips.rebuys.get(me)
    return asked is not None and asked.request == request


async def ask_rebuy(running: RunningTable, locked: Locked[Table, Settings], request: str) -> None:
    me, now = _sender(running, locked)
    await _keep_rebuy(running, locked, me, AskedRebuy(now.basis, request, now.playing.number))


async def withdraw_rebuy(running: RunningTable, locked: Locked[Table, Settings]) -> None:
    me, _ = _sender(running, locked)
    asked = running.settings.sent_chips.rebuys[me]
    await _keep_rebuy(running, locked, me, replace(asked, withdrawn=True))


async def answer_rebuy(
    running: RunningTable, key: str | None, seen: WaitingRebuy, *, yes: bool
) -> None:
    """Refused unless the request still waits, at the price that the host saw."""
    async with running.as_host(key) as locked:
        if seen not in waiting_rebuys(running):
            raise _moved_on()
        who, settings = seen.top_up.purchase.by, running.settings
        playing, sent = running.table.night.playing, settings.sent_chips
        assert playing, "a rebuy waits only during a game"
        asked = replace(sent.rebuys[who], hand=playing.number, turned_down=not yes)
        answered = replace(settings, sent_chips=replace(sent, rebuys={**sent.rebuys, who: asked}))
        await (locked.enter(seen.top_up.purchase, answered) if yes else locked.change(answered))
