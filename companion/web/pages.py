"""The scoreboard page, its live parts, and the pages that it links to."""

from typing import Any

from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import Route

from companion import qr
from companion.live import keys, paying, private
from companion.live.table import LiveTable
from companion.money.payments import details_for
from companion.table import ledger
from companion.table.exports import by_balance
from companion.table.record import compact
from companion.table.scoreboard import colour_number, history, scoreboard
from companion.web.events import Events
from companion.web.http import key_of, table_of
from companion.web.render import page, templates
from engines.game import Forfeit
from engines.prompts import Cards, Prompt
from engines.refusal import Refusal
from engines.words import KITTY, Player, player


def _shared(live: LiveTable) -> dict[str, Any]:
    """What the templates know, the same for every phone."""

    def gather() -> dict[str, Any]:
        table, night = live.table, live.table.night
        playing = night.playing
        return {
            "live": live,
            "night": night,
            "money": table.money,
            "say": table.say,
            "named": table.named,
            "colour": lambda who: colour_number(table, who),
            "board": scoreboard(table),
            "events": history(table, 6),
            "ranked": by_balance(table),
            "widest": max([1, *map(abs, night.plan.balances.values())]),
            "claims": paying.claims(live),
            "prompts": playing.game.offers(playing.hand) if playing and live.settings.seats else (),
        }

    values: dict[str, Any] = live.once("values", gather)
    return values


def _part(live: LiveTable, name: str, **own: object) -> str:
    html: str = live.once(
        (name, own.get("me"), own.get("waiting")),
        lambda: templates.get_template(f"{name}.html").render(_shared(live), **own),
    )
    return html


def _is_due(live: LiveTable, me: Player | None) -> bool:
    """It is their turn, or the table waits for them to show cards."""
    values = _shared(live)
    asked = (field for prompt in values["prompts"] if prompt.by == me for field in prompt.fields)
    turn = any(seat.turn and seat.who == me for seat in values["board"].seats)
    return turn or any(isinstance(field, Cards) for field in asked)


def _seat(live: LiveTable, me: Player) -> str:
    playing = live.table.night.playing
    in_hand = playing and not playing.hand.over and me in playing.hand.live
    return _part(
        live,
        "seat",
        me=me,
        turn=_is_due(live, me),
        helps=list(private.offers(live, me)),
        forfeit=Prompt(Forfeit.do, me, "Yes, give it up", tone="danger") if in_hand else None,
        details=details_for(live.table.money),
        saved=paying.details_of(live, me),
    )


def _update(live: LiveTable, key_hash: str | None) -> dict[str, Any]:
    me, waiting = live.seat_of(key_hash), live.waiting.get(key_hash or "")
    board = _shared(live)["board"]
    turn = _is_due(live, me)
    return {
        "version": live.table.version,
        "title": f"{'Your turn!' if turn else board.headline} · {board.title}",
        "news": ". ".join(
            filter(None, (live.table.latest, "Your turn" if turn else board.headline))
        ),
        "turn": turn,
        "known": bool(me or waiting),
        "parts": {
            "seat": _seat(live, me) if me else _part(live, "guest", waiting=waiting),
            "board": _part(live, "board"),
            "money": _part(live, "money"),
        },
    }


async def follow(request: Request) -> Response:
    live = await table_of(request)
    if request.path_params["code"] != live.code:
        return RedirectResponse(live.code)
    update = _update(live, None)
    parts = {name: Markup(html) for name, html in update["parts"].items()}
    return page(request, "follow.html", code=live.code, update=update, parts=parts)


async def updates(request: Request) -> Response:
    live = await table_of(request)
    key_hash = keys.find(key_of(request) or "", [*live.settings.seats, *live.waiting])

    def render() -> bytes:
        data: bytes = live.once(
            ("update", key_hash), lambda: compact(_update(live, key_hash)).encode()
        )
        return data

    return Events(live, ["move", "settings"], render, key_hash)


def _player(live: LiveTable, request: Request, name: str) -> Player:
    who = player(request.path_params[name])
    if who not in live.table.night.names:
        raise Refusal("not_found", "That player is not at this table.")
    return who


async def why(request: Request) -> Response:
    live = await table_of(request)
    who = _player(live, request, "who")
    return page(
        request, "why.html", who=who, reasons=ledger.reasons(live.table, who), **_shared(live)
    )


async def pay(request: Request) -> Response:
    live = await table_of(request)
    pair = (_player(live, request, "payer"), _player(live, request, "payee"))
    transfer = next((t for t in live.table.night.plan.transfers if t[:2] == pair), None)
    ways = (
        [(way, Markup(qr.svg(way.code))) for way in paying.ways(live, transfer)] if transfer else []
    )
    return page(
        request, "pay.html", transfer=transfer, ways=ways, kitty=pair[1] == KITTY, **_shared(live)
    )


async def find(request: Request) -> Response:
    typed = request.query_params.get("code", "")
    if code := keys.read_code(typed):
        return RedirectResponse(f"t/{code}")
    problem = "A table's code is 8 letters and digits, without 0, O, 1, I or L." if typed else ""
    return page(request, "find.html", problem=problem, action="t")


ROUTES = [
    Route("/t", find),
    Route("/t/{code}", follow),
    Route("/t/{code}/updates", updates),
    Route("/t/{code}/why/{who:int}", why),
    Route("/t/{code}/pay/{payer:int}/{payee:int}", pay),
]
