"""What a device or a club remembers of its last night, so that the next starts in two taps."""

from typing import NamedTuple

from companion.club.state import Club
from companion.log.codec import Json
from companion.money.currency import Currency, currency
from companion.table.summary import Summary
from companion.ui import settings
from companion.ui.device import Device
from companion.ui.hosted_table import HostedTable
from companion.ui.settings import Setting, exactly
from engines.refusal import Refusal


class Last(NamedTuple):
    names: tuple[str, ...]
    currency: str
    game: str
    code: str = ""  # The table, whose summary has any later joins and renames.


def _read_last(stored: Json) -> Last:
    text = exactly(str)
    try:
        money = currency(text(stored["currency"]))
    except Refusal:
        raise ValueError("not a currency") from None
    names = tuple(map(text, exactly(list)(stored["names"])))
    return Last(names, money.code, text(stored["game"]), text(stored.get("code", "")))


LAST = Setting[Last | None]("last", None, _read_last, lambda last: last and last._asdict())


def sample(code: str) -> Setting[bool]:
    return settings.flag(f"sample.{code}")


def gone_live(code: str) -> Setting[bool]:
    """So that Home can mark the copy left behind without opening it."""
    return settings.flag(f"live.{code}")


def _choice(topic: str, money: Currency) -> Setting[Json]:
    return Setting(f"options.{money.code}.{topic}", {}, exactly(dict))


def recall(device: Device, club: Club | None, topic: str, money: Currency) -> Json:
    """What was last chosen on a topic of `table/choices.py`, or nothing.

    A club never asks the device, which may have hosted other friends since.
    """
    if club is None:
        return device.recall(_choice(topic, money))
    nights = (night.summary.chosen for night in reversed(club.by_date))
    return next((chosen[topic] for chosen in nights if topic in chosen), {})


def recall_at_table(device: Device, hosted: HostedTable, topic: str, money: Currency) -> Json:
    """The hosted table's own choice comes first."""
    running = hosted.running
    if topic in running.summary.chosen:
        return running.summary.chosen[topic]
    return recall(device, running.club.state if running.club else None, topic, money)


def remember_table(device: Device, hosted: HostedTable) -> None:
    """After a start, or any change of a choice. The sample night is never remembered."""
    night, code, money = hosted.night, hosted.code, hosted.table.money
    chosen = night.chosen_game
    if chosen is None or device.recall(sample(code)):
        return
    names = tuple(night.names[who] for who in night.seated)
    device.remember(LAST, Last(names, money.code, chosen.game.name, code))
    remember_choices(device, hosted.running.summary)


def remember_choices(device: Device, summary: Summary) -> None:
    for topic, choice in summary.chosen.items():
        device.remember(_choice(topic, currency(summary.currency)), choice)
