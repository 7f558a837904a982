"""A file as rows of cells: one grid for a CSV, and one for each worksheet of a workbook."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from decimal import Decimal
from functools import cache, partial
from typing import Any, TypeAlias

from engines.refusal import Refusal
from engines.words import Message, Typed, Words, side_by_side

MOST_FILES = 2000
MOST_BYTES = 10_000_000  # This and the next two are of all the files together.
MOST_UNPACKED = 30_000_000  # A workbook is a zip.
MOST_CELLS = 1_000_000
# What `grids_of` imports, by distribution. The static site fetches them only when they are needed.
LIBRARIES = ("beautifulsoup4", "chardet", "defusedxml", "openpyxl")

_SEPARATORS = "\t;|,"  # A comma comes last, as it may be a decimal mark.
# A short file in Windows-1252 is often mistaken for one of these.
_UNLIKELY = ("MacRoman", "ISO-8859-1", "ISO-8859-9", "Windows-1254")
# What programs add: a guard against formulas, and pandas' name for a column that has none.
_ADDED = re.compile(r"^'(?=\s*[=+\-@＝＋－＠])|^Unnamed: \d\w*$")
_REPEATED = re.compile(r"(.*[^\W\d].*)\.\d+")
_ALL = slice(None)

Cell: TypeAlias = str | Decimal  # A workbook's numbers need no reading. Its dates are ISO text.
Cells: TypeAlias = Sequence[Cell]


def _letters(column: int) -> str:
    """
    >>> _letters(0), _letters(26)
    ('A', 'AA')
    """
    return (_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


@dataclass(frozen=True, eq=False)
class Grid:
    file: str
    worksheet: str  # Empty for a CSV.
    rows: Sequence[Cells]  # All of one length.
    first_row: int = 1  # As the spreadsheet numbers it.
    first_column: int = 0
    unsaved: Sequence[str] = ()  # Cells such as C2, whose formula was saved with no value.

    @property
    def title(self) -> Words:
        return side_by_side(Typed(self.file), Typed(self.worksheet))

    @property
    def name(self) -> str:
        """For an answer about it, such as "Log", or "Log:E1" for a part."""
        corner = f":{self.letter(0)}{self.first_row}"
        return (self.worksheet or self.file) + ("" if corner == ":A1" else corner)

    def column(self, at: int, under: int) -> list[Cell]:
        """The first cells under that row that are not empty: enough to tell what it holds."""
        return [row[at] for row in self.rows[under + 1 : under + 500] if row[at] != ""]

    def letter(self, column: int) -> str:
        return _letters(self.first_column + column)

    def part(self, rows: slice = _ALL, columns: slice = _ALL) -> "Grid":
        cells = [row[columns] for row in self.rows[rows]]
        top, left = self.first_row + (rows.start or 0), self.first_column + (columns.start or 0)
        return Grid(self.file, self.worksheet, cells, top, left)


@dataclass
class Allowance:
    """What is left for the rest of one import's files. A small file can hold a vast grid."""

    cells: int = MOST_CELLS
    unpacked: int = MOST_UNPACKED


def unusable(why: Words) -> Refusal:
    return Refusal("bad_spreadsheet", why)


def _too_large() -> Refusal:
    message = Message("It is too large: the limit is {most} cells in all.", most=MOST_CELLS)
    return Refusal("too_large", message)


def check_size(sizes: Sequence[int]) -> None:
    if len(sizes) > MOST_FILES or sum(sizes) > MOST_BYTES:
        message = Message(
            "That is too much at once. The limit is {files} files, and {size} MB in all.",
            files=MOST_FILES,
            size=MOST_BYTES // 1_000_000,
        )
        raise Refusal("too_large", message)


def _cell(value: object) -> Cell:
    match value:
        case None:
            return ""
        case date():
            return value.isoformat()
        case int() | float() if not isinstance(value, bool) and abs(value) < 1e20:
            return Decimal(str(value))
    return _ADDED.sub("", " ".join(str(value).split()))[:500]


def _unnumbered(titles: list[Cell]) -> list[Cell]:
    """pandas numbers a heading that comes again.

    >>> _unnumbered(["Ana", "Ana.1", "Ben.1", "12", "12.1"])
    ['Ana', 'Ana', 'Ben.1', '12', '12.1']
    """
    every = set(titles)
    return [
        found[1] if (found := _REPEATED.fullmatch(str(title))) and found[1] in every else title
        for title in titles
    ]


