"""Prompts for money that moves outside a hand."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.money import ledger_rules
from companion.money.ledger import Party
from companion.money.ledger_actions import Adjust, Pay, RoundOff, ShareKitty
from companion.money.ledger_lines import Amounts
from engines.actions import Action
from engines.fields import (
    MOST,
    Amount,
    Choice,
    Option,
    Players,
    Preset,
    Questions,
    Text,
    doubt,
    player_options,
)
from engines.players import KITTY, Player
from engines.prompts import Prompt
from engines.words import Cash, Message, Words

Caution = Callable[[Player, Player], Words | None]  # Against a payment from one to the other.
_MANY_TIMES = 5  # Half a debt, with one zero too many.


def _ask_player(question: Message, among: Sequence[Player]) -> Questions[Player]:
    return Choice("player", question, player_options(among)).ask()


def ask_sum(question: Words, most: int = MOST) -> Questions[int]:
    def confirm(amount: Words) -> Message:
        return Message("Enter {sum}", sum=amount)

    return Amount("amount", question, 1, most, confirm).ask()


def ask_note(start: str = "") -> Questions[str | None]:
    question, label = Message("What was it for?"), Message("A note, if you like")
    typed = yield from Text("note", question, label, start).ask()
    return typed.strip() or None


def _ask_payment(party: Party, caution: Caution) -> Questions[Action]:
    by = yield from _ask_player(Message("Who paid?"), party.everyone)
    others = [who for who in party.everyone if who != by]
    if party.ledger.balance(KITTY) > 0:
        others.append(KITTY)
    to = yield from _ask_player(Message("{who} paid whom?", who=by), others)
    if warning := caution(by, to):
        yield from doubt(warning)
    most = party.ledger.balance(KITTY) if to is KITTY else MOST
    amount = yield from ask_sum(Message("{who} paid {to}", who=by, to=to), most)
    plan = party.ledger.plan
    debt = -plan.to_clear.get(plan.settler(by), 0)
    if 0 < debt * _MANY_TIMES <= amount:
        reason = Message(
            "That pays {sum}, and {who} owes only {debt} here.",
            sum=Cash(amount),
            who=by,
            debt=Cash(debt),
        )
        yield from doubt(reason)
    return Pay(by, to, amount)


def payment(party: Party, caution: Caution = lambda _by, _to: None) -> Prompt[Action]:
    questions = partial(_ask_payment, party, caution)
    return Prompt(Pay, None, Message("Another payment"), questions, tone="quiet")


def settling_early(
    who: Words, leaver: Player, balance: int, others: Mapping[Player, Words]
) -> Prompt[Pay]:
    """The others' results are not known yet, so any of them can take or hand over the money."""
    if balance < 0:
        question = Message("Who took {amount} from {who}?", amount=Cash(-balance), who=who)
    else:
        question = Message("Who gave {amount} to {who}?", amount=Cash(balance), who=who)

    def questions() -> Questions[Pay]:
        options = tuple(Option(other, name) for other, name in others.items())
        other = yield from Choice("player", question, options).ask()
        return Pay(leaver, other, -balance) if balance < 0 else Pay(other, leaver, balance)

    return Prompt(Pay, None, question, questions)


def _ask_side_bet(party: Party) -> Questions[Action]:
    debtor = yield from _ask_player(Message("Who owes?"), party.everyone)
    others = [who for who in party.everyone if who != debtor]
    to = yield from _ask_player(Message("{who} owes whom?", who=debtor), others)
    amount = yield from ask_sum(Message("{who} owes {to}", who=debtor, to=to))
    return Adjust(debtor, to, amount, (yield from ask_note()))


def side_bet(party: Party) -> Prompt[Action]:
    return Prompt(Adjust, None, Message("Side bet"), partial(_ask_side_bet, party), tone="quiet")


def _ask_kitty_share(party: Party, kitty: int) -> Questions[Action]:
    question = Message("Share the kitty's {sum} among", sum=Cash(kitty))
    among = tuple(party.everyone)
    return ShareKitty((yield from Players("players", question, among, chosen=party.seated).ask()))


def kitty_share(party: Party, kitty: int | None = None) -> Prompt[Action] | None:
    """`kitty` is what is left to share, if a club has spent a part of it."""
    kitty = party.ledger.balance(KITTY) if kitty is None else kitty
    if kitty <= 0:
        return None
    label, questions = Message("Share the kitty"), partial(_ask_kitty_share, party, kitty)
    return Prompt(ShareKitty, None, label, questions, Cash(kitty), tone="quiet")


def _ask_rounding(balances: Amounts, units: Sequence[int]) -> Questions[Action]:
    def cost(unit: int) -> Message:
        most = max(map(abs, ledger_rules.rounding(balances, unit).values()), default=0)
        return Message("moves {sum} at most", sum=Cash(most))

    unit = yield from Amount(
        "unit",
        Message("Round to cash"),
        1,
        MOST,
        lambda unit: Message("Round to {unit}", unit=unit),
        tuple(Preset(cost(unit), unit) for unit in units),
        about=Message("Balances move as little as they can, and still add up to nothing."),
    ).ask()
    return RoundOff(unit)


def rounding(balances: Amounts, units: Sequence[int]) -> Prompt[Action] | None:
    """`units` are the coins and notes to offer."""
    if not any(balances.values()):
        return None
    label, questions = Message("Round to cash"), partial(_ask_rounding, balances, units)
    return Prompt(RoundOff, None, label, questions, tone="quiet")
