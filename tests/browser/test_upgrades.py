"""The table's page is left open while its server is replaced by this one."""

import sys

import pytest

from companion.hosts import webclient
from harness.nights import Night
from harness.phones import HOME, App
from harness.serving import COMMAND, Server
from tests.support.registries import FROZEN

NIGHT = Night(3, "ak47", fee=100).record
# This server, with a frozen page. One that sends no greeting gets a plain Flet app, as it did.
OLD_SERVER = """
import pathlib, runpy
import flet as ft
from companion.hosts import upgrades, webclient

async def plain_app(page):
    await ft.SharedPreferences().get("anything")
    page.add(ft.Button("Old"))

files = webclient.files() | {{file.name: file for file in pathlib.Path({folder!r}).iterdir()}}
webclient.files, upgrades._open_again = lambda: files, plain_app
runpy.run_module("companion", run_name="__main__")
"""


def count_loads(app):
    loads = []
    app.page.on("request", lambda request: request.is_navigation_request() and loads.append(1))
    return loads


def link_to(table):
    return f"http://{HOME}:{table.server.port}/#/{table.code}/host/{table.key}"


@pytest.mark.parametrize(
    ("page", "button", "reloads"), [("page-1", "Old", 1), ("page-2", "Call", 0)]
)
def test_a_released_page_is_reloaded_or_carries_on(browser, tmp_path, page, button, reloads):
    command = [sys.executable, "-c", OLD_SERVER.format(folder=str(FROZEN / page))]
    with Server(tmp_path, command=command) as server:
        table = server.table(NIGHT)
        app = App(browser, link_to(table))
        app.button(button).wait_for()
        assert app.page.evaluate("typeof EDITION") == "undefined"
        loads = count_loads(app)
        server.command = COMMAND
        server.restart()
        table.do("call", "Ana")
        app.page.wait_for_url(f"**/*#/{table.code}")
        app.wake().sees("Ben to play").tap("Fold").sees("Cy to play")
        assert (table.view["version"], len(loads)) == (3, reloads)
        app.page.evaluate("location.hash = '/'")
        with app.page.expect_file_chooser():  # Flet's services answer the new server too.
            app.tap("Import a file")
    assert "Traceback" not in server.errors.read_text()


def test_a_page_of_another_edition_reloads_once_even_if_it_gets_the_same_again(browser, server):
    script = webclient.read(webclient.files()["boot.js"])
    another = script.replace(webclient.edition().encode(), b"another")
    table, app = server.table(NIGHT), App(browser, None)
    reply = {"body": another, "content_type": "text/javascript"}
    app.page.route("**/boot.js", lambda route: route.fulfill(**reply))
    loads = count_loads(app)
    app.page.goto(link_to(table), wait_until="commit")
    app.page.wait_for_url(f"**/*#/{table.code}")
    app.wake().tap("Call").sees("Ben to play")
    assert len(loads) == 2
