"""The page that helps to pay a debt."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.language.languages import Language
from companion.language.wording import Wording
from companion.money.books import Books, Pair
from companion.service.clubs.accounts import ClubAccounts
from companion.service.clubs.running_club import RunningClub
from companion.service.tables.running_table import RunningTable
from companion.web.http import HOMES, Running, home_of, log_of
from companion.web.pages import debts
from companion.web.pages.render import Update, language_of, page, part
from companion.web.pages.streams import as_json, key_hash_of, stream_route
from companion.web.pages.updates import Viewer, seat_stream, takes_requests, viewer_of
from engines.players import Player
from engines.words import Cash, Message


def _pair_of(request: Request) -> Pair:
    return Player(request.path_params["payer"]), Player(request.path_params["payee"])


def _seat_to_ask_for(running: RunningTable, payer: Player) -> str:
    night = running.table.night
    names = (night.names[who] for who in night.everyone if debts.member_of(running, who) is payer)
    return next(names, "") if takes_requests(running) else ""


def _table_to_ask_at(club: RunningClub, payer: Player) -> str:
    """Seats are given at tables, so a payer with none is sent to theirs of the latest evening."""
    played = (night.code for night in club.evening.tables if payer in night.members.values())
    return next((code for code in played if code not in club.settings.before_renewal), "")


def _received(books: Books, pair: Pair) -> Message | None:
    amounts = [*books.payments(*pair).values()]
    if not amounts:
        return None
    return Message(
        "{payee} has received {payer}'s latest payment, of {amount}",
        payer=pair[0],
        payee=pair[1],
        amount=Cash(amounts[-1]),
    )


def _update(running: Running, pair: Pair, language: Language, viewer: Viewer) -> Update:
    """The debt between these two as it is now."""
    books: Books | None
    if isinstance(running, RunningClub):
        books, seat, table = ClubAccounts(running).books, "", _table_to_ask_at(running, pair[0])
    else:
        books, seat, table = debts.books_of(running), _seat_to_ask_for(running, pair[0]), ""
        viewer = viewer._replace(seat=debts.member_of(running, viewer.seat))
    ways = part(
        "ways.html",
        debts.wording_of(books, language) if books else Wording(language),
        debt=books.debt(*pair) if books else None,
        received=_received(books, pair) if books else None,
        books=books,
        viewer=viewer,
        payers_seat=seat,
        payers_table=table,
    )
    return {"known": viewer.is_known, "parts": {"ways": ways}}


async def pay(request: Request) -> Response:
    running, language, pair = await log_of(request), language_of(request), _pair_of(request)
    home = home_of(running)
    return page(
        request,
        "pay.html",
        Wording(language),
        update=_update(running, pair, language, Viewer()),
        home=home,
        updates=f"{home}/pay/{pair[0].number}/{pair[1].number}/updates",
        api=f"api/{running.kind}s/{running.public_code}",
        table=running.code if running.kind == "table" else "",
        club=debts.club_scope(running),
    )


async def updates(request: Request) -> Response:
    running, language, pair = await log_of(request), language_of(request), _pair_of(request)
    key_hash = key_hash_of(request)

    def render() -> bytes:
        return as_json(running.once(_update, pair, language, viewer_of(running, key_hash)))

    return await seat_stream(request, running, render)


ROUTES = [
    *(Route(home + "/pay/{payer:int}/{payee:int}", pay) for home in HOMES),
    *(stream_route(home + "/pay/{payer:int}/{payee:int}/updates", updates) for home in HOMES),
]
