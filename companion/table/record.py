"""The record: a table as a file."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from companion.table.codec import Json, quoted
from companion.table.log import MOST_ENTRIES, Table
from engines.refusal import Refusal

FORMAT = 1
MOST_BYTES = 10_000_000
MOST_DEPTH = 16
# Parsed, each bracket or comma costs tens of bytes. A full record of real play has far fewer.
_MOST_PIECES = 1_000_000


class BadRecord(Refusal):
    """`entry` counts from 1, and is 0 for a fault outside the log."""

    def __init__(self, code: str, message: str, entry: int = 0) -> None:
        super().__init__(code, message)
        self.entry = entry

    @property
    def sentence(self) -> str:
        return f"Entry {self.entry}: {self.message}" if self.entry else self.message


class Record(NamedTuple):
    table: Table  # Before any entry.
    log: Iterable[Any]


def _check_depth(value: object) -> None:
    level = [value]
    for _ in range(MOST_DEPTH + 1):
        inner = (
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        )
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
        if not level:
            return
    raise RecursionError


def parse_json(data: bytes) -> Any:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if len(data) > MOST_BYTES:
        raise BadRecord("too_large", f"A record can be at most {MOST_BYTES // 10**6} MB.")
    if sum(map(data.count, b"[{,")) > _MOST_PIECES:
        raise BadRecord("too_large", f"This holds more than {_MOST_PIECES:,} separate values.")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        message = f"Byte {error.start + 1} is not Unicode text. Save the file as UTF-8."
        raise BadRecord("malformed", message) from None
    try:
        value = json.loads(text)
        _check_depth(value)
    except RecursionError:
        raise BadRecord("malformed", f"This is nested more than {MOST_DEPTH} deep.") from None
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if not text.strip():
            message = "There is nothing in it."
        elif text.lstrip().startswith("{") and _at_end(error):
            message = f"It is cut off at {place}."
        else:
            message = f"It is not JSON at {place}: {error.msg.lower().removesuffix(' at')}."
        raise BadRecord("malformed", message) from None
    except ValueError:
        raise BadRecord("malformed", "It holds a number with far too many digits.") from None
    return value


def _at_end(error: json.JSONDecodeError) -> bool:
    half_a_value = re.fullmatch(r"[\w.-]{0,5}\s*", error.doc[error.pos :])
    return error.msg.startswith("Unterminated") or bool(half_a_value)


def read_record(raw: object) -> Record:
    if not isinstance(raw, dict) or "players" not in raw or "format" not in raw:
        raise BadRecord(
            "malformed", 'This is not a Tableside record: it needs "format" and "players".'
        )
    version, players, log = raw["format"], raw["players"], raw.get("log", [])
    if type(version) is not int or version < 1:
        raise BadRecord("malformed", f'"format" must be {FORMAT}, not {quoted(version)}.')
    if version > FORMAT:
        raise BadRecord(
            "newer_format",
            f"This record has format {quoted(version)}, from a newer Tableside. Update to open it.",
        )
    if not isinstance(players, list) or not all(isinstance(name, str) for name in players):
        raise BadRecord("malformed", '"players" must be a list of names.')
    if not isinstance(raw.get("currency"), str):
        raise BadRecord("malformed", '"currency" must be a code such as "USD", or "points".')
    if not isinstance(log, list):
        raise BadRecord("malformed", '"log" must be a list of actions.')
    if len(log) > MOST_ENTRIES:
        raise BadRecord("too_large", f"A record can have at most {MOST_ENTRIES:,} entries.")
    try:
        return Record(Table.new(raw["currency"], players), log)
    except Refusal as refusal:
        raise BadRecord(refusal.code, refusal.message) from None


def steps(record: Record) -> Iterator[tuple[Table, Json]]:
    """The table after each entry, and that entry as it is stored."""
    table = record.table
    for raw in record.log:
        try:
            table, entry = table.enter(raw)
        except Refusal as refusal:
            raise BadRecord(refusal.code, refusal.message, table.version + 1) from None
        yield table, entry


def replay(record: Record) -> Table:
    table = record.table
    for table, _ in steps(record):  # noqa: B007 - the last one is the answer
        pass
    return table


def compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def write_record(table: Table, entries: Sequence[str]) -> str:
    """One entry a line, from entries that are already JSON."""
    head = compact({"format": FORMAT, "currency": table.money.code, "players": table.first_players})
    return head[:-1] + ',"log":[\n' + ",\n".join(entries) + "\n]}\n"
