"""The score squeezed into a link's fragment, for hosts that cannot send it live."""

import zlib
from base64 import urlsafe_b64encode

from companion.table.exports import by_balance
from companion.table.log import Table
from companion.table.record import compact
from companion.table.scoreboard import scoreboard

_MOST_BYTES = 1200  # With its address, a code that a phone's screen can still show sharply.


def snapshot(table: Table, now: float) -> str:
    """`[1, time, names, sections]` as deflated JSON. In a line, a number stands for a name."""
    night, money, board = table.night, table.money, scoreboard(table)
    at = {who: index for index, who in enumerate(night.names)}
    fact = " · ".join(filter(None, (board.label and f"{board.label}: {board.value}", board.note)))
    head = [[board.terms], [board.headline], *[[fact]] * (not board.story and bool(fact))]
    seats = [[at[seat.who], f": {seat.value} {seat.note}".rstrip()] for seat in board.seats]
    balances = [[at[who], f": {money.signed(night.balance(who))}"] for who in by_balance(table)]
    due = [
        [at[t.payer], " pays ", at[t.payee], f" {money.show(t.amount)}"]
        for t in night.plan.transfers
    ]
    payments = ["Who pays whom", due or [["All square."]]]
    for sections in (
        [[board.title, head + seats], ["Balances", balances], payments],
        [["Balances", balances], payments],
        [payments],
    ):
        text = compact([1, int(now), list(night.names.values()), sections])
        if len(packed := zlib.compress(text.encode(), 9)) <= _MOST_BYTES:
            break
    return urlsafe_b64encode(packed).decode().rstrip("=")
