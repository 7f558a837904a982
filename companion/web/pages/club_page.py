"""Where a club's QR code leads: to the tables in play, the debts and the season."""

from itertools import islice
from typing import NamedTuple

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from companion.art.badges import badge_colour
from companion.art.sparklines import sparkline_svg
from companion.club import standings
from companion.club.nights import ClubNight
from companion.club.standings import Period, Standing
from companion.language.languages import Language
from companion.money.books import MAY_CHANGE
from companion.present.debt_rows import kitty_caveat, own_debts, playing_at
from companion.service.access.keys import spaced
from companion.service.clubs.accounts import ClubAccounts
from companion.service.clubs.running_club import RunningClub
from companion.web.http import club_of, link_to
from companion.web.pages import debts
from companion.web.pages.render import Update, language_of, page, part
from companion.web.pages.streams import as_json, key_hash_of, stream_route
from companion.web.pages.updates import seat_stream
from engines.players import Player
from engines.words import NOTHING

# These keep a large club's page as small as a table's.
_MOST_STANDINGS, _MOST_DEBTS, _MOST_NIGHTS = 24, 30, 4
_LONG_WORD = 11


class StandingRow(NamedTuple):
    standing: Standing
    line: Markup


def has_long_names(club: RunningClub, period: Period | None = None) -> bool:
    names = (club.state.names[each.member] for each in (period or club.season).standings)
    return any(len(word) > _LONG_WORD for name in names for word in name.split())


def ranked(listed: list[Standing]) -> list[StandingRow]:
    span = standings.span(listed)
    lines = (
        sparkline_svg(each.running, badge_colour(each.member.number), span, inline=True)
        for each in listed
    )
    return [StandingRow(each, Markup(line)) for each, line in zip(listed, lines, strict=True)]


def _shared_parts(
    club: RunningClub, language: Language, in_play: tuple[ClubNight, ...]
) -> dict[str, str]:
    wording, season, code = club.wording(language), club.season, club.public_code
    earlier = (night for night in reversed(club.state.played) if night not in in_play)
    return {
        "heading": part("club/heading.html", wording, club=club, season=season),
        "tables": part("club/tables.html", wording, nights=in_play),
        "season": part(
            "club/season.html",
            wording,
            season=season,
            ranked=ranked(season.standings[:_MOST_STANDINGS]),
            long_names=has_long_names(club),
            has_nights=bool(club.state.nights),
            code=code,
        ),
        "nights": part("club/nights.html", wording, nights=list(islice(earlier, _MOST_NIGHTS))),
    }


def _payment_parts(
    club: RunningClub, language: Language, me: Player | None, playing: frozenset[Player]
) -> dict[str, str]:
    books, wording = ClubAccounts(club).books, club.wording(language)
    own, code = own_debts(books, me, finished=me not in playing), club.public_code
    caveat = wording.say(MAY_CHANGE if playing else kitty_caveat(books) or NOTHING)
    listed = [(debt, club.owed_since(debt.payer)) for debt in own.others[:_MOST_DEBTS]]
    payments = part(
        "club/payments.html",
        wording,
        listed=listed,
        caveat="" if own.to_pay else caveat,
        more=len(own.others) - len(listed),
        nothing_due=None if books.debts else books.nothing_due(),
        code=code,
    )
    return {"due": debts.due_part(own, books, wording, code, code, caveat), "payments": payments}


def _update(club: RunningClub, language: Language, me: Player | None) -> Update:
    in_play = tuple(club.in_play)
    shared = club.once(_shared_parts, language, in_play)
    playing = playing_at(in_play, ClubAccounts(club).books)
    if me is None and not in_play:
        shared = shared | {"tables": part("club/no_table.html", club.wording(language))}
    return {
        "version": club.version,
        "title": club.name,
        "known": me is not None,
        "club": club.id,
        "parts": shared | club.once(_payment_parts, language, me, playing),
    }


async def follow(request: Request) -> Response:
    club, language = await club_of(request), language_of(request)
    if request.path_params["code"] != club.public_code:
        return RedirectResponse(club.public_code)
    update = _update(club, language, None)
    return page(request, "club/page.html", club.wording(language), club=club, update=update)


async def updates(request: Request) -> Response:
    club, language, key_hash = await club_of(request), language_of(request), key_hash_of(request)

    def render() -> bytes:
        return as_json(_update(club, language, club.seat_of(key_hash)))

    return await seat_stream(request, club, render)


async def period_page(request: Request) -> Response:
    club = await club_of(request)
    period = club.periods.get(request.path_params["period"], club.season)
    return page(
        request,
        "club/periods.html",
        club.wording(language_of(request)),
        club=club,
        period=period,
        ranked=ranked(period.standings),
        long_names=has_long_names(club, period),
    )


async def poster(request: Request) -> Response:
    club = await club_of(request)
    url, code = link_to(request, club), spaced(club.public_code)
    wording = club.wording(language_of(request))
    return page(request, "club/poster.html", wording, club=club, url=url, code=code)


ROUTES = [
    Route("/c/{code}", follow),
    stream_route("/c/{code}/updates", updates),
    Route("/c/{code}/standings/{period}", period_page),
    Route("/c/{code}/print", poster),
]
