"""The static site's start and taps, each beside a bare Flet page on the same Pyodide."""

import json
import shutil
import statistics
import time
import zipfile
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import sync_playwright

from benchmarks import one_button
from benchmarks.common import built_site, compared
from benchmarks.taps import FIRST_DEAL, bare_phone, time_night
from harness.phones import App, launch
from harness.serving import Files

_STARTS = 2
_FLET_NEEDS = tuple(
    f"__pypackages__/{name}" for name in ("flet", "msgpack", "repath", "six", "typing_extensions")
)


def _copy_sites(ours: Path, bare: Path) -> None:
    """Neither has a service worker, so that both fetch their files in the same way."""
    for copy in (ours, bare):
        shutil.copytree(built_site(), copy, ignore=shutil.ignore_patterns("sw.js"))
    with (
        zipfile.ZipFile(ours / "app.zip") as whole,
        zipfile.ZipFile(bare / "app.zip", "w", zipfile.ZIP_DEFLATED) as least,
    ):
        least.writestr("main.py", Path(one_button.__file__).read_text() + "\nft.run(main)\n")
        for name in whole.namelist():
            if name.startswith(_FLET_NEEDS) and not name.startswith("__pypackages__/flet_"):
                least.writestr(name, whole.read(name))


def _seconds_to_start(app: App, url: str, button: str) -> float:
    began = time.perf_counter()
    app.open(url)
    app.button(button).wait_for()
    return time.perf_counter() - began


def site(folder: Path) -> Iterator[str]:
    _copy_sites(folder / "ours", folder / "bare")
    record = folder / "night.json"
    record.write_text(json.dumps(FIRST_DEAL))
    with (
        Files(folder / "ours") as ours,
        Files(folder / "bare") as bare,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        our_starts, bare_starts = [], []
        for _ in range(_STARTS):
            for context in browser.contexts:
                context.close()
            plain, app = bare_phone(browser), App(browser, None)
            bare_starts.append(_seconds_to_start(plain, bare.url, "Tap"))
            our_starts.append(_seconds_to_start(app, ours.url, "New night"))
        yield compared(
            "start", statistics.mean(our_starts), "one button", statistics.mean(bare_starts)
        )
        with app.page.expect_file_chooser() as chooser:
            app.tap("Import a file")
        chooser.value.set_files(record)
        yield from time_night(app, plain, hands=1, goal=None)
