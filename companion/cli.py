"""The `tableside` command."""

import argparse
import asyncio
import io
import json
import os
import sys
import time
import webbrowser
from collections.abc import Sequence
from contextlib import closing, suppress
from pathlib import Path

from companion import __version__, qr
from companion.hosts import listening
from companion.live import keys
from companion.live.addresses import Reach, base_url, host_url
from companion.live.hall import Hall
from companion.store.sqlite import FILE, SqliteStore
from companion.table import exports, record
from companion.table.log import Table
from companion.table.scoreboard import scoreboard
from companion.table.view import view
from engines.refusal import Refusal

_ADDRESS_FILE = "address.txt"  # Where the last server listened, for the links of `tables`.


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError(f"a port is a number up to 65535, not {text!r}")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="tableside",
        description="The phone in the middle of the card table. With no command, serves the app"
        " and prints its address and a QR code.",
        allow_abbrev=False,
    )
    add = parser.add_argument
    add(
        "--version",
        action="version",
        version=f"Tableside {__version__} (record format {record.FORMAT})",
    )
    add("--host", default="0.0.0.0", metavar="H", help="the address to listen on (default: all)")
    add(
        "--port",
        type=_port,
        default=listening.PORT,
        metavar="P",
        help="default: %(default)s; 0 picks a free one",
    )
    add(
        "--data",
        type=Path,
        default=listening.data_folder(),
        metavar="DIR",
        help="where tables are kept (default: %(default)s)",
    )
    add("--public-url", metavar="URL", help="the address for links and QR codes, as behind a proxy")
    add("--tls-cert", metavar="FILE", help="serve https with this PEM certificate")
    add("--tls-key", metavar="FILE", help="and this PEM key")
    add("--no-browser", action="store_true", help="do not open the app on this computer")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")
    replay = commands.add_parser("replay", help="replay records, and print how each stands")
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    replay.add_argument(
        "--json", action="store_true", help="one line a file: the view, or an error"
    )
    tables = commands.add_parser(
        "tables", help="list stored tables, with links that take over as host"
    )
    tables.add_argument("--data", type=Path, default=argparse.SUPPRESS, metavar="DIR")
    return parser


def _replayed(file: Path) -> Table:
    try:
        with file.open("rb") as opened:
            data = opened.read(record.MOST_BYTES + 1)
    except OSError as error:
        raise record.BadRecord("unreadable", f"It cannot be read: {error.strerror}.") from None
    return record.replay(record.read_record(record.parse_json(data)))


def _replay(files: Sequence[Path], *, as_json: bool) -> int:
    status = 0
    for file in files:
        try:
            table = _replayed(file)
        except record.BadRecord as bad:
            status = 1
            if as_json:
                print(
                    json.dumps(
                        {"error": {"entry": bad.entry, "code": bad.code, "message": bad.message}}
                    )
                )
            else:
                print(f"{file}: {bad.sentence}", file=sys.stderr)
            continue
        board = scoreboard(table)
        words = (
            f"{file}: {board.title}. {board.terms}. {board.headline}.\n\n{exports.summary(table)}\n"
        )
        print(json.dumps(view(table)) if as_json else words)
    return status


async def _list_tables(store: SqliteStore, base: str) -> None:
    hall = Hall(store)
    for code in await store.codes():
        try:
            live, key = await hall.open(code), keys.new_key()
            # Only hashes are stored, so each link has a key of its own.
            await store.add_host_key(code, keys.hashed(key))
        except Refusal as refusal:
            print(f"{code}  {refusal.message}")
            continue
        day, names = (
            time.strftime("%Y-%m-%d", time.localtime(live.created)),
            live.table.named(live.table.night.seated),
        )
        print(f"{code}  {day}  {', '.join(names)}{'  (damaged)' * (not live.whole)}")
        print(f"  {host_url(base, code, key)}")
        hall.drop_idle(0)


def _tables(options: argparse.Namespace) -> None:
    if not (options.data / FILE).exists():
        print(f"There are no tables in {options.data}.")
        return
    base = _best_url(Reach(options.host, options.port))
    with suppress(OSError):
        base = (options.data / _ADDRESS_FILE).read_text(encoding="utf-8").strip() or base
    with closing(SqliteStore(options.data, alone=False)) as store:
        asyncio.run(_list_tables(store, base_url(options.public_url or base)))


def _own_url(reach: Reach) -> str:
    return reach.url("localhost" if reach.host in ("0.0.0.0", "::") else reach.host)


def _best_url(reach: Reach) -> str:
    return next((address.url for address in reach.addresses()), _own_url(reach))


def _announce(reach: Reach, folder: Path) -> None:
    if addresses := reach.addresses():
        print(f"Tableside is at {addresses[0].url}\nOpen that on the table's phone, or scan:")
        print(qr.terminal(addresses[0].url), end="")
        for other in addresses[1:]:
            print(f"Also at {other.url} ({other.label})")
    else:
        print(
            f"Tableside is at {_own_url(reach)}\n"
            "No other phone can reach it: that takes a network, and no --host."
        )
    print(f"Tables are kept in {folder}. Ctrl-C stops it.", flush=True)


def _serve(options: argparse.Namespace) -> None:
    if bool(options.tls_cert) != bool(options.tls_key):
        raise Refusal("bad_tls", "--tls-cert and --tls-key go together.")
    tls = (options.tls_cert, options.tls_key) if options.tls_cert else None
    public_url = base_url(options.public_url) if options.public_url else ""
    with (
        closing(SqliteStore(options.data)) as store,
        listening.bind(options.host, options.port) as listener,
    ):
        from companion.hosts import server  # noqa: PLC0415 - `replay` need not wait for Flet

        reach = Reach(
            options.host, listener.getsockname()[1], "https" if tls else "http", public_url
        )
        hall = Hall(store)
        config = server.configure(hall, reach, tls)
        with suppress(OSError):
            (options.data / _ADDRESS_FILE).write_text(_best_url(reach), encoding="utf-8")
        _announce(reach, options.data)
        # With no display, Python would open a text browser over this terminal.
        headless = sys.platform == "linux" and not {"DISPLAY", "WAYLAND_DISPLAY"} & set(os.environ)
        if not options.no_browser and not headless:
            webbrowser.open(_own_url(reach))
        server.serve(hall, config, listener)


def main(arguments: Sequence[str] | None = None) -> int:
    options = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # An old console must not stop at a name.
    try:
        if options.command == "replay":
            return _replay(options.files, as_json=options.json)
        with suppress(KeyboardInterrupt):
            (_tables if options.command == "tables" else _serve)(options)
    except Refusal as refusal:
        print(refusal.message, file=sys.stderr)
        return 1
    return 0
