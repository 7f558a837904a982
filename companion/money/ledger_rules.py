"""What each money action books, and when it is refused."""

from collections.abc import Sequence

from companion.log.codec import missing_field
from companion.money import couples
from companion.money.ledger import Ledger, Party
from companion.money.ledger_actions import (
    Adjust,
    Amend,
    Booking,
    Expense,
    Pay,
    PayTogether,
    RoundOff,
    Score,
    Settling,
    ShareKitty,
)
from companion.money.ledger_lines import Amounts, Line, line_for, noted
from engines.fields import MOST
from engines.hand import added, check_once, negated
from engines.players import KITTY, Player
from engines.pots import largest_remainder, split
from engines.refusal import Refusal
from engines.words import Cash, Message, Words, side_by_side

MOST_AMENDMENTS = 1000  # Each amendment copies the ledger's index of them.


def apply(party: Party, action: Settling, entry: int) -> tuple[Ledger, Words]:
    """The ledger after this entry of the log, and what happened."""
    ledger, owed = party.ledger, party.ledger.balance(KITTY)
    if isinstance(action, PayTogether):
        check_couple(action)
        couples.check(ledger.plan.together, action)
        together = couples.paired(ledger.plan.together, action.player, action.with_)
        return ledger.with_couples(together), couples.event(action)
    if isinstance(action, Amend):
        line = _line_to_amend(ledger, action)
        after = ledger.with_amendment(line, action)
        event = amend_event(after.amended[line.entry], action)
    else:
        line = line_for(action, entry, change_of(party, action))
        after, event = ledger.with_line(line), line.title
    check_kitty(owed, owed - after.balance(KITTY), correcting=isinstance(action, Amend))
    return after, event


def change_of(party: Party, action: Booking) -> Amounts:
    check(action)
    kitty = party.ledger.balance(KITTY)
    match action:
        case Pay(by, to, amount):
            if by is KITTY:
                _check_refund(kitty, amount)
            return {by: amount, to: -amount}
        case Adjust(debtor, to, amount):
            return {debtor: -amount, to: amount}
        case Expense():
            owed = shares(party.everyone, action.total, action.shared)
            return added(action.payers, negated(owed))
        case Score(won):
            return won
        case ShareKitty(players, part):
            among = [who for who in party.everyone if who in players]
            amount = kitty if part is None else part
            return {KITTY: -amount, **split(amount, among)}
        case RoundOff(unit):
            balances = {who: party.ledger.balance(who) for who in (*party.everyone, KITTY)}
            return rounding(couples.joint(balances, party.ledger.plan.together), unit)


def shares(order: Sequence[Player], amount: int, parts: Amounts) -> dict[Player, int]:
    """Each sharer's part of a bill, by largest remainder, with ties in this order."""
    in_order = {who: amount * parts[who] for who in (*order, KITTY) if who in parts}
    return largest_remainder(in_order, sum(parts.values()))


def rounding(balances: Amounts, unit: int) -> dict[Player, int]:
    """The least changes that make every balance a multiple of `unit`."""
    units = largest_remainder(balances, unit)
    changes = {who: units[who] * unit - balance for who, balance in balances.items()}
    return {who: change for who, change in changes.items() if change}


def check(action: Booking) -> None:
    """Refuses an action that is wrong whatever the ledger holds."""
    match action:
        case Pay(by, to, amount):
            check_person(to if by is KITTY else by)
            check_different(by, to)
            _check_amount(amount)
        case Adjust(debtor, to, amount):
            check_person(debtor)
            check_different(debtor, to)
            _check_amount(amount)
        case Expense():
            _check_payers(action)
            check_sharers(action.shared)
        case Score(won):
            check_person(*won)
            if not won:
                raise Refusal("bad_players", Message("Give at least one player's result."))
            if not action.settled and (total := sum(won.values())):
                advice = Message("Only results that are already settled need not add up.")
                raise Refusal("bad_amount", side_by_side(left_over(total), advice, between=" "))
        case ShareKitty(players):
            check_person(*players)
            check_once(players)
            if not players:
                message = Message("Name at least one player to share the kitty.")
                raise Refusal("bad_players", message)
        case RoundOff(unit):
            if unit < 1:
                raise Refusal("bad_amount", Message("Round to an amount of more than nothing."))


