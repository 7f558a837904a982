"""Save everything, and bring it in again: one zip file, with a record for each table and club."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from companion.log.json_input import BadRecord, check_size, parse_json
from companion.service import clock_record, imports, paying_record
from companion.service.clubs.accounts import accounts_for
from companion.service.copies import Ahead
from companion.service.imports import HeldLog
from companion.service.registry import Registry
from companion.service.time_slices import in_slices
from companion.table.record import with_field
from engines.refusal import Refusal
from engines.words import Message, Typed, Verbatim, Words

SUFFIX = ".zip"
MOST_BYTES = 60_000_000
_MOST_IN_ONE = 64_000_000  # Unpacked. A club's record holds all its nights.
_PIECE = 100_000
_MOST_FROM_A_STRANGER = 100_000_000  # Unpacked, with each record counted as at least a piece.


@dataclass
class Brought:
    added: list[HeldLog] = field(default_factory=list)
    skipped: int = 0  # They were here already.
    later: list[tuple[object, HeldLog]] = field(default_factory=list)  # For `imports.update`.
    notes: list[Words] = field(default_factory=list)  # What failed, or is not as expected.


class Packed(NamedTuple):
    data: bytes
    failed: list[Words]  # What is missing from it, and why.
    has_paying: bool  # It holds payment details or waiting claims.


def is_everything(data: bytes) -> bool:
    return data.startswith(b"PK")


def _about(name: Words, what: Words) -> Words:
    return Message("{heading}: {body}", heading=name, body=what)


async def save(registry: Registry, held: Mapping[str, str]) -> Packed:
    """`held` has a host key for each code. A club's nights go in its record, if it has one."""
    data, failed, has_paying = io.BytesIO(), [], False
    packed: set[str] = set()
    clubs_first = sorted(await registry.with_nights(held), key=lambda each: each.kind != "club")
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for listed in clubs_first:
            key = held.get(listed.code) or held.get(listed.club or "")
            if not key or listed.club in packed:
                continue
            was_open = listed.code in registry.logs
            try:
                keeper = registry.clubs if listed.kind == "club" else registry
                running = await keeper.open(listed.code)
                # A night that is packed without its club must not take the club's details along.
                paying = {} if listed.club else paying_record.write(accounts_for(running).books)
                clocks = await clock_record.write(running, run_on=False)
                text = with_field(await running.record(key), paying_record.FIELD, paying)
                record = with_field(text, clock_record.FIELD, clocks).encode()
                check_size(len(record), _MOST_IN_ONE)
            except Refusal as refusal:
                failed.append(_about(Verbatim(listed.code), refusal.message))
                continue
            if running.warning:
                failed.append(_about(Verbatim(listed.code), running.warning))
            has_paying = has_paying or bool(paying)
            with archive.open(f"{listed.kind}-{listed.code}.json", "w") as file:
                async for start in in_slices(range(0, len(record), _PIECE)):
                    file.write(record[start : start + _PIECE])
            check_size(data.tell(), MOST_BYTES)
            packed.add(listed.code)
            if not was_open:
                registry.let_go(listed.code)
    check_size(data.tell(), MOST_BYTES)
    return Packed(data.getvalue(), failed, has_paying)


def _damaged() -> BadRecord:
    return BadRecord("malformed", Message("This file is damaged, or was not saved by Tableside."))


def _unpacked(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> object:
    check_size(member.file_size, _MOST_IN_ONE)
    try:
        with archive.open(member) as file:
            return parse_json(file.read(_MOST_IN_ONE), _MOST_IN_ONE)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError):
        raise _damaged() from None


async def bring_in(
    registry: Registry,
    data: bytes,
    address: str = "",
    held: Mapping[str, str] | None = None,
    *,
    public: bool = False,
) -> Brought:
    """Nothing that is here is changed. `held` has a host key for each code."""
    check_size(len(data), MOST_BYTES)
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise _damaged() from None
    members = [each for each in archive.infolist() if each.filename.endswith(".json")]
    if not members:
        raise _damaged()
    if public:
        check_size(sum(max(each.file_size, _PIECE) for each in members), _MOST_FROM_A_STRANGER)
    registry.rates.new_tables.spend(address)
    brought, here = Brought(), await imports.holdings(registry, held or {})
    with registry.rates.new_tables.waived(address):
        async for member in in_slices(members):
            name = Typed(member.filename[:40])
            try:
                raw = _unpacked(archive, member)
                imported = await imports.bring_in(registry, raw, here, address)
            except Refusal as refusal:
                brought.notes.append(_about(name, refusal.message))
                continue
            if imported.is_new:
                brought.added.append(imported.log)
                brought.notes += [_about(name, note) for note in imports.notes(raw, imported)]
            elif imported.ahead is Ahead.FILE:
                brought.later.append((raw, imported.log))
            else:
                brought.skipped += 1
    return brought
