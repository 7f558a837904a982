"""Runs `main.py` as a packaged app does, with a stand-in for Flutter on the other side.

usage: python -m harness.phone_app follower | monkey GAME [SEED]
"""

import json
import os
import random
import re
import runpy
import sys
import threading
import traceback
import types
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

import httpx
import psutil

if TYPE_CHECKING:
    from harness.flutter import Flutter, Seen

ABSENT = ("flet_web", "fastapi", "pydantic", "uvloop", "httptools", "websockets")
_SPREADSHEETS = Path(__file__).resolve().parents[1] / "tests/spreadsheets/samples"
_TAPS = 250
# Each leads away from the hand, so the walk takes it less often.
_RARE = re.compile("Home|Menu|Undo|Show the QR|Another game|Settle|Leave|Close|Back|More|End|Why")
_NEVER = re.compile("Delete for good|Language|English|Español|Русский|हिन्दी|Follow this device")
# The pseudo-language accents every letter of the catalogue. These are the same in all languages.
_NOT_FROM_THE_CATALOGUE = re.compile(
    r"Ana|Ben|Eli|Flo|Zed|pizza|Tableside|\S+://\S+|\b[A-Z0-9]{2,8}\b|English|Español"
    r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*"
)


def follower(flutter: "Flutter") -> None:
    """A move reaches a follower, before and after the app is resumed."""
    from harness.serving import eventually  # noqa: PLC0415

    flutter.tap("Sample night", "Call")
    code = flutter.look().route.strip("/")
    url = f"http://127.0.0.1:{os.environ['TABLESIDE_PORT']}/t/{code}"

    def is_serving() -> bool:
        with suppress(httpx.TransportError):
            return httpx.get(url, trust_env=False).is_success
        return False

    with httpx.stream("GET", f"{url}/updates", trust_env=False, timeout=30) as stream:
        updates = (line for line in stream.iter_lines() if line.startswith("data"))
        next(updates)
        for button, words in (("Undo", "Taken back: Cy calls"), ("Call", "Cy calls $2.00")):
            flutter.tap(button)
            assert any(words in re.sub("<.*?>", "", update) for update in updates)
            flutter.page_event("app_lifecycle_state_change", {"state": "resume"})
        flutter.look()
    _reclaim_the_socket()
    assert not is_serving()
    flutter.page_event("app_lifecycle_state_change", {"state": "resume"})
    assert eventually(is_serving)
    _goes_back(flutter, code)
    _uses_the_device(flutter)
    _saves_and_picks_files(flutter, code)
    assert not any(sys.modules[name] for name in ABSENT)


def _reclaim_the_socket() -> None:
    """As iOS may while an app is suspended (Apple's TN2277): the descriptor stays, but is dead."""
    (listener,) = (it for it in psutil.Process().net_connections() if it.status == "LISTEN")
    os.dup2(os.pipe()[0], listener.fd)


def _goes_back(flutter: "Flutter", code: str) -> None:
    """Android's Back closes a sheet, then goes up, and leaves only from Home."""
    flutter.tap("Show the QR code", "Menu")
    for route in (f"/{code}/follow", f"/{code}", "/", "/"):
        flutter.back()
        assert flutter.look().route == route
    flutter.tap("Ana, Ben")
    assert [call["should_pop"] for call in flutter.called("confirm_pop")] == [0, 0, 0, 1]


def _uses_the_device(flutter: "Flutter") -> None:
    flutter.tap("Menu", "Settle up", "Share", "Share")
    (shared,) = flutter.called("share_text")
    assert shared["share_position_origin"]["x"] > 0  # An iPad refuses to share without it.
    assert flutter.called("enable")
    assert flutter.called("light_impact")


