"""The aces' powers, the 3♠ and house cards."""

from dataclasses import replace

from engines.cards import Card, faces
from engines.hand import Feat
from engines.players import Player
from engines.pots import Award
from engines.refusal import Refusal
from engines.suntzu.actions import Power
from engines.suntzu.options import ACES, CLUBS, DIAMONDS, HEARTS, SPADES, THREE, Options
from engines.suntzu.state import Powers, State
from engines.words import Message, Typed, Words

RULES = {
    SPADES: Message("Replace another player's hand with new cards."),
    DIAMONDS: Message("Isolate another player: a pot that they would win is carried."),
    CLUBS: Message("Rebuild your hand from the discards."),
    HEARTS: Message("Cancel an A♠ or A♦, or protect against the first to come."),
    THREE: Message("Trade hands with another player."),
}
VERBS = {
    SPADES: Message("replaces"),
    DIAMONDS: Message("isolates"),
    CLUBS: Message("rebuilds"),
    HEARTS: Message("cancels"),
}


def rule(options: Options, card: Card) -> Words:
    return Typed(options.house_cards[card]) if card in options.house_cards else RULES[card]


def playable(options: Options) -> tuple[Card, ...]:
    """The powers that this poker can ever use: with no draw, the A♣ has none."""
    draws = options.variant == "custom" or options.poker.draws
    return tuple(card for card in options.power_cards if card != CLUBS or draws)


def _trades(state: State, card: Card) -> bool:
    return card == THREE and state.options.three_of_spades


def why_nobody_can_play(state: State, card: Card) -> Message | None:
    options = state.options
    if card not in options.power_cards:
        return Message("The {card} has no power at this table.", card=faces(card))
    if card in state.powers.used:
        return Message("The {card} is spent: each power works once a hand.", card=faces(card))
    drawn = options.variant == "custom" or (options.poker.draws and state.round.number > 0)
    if card == CLUBS and not drawn:
        return Message(
            "The A♣ rebuilds a hand from the discards, so it needs a draw to have happened."
        )
    if _trades(state, card) and not state.betting:
        return Message("The 3♠ works only until the last betting round closes.")
    return None


def why_cannot_take_part(state: State, card: Card, who: Player) -> Message | None:
    if who == state.powers.replaced and (card == CLUBS or _trades(state, card)):
        return Message("The A♠ replaced {who}'s hand, which must be played as it is.", who=who)
    return None


def targets(state: State, card: Card, by: Player) -> list[Player | None]:
    """None stands for no target."""
    others = state.after(by)[:-1]
    if card == HEARTS:
        return [by, *others]
    if card == CLUBS:
        return [None]
    if card in state.options.house_cards:
        return [None, *others]
    return [who for who in others if not why_cannot_take_part(state, card, who)]


def attacks(state: State, on: Player) -> list[Card]:
    """The aces aimed at this player that the A♥ could still cancel."""
    powers, standing = state.powers, []
    if powers.replaced == on and not powers.redealt:
        standing.append(SPADES)
    if powers.isolated == on:
        standing.append(DIAMONDS)
    return standing


def _check_target(state: State, card: Card, by: Player, target: Player | None) -> None:
    if target:
        state.check_live(target)
    if target in targets(state, card, by) or (card, target) == (CLUBS, by):
        return
    message = why_cannot_take_part(state, card, target) if target else None
    if message is None and card == CLUBS:
        message = Message("The A♣ takes no target.")
    if message is None:
        message = Message("The {card} takes another live player as its target.", card=faces(card))
    raise Refusal("bad_target", message)


def play(state: State, power: Power) -> State:
    by, card, target = power.by, power.card, power.target
    why_not = why_nobody_can_play(state, card) or why_cannot_take_part(state, card, by)
    if why_not:
        raise Refusal("no_power", why_not)
    if card == HEARTS and target is None:
        target = by
    _check_target(state, card, by, target)
    if power.against and card != HEARTS:
        raise Refusal("bad_target", Message("Only the A♥ is played against another card."))
    target = target or by
    powers, effect = _effect(state, power, target)
    if target == by:
        played = Message("{by} plays the {card}", by=by, card=faces(card))
    else:
        played = Message("{by} plays the {card} on {who}", by=by, card=faces(card), who=target)
    return replace(
        state,
        powers=replace(powers, used=(*powers.used, card), targets={**powers.targets, card: target}),
        event=Message("{heading}: {body}", heading=played, body=effect),
        feats=(Feat(by, Message("Aces played")),) if card in ACES else (),
    )


def _effect(state: State, power: Power, target: Player) -> tuple[Powers, Words]:
    powers, card = state.powers, power.card
    if card == HEARTS:
        return _hearts(state, target, power.against)
    if card in (SPADES, DIAMONDS) and powers.protected == target:
        return replace(powers, protected=None), Message("the A♥ protects them, so nothing happens")
    if card == SPADES:
        effect = Message(
            "{who} throws their hand away, gets new cards, and plays them as they are", who=target
        )
        return replace(powers, replaced=target, redealt=False), effect
    if card == DIAMONDS:
        effect = Message("any pot that {who} would win is carried over", who=target)
        return replace(powers, isolated=target), effect
    if card == CLUBS:
        return powers, Message(
            "they rebuild their hand, at the same size, from it and the discards"
        )
    if _trades(state, card):
        return powers, Message("the two trade hands")
    return powers, rule(state.options, card)


def _hearts(state: State, target: Player, against: Card | None) -> tuple[Powers, Words]:
    powers, standing = state.powers, attacks(state, target)
    if against == SPADES and powers.replaced == target and powers.redealt:
        message = Message("The A♠ can be cancelled only until the next betting action.")
        raise Refusal("too_late", message)
    if against and against not in standing:
        message = Message("No {card} stands against {who}.", card=faces(against), who=target)
        raise Refusal("bad_target", message)
    if not against and len(standing) > 1:
        raise Refusal("pick_one", Message("The A♥ cancels one ace: say whether the A♠ or the A♦."))
    if not standing:
        effect = Message("{who} is safe from the next A♠ or A♦", who=target)
        return replace(powers, protected=target), effect
    if (against or standing[0]) == SPADES:
        effect = Message("the A♠ is cancelled, and {who} keeps their hand", who=target)
        return replace(powers, replaced=None), effect
    effect = Message("the A♦ is cancelled, and {who} can win again", who=target)
    return replace(powers, isolated=None), effect


def withhold(state: State, won: Award) -> Award:
    """Carry what an isolated player would take from this pot."""
    isolated = state.powers.isolated
    if isolated not in (*won.high, *won.low):
        return won
    shares = {who: share for who, share in won.shares.items() if who != isolated}
    return replace(won, shares={} if state.options.carry_whole_pot else shares)
