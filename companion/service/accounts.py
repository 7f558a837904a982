"""Whose debts are settled together: one table, or a club with all its nights."""

from contextlib import AbstractAsyncContextManager
from typing import Protocol, TypeAlias

from companion.money.books import Books
from companion.money.ledger_actions import Expense, Pay, PayTogether, RoundOff
from companion.money.payment_settings import Paying
from engines.players import KITTY, Player

Settlement: TypeAlias = Pay | RoundOff | Expense | PayTogether


class Clerk(Protocol):
    """Changes the accounts while their lock is held. Each change is saved, and then told."""

    async def enter(self, action: Settlement) -> None: ...

    async def keep(self, paying: Paying) -> None: ...


class Accounts(Protocol):
    @property
    def books(self) -> Books:
        """The same object until something changes, so that its debts are worked out once."""

    @property
    def kitty(self) -> int:
        """What can be shared out or put towards a bill here. A table has only what it raked."""
        return self.books.balance(KITTY)

    def member(self, who: Player) -> Player:
        """Who a player of the table is in these books."""
        return who

    def open_to(self, key: str | None, who: Player | None) -> AbstractAsyncContextManager[Clerk]:
        """Takes the lock. Refuses any key but a host's, or that of `who`'s own phone."""
