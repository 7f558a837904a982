"""A tournament's clock on the table's phone, a guest's page and the TV, each with a wrong time."""

from harness.nights import NAMES, record
from harness.phones import HOME, App, Page
from harness.still_server import StillServer
from tests.support.clocks import TOURNAMENT

# The device's own time stands still, wrong by so many seconds, until the test moves it.
DEVICE = """(wrong) => {
  window.time = (1800000000 + wrong) * 1000;
  Date.now = () => time;
  window.heard = [];
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true }];
  speechSynthesis.speak = ({ text }) => heard.push(text);
  navigator.vibrate = () => heard.push("a buzz");
}"""


def test_eight_players_through_a_pause_and_a_restart(browser, tmp_path):
    app, guest, tv = App(browser, None), Page(browser, None), Page(browser, None, (1280, 720))
    screens = {app: 3 * 3600, guest: -95, tv: -86400 * 365}
    for screen, wrong in screens.items():
        screen.page.add_init_script(f"({DEVICE})({wrong})")

    def passes(seconds):
        server.pass_time(seconds)
        for screen in screens:
            screen.page.evaluate(f"time += {1000 * seconds}")

    def passes_for_all(seconds):
        with server.paused():  # Or a page might ask the time while only some of it had passed.
            passes(seconds)

    def all_see(*texts):
        for screen in screens:
            screen.sees(*texts)

    def all_hear(count):
        for screen in screens:
            screen.page.wait_for_function(f"() => heard.length >= {count}")

    with StillServer(tmp_path) as server:
        table = server.table(record(NAMES[:8]))
        guest.open(f"http://{HOME}:{server.port}/t/{table.code}")
        tv.open(f"http://{HOME}:{server.port}/t/{table.code}/tv?speak")
        table.send(TOURNAMENT)
        app.host(table)
        all_see("20:00", "25 / 50", "then 50 / 100", "8 of 8 left", "$112")
        passes_for_all(19)
        all_see("19:41")
        with server.paused():  # Each counts by itself.
            passes(1)
            all_see("19:40")

        passes_for_all(1120)
        all_see("1:00")
        all_hear(1)
        guest.set_hidden(True)
        passes_for_all(70)
        guest.set_hidden(False)
        all_see("19:50", "Level 2", "50 / 100", "rebuys close at the break")
        all_hear(2)
        for screen in (app, tv):
            said = screen.page.evaluate("heard")
            assert said == ["One minute left", "The blinds are 50 and 100"]

        app.tap("Pause")
        table.do("out", players=["Hal"])
        passes_for_all(300)
        all_see("19:50", "paused", "7 of 8 left")
        app.tap("Undo", "Start the clock")
        passes_for_all(50)
        all_see("19:00", "8 of 8 left")

        server.kill()
        passes(30)
        server.start()
        guest.page.evaluate("time -= 7200_000")  # Its owner sets it, to another wrong time.
        all_see("18:30", "Level 2")
        app.tap("Set the clock")
        assert app.tap_twice(app.find("Next level"), 0.2) == ["taken", "dropped"]
        app.back()
        all_see("10:00", "Break", "last chance to rebuy")

        for name in NAMES[7:0:-1]:
            table.do("out", players=[name])
        all_see("Ana wins")
        for screen in screens:
            screen.lacks("10:00")
        assert table.view["balances"]["Ana"] == 11_200 - 2000
    assert "Traceback" not in server.errors.read_text()
