"""A club as text for the group chat, and as a spreadsheet with a row for each night and line."""

from collections.abc import Iterator, Sequence

from companion.club.nights import ClubNight, NightLine
from companion.club.standings import season
from companion.club.state import Club
from companion.language.languages import ENGLISH, Language
from companion.money.books import MAY_CHANGE, Books
from companion.money.ledger_lines import Amounts
from companion.table.chat_messages import debt_lines, label, with_link
from companion.table.exports import spreadsheet
from engines.players import KITTY
from engines.words import Cash, Message, Typed, Verbatim, Words, side_by_side


def what_heading(currency: Words) -> Words:
    return Message("What ({currency})", currency=currency)


def night_label(code: Words) -> Words:
    return Message("Night {code}", code=code)


def _title(night: ClubNight) -> Words:
    return night_label(Verbatim(night.code))


def winnings_label(of: Words) -> Words:
    return Message("{heading}: {body}", heading=Message("Winnings"), body=of)


def _rows(club: Club, language: Language) -> Iterator[Sequence[Words]]:
    columns = [*club.members, KITTY]

    def row(moment: str | None, title: Words, amounts: Amounts) -> list[Words]:
        day = language.local_time(moment).date().isoformat() if moment else ""
        return [Verbatim(day), title, *(Cash(amounts.get(who, 0)) for who in columns)]

    yield [Message("Date"), what_heading(Verbatim(club.money.code)), *columns]
    for line in reversed([*club.ledger.lines()]):
        if isinstance(line, NightLine):
            yield row(line.night.summary.started, _title(line.night), line.change)
        else:
            yield row(line.at, label(line), line.change)
    yield row(None, Message("Balance"), club.balances)
    for night in club.by_date:  # Bills, payments and settled results make the two differ.
        if any(night.winnings.get(who, 0) != night.balances.get(who, 0) for who in night.winnings):
            yield row(night.summary.started, winnings_label(_title(night)), night.winnings)
    for number in range(1, len(club.log.seasons) + 1):
        table = season(club, number)
        won = {each.member: each.winnings for each in table.standings}
        yield row(None, winnings_label(table.title), won)


def summary(club: Club, books: Books, link: str = "") -> Words:
    """For the group chat: the standings, told apart from what is owed."""
    table = season(club)
    heading = side_by_side(Typed(club.head.name), table.dates)
    won = [
        side_by_side(each.member, Cash(each.winnings, signed=True), between=" ")
        for each in table.standings
    ]
    due = debt_lines(books, with_ways=not link)
    if due and books.provisional:
        due.append(MAY_CHANGE)
    sections: list[list[Words]] = [
        [heading],
        [Message("Winnings"), *won] if won else [],
        [Message("Still to pay"), *due] if due else [books.nothing_due(in_play=False)],
    ]
    paragraphs = (side_by_side(*lines, between="\n") for lines in sections)
    return club.at_table(with_link(side_by_side(*paragraphs, between="\n\n"), link))


def ledger_csv(club: Club, language: Language = ENGLISH) -> Iterator[bytes]:
    return spreadsheet(_rows(club, language), club.wording(language))
