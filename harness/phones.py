"""Chromium as a phone on a home network with no internet, tapped with real touch events."""

import io
import os
import re
import shutil
import time
from pathlib import Path
from typing import Any, Protocol, Self
from urllib.parse import urlsplit

import zxingcpp
from PIL import Image
from playwright.sync_api import (
    Browser,
    BrowserContext,
    Locator,
    Playwright,
    Request,
    expect,
    sync_playwright,
)

HOME = "table.test"  # Not localhost, so that the browser treats it as plain http.
ARGUMENTS = [
    f"--host-resolver-rules=MAP {HOME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
]
PATIENCE = 60  # Seconds, for a loaded machine.
_PAUSE = 0.53  # Longer than a double tap.
# Every tap is answered, and the screen has been as it is for long enough to be seen.
_SETTLED = """() => link.frame > 0 && link.lastShown.frame === link.frame
  && !touches.unanswered.size && document.getElementById("offline").hidden
  && performance.now() / 1000 - link.lastShown.at > 0.26"""
# A plain page's scripts come after its load event, and take every button as new when they start.
_STARTED = """() => {
  if (document.getElementById("later")) return false;
  const scripts = [...document.querySelectorAll("script[type=module][src]")];
  window.scriptsRun ??= Promise.allSettled(scripts.map((it) => import(it.src)))
    .then(() => (window.scriptsRanAt = performance.now()));
  return performance.now() - window.scriptsRanAt > 350;
}"""
_WATCH_ANSWERS = """() => {
  if (window.answers) return;
  window.answers = {};
  const answered = touches.answered.bind(touches);
  touches.answered = (number, outcome) => answered(number, (answers[number] = outcome));
}"""
# The middle of the last of these, and how far its list must scroll to bring that into view.
_WHERE = """(all) => {
  const it = all.pop();
  if (!it) return null;
  let list = it.parentElement;
  // Flutter writes "scroll" for a mouse, and "hidden" for a finger.
  while (list && !/scroll|hidden/.test(list.style.overflowY)) list = list.parentElement;
  const { top, bottom } = list?.getBoundingClientRect() ?? { top: 0, bottom: innerHeight };
  const box = it.getBoundingClientRect();
  const [x, y, middle] = [box.x + box.width / 2, box.y + box.height / 2, (top + bottom) / 2];
  const inView = top + 12 <= y && y <= bottom - 12;
  return { x, y, middle, scroll: inView ? 0 : y - middle };
}"""
_DROP_ONCE = """(words) => {
  window.dropped = false;
  window.WebSocket = class extends WebSocket {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", (event) => {
        if (dropped || !new TextDecoder().decode(event.data).includes(words)) return;
        dropped = true;
        event.stopImmediatePropagation();
        this.close();
      });
    }
  };
}"""
_SET_HIDDEN = """(hidden) => {
  for (const [name, value] of [["hidden", true], ["visibilityState", "hidden"]]) {
    if (hidden) Object.defineProperty(document, name, { value, configurable: true });
    else delete document[name];
  }
  document.dispatchEvent(new Event("visibilitychange"));
}"""
expect.set_options(timeout=30_000)

Name = str | re.Pattern[str]
Point = tuple[float, float]


class _Served(Protocol):
    @property
    def port(self) -> int: ...


class _Remote(Protocol):
    @property
    def server(self) -> _Served: ...
    @property
    def code(self) -> str: ...
    @property
    def key(self) -> str: ...


def chromium_path() -> str | None:
    """None stands for Playwright's own."""
    names = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright: Playwright) -> Browser:
    return playwright.chromium.launch(executable_path=chromium_path(), args=ARGUMENTS)


def named(name: Name) -> re.Pattern[str]:
    """A button's name is its label, and then its detail."""
    return re.compile(rf"^{re.escape(name)}(\s|, chosen|:|$)") if isinstance(name, str) else name


