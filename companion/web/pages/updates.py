"""A table's page, part by part. Each is drawn once for each change and language, and shared."""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from companion.language.languages import Language
from companion.language.wording import Wording
from companion.money.payment_links import details_for
from companion.present import takeaway_links
from companion.present.arrangements import arrangement_for
from companion.present.scoreboard import SeatLine, history, just_won, own_figure, seat_groups
from companion.present.seat_offers import moment, score_of, seat_buttons
from companion.service.clubs.accounts import accounts_for
from companion.service.payment_commands import save_language
from companion.service.tables import deputies, private_help
from companion.service.tables.running_table import Ending, RunningTable
from companion.web.http import Running, key_of
from companion.web.pages import debts, field_sheets
from companion.web.pages.clock_updates import with_clock
from companion.web.pages.field_answers import token
from companion.web.pages.render import Update, language_of, part, steady_part
from companion.web.pages.seat_positions import ring
from companion.web.pages.streams import as_json, key_hash_of, stream
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Words, sentences, side_by_side

_EVENTS_SHOWN = 6
_MOST_ROUND_THE_FELT = 6  # More would cover it, so they are listed.


class Viewer(NamedTuple):
    """All that makes one phone's page differ from another's, besides its language."""

    seat: Player | None = None
    asked: str | None = None  # The name under which it waits for a seat.
    ended: Ending | None = None  # What became of its request.
    is_deputy: bool = False

    @property
    def is_known(self) -> bool:
        return self.seat is not None or self.asked is not None

    @property
    def standing(self) -> str:
        return "seated" if self.seat else "waiting" if self.asked else self.ended or ""


def viewer_of(running: Running, key_hash: str | None) -> Viewer:
    if not isinstance(running, RunningTable):
        return Viewer(running.seat_of(key_hash))
    if seat := running.seat_of(key_hash):
        return Viewer(seat, is_deputy=deputies.is_deputy(running, key_hash))
    if request := running.waiting.get(key_hash or ""):
        return Viewer(asked=request.name)
    return Viewer(ended=dict(running.ended_requests).get(key_hash or ""))


async def seat_stream(request: Request, running: Running, render: Callable[[], bytes]) -> Response:
    """For a page that knows this phone's seat. Its language is kept for that player's reminders."""
    viewer, accounts = viewer_of(running, key_hash_of(request)), accounts_for(running)
    if viewer.seat:
        member, code = accounts.member(viewer.seat), language_of(request).code
        with suppress(Refusal):  # A table that can take no change can still be read.
            await save_language(accounts, key_of(request), member, code)
    club = debts.club_scope(running) if viewer.is_known else ""
    return stream(request, running, render, seat_in_club=club)


def takes_requests(running: RunningTable) -> bool:
    return running.settings.open_to_requests and running.whole


def seats_part(
    seats: Sequence[SeatLine], places: Sequence[str], wording: Wording, caption: Words | None = None
) -> Markup:
    return Markup().join(
        steady_part("felt_seat.html", wording, line=line, place=place, caption=caption)
        for line, place in zip(seats, places, strict=True)
    )


def _felt_part(running: RunningTable, wording: Wording) -> str:
    night, score = running.table.night, running.once(score_of)
    if night.playing is None:
        return ""
    is_a_race = arrangement_for(night.playing.options).race
    if night.playing.game.one_hand or is_a_race or len(score.seats) > _MOST_ROUND_THE_FELT:
        groups = [
            (caption, seats_part(seats, [""] * len(seats), wording))
            for caption, seats in seat_groups(night, score)
        ]
        return part("seat_list.html", wording, score=score, groups=groups)
    places, middle_row = ring(len(score.seats))
    seats = seats_part(score.seats, places, wording, score.board.holding)
    return part("seat_ring.html", wording, score=score, seats=seats, middle_row=middle_row)


def _clerk(running: RunningTable, entry: int) -> Player | None:
    """The seat that made this entry for the table. None for a player's own move."""
    seat = running.entered_by(entry)
    return seat if seat and "by" not in json.loads(running.entries.texts[entry - 1]) else None


def _common_parts(running: RunningTable, language: Language) -> dict[str, str]:
    table, score = running.table, running.once(score_of)
    wording = table.wording(language)
    events = [(event, _clerk(running, entry)) for entry, event in history(table, _EVENTS_SHOWN)]
    # The felt says who won, but not on whose phone that was entered.
    is_on_the_felt = just_won(table) and events[0][1] is None
    latest = events.pop(0) if events and not is_on_the_felt else None
    felt = _felt_part(running, wording)
    heading = {
        "title": score.title,
        "terms": score.terms,
        "code": running.code,
        "damage": running.damage,
        "lesson": score.lesson,
    }
    return {
        "heading": steady_part("heading.html", wording, **heading),
        "board": part("board.html", wording, score=score, felt=felt, latest=latest),
        "balances": debts.balances_part(running, language),
        "earlier": part("earlier.html", wording, events=events),
    }


def _guest_parts(running: RunningTable, language: Language, viewer: Viewer) -> dict[str, str]:
    night = running.table.night
    guest = steady_part(
        "guest.html",
        running.table.wording(language),
        viewer=viewer,
        is_open=takes_requests(running),
        seated=tuple((who, night.names[who]) for who in night.seated),
        gone=tuple((who, night.names[who]) for who in night.everyone if who not in night.seated),
    )
    return {"seat": guest, "more": ""}


def _seat_parts(
    running: RunningTable, language: Language, me: Player, is_deputy: bool
) -> dict[str, str]:
    wording, money = running.table.wording(language), running.table.money
    own = running.once(seat_buttons, me)
    board = running.once(score_of).board
    hints = board.for_seats or {}
    clash = private_help.clash(running, me)
    name, saved = debts.details_of(running, me)
    details = details_for(money) if name else {}
    boxes = tuple((kind, each.label, saved.get(kind, "")) for kind, each in details.items())
    return {
        "seat": part(
            "seat.html",
            wording,
            me=me,
            buttons=own,
            board=board,
            figure=own_figure(running.table.night, board, me),
            clash=clash,
            hint=hints.get(me),
            first_sheet=partial(field_sheets.first_sheet, wording),
        ),
        "more": steady_part(
            "more.html", wording, me=me, rare=own.rare, name=name, boxes=boxes, is_deputy=is_deputy
        ),
    }


def _takeaway(running: RunningTable) -> str:
    return running.once(takeaway_links.packed_table) if debts.books_of(running) else ""


def update(running: RunningTable, language: Language, viewer: Viewer) -> Update:
    table, score, me = running.table, running.once(score_of), viewer.seat
    due = me is not None and running.once(seat_buttons, me).due
    own = (
        _seat_parts(running, language, me, viewer.is_deputy)
        if me
        else _guest_parts(running, language, viewer)
    )
    headline = Message("Your turn") if due else score.board.headline
    news = headline if table.latest is None else sentences(table.latest, headline)
    say = table.wording(language).say
    shown: Update = {
        "version": table.version,
        "title": say(side_by_side(headline, score.title)),
        "news": say(news),
        "turn": due,
        "known": viewer.is_known,
        "standing": viewer.standing,
        "moment": token(moment(running, me)) if me else "",
        "club": debts.club_scope(running),
        "takeaway": _takeaway(running),
        "parts": {
            **running.once(_common_parts, language),
            **debts.payment_parts(running, language, me),
            **own,
        },
    }
    return with_clock(shown, running, language)


def update_json(running: RunningTable, language: Language, viewer: Viewer) -> bytes:
    return as_json(update(running, language, viewer))
