"""A seated player's own phone, in Chromium."""

import re
from typing import Any, Self

from playwright.sync_api import Browser, Locator, expect

from engines.cards import SUIT_NAMES, rank_name
from harness.phones import HOME, Name, Page, Point, named
from harness.serving import Remote

# A little longer than a button must have been in its place, by the page's own clock.
_STILL = """async () => {
  while (performance.now() - changedAt < 350) await new Promise((wake) => setTimeout(wake, 30));
}"""
_WATCH = """window.changedAt = 0;
new MutationObserver(() => (window.changedAt = performance.now()))
  .observe(document, { subtree: true, childList: true, attributeFilter: ["open", "hidden"] });"""


class Phone(Page):
    """It taps as a person does: only what has been in sight for a moment."""

    def __init__(self, browser: Browser, remote: Remote, port: int = 0, **options: Any) -> None:
        super().__init__(browser, None, **options)
        self.url = f"http://{HOME}:{port or remote.server.port}/t/{remote.code}"
        self.page.add_init_script(_WATCH)
        self.errors: list[str] = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        if remote.id:  # Where the first release kept a seat's key.
            slot = f"localStorage['tableside.seat.{remote.code}']"
            self.page.add_init_script(f"{slot} ??= '{remote.key}'")
        self.open(self.url)

    def control(self, name: Name) -> Locator:
        scope = self.page.locator("#sheet:not([hidden]), main:not([inert])")
        summary = scope.locator("summary", has_text=named(name))
        link = scope.get_by_role("link", name=named(name))
        return scope.get_by_role("button", name=named(name)).or_(summary).or_(link).first

    def find(self, name: Name) -> Point:
        self._wait_for_scripts()
        button = self.control(name)
        expect(button).to_be_enabled()
        button.scroll_into_view_if_needed()
        if button.get_attribute("data-pace") != "free":
            self._pace()
        self.page.evaluate(_STILL)
        box = button.bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *names: Name) -> Self:
        for name in names:
            self.touch(self.find(name))
        return self

    def press(self, *names: Name) -> Self:
        """Buttons that are tapped in a row, such as digits."""
        self.find(names[0])
        self._pace()
        for name in names:
            self.control(name).tap()
        return self

    def pick(self, *cards: str) -> Self:
        """Cards such as "Td", or bare ranks."""
        names = []
        for card in cards:
            names.append(rank_name(card[0]).template)
            names += [SUIT_NAMES[suit].template for suit in card[1:]]
        return self.press(*(re.compile(f"^{name}$") for name in names))

    @property
    def message(self) -> Locator:
        return self.page.locator("#message")
