"""The take-away page, as a phone shows it."""

import json
import random
import zlib
from base64 import b64decode, b64encode
from dataclasses import replace

from playwright.sync_api import expect

from companion.money.payment_settings import Paying
from companion.present.takeaway import of_books
from companion.present.takeaway_links import packed
from companion.table.books import books_of
from harness.nights import Night
from harness.phones import Page
from harness.serving import ROOT, Files
from tests.support.registries import FROZEN
from tests.support.takeaways import taken_from

LINKS = json.loads((FROZEN / "links.json").read_bytes())


def opened(phone, server, fragment):
    phone.open("about:blank")
    phone.open(f"{server.url}/s.html#{fragment}")
    return phone


def owed(currency, **details):
    night = Night(["Ana", "Ben"], None, currency).do("adjust", from_="Ben", to="Ana", amount=1630)
    return taken_from(night, Paying({night.player("Ana"): details}))


def test_every_format_opens_and_a_damaged_link_says_so(browser, server):
    phone = Page(browser, None, locale="en-IN", timezone_id="UTC")
    for old in ("1", "2"):
        opened(phone, server, LINKS[old]).sees("Snapshot of", "<b>Ben</b> pays Cy", "+$2.00")
    opened(phone, server, LINKS["3"]).tap("Ben").sees("You are Ben. You pay Ana", "₹1,200")
    phone.sees("cards −₹500 · <i>pizza −₹700 · bought in for ₹1,000", "<b>Cy</b> pays Ana")
    phone.sees("A game is under way, so these payments may change.")
    phone.tap("Another way").sees("javascript:alert(1)")
    expect(phone.page.get_by_role("link")).to_have_text(
        ["Carry on from hereas a new table on this phone"]
    )
    opened(phone, server, LINKS["3"] + ").").sees("You are Ben.").tap("I am not Ben", "Ana")
    phone.sees("You get", "₹2,270").page.get_by_label("Language").select_option("ru")
    phone.sees("Вы получаете")
    opened(phone, server, LINKS["1"]).sees("9 окт. 2025")
    opened(phone, server, LINKS["3"][:-20]).sees("Ссылка обрезана")


def test_one_who_only_pays_for_a_partner_finds_their_payment_in_a_clubs_link(browser, server):
    night = Night(3, None).do("adjust", from_="Ben", to="Cy", amount=500)
    night.do("pay_together", player="Ben", **{"with": "Ana"})
    link = packed(of_books(books_of(night.table), "Fridays", 0))
    opened(Page(browser, None), server, link).tap("Ana").sees("You are Ana. You pay Cy", "$5.00")


def test_each_way_to_pay_is_offered_and_no_other_target(browser, server):
    phone = Page(browser, None, locale="en-US")
    dollars = owed("USD", paypal="ana", venmo="ana-b", cashapp="ana")
    opened(phone, server, packed(dollars)).tap("Ben")
    targets = phone.page.locator(".felt a").evaluate_all("(all) => all.map((it) => it.href)")
    assert targets == [way.target for way in dollars.payments[0].ways]

    euros = owed("EUR", iban="DE89370400440532013000", holder="Ana Müller")
    opened(phone, server, packed(euros)).tap("Bank transfer").sees("DE89 3704")
    assert phone.scan() == euros.payments[0].ways[0].target

    (debt,) = dollars.payments
    for title, target in (
        ("PayPal", "https://paypal.me.example/ana"),
        ("Venmo", "https://paypal.me/ana"),
        ("UPI", "https://cards.example/"),
        ("another", "javascript:alert(1)"),
        ("copy", ""),
    ):
        ways = (replace(debt.ways[0], title=title, target=target),)
        forged = replace(dollars, payments=(replace(debt, ways=ways),))
        opened(phone, server, packed(forged)).sees("cut off or damaged").lacks("You pay")


def test_our_inflate_reads_every_kind_of_block_as_zlib_does_and_notices_a_wrong_byte(browser):
    rng = random.Random(1)
    words = [rng.randbytes(rng.randrange(1, 300)) for _ in range(150)]
    texts = [
        b"",
        b"a" * 1000,
        b"".join(rng.choices(words, k=400)),
        (ROOT / "README.md").read_bytes(),
    ]
    packed = []
    for level, strategy in ((0, 0), (9, 0), (9, zlib.Z_FIXED)):
        for text in texts:
            packer = zlib.compressobj(level, strategy=strategy)
            packed.append(packer.compress(text) + packer.flush())
    damaged = zlib.compress(b"Ben pays Cy 2", 0).replace(b"Cy 2", b"Cy 7")
    inflate = """async (all) => {
      const { inflate } = await import("./inflate.js");
      const bytesOf = (data) => Uint8Array.from(atob(data), (it) => it.charCodeAt(0));
      const attempt = async (data) => inflate(bytesOf(data));
      const text = (bytes) => btoa(Array.from(bytes, (it) => String.fromCharCode(it)).join(""));
      return Promise.all(all.map((each) => attempt(each).then(text, () => null)));
    }"""
    with Files(ROOT / "assets") as site:
        page = Page(browser, f"{site.url}/takeaway/page.css").page
        *found, refused = page.evaluate(
            inflate, [b64encode(it).decode() for it in (*packed, damaged)]
        )
    assert ([b64decode(each) for each in found], refused) == (texts * 3, None)
