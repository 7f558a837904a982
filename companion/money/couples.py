"""Players who settle through another, as a couple does: one balance, in that player's name.

>>> ana, ben, cy = Player(1), Player(2), Player(3)
>>> joint({ana: 30, ben: -20, cy: -10}, {ben: ana})
{Player(1): 10, Player(3): -10}
"""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from companion.money.ledger_actions import PayTogether
from engines.actions import Action
from engines.fields import Choice, Option, Questions
from engines.hand import added
from engines.players import Player
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Message, Words, listing

Said = Callable[[Words], Words]
Together = Mapping[Player, Player]  # Whom each settles through. That player settles through nobody.
_APART = Message("Apart again, each has their own balance, so one may owe the other.")


def joint(balances: Mapping[Player, int], together: Together) -> Mapping[Player, int]:
    if not together:
        return balances
    return added(*({together.get(who, who): amount} for who, amount in balances.items()))


def halves(together: Together, who: Player) -> list[Player]:
    """All who share a balance with this player, with the one who pays first. Empty if alone."""
    payer = together.get(who, who)
    others = [each for each, through in together.items() if through is payer]
    return [payer, *others] if others else []


def paired(together: Together, who: Player, through: Player | None) -> Together:
    """It never makes a chain, which a club's merges and nights could otherwise do between them."""
    rest = {each: payer for each, payer in together.items() if each is not who}
    if through is None or rest.get(through, through) is who:
        return rest
    new = rest.get(through, through)
    return {each: new if payer is who else payer for each, payer in rest.items()} | {who: new}


def check(together: Together, action: PayTogether) -> None:
    who, through = action.player, action.with_
    if through is None:
        return
    if through in together:
        raise Refusal("settles_with", _already(through, together[through]))
    for other, payer in together.items():
        if payer is who:
            raise Refusal("settles_with", _already(other, who))


def _already(who: Player, payer: Player) -> Words:
    return Message("{who} already settles with {payer}.", who=who, payer=payer)


def event(action: PayTogether) -> Words:
    if action.with_ is None:
        return Message("{who} settles alone", who=action.player)
    return Message("{who} settles with {payer}", who=action.player, payer=action.with_)


def _ask_parting(payer: Player, others: Sequence[Player], said: Said) -> Questions[Action]:
    question = said(Message("Who settles with {who} no longer?", who=payer))
    options = tuple(Option(other, said(other)) for other in others)
    return PayTogether((yield from Choice("player", question, options, about=_APART).ask()), None)


def _ask_payer(
    together: Together, who: Player, among: Sequence[Player], said: Said
) -> Questions[Action]:
    free = [other for other in among if other not in (who, together.get(who), *together)]
    options: list[Option[Player | None]] = [Option(other, said(other)) for other in free]
    about = Message("They settle once, and keep their own winnings.")
    if who in together:
        options.append(Option(None, Message("Nobody"), quiet=True))
        about = _APART
    question = said(Message("Who pays and is paid for {who}?", who=who))
    payer = yield from Choice("with", question, tuple(options), about=about).ask()
    return PayTogether(who, payer)


def prompt(together: Together, who: Player, among: Sequence[Player], said: Said) -> Prompt[Action]:
    """`said` gives the words their names, which at a club's table are the club's."""
    others = [other for other in halves(together, who) if other is not who]
    questions = partial(_ask_payer, together, who, among, said)
    if who in together.values():
        questions = partial(_ask_parting, who, others, said)
    detail = said(listing(others)) if others else None
    label, way = Message("Settles with"), str(who.number)
    return Prompt(PayTogether, None, label, questions, detail, way=way, tone="quiet")
