"""Remake the README's pictures from the sample night, in Chromium.

usage: python scripts/screenshots.py
"""

import io
import json
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Browser, sync_playwright

from companion.ui.screens.home.table_files import SAMPLE
from harness.nights import Night, start
from harness.phones import HOME, App, Page, launch
from harness.seat_page import Phone
from harness.serving import Remote, Server

IMAGES = Path(__file__).parents[1] / "docs" / "images"
PHONE, TV, GAP = (390, 800), (1280, 720), 20
SEASON = """Date,Ana,Ben,Cy,Di,Eli
2026-01-08,27.50,-16.30,4.30,-15.50,
2026-01-15,-12,31,,-24,5
2026-01-22,8.20,-20,14.80,6,-9
"""


def picture(screen: Page) -> Image.Image:
    screen.page.wait_for_timeout(1500)  # Until a win has made its entrance.
    return Image.open(io.BytesIO(screen.page.screenshot()))


def save(name: str, pictures: list[Image.Image]) -> None:
    width = GAP + sum(each.width + GAP for each in pictures)
    height = max(each.height for each in pictures) + 2 * GAP
    sheet, left = Image.new("RGB", (width, height), "#d8dbd7"), GAP
    for each in pictures:
        corners = Image.new("L", each.size)
        ImageDraw.Draw(corners).rounded_rectangle((0, 0, *each.size), 24, 255)
        sheet.paste(each, (left, (height - each.height) // 2), corners)
        left += each.width + GAP
    sheet.save(IMAGES / f"{name}.png", optimize=True)


def sample_table(server: Server, game: str | None = None, entries: int = 0) -> Remote:
    """The sample night, whole, or so many entries into one of its games."""
    sample = json.loads(SAMPLE.read_text(encoding="utf-8"))
    if game:
        first = next(at for at, entry in enumerate(sample["log"]) if entry.get("game") == game)
        del sample["log"][first + entries :]
    return server.table(sample)


def turns_only() -> Night:
    return Night(6, "cheat", stake=10, counts=False).do(
        "play Ana, play Ben, play Cy, play Di, play Eli"
    )


def a_show() -> Night:
    night = Night(5, "ak47", "INR", fee=1000)
    night.do("call Ana, raise Ben, call Cy, fold Di, raise Eli, call Ana, fold Ben, call Cy")
    night.do("fold Eli, show Ana")
    return night.do("showdown", cards={"Cy": ["7h", "6h", "5h"], "Ana": ["Ks", "9d", "Jc"]})


def at_the_table(app: App, server: Server) -> list[Image.Image]:
    cheat = picture(app.host(server.table(turns_only().record)).sees("Flo plays Sixes"))
    lap = picture(
        app.host(server.table(Night(5, "ak47", "INR", fee=1000).record)).tap("Eli", "Ben: Fold")
    )
    win = picture(app.host(server.table(a_show().record)).sees("Cy wins"))
    felduz = picture(app.host(sample_table(server, "felduz", 9)).sees("Felduz"))
    settle = picture(app.host(sample_table(server)).sees("Sun Tzu").tap("Menu", "Settle up"))
    return [cheat, lap, win, felduz, settle]


def a_tournament() -> Night:
    levels = [{"minutes": 15, "blinds": [small, 2 * small]} for small in (25, 50, 100)]
    night = Night(6, "tournament", buy_in=2000, stack=5000, prizes=[70, 30], levels=levels)
    return night.do("buy Ben").do("out", players=["Flo"])


def your_own_way(app: App, server: Server, folder: Path) -> list[Image.Image]:
    taught = (
        Night(4)
        .enter(start("anglesey", "Di", suits={}) | {"do": "teach"})
        .do("lesson_step", number=3)
    )
    lesson = picture(app.host(server.table(taught.record)).sees("step 3"))
    choice = picture(app.host(server.table(a_show().record)).tap("Dealer's choice"))
    tournament = picture(app.host(server.table(a_tournament().record)).sees("25 / 50"))
    season = folder / "Thursdays.csv"
    season.write_text(SEASON, encoding="utf-8")
    app.open(f"http://{HOME}:{server.port}/#/")
    app.tap("Import a spreadsheet")
    with app.page.expect_file_chooser() as chooser:
        app.tap("Choose files")
    chooser.value.set_files(season)
    return [lesson, choice, tournament, picture(app.sees("3 nights"))]


def round_the_table(browser: Browser, app: App, server: Server) -> list[Image.Image]:
    table = sample_table(server)
    poker = picture(app.host(table).sees("Sun Tzu"))
    url = f"http://{HOME}:{server.port}/t/{table.code}"
    due = table.view["game"]["turn"]
    own = Phone(browser, table, size=PHONE).tap("Take your seat", f"I'm {due}")
    app.tap(f"Let {due} in")
    return [poker, picture(own.sees("Your turn")), picture(Page(browser, f"{url}/tv", TV))]


def main() -> None:
    IMAGES.mkdir(exist_ok=True)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder), "--public-url", "http://cards.example:8550") as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        app = App(browser, None, PHONE)
        save("table", at_the_table(app, server))
        save("own", your_own_way(app, server, Path(folder)))
        save("more", round_the_table(browser, app, server))


if __name__ == "__main__":
    main()
