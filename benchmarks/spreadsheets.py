"""Importing a spreadsheet of 2,000 nights, beside one of 200, as the host waits for it."""

import random
import statistics
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from datetime import date, timedelta
from functools import partial
from itertools import product
from pathlib import Path

import openpyxl
from playwright.sync_api import Browser, sync_playwright

from benchmarks.common import WARM_UP, compared, ms
from benchmarks.neighbours import waits_during
from harness.nights import NAMES
from harness.phones import App, launch
from harness.serving import Server

FEW, MANY, GOAL = 200, 2000, 12
_ROUNDS = 3


def _workbook(folder: Path, nights: int) -> Path:
    """A row for each result, with eight of twelve players a night."""
    book, rng = openpyxl.Workbook(write_only=True), random.Random(nights)
    sheet = book.create_sheet("Results")
    sheet.append(["Date", "Player", "Buy-in", "Cash-out"])
    for night in range(nights):
        won = [rng.randint(-500, 500) for _ in range(7)]
        for name, cents in zip(rng.sample(NAMES, 8), [*won, -sum(won)], strict=True):
            sheet.append([date(2005, 1, 1) + timedelta(3 * night), name, 40, 40 + cents / 100])
    book.save(file := folder / f"{nights}.xlsx")
    return file


def _until(app: App, words: str, begin: Callable[[], object]) -> float:
    began = time.perf_counter()
    begin()
    app.words(words).first.wait_for(timeout=120_000)
    return time.perf_counter() - began


def _waits(browser: Browser, server: Server, file: Path) -> dict[str, float]:
    app = App(browser, server.url).tap("Import a spreadsheet")
    with app.page.expect_file_chooser() as chooser:
        app.tap("Choose files")
    waits = {"the preview": _until(app, "Bring them in", partial(chooser.value.set_files, file))}
    time.sleep(1)  # A button that has only just come takes no tap.
    tap = partial(app.touch, app.settle().find("Bring them in"))
    waits["bringing them in"] = _until(app, "Start tonight", tap)
    waits["both together"] = sum(waits.values())
    nights = partial(app.page.evaluate, "location.hash += '/nights'")
    waits["the list of nights"] = _until(app, "Bring in tables", nights)
    app.context.close()
    return waits


def spreadsheet(folder: Path) -> Iterator[str]:
    files = {count: _workbook(folder, count) for count in (FEW, MANY)}
    times: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))
    with Server(folder / "data") as server, sync_playwright() as playwright:
        browser = launch(playwright)
        time.sleep(WARM_UP)
        for _, count in product(range(_ROUNDS), files):
            for what, took in _waits(browser, server, files[count]).items():
                times[what][count].append(took)
        beside = waits_during(server, partial(_waits, browser, server, files[MANY]))
    for what, by_count in times.items():
        few, many = (statistics.median(by_count[count]) for count in (FEW, MANY))
        yield compared(f"{what}: {MANY:,} nights", many, f"{FEW} nights", few, GOAL)
    usual, worst = statistics.median(beside), max(beside)
    yield f"meanwhile, moves at another table took {ms(usual)}, and at worst {ms(worst)}"
