"""Build the static site from the packages installed here. Nothing is downloaded.

usage: python scripts/build_site.py [FOLDER]
"""

import hashlib
import io
import json
import re
import sys
import zipfile
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from packaging.requirements import Requirement

from companion.hosts.webclient import PAGE, files, read

ROOT = Path(__file__).resolve().parents[1]
MARK = ".tableside-site"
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
    r"|^babel/(messages/|locale-data/(?!(root|en|en_001|en_IN)\.dat))"
)
# What Chrome needs before it can start; the progress bar counts against it.
_START = (
    "main.dart.wasm",
    "canvaskit/skwasm.wasm",
    "pyodide/pyodide.asm.wasm",
    "pyodide/python_stdlib.zip",
    "app.zip",
)


def _needed(name: str, found: set[str]) -> set[str]:
    for requirement in map(Requirement, distribution(name).requires or ()):
        wanted = requirement.marker is None or requirement.marker.evaluate(_BROWSER)
        if wanted and (other := distribution(requirement.name).name) not in found:
            found.add(other)
            _needed(other, found)
    return found


def _code() -> Iterator[tuple[str, Path]]:
    yield "main.py", ROOT / "main.py"
    for package in ("companion", "engines"):
        for file in sorted((ROOT / package).rglob("*")):
            if file.is_file() and "__pycache__" not in file.parts:
                yield file.relative_to(ROOT).as_posix(), file
    for name in sorted(_needed("tableside", set())):
        for entry in distribution(name).files or ():
            if not _UNUSED_CODE.search(entry.as_posix()):
                yield f"__pypackages__/{entry.as_posix()}", Path(str(entry.locate()))


def _archive() -> bytes:
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, file in _code():
            archive.writestr(zipfile.ZipInfo(name), file.read_bytes(), zipfile.ZIP_DEFLATED, 9)
    return data.getvalue()


def site() -> dict[str, bytes]:
    built = {name: read(file) for name, file in files().items() if not _UNUSED_FILES.search(name)}
    built |= {name: read(PAGE / name) for name in ("site.js", "s.html")}
    built["app.zip"] = _archive()
    built["index.html"] = built["index.html"].replace(
        b'<script src="flutter_bootstrap.js" async></script>',
        b'<script src="python.js"></script>\n<script src="site.js"></script>',
    )
    first = ["./", "index.html", "boot.js", "python.js", "site.js", "manifest.json", "favicon.png"]
    listing = {
        "version": hashlib.sha256(b"".join(built[name] for name in sorted(built))).hexdigest()[:16],
        "bytes": sum(len(built[name]) for name in _START),
        "files": sorted(built),
        "first": [*first, "icons/icon-192.png", "awake.mp4"],
        "later": [*(name for name in built if name.startswith("fonts/")), "s.html"],
    }
    built["sw.js"] = f"const SITE = {json.dumps(listing)};\n".encode() + read(PAGE / "sw.js")
    return built | {MARK: b""}


def main(folder: Path) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / MARK).exists():
        sys.exit(f"{folder} has other files in it. Name a new or empty folder.")
    for name, data in site().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    print(f"The site is in {folder}. Serve it over https, so that it can work offline.")


if __name__ == "__main__":
    main(Path(sys.argv[1] if len(sys.argv) > 1 else "site"))
