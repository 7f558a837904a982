"""The pages' styles and scripts. Their address changes whenever they do, so they can be cached."""

import hashlib
import json
import re
from functools import cache
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.art.cards import card_svg
from engines.board import Pictured
from engines.cards import DECK, RANKS

_WEB = Path(__file__).parent
_KINDS = {".css": "text/css", ".js": "text/javascript"}
# Indents, and comments that fill a line. No string in these files spans two lines.
_ONLY_FOR_READERS = re.compile(r"^ *(//.*|/\*.*\*/)\n|^ +", re.MULTILINE)


def _deck() -> str:
    """A picture of every card and rank, for the card picker to show what was picked."""
    pictures = {card: card_svg(Pictured(card), inline=True) for card in (*DECK, *RANKS)}
    return f"export const deck = {json.dumps(pictures)};\n"


@cache
def _texts() -> dict[str, str]:
    found = sorted(file for file in (_WEB / "static").rglob("*") if file.suffix in _KINDS)
    texts = {file.name: _ONLY_FOR_READERS.sub("", file.read_text("utf-8")) for file in found}
    return texts | {"deck.js": _deck()}


@cache
def edition() -> str:
    """It changes with any style, script or template."""
    templates = (file.read_text("utf-8") for file in sorted(_WEB.glob("templates/**/*.html")))
    return hashlib.sha256("".join((*_texts().values(), *templates)).encode()).hexdigest()[:8]


def source(name: str) -> str:
    return _texts()[name]


def path(name: str) -> str:
    return f"files/{edition()}/{name}"


async def serve(request: Request) -> Response:
    name = request.path_params["name"]
    if name not in _texts():
        raise HTTPException(404)
    current = request.path_params["edition"] == edition()
    headers = {"Cache-Control": "max-age=31536000, immutable" if current else "no-store"}
    return Response(source(name), 200, headers, _KINDS[Path(name).suffix])


async def serve_worker(_: Request) -> Response:
    """A service worker must have one address for good, among the pages that it serves."""
    return Response(source("worker.js"), 200, {"Cache-Control": "no-cache"}, _KINDS[".js"])


ROUTES = [Route("/files/{edition}/{name}", serve)]
