"""Anglesey in one screen."""

from engines.anglesey.options import Options
from engines.board import FACE_DOWN, JOKER, Crib, CribPart, CribRow, Pictured, pictured
from engines.cards import faces
from engines.words import Cash, Message, side_by_side

_PLACES = Message(
    "Shuffle the Jacks, the Queens and the Kings, each kind apart. Each place gets an Ace face up,"
    " and then a Jack, a Queen and a King face down, from left to right. They are secret."
    " A place with no player is a dummy."
)
_HANDS = Message("Shuffle both Jokers into the numbers, and deal each place five. 18 are left.")
PLACE = (Pictured("Ah"), *(Pictured(FACE_DOWN, caption=faces(rank)) for rank in "JQK"))
DEALING = side_by_side(Message("Lay four places."), _PLACES, _HANDS, between=" ")


def terms(options: Options) -> Message:
    if options.stake:
        return Message("{stake} a loser", stake=Cash(options.stake))
    return Message("no stake")


def crib(options: Options) -> Crib:
    deal = (
        CribRow(Message("Lay four places."), _PLACES, PLACE),
        CribRow(Message("Five cards each"), _HANDS),
    )
    block = Message("Throw it away, and the swap is lost.")
    if options.joker_draw:
        block = Message("Throw it away and draw. The swap is lost.")
    rounds = (
        CribRow(
            Message("Lay a number face down, and draw"),
            Message("Turn them up. The highest wins, and leads next."),
        ),
        CribRow(
            Message("Each winner may swap"),
            Message("Jacks, Queens or Kings, unseen, with any other place."),
        ),
        CribRow(Message("Block with a Joker"), block, pictured(JOKER)),
    )
    full_set = CribRow(
        Message("A full set"), Message("The suit of your Ace."), pictured("Ah", "Jh", "Qh", "Kh")
    )
    parts = (
        CribPart(Message("The deal"), deal),
        CribPart(Message("A round"), rounds),
        CribPart(Message("Winning"), (full_set,)),
    )
    return Crib(terms(options), parts)
