"""Every game played from seat pages at random, in the pseudo-language, drawn at every moment."""

import json
import random
import re
from contextlib import ExitStack
from pathlib import Path
from typing import get_args

import pytest

from companion.language.wording import Wording
from companion.table.record import read_record, replay
from companion.web.pages import field_sheets, render
from engines.fields import AnyField, Text
from engines.prompts import Draft, Prompt
from engines.registry import GAMES
from engines.words import Message
from harness.nights import Night
from harness.random_nights import random_action, random_start
from harness.seat_requests import Seen, answers_in, parsed
from tests.support.stray_english import english_in

NAMES = ["Аня", "Боря", "Вера"]  # With no Latin letter, like the pseudo-language.


def values(sheet, press):
    buttons = sheet.having("data-press", press)
    return [
        button.attributes["data-value"] for button in buttons if "disabled" not in button.attributes
    ]


def random_cards(rng, sheet):
    left = json.loads(sheet.attributes["data-deck"])["left"]
    deck = [card for card, count in left.items() for _ in range(count)]
    rng.shuffle(deck)
    rows = sheet.having("data-row")
    return {row.attributes["data-row"]: [deck.pop() for _ in values(row, "slot")] for row in rows}


def random_value(rng, sheet):
    """What could be tapped in, knowing only what the sheet shows."""
    match sheet.attributes["data-kind"]:
        case "choice" | "doubt" | "amount":
            return rng.choice(values(sheet, "pick"))
        case "players":
            return values(sheet, "tick")
        case "counts":
            rows = [row.attributes for row in sheet.having("data-press", "row")]
            return {row["data-value"]: row["data-start"] or str(rng.randint(1, 3)) for row in rows}
        case "cards":
            return random_cards(rng, sheet)
        case "text":
            return "999"


def tap_through(rng, page, button, met):
    """The server's last reply."""
    answers, sheets_shown = answers_in(button), button.having("data-kind")
    while True:
        for sheet in sheets_shown:
            met.add(sheet.attributes["data-kind"])
            answers.append(
                {"field": sheet.attributes["data-field"], "value": random_value(rng, sheet)}
            )
            for html in page.post("read", button, answers)["parts"].values():
                assert english_in(parsed(html)) == []
        reply = page.post("tap", button, answers)
        if "sheet" not in reply:
            return reply
        assert reply["kept"] == len(answers)
        assert english_in(parsed(reply["sheet"])) == []
        sheets_shown = parsed(reply["sheet"]).having("data-kind")


def play(server, game, moves, met):
    rng = random.Random(game)
    night = Night(NAMES)
    table = server.table(night.enter(random_start(rng, night.table, game)).record)
    table.call("PATCH", "seats", {"trusted": True})
    seats = [table.seat(name) for name in NAMES]
    from_seats = 0
    with ExitStack() as streams:
        for seat in seats:  # Held open, so that every page is drawn at every moment.
            streams.enter_context(seat.events(page=True))
        for _ in range(moves):
            pages = [Seen(seat) for seat in seats]
            for page in pages:
                assert [text for part in page.parts.values() for text in english_in(part)] == []
            rare = rng.random() < 0.08
            parts = [(page, page.parts["more" if rare else "seat"]) for page in pages]
            buttons = [
                (page, button) for page, part in parts for button in part.having("data-meaning")
            ]
            buttons = [
                (page, button) for page, button in buttons if "disabled" not in button.attributes
            ]
            if not buttons or rng.random() < 0.1:
                state = replay(read_record(table.call("GET", "record").json()))
                assert table.send(random_action(rng, state, [game])).status_code == 200
                continue
            reply = tap_through(rng, *rng.choice(buttons), met)
            # The counts and cards were made up, and may not be possible.
            error = reply.get("error", {})
            assert error.get("code") in (None, "bad_count", "bad_answer", "impossible_card"), error
            assert english_in(parsed(error.get("message", ""))) == []
            from_seats += not error
    assert from_seats > moves / 3
    return table


@pytest.mark.slow
def test_every_moment_and_kind_of_field_is_drawn_with_no_text_outside_the_catalogue(server):
    server.http.headers["Accept-Language"] = "xx"
    met = set()
    for game in GAMES:
        table = play(server, game, 60, met)
        for path in ("", "/tv", "/why/1", "/pay/1/2", "/pay/2/1", "/why/99"):
            page = parsed(server.http.get(f"/t/{table.code}{path}").text)
            assert english_in(page) == []
    # A seat is seldom asked for text, which has a test below. A doubt is a kind of choice.
    usual = met - {"doubt", "text"}
    assert usual == {"choice", "players", "amount", "counts", "cards"}
    assert len(get_args(AnyField)) == len(usual) + 1


def test_a_text_field_is_drawn_too():
    def questions():
        return (yield from Text("note", Message("Rename"), Message("Name"), '"Al"').ask())

    sheet = parsed(
        field_sheets.sheet(Draft(Prompt(str, None, Message("Rename"), questions)), Wording())
    )
    assert sheet.having("data-kind", "text")
    assert sheet.having("value", '"Al"')


def test_no_script_holds_a_sentence():
    scripts = list(Path(render.__file__).parents[1].glob("static/**/*.js"))
    assert scripts
    for script in scripts:
        code = re.sub(r"//.*", "", script.read_text("utf-8"))
        assert re.findall(r"""["'`][A-Z][a-z]+[ ,.!][^$]""", code) == [], script.name
        # A script may read the time zone, but only the server formats.
        assert "Intl." not in code.replace("Intl.DateTimeFormat().resolvedOptions().timeZone", "")
        assert "toLocale" not in code
