"""Which debts are listed where, on the table's phone and on the guests' pages."""

import time
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from companion.club.nights import EVENING_SECONDS, ClubNight
from companion.money.books import MAY_CHANGE, Books, Debt, Pair
from companion.money.claims import Payments
from companion.present.clock_face import buying_closes
from companion.service.accounts import Accounts
from companion.service.tables import clock
from companion.service.tables.running_table import RunningTable
from engines.players import KITTY, Player
from engines.registry import GAMES
from engines.words import Message, Words, listing


class OwnDebts(NamedTuple):
    """The debts as one player's page lists them."""

    me: Player | None
    to_confirm: tuple[Debt, ...]
    to_pay: tuple[Debt, ...]
    to_come: tuple[Debt, ...]
    others: tuple[Debt, ...]
    settler: Player | None  # Who pays or is paid for them, while there is anything to settle.


def own_debts(books: Books, me: Player | None, *, finished: bool) -> OwnDebts:
    """Until a player has `finished`, a debt is not yet due, unless it has been claimed."""
    debts = books.debts
    to_confirm = tuple(it for it in debts if it.payee is me and it.waiting)
    to_pay = tuple(it for it in debts if it.payer is me and (finished or it.status))
    to_come = tuple(it for it in debts if it.payee is me and finished and it.to_pay)
    others = tuple(it for it in debts if it not in (*to_pay, *to_come))
    settler = books.plan.together.get(me) if me and finished else None
    is_due = any(settler in it.pair for it in debts)
    return OwnDebts(me, to_confirm, to_pay, to_come, others, settler if is_due else None)


def may_buy_back(running: RunningTable) -> tuple[Player, ...]:
    """Those who are out and still seated while rebuys are open. Their debts are not yet due."""
    night, playing = running.table.night, running.table.night.for_money
    timing = playing.game.timing if playing and night.in_hand else None
    if not (playing and timing and timing.buying_closes):
        return ()
    closes = buying_closes(timing.levels(playing.options))
    if running.clock and closes is not None and running.clock.read(clock.now())[0] > closes:
        return ()
    return tuple(who for who in night.seated if who in playing.hand.out)


def _is_under_way(table: ClubNight) -> bool:
    """A game of many hands may never be ended, and must not hold up payments for a week."""
    game = table.summary.game
    if game is None or GAMES[game].one_hand:
        return table.summary.bought_in
    return time.time() < table.moment + EVENING_SECONDS


def playing_at(tables: Iterable[ClubNight], books: Books) -> frozenset[Player]:
    """Those whose payments a game at one of these tables will change, a partner's game included."""
    seated = (who for table in tables if _is_under_way(table) for who in table.seated)
    return frozenset(half for who in seated for half in books.halves(who) or [who])


def playing_elsewhere(running: RunningTable) -> frozenset[Player]:
    club = running.club
    return playing_at(club.other_tables, club.books) if club else frozenset()


def kitty_caveat(books: Books) -> Words | None:
    if any(debt.payee is KITTY and debt.to_pay for debt in books.debts):
        return Message("These payments will change if the kitty is shared.")
    return None


def may_change(running: RunningTable) -> Words | None:
    """For a list of payments, if some of them are not yet due."""
    if waiting := may_buy_back(running):
        names = listing(waiting, "or")
        return Message("Not final: {names} can still buy back in.", names=names)
    return MAY_CHANGE if playing_elsewhere(running) else None


class DebtRow(NamedTuple):
    debt: Debt
    paid: bool


class SteadyRows:
    """Remembers the rows that were on the screen, so that none moves when it is paid."""

    def __init__(self, accounts: Accounts) -> None:
        self.accounts = accounts
        self._seen: dict[Pair, Payments] = {}  # With the payments that there were at that time.
        self.note_rows()

    @property
    def books(self) -> Books:
        return self.accounts.books

    def note_rows(self) -> None:
        for debt in self.books.debts:
            if debt.pair not in self._seen:
                self._seen[debt.pair] = self.books.payments(*debt.pair)

    def forget_unpaid_rows(self) -> None:
        """For when the whole list is worked out afresh, and its old order means nothing."""
        paid = [row.debt.pair for row in self.rows() if row.paid]
        self._seen = {pair: self._seen[pair] for pair in paid}
        self.note_rows()

    def rows(self) -> Iterator[DebtRow]:
        due = {debt.pair: debt for debt in self.books.debts}
        for pair in dict.fromkeys([*self._seen, *due]):
            if pair in due:
                yield DebtRow(due[pair], paid=False)
                continue
            payments = self.books.payments(*pair)
            paid = sum(payments[entry] for entry in payments.keys() - self._seen[pair].keys())
            if paid:
                yield DebtRow(Debt(*pair, paid), paid=True)
