"""The static site's half. Nothing changes here until the server has said that it has it all."""

import json
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import urlsplit

from companion.service import clock_record, paying_record
from companion.service.access import keys
from companion.service.addresses import host_url
from companion.service.clubs.accounts import ClubAccounts
from companion.service.clubs.running_club import RunningClub
from companion.service.payment_commands import accounts_of
from companion.service.running_log import AnyLog
from companion.service.tables.running_table import RunningTable
from companion.table.record import with_field
from engines.refusal import Refusal
from engines.words import Message, Typed, Verbatim

Movable = RunningTable | RunningClub  # A club's night moves only with its club.


class LiveServer(NamedTuple):
    url: str
    # Given a URL, a key and a body, returns the answer's body. Raises OSError if none comes.
    put: Callable[[str, str, str], Awaitable[str]]

    @property
    def name(self) -> Verbatim:
        return Verbatim(urlsplit(self.url).netloc)


async def whole_record(running: Movable, key: str) -> str:
    """With its payment details and waiting claims."""
    record = await running.record(key)
    accounts = ClubAccounts(running) if isinstance(running, RunningClub) else accounts_of(running)
    return with_field(record, paying_record.FIELD, paying_record.write(accounts.books))


def _key_at(server_url: str, running: Movable, key: str) -> str:
    """The same at every try, with nothing to store beforehand."""
    return keys.derived(key, f"{running.code} {server_url}")


def host_link(running: Movable, key: str) -> str:
    """Of one that has moved."""
    server_url, _, code = running.moved_to.rsplit("/", 2)
    return host_url(server_url, code, _key_at(server_url, running, key), running.kind)


async def _send(server: LiveServer, key: str, record: str, language: str) -> str:
    """Returns the code there."""
    try:
        answer = json.loads(await server.put(f"{server.url}/api/live?lang={language}", key, record))
    except (OSError, ValueError):
        answer = None
    match answer:
        case {"code": str(code)} if keys.read_code(code):
            return keys.read_code(code)
        case {"error": {"message": str(why)}}:
            message = Message(
                "The server did not take it, and nothing has changed. {why}", why=Typed(why)
            )
        case _:
            message = Message(
                "{server} did not answer. Nothing has changed: play on here, or try again.",
                server=server.name,
            )
    raise Refusal("not_moved", message)


async def move(running: Movable, key: str, server: LiveServer, language: str = "en") -> None:
    """Does nothing if it has moved already."""
    await running.refresh()
    if running.moved_to:
        return
    record = await whole_record(running, key)
    if running.warning:
        raise Refusal("damaged", running.warning)
    sent = with_field(record, clock_record.FIELD, await clock_record.write(running, run_on=True))
    code = await _send(server, _key_at(server.url, running, key), sent, language)
    await running.refresh()  # Another tab may have played on.
    if await whole_record(running, key) != record:
        message = Message("It changed here meanwhile, so it has not moved. Try again.")
        raise Refusal("stale", message)
    page = "c" if running.kind == "club" else "t"
    await _leave_behind(running, key, f"{server.url}/{page}/{code}")


async def _leave_behind(running: AnyLog, key: str, moved_to: str) -> None:
    async with running.as_host(key) as locked:
        await locked.change(replace(running.settings, moved_to=moved_to))
