"""What one table's heaviest work costs the table next to it."""

import json
import statistics
import sys
import threading
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import WARM_UP, compared, ms, timed
from benchmarks.nights import endless_hand, nights_so_far, whole_night
from companion.log.codec import Json
from companion.ui.routes import ROUTES
from harness.nights import NAMES, record, start
from harness.phones import App, launch
from harness.serving import Remote, Server

ORDINARY_GOAL, LARGEST_GOAL, ROUNDS = 30, 100, 2
_GAP = 0.01
_GUEST_PAGES = ("/t/{}", "/t/{}/tv", "/t/{}/why/1")


def _owes(debtor: str, creditor: str, amount: int) -> Json:
    return {"do": "adjust", "from": debtor, "to": creditor, "amount": amount}


def waits_during(server: Server, work: Callable[[], object]) -> list[float]:
    """How long each move at another table takes, at up to 100 a second."""
    table, done = server.table(endless_hand(2).record), threading.Event()

    def keep_playing() -> list[float]:
        waits: list[float] = []
        while not done.wait(_GAP) or not waits:
            waits.append(timed(table, {"do": "call", "by": NAMES[len(waits) % 2]}, len(waits) + 1))
        return waits

    sys.setswitchinterval(0.0002)  # Or we would time this process's own other thread.
    with ThreadPoolExecutor(1) as beside:
        playing = beside.submit(keep_playing)
        try:
            work()
        finally:
            done.set()
        return playing.result()


def _visit(name: str, debt: Json) -> list[Json]:
    return [{"do": "join", "player": name}, debt, {"do": "leave", "player": name}]


def _ordinary() -> Json:
    """Twelve players and 2,000 entries, stopped between hands with their debts unpaid."""
    log = nights_so_far(12, 2000 + len(whole_night(12)))["log"]
    last = next(at for at in range(2000, len(log)) if log[at]["do"] in ("deal", "end"))
    return record(NAMES, *log[:last])


def _largest() -> Json:
    """200 names, and 49,900 entries that each book money. That leaves room for our own moves."""
    log: list[Json] = []
    for number in range(200 - len(NAMES)):
        log += _visit(f"Guest {number}", _owes(f"Guest {number}", "Ana", 100 + number))
    log.append({"do": "join", "player": NAMES[-1]})
    log += [_owes("Ana", "Ben", 1)] * (49_900 - len(log))
    return record(NAMES[:-1], *log, start("ak47", "Ana", fee=10) | {"players": NAMES[:10]})


def _hard_to_settle() -> Json:
    """Ten balances of −3.00 and six of +5.00."""
    log: list[Json] = []
    for number in range(16):
        name = f"Guest {number}"
        log += _visit(name, _owes(name, "Ana", 300) if number < 10 else _owes("Ana", name, 500))
    return record(NAMES[:2], *log)


def _settle_again_and_again(table: Remote) -> None:
    for _ in range(20):
        for debtor, creditor in (("Guest 0", "Guest 10"), ("Guest 10", "Guest 0")):
            table.send(_owes(debtor, creditor, 300)).raise_for_status()
            time.sleep(0.05)


def _open_screen(app: App, table: Remote, route: str) -> None:
    """On the table's phone. A move is then made under it, so that it is drawn again."""
    for change in (
        lambda: app.page.evaluate("(route) => (location.hash = route)", route),
        lambda: table.send(_owes("Ben", "Ana", 500)).raise_for_status(),
    ):
        frame = app.page.evaluate("link.frame")
        change()
        app.page.wait_for_function(f"link.lastShown.frame > {frame}", polling=30)
    app.settle()


def _open_page(table: Remote, path: str) -> None:
    table.server.http.get(path.format(table.code)).raise_for_status()


def _worst_waits(browser: Browser, table: Remote) -> list[tuple[float, str]]:
    """Beside each opening of each screen of the app that shows a table, and of guests' pages."""
    app = App(browser, None).host(table)
    parts = {"table": table.code, "number": 1, "game": "suntzu"}
    screens = {
        route.pattern: partial(_open_screen, app, table, route.pattern.format(**parts))
        for route in reversed(ROUTES)
        if route.pattern.startswith("/{table}")
    }
    pages = {path: partial(_open_page, table, path) for path in _GUEST_PAGES}
    waits = [
        (max(waits_during(table.server, work)), name)
        for _ in range(ROUNDS)
        for name, work in (screens | pages).items()
    ]
    app.context.close()
    return waits


def neighbours(folder: Path) -> Iterator[str]:
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        time.sleep(WARM_UP)
        quiet = waits_during(server, partial(time.sleep, 2))
        usual = statistics.median(quiet)
        yield f"with nothing else going on, the worst wait is {ms(max(quiet))}"
        for what, night, goal in (
            ("an ordinary table", _ordinary(), ORDINARY_GOAL),
            ("the largest table", _largest(), LARGEST_GOAL),
        ):
            waits = _worst_waits(browser, server.table(night))
            worst, screen = max(waits)
            said = f"worst wait beside {what}, of {len(waits)} openings ({screen}),"
            yield compared(said, worst, "usual move", usual, goal)
        settling = partial(_settle_again_and_again, server.table(_hard_to_settle()))
        worst = max(waits_during(server, settling))
        said = "worst wait beside 40 hard settle-ups"
        yield compared(said, worst, "usual move", usual, LARGEST_GOAL)


def long_import(folder: Path) -> Iterator[str]:
    body = json.dumps(nights_so_far(6, 50_000))
    with Server(folder) as server:
        time.sleep(WARM_UP)
        began = time.perf_counter()
        waits = waits_during(
            server, lambda: server.http.post("/api/tables", content=body).raise_for_status()
        )
        took = time.perf_counter() - began
    yield (
        f"50,000 entries in {took:.1f} s; moves at another table took"
        f" {ms(statistics.median(waits))}, and at worst {ms(max(waits))}"
    )
