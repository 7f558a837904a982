"""The web application: every route, and how a refusal reaches a program or a person."""

import logging
from collections.abc import Sequence

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from companion.service.addresses import Reach
from companion.service.registry import Registry
from companion.web.api import (
    clock_routes,
    club_routes,
    live_route,
    payment_routes,
    seat_routes,
    table_routes,
)
from companion.web.http import refuse
from companion.web.pages import club_page, table_page
from engines.refusal import Refusal
from engines.words import Message, Verbatim


def _as_refusal(request: Request, error: Exception) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, HTTPException) and error.status_code == 405:
        message = Message("This address does not take {method}.", method=Verbatim(request.method))
        return Refusal("wrong_method", message)
    return Refusal("not_found", Message("There is nothing at this address."))


async def _refused(request: Request, error: Exception) -> Response:
    refusal, route = _as_refusal(request, error), request.scope.get("route")
    pattern = route.path if route else "-"  # The path itself holds a table's code.
    logging.getLogger(__name__).info("%s %s was refused: %s", request.method, pattern, refusal.code)
    if request.url.path.startswith("/api/"):
        return refuse(request, refusal)
    return table_page.refused(request, refusal)


async def _to_followers(_: Request) -> Response:
    return RedirectResponse("t")


def web_app(registry: Registry, reach: Reach, app_routes: Sequence[BaseRoute] = ()) -> Starlette:
    """`app_routes` serve the Flet app, where this host can."""
    routes = [
        *table_routes.ROUTES,
        *seat_routes.ROUTES,
        *clock_routes.ROUTES,
        live_route.ROUTE,
        *payment_routes.ROUTES,
        *table_page.ROUTES,
        *club_routes.ROUTES,
        *club_page.ROUTES,
        *(app_routes or [Route("/", _to_followers)]),
    ]
    handlers = dict.fromkeys((Refusal, HTTPException, ClientDisconnect), _refused)
    compression = Middleware(GZipMiddleware, minimum_size=200, compresslevel=6)
    app = Starlette(routes=routes, middleware=[compression], exception_handlers=handlers)
    app.state.registry, app.state.reach = registry, reach
    return app
