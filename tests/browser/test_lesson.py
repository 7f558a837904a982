"""Teach us in Chromium."""

import re

from harness.phones import HOME, App


def test_a_lesson_survives_a_reload_and_is_left_in_one_tap(server, browser):
    app = App(browser, f"http://{HOME}:{server.port}/#/new/felduz")
    for name in ("Ana", "Ben"):
        app.type("Name", name, enter=True).sees(re.compile(rf"^Players\s.*{name}"))
    app.tap("Teach us").sees("Take the 8s, 9s, 10s and Jokers out").tap("Done", "Done")
    app.reload().sees("step 3 of 6").tap("Done", "Done", "Done", "Done")
    app.sees("for no money", "Everyone has three cards face up")
    app.tap("Skip").sees("Hand 1").lacks("for no money")
