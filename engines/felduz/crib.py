"""Felduz in one screen."""

from engines.board import FACE_DOWN, Crib, CribPart, CribRow, Reminder, pictured
from engines.cards import Rank
from engines.felduz.board import terms
from engines.felduz.options import Options
from engines.felduz.scoring import with_values
from engines.words import Message

_VALUES = with_values(map(Rank, "AJQK"))
_AIM = Message("Reach 40, and barely more")
_TIES = Message("Then the lower reserve, then fewer cards, then the first lower card.")


def crib(options: Options) -> Crib:
    deal = (
        CribRow(
            Message("Take out the 8s, 9s and 10s"), Message("2 to 7 count as marked."), _VALUES
        ),
        CribRow(
            Message("Five cards each"),
            Message("Lay three face up: your field. Two stay closed."),
            pictured("K", "Q", "7", FACE_DOWN, FACE_DOWN),
        ),
    )
    turn = (
        CribRow(Message("You may bet first"), Message("The others want it, raise, or fold.")),
        CribRow(Message("Draw"), Message("Take a card, and lay any closed card face up.")),
        CribRow(
            Message("Stand"),
            Message("With or without a last card. Lay unwanted closed cards aside: your reserve."),
        ),
    )
    showdown = (
        CribRow(
            _AIM, Message("Closed cards that you kept count. Under 40 loses to any 40 or more.")
        ),
        CribRow(Message("A tie"), _TIES),
    )
    parts = (
        CribPart(Message("The deal"), deal),
        CribPart(Message("On your turn"), turn),
        CribPart(Message("Showdown"), showdown),
    )
    return Crib(terms(options), parts)


def reminder(*_: object) -> Reminder:
    return Reminder(_AIM, _VALUES, (_TIES,))
