"""Paying up: details, claims that wait for the payee's word, and payments of listed debts.

Each is checked against the books as they are once the lock is held, never as they were shown.
"""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

from companion.money.books import Books, Debt
from companion.money.ledger_actions import Expense, Pay
from companion.money.ledger_rules import check_person
from companion.money.payment_details import checked
from companion.money.payment_settings import Paying
from companion.money.transfers import Transfer
from companion.service.accounts import Accounts, Clerk, Settlement
from companion.service.running_log import Locked
from companion.service.tables.running_table import RunningTable
from companion.service.tables.settings import Settings
from companion.table.books import books_of
from companion.table.state import Table
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Cash, Message, Words


def _books(running: RunningTable) -> Books:
    return books_of(running.table, running.settings.paying)


@dataclass(frozen=True)
class _TableClerk:
    locked: Locked[Table, Settings]

    async def enter(self, action: Settlement) -> None:
        await self.locked.enter(action)

    async def keep(self, paying: Paying) -> None:
        await self.locked.change(replace(self.locked.running.settings, paying=paying))


@dataclass(frozen=True)
class _TableAccounts(Accounts):
    """A table that settles by itself."""

    running: RunningTable

    @property
    def books(self) -> Books:
        return self.running.once(_books)

    @asynccontextmanager
    async def open_to(self, key: str | None, who: Player | None) -> AsyncIterator[Clerk]:
        running = self.running
        async with running.as_player(key, who) if who else running.as_host(key) as locked:
            if locked.seat:
                running.rates.seat_actions.spend((running.code, locked.seat))
            yield _TableClerk(locked)


def accounts_of(running: RunningTable) -> Accounts:
    return running.club or _TableAccounts(running)


async def save_details(
    accounts: Accounts, key: str | None, who: Player, changed: Mapping[str, str]
) -> None:
    """Details that are left out stay, so a form must send only what was changed in it."""
    async with accounts.open_to(key, who) as clerk:
        books = accounts.books
        check_person(who)
        tidy = {kind: checked(kind, text, books.money) for kind, text in changed.items()}
        await clerk.keep(books.paying.with_details(who, tidy))


async def save_language(accounts: Accounts, key: str | None, who: Player, code: str) -> None:
    """The one that reminders to this player are written in."""
    if accounts.books.paying.languages.get(who) != code:
        async with accounts.open_to(key, who) as clerk:
            await clerk.keep(accounts.books.paying.with_language(who, code))


async def send_through(accounts: Accounts, key: str | None, banker: Player | None) -> None:
    """Have all payments go through one person; with None, have the fewest again."""
    async with accounts.open_to(key, None) as clerk:
        if banker:
            check_person(banker)
        await clerk.keep(replace(accounts.books.paying, through=banker))


def not_listed() -> Refusal:
    return Refusal("no_transfer", Message("That payment is not on the list any more."))


async def claim(accounts: Accounts, key: str | None, transfer: Transfer) -> None:
    """The payer says "I've paid". The amount includes any that already waits."""
    async with accounts.open_to(key, transfer.payer) as clerk:
        books = accounts.books
        debt = books.debt(transfer.payer, transfer.payee)
        if debt and debt.claimed == transfer and debt.waiting:
            return
        # A program may be reading the view, whose transfers take no account of claims.
        if transfer not in books.plan.transfers and not (debt and debt.whole == transfer):
            raise not_listed()
        await clerk.keep(books.with_claim(transfer))


def _check_waiting(books: Books, transfer: Transfer) -> None:
    debt = books.debt(transfer.payer, transfer.payee)
    if not (debt and debt.waiting and debt.claimed == transfer):
        raise Refusal("no_claim", Message("That payment is no longer waiting to be confirmed."))


async def take_back(accounts: Accounts, key: str | None, transfer: Transfer) -> None:
    """The payer takes back "I've paid"."""
    async with accounts.open_to(key, transfer.payer) as clerk:
        _check_waiting(accounts.books, transfer)
        await clerk.keep(accounts.books.without_claim(transfer.payer, transfer.payee))


async def answer(
    accounts: Accounts, key: str | None, transfer: Transfer, *, received: bool
) -> None:
    async with accounts.open_to(key, transfer.payee) as clerk:
        books = accounts.books
        _check_waiting(books, transfer)
        if received:
            await clerk.enter(Pay(*transfer))
        else:
            await clerk.keep(books.with_claim(transfer, denied=True))


async def pay(accounts: Accounts, key: str | None, seen: Debt, amount: int) -> None:
    """Book all or part of a debt, if it still is what the host saw."""
    async with accounts.open_to(key, None) as clerk:
        books = accounts.books
        debt = books.debt(seen.payer, seen.payee)
        if debt is None or debt.whole != seen.whole:
            raise not_listed()
        if amount > debt.whole.amount:
            most = Message("The most is {most}.", most=Cash(debt.whole.amount))
            raise Refusal("bad_amount", books.at_table(most))
        await clerk.enter(Pay(debt.payer, debt.payee, amount))


async def enter(accounts: Accounts, key: str | None, action: Settlement) -> None:
    async with accounts.open_to(key, None) as clerk:
        await clerk.enter(action)


async def split_with_neighbours(accounts: Accounts, key: str | None, bill: Expense) -> None:
    """A table's bill that includes players of another table goes into their club's log."""
    await enter(accounts, key, bill.by_members(accounts.member))


def paid_twice(accounts: Accounts, by: Player, to: Player) -> Words | None:
    """Why a payment between these two players may be one that is already claimed."""
    debt = accounts.books.partners_claim(accounts.member(by), accounts.member(to))
    if debt is None:
        return None
    reason = Message(
        "{amount} from {payer} to {payee} waits to be confirmed. If this is the same money,"
        " confirm that instead, or it will count twice.",
        amount=Cash(debt.waiting),
        payer=debt.payer,
        payee=debt.payee,
    )
    return accounts.books.at_table(reason)
