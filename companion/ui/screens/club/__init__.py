"""A club's screens: its debts and season, its members and nights, its code, and making one."""

from companion.ui.routing import route_with
from companion.ui.screens.club import (
    bill,
    code,
    front,
    history,
    keep,
    member,
    members,
    nights,
    season,
)
from companion.ui.screens.club.visit import browse

ROUTES = [
    route_with("/club/{code}", front.arrive, front.screen),
    route_with("/club/{code}/season", season.arrive, season.screen),
    route_with("/club/{code}/members", browse, members.screen),
    route_with("/club/{code}/why/{number}", member.arrive, member.screen),
    route_with("/club/{code}/nights", browse, nights.screen),
    route_with("/club/{code}/bring", keep.arrive_at_club, keep.bring_screen),
    route_with("/club/{code}/history", browse, history.screen),
    route_with("/club/{code}/bill", bill.arrive, bill.screen),
    route_with("/club/{code}/qr", code.arrive, code.screen),
    route_with("/{table}/keep", keep.arrive, keep.screen),
]
