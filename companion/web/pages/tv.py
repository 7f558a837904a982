"""The TV: a table on a big screen, with nothing to scroll or to press.

A club's TV shows the table in play, and otherwise the payments and the season.
"""

from contextlib import suppress

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from companion.language.languages import Language
from companion.language.wording import Wording
from companion.money.books import Books
from companion.present.scoreboard import Tally, just_won, seat_groups
from companion.present.seat_offers import score_of
from companion.service.clubs.accounts import ClubAccounts
from companion.service.clubs.running_club import RunningClub
from companion.service.running_log import Change
from companion.service.tables.running_table import RunningTable
from companion.web.events import Events
from companion.web.http import HOMES, Running, base_of, home_of, log_of
from companion.web.pages import debts
from companion.web.pages.clock_updates import with_clock
from companion.web.pages.club_page import has_long_names, ranked
from companion.web.pages.render import Update, language_of, page, part, steady_part
from companion.web.pages.seat_positions import oval
from companion.web.pages.streams import as_json, stream, stream_route
from companion.web.pages.updates import seats_part
from engines.refusal import Refusal

_MOST_ROWS, _MOST_STANDINGS = 14, 12


def _payments_part(books: Books, language: Language) -> str:
    wording = debts.wording_of(books, language)
    return part("tv_payments.html", wording, listed=books.debts, most=_MOST_ROWS)


def _payments_at_the_end(running: RunningTable, language: Language) -> str:
    playing, books = running.table.night.playing, debts.books_of(running)
    ended = playing is None or (playing.game.one_hand and playing.hand.over)
    return _payments_part(books, language) if ended and books and books.debts else ""


def _stage(running: RunningTable, language: Language) -> str:
    score, wording = running.once(score_of), running.table.wording(language)
    latest = running.damage or running.table.latest
    if running.clock and running.table.night.bought_in:
        seats = seats_part(score.seats, [""] * len(score.seats), wording)
        return part("tv_clock_stage.html", wording, score=score, seats=seats, latest=latest)
    payments = _payments_at_the_end(running, language)
    if just_won(running.table) and not payments:
        latest = running.damage
    plan = oval(len(score.seats), with_cards=any(line.seat.cards for line in score.seats))
    groups = seat_groups(running.table.night, score)
    captions = {line.name: group.caption for group in groups for line in group.seats}
    return part(
        "tv_stage.html",
        wording,
        score=score,
        oval=plan,
        seats=Markup().join(
            seats_part([line], [place], wording, captions[line.name])
            for line, place in zip(score.seats, plan.places, strict=True)
        ),
        latest=latest,
        in_club=running.club is not None,
        payments=payments,
    )


def _table_update(running: RunningTable, language: Language, url: str) -> Update:
    score, wording = running.once(score_of), running.table.wording(language)
    spoken = score.board.headline if score.over else score.board.spoken
    tally = steady_part("tv_tally.html", wording, tally=debts.tally_of(running), most=_MOST_ROWS)
    update: Update = {
        "version": running.version,
        "title": wording.say(score.title),
        "spoken": "" if spoken is None else wording.say(spoken),
        "parts": {
            "stage": _stage(running, language),
            "tally": tally,
            "join": steady_part("tv_join.html", wording, url=url),
        },
    }
    return with_clock(update, running, language)


def _season_update(club: RunningClub, language: Language, url: str) -> Update:
    """Any payments take the middle of the screen, with the season beside them."""
    books, season = ClubAccounts(club).books, club.season
    wording = club.wording(language)
    stage = part(
        "club/tv_stage.html",
        wording,
        club=club,
        season=season,
        ranked=ranked(season.standings[:_MOST_STANDINGS]),
        long_names=has_long_names(club),
        nothing_due=books.nothing_due(),
        payments=_payments_part(books, language) if books.debts else "",
    )
    tally = Tally(season.title, tuple((each.member, each.winnings) for each in season.standings))
    if not books.debts and club.state.played:
        latest = club.state.played[-1]
        rows = sorted(latest.winnings.items(), key=lambda row: -row[1])
        tally = Tally(latest.title, tuple(rows))
    side = part("tv_tally.html", wording, tally=tally, most=_MOST_STANDINGS)
    parts: dict[str, str] = {
        "stage": stage,
        "tally": side,
        "join": steady_part("tv_join.html", wording, url=url),
    }
    return {"version": club.version, "title": club.name, "spoken": "", "parts": parts}


def _table_in_play(club: RunningClub) -> RunningTable | None:
    """The latest to start. Another table of the same evening has a TV page of its own."""
    tables = {running.code: running for running in club.open_nights}
    return next((tables[each.code] for each in club.in_play[::-1] if each.code in tables), None)


def _update(running: Running, language: Language, base: str) -> Update:
    url = f"{base}/{home_of(running)}"
    if isinstance(running, RunningTable):
        club = debts.club_path(running)
        return running.once(_table_update, language, f"{base}/{club}" if club else url)
    table = _table_in_play(running)
    return _table_update(table, language, url) if table else _season_update(running, language, url)


class _ClubEvents(Events):
    """Also listens to the table that it shows, which keeps that table in memory."""

    def __init__(self, club: RunningClub, language: Language, base: str) -> None:
        def draw() -> bytes:
            self._show(_table_in_play(club))
            return as_json(_update(club, language, base))

        super().__init__(club, ["move", "settings"], draw)
        self._shown: RunningTable | None = None

    def _show(self, running: RunningTable | None) -> None:
        if self._shown:
            self._shown.listeners.discard(self._hear_table)
        self._shown = running
        if running:
            running.listeners.add(self._hear_table)

    def _hear_table(self, change: Change) -> None:
        if change != "presence":
            self._hear(change)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        try:
            await super().__call__(scope, receive, send)
        finally:
            self._show(None)


async def _opened(request: Request) -> Running:
    running = await log_of(request)
    if isinstance(running, RunningClub):
        for night in running.in_play:
            with suppress(Refusal):  # The club's own page says that a night is damaged.
                await running.registry.open(night.code)
    return running


async def tv(request: Request) -> Response:
    running, language = await _opened(request), language_of(request)
    name = "club/tv.html" if running.kind == "club" else "tv.html"
    update, path = _update(running, language, base_of(request)), f"{home_of(running)}/tv/updates"
    return page(request, name, Wording(language), updates=path, update=update)


async def updates(request: Request) -> Response:
    running, language, base = await _opened(request), language_of(request), base_of(request)
    if isinstance(running, RunningClub):
        return _ClubEvents(running, language, base)
    return stream(request, running, lambda: as_json(_update(running, language, base)))


ROUTES = [
    *(Route(f"{home}/tv", tv) for home in HOMES),
    *(stream_route(f"{home}/tv/updates", updates) for home in HOMES),
]
