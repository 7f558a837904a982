"""A first hand of Sun Tzu Poker, or of plain poker."""

from collections.abc import Iterator

from engines.board import pictured
from engines.cards import faces
from engines.hand import Deal
from engines.lessons import WHOLE_PACK, Lesson, Spread, Task, face_down, in_turn, last_one_in
from engines.players import Player
from engines.suntzu import betting, board, crib, powers
from engines.suntzu.options import Options
from engines.suntzu.state import State
from engines.words import Message, Words, sentences, side_by_side

_KINDS = (
    Spread(pictured("Qs", "Qh", "Qc", "4d", "4s"), Message("a full house")),
    Spread(pictured("Kd", "Jd", "8d", "5d", "2d"), Message("a flush")),
    Spread(pictured("9c", "8h", "7s", "6d", "5c"), Message("a straight")),
    Spread(pictured("Js", "Jh", "3c", "3h", "8s"), Message("two pairs")),
)
_BEST_LOWS = {"RegularLowHand": "A2345", "StandardLowHand": "75432"}


def _hands(options: Options) -> Task:
    name, poker = Message("what beats what"), options.poker
    if low := _BEST_LOWS.get(poker.high):
        return Task(
            name, Message("Show everyone the best low hand."), poker.aim, (Spread(pictured(*low)),)
        )
    split = Message("The best five different cards of eight or under take half the pot.")
    how = in_turn(crib.HANDS, split if options.splits else None)
    return Task(name, Message("Show everyone what beats what, best first."), how, _KINDS)


def _powers(options: Options) -> Task:
    cards = powers.playable(options)
    rules = (side_by_side(faces(card), powers.rule(options, card), between=" ") for card in cards)
    return Task(
        Message("the powers"),
        Message("Dealt one of these? Show it when you like, once, and tap it."),
        side_by_side(*rules, between="\n"),
        (Spread(pictured(*cards)),),
    )


def _deal(options: Options, deal: Deal) -> Task:
    poker = options.poker
    cards = (*face_down(2), *pictured("9h")) if poker.stud else face_down(poker.hole or 1)
    first = poker.streets[0].task if poker.streets else None
    what = sentences(
        Message("{dealer} is the dealer", dealer=deal.dealer), first or Message("Deal as agreed")
    )
    forced = Message("It also takes the forced bets that start the pot.")
    how = in_turn(
        poker.aim,
        Message("Look at your own. The app keeps the chips and the pot."),
        forced if options.ante or options.posts_blinds or options.levels else None,
    )
    return Task(Message("the deal"), what, how, (Spread(cards),))


def _tasks(options: Options, deal: Deal) -> Iterator[Task]:
    yield WHOLE_PACK
    yield _hands(options)
    if powers.playable(options):
        yield _powers(options)
    yield _deal(options, deal)


def _dealing(state: State) -> Words | None:
    """What is dealt or drawn before this round. The lesson's last task was the first deal."""
    poker, number = state.options.poker, state.round.number
    if state.round.begun or not number:
        return None
    task = board.to_deal(state)
    if task is None or not state.betting or not poker.streets:
        return task
    if poker.board:
        laid = Message("Lay three cards face up in the middle, for everyone to use")
        return laid if number == 1 else Message("Lay one more card face up in the middle")
    if poker.draws:
        return sentences(task, Message("Discard any cards, and take as many new ones"))
    return task


def _bet(state: State, who: Player) -> Words:
    if cost := state.bets.to_call(who):
        ways = Message(
            "{who}: call {cost} to stay in, or fold a weak hand, face down.",
            who=who,
            cost=state.options.chips(cost),
        )
        may_raise = betting.why_cannot_raise(state, who) is None
        return in_turn(ways, Message("With a strong one, raise.") if may_raise else None)
    return Message("{who}: check to stay in for nothing, or bet to make the others pay.", who=who)


def _due(state: State) -> Words:
    if not state.betting:
        last_chance = (
            Message("Powers can still be played.") if powers.playable(state.options) else None
        )
        return in_turn(
            Message("Everyone still in turns their cards up, to see who wins."), last_chance
        )
    if state.turn:
        return _bet(state, state.turn)
    return sentences(
        board.who_is_due(state), Message("Everyone then answers in turn, to the left.")
    )


def _why_won(state: State) -> Words:
    if not state.winners:
        return Message("The A♦ isolated the winner, so the pot would go on to the next hand.")
    if len(state.live) == 1:
        return last_one_in(state)
    if state.victory:
        return Message("The best hand wins: {hand}.", hand=state.victory.words)
    return Message("The winning hand takes the pot.")


def _advice(state: State) -> Words:
    if state.over:
        return _why_won(state)
    dealing = _dealing(state)
    return sentences(dealing, _due(state)) if dealing else _due(state)


def _goal(options: Options) -> Message:
    if options.poker.high in _BEST_LOWS:
        return Message("Win the pot with the lowest five cards, or by being the last one in.")
    return Message("Win the pot with the best five cards, or by being the last one in.")


LESSON = Lesson[Options](goal=_goal, tasks=_tasks, advice=_advice)
