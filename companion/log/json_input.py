"""JSON from outside, within limits, and with a clear word on what else a file may be."""

import json
import re

from companion.log.codec import quoted
from companion.log.record_size import MOST_BYTES, MOST_PIECES, pieces_in
from engines.refusal import Refusal
from engines.words import Message, Verbatim, Words

MOST_DEPTH = 16


class BadRecord(Refusal):
    """`entry` counts from 1, and is 0 for a fault outside the log."""

    def __init__(self, code: str, message: Words, entry: int = 0) -> None:
        super().__init__(code, message)
        self.entry = entry

    @property
    def sentence(self) -> Words:
        if not self.entry:
            return self.message
        return Message("Entry {entry}: {cause}", entry=self.entry, cause=self.message)


def malformed(message: Message) -> BadRecord:
    return BadRecord("malformed", message)


def check_format(found: int, newest: int) -> None:
    if found > newest:
        message = Message(
            "This record has format {format}, from a newer Tableside. Update to open it.",
            format=quoted(found),
        )
        raise BadRecord("newer_format", message)


def check_size(length: int, most: int = MOST_BYTES) -> None:
    if length <= most:
        return
    if most < 1_000_000:
        message = Message("This is too large. The limit is {most} kB.", most=most // 1000)
    else:
        message = Message("This is too large. The limit is {most} MB.", most=most // 1_000_000)
    raise BadRecord("too_large", message)


def _is_too_deep(value: object) -> bool:
    level = [value] if isinstance(value, dict | list) else []
    for _ in range(MOST_DEPTH):
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [item for items in inner for item in items if isinstance(item, dict | list)]
    return bool(level)


def _other_file_of_ours(data: bytes) -> Message | None:
    if data.startswith(b"SQLite format 3"):
        return Message("This is a backup of a whole server. Use `tableside restore`.")
    if data.startswith(b"PK\3\4"):
        return Message("This is a zip file. Import it in the app, or unpack it first.")
    return None


def _why_not_json(error: json.JSONDecodeError) -> Message:
    text, line, column = error.doc.lstrip(), error.lineno, error.colno
    if not text:
        return Message("There is nothing in it.")
    if re.match(r"sep=.|[^{\[\n][^\n]{0,200}?[,;\t][^\n]{0,200}?[,;\t]", text):
        return Message("This is a spreadsheet, not a record. Use “Import a spreadsheet”.")
    half_a_value = re.fullmatch(r"[\w.-]{0,5}\s*", error.doc[error.pos :])
    if text.startswith("{") and (half_a_value or error.msg.startswith("Unterminated")):
        return Message("It is cut off at line {line}, column {column}.", line=line, column=column)
    return Message(
        "It is not JSON at line {line}, column {column}: {cause}.",
        line=line,
        column=column,
        cause=Verbatim(error.msg.lower().removesuffix(" at")),
    )


def _unchanged(value: dict[str, object]) -> dict[str, object]:
    """Calling back into Python lets other threads run while a large file is parsed."""
    return value


def parse_json(data: bytes, most: int = MOST_BYTES) -> object:
    """JSON in UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    if message := _other_file_of_ours(data):
        raise malformed(message)
    check_size(len(data), most)
    most_pieces = MOST_PIECES * max(1, most // MOST_BYTES)
    if pieces_in(data) > most_pieces:
        message = Message("This holds more than {most} separate values.", most=most_pieces)
        raise BadRecord("too_large", message)
    try:
        value = json.loads(data.decode(json.detect_encoding(data)), object_hook=_unchanged)
        if _is_too_deep(value):
            raise RecursionError
    except UnicodeDecodeError as error:
        message = Message(
            "Byte {place} is not Unicode text. Save the file as UTF-8.", place=error.start + 1
        )
    except RecursionError:
        message = Message("This is nested more than {most} deep.", most=MOST_DEPTH)
    except json.JSONDecodeError as error:
        message = _why_not_json(error)
    except ValueError:
        message = Message("It holds a number with far too many digits.")
    else:
        return value
    raise malformed(message)
