"""A club's screens: its debts and season, its members and nights, its code, and making one."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from companion.ui.place import DrawScreen
from companion.ui.route_patterns import Route, StateT, route_with
from companion.ui.screen import Elsewhere, Screen, done
from companion.ui.screens import going_live
from companion.ui.screens.club import (
    history,
    member,
    members,
    menu,
    new_club,
    nights,
    overview,
    qr_code,
    season,
)
from companion.ui.screens.club.visit import begin
from companion.ui.session import Session


def _route(
    path: str,
    screen: Callable[[Session, StateT], Screen | Elsewhere],
    arrive: Callable[..., StateT | Awaitable[StateT]] = lambda visit: visit,
) -> Route:
    """`arrive(visit, *parts)` makes the state. Every screen gets the club's tools in its header."""

    async def open_screen(ui: Session, parts: Sequence[str]) -> DrawScreen:
        visit = await begin(ui, parts[0])
        state = await done(arrive(visit, *parts[1:]))

        def draw() -> Screen | Elsewhere:
            if visit.running.deleted:
                return Elsewhere("/")
            drawn = going_live.left_behind(ui, visit.running) or screen(ui, state)
            return replace(drawn, tools=menu.tools(visit)) if isinstance(drawn, Screen) else drawn

        return draw

    return Route("/club/{code}" + path, open_screen)


ROUTES = [
    _route("", overview.screen, overview.arrive),
    _route("/season", season.screen, season.Season),
    _route("/season/{period}", season.screen, season.Season),
    _route("/members", members.screen),
    _route("/why/{number}", member.screen, member.Member),
    _route("/why/{number}/{period}", member.screen, member.Member),
    _route("/nights", nights.screen),
    _route("/bring", new_club.bring_screen, new_club.arrive_at_club),
    _route("/history", history.screen),
    _route("/qr", qr_code.screen, qr_code.Code),
    route_with("/{table}/keep", new_club.arrive, new_club.screen),
]
