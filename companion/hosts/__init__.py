"""The three ways to run: a server, a phone app, and a static site."""

import sys


def run_app() -> None:
    """What `main.py` does. Each host imports only what its platform has."""
    if sys.platform == "emscripten":
        from companion.hosts.browser import run  # noqa: PLC0415
    else:
        from companion.hosts.phone import run  # noqa: PLC0415
    run()
