"""What a tournament offers."""

from collections.abc import Iterator, Mapping
from functools import partial

from engines.actions import Action
from engines.board import Verdict
from engines.colours import colours_prompt
from engines.fields import Choice, Option, Players, Questions, player_options
from engines.game import AnyGame
from engines.own_chips import OwnChips, TopUp
from engines.places import place_name
from engines.players import Player
from engines.prompts import Prompt
from engines.tournament import corrections
from engines.tournament.actions import Buy, Chop, Out
from engines.tournament.deals import ask_deal
from engines.tournament.options import Options
from engines.tournament.play import price, someone_must_stay
from engines.tournament.played import played_at
from engines.tournament.state import State
from engines.words import Cash, Message, listing, side_by_side


def _ask_together(state: State, who: Player) -> Questions[tuple[Player, ...]]:
    players = yield from Players(
        "players",
        Message("Who went out together?"),
        state.live,
        least=2,
        chosen=(who,),
        about=Message("Only equal stacks share a place. Otherwise the smaller goes out first."),
    ).ask()
    if len(players) == len(state.live):
        raise someone_must_stay()
    return tuple(each for each in state.live if each in players)


def _ask_out(state: State, who: Player) -> Questions[Action]:
    place = len(state.live)
    prize = Cash(state.prizes[place - 1]) if place <= len(state.prizes) else None
    ways = [Option(False, Message("Out"), side_by_side(place_name(place), prize), likely=True)]
    if place > 2:
        ways.append(Option(True, Message("Together with others"), quiet=True))
    together = yield from Choice("together", Message("Is {who} out?", who=who), tuple(ways)).ask()
    players = (yield from _ask_together(state, who)) if together else (who,)
    others = [each for each in state.live if each not in players]
    if not state.options.bounty:
        return Out(players)
    if len(others) == 1:
        return Out(players, others[0])
    question = Message("Who knocked {names} out?", names=listing(players))
    return Out(players, (yield from Choice("by", question, player_options(others)).ask()))


def _ask_buy(state: State, who: Player, label: Message) -> Questions[Action]:
    """For a player who is out, Rebuy lies where Out was, so one tap must not cost money."""
    if who in state.live:
        yield from corrections.doubt_changed_prizes(state, Buy(who))
        return Buy(who)
    if who in state.seats:
        question = Message("Does {who} buy back in?", who=who)
    else:
        question = Message("Does {who} buy in?", who=who)
    yes = Option(True, label, Cash(price(state, who)), likely=True)
    about = corrections.changed_prizes(state, Buy(who))
    yield from Choice("buy", question, (yes,), about=about).ask()
    return Buy(who)


def buy(state: State, who: Player) -> Prompt[Action] | None:
    if state.over:
        return None
    label = Message("Rebuy") if who in state.seats else Message("Buy in")
    questions, cost = partial(_ask_buy, state, who, label), Cash(price(state, who))
    if who in state.live:
        return Prompt(Buy, who, label, questions, cost, place="seat", tone="quiet")
    return Prompt(Buy, who, label, questions, cost, place="row")


def _top_up(state: State, who: Player) -> TopUp | None:
    if state.over:
        return None
    changed = corrections.changed_prizes(state, Buy(who))
    return TopUp(Buy(who), price(state, who), who not in state.live, doubt=changed)


OWN_CHIPS = OwnChips(bought=lambda state, who: state.entries.get(who, 0), top_up=_top_up)


def prompts(state: State) -> Iterator[Prompt[Action]]:
    yield Prompt(Chop, None, Message("Make a deal"), partial(ask_deal, state), tone="quiet")
    for who in state.live:
        yield Prompt(Out, who, Message("Out"), partial(_ask_out, state, who), place="row")
    yield from corrections.prompts(state)
    yield colours_prompt(state.options.colours, state.options.stack, money=False)


def judges(playable: Mapping[str, AnyGame], options: Options | None) -> Iterator[Prompt[Verdict]]:
    if options and (played := played_at(playable, options)):
        yield from played.game.guide.judges(played.options)
