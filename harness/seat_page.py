"""A seated player's own phone: in Chromium, and as the requests that its script would send."""

import re
import uuid
from collections.abc import Iterator
from dataclasses import dataclass, field
from html.parser import HTMLParser
from typing import Any, Self

from playwright.sync_api import Browser, Locator, expect

from companion.table.codec import Json
from engines.cards import SUIT_NAMES, rank_name
from harness.phones import HOME, Name, Page, Point, named
from harness.serving import Remote

_VOID = {"br", "input", "link", "meta"}
# A little longer than a key must have been in its place, by the page's own clock.
_STILL = """async () => {
  while (performance.now() - changedAt < 350) await new Promise((wake) => setTimeout(wake, 30));
}"""
_WATCH = """window.changedAt = 0;
addEventListener("load", () => (window.changedAt = performance.now()));
new MutationObserver(() => (window.changedAt = performance.now()))
  .observe(document, { subtree: true, childList: true, attributeFilter: ["open", "hidden"] });"""


@dataclass
class Element:
    tag: str
    attributes: dict[str, str]
    children: list["Element | str"] = field(default_factory=list)

    @property
    def text(self) -> str:
        """As shown: without the questions that a key keeps for later."""
        shown = (each for each in self.children if isinstance(each, str) or each.is_shown)
        parts = (each if isinstance(each, str) else each.text for each in shown)
        return " ".join(" ".join(parts).split())

    @property
    def is_shown(self) -> bool:
        return self.tag not in ("template", "style", "script")

    def walk(self) -> Iterator["Element"]:
        yield self
        for child in self.children:
            if isinstance(child, Element):
                yield from child.walk()

    def having(self, attribute: str, value: str | None = None) -> list["Element"]:
        found = (each for each in self.walk() if attribute in each.attributes)
        return [each for each in found if value in (None, each.attributes[attribute])]


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.open = [Element("", {})]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs})
        self.open[-1].children.append(element)
        if tag not in _VOID:
            self.open.append(element)

    def handle_endtag(self, tag: str) -> None:
        assert self.open.pop().tag == tag, f"</{tag}> closes something else"

    def handle_data(self, data: str) -> None:
        self.open[-1].children.append(data)


def parsed(html: str) -> Element:
    parser = _Parser()
    parser.feed(html)
    parser.close()
    (root,) = parser.open
    return root


class Seen:
    """A table's page at one moment, as the holder of one key has it."""

    def __init__(self, remote: Remote, update: Json | None = None) -> None:
        self.remote = remote
        if update is None:
            with remote.events(page=True) as updates:
                _, update = next(updates)
        self.update = update
        self.parts = {name: parsed(html) for name, html in update["parts"].items()}

    @property
    def keys(self) -> list[Element]:
        return [key for part in self.parts.values() for key in part.having("data-meaning")]

    def key(self, label: str) -> Element:
        return next(key for key in self.keys if named(label).match(key.text))

    def post(self, route: str, key: Element, answers: list[Json], request: str = "") -> Json:
        body = {
            "id": request or uuid.uuid4().hex,
            "version": self.update["version"],
            "moment": self.update["moment"],
            "meaning": key.attributes["data-meaning"],
            "answers": answers,
        }
        url = f"/t/{self.remote.code}/{route}"
        reply: Json = self.remote.server.http.post(
            url, json=body, headers=self.remote.headers
        ).json()
        return reply

    def tap(self, label: str, request: str = "") -> Json:
        key = self.key(label)
        return self.post("tap", key, answers_in(key), request)


def answers_in(key: Element) -> list[Json]:
    """What a key answers by itself, as Cheat's counts do."""
    if "data-field" not in key.attributes:
        return []
    return [{"field": key.attributes["data-field"], "value": key.attributes["data-value"]}]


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
        key = self.control(name)
        expect(key).to_be_enabled()
        key.scroll_into_view_if_needed()
        if key.get_attribute("data-repeats") is None:
            self._pace()
        self.page.evaluate(_STILL)
        box = key.bounding_box()
        assert box
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def tap(self, *names: Name) -> Self:
        for name in names:
            self.touch(self.find(name))
        return self

    def press(self, *names: Name) -> Self:
        """Keys that are tapped in a row, such as digits."""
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
