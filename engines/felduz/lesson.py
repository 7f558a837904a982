"""A first hand of Felduz."""

from collections.abc import Iterator

from engines.board import JOKER, Pictured
from engines.cards import Rank
from engines.felduz.options import Options
from engines.felduz.prompts import LOWER_RESERVE
from engines.felduz.scoring import TARGET, points, with_values
from engines.felduz.state import CLOSED, OPEN, State
from engines.hand import Deal
from engines.lessons import Lesson, Spread, Task, face_down, in_turn, last_one_in, taken_out
from engines.players import Player
from engines.words import Message, Words

_BEST = Message("The lowest total of 40 or more wins. If all are short, the highest wins.")


def _valued(ranks: str) -> tuple[Pictured, ...]:
    return with_values(map(Rank, ranks))


def _tasks(_: Options, deal: Deal) -> Iterator[Task]:
    yield Task(
        Message("the pack"),
        Message("Take the 8s, 9s, 10s and Jokers out of one pack."),
        Message("You play with the 40 cards that are left."),
        (Spread(taken_out("8", "9", "T", JOKER)),),
    )
    yield Task(
        Message("what cards count"),
        Message("Show everyone a Jack, a Queen and a King."),
        Message(
            "They count 8, 9 and 10. An Ace is 1, and 2 to 7 are as marked. Suits do not matter."
        ),
        (Spread(_valued("A7JQK")),),
    )
    yield Task(
        Message("five cards each"),
        Message("{dealer} shuffles all 40, and deals five each, face down.", dealer=deal.dealer),
        Message("Look at your own. The rest are the deck. The app keeps the chips and the pot."),
        (Spread(face_down(OPEN + CLOSED)),),
    )
    yield Task(
        Message("your field"),
        Message("Each player lays three cards face up."),
        Message(
            "They are your field, and count towards 40. Keep the other two closed, in your hand."
        ),
        (
            Spread(_valued("KQ7"), Message("your field: 26")),
            Spread(face_down(CLOSED), Message("closed")),
        ),
    )
    yield Task(
        Message("how to draw"),
        Message("Put the deck face down in the middle."),
        Message(
            "On your turn, draw or stand. To draw, take a card, and add any one of your three"
            " closed cards to your field."
        ),
        (
            Spread(_valued("KQ76"), Message("your field: 32")),
            Spread(face_down(CLOSED), Message("closed")),
        ),
    )
    yield Task(
        Message("how to stand"),
        Message("Stand when your closed cards bring you to 40, or just over."),
        in_turn(
            Message(
                "You may take one last card first. Keep the closed cards that should count,"
                " and lay the others aside, face down: your reserve."
            ),
            LOWER_RESERVE,
        ),
        (
            Spread(_valued("KQ76"), Message("your field: 32")),
            Spread(
                (*_valued("J"), *taken_out("3")), Message("keep the Jack for 40; lay the 3 aside")
            ),
        ),
    )


def _turn(state: State, who: Player) -> Message:
    total = points(state.fields[who])
    if total >= TARGET:
        return Message(
            "{who} has {total}, so more cards only hurt. Stand as you are, and lay both closed"
            " cards aside, face down.",
            who=who,
            total=total,
        )
    if not state.deck:
        return Message(
            "The deck is empty, so {who} stands. Keep the closed cards that bring you to 40,"
            " and lay the others aside, face down.",
            who=who,
        )
    return Message(
        "{who} needs {points} more. Take a card, and lay any one face up. Or stand, with or"
        " without a last card, if your closed cards make it up.",
        who=who,
        points=TARGET - total,
    )


def _why_won(state: State) -> Words:
    if state.comparisons:
        return state.comparisons[-1].told().words
    return last_one_in(state) if len(state.live) == 1 else _BEST


def _advice(state: State) -> Words:
    who = state.turn
    if state.over:
        return _why_won(state)
    if state.unopened:
        return Message(
            "Everyone has three cards face up, and two closed. Tap each player's three, so that the"
            " app can add them up."
        )
    if who is None:
        turn_up = Message("Turn up all closed cards. Kept ones count; a reserve only breaks a tie.")
        return in_turn(turn_up, _BEST)
    if state.bets.high:
        return Message(
            "There is a bet. {who} pays {cost} to stay in, or raises, or gives up the cards and the"
            " pot. Stay if you expect 40, or just over.",
            who=who,
            cost=state.options.chips(state.bets.to_call(who)),
        )
    may_bet = not state.has_bet and state.can_bet(who)
    return in_turn(_turn(state, who), Message("You may bet first.") if may_bet else None)


LESSON = Lesson[Options](
    goal=lambda _: Message("Collect cards that add up to 40, or as little over as you can."),
    tasks=_tasks,
    advice=_advice,
)
