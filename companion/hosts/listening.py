"""Binding a port and serving on it, as the server and the phone app both do."""

import errno
import os
import socket
from pathlib import Path
from typing import Any

import platformdirs
import uvicorn
from starlette.types import ASGIApp

from engines.refusal import Refusal

PORT = 8550


def data_folder() -> Path:
    return platformdirs.user_data_path("Tableside", appauthor=False)


def bind(host: str, port: int) -> socket.socket:
    try:
        family, kind, protocol, _, address = socket.getaddrinfo(
            host, port, type=socket.SOCK_STREAM
        )[0]
        # With its protocol named, asyncio sends small replies without delay.
        listener = socket.socket(family, kind, protocol)
    except (OSError, UnicodeError):
        raise Refusal("bad_address", f"{host} is not an address of this computer.") from None
    try:
        if os.name == "posix":  # On Windows this would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError as error:
        listener.close()
        if error.errno == errno.EADDRINUSE:
            raise Refusal(
                "port_in_use", f"Port {port} is in use: stop what uses it, or pass another --port."
            ) from None
        raise Refusal(
            "bad_address", f"Cannot listen on {host}, port {port}: {error.strerror}."
        ) from None
    return listener


def config(app: ASGIApp, **more: Any) -> uvicorn.Config:
    # No access log: a table's code is in every address.
    return uvicorn.Config(
        app,
        log_level="warning",
        access_log=False,
        lifespan="off",
        timeout_graceful_shutdown=1,
        **more,
    )
