"""Flet's web client with our own page and assets: for the server, and for the static site."""

import hashlib
from functools import cache
from pathlib import Path

import flet as ft

from companion import ASSETS
from companion.hosts import page_words, takeaway_words
from companion.ui.compat import client_files

PAGE = Path(__file__).with_name("page")
_OWN_SCRIPTS = ("boot.js", "comforts.js", "touches.js", "link.js", "socket.js", "progress.js")
_SCRIPTS = (
    *(PAGE / name for name in _OWN_SCRIPTS),
    PAGE.parents[1] / "web/static/scripts/countdown.js",  # Guests' pages count by it too.
    PAGE / "clock.js",
)


@cache
def edition() -> str:
    """Changes with the page or with Flet. An open page of another edition must reload."""
    page = b"".join(file.read_bytes() for file in sorted({*PAGE.iterdir(), *_SCRIPTS}))
    return hashlib.sha256(page + ft.__version__.encode()).hexdigest()[:12]


def files() -> dict[str, Path | bytes]:
    """Everything that a browser may ask for, by its path."""
    found: dict[str, Path | bytes] = {}
    for folder in (client_files.folder(), ASSETS):
        found |= {
            file.relative_to(folder).as_posix(): file
            for file in folder.rglob("*")
            if file.is_file()
        }
    found |= {name: PAGE / name for name in ("index.html", "manifest.json")}
    # One request rather than several, on a link where each takes a round trip.
    scripts = b"\n".join(file.read_bytes() for file in _SCRIPTS)
    found["boot.js"] = f'const EDITION = "{edition()}";\n'.encode() + scripts
    found["loading.js"] = page_words.script() + (PAGE / "loading.js").read_bytes()
    found["words.js"] = takeaway_words.script()  # For s.html.
    return found | client_files.changed_files()


def read(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()
