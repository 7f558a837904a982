"""The pages that explain a balance, at a table or in a club. They follow it as it changes."""

from collections.abc import Iterable
from itertools import islice

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.language.languages import Language
from companion.language.wording import Wording
from companion.service.clubs.accounts import ClubAccounts
from companion.service.clubs.running_club import RunningClub
from companion.service.tables.running_table import RunningTable
from companion.table.books import pending
from companion.web.http import HOMES, Running, home_of, log_of
from companion.web.pages import debts
from companion.web.pages.render import Update, language_of, page, part
from companion.web.pages.streams import as_json, stream, stream_route
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message

_REASONS_A_PAGE = 30
_ROOT = "../../../"  # From the page, which is where a stream's links are followed too.


def _paged(every: Iterable[object], number: int) -> dict[str, object]:
    first = (number - 1) * _REASONS_A_PAGE
    listed = list(islice(every, first, first + _REASONS_A_PAGE + 1))
    has_more = len(listed) > _REASONS_A_PAGE
    return {"reasons": listed[:_REASONS_A_PAGE], "number": number, "has_more": has_more}


def _at_table(running: RunningTable, who: Player, number: int, language: Language) -> Update:
    night, wording = running.table.night, running.table.wording(language)
    if who not in night.names:
        raise Refusal("not_found", Message("That player is not at this table."))
    unbooked, club = pending(night).get(who, 0), running.club
    html = part(
        "why.html",
        wording,
        root=_ROOT,
        code=running.code,
        who=who,
        books=debts.books_of(running),
        member=debts.member_of(running, who),
        pending=unbooked,
        in_club=club.books.balance(club.member(who)) if club and club.shows_money else None,
        balance=night.balance(who) + unbooked,
        winnings=night.winnings.get(who, 0) + unbooked,
        **_paged(night.ledger.reasons(who), number),
    )
    return {"title": wording.say(who), "parts": {"why": html}}


def _in_club(club: RunningClub, who: Player, number: int, language: Language) -> Update:
    member, season, wording = club.state.member(who), club.season, club.wording(language)
    if member not in club.state.names:
        raise Refusal("not_found", Message("That player is not in this club."))
    html = part(
        "club/why.html",
        wording,
        root=_ROOT,
        club=club,
        books=ClubAccounts(club).books,
        member=member,
        season=season,
        standing=season.standing_of(member),
        by_game=[(season.games[game], won) for game, won in season.by_game(member).items()],
        **_paged(club.state.ledger.reasons(member), number),
    )
    return {"title": wording.say(member), "parts": {"why": html}}


def _update(request: Request, running: Running, number: int) -> Update:
    who, language = Player(request.path_params["who"]), language_of(request)
    if isinstance(running, RunningClub):
        return _in_club(running, who, number, language)
    return _at_table(running, who, number, language)


async def why(request: Request) -> Response:
    running, typed = await log_of(request), request.query_params.get("page", "")
    number = max(int(typed), 1) if typed.isdecimal() and len(typed) < 6 else 1
    return page(
        request,
        "why_page.html",
        Wording(language_of(request)),
        update=_update(request, running, number),
        updates=f"{home_of(running)}/why/{request.path_params['who']}/{number}/updates",
        styles="club.css" if running.kind == "club" else "why.css",
    )


async def updates(request: Request) -> Response:
    running, number = await log_of(request), min(max(request.path_params["page"], 1), 99_999)

    def render() -> bytes:
        try:
            return as_json(_update(request, running, number))
        except Refusal as refusal:  # Their joining has been undone.
            said = part("words.html", Wording(language_of(request)), words=refusal.message)
            return as_json({"parts": {"why": said}})

    return stream(request, running, render)


ROUTES = [
    *(Route(home + "/why/{who:int}", why) for home in HOMES),
    *(stream_route(home + "/why/{who:int}/{page:int}/updates", updates) for home in HOMES),
]
