"""`tableside convert`. The record goes to standard output, and all else to standard error."""

import json
import secrets
from pathlib import Path

from companion.cli.arguments import CommandLine
from companion.cli.terminal import complain
from companion.club.state import Club, Head
from companion.money.currency import POINTS, currency
from companion.spreadsheets import columns, grids, people, reading
from companion.spreadsheets.questions import NO, YES, Interview, Unanswered
from engines.refusal import Refusal
from engines.words import (
    AtTable,
    Cash,
    Day,
    Message,
    Told,
    Typed,
    Verbatim,
    Words,
    side_by_side,
)

_ANSWERS = (*columns.NAMED, "unit", "year", "order", "decimal", "rebuys", "group", "undated")


def _bytes(file: Path) -> bytes:
    try:
        with file.open("rb") as opened:
            return opened.read(grids.MOST_BYTES + 1)
    except OSError as error:
        message = Message("It cannot be read: {cause}.", cause=Verbatim(error.strerror or ""))
        raise grids.about_file(Typed(str(file)), Refusal("unreadable", message)) from None


def _answers(options: CommandLine) -> dict[str, str]:
    given = {name: getattr(options, name) for name in _ANSWERS}
    answers = {name: str(answer) for name, answer in given.items() if answer is not None}
    answers |= {f"also {name}": YES for name in options.also}
    answers |= {f"also {name}": NO for name in options.without}
    answers |= {people.same(*names): YES for names in options.same}
    switches = {
        "by id": options.by_id,
        "running": options.running,
        "year first": options.year_first,
    }
    return answers | {name: YES for name, is_on in switches.items() if is_on}


def _report(conversion: reading.Conversion, interview: Interview) -> list[Words]:
    lines: list[Words] = [side_by_side(conversion.summary, conversion.dates)]
    for name, (query, answer) in interview.asked.items():
        if name not in interview.answers:
            taken = Message("Taken as: {answer}", answer=query.ways[answer])
            flags = Verbatim(" | ".join(query.flags))
            lines.append(side_by_side(query.words, query.about, taken, flags))
    lines += interview.notes
    if uneven := conversion.uneven:
        lines.append(side_by_side(conversion.uneven_count, Message("Kept as written")))
        lines += [side_by_side(Day(it.started), Cash(it.gap, signed=True)) for it in uneven]
    return lines + [Told(line, Message("Left out")).words for line in conversion.left_out]


def convert(options: CommandLine) -> int:
    money = currency(POINTS if options.currency.lower() == POINTS else options.currency.upper())
    contents = [(file.name, _bytes(file)) for file in options.files]
    grids.check_size([len(data) for _, data in contents])
    left = grids.Allowance()
    files = [grids.grids_of(name, data, left) for name, data in contents]
    club = Club(Head(secrets.token_hex(16), reading.club_name(files), money))
    interview = Interview(money, _answers(options))
    try:
        conversion = reading.read(files, club, interview)
    except Unanswered as open_question:
        query = open_question.query
        complain(side_by_side(query.about, query.words, query.how, between=" "))
        return 1
    for line in _report(conversion, interview):
        complain(AtTable(line, {}, money.code))
    print(json.dumps(conversion.record()))
    return 0
