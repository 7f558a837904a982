"""A night outlives its server."""

import re

from harness.nights import Night
from harness.phones import HOME, Page, Site
from harness.serving import Server, eventually
from tests.support.static_host import StaticHost

KEPT_UPDATE = """async () => {
  const kept = await caches.match(`${location.href}/latest`);
  return kept && (await navigator.serviceWorker.ready) && (await kept.json()).version;
}"""


def test_a_guest_carries_on_with_the_static_site_and_pays_next_morning(
    built_site, browser, tmp_path
):
    night = Night(3, "chips", "INR", stack=50, buy_in=5000)
    night.do("adjust", from_="Cy", to="Ana", amount=5000)
    with StaticHost(built_site) as host:
        site_url = f"{host.url}/cards/night"
        with Server(tmp_path / "data", "--site-url", site_url) as server:
            table = server.table(night.record)
            table.call("POST", "details", {"player": "Ana", "details": {"upi": "ana@okbank"}})
            # A browser trusts 127.0.0.1 as it trusts https.
            safe = Page(browser, f"{server.url}/t/{table.code}")
            plain = Page(browser, f"http://{HOME}:{server.port}/t/{table.code}")
            version = table.do("rebuy", "Ben", amount=50)["version"]
            plain.sees("Ben buys 50 chips for ₹50")
            assert eventually(lambda: safe.page.evaluate(KEPT_UPDATE) == version)

        safe.page.reload()
        safe.sees("Ben buys 50 chips for ₹50", "The host is not answering").lacks("Do not reload")
        plain.sees("The host is not answering", "Do not reload")
        with plain.page.expect_download() as saved:
            plain.page.get_by_role("link", name="Save as a file").tap()
        link = safe.page.get_by_role("link", name="take-away link").get_attribute("href")
        safe.open(link)
        safe.tap("Ben").sees("You are in for", "₹100")

        app = Site(browser, None, context=safe.context)
        app.page.goto(link)
        app.page.get_by_role("link", name="Carry on from here").tap()
        app.wake().sees("The history does not come along", "bought in for ₹100")
        code = app.tap("Make the new table").sees(re.compile(r"In play\s200")).code
        app.tap("Menu", "Home")
        with app.page.expect_file_chooser() as chooser:
            app.tap("Import a file")
        chooser.value.set_files(saved.value.path())
        assert app.tap("Make the new table").code == code  # The file and the link are one night.

        app.tap("Count the chips", "2", "00", "Next", "0", "Next", "0", "Done")
        app.tap("Menu", "Finish the night", "End Real chips")
        app.sees("Ben pays Ana ₹100", "Cy pays Ana ₹100")
        night.do("rebuy Ben", amount=50).do("finish", chips={"Ana": 200, "Ben": 0, "Cy": 0})
        assert [each["amount"] for each in night.view["transfers"]] == [10000, 10000]
        app.context.grant_permissions(["clipboard-read", "clipboard-write"])
        app.tap("To the summary", "Copy").sees("Copied.")
        summary = app.page.evaluate("navigator.clipboard.readText()")

        morning = Page(browser, summary.split()[-1], locale="hi-IN")
        morning.tap("Ben").sees("आपको Ana को देने हैं", "₹100").tap("UPI")
        assert morning.scan() == "upi://pay?pa=ana@okbank&pn=Ana&am=100.00&cu=INR&tn=Card%20night"
