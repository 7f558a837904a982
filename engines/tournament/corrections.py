"""Putting right who went out when, during a tournament."""

from collections.abc import Iterator
from functools import partial

from engines.actions import Action, Groups
from engines.fields import Choice, Option, Questions, doubt, player_options
from engines.players import Player
from engines.prompts import Prompt
from engines.tournament.actions import Entry, Refund, Reorder
from engines.tournament.play import apply, standing, without
from engines.tournament.state import State
from engines.words import Cash, Message, Words, listing


def _ask_who(state: State, name: str, question: Words, among: list[Player]) -> Questions[Player]:
    among = sorted(among, key=lambda who: -(state.place(who) or 0))
    options = tuple(Option(who, who, standing(state, who)) for who in among)
    return Choice(name, question, options).ask()


def taker_instead(state: State, who: Player, other: Player) -> dict[Player, Player]:
    """Whoever was entered as knocking out `who` knocked out `other`, who was thought to be in."""
    taker = state.takers[who][-1]
    return {other: {who: other, other: who}.get(taker, taker)}


def _swap(state: State, who: Player, other: Player) -> Reorder:
    swapped = {who: other, other: who}
    ranking = tuple(tuple(swapped.get(each, each) for each in group) for group in state.ranking)
    return Reorder(ranking, {} if other in state.out else taker_instead(state, who, other))


def _joining(ranking: Groups, who: Player, other: Player) -> Groups:
    return tuple((*group, who) if other in group else group for group in without(ranking, who))


def _going_first(ranking: Groups, who: Player) -> Groups:
    at = next(at for at, group in enumerate(ranking) if who in group) + 1
    return (*without(ranking[:at], who), (who,), *ranking[at:])


def _ask_reorder(state: State) -> Questions[Action]:
    who = yield from _ask_who(state, "who", Message("Whose place is wrong?"), list(state.out))
    return (yield from _ask_right_place(state, who))


def _ask_right_place(state: State, who: Player) -> Questions[Action]:
    others = [each for each in state.seats if each is not who]
    with_them = [each for each in state.together_with(who) if each is not who]
    apart = [each for each in others if each not in with_them]
    out_apart = [each for each in apart if each in state.out]
    ways = [Option("swap", Message("Changes places with another player"))]
    if out_apart:
        ways.append(Option("together", Message("Went out together with another")))
    if with_them:
        ways.append(Option("first", Message("Went out before {names}", names=listing(with_them))))
    if state.options.bounty:
        ways.append(Option("bounty", Message("Someone else took the bounty")))
    ways.append(Option("in", Message("Is still in")))
    match (yield from Choice("way", who, tuple(ways), about=standing(state, who)).ask()):
        case "swap":
            other = yield from _ask_who(state, "with", Message("With whom?"), apart)
            return _swap(state, who, other)
        case "together":
            other = yield from _ask_who(state, "with", Message("With whom?"), out_apart)
            return Reorder(_joining(state.ranking, who, other))
        case "first":
            return Reorder(_going_first(state.ranking, who))
        case "bounty":
            question = Message("Who knocked {names} out?", names=who)
            taker = yield from Choice("by", question, player_options(others)).ask()
            return Reorder(state.ranking, {who: taker})
        case _:
            return Reorder(without(state.ranking, who))


def doubt_changed_prizes(state: State, action: Entry) -> Questions[None]:
    """Those who are out may have settled up and gone."""
    if changed := changed_prizes(state, action):
        yield from doubt(changed)


def changed_prizes(state: State, action: Entry) -> Words | None:
    after = apply(state, action)
    others = (who for who in state.out if after.place(who))
    changed = [who for who in others if after.prize(who) != state.prize(who)]
    if not changed:
        return None
    return Message("This changes the prize of {names}.", names=listing(changed))


def _paid_back(state: State, who: Player) -> Cash:
    return Cash(state.paid(who) - apply(state, Refund(who)).paid(who))


def _ask_refund(state: State, rebought: list[Player]) -> Questions[Action]:
    options = (Option(who, who, _paid_back(state, who)) for who in rebought)
    who = yield from Choice("by", Message("Whose rebuy was a mistake?"), tuple(options)).ask()
    return (yield from _refund(state, who))


def _refund(state: State, who: Player) -> Questions[Action]:
    yield from doubt_changed_prizes(state, Refund(who))
    return Refund(who)


def prompts(state: State) -> Iterator[Prompt[Action]]:
    """Each is in the menu, and on the name of every player whom it can concern."""
    in_menu = partial(Prompt[Action], by=None, place="menu", tone="quiet")
    on_name = partial(Prompt[Action], place="seat", tone="quiet")
    if state.out:
        label = Message("Correct the places")
        yield in_menu(Reorder, label=label, questions=partial(_ask_reorder, state))
        for who in state.out:
            yield on_name(Reorder, who, label, partial(_ask_right_place, state, who))
    if rebought := [who for who in state.seats if state.entries[who] > 1]:
        label = Message("Take back a rebuy")
        yield in_menu(Refund, label=label, questions=partial(_ask_refund, state, rebought))
        for who in rebought:
            yield on_name(Refund, who, label, partial(_refund, state, who), _paid_back(state, who))
