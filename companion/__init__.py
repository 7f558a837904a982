"""Tableside. Its public surface is the command, the record and the HTTP API: see docs/api.md."""

from pathlib import Path

__version__ = "1.0.0"

_HERE = Path(__file__).parent
# A wheel carries the assets inside the package; a checkout has them beside it.
ASSETS = _HERE / "assets" if (_HERE / "assets").is_dir() else _HERE.parent / "assets"
