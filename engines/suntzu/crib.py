"""Sun Tzu Poker in one screen."""

from collections.abc import Iterator

from engines.board import Crib, CribPart, CribRow, Pictured, Reminder, pictured
from engines.cards import faces
from engines.game import Billing
from engines.stacks import price_terms
from engines.suntzu import powers
from engines.suntzu.board import forced_bets
from engines.suntzu.options import ACES, Limit, Options
from engines.words import Message, side_by_side

LIMITS: dict[Limit, Message] = {
    "none": Message("No limit"),
    "pot": Message("Pot limit"),
    "fixed": Message("Fixed limit"),
}
HANDS = Message(
    "Straight flush, four of a kind, full house, flush, straight, three of a kind, two pairs,"
    " a pair, high card."
)
_MISSED_BLINDS = {
    "wait": Message(
        "If you come late or miss your big blind, wait for it, or post it to play now."
    ),
    "post": Message("If you come late or miss your big blind, you post it when you are dealt in."),
}
RUN_TWICE = Message("Once all in, you may deal the rest twice, each time for half of every pot.")
STRADDLE = Message("The seat after the big blind may post twice as much, unseen, and act last.")


def _conventions(options: Options) -> Iterator[CribRow]:
    if options.minds_missed_blinds:
        yield CribRow(Message("Missed blinds"), _MISSED_BLINDS[options.missed_blinds])
    if options.can_straddle:
        yield CribRow(Message("Straddle"), STRADDLE)
    if options.run_twice:
        yield CribRow(Message("Run it twice"), RUN_TWICE)


def renamed(options: Options) -> Billing | None:
    return None if options.powers else Billing(Message("Poker"), Message("Plain, with no powers"))


def crib(options: Options) -> Crib:
    poker = options.poker
    deal = [CribRow(poker.title, poker.aim)]
    if options.splits:
        low = Message("Five different cards, eight or under.")
        deal.append(CribRow(Message("The best low takes half"), low))
    turn = Message("Check or bet. Facing a bet: fold, call or raise. Last in, or best hand, wins.")
    deal += [CribRow(Message("On your turn"), turn), CribRow(Message("Best first"), HANDS)]
    cards = tuple(
        CribRow(faces(card), powers.rule(options, card), pictured(card))
        for card in powers.playable(options)
    )
    parts = [CribPart(Message("The poker"), tuple(deal))]
    if cards:
        parts.append(CribPart(Message("Powers: at any time, once a hand"), cards))
    if conventions := tuple(_conventions(options)):
        parts.append(CribPart(Message("House rules"), conventions))
    price = None if options.buy_in is None else price_terms(options)
    return Crib(side_by_side(LIMITS[options.limit], forced_bets(options), price), tuple(parts))


def reminder(options: Options, _fee: int) -> Reminder | None:
    if not options.powers:
        return None
    aces = tuple(Pictured(ace, caption=powers.VERBS[ace]) for ace in ACES)
    return Reminder(Message("Powers: at any time, once a hand"), aces)
