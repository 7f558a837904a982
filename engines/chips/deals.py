"""Dealer's choice with real chips: the deal goes round and games are called, with no bets."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from engines.actions import Action
from engines.chips.actions import PassDeal
from engines.chips.options import Options
from engines.chips.state import State
from engines.dealers_choice import CHANGE, MOST_KEPT, Calling, DealersChoice, chooses, which_game
from engines.fields import Questions
from engines.game import AnyGame
from engines.prompts import Prompt, at_once
from engines.refusal import Refusal
from engines.words import Message, Words, side_by_side


def _choice(played: AnyGame | None) -> DealersChoice[object]:
    if played is None or played.choice is None:
        raise Refusal("bad_value", Message("This game has no variations to call."))
    return played.choice


def has_powers(played: AnyGame) -> bool:
    return hasattr(played.options.usual(1), "powers")


def played_options(played: AnyGame, options: Options) -> object:
    """The options of the game whose rules are shown, as far as this table has said them."""
    usual = played.options.usual(options.fee_in_money or 1)
    if has_powers(played):
        usual = replace(usual, powers=options.powers)
    return _choice(played).with_variation(usual, options.variation) if options.variation else usual


def played_title(played: AnyGame, options: Options) -> Words:
    """The game, and its variation if that has another name."""
    own = played_options(played, options)
    title = played.billing(own).title
    variation = _choice(played).title(own) if options.variation else title
    return title if variation == title else side_by_side(title, variation)


def again(first: Options, played: tuple[Options, ...]) -> Options:
    """The latest options, with set-up's variation, which fits only the game that it was for."""
    latest = played[0]
    return replace(latest, variation=first.variation if first.playing == latest.playing else "")


def _called(state: State) -> tuple[object, ...]:
    """The played game's options for each variation so far, the latest first."""
    names = state.options.variations.get(state.options.playing)
    if not names:
        return ()
    choice = _choice(state.played)
    assert state.played
    standing = played_options(state.played, state.options)
    return tuple(choice.with_variation(standing, name) for name in names)


def with_call(state: State) -> State:
    """Lists the variation as called, and refuses any that the game does not have."""
    options = state.options
    if options.variation:
        names = dict.fromkeys((options.variation, *options.variations.get(options.playing, ())))
        called = options.variations | {options.playing: tuple(names)[:MOST_KEPT]}
        state = replace(state, options=replace(options, variations=called))
    _called(state)  # For its refusal.
    return state


def pass_deal(state: State, entry: PassDeal) -> State:
    if not state.live:
        raise Refusal("too_few", Message("A hand needs two players who can be dealt in."))
    dealer = entry.dealer or state.after(state.dealer)[0]
    state.check_live(dealer)
    event = Message("{dealer} deals", dealer=dealer)
    state = replace(state, dealer=dealer, dealer_known=True, event=event)
    if entry.variation is None:
        return state
    if not entry.variation.strip():
        raise Refusal("bad_value", Message("The variation needs a name."))
    state = with_call(replace(state, options=replace(state.options, variation=entry.variation)))
    return replace(state, event=chooses(dealer, _choice(state.played).title(_called(state)[0])))


def _ask_call(choice: DealersChoice[object], calling: Calling[object]) -> Questions[Action]:
    return PassDeal(variation=choice.variation_of((yield from choice.ask(calling))))


def prompts(state: State) -> Iterator[Prompt[Action]]:
    played = state.played
    if played is None or played.choice is None or len(state.live) < 2:
        return
    offer = partial(Prompt[Action], PassDeal, place="aside", tone="quiet")
    dealer, options = state.after(state.dealer)[0], played_options(played, state.options)
    calling = Calling(which_game(dealer), options, _called(state))
    yield offer(None, CHANGE, partial(_ask_call, played.choice, calling), way="call")
    deals = Message("{dealer} deals", dealer=dealer)
    yield offer(None, Message("Next hand"), at_once(PassDeal()), deals)
    for who in state.live:
        if who is not state.dealer or not state.dealer_known:
            takes = at_once(PassDeal(who))
            yield offer(who, Message("Deals now"), takes, place="seat", known_to=(who,))
