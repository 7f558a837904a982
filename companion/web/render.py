"""Templates, and the headers with which a page goes out."""

import gzip
import hashlib
from base64 import b64encode
from pathlib import Path

import jinja2
from markupsafe import Markup
from starlette.requests import Request
from starlette.responses import Response

from engines.cards import card_name, face
from engines.words import number_of

_FOLDER = Path(__file__).with_name("templates")
_STYLE, _SCRIPT = ((_FOLDER / f"page.{kind}").read_text(encoding="utf-8") for kind in ("css", "js"))

templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(_FOLDER),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
)
# In the page itself, so that one request shows the score.
templates.globals.update(style=Markup(_STYLE), script=Markup(_SCRIPT))
templates.filters.update(face=face, card_name=card_name, number=number_of)


def _allowed(source: str) -> str:
    return f"'sha256-{b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; style-src {_allowed(_STYLE)}; script-src {_allowed(_SCRIPT)};"
        " connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none';"
        " frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Vary": "Accept-Encoding",
}


def takes_gzip(request: Request) -> bool:
    return "gzip" in request.headers.get("Accept-Encoding", "")


def page(request: Request, name: str, status: int = 200, /, **values: object) -> Response:
    html = templates.get_template(name).render(values).encode(errors="replace")
    if takes_gzip(request):
        headers = _HEADERS | {"Content-Encoding": "gzip"}
        return Response(gzip.compress(html, 6), status, headers, "text/html")
    return Response(html, status, _HEADERS, "text/html")
