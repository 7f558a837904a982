"""A night as text for the group chat, and as a spreadsheet."""

import csv
from io import StringIO

from companion.table.ledger import lines
from companion.table.log import Table
from engines.words import KITTY, Player


def by_balance(table: Table) -> list[Player]:
    """Winners first; the kitty last, if it is owed anything."""
    night = table.night
    players = sorted(night.everyone, key=night.balance, reverse=True)
    return players + [KITTY] * bool(night.balance(KITTY))


def summary(table: Table) -> str:
    night, money = table.night, table.money
    balances = [f"{who}: {money.signed(night.balance(who))}" for who in by_balance(table)]
    due = [f"{t.payer} pays {t.payee} {money.show(t.amount)}" for t in night.plan.transfers]
    paid = [line.title for line, _ in lines(night) if line.kind == "payment"]
    parts = (["Our card night, by Tableside"], balances, due or ["All square."], paid)
    return table.say("\n\n".join("\n".join(part) for part in parts if part))


def _inert(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    return f"'{text}" if text.lstrip()[:1] in tuple("=+-@＝＋－＠") else text


def ledger_csv(table: Table) -> bytes:
    night, money = table.night, table.money
    columns = [*night.everyone, KITTY]
    out = StringIO()
    # Quoted throughout, or a spreadsheet that splits at semicolons would find a formula in "a;=1".
    sheet = csv.writer(out, quoting=csv.QUOTE_ALL)
    sheet.writerow([f"What ({money.code})", *(_inert(night.names[who]) for who in columns)])
    for line, _ in lines(night):
        amounts = (money.plain(line.change.get(who, 0)) for who in columns)
        sheet.writerow([_inert(table.say(line.title)), *amounts])
    sheet.writerow(["Balance", *(money.plain(night.balance(who)) for who in columns)])
    return out.getvalue().encode("utf-8-sig")  # Without the mark, Excel guesses a legacy encoding.
