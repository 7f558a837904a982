"""The table's phone in Chromium, in the hands of someone who taps everything twice."""

import random
import re
from collections import Counter

import pytest

from harness.nights import Night
from harness.phones import HOME, App

# The verbs that a button with this label may log. Any other button may log none of `NAMED`.
SAYS = {
    "Call": {"call"},
    "Fold": {"fold"},
    "Check": {"check"},
    "See cards": {"see"},
    "Sideshow": {"show"},
    "Undo": {"undo"},
    "Redo": {"redo"},
    "Misdeal": {"void"},
    "Next hand": {"deal"},
    "Deal": {"deal", "start"},
    **dict.fromkeys(["AK47", "Plain", "Muflis", "Lowest joker"], frozenset({"deal"})),
    "Deal back in": {"sit_in"},
    "Start": {"start", "deal"},
    "End the game": {"end"},
    "Sit out": {"sit_out"},
    "Forfeit": {"forfeit"},
    **dict.fromkeys(["Menu", "Back", "Close", "More", "Show the QR code", "Home"], frozenset()),
    **dict.fromkeys(["Settle up", "History", "Players", "Rules", "Settings"], frozenset()),
}
NAMED = {"call", "fold", "undo", "redo", "void", "deal", "start", "see"}
# These leave the table, the page or the language that the test reads.
AVOIDED = re.compile("Delete|Sample|Import|New night|Language|Revoke|Keep|Print|Open|The record")
BUTTONS = """(all) => all.map((it) => it.getAttribute("aria-label") ?? it.textContent)"""


def log_of(table):
    return table.call("GET", "record").json()["log"]


def exactly(label):
    """By character codes, since Playwright's selectors cannot hold every punctuation mark."""
    words = (re.sub(r"[!-/:-@[-`{-~]", lambda it: rf"\x{ord(it[0]):x}", w) for w in label.split())
    return re.compile("^" + r"\s+".join(words) + "$")


def verbs_for(label):
    """None if the label does not settle it."""
    starts = (start for start in SAYS if re.match(rf"{start}(\s|:|$)", label))
    return SAYS.get(max(starts, key=len, default=None))


def check(label, gained, outcomes, due):
    """Only what is meant to be tapped in a row takes both taps, and only Cheat's plays log both."""
    assert outcomes[0] != "dropped", label
    if gained and gained[0]["do"] == "play":
        assert [entry["do"] for entry in gained] == ["play"] * outcomes.count("taken"), label
        assert gained[0]["by"] == due, (label, gained)
        return
    assert len(gained) <= 1, (label, gained)
    allowed = verbs_for(label)
    for entry in gained:
        assert outcomes[1:] in ([], ["dropped"]), (label, entry)
        if allowed is None:
            assert entry["do"] not in NAMED, (label, entry)
        else:
            assert entry["do"] in allowed, (label, entry)
        if entry["do"] in ("call", "fold", "check"):
            assert entry["by"] == due, (label, entry)


@pytest.mark.parametrize(
    "night",
    [Night(4, "ak47", fee=100), Night(3, "suntzu", stack=1000, ante=100).do("bet Ana", amount=100)],
    ids=["ak47", "poker"],
)
def test_a_double_tap_does_only_what_the_first_tap_said(server, browser, night, request):
    rng, met, logged = random.Random(request.node.name), Counter(), set()
    table = server.table(night.record)
    app = App(browser, None).host(table).tap("Menu", "Close")
    felt = app.page.url
    enabled = app.page.locator("flt-semantics[role=button]:not([aria-disabled=true])")
    for step in range(50):
        if step % 40 == 20:
            app.reload()
        elif step % 12 == 11:
            app.turn()
        elif step % 7 == 6 and table.code in app.page.url:
            app.back()
        app.settle()
        # Opening the address that is open would close a sheet, with no frame to wait for.
        if app.page.url != felt and (step % 14 == 13 or table.code not in app.page.url):
            app.open(felt)
            app.settle()
        names = [" ".join(name.split()) for name in enabled.evaluate_all(BUTTONS)]
        names = [name for name in names if name and not AVOIDED.match(name)]
        # The least met first, so that the walk reaches every button; and of those, a move.
        label = min(names, key=lambda it: (met[it[:7]], not verbs_for(it), rng.random()))
        met[label[:7]] += 1
        spot = app.find(exactly(label))
        before, due = log_of(table), (table.view["game"] or {}).get("turn")
        outcomes = app.tap_twice(spot, rng.choice([0.12, 0.2, 0.3, 0.45]))
        gained = log_of(table)[len(before) :]
        check(label, gained, outcomes, due)
        logged |= {entry["do"] for entry in gained}
    assert len(met) > 30
    assert {"call", "fold", "undo"} <= logged


def test_back_and_the_menu_never_undo_or_reopen_a_finished_set_up(server, browser):
    app = App(browser, f"http://{HOME}:{server.port}/").tap("Language").sees("Español")
    app.back().lacks("Español").tap("New night").type("Name", "Ana", enter=True).type(
        "Name", "Ben"
    ).tap("Start")
    assert app.code
    app.back().sees("Carry on")
    assert app.page.evaluate("currentRoute()") == "/"

    table = server.table(Night(2, "ak47", fee=100).do("fold Ana").record)
    app.host(table).tap("Menu", "Another game", "Undo", "Fold", "Menu", "Close", "Menu")
    app.sees("Settle up").back().lacks("Settle up").tap("Next hand")
    assert [entry["do"] for entry in log_of(table)] == ["start", "fold", "undo", "fold", "deal"]


def test_a_copy_of_a_tab_does_not_share_its_session(server, browser):
    table = server.table(Night(3, "cheat").record)
    app = App(browser, None).host(table).tap("Menu")
    app.set_hidden(True)
    stored = app.page.evaluate("sessionStorage.getItem('tab')")
    app.set_hidden(False)
    copy = App(browser, None, context=app.context)
    copy.page.add_init_script(f"sessionStorage.setItem('tab', {stored!r})")
    copy.open(app.page.url)
    copy.tap("Close", "1")
    app.page.bring_to_front()  # Chromium draws no frames for a tab that is behind another.
    app.sees("Ben plays").tap("2")
    assert [entry["count"] for entry in log_of(table)[1:]] == [1, 2]


def test_over_plain_http_a_video_keeps_the_screen_on_or_the_host_is_told(server, browser):
    app = App(browser, f"http://{HOME}:{server.port}").tap("New night")
    app.page.wait_for_function("document.querySelector('video')?.currentTime > 0")
    app.page.evaluate("""() => {
      HTMLMediaElement.prototype.play = () => Promise.reject(new Error());
      document.querySelector("video").pause();
    }""")
    strip = app.page.locator("button.strip", has_text="auto-lock")
    app.tap("Game")
    strip.click()
    app.tap("Felduz")
    assert strip.count() == 0