def _squared(rows: Iterable[Sequence[object]], left: Allowance) -> list[Cells]:
    read, count = list[list[Cell]](), 0
    for row in rows:
        count += len(row) or 1
        if count > 2 * MOST_CELLS:  # Cells that are only formatted come too.
            raise _too_large()
        cells = [*map(_cell, row)]
        while cells and cells[-1] == "":
            cells.pop()
        read.append(cells if read else _unnumbered(cells))
    while read and not read[-1]:
        read.pop()
    width = max(map(len, read), default=0)
    left.cells -= width * len(read)
    if left.cells < 0:
        raise _too_large()
    return [cells + [""] * (width - len(cells)) for cells in read]


def _rows(sheet: Any) -> Any:
    sheet.reset_dimensions()  # Some programs write them wrong.
    return sheet.iter_rows()


def _values(sheet: Any, empty: set[str]) -> Iterator[list[object]]:
    """Adds to `empty` the cells that are stored with no value, not even a formula's empty text."""
    for row in _rows(sheet):
        bare = (cell for cell in row if cell.value is None and cell.data_type == "n")
        empty.update(cell.coordinate for cell in bare if hasattr(cell, "coordinate"))
        yield [cell.value for cell in row]


def _worksheets(file: str, data: bytes, left: Allowance) -> Iterator[Grid]:
    import openpyxl  # noqa: PLC0415 - slow to load, and rarely needed

    with zipfile.ZipFile(io.BytesIO(data)) as packed:
        left.unpacked -= sum(part.file_size for part in packed.infolist())
    if left.unpacked < 0:
        size = MOST_UNPACKED // 1_000_000
        message = Message("It is too large: workbooks can unpack to {size} MB in all.", size=size)
        raise Refusal("too_large", message)
    warnings.filterwarnings("ignore", module="openpyxl")  # Of styles and charts that it skips.
    load = partial(openpyxl.load_workbook, read_only=True)
    formulas = cache(lambda: load(io.BytesIO(data)))  # It gives values or formulas, never both.
    for sheet in load(io.BytesIO(data), data_only=True):
        empty: set[str] = set()
        rows = _squared(_values(sheet, empty), left)
        cells = (cell for row in _rows(formulas()[sheet.title]) for cell in row) if empty else ()
        unsaved = [it.coordinate for it in cells if it.data_type == "f" and it.coordinate in empty]
        yield Grid(file, sheet.title, rows, unsaved=unsaved)


def _text(file: str, data: bytes, left: Allowance) -> Iterator[Grid]:
    from bs4 import UnicodeDammit  # noqa: PLC0415 - slow to load, and rarely needed

    read = UnicodeDammit(data, known_definite_encodings=["utf-8"], exclude_encodings=_UNLIKELY)
    text = read.unicode_markup or ""
    if "\0" in text:
        raise csv.Error
    # The sniffer is misled by titles and notes, so it is shown an ordinary row.
    lines = [line[:2000] for line in text.splitlines()[:200] if re.search(f"[{_SEPARATORS}]", line)]
    lines.sort(key=lambda line: sum(map(line.count, _SEPARATORS)))
    sniffer = csv.Sniffer()
    # Of the marks in that row, the separator is in the headings too. A decimal comma is none.
    wordy = [re.sub(r"\d,\d", "", line) for line in lines]
    sniffer.preferred = sorted(_SEPARATORS, key=lambda it: -sum(it in line for line in wordy))
    separator = sniffer.sniff("".join(lines[len(lines) // 2 :][:1]), _SEPARATORS).delimiter
    # Strictly, or a quotation mark that is never closed would swallow the rows after it.
    file_like = io.StringIO(text, newline="")
    rows = csv.reader(file_like, delimiter=separator, skipinitialspace=True, strict=True)
    yield Grid(file, "", _squared(rows, left))


def about_file(title: Words, refusal: Refusal) -> Refusal:
    why = Message("{file} was not imported. {why}", file=title, why=refusal.message)
    return Refusal(refusal.code, why)


def grids_of(file: str, data: bytes, left: Allowance) -> list[Grid]:
    try:
        grids = (_worksheets if data.startswith(b"PK\3\4") else _text)(file, data, left)
        if filled := [grid for grid in grids if grid.rows]:
            return filled
        refusal = unusable(Message("It is empty."))
    except Refusal as refused:
        refusal = refused
    except ImportError:
        raise
    except Exception:  # A damaged workbook can fail in any of openpyxl's parts.
        refusal = unusable(Message("It cannot be read as a table. Save it as CSV or .xlsx."))
    raise about_file(Typed(file), refusal)
