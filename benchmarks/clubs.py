"""A club's page with 200 nights, beside one with 2."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from datetime import UTC, datetime, timedelta
from functools import partial
from itertools import product
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import FIRST_PAINT
from benchmarks.common import compared
from harness.clubs import add_night, new_club, played
from harness.nights import NAMES
from harness.phones import HOME, Page, launch
from harness.serving import Remote, Server

FEW, MANY, GOAL = 2, 200, 3
_ROUNDS = 3


def _club(server: Server, nights: int) -> Remote:
    """Eight players a week. Each night but the last is paid up, in the club's own log."""
    club, rng = new_club(server), random.Random(nights)
    for week in range(nights):
        view = club.view
        for number, each in enumerate(view["transfers"], start=view["version"]):
            pay = {"do": "pay", "by": each["from"], "to": each["to"], "amount": each["amount"]}
            club.send(pay, number).raise_for_status()
        results = {name: rng.randint(-2000, 2000) for name in NAMES[:8]}
        results[NAMES[0]] -= sum(results.values())
        started = datetime(2022, 1, 6, 20, tzinfo=UTC) + timedelta(weeks=week)
        add_night(club, played(results, started=started.isoformat()))
    return club


def _fetched(club: Remote) -> float:
    began = time.perf_counter()
    club.server.http.get(f"/c/{club.code}").raise_for_status()
    return time.perf_counter() - began


def _painted(browser: Browser, club: Remote) -> float:
    phone = Page(browser, f"http://{HOME}:{club.server.port}/c/{club.code}")
    took: float = phone.page.evaluate(FIRST_PAINT)
    phone.sees("The season").context.close()
    return took


def _times(club: Remote, other: Remote, timed: Callable[[Remote], float]) -> dict[str, float]:
    """A club that is left alone goes out of memory, as it has after `other` in a new process."""
    club.server.restart()
    restarted, again = timed(club), timed(club)
    club.server.restart()
    _fetched(other)
    return {"after a restart": restarted, "from memory": again, "after a week": timed(club)}


def page(folder: Path) -> Iterator[str]:
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with ExitStack() as stack:
        servers = {count: stack.enter_context(Server(folder / str(count))) for count in (FEW, MANY)}
        clubs = {count: _club(server, count) for count, server in servers.items()}
        others = {count: _club(server, 1) for count, server in servers.items()}
        entries = clubs[MANY].view["version"]
        browser = launch(stack.enter_context(sync_playwright()))
        ways: dict[str, Callable[[Remote], float]] = {
            "first paint": partial(_painted, browser),
            "the server's part": _fetched,
        }
        for _, count, way in product(range(_ROUNDS), clubs, ways):
            for when, took in _times(clubs[count], others[count], ways[way]).items():
                times[f"{way} {when}"][count].append(took)
    yield f"the larger club's own log has {entries:,} payments"
    for what, by_count in times.items():
        few, many = (statistics.median(by_count[count]) for count in (FEW, MANY))
        yield compared(f"{what}: {MANY} nights", many, f"{FEW} nights", few, GOAL)
