"""Binding a port and serving on it, as the server and the phone app both do."""

import asyncio
import errno
import gc
import os
import signal
import socket
from collections.abc import Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from types import FrameType
from typing import Any

import platformdirs
import uvicorn
from starlette.types import ASGIApp, Receive, Scope, Send

from companion.hosts.windows_accept import keep_accepting
from companion.service import archive
from companion.service.gc_freeze import collector
from companion.service.registry import Registry
from companion.web.events import HANG_UP
from engines.refusal import Refusal
from engines.words import Message, Verbatim

PORT = 8550

# Each of these ends a process unless it is caught. Not every system has them all.
_ENDING = "SIGINT SIGTERM SIGHUP SIGQUIT SIGBREAK SIGUSR1 SIGUSR2 SIGALRM SIGXCPU SIGPWR"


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
        message = Message("{host} is not an address of this computer.", host=Verbatim(host))
        raise Refusal("bad_address", message) from None
    try:
        if os.name == "posix":  # On Windows this would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
        listener.listen(2048)
    except OSError as error:
        listener.close()
        raise _cannot_listen(error, host, port) from None
    return listener


def _cannot_listen(error: OSError, host: str, port: int) -> Refusal:
    if error.errno == errno.EADDRINUSE:
        message = Message(
            "Port {port} is in use. Stop what uses it, or pass another --port.",
            port=Verbatim(str(port)),
        )
        return Refusal("port_in_use", message)
    message = Message(
        "Cannot listen on {address}: {cause}.",
        address=Verbatim(f"{host}:{port}"),
        cause=Verbatim(error.strerror or ""),
    )
    return Refusal("bad_address", message)


def _able_to_hang_up(app: ASGIApp) -> ASGIApp:
    """ASGI can only close politely, which waits for a reader who may never read again."""

    async def with_hang_up(scope: Scope, receive: Receive, send: Send) -> None:
        exchange = getattr(send, "__self__", None)
        if transport := getattr(exchange, "transport", None):
            scope[HANG_UP] = transport.abort
        await app(scope, receive, send)

    return with_hang_up


def config(
    app: ASGIApp,
    tls: tuple[str, str] | None = None,
    *,
    on_phone: bool = False,
    log: dict[str, Any] = uvicorn.config.LOGGING_CONFIG,
) -> uvicorn.Config:
    """`tls` names a certificate and its key. A phone has no websockets, and keeps its logging."""
    certificate, key = tls or (None, None)
    return uvicorn.Config(
        _able_to_hang_up(app),
        server_header=False,
        interface="asgi3",
        log_config=None if on_phone else log,
        log_level="warning",
        access_log=False,  # A table's code is in every address.
        lifespan="off",
        http="h11" if on_phone else "auto",
        ws="none" if on_phone else "auto",
        ws_max_size=archive.MOST_BYTES + 1_000_000,  # An import comes as one message.
        timeout_graceful_shutdown=5,
        ssl_certfile=certificate,
        ssl_keyfile=key,
    )


@contextmanager
def on_ending_signals(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    """A signal that is being ignored stays ignored, as SIGHUP is under `nohup`.

    Not so SIGINT and SIGTERM: a script's background job ignores the first, and is stopped by it.
    """
    known = [signal.Signals[name] for name in _ENDING.split() if hasattr(signal, name)]
    always = (signal.SIGINT, signal.SIGTERM)
    caught = [it for it in known if it in always or signal.getsignal(it) is not signal.SIG_IGN]
    before = {each: signal.signal(each, handler) for each in caught}
    try:
        yield
    finally:
        for each, old_handler in before.items():
            signal.signal(each, old_handler)


class Server(uvicorn.Server):
    """It leaves the signals to whoever runs it."""

    @contextmanager
    def capture_signals(self) -> Iterator[None]:
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        keep_accepting(asyncio.get_running_loop())
        await super().startup(sockets)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        """Streams never end by themselves. A move that is being saved still is."""
        for server in self.servers:
            server.close()
        for connection in list(self.server_state.connections):
            connection.transport.abort()
        await super().shutdown(sockets)


def run(
    registry: Registry,
    config: uvicorn.Config,
    listener: socket.socket,
    chores: Iterable[Callable[[], Coroutine[None, None, None]]],
) -> None:
    """Serve, with the `chores` running meanwhile, until a signal says to stop."""
    server = Server(config)

    def stop(_signal: int, _frame: FrameType | None) -> None:
        server.should_exit = True

    async def serving() -> None:
        gc.freeze()  # Or every full collection walks all the modules, while every table waits.
        gc.callbacks.append(collector.freeze_survivors)
        tasks = [asyncio.create_task(chore()) for chore in (registry.keep_tidy, *chores)]
        try:
            await server.serve([listener])
        finally:
            for task in tasks:
                task.cancel()
        await registry.save_summaries()

    with on_ending_signals(stop), asyncio.Runner(loop_factory=config.get_loop_factory()) as runner:
        runner.run(serving())
