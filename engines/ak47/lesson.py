"""A first hand of AK47, or of the variation that is called."""

from collections.abc import Iterator

from engines.ak47 import crib, variations
from engines.ak47.options import Options
from engines.ak47.state import Duel, State
from engines.hand import Deal
from engines.lessons import WHOLE_PACK, Lesson, Spread, Task, face_down, in_turn, last_one_in
from engines.players import Player
from engines.words import Cash, Message, Words, side_by_side


def _tasks(options: Options, deal: Deal) -> Iterator[Task]:
    yield WHOLE_PACK
    rule, wilds = variations.rule(options), crib.wilds(options)
    if wilds:
        any_card = Message("A wild card stands for whichever card makes the best hand.")
        show = Message("Show everyone the wild cards.")
        yield Task(Message("wild cards"), show, in_turn(rule, any_card), (Spread(wilds),))
    for order in crib.order(options):
        yield Task(
            Message("what beats what"),
            Message("Show everyone what beats what, best first."),
            Message("Between hands of one kind, the higher cards win.") if wilds else rule,
            tuple(
                Spread(row.cards, side_by_side(place, row.title, between=". "))
                for place, row in enumerate(order.rows, 1)
            ),
        )
    blind = Message("Do not look yet: until you do, you are blind, and bet at half the price.")
    yield Task(
        Message("three cards each"),
        Message("{dealer} deals three cards each, face down.", dealer=deal.dealer),
        in_turn(
            blind if options.max_blinds else Message("Look at your own."),
            Message("The app takes everyone's fee, and keeps the pot."),
        ),
        (Spread(face_down(3)),),
    )


def _bet(state: State, who: Player) -> Words:
    cost = Cash(state.call(who))
    if state.seen(who):
        ways = Message(
            "{who}: look, and call {cost} to stay in, or fold a weak hand.", who=who, cost=cost
        )
    else:
        ways = Message(
            "{who}: call {cost} to stay in blind, or see your cards and pay double, or fold.",
            who=who,
            cost=cost,
        )
    show = None
    if state.why_cannot_show(who) is None:
        show = Message("A show ends the hand.")
        if len(state.live) > 2:
            show = Message("A sideshow puts you or {other} out.", other=state.neighbour(who))
    return in_turn(
        ways, Message("A raise doubles the price.") if state.raising_open else None, show
    )


def _duel(state: State, duel: Duel) -> Words:
    asker, asked = duel
    if state.phase == "asked":
        return Message(
            "{asked} may refuse, or compare cards with {asker} in private. The loser then folds.",
            asked=asked,
            asker=asker,
        )
    if state.phase == "sideshow":
        do = Message(
            "{asker} and {asked}: show your cards only to each other. The loser folds.",
            asker=asker,
            asked=asked,
        )
    else:
        do = Message(
            "{asker} and {asked}: turn your cards up. The winner takes the pot.",
            asker=asker,
            asked=asked,
        )
    return in_turn(do, Message("Equal hands lose for {who}, who asked.", who=asker))


def _why_won(state: State) -> Words:
    if len(state.live) == 1:
        return last_one_in(state)
    return in_turn(Message("The winning hand takes the pot."), variations.rule(state.options))


def _advice(state: State) -> Words:
    if state.over:
        return _why_won(state)
    if state.duel:
        return _duel(state, state.duel)
    if state.turn:
        return _bet(state, state.turn)
    return Message("The pot is as large as it may be. Everyone still in turns their cards up.")


def _goal(options: Options) -> Message:
    if options.muflis and not options.called:
        return Message("Win the pot with the worst three cards, or by being the last one in.")
    return Message("Win the pot with the best three cards, or by being the last one in.")


LESSON = Lesson[Options](goal=_goal, tasks=_tasks, advice=_advice)
