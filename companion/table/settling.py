"""Money that moves outside a hand."""

from dataclasses import replace

from companion.money.transfers import Transfer
from companion.table.actions import Adjust, Pay, RoundOff, Settling, ShareKitty
from companion.table.night import Line, Night, check_person
from engines.game import check_once
from engines.pots import largest_remainder, split
from engines.refusal import Refusal
from engines.words import KITTY, Player, cash, listing


def apply(night: Night, action: Settling) -> Night:
    payment = None
    match action:
        case Pay(by, to, amount):
            _check_between(by, to, amount)
            if to == KITTY and amount > night.balance(KITTY):
                raise Refusal("bad_amount", f"The kitty is owed only {cash(night.balance(KITTY))}.")
            payment = Transfer(by, to, amount)
            title = f"{by} paid {'the ' * (to == KITTY)}{to} {cash(amount)}"
            line = Line("payment", title, {by: amount, to: -amount})
        case Adjust(debtor, to, amount, note):
            _check_between(debtor, to, amount)
            title = f"{debtor} owes {to} {cash(amount)} more" + (f": {note}" if note else "")
            line = Line("correction", title, {debtor: -amount, to: amount})
        case ShareKitty(players):
            line = _shared(night, players)
        case RoundOff(unit):
            line = Line("correction", f"Rounded to {cash(unit)}", rounding(night, unit))
    return replace(night.booked(line, payment), event=line.title)


def _check_between(one: Player, other: Player, amount: int) -> None:
    check_person(one)
    if one == other:
        raise Refusal("same_player", "That takes two different players.")
    if amount < 1:
        raise Refusal("bad_amount", "The amount must be more than nothing.")


def _shared(night: Night, players: tuple[Player, ...]) -> Line:
    check_person(*players)
    check_once(players)
    if not players:
        raise Refusal("bad_players", "Name at least one player to share the kitty.")
    kitty, among = night.balance(KITTY), [who for who in night.everyone if who in players]
    title = f"The kitty's {cash(kitty)} goes to {listing(among)}"
    return Line("correction", title, {KITTY: -kitty, **split(kitty, among)})


def rounding(night: Night, unit: int) -> dict[Player, int]:
    """The least changes that make every balance a multiple of `unit`."""
    if unit < 1:
        raise Refusal("bad_amount", "Round to an amount of more than nothing.")
    balances = {who: night.balance(who) for who in (*night.everyone, KITTY)}
    units = largest_remainder(balances, unit)
    return {who: change for who in balances if (change := units[who] * unit - balances[who])}
