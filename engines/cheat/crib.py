"""Cheat in one screen."""

from collections.abc import Iterator

from engines.board import FACE_DOWN, JOKER, Crib, CribPart, CribRow, pictured
from engines.cards import card_count
from engines.cheat.board import terms
from engines.cheat.options import Options
from engines.words import Cash, Message

# With a few ranks to picture, as steps from the Ace.
_SEQUENCES = {
    "ascending": (Message("Start with Aces, and go up"), (-1, 0, 1, 2)),
    "descending": (Message("Start with Aces, and go down"), (1, 0, -1, -2)),
    "neighboring": (Message("Start with Aces, then one up or one down"), (5, 6, 7)),
    "neighboring_or_same": (Message("Start with Aces, then up, down or the same"), (5, 6, 7)),
    "any": (Message("Name any rank that you like"), (2, -2, 6)),
}
_PACKS = {40: Message("Take out the Eights, Nines and Tens."), 36: Message("Use only Six to Ace.")}


def _deal(options: Options) -> Iterator[CribRow]:
    if options.pack in _PACKS:
        yield CribRow(card_count(options.pack), _PACKS[options.pack])
    if options.jokers:
        jokers = pictured(*[JOKER] * options.jokers)
        yield CribRow(Message("Jokers"), Message("A Joker is true as any rank."), jokers)
    yield CribRow(Message("The deal"), Message("Deal out all the cards. Play goes to the left."))


def crib(options: Options) -> Crib:
    order, steps = _SEQUENCES[options.sequence]
    ranks = (options.moved_on(options.ranks[0], step) for step in steps)
    most = options.largest_play
    turn = (
        *_deal(options),
        CribRow(
            Message("Lay 1 to {most} cards face down", most=most),
            Message("Name their rank. You may lie, but you may not pass."),
            pictured(FACE_DOWN, FACE_DOWN),
        ),
        CribRow(Message("The rank to name"), order, pictured(*ranks)),
    )
    challenge = (
        CribRow(
            Message("Anyone may call “Cheat!”"),
            Message("Until the next play. Turn the cards over."),
        ),
        CribRow(Message("Lie"), Message("The liar takes the whole pile.")),
        CribRow(Message("Truth"), Message("The caller takes the whole pile.")),
    )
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
        CribPart(Message("Cheat!"), challenge),
        CribPart(Message("Winning"), tuple(winning)),
    )
    return Crib(terms(options), parts)
