"""Templates, put into each viewer's language, and the headers with which a page goes out."""

import re
from base64 import b64encode
from collections.abc import Hashable, Iterator, MutableMapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import NotRequired, TypedDict

import jinja2
from markupsafe import Markup, escape
from starlette.requests import Request
from starlette.responses import Response

from companion.art import badges, cards, chips, qr, shapes
from companion.language.languages import LANGUAGES, Language, accepted, language_for
from companion.language.wording import Wording
from companion.money.currency import Currency
from companion.web import static_files
from engines import words
from engines.board import Pictured
from engines.players import Player
from engines.words import Words

LANGUAGE_COOKIE = "tableside.language"
ZONE_COOKIE = "tableside.zone"  # Set by link.js.
YEAR = 365 * 24 * 3600
# The only scripts that a page may hold in itself.
_INLINE = {name: static_files.source(name) for name in ("later.js", "stopped.js")}
_INLINE_HASHES = " ".join(
    f"'sha256-{b64encode(sha256(text.encode()).digest()).decode()}'" for text in _INLINE.values()
)
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; style-src 'self' 'unsafe-inline';"
        f" script-src 'self' {_INLINE_HASHES};"
        " connect-src 'self'; img-src data:; form-action 'self'; base-uri 'none';"
        " frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}
_SIGNED_SUM = re.compile(r"[−+][^\s\d&]{1,4}\d(?:[.,]?\d)*")  # With no "&", so no entity is split.
# Set only while a template is drawn, so that macros need not be handed it.
_wording: ContextVar[Wording] = ContextVar("wording")


class ClockUpdate(TypedDict):
    """What scripts/clock.js counts by."""

    faces: list[dict[str, object]]  # The words of each level to come, and when it `ends`.
    left: float | None  # Seconds, while it is paused.
    warning: str
    large: bool


class Update(TypedDict):
    """What a stream sends a page: see scripts/link.js."""

    parts: dict[str, str]  # HTML, by the id of the element that holds it.
    version: NotRequired[int]
    title: NotRequired[str]
    news: NotRequired[str]  # For a screen reader.
    spoken: NotRequired[str]  # For a TV.
    known: NotRequired[bool]  # The stream's key has a seat, or waits for one.
    standing: NotRequired[str]  # Which of the two, or what became of its request.
    club: NotRequired[str]  # The name under which that key is kept from night to night.
    turn: NotRequired[bool]
    moment: NotRequired[str]
    takeaway: NotRequired[str]  # A link's fragment, with enough to carry on without the host.
    clock: NotRequired[ClockUpdate]
    outdated: NotRequired[bool]  # The page is to reload.


def _say(value: Words | str | jinja2.Undefined) -> str | jinja2.Undefined:
    """What `{{ value }}` prints, before it is escaped."""
    if isinstance(value, str | jinja2.Undefined):
        return value
    return _wording.get().say(value)


def _with_whole_sums(said: Words) -> Markup:
    """Browsers break a line between a sign and a currency's symbol, and a loss reads as a win."""
    text = str(escape(_wording.get().say(said)))
    return Markup(_SIGNED_SUM.sub(r'<span class="sum">\g<0></span>', text))


def _card_svg(pictured: Pictured, *, large: bool = False) -> Markup:
    return Markup(cards.card_svg(pictured, large=large, inline=True))


@cache
def _style(name: str) -> Markup:
    """Styles go in the page itself, so that one request shows the score."""
    return Markup(static_files.source(name))


class _Templates(jinja2.Environment):
    def make_globals(self, d: MutableMapping[str, object] | None) -> dict[str, object]:
        """Jinja's own is a ChainMap, and copying that took a quarter of each move's drawing."""
        return {**self.globals, **(d or {})}


templates = _Templates(
    loader=jinja2.FileSystemLoader(Path(__file__).parents[1] / "templates"),
    autoescape=True,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
    optimized=False,  # Or a constant would be worded once, for whoever came first.
    undefined=jinja2.StrictUndefined,
    finalize=_say,
)
templates.filters.update(say=_say, whole_sums=_with_whole_sums)
templates.globals.update(
    Message=words.Message,
    Plural=words.Plural,
    Term=words.Term,
    Cash=words.Cash,
    Day=words.Day,
    Typed=words.Typed,
    Verbatim=words.Verbatim,
    listing=words.listing,
    mentions=words.mentions,
    sentences=words.sentences,
    side_by_side=words.side_by_side,
    Pictured=Pictured,
    LANGUAGES=LANGUAGES,
    badge_colour=lambda number: badges.badge_colour(number, _wording.get().names),
    initial=badges.initial,
    card_words=cards.card_words,
    card_svg=_card_svg,
    chips_svg=lambda pot: Markup(chips.chips_svg(pot, inline=True)),
    qr_svg=lambda text: Markup(qr.svg(text)),
    card_shapes=Markup(shapes.shared_shapes()),
    style=_style,
    script_text=lambda name: Markup(_INLINE[name]),
    file_path=static_files.path,
    edition=static_files.edition,
)


@contextmanager
def _speaking(wording: Wording) -> Iterator[None]:
    token = _wording.set(wording)
    try:
        yield
    finally:
        _wording.reset(token)


def language_of(request: Request) -> Language:
    """The one picked on a page, or else the browser's own."""
    picked = request.query_params.get("lang") or request.cookies.get(LANGUAGE_COOKIE)
    tags = accepted(request.headers.get("Accept-Language", ""))
    language = language_for(picked[:35], *tags) if picked else language_for(*tags)
    return language.in_zone(request.cookies.get(ZONE_COOKIE, ""))


def part(name: str, wording: Wording, /, **values: object) -> Markup:
    """A template as HTML. Any `Words` that it prints are said by `wording`."""
    with _speaking(wording):
        return Markup(templates.get_template(name).render(values, language=wording.language))


@lru_cache(maxsize=4096)
def _steady_part(
    name: str,
    language: Language,
    names: tuple[tuple[Player, str], ...],
    money: Currency,
    /,
    **values: Hashable,
) -> Markup:
    return part(name, Wording(language, dict(names), money), **values)


def steady_part(name: str, wording: Wording, /, **values: Hashable) -> Markup:
    """A part that most moves leave as it was. It is drawn again only when its values differ."""
    names = tuple(wording.names.items())
    return _steady_part(name, wording.language, names, wording.money, **values)


def page(
    request: Request, name: str, wording: Wording, status: int = 200, /, **values: object
) -> Response:
    """A whole page. Its links start from `root`, so that they work behind a path prefix too."""
    root = "../" * (request.url.path.count("/") - 1)
    html = part(name, wording, root=root, **values).encode(errors="replace")
    response = Response(html, status, _HEADERS, "text/html")
    if "lang" in request.query_params:
        response.set_cookie(LANGUAGE_COOKIE, wording.language.code, max_age=YEAR)
    return response
