"""The static site's start and tap, each beside a bare Flet page on the same Pyodide."""

import json
import shutil
import statistics
import subprocess
import sys
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser import time_taps
from benchmarks.common import endless_hand, ms
from harness.phones import App, launch
from harness.serving import Files

_BARE_MAIN = """import flet as ft


@ft.component
def one_button():
    count, set_count = ft.use_state(0)
    return ft.FilledButton(f"Tapped {count}", on_click=lambda: set_count(count + 1))


ft.run(lambda page: page.render(one_button))
"""
_FLET_NEEDS = tuple(
    f"__pypackages__/{name}" for name in ("flet", "msgpack", "repath", "six", "typing_extensions")
)


def _build(ours: Path, bare: Path) -> None:
    """Neither has a service worker, so that both fetch their files in the same way."""
    subprocess.run([sys.executable, "scripts/build_site.py", ours], check=True, capture_output=True)
    (ours / "sw.js").unlink()
    shutil.copytree(ours, bare)
    with (
        zipfile.ZipFile(ours / "app.zip") as whole,
        zipfile.ZipFile(bare / "app.zip", "w", zipfile.ZIP_DEFLATED) as least,
    ):
        least.writestr("main.py", _BARE_MAIN)
        for name in whole.namelist():
            if name.startswith(_FLET_NEEDS) and not name.startswith("__pypackages__/flet_"):
                least.writestr(name, whole.read(name))


def _start(browser: Browser, url: str, button: str) -> tuple[App, float]:
    app, began = App(browser, None), time.perf_counter()
    app.open(url)
    app.button(button).wait_for()
    return app, time.perf_counter() - began


def _beside_bare(what: str, took: float, base: float) -> str:
    return f"{what} {ms(took)}, one button {ms(base)}: {took / base:.2f}×"


def site(folder: Path) -> Iterator[str]:
    _build(folder / "ours", folder / "bare")
    record = folder / "night.json"
    record.write_text(json.dumps(endless_hand(10).record))
    starts: list[tuple[float, float]] = []
    our_taps: list[float] = []
    bare_taps: list[float] = []
    with (
        Files(folder / "ours") as ours,
        Files(folder / "bare") as bare,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        for _ in range(2):
            app, bare_start = _start(browser, bare.url, "Tapped")
            bare_taps += time_taps(app, "Tapped")
            app, our_start = _start(browser, ours.url, "New night")
            with app.page.expect_file_chooser() as chooser:
                app.tap("Import")
            chooser.value.set_files(record)
            our_taps += time_taps(app, "Call")
            starts.append((our_start, bare_start))
    took, base = map(statistics.median, zip(*starts, strict=True))
    yield _beside_bare("start", took, base)
    took, base = statistics.median(our_taps), statistics.median(bare_taps)
    yield _beside_bare("a tap with ten players", took, base)
