"""The record of a night of which only the results are known.

>>> record_of("EUR", "2025-04-03T12:00:00+00:00", {"Ana": 5, "Ben": -5}, settled=True)["log"]
[{'do': 'score', 'won': {'Ana': 5, 'Ben': -5}, 'settled': True}]
"""

from collections.abc import Mapping

from companion.log.codec import Json
from companion.table.night import MOST_SEATS


def record_of(
    currency: str, started: str, won: Mapping[str, int], *, settled: bool, note: str | None = None
) -> Json:
    names = list(won)
    log: list[Json] = []
    for at in range(MOST_SEATS, len(names)):  # Those for whom there is no seat take turns at one.
        log += [{"do": "leave", "player": names[at - 1]}, {"do": "join", "player": names[at]}]
    score: Json = {"do": "score", "won": dict(won), "settled": settled}
    log.append(score | {"note": note} if note else score)
    players = names[:MOST_SEATS]
    return {"format": 1, "currency": currency, "started": started, "players": players, "log": log}
