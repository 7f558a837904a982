"""Home and set-up in Chromium, with the taps counted."""

import json
import re

from companion.table.exports import ledger_csv
from harness.nights import Night, record
from harness.phones import HOME, App
from harness.serving import Remote, eventually


def home(browser, server, **options):
    return App(browser, f"http://{HOME}:{server.port}", **options)


def seat(app, *names):
    for name in names:
        app.type("Name", name, enter=True).sees(re.compile(rf"^Players\s.*{name}"))
    return app


def digits(app, *buttons):
    """They are not counted."""
    taps = app.taps
    app.tap(*buttons).taps = taps
    return app


def pick_file(app, path):
    with app.page.expect_file_chooser() as chooser:
        app.tap("Import a file")
    chooser.value.set_files(path)
    return app


def stored(app, name):
    return json.loads(json.loads(app.page.evaluate(f"localStorage['flutter.tableside.{name}']")))


def hosted(app, server):
    code = app.code
    app.page.wait_for_function(f"'flutter.tableside.table.{code}' in localStorage")
    return Remote(server, code, stored(app, f"table.{code}")[1])


def first_entry(table):
    return table.call("GET", "record").json()["log"][0]


def test_holdem_with_a_buy_in_then_the_same_friends_again(server, browser):
    app = seat(home(browser, server).tap("Sun Tzu Poker"), "Ana", "Ben", "<b>Di</b>")
    app.type("Name", " ana", enter=True).sees("already has someone called")
    digits(app.tap("Hold'em", "Buy-in"), "2", "5").tap("Use $25.00")
    app.sees(re.compile(r"^Buy-in\s\$25.00")).tap("Start Sun Tzu Poker")
    table = hosted(app, server)
    assert app.taps - app.dropped == 5
    options = first_entry(table)["options"]
    assert (options["variant"], options["buy_in"], options["stack"]) == ("holdem", 2500, 1000)
    assert (options["blinds"], options["ante"], options["dead_button"]) == ([5, 10], 0, True)
    app.back().sees("Carry on").lacks("Players, clockwise")

    # What changes later in the night is what the next one starts from.
    table.do("join", player="Eli")
    table.do("rename", player="Ben", to="Benedict")
    table.do("void")
    app.tap(re.compile("^Ana, Ben"), "More", "Change the next hand", "Blinds")
    digits(app, "2", "0").tap("Next")
    digits(app, "4", "0").tap("Done", "Deal", "Menu", "Home")

    # The sample is one table, and a game started in it replaces nobody's friends.
    sample = app.tap("Sample night").code
    app.tap("Menu", "Misdeal", "Menu", "Another game", "Cheat", "Start Cheat", "Menu", "Home")
    assert app.tap("Sample night").code == sample

    app.tap("Menu", "Home").reload().taps = app.dropped = 0
    app.tap("New night").sees("Keep as a club").tap("Start Sun Tzu Poker")
    again = hosted(app, server)
    assert app.taps - app.dropped == 2
    assert again.view["players"] == ["Ana", "Benedict", "<b>Di</b>", "Eli"]
    holdem = {"variant": "holdem", "limit": "none", "rounds": 1}
    assert first_entry(again)["options"] == options | {"blinds": [20, 40], "pokers": [holdem]}
    assert app.outside == []


