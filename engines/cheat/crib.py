"""Cheat in one screen."""

from collections.abc import Iterator

from engines.board import FACE_DOWN, JOKER, Crib, CribPart, CribRow, pictured
from engines.cards import card_count
from engines.cheat.board import terms
from engines.cheat.options import Options
from engines.game import Billing
from engines.words import Cash, Message

# With a few ranks to picture, as steps from the Ace.
SEQUENCES = {
    "ascending": (Message("Start with Aces, and go up"), (-1, 0, 1, 2)),
    "descending": (Message("Start with Aces, and go down"), (1, 0, -1, -2)),
    "neighboring": (Message("Start with Aces, then one up or one down"), (5, 6, 7)),
    "neighboring_or_same": (Message("Start with Aces, then up, down or the same"), (5, 6, 7)),
    "any": (Message("Name any rank that you like"), (2, -2, 6)),
}
JOKER_IS_TRUE = Message("A Joker is true as any rank.")
PACKS = {40: Message("Take out the Eights, Nines and Tens."), 36: Message("Use only Six to Ace.")}


def _deal(options: Options) -> Iterator[CribRow]:
    if options.pack in PACKS:
        yield CribRow(card_count(options.pack), PACKS[options.pack])
    if options.jokers:
        jokers = pictured(*[JOKER] * options.jokers)
        yield CribRow(Message("Jokers"), JOKER_IS_TRUE, jokers)
    yield CribRow(Message("The deal"), Message("Deal out all the cards. Play goes to the left."))


def _lay(options: Options, how: Message) -> CribRow:
    lay = Message("Lay 1 to {most} cards face down", most=options.largest_play)
    return CribRow(lay, how, pictured(FACE_DOWN, FACE_DOWN))


def _in_sequence(options: Options) -> Iterator[CribRow]:
    order, steps = SEQUENCES[options.sequence]
    ranks = (options.moved_on(options.ranks[0], step) for step in steps)
    yield _lay(options, Message("Name their rank. You may lie, but you may not pass."))
    yield CribRow(Message("The rank to name"), order, pictured(*ranks))


def _in_rounds(options: Options) -> Iterator[CribRow]:
    yield _lay(options, Message("The leader names any rank, and may not pass. Anyone may lie."))
    again = Message("After a pass you may still call, and play on your next turn.")
    yield CribRow(Message("Lay the same rank, or pass"), again, pictured(*"777"))
    aside = Message("The pile is put aside, unseen. The last to pass leads.")
    yield CribRow(Message("Everyone passes"), aside)


def renamed(options: Options) -> Billing | None:
    bluff = Billing(Message("Bluff"), Message("Cheat in rounds of one rank, with passing"))
    return bluff if options.in_rounds else None


def crib(options: Options) -> Crib:
    turn = (*_deal(options), *(_in_rounds if options.in_rounds else _in_sequence)(options))
    challenge = [
        CribRow(
            Message("Anyone may call “Cheat!”"),
            Message("Until the next play. Turn the cards over."),
        ),
        CribRow(Message("Lie"), Message("The liar takes the whole pile.")),
        CribRow(Message("Truth"), Message("The caller takes the whole pile.")),
    ]
    if options.in_rounds:
        challenge.append(CribRow(Message("The next round"), Message("Whoever was right leads.")))
    winning = [
        CribRow(
            Message("Be first with no cards"),
            Message("A last play is always turned over, and must be true."),
        )
    ]
    if options.stake:
        pay = Message("Pay the winner {stake} for each card left.", stake=Cash(options.stake))
        winning.append(CribRow(Message("The others"), pay))
    parts = (
        CribPart(Message("On your turn"), turn),
        CribPart(Message("Cheat!"), tuple(challenge)),
        CribPart(Message("Winning"), tuple(winning)),
    )
    return Crib(terms(options), parts)
