"""The app's end of its line to `hosts/page/link.js`, which knows what Flet's client does not:
when and where a finger came down, and what was on the screen then.

It is a data channel on Flet's own connection, so its messages keep their order among Flet's.
"""

import json
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeAlias

from companion.present.tap_rule import Touch
from companion.service.tables import clock
from companion.ui.compat.connection import Connection, data_channel

CHANNEL = 0x7AB1E


class Hello(NamedTuple):
    tab: str  # A secret that outlasts a reload.
    route: str
    returning: bool  # The page has been connected before, and was not loaded anew.
    languages: tuple[str, ...]
    unanswered: tuple[int, ...]  # The numbers of the taps that the device never heard back about.
    zone: str = ""  # Its time zone. A page from the first release does not say.


class Tapped(NamedTuple):
    number: int
    touch: Touch
    shown: tuple[tuple[int, float], ...]  # Frames, and when each reached the screen.


class Submitted(NamedTuple):
    """Enter was pressed in a box, which the device has emptied."""

    number: int
    text: str


class Moved(NamedTuple):
    """By Back, Forward or a link."""

    route: str
    back: bool


class TooLarge(NamedTuple):
    """The device did not send the file that was picked."""

    name: str
    limit: int


class AskedTime(NamedTuple):
    """The page counts a clock down by itself, and has begun to, has woken or has reached zero."""

    number: int


class TapAnswer(NamedTuple):
    """To a tap. One that is refused counted, but what it asked for could not be done."""

    number: int
    outcome: Literal["taken", "refused", "dropped"]


Heard: TypeAlias = Tapped | Submitted | Moved | TooLarge | AskedTime


def _read(payload: bytes) -> Hello | Heard | None:
    """None for a ping."""
    sent = json.loads(payload)
    if "hello" in sent:
        languages, taps = tuple(map(str, sent["languages"])), tuple(map(int, sent["unanswered"]))
        route, returning = str(sent["route"]), bool(sent["returning"])
        return Hello(
            str(sent["hello"]), route, returning, languages, taps, str(sent.get("zone", ""))
        )
    if "button" in sent:
        where = (float(sent["x"]), float(sent["y"])) if "x" in sent else None
        touch = Touch(int(sent["button"]), int(sent["frame"]), float(sent["at"]), where)
        shown = tuple((int(frame), float(at)) for frame, at in sent["shown"])
        return Tapped(int(sent["tap"]), touch, shown)
    if "text" in sent:
        return Submitted(int(sent["tap"]), str(sent["text"]))
    if "route" in sent:
        return Moved(str(sent["route"]), bool(sent["back"]))
    if "too_large" in sent:
        return TooLarge(str(sent["too_large"]), int(sent["limit"]))
    if "time" in sent:
        return AskedTime(int(sent["time"]))
    return None


class PageLink:
    def __init__(self, connection: Connection) -> None:
        self.hello: Hello | None = None  # None on a page without our script.
        self.listener: Callable[[Heard], None] = lambda _: None
        self._open = True
        self._channel = data_channel(connection, CHANNEL)
        self._channel.on_bytes(self.hear)

    def hear(self, payload: bytes) -> None:
        try:
            heard = _read(payload)
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            return
        if heard is None:
            self.send(pong=True)
        elif isinstance(heard, Hello):
            self.hello = heard
        else:
            # At once: a wait for its turn would look like distance.
            if isinstance(heard, AskedTime):
                self.send(time=(heard.number, clock.now()))
            self.listener(heard)

    def send(self, **message: object) -> None:
        if self._open:
            self._channel.send(json.dumps(message).encode())

    def close(self) -> None:
        self._open = False
        self._channel.close()
