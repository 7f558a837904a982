"""The record of a new table that carries on from a take-away."""

from datetime import UTC, datetime
from hashlib import sha256
from itertools import chain

from companion.log.codec import Json
from companion.present.takeaway import TakeAway
from companion.service import paying_record
from companion.table.night import MOST_SEATS
from companion.table.record import FORMAT
from engines.refusal import Refusal
from engines.words import Message, Typed, Words, listing


def _seating(taken: TakeAway) -> tuple[tuple[str, ...], list[Json]]:
    """The first players, and the entries that make the others known."""
    paying = (name for each in taken.payments for name in (each.from_, each.to))
    known = dict.fromkeys([*taken.won, *taken.balances, *paying, *chain(*taken.together.items())])
    away = [name for name in known if name not in (*taken.seated, "kitty")]
    room = MOST_SEATS - 1 if away else MOST_SEATS  # Each of them needs a seat for a moment.
    log = [{"do": do, "player": name} for name in away for do in ("join", "leave")]
    log += [{"do": "join", "player": name} for name in taken.seated[room:]]
    log += [{"do": "sit_out", "player": name} for name in taken.sitting_out]
    log += [
        {"do": "pay_together", "player": name, "with": payer}
        for name, payer in taken.together.items()
    ]
    return taken.seated[:room], log


def record_of(taken: TakeAway) -> Json:
    """The same take-away gives the same `id`, so that carrying on twice makes one table."""
    if not taken.seated:
        message = Message("This link is a club's, and holds no table to carry on.")
        raise Refusal("malformed", message)
    players, log = _seating(taken)
    opening: Json = {"do": "carry_on", "balances": taken.balances, "winnings": taken.won}
    if taken.game:
        opening["game"] = taken.game
    claims = [
        {"from": each.from_, "to": each.to, "amount": each.waiting}
        for each in taken.payments
        if each.waiting
    ]
    paying = {"details": taken.details, "claims": claims, "through": taken.through or None}
    return {
        "format": FORMAT,
        "id": sha256(ascii((taken.at, players, log, opening)).encode()).hexdigest()[:32],
        "started": datetime.fromtimestamp(min(taken.at, 2**32), UTC).isoformat(),
        "currency": taken.currency,
        "players": list(players),
        "log": [*log, opening],
        paying_record.FIELD: paying,
    }


def left_behind(taken: TakeAway) -> list[Words]:
    """What the new table will lack."""
    found: list[Words] = []
    if taken.in_hand and not taken.bought_in:
        found.append(Message("The hand under way does not come along: it is dealt again."))
    found.append(Message("The history does not come along, nor do the guests' seats or Our rules."))
    if taken.game.get("options", {}).get("levels"):
        found.append(Message("The clock does not keep its place: step it to the right level."))
    found.append(Message("Some players may have to save their payment details again."))
    if taken.club:
        found.append(Message("The new table is in no club, but takes on the club's debts."))
    if others := [Typed(name) for name in taken.pending if name not in taken.won]:
        message = Message(
            "The results of {names} at another table do not come along.", names=listing(others)
        )
        found.append(message)
    return found
