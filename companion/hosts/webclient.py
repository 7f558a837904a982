"""Flet's web client with our own page and assets: for the server, and for the static site."""

import json
from pathlib import Path

import flet_web

from companion import ASSETS
from companion.hosts import page_words

PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("boot.js", "comforts.js", "touches.js", "link.js", "socket.js")


def files() -> dict[str, Path | bytes]:
    """Everything that a browser may ask for, by its path."""
    found: dict[str, Path | bytes] = {}
    for folder in (Path(flet_web.get_package_web_dir()), ASSETS):
        found |= {
            file.relative_to(folder).as_posix(): file
            for file in folder.rglob("*")
            if file.is_file()
        }
    found |= {name: PAGE / name for name in ("index.html", "manifest.json")}
    # One request rather than five, on a link where each takes a round trip.
    scripts = [page_words.script(), *((PAGE / name).read_bytes() for name in _SCRIPTS)]
    found["boot.js"] = b"\n".join(scripts)
    found["words.js"] = page_words.script()  # For s.html.
    # Flet's own list has 800 kB of mathematics and iOS fonts, all fetched at start.
    fonts = {"MaterialIcons": "fonts/MaterialIcons-Regular.otf", "Roboto": "fonts/roboto.woff2"}
    manifest = [{"family": family, "fonts": [{"asset": file}]} for family, file in fonts.items()]
    found["assets/FontManifest.json"] = json.dumps(manifest).encode()
    # Flet's service worker does nothing but remove itself, and would take ours with it.
    bootstrap = read(found["flutter_bootstrap.js"])
    found["flutter_bootstrap.js"] = bootstrap.replace(b"serviceWorkerSettings: {", b"unused: {")
    return found


def read(file: Path | bytes) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()
