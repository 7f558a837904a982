"""Putting the paid places right after the end. The log then takes only the money."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from engines.fields import Choice, Option, Players, Questions, player_options
from engines.places import place_name
from engines.players import Player
from engines.prompts import Prompt
from engines.ranking import ranked
from engines.tournament.actions import Reorder
from engines.tournament.corrections import taker_instead
from engines.tournament.play import ended, reordered, without
from engines.tournament.state import State
from engines.words import Message

_Group = tuple[Player, ...]


def _with_order(state: State, placed: Sequence[_Group]) -> State:
    """Had it ended with these at the top. The rest keep their order, and a deal stands."""
    rest = without((state.winners, *state.ranking), *ranked(tuple(placed)))
    winners, ranking = placed[0], (*placed[1:], *rest)
    was = replace(state, winners=(), out=state.all_out_but(state.winners))
    if winners == state.winners:
        return ended(reordered(was, Reorder(ranking)), state.agreed)
    takers = taker_instead(was, winners[0], state.winners[0])
    return ended(reordered(was, Reorder(ranking, takers)), {winners[0]: state.prizes[0]})


def _ask_place(place: int, among: _Group) -> Questions[_Group]:
    question = Message("Who came {place}?", place=place_name(place))
    options: list[Option[Player | None]] = [*player_options(among)]
    if place > 1:
        options.append(Option(None, Message("Several went out together"), quiet=True))
    who = yield from Choice(f"place/{place}", question, tuple(options)).ask()
    return (who,) if who else (yield from Players("players", question, among, least=2).ask())


def _ask_order(state: State) -> Questions[Mapping[Player, int]]:
    placed = [state.winners] if len(state.winners) > 1 else []
    while True:
        rest = tuple(who for who in state.seats if who not in ranked(tuple(placed)))
        place = len(state.seats) - len(rest) + 1
        if len(rest) < 2 or place > len(state.prizes):
            now = _with_order(state, placed)
            return {who: now.result(who) for who in now.seats}
        placed.append((yield from _ask_place(place, rest)))


def prompt(state: State) -> Prompt[Mapping[Player, int]] | None:
    """None after a deal that left no other paid place in doubt."""
    dealt, others = len(state.winners), len(state.seats) - len(state.winners)
    if dealt > 1 and (dealt >= len(state.prizes) or others < 2):
        return None
    return Prompt(dict, None, Message("Correct the places"), partial(_ask_order, state))


def _by_prize(state: State, results: Mapping[Player, int]) -> State:
    """With those below the winners placed by the prizes that these results imply."""
    won = {who: results.get(who, 0) + state.paid(who) - state.bounties(who) for who in state.seats}
    placed, group = [state.winners], list[Player]()
    for who in sorted(ranked(state.ranking), key=lambda who: -won[who]):
        open_prizes = state.prizes[len(ranked(tuple(placed))) :]
        group.append(who)
        if open_prizes and sum(won[each] for each in group) == sum(open_prizes[: len(group)]):
            placed, group = [*placed, tuple(group)], []
    return _with_order(state, placed)


def paying(state: State, results: Mapping[Player, int]) -> State | None:
    """The tournament in the order that gives these results, if one does."""
    others = [] if len(state.winners) > 1 else [(who,) for who in ranked(state.ranking)]
    for winners in (state.winners, *others):
        now = _by_prize(_with_order(state, [winners]), results)
        if {who: now.result(who) for who in now.seats} == dict.fromkeys(now.seats, 0) | {**results}:
            return now
    return None
