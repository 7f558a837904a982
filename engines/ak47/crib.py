"""AK47 in one screen."""

from engines.ak47 import variations
from engines.ak47.options import Options
from engines.board import Crib, CribPart, CribRow, Pictured, Reminder, pictured
from engines.game import Billing
from engines.words import NOTHING, Cash, Message, Term, Words, side_by_side

_HANDS = (
    CribRow(Message("Trail"), Message("three of a rank"), pictured("Qs", "Qh", "Qc")),
    CribRow(Message("Pure sequence"), Message("a run in one suit"), pictured("Th", "9h", "8h")),
    CribRow(Message("Sequence"), Message("a run"), pictured("Jc", "Td", "9s")),
    CribRow(Message("Color"), Message("one suit"), pictured("Qd", "9d", "3d")),
    CribRow(Message("Pair"), Message("two of a rank"), pictured("8s", "8d", "5c")),
    CribRow(Term("AK47", "High card"), Message("none of these"), pictured("Js", "6h", "2c")),
)


def _limits(options: Options) -> Words:
    bet, pot = Cash(options.bet_cap * options.fee), Cash(options.pot_cap * options.fee)
    return Message("No bet over {bet}. At a pot of {pot}, all show.", bet=bet, pot=pot)


def wilds(options: Options) -> tuple[Pictured, ...]:
    if variations.is_published(options):
        return pictured("As", "Kh", "4c", "7d")
    return pictured(*variations.wild_ranks(options))


def _deal(options: Options) -> CribRow:
    three = Message("Three cards each")
    if variations.is_published(options):
        return CribRow(three, Message("These four ranks are wild."), wilds(options))
    title = side_by_side(variations.title(options), three)
    return CribRow(title, variations.rule(options), wilds(options))


def order(options: Options) -> list[CribPart]:
    if options.called:
        return []
    return [CribPart(Message("Best first"), _HANDS[::-1] if options.muflis else _HANDS)]


def crib(options: Options) -> Crib:
    rake = Message("no rake")
    if options.rake_percent:
        rake = Message("{percent}% rake", percent=options.rake_percent)
    blind = Message(
        "You play blind until you look, and then pay double. A raise doubles the stake."
        " Most blind bets: {most}.",
        most=options.max_blinds,
    )
    show = Message("For the price of a call. With three or more in, ask a neighbour, once seen.")
    turn = (
        CribRow(Message("Fold, call or raise"), blind),
        CribRow(Term("AK47", "Show"), side_by_side(show, _limits(options), between=" ")),
    )
    parts = (
        CribPart(Message("The deal"), (_deal(options),)),
        *order(options),
        CribPart(Message("On your turn"), turn),
    )
    return Crib(side_by_side(Message("fee {fee}", fee=Cash(options.fee)), rake), parts)


def reminder(options: Options, fee: int) -> Reminder:
    limits: Words = Message("No bet over 128 fees. At a pot of 1024 fees, all show.")
    if fee:
        limits = _limits(options)
    if wilds(options) and not options.lowest_wild:
        return Reminder(Message("Wild"), wilds(options), (limits,))
    notices = (variations.rule(options), limits)
    return Reminder(NOTHING, wilds(options), notices, variations.title(options))


def renamed(options: Options) -> Billing | None:
    if variations.is_published(options):
        return None
    return Billing(variations.TEEN_PATTI, Message("Teen Patti, dealer's choice"))
