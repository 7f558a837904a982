"""Build the static site from the packages installed here. Nothing is downloaded.

usage: python scripts/build_site.py [FOLDER] [--server URL]
"""

import argparse
import hashlib
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from fontTools import subset
from fontTools.ttLib import TTFont
from packaging.requirements import Requirement

from companion.hosts import locales
from companion.hosts.browser import READERS
from companion.hosts.webclient import PAGE, files, read
from companion.language.languages import LANGUAGES
from companion.language.wording import Wording
from companion.service.addresses import base_url
from companion.spreadsheets.grids import LIBRARIES
from engines.refusal import Refusal

ROOT = Path(__file__).resolve().parents[1]
MARK = ".tableside-site"
_ICONS = "assets/fonts/MaterialIcons-Regular.otf"
_BROWSER = {
    "platform_system": "Emscripten",
    "sys_platform": "emscripten",
    "python_version": "3.14",
    "extra": "",
}
_UNUSED_FILES = re.compile(
    r"\.(symbols|map|d\.ts|whl|exe|bat)$|^assets/packages/(?!wakelock)|^canvaskit/(wimp|experimental)"
    r"|^pyodide/(python(_cli.*)?|pyodide\.js)$|^flutter(_service_worker)?\.js$|^icons/(apple|icon-mask|load)"
)
_UNUSED_CODE = re.compile(
    r"__pycache__|\.(so|pyd|pyi)$|^\.\.|/tests?/|^flet/(testing|auth/providers)/"
    r"|\.dist-info/(?!METADATA|licenses/|LICENSE|COPYING)"
)
_SERVER_ONLY = re.compile(r"__pycache__|^companion/(web|hosts/page)/")
# What Chrome needs before it can start; the progress bar counts against it.
_START = (
    "main.dart.wasm",
    "canvaskit/skwasm.wasm",
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "app.zip",
)
# The service worker keeps these before it takes over: enough to show the loading screen.
_FIRST = re.compile(r"^(index\.html|(python|site|boot|loading)\.js|icons/icon-192\.png)$")
# Each browser draws with one of Flutter's renderers, and the app cannot start without it.
_RENDERERS = re.compile(r"^canvaskit/|^main\.dart\.")
# Kept only once they have been used. The rest is kept after the first start.
_WHEN_USED = re.compile(rf"{_RENDERERS.pattern}|^fonts/cjk/|^assets/NOTICES$|^{READERS}$")


def _needed(name: str, found: set[str]) -> set[str]:
    for requirement in map(Requirement, distribution(name).requires or ()):
        wanted = requirement.marker is None or requirement.marker.evaluate(_BROWSER)
        if wanted and (other := distribution(requirement.name).name) not in found:
            found.add(other)
            _needed(other, found)
    return found


def _needed_to_start() -> set[str]:
    return _needed("tableside", set(LIBRARIES)) - set(LIBRARIES)


def _code() -> Iterator[tuple[str, Path]]:
    yield "main.py", ROOT / "main.py"
    for package in ("companion", "engines"):
        for file in sorted((ROOT / package).rglob("*")):
            path = file.relative_to(ROOT).as_posix()
            if file.is_file() and not _SERVER_ONLY.search(path):
                yield path, file
    for path, file in _packages(_needed_to_start()):
        yield f"__pypackages__/{path}", file


def _readers() -> Iterator[tuple[str, Path]]:
    """What only a spreadsheet needs, and the start does not wait for."""
    names = set(LIBRARIES).union(*(_needed(name, set()) for name in LIBRARIES))
    return _packages(names - _needed_to_start())


def _packages(names: set[str]) -> Iterator[tuple[str, Path]]:
    for name in sorted(names):
        for entry in distribution(name).files or ():
            path = entry.as_posix()
            if not _UNUSED_CODE.search(path) and not locales.is_unused(path, LANGUAGES):
                yield path, Path(str(entry.locate()))


def _archive(listed: Iterator[tuple[str, Path]]) -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, file in listed:
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()


def only_our_icons(font: bytes) -> bytes:
    """Flutter fetches its 8,600 icons before it starts, and the screens name about 50."""
    code = "".join(file.read_text("utf-8") for file in (ROOT / "companion/ui").rglob("*.py"))
    named = {name.lower() for name in re.findall(r"[Ii]cons\.(\w+)", code)}
    face, cutter = TTFont(io.BytesIO(font), recalcTimestamp=False), subset.Subsetter()
    glyphs = face.getGlyphOrder()
    cutter.populate(glyphs=[each for each in glyphs if each.removesuffix("_baseline") in named])
    cutter.subset(face)
    data = io.BytesIO()
    face.save(data)
    return data.getvalue()


def _service_worker(built: dict[str, bytes]) -> bytes:
    names = sorted(built)
    vital = [name for name in names if name in _START or _RENDERERS.search(name)]
    listing = {
        "version": hashlib.sha256(b"".join(built[name] for name in names)).hexdigest()[:16],
        "bytes": sum(len(built[name]) for name in _START),
        # A host may minify a script, so only the binary files have a size to be held to.
        "sizes": {name: len(built[name]) for name in vital if name.endswith((".wasm", ".zip"))},
        "files": names,
        "first": ["", *filter(_FIRST.search, names)],
        "always": [name for name in names if not _WHEN_USED.search(name)],
    }
    return f"const SITE = {json.dumps(listing)};\n".encode() + read(PAGE / "sw.js")


def site(server: str) -> dict[str, bytes]:
    built = {name: read(file) for name, file in files().items() if not _UNUSED_FILES.search(name)}
    built["site.js"] = f"const SERVER = {json.dumps(server)};\n".encode() + read(PAGE / "site.js")
    built[_ICONS] = only_our_icons(built[_ICONS])
    built["app.zip"] = _archive(_code())
    built[READERS] = _archive(_readers())
    built["index.html"] = built["index.html"].replace(
        b'<script src="flutter_bootstrap.js" async></script>',
        b'<script src="python.js"></script>\n<script src="site.js"></script>',
    )
    return built | {"sw.js": _service_worker(built), MARK: b""}


def _server(typed: str) -> str:
    """A page that came over https may send nothing over http, so https is the default."""
    try:
        return typed and base_url(typed if "://" in typed else f"https://{typed}")
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(Wording().say(refusal.message)) from None


def main(folder: Path, server: str) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / MARK).exists():
        sys.exit(f"{folder} has other files in it. Name a new or empty folder.")
    for name, data in site(server).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"The site is in {folder}. Serve it over https, so that it can work offline.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", nargs="?", type=Path, default="site")
    parser.add_argument("--server", type=_server, default="", help="where tables can go live")
    main(**vars(parser.parse_args()))
