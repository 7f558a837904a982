"""What every route does alike: finding the table, reading the body, and refusing."""

from typing import TypeVar

from starlette.requests import Request
from starlette.responses import Response

from companion.live.hall import Hall
from companion.live.limits import MOST_REQUEST_BYTES
from companion.live.table import LiveTable
from companion.table.codec import decode
from companion.table.record import BadRecord, compact, parse_json
from engines.refusal import Refusal

T = TypeVar("T")

_STATUS = {
    "malformed": 400,
    "no_key": 401,
    **dict.fromkeys(("wrong_key", "host_only", "seat_only", "closed"), 403),
    **dict.fromkeys(("no_table", "no_guest", "not_found"), 404),
    "wrong_method": 405,
    "stale": 409,
    "too_large": 413,
    "too_fast": 429,
    **dict.fromkeys(("not_saved", "damaged"), 503),
}


def status_of(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 422)


def reply(body: object, status: int = 200) -> Response:
    data = body if isinstance(body, bytes) else compact(body).encode(errors="replace")
    return Response(data, status, {"Cache-Control": "no-store"}, "application/json")


def refuse(refusal: Refusal, **more: object) -> Response:
    place = {"entry": refusal.entry} if isinstance(refusal, BadRecord) else {}
    error = {**place, "code": refusal.code, "message": refusal.message}
    response = reply({"error": error, **more}, status_of(refusal))
    response.headers.update(
        {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "2"}}.get(
            response.status_code, {}
        )
    )
    return response


def hall_of(request: Request) -> Hall:
    hall: Hall = request.app.state.hall
    return hall


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


async def table_of(request: Request) -> LiveTable:
    return await hall_of(request).open(request.path_params["code"], address_of(request))


def key_of(request: Request) -> str | None:
    scheme, _, key = request.headers.get("Authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else None


async def read_body(request: Request, most: int) -> bytes:
    too_large = Refusal("too_large", f"This request can be at most {most:,} bytes.")
    if int(request.headers.get("Content-Length", 0)) > most:
        raise too_large
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > most:
            raise too_large
    return bytes(body)


async def read_form(request: Request, kind: type[T], live: LiveTable) -> T:
    try:
        raw = parse_json(await read_body(request, MOST_REQUEST_BYTES))
        if not isinstance(raw, dict):
            raise Refusal("malformed", "The body must be a JSON object.")
        return decode(raw, kind, live.table.night.known)
    except Refusal as refusal:
        code = refusal.code if refusal.code in ("too_large", "unknown_player") else "malformed"
        raise Refusal(code, refusal.message) from None


async def keyed(request: Request) -> tuple[LiveTable, str | None]:
    """The table and a key of its own; checked before any body is read."""
    live, key = await table_of(request), key_of(request)
    await live.caller(key)
    return live, key
