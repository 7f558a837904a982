"""The command's options, and its help."""

import argparse
import os
from functools import partial
from pathlib import Path
from typing import Any

from companion import __version__
from companion.cli.terminal import text
from companion.hosts import web_server
from companion.table.record import FORMAT
from engines.words import Message, Typed, Verbatim


class CommandLine(argparse.Namespace):
    command: str | None
    host: str
    port: int
    data: Path
    public_url: str | None
    site_url: str | None
    tls_cert: str | None
    tls_key: str | None
    no_browser: bool
    public: bool
    daily_mb: int
    folder_mb: int
    sessions: int
    files: list[Path]
    file: Path
    json: bool
    revoke: bool
    currency: str
    also: list[str]
    without: list[str]
    same: list[list[str]]
    by_id: bool
    running: bool
    year_first: bool
    undated: str | None


def _port(typed: str) -> int:
    if not typed.isdecimal() or int(typed) > 65535:
        message = Message("a port is a number up to 65535, not {typed}", typed=Typed(typed))
        raise argparse.ArgumentTypeError(text(message))
    return int(typed)


def _count(typed: str) -> int:
    if not typed.isdecimal() or int(typed) < 1:
        message = Message("{typed} is not a whole number above 0", typed=Typed(typed))
        raise argparse.ArgumentTypeError(text(message))
    return int(typed)


def _year(typed: str) -> int:
    if not typed.isdecimal() or not 1900 <= int(typed) < 2100:
        message = Message("{typed} is not a year like 2025", typed=Typed(typed))
        raise argparse.ArgumentTypeError(text(message))
    return int(typed)


def _add_flag(parser: argparse.ArgumentParser, flag: str, **details: Any) -> None:
    """`--public-url` can also come from TABLESIDE_PUBLIC_URL, and so on."""
    action = parser.add_argument(flag, **details)
    if given := os.environ.get(f"TABLESIDE_{action.dest.upper()}"):
        is_switch = action.nargs == 0
        action.default = given.lower() not in ("0", "false", "no", "off") if is_switch else given


def _help(message: Message) -> str:
    return text(message).replace("%", "%%")


def _add_serving_options(parser: argparse.ArgumentParser) -> None:
    add, folder = partial(_add_flag, parser), web_server.data_folder()
    host = Message("the address to listen on (default: all)")
    add("--host", default="0.0.0.0", metavar="H", help=_help(host))
    port = Message("default: {port}; 0 picks a free one", port=Verbatim(str(web_server.PORT)))
    add("--port", type=_port, default=web_server.PORT, metavar="P", help=_help(port))
    data = Message("where tables are kept (default: {folder})", folder=Verbatim(str(folder)))
    add("--data", type=Path, default=folder, metavar="DIR", help=_help(data))
    public = Message("the address for links and QR codes, as behind a proxy")
    add("--public-url", metavar="URL", help=_help(public))
    site = Message("a static site's address, for links that open when this server is off")
    add("--site-url", metavar="URL", help=_help(site))
    add("--tls-cert", metavar="FILE", help=_help(Message("serve https with this PEM certificate")))
    add("--tls-key", metavar="FILE", help=_help(Message("the certificate's PEM key")))
    no_browser = Message("do not open the app on this computer")
    add("--no-browser", action="store_true", help=_help(no_browser))
    strangers = Message("serve strangers' tables too, within quotas")
    add("--public", action="store_true", help=_help(strangers))
    for flag, default, about in (
        ("--daily-mb", 30, Message("with --public: megabytes that an address may store in a day")),
        ("--folder-mb", 2000, Message("with --public: megabytes at which new tables are refused")),
        ("--sessions", 500, Message("with --public: how many hosts' pages may be open")),
    ):
        add(flag, type=_count, default=default, metavar="N", help=f"{_help(about)} [{default}]")


def _add_convert_options(parser: argparse.ArgumentParser) -> None:
    def add(flag: str, about: Message, **details: Any) -> None:
        parser.add_argument(flag, help=_help(about), **details)

    def add_either(dest: str, **ways: Message) -> None:
        group = parser.add_mutually_exclusive_group()
        for name, about in ways.items():
            way = name.replace("_", "-")
            group.add_argument(
                f"--{way}", dest=dest, action="store_const", const=way, help=_help(about)
            )

    parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
    add("--currency", Message('a code such as USD, or "points"'), required=True, metavar="C")
    add("--player", Message("the heading of the players' column"), metavar="COL")
    add("--date", Message("the heading of the dates' column"), metavar="COL")
    add("--net", Message("the heading of the column of what each won or lost"), metavar="COL")
    add_either("unit", cents=Message("1250 is 12.50"), whole=Message("1250 is 1,250.00"))
    add(
        "--year", Message("that of the first night, where dates have none"), type=_year, metavar="Y"
    )
    add_either("order", day_first=Message("3/4 is 3 April"), month_first=Message("3/4 is 4 March"))
    add("--year-first", Message("25-01-16 is in 2025"), action="store_true")
    add("--decimal", Message("the decimal mark"), choices=".,", metavar="MARK")
    add(
        "--rebuys", Message("what a column of rebuys holds"), choices=("money", "count", "included")
    )
    add("--group", Message("only this group's nights"), metavar="NAME")
    add("--running", Message("the figures are each player's total so far"), action="store_true")
    add("--undated", Message("whether figures with no date are nights too"), choices=("yes", "no"))
    repeated = {"action": "append", "default": [], "metavar": "NAME"}
    add("--also", Message("bring in a worksheet or a player that was left out"), **repeated)
    add("--without", Message("leave out a worksheet or a player that is in doubt"), **repeated)
    add("--same", Message("these two are one person"), nargs=2, **repeated)
    add("--by-id", Message("names with the same id are one person"), action="store_true")


def _add_commands(parser: argparse.ArgumentParser) -> None:
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, about: Message) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=_help(about), description=text(about))

    replay = command("replay", Message("replay records, and print how each stands"))
    replay.add_argument("files", nargs="+", type=Path, metavar="FILE")
    as_json = Message("one line a file: the view, or an error")
    replay.add_argument("--json", action="store_true", help=_help(as_json))
    convert = Message("print a club's record, from spreadsheets of past nights")
    _add_convert_options(command("convert", convert))
    tables = command("tables", Message("list stored tables, with links that take over as host"))
    backup = command("backup", Message("copy all tables and clubs to a file, even while serving"))
    restore = command("restore", Message("put a backup in place, and keep what it replaces"))
    owner = command("owner", Message("print a link that hosts every table and club"))
    revoke = Message("make all such links stop working instead")
    owner.add_argument("--revoke", action="store_true", help=_help(revoke))
    for each in (backup, restore):
        each.add_argument("file", type=Path, metavar="FILE")
    for each in (tables, backup, restore, owner):
        each.add_argument("--data", type=Path, default=argparse.SUPPRESS, metavar="DIR")


def parser() -> argparse.ArgumentParser:
    about = Message(
        "The phone in the middle of the card table. With no command, serves the app and prints"
        " its address and a QR code."
    )
    from_outside = Message(
        "Each option can also come from the environment, as {example} does.",
        example=Verbatim("TABLESIDE_PUBLIC_URL"),
    )
    parser = argparse.ArgumentParser(
        "tableside", description=text(about), epilog=text(from_outside), allow_abbrev=False
    )
    version = f"Tableside {__version__} (record format {FORMAT})"
    parser.add_argument("--version", action="version", version=version)
    _add_serving_options(parser)
    _add_commands(parser)
    return parser