def _saves_and_picks_files(flutter: "Flutter", code: str) -> None:
    """The device is German, whose locale a build leaves out."""
    flutter.back()
    flutter.tap("Menu", "Settings", "Export", "The ledger", "The record")
    assert b';"0,00"' in flutter.files[f"tableside-{code}.csv"]
    flutter.back()
    flutter.back()
    flutter.tap("Menu", "Home")
    flutter.files["list.json"] = b"Eggs, milk"
    flutter.pick("list.json")
    assert "was not imported" in flutter.look().toast
    record = json.loads(flutter.files[f"tableside-{code}.json"])
    flutter.files["other.json"] = json.dumps(record | {"id": "0" * len(record["id"])}).encode()
    flutter.pick("other.json")
    flutter.find("Call")
    assert flutter.look().route != f"/{code}"
    flutter.tap("Menu", "Home", "Import a spreadsheet")
    for name in ("rows-excel-eu.csv", "season.xlsx"):  # Each needs libraries of its own.
        flutter.files[name] = (_SPREADSHEETS / name).read_bytes()
        flutter.pick(name)
        flutter.find("Bring them in")


def monkey(flutter: "Flutter", game: str, seed: str = "") -> None:
    """Taps at random, in the pseudo-language.

    No screen may fail, be a dead end, or hold text that bypasses the catalogue.
    """
    from companion.present import tap_rule  # noqa: PLC0415 - after ABSENT is in force

    flutter.tap("Sample night", "Menu", "Misdeal", "Menu", "Another game", game)
    tap_rule.DOUBLE_TAP = tap_rule.TIME_TO_SEE = 0
    rng, labels, trail = random.Random(game + seed), set[str](), list[str]()
    seen = flutter.look(texts=True)
    for _ in range(_TAPS):
        _check(seen, trail)
        buttons = [each for each in seen.buttons if not _NEVER.match(each[0])]
        if seen.boxes and rng.random() < 0.3:
            trail.append(rng.choice(["Zed", "2", "0.50", "", "<b>", "-1"]))
            flutter.type(rng.choice(seen.boxes), trail[-1])
        else:
            ((label, button),) = rng.choices(buttons, [_weight(label) for label, _ in buttons])
            labels.add(label)
            trail.append(label)
            flutter.event(button, "click")
        seen = flutter.look(seen.frame, texts=True)
    assert len(labels) > 30, labels


def _weight(label: str) -> float:
    if label.startswith(("Start", "Deal", "Next hand", "Done", "Ana, Ben")):
        return 4
    return 0.15 if _RARE.match(label) else 1


def _check(seen: "Seen", trail: list[str]) -> None:
    where = f"at {seen.route}, after {trail[-8:]}"
    assert "Something went wrong" not in seen.toast, where
    assert seen.buttons, f"A dead end {where}"
    for text in seen.texts:
        plain = re.search(r"\b[A-Za-z]{3,}\b", _NOT_FROM_THE_CATALOGUE.sub("", text))
        assert not plain, f"{text!r} bypasses the catalogue {where}"


def main(scenario: str, *arguments: str) -> None:
    sys.modules.update(dict.fromkeys(ABSENT))  # type: ignore[arg-type]
    os.environ.update(
        FLET_PLATFORM="android", FLET_DART_BRIDGE_PORT="1", TABLESIDE_HOST="127.0.0.1"
    )
    from harness.flutter import Flutter  # noqa: PLC0415 - after ABSENT is in force

    flutter = Flutter({"tableside.language": json.dumps("xx")} if scenario == "monkey" else {})
    bridge = sys.modules["dart_bridge"] = types.ModuleType("dart_bridge")
    vars(bridge).update(
        set_enqueue_handler_func=flutter.set_enqueue_handler_func, send_bytes=flutter.send_bytes
    )
    threading.Thread(target=runpy.run_module, args=["main"], daemon=True).start()
    status = 1
    try:
        flutter.start()
        if scenario == "monkey":
            monkey(flutter, *arguments)
        else:
            follower(flutter)
        status = 0
    except Exception:
        traceback.print_exc()
    os._exit(status)


if __name__ == "__main__":
    main(*sys.argv[1:])
