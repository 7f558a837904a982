"""All that a night knows of its club."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import Protocol

from companion.club.nights import ClubNight
from companion.club.state import Club
from companion.money.ledger_lines import Line
from companion.service.accounts import Accounts
from engines.players import Player
from engines.words import Words


class ClubLink(Accounts, Protocol):
    """It is also the night's accounts, as a club's nights are settled together."""

    @property
    def code(self) -> str: ...

    @property
    def id(self) -> str: ...

    @property
    def name(self) -> str: ...

    @property
    def public_code(self) -> str: ...

    @property
    def moved_to(self) -> str: ...

    @property
    def state(self) -> Club: ...

    @property
    def leads_to_club(self) -> bool:
        """Whether this night's pages may give the club's code away."""

    @property
    def shows_money(self) -> bool:
        """Whether this night's code and keys still reach the club's money."""

    @property
    def seats(self) -> Mapping[str, Player]:
        """The players of this night whose members have phones, by key hash."""

    @property
    def neighbours(self) -> Mapping[Player, str]:
        """Those at the evening's other tables, under numbers that no player here has."""

    @property
    def other_tables(self) -> Sequence[ClubNight]:
        """The club's that are in play, besides this one."""

    @property
    def shared_bills(self) -> Sequence[Line]:
        """This evening's bills in the club's log, which name members and not players."""

    def owed_since(self, payer: Player) -> Words | None: ...

    def spending_kitty(self, amount: int) -> AbstractAsyncContextManager[None]:
        """Refuses more than is left, and keeps the club from spending it while the night saves."""

    async def seat(self, key_hash: str, who: Player) -> None:
        """The night has checked the key. Any earlier phone of that member loses the seat."""

    async def unseat(self, key_hash: str) -> None:
        """The night has checked the key."""

    async def report(self) -> None:
        """Tell the club how the night now stands."""

    async def leave(self) -> None: ...