def test_a_first_release_device_keeps_its_friends_and_a_clumsy_set_up_loses_nothing(
    server, browser
):
    app = App(browser, None, locale="en-IN")
    kept = {
        "last": {"names": ["Ana", "Ben", "Cy", "Di"], "currency": "USD", "game": "cheat"},
        "options.USD.cheat": {"stake": 50, "decks": 2, "sequence": "descending"},
    }
    for name, value in kept.items():
        text = json.dumps(json.dumps(json.dumps(value)))
        app.page.add_init_script(f"localStorage['flutter.tableside.{name}'] ??= {text}")
    app.open(f"http://{HOME}:{server.port}")
    app.tap("New night").sees("$0.50").tap("Players").touch_twice(app.find("Remove Ben"), 0.25)
    app.lacks("Remove Ben").type("Name", "Eli").touch_twice(app.find("Add"), 0.25)
    app.sees("Remove Eli").type("Name", "Flo").tap("Done", "Currency")
    assert app.find("INR") < app.find("USD")
    app.tap("EUR").sees("€0.50").turn().turn().reload()
    app.tap("What does the app follow?", "Turns only", "Start Cheat")
    table = hosted(app, server)
    assert (table.view["currency"], table.view["players"]) == (
        "EUR",
        ["Ana", "Cy", "Di", "Eli", "Flo"],
    )
    wanted = {"stake": 50, "decks": 2, "sequence": "descending", "counts": False}
    assert first_entry(table)["options"] == wanted | {"pack": 52, "jokers": 0}

    # Undoing a join leaves an open set-up whole.
    table.do("void")
    table.do("join", player="Gus")
    app.tap("Menu", "Another game", "Felduz", "Start Felduz")
    app.sees("Gus plays", "Tap whoever sits out").tap("Close", "Undo").lacks("Flo, Gus")
    app.tap("Bets", "We use real chips", "Start Real chips").sees("Felduz")
    assert list(table.view["game"]["players"]) == ["Ana", "Cy", "Di", "Eli", "Flo"]

    # Whoever cashed out sits out. So does whoever had no room, unless the next game has some.
    table.do("cash_out", "Di", chips=1000)
    table.do("finish", chips=dict.fromkeys(["Ana", "Cy", "Eli", "Flo"], 1000))
    app.tap("Menu", "Another game").sees("without Di").tap("Back")
    four = {"players": ["Ana", "Cy", "Di", "Eli"], "options": {"stack": 100, "ante": 1}}
    table.do("start", game="felduz", dealer="Ana", **four)
    table.do("void")
    app.tap("Menu", "Another game", "Anglesey").sees("without Flo").tap("AK47").lacks("without")
    app.tap("Felduz", "Players", "Flo plays", "Ana plays", "Start Felduz")
    assert eventually(lambda: "Flo" in table.view["game"]["players"])
    assert list(table.view["game"]["players"]) == ["Cy", "Di", "Eli", "Flo"]


def test_everything_is_saved_and_imported_and_an_owner_sees_it_all(server, browser, tmp_path):
    night = Night(3, "cheat", stake=25).do("finish", winner="Ana", cards={"Ben": 4, "Cy": 1})
    files = {
        "night.txt": (b"".join(ledger_csv(night.table)), "a spreadsheet, not a record"),
        "bad.json": (json.dumps(record(["A", "B"], {"do": "end"})).encode(), "Entry 1: No game"),
        "huge.json": (b" " * 17_000_000, "16 MB"),
        "night.json": (json.dumps(night.record).encode(), "Ana wins"),
    }
    app = home(browser, server).lacks("Carry on")
    for name, (data, outcome) in files.items():
        (tmp_path / name).write_bytes(data)
        pick_file(app, tmp_path / name).sees(outcome)
    first = app.code
    with app.page.expect_download() as download:
        app.tap("Menu", "Home", "Save everything")
    download.value.save_as(tmp_path / "all.zip")
    pick_file(app, tmp_path / "all.zip").sees("Imported: 0. Already here: 1.")

    app.context.close()
    app = home(browser, server).lacks("Carry on")
    pick_file(app, tmp_path / "all.zip").sees("Imported: 1.").tap("Ana, Ben, Cy")
    assert app.code != first
    copy = hosted(app, server)
    assert copy.view["balances"] == {"Ana": 125, "Ben": -100, "Cy": -25}

    later = copy.call("GET", "record").json()
    later["log"].append({"do": "adjust", "from": "Ana", "to": "Cy", "amount": 25})
    (tmp_path / "later.json").write_text(json.dumps(later))
    pick_file(app.tap("Menu", "Home"), tmp_path / "later.json").sees("Bring it up to date?")
    app.tap("Update").sees("Brought up to date.")
    assert (app.code, copy.view["balances"]["Cy"]) == (copy.code, 0)
    pick_file(app.tap("Menu", "Home"), tmp_path / "later.json").sees("is here already")

    others = [server.table(record([f"Guest {at}", "Zed"])) for at in range(20)]
    app.tap("Menu", "Home").lacks("Zed")
    app.open(f"http://{HOME}:{server.port}/#/owner/{server.owner_key()}")
    app.sees("Guest 19, Zed").tap("Past tables").lacks("Ana, Ben").tap("Show more").sees("Ana, Ben")
    assert app.tap("Guest 0, Zed").code == others[0].code