class Page:
    """The scoreboard page, or any other plain one. `options` are Playwright's for a context."""

    def __init__(
        self,
        browser: Browser | None,
        url: str | None,
        size: tuple[int, int] = (390, 844),
        context: BrowserContext | None = None,
        **options: Any,
    ) -> None:
        options = {"color_scheme": "dark", "has_touch": True, **options}
        if context is None:
            assert browser, "a page needs a browser or a context"
            context = browser.new_context(viewport={"width": size[0], "height": size[1]}, **options)
        self.context = context
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.taps = 0
        self.outside: list[str] = []  # Requests that would have left the home network.
        self._last = 0.0
        self._input = self.context.new_cdp_session(self.page)
        self.page.on("request", self._requested)
        if url:
            self.open(url)

    def _requested(self, request: Request) -> None:
        address = urlsplit(request.url)
        if address.scheme.startswith("http") and address.hostname not in (HOME, "127.0.0.1"):
            self.outside.append(request.url)

    def open(self, url: str) -> None:
        self.page.goto(url)

    def button(self, name: Name) -> Locator:
        return self.page.get_by_role("button", name=named(name))

    def touch(self, point: Point, at: float | None = None) -> None:
        """One tap, with no waiting. `at` is the `time.time()` that the device gives it."""
        for kind, points in (("touchStart", [{"x": point[0], "y": point[1]}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": at or time.time()}
            self._input.send("Input.dispatchTouchEvent", event)
        self.taps, self._last = self.taps + 1, time.monotonic()

    def touch_twice(self, point: Point, gap: float) -> None:
        """The device times them `gap` seconds apart, however slow this machine is."""
        first = time.time()
        self.touch(point, first)
        self.page.wait_for_timeout(max(0, 1000 * (first + gap - time.time())))
        self.touch(point, first + gap)

    def _pace(self) -> None:
        self.page.wait_for_timeout(max(0, 1000 * (self._last + _PAUSE - time.monotonic())))

    def _wait_for_scripts(self) -> None:
        self.page.wait_for_function(_STARTED, polling=30)

    def tap(self, *names: str) -> Self:
        for name in names:
            self._wait_for_scripts()
            self._pace()
            summary = self.page.locator("summary", has_text=re.compile(rf"^\s*{re.escape(name)}"))
            self.button(name).or_(summary).last.tap()
            self.taps, self._last = self.taps + 1, time.monotonic()
        return self

    def set_hidden(self, hidden: bool) -> None:
        """As a lock or another tab does. Headless Chromium never hides a page itself."""
        self.page.evaluate(_SET_HIDDEN, hidden)

    def turn(self) -> Self:
        """From upright to on its side, or back."""
        width, height = self.size
        self.page.set_viewport_size({"width": height, "height": width})
        return self

    @property
    def size(self) -> tuple[int, int]:
        size = self.page.viewport_size
        assert size
        return size["width"], size["height"]

    def words(self, text: Name) -> Locator:
        return self.page.get_by_text(text).filter(visible=True)

    def sees(self, *texts: Name) -> Self:
        for text in texts:
            expect(self.words(text).first).to_be_attached()
        return self

    def lacks(self, text: Name) -> Self:
        expect(self.words(text)).to_have_count(0)
        return self

    def outline(self) -> str:
        return self.page.locator("body").aria_snapshot()

    def scan(self) -> str:
        for _ in range(40):
            image = Image.open(io.BytesIO(self.page.screenshot()))
            if codes := zxingcpp.read_barcodes(image):
                return str(codes[0].text)
            self.page.wait_for_timeout(250)
        raise AssertionError("no QR code can be read from the screen")

    def shot(self, path: str | Path) -> None:
        self.page.wait_for_timeout(700)
        self.page.screenshot(path=path)


class App(Page):
    """The Flet app, found through its accessibility tree."""

    dropped = 0  # Taps that did not count, and were made again.
    _spot: Point = (-100, -100)

    def open(self, url: str) -> None:
        frame = self.page.evaluate("typeof link === 'object' ? link.frame : 0")
        moves = url != self.page.url
        if self.page.goto(url) is None and moves:  # Only the route has changed.
            self.page.wait_for_function(f"link.frame !== {frame}")
        self.wake()

    def reload(self) -> Self:
        self.page.reload()
        return self.wake()

    def back(self) -> Self:
        """The browser's Back."""
        frame = self.settle().page.evaluate("link.frame")
        self.page.go_back()
        self.page.wait_for_function(f"link.frame > {frame}")
        return self.settle()

    def turn(self) -> Self:
        frame = self.settle().page.evaluate("link.frame")
        super().turn().page.wait_for_function(f"link.frame > {frame}")
        return self.settle()

    def wake(self) -> Self:
        if not self.page.locator("flt-semantics").count():
            self.page.locator("flt-semantics-placeholder").dispatch_event("click", timeout=120_000)
        expect(self.page.get_by_role("button").first).to_be_attached(timeout=120_000)
        return self

    def settle(self) -> Self:
        """Until the app is connected, has answered every tap, and has been seen to."""
        self.page.wait_for_function(_SETTLED, polling=30)
        return self

    connected = settle

    def drop_connection_at(self, words: str) -> Self:
        """Once a load, lose the first message that holds these words, and the socket with it."""
        self.page.add_init_script(f"({_DROP_ONCE})({words!r})")
        return self

    def words(self, text: Name) -> Locator:
        host = self.page.locator("flt-semantics-host")
        return host.get_by_text(text).or_(host.get_by_label(text))

    def reach(self, locator: Locator) -> Point:
        """The middle of it, once scrolled into view: Flutter does not tell the browser how."""
        width, height = self.size
        give_up, tries = time.monotonic() + PATIENCE / 2, 0
        while time.monotonic() < give_up:
            self.settle()
            found = locator.evaluate_all(_WHERE)
            if found and not found["scroll"]:
                if tries:  # It may still be gliding.
                    self._frames_pass()
                if not tries or found == locator.evaluate_all(_WHERE):
                    return found["x"], found["y"]
            elif found:
                self.page.mouse.move(found["x"], found["middle"])
                self.page.mouse.wheel(0, found["scroll"])
            elif tries > 2:
                self.page.mouse.move(width / 2, height * 0.6)
                self.page.mouse.wheel(0, 200 if tries % 40 < 22 else -280)
            self.page.wait_for_timeout(200)
            tries += 1
        raise AssertionError(f"{locator} is not on the screen:\n{self.outline()}")

    def find(self, name: Name) -> Point:
        return self.reach(self.button(name).and_(self.page.locator(":not([aria-disabled=true])")))

    def tap(self, *names: Name) -> Self:
        """As a person would: once the button has been seen, and again if it is shown as dropped."""
        for name in names:
            for _ in range(3):
                if self._tap_once(name):
                    break
                self.dropped += 1
            else:
                raise AssertionError(f"taps on {name} do not count:\n{self.outline()}")
        return self

    def _tap_once(self, name: Name) -> bool:
        spot = self.find(name)
        if max(abs(spot[0] - self._spot[0]), abs(spot[1] - self._spot[1])) < 70:
            self._pace()
        self._spot = spot
        self.page.evaluate(_WATCH_ANSWERS)
        number = self.page.evaluate("touches.sent") + 1
        self.touch(spot)
        self.page.wait_for_function(f"touches.sent >= {number}", polling=20, timeout=15_000)
        self.page.wait_for_function(f"!touches.unanswered.has({number})", polling=20)
        return bool(self.page.evaluate(f"answers[{number}] !== 'dropped'"))

    def tap_twice(self, spot: Point, gap: float) -> list[str]:
        """What became of each tap that landed on a button: taken, refused or dropped."""
        self._pace()
        self.page.evaluate(_WATCH_ANSWERS)
        sent = self.page.evaluate("touches.sent")
        self.touch_twice(spot, gap)
        self.page.wait_for_function(f"touches.sent > {sent}")
        self._frames_pass()
        self.settle()
        outcomes: list[str] = self.page.evaluate(
            f"Object.keys(answers).filter((it) => it > {sent}).map((it) => answers[it])"
        )
        return outcomes

    def type(self, label: Name, text: str, *, enter: bool = False) -> Self:
        box = self.page.get_by_role("textbox", name=label)
        spot = self.reach(box)
        if not box.last.evaluate("(it) => it === document.activeElement"):
            self.page.mouse.click(*spot)
            expect(box.last).to_be_focused()
            self._frames_pass()
        self.page.keyboard.press("Control+a")
        frame = self.page.evaluate("link.frame")
        if box.last.input_value() != text:
            self.page.keyboard.insert_text(text)
            self.page.wait_for_function(f"link.frame > {frame}")
        if enter:
            self.page.keyboard.press("Enter")
        return self

    def _frames_pass(self) -> None:
        """Flutter listens to a box only from the frame after the one in which it got the focus."""
        for _ in range(3):
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def shot(self, path: str | Path) -> None:
        self.settle().page.wait_for_timeout(300)
        self.page.screenshot(path=path)

    @property
    def code(self) -> str:
        in_address = re.compile(r"#/([A-Z0-9]{8})")
        self.page.wait_for_url(in_address)
        return str(in_address.findall(self.page.url)[0])

    def host(self, remote: _Remote, port: int | None = None) -> Self:
        """Take over a table that was made through the API."""
        self.open(f"http://{HOME}:{port or remote.server.port}/#/{remote.code}/host/{remote.key}")
        self.page.wait_for_url(re.compile(f"#/{remote.code}$"))
        return self


class Site(App):
    """The static site."""

    def wake(self) -> Self:
        """Python starts long after Flutter, and until then the only button is "Try again"."""
        self.page.locator("#starting").wait_for(state="detached", timeout=300_000)
        return super().wake()


if __name__ == "__main__":  # For scripts/test: fails unless there is a browser.
    with sync_playwright() as started:
        launch(started).close()
