"""A table's page and its stream, and the routes of all the pages for a table."""

from contextlib import suppress

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from companion.language.wording import Wording
from companion.service.access import keys
from companion.web import static_files
from companion.web.http import address_of, registry_of, reply, status_of, table_of
from companion.web.pages import clock_updates, debts, guide, payment_page, seat_taps, tv, why_pages
from companion.web.pages.render import language_of, page
from companion.web.pages.streams import key_hash_of, stream_route
from companion.web.pages.updates import Viewer, seat_stream, update, update_json, viewer_of
from engines.refusal import Refusal
from engines.words import Message


async def follow(request: Request) -> Response:
    running, language = await table_of(request), language_of(request)
    if request.path_params["code"] != running.code:
        return RedirectResponse(running.code)
    reach = request.app.state.reach
    return page(
        request,
        "follow.html",
        Wording(language),
        code=running.code,
        update=running.once(update, language, Viewer()),
        club=debts.club_scope(running),
        club_path=debts.club_path(running),
        site_url=reach.lasting_url,
        opens_elsewhere=reach.lasting_url not in ("", reach.public_url),
    )


async def updates(request: Request) -> Response:
    running, language, key_hash = (
        await table_of(request),
        language_of(request),
        key_hash_of(request),
    )

    def render() -> bytes:
        return running.once(update_json, language, viewer_of(running, key_hash))

    return await seat_stream(request, running, render)


async def find(request: Request) -> Response:
    typed = request.query_params.get("code", "")
    if code := keys.read_code(typed):
        with suppress(Refusal):  # A club's poster shows its code too.
            await registry_of(request).clubs.find(code, address_of(request))
            return RedirectResponse(f"c/{code}")
        return RedirectResponse(f"t/{code}")
    problem = Message("A table's code is 8 letters and digits, without 0, O, 1, I or L.")
    wording = Wording(language_of(request))
    return page(request, "find.html", wording, problem=problem if typed else None)


def refused(request: Request, refusal: Refusal) -> Response:
    """For a page's script if it sent something, and else for the person who followed a link."""
    wording, status = Wording(language_of(request)), status_of(refusal)
    if request.method == "POST":
        error = {"code": refusal.code, "message": wording.say(refusal.message)}
        return reply({"error": error}, status)
    return page(request, "find.html", wording, status, problem=refusal.message)


ROUTES = [
    Route("/t", find),
    Route("/t/worker.js", static_files.serve_worker),
    clock_updates.ROUTE,
    Route("/t/{code}", follow),
    stream_route("/t/{code}/updates", updates),
    *guide.ROUTES,
    *seat_taps.ROUTES,
    *payment_page.ROUTES,
    *why_pages.ROUTES,
    *tv.ROUTES,
    *static_files.ROUTES,
]
