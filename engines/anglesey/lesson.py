"""A first hand of Anglesey."""

from collections.abc import Iterator
from functools import partial

from engines.anglesey.crib import PLACE
from engines.anglesey.options import Options
from engines.anglesey.play import JOKERS_PLAYED, RECOUNT_FIRST, reshuffle
from engines.anglesey.prompts import ask_aces
from engines.anglesey.state import State, Trade
from engines.board import JOKER, Pictured, pictured
from engines.cards import SUITS, rank_plural
from engines.hand import Deal
from engines.lessons import Lesson, Spread, Task, face_down, in_turn
from engines.words import Message, Words


def _tasks(_: Options, deal: Deal) -> Iterator[Task]:
    has_dummies = len(deal.seats) < len(SUITS)
    dummies = Message(
        "A place with no player is a dummy: it never plays, but you can swap with it."
    )
    yield Task(
        Message("the pack"),
        Message("Sort one pack into five piles."),
        Message("The Aces, the Jacks, the Queens, the Kings, and the numbers with two Jokers."),
        (
            Spread(pictured(*"AJQK")),
            Spread(pictured("2", "T", JOKER, JOKER), Message("2 to 10, and Jokers")),
        ),
    )
    yield Task(
        Message("the Aces"),
        Message("Shuffle the Aces, and lay one face up at each of four places."),
        in_turn(
            Message("Each player has a place, and collects the suit of its Ace."),
            dummies if has_dummies else None,
        ),
        (Spread(pictured(*(f"A{suit}" for suit in SUITS))),),
    )
    yield Task(
        Message("the face cards"),
        Message("Give each place a Jack, a Queen and a King, face down."),
        Message(
            "Shuffle each kind first, and lay them in this order."
            " Look at your own whenever you like."
        ),
        (Spread(PLACE),),
    )
    yield Task(
        Message("five cards each"),
        Message(
            "{dealer} shuffles the numbers and Jokers, and deals five to each place.",
            dealer=deal.dealer,
        ),
        in_turn(
            Message("Hold yours in your hand, and keep them secret."),
            Message("A dummy's five stay face down.") if has_dummies else None,
        ),
        (Spread(face_down(5)),),
    )
    yield Task(
        Message("the deck"),
        Message("Put the other 18 face down in the middle: the deck."),
        in_turn(
            Message(
                "In each round, everyone lays a number and draws a card. The highest wins a swap."
            ),
            Message("When the deck runs out, {reshuffle}.", reshuffle=reshuffle(deal.seats)),
        ),
        (
            Spread(face_down(1), Message("the deck")),
            Spread(
                (*pictured("4c"), Pictured("9h", "marked"), *pictured("7s")),
                Message("the 9 wins a swap"),
            ),
        ),
    )
    yield Task(
        Message("how to swap"),
        Message("Peek at your face cards. Which are of the wrong suit?"),
        Message(
            "A swap trades one with any other place, unseen: a Queen for a Queen, say. A player can"
            " block it with a Joker from their hand. All three of your suit are a full set."
        ),
        (
            Spread(
                (*pictured("Ah", "Jh"), Pictured("Qs", "marked"), *pictured("Kh")),
                Message("swap this Queen"),
            ),
        ),
    )


def _last_swap(state: State, trade: Trade) -> Message | None:
    """What to do about a swap that has just been named, or blocked."""
    ranks = rank_plural(trade.face)
    if any(feat.what == JOKERS_PLAYED for feat in state.feats):
        if state.options.joker_draw:
            return Message(
                "{who} discards the Joker, and draws. Nothing is swapped.",
                who=state.place(trade.suit),
            )
        return Message("{who} discards the Joker. Nothing is swapped.", who=state.place(trade.suit))
    if state.blocker and not state.jokers_spent:
        return Message(
            "{who} may block with a Joker. If not, swap the {ranks} face down, and peek: a full set"
            " wins.",
            who=state.blocker,
            ranks=ranks,
        )
    if state.blockable:
        return Message("Swap the {ranks} face down, and peek: a full set wins.", ranks=ranks)
    return None


def _round(state: State, *, briefly: bool) -> Message:
    if state.drifted:
        return RECOUNT_FIRST
    if briefly:
        return Message("Then {who} leads a new round.", who=state.leader)
    return Message(
        "From {who} to the left, each lays one number face down, never a Joker, and draws a card."
        " Then turn them up: the highest wins a swap.",
        who=state.leader,
    )


def _advice(state: State) -> Words:
    if state.over:
        return state.story[0].words
    swap = _last_swap(state, state.trade) if state.trade else None
    if state.swappers and swap:
        return in_turn(
            swap, Message("Then {who}, who tied, may name a swap too.", who=state.swappers[0])
        )
    if state.swappers:
        return Message(
            "Discard the numbers face up. {who} may swap a face card of the wrong suit. Tap with"
            " whom, and which, before any card moves.",
            who=state.swappers[0],
        )
    return in_turn(swap, _round(state, briefly=bool(swap)))


LESSON = Lesson[Options](
    goal=lambda _: Message("Be first to hold the Jack, Queen and King of your Ace's suit."),
    tasks=_tasks,
    advice=_advice,
    questions=partial(ask_aces, about=None),
)
