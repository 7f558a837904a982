"""Money as a table's pages show it. A club's night shows the club's payments, and never its own."""

from collections.abc import Mapping

from companion.club.nights import ClubNight
from companion.language.languages import Language
from companion.language.wording import Wording
from companion.money.books import Books
from companion.present.debt_rows import (
    OwnDebts,
    kitty_caveat,
    may_buy_back,
    may_change,
    own_debts,
    playing_elsewhere,
)
from companion.present.scoreboard import Tally, tally
from companion.service import payment_commands
from companion.service.clubs.running_club import RunningClub
from companion.service.tables.running_table import RunningTable
from companion.table.night import Night
from companion.web.http import Running
from companion.web.pages.render import part, steady_part
from engines.players import Player
from engines.words import NOTHING


def books_of(running: RunningTable) -> Books | None:
    """None if this night's code no longer gives a view of its club's money."""
    if running.club and not running.club.shows_money:
        return None
    return payment_commands.accounts_of(running).books


def club_scope(running: Running) -> str:
    """The name under which a phone keeps its seat from one night of a club to the next."""
    club = running if isinstance(running, RunningClub) else running.club
    return club.state.head.id if club else ""


def club_path(running: RunningTable) -> str:
    return f"c/{running.club.public_code}" if running.club and running.club.leads_to_club else ""


def _home_of_books(running: RunningTable) -> str:
    if running.club is None:
        return running.code
    return f"../{club_path(running)}" if running.club.leads_to_club else ""


def member_of(running: RunningTable, who: Player | None) -> Player | None:
    return payment_commands.accounts_of(running).member(who) if who else None


def wording_of(books: Books, language: Language) -> Wording:
    return Wording(language, books.names, books.money)


def tally_of(running: RunningTable) -> Tally:
    return tally(running.table.night, winnings=running.club is not None)


def details_of(running: RunningTable, me: Player) -> tuple[str, Mapping[str, str]]:
    """The name under which this player is paid, and how."""
    books, member = books_of(running), member_of(running, me)
    if books is None or member is None:
        return "", {}
    return books.names[member], books.details_of(member)


def balances_part(running: RunningTable, language: Language) -> str:
    return steady_part(
        "balances.html", running.table.wording(language), tally=tally_of(running), code=running.code
    )


def due_part(
    own: OwnDebts, books: Books, wording: Wording, base: str, home: str, caveat: str
) -> str:
    """What this player has to pay, to confirm and to expect.

    `base` is the page's own address, and `home` that of the books, if the page may lead there.
    """
    if not (own.to_confirm or own.to_pay or own.to_come or own.settler):
        return ""
    return part(
        "own_debts.html", wording, own=own, books=books, base=base, home=home, caveat=caveat
    )


def _is_in_a_hand(night: Night, me: Player) -> bool:
    """While they are, the top of their page is kept for their moves."""
    playing = night.playing
    if playing is None or playing.hand.over:
        return False
    return me in (playing.hand.live if playing.game.one_hand else playing.hand.seats)


def _is_between_games(night: Night) -> bool:
    return night.playing is None or (night.playing.game.one_hand and not night.in_hand)


def _has_finished(running: RunningTable, me: Player) -> bool:
    """Between two hands, a debt at the top would be mistaken for what the last hand cost."""
    night = running.table.night
    if me in may_buy_back(running) or member_of(running, me) in playing_elsewhere(running):
        return False
    return night.playing is None or night.playing.game.one_hand or me not in night.seated


def _payment_parts(
    running: RunningTable, language: Language, member: Player | None, finished: bool, caveat: str
) -> dict[str, str]:
    books = books_of(running)
    if books is None:
        return {"due": "", "settling": "", "payments": ""}
    wording, base = wording_of(books, language), running.code
    own = own_debts(books, member, finished=finished)
    in_play = running.table.night.money_in_play
    caveat = caveat or wording.say(kitty_caveat(books) or NOTHING)
    nothing_due = None if books.debts else books.nothing_due(in_play=in_play)
    rest = steady_part(
        "payments.html",
        wording,
        listed=own.others,
        nothing_due=nothing_due,
        caveat="" if own.to_pay else caveat,
        base=base,
    )
    comes_first = bool(own.others) and _is_between_games(running.table.night)
    return {
        "due": due_part(own, books, wording, base, _home_of_books(running), caveat),
        "settling": rest if comes_first else "",
        "payments": "" if comes_first else rest,
    }


def _tables_part(running: RunningTable, language: Language, tables: tuple[ClubNight, ...]) -> str:
    assert running.club
    return part("club/tables.html", running.club.state.wording(language), nights=tables)


def _tables_to_go_to(running: RunningTable, me: Player | None) -> tuple[ClubNight, ...]:
    """The club's other tables: those where this player sits, or all once play here is over."""
    if not (running.club and running.club.leads_to_club):
        return ()
    tables, member = running.club.other_tables, member_of(running, me)
    own = tuple(table for table in tables if member in table.seated)
    night = running.table.night
    if _is_between_games(night):
        return own or tuple(tables)
    return () if me in night.seated else own


def payment_parts(running: RunningTable, language: Language, me: Player | None) -> dict[str, str]:
    """Each payment is shown once: at the top if it is this player's to make now, else below."""
    caveat = running.table.wording(language).say(may_change(running) or NOTHING)
    if me is None or _is_in_a_hand(running.table.night, me):
        member, finished = None, False
    else:
        member, finished = member_of(running, me), _has_finished(running, me)
    tables = _tables_to_go_to(running, me)
    return {
        "tables": running.once(_tables_part, language, tables) if tables else "",
        **running.once(_payment_parts, language, member, finished, caveat),
    }
