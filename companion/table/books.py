"""A night's money, as those who pay up need it."""

from collections import defaultdict
from collections.abc import Callable
from functools import cache, partial

from companion.money.books import Books, Pair, collectors
from companion.money.claims import Payments
from companion.money.ledger_lines import PaymentLine
from companion.money.payment_settings import Paying
from companion.table.night import Night
from companion.table.state import Table
from engines.hand import added
from engines.players import Player
from engines.words import Message


def _payments_by_pair(night: Night) -> dict[Pair, dict[str, int]]:
    found: dict[Pair, dict[str, int]] = defaultdict(dict)
    for line in reversed([*night.ledger.lines_of(PaymentLine)]):
        if paid := line.transfer:
            found[paid.payer, paid.payee][str(line.entry)] = paid.amount
    return found


def payments(night: Night) -> Callable[[Player, Player], Payments]:
    """Looks up the payments from one player to another. The ledger is read once, if at all."""
    by_pair = cache(partial(_payments_by_pair, night))
    return lambda payer, payee: by_pair().get((payer, payee), {})


def pending(night: Night) -> dict[Player, int]:
    """Results that are known but not yet booked, of those who take no more part."""
    playing = night.for_money
    if playing is None:
        return {}
    known = playing.game.rules.pending(playing.hand)
    return {who: known[who] for who in known if playing.game.one_hand or who not in night.seated}


def balances_so_far(night: Night) -> dict[Player, int]:
    """As every screen shows them: with the results that are pending."""
    return added(night.plan.balances, pending(night))


def won_so_far(night: Night) -> dict[Player, int]:
    return added(night.winnings, pending(night))


def not_counted(night: Night) -> Message:
    """What those figures leave out while there is money in play."""
    if night.bought_in:
        return Message("The results of those still playing are not counted yet.")
    return Message("The hand under way is not counted yet.")


def books_of(table: Table, paying: Paying | None = None) -> Books:
    night = table.night
    kept, gone = paying or Paying(), pending(night)
    collecting = collectors(night.plan, gone, night.seated, gone)
    return Books(night.names, table.money, night.plan, kept, payments(night), gone, collecting)
