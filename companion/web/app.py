"""The web application: every route, and how a refusal reaches a program or a person."""

from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from companion.live.addresses import Reach
from companion.live.hall import Hall
from companion.web import api, pages, seat_api
from companion.web.http import refuse, status_of
from companion.web.render import page
from engines.refusal import Refusal


async def _refused(request: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        refusal = error
    elif isinstance(error, HTTPException) and error.status_code == 405:
        refusal = Refusal("wrong_method", f"This address does not take {request.method}.")
    else:
        refusal = Refusal("not_found", "There is nothing at this address.")
    path = request.url.path
    if path.startswith("/api/"):
        return refuse(refusal)
    action = "../" * (path.count("/") - 1) + "t"
    return page(request, "find.html", status_of(refusal), problem=refusal.message, action=action)


async def _to_followers(_: Request) -> Response:
    return RedirectResponse("t")


def web_app(hall: Hall, reach: Reach, app_routes: Sequence[BaseRoute] = ()) -> Starlette:
    """`app_routes` serve the Flet app, where this host can."""
    routes = [
        *api.ROUTES,
        *seat_api.ROUTES,
        *pages.ROUTES,
        *(app_routes or [Route("/", _to_followers)]),
    ]
    handlers = dict.fromkeys((Refusal, HTTPException, ClientDisconnect), _refused)
    app = Starlette(routes=routes, exception_handlers=handlers)
    app.state.hall, app.state.reach = hall, reach
    return app