def left_over(total: int) -> Message:
    if total > 0:
        return Message("{sum} more was won than lost.", sum=Cash(total))
    return Message("{sum} more was lost than won.", sum=Cash(-total))


def check_person(*players: Player) -> None:
    if KITTY in players:
        raise Refusal("not_a_player", Message("The kitty can only be paid, or shared out."))


def check_different(one: Player, other: Player) -> None:
    if one is other:
        raise Refusal("same_player", Message("That takes two different players."))


def check_couple(action: PayTogether) -> None:
    check_person(action.player)
    if action.with_:
        check_person(action.with_)
        check_different(action.player, action.with_)


def _check_payers(bill: Expense) -> None:
    if bill.paid is None:
        for name, value in (("by", bill.by), ("amount", bill.amount)):
            if value is None:
                raise missing_field(name)
    elif bill.by or bill.amount is not None:
        raise Refusal("bad_value", Message('Give either "paid", or "by" and "amount".'))
    check_person(*bill.payers)
    _check_amount(min(bill.payers.values(), default=0))
    if bill.total > MOST:
        raise Refusal("bad_amount", Message("The most is {most}.", most=Cash(MOST)))


def check_sharers(parts: Amounts) -> None:
    if not parts:
        raise Refusal("bad_players", Message("Name at least one player who shares the bill."))
    if min(parts.values()) < 1:
        raise Refusal("bad_amount", Message("Each who shares has at least one part."))


def check_kitty(owed: int, spent: int, *, correcting: bool = False) -> None:
    left = max(owed, 0)
    if spent <= left:
        return
    message: Words = Message(
        "That takes {spent} from the kitty, which is owed only {sum}.",
        spent=Cash(spent),
        sum=Cash(left),
    )
    if correcting:
        advice = Message("First strike out the kitty's payments, bills or sharing.")
        message = side_by_side(message, advice, between=" ")
    raise Refusal("bad_amount", message)


def _check_amount(amount: int) -> None:
    if amount < 1:
        raise Refusal("bad_amount", Message("The amount must be more than nothing."))


def _check_refund(kitty: int, amount: int) -> None:
    """A club's kitty pays back what it was paid for a hand that has since been corrected."""
    if kitty >= 0:
        check_person(KITTY)
    if amount > -kitty:
        raise Refusal("bad_amount", Message("The most is {most}.", most=Cash(-kitty)))


def nothing_to_amend(entry: int) -> Refusal:
    message = Message("Entry {entry} booked no money that still stands.", entry=entry)
    return Refusal("nothing_to_amend", message)


def _line_to_amend(ledger: Ledger, amend: Amend) -> Line:
    line = ledger.line(amend.entry)
    if line is None:
        raise nothing_to_amend(amend.entry)
    check_person(*(amend.paid or ()))
    if amend.shared is not None:
        check_sharers(amend.shared)
    total = sum(amend.change.values())
    if line.is_settled:
        check_person(*amend.change)
    elif total:
        message = Message("The changes must add up to nothing, not to {sum}.", sum=Cash(total))
        raise Refusal("bad_amount", message)
    if sum(len(each.amendments) for each in ledger.amended.values()) >= MOST_AMENDMENTS:
        message = Message("There can be at most {most} corrections.", most=MOST_AMENDMENTS)
        raise Refusal("too_many", message)
    return line


def amend_event(line: Line, amend: Amend) -> Words:
    """`line` is the line with this amendment made."""
    if amend.change:
        return noted(Message("Corrected: {line}", line=line.title), amend.note)
    return noted(Message("Struck out: {line}", line=line.title), amend.note)
