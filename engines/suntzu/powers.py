"""The aces' powers, the 3♠ and house cards."""

from dataclasses import replace

from engines.cards import Card, face
from engines.game import Feat
from engines.pots import Award
from engines.refusal import Refusal
from engines.suntzu.state import ACES, CLUBS, DIAMONDS, HEARTS, SPADES, THREE, Power, Powers, State
from engines.words import Player

_RULES = {
    SPADES: "Replace another player's hand with new cards.",
    DIAMONDS: "Isolate another player: a pot that they would win is carried.",
    CLUBS: "Rebuild your hand from the discards.",
    HEARTS: "Cancel an A♠ or A♦, or protect against the first to come.",
    THREE: "Trade hands with another player.",
}


def rule(state: State, card: Card) -> str:
    return state.options.house_cards.get(card) or _RULES[card]


def _trades(state: State, card: Card) -> bool:
    return card == THREE and state.options.three_of_spades


def card_bar(state: State, card: Card) -> str:
    """Why nobody may play this card now, if nobody may."""
    options = state.options
    if card not in options.powers:
        return f"The {face(card)} has no power at this table."
    if card in state.powers.used:
        return f"The {face(card)} is spent: each power works once a hand."
    drawn = options.variant == "custom" or (options.poker.draws and state.round.number > 0)
    if card == CLUBS and not drawn:
        return "The A♣ rebuilds a hand from the discards, so it needs a draw to have happened."
    if _trades(state, card) and not state.betting:
        return "The 3♠ works only until the last betting round closes."
    return ""


def holder_bar(state: State, card: Card, who: Player) -> str:
    if who == state.powers.replaced and (card == CLUBS or _trades(state, card)):
        return f"The A♠ replaced {who}'s hand, which must be played as it is."
    return ""


def targets(state: State, card: Card, by: Player) -> list[Player | None]:
    """None stands for no target."""
    others = state.after(by)[:-1]
    if card == HEARTS:
        return [by, *others]
    if card == CLUBS:
        return [None]
    if card in state.options.house_cards:
        return [None, *others]
    return [who for who in others if not holder_bar(state, card, who)]


def attacks(state: State, on: Player) -> list[Card]:
    """The aces aimed at this player that the A♥ could still cancel."""
    powers = state.powers
    spades = powers.replaced == on and not powers.redealt
    return [SPADES] * spades + [DIAMONDS] * (powers.isolated == on)


def play(state: State, power: Power) -> State:
    by, card = power.by, power.card
    if bar := card_bar(state, card) or holder_bar(state, card, by):
        raise Refusal("no_power", bar)
    target = power.target or (by if card == HEARTS else None)
    if target:
        state.check_live(target)
    if target not in targets(state, card, by) and (card, target) != (CLUBS, by):
        aim = "no target" if card == CLUBS else "another live player as its target"
        barred = holder_bar(state, card, target) if target else ""
        raise Refusal("bad_target", barred or f"The {face(card)} takes {aim}.")
    if power.against and card != HEARTS:
        raise Refusal("bad_target", "Only the A♥ is played against another card.")
    powers, effect = _effect(state, power, target or by)
    aimed = f" on {target}" if target not in (None, by) else ""
    return replace(
        state,
        powers=replace(powers, used=(*powers.used, card)),
        event=f"{by} plays the {face(card)}{aimed}: {effect}",
        feats=(Feat(by, "Aces played"),) if card in ACES else (),
    )


def _effect(state: State, power: Power, target: Player) -> tuple[Powers, str]:
    powers, card = state.powers, power.card
    if card == HEARTS:
        return _hearts(state, target, power.against)
    if card in (SPADES, DIAMONDS) and powers.protected == target:
        return replace(powers, protected=None), "the A♥ protects them, so nothing happens"
    if card == SPADES:
        effect = f"{target} throws their hand away, gets new cards, and plays them as they are"
        return replace(powers, replaced=target, redealt=False), effect
    if card == DIAMONDS:
        return replace(powers, isolated=target), f"any pot that {target} would win is carried over"
    if card == CLUBS:
        return powers, "they rebuild their hand, at the same size, from it and the discards"
    return powers, "the two trade hands" if _trades(state, card) else rule(state, card)


def _hearts(state: State, target: Player, against: Card | None) -> tuple[Powers, str]:
    powers, standing = state.powers, attacks(state, target)
    if against == SPADES and powers.replaced == target and powers.redealt:
        raise Refusal("too_late", "The A♠ can be cancelled only until the next betting action.")
    if against and against not in standing:
        raise Refusal("bad_target", f"No {face(against)} stands against {target}.")
    if not against and len(standing) > 1:
        raise Refusal("pick_one", "The A♥ cancels one ace: say whether the A♠ or the A♦.")
    if not standing:
        return replace(powers, protected=target), f"{target} is safe from the next A♠ or A♦"
    if (against or standing[0]) == SPADES:
        return replace(powers, replaced=None), f"the A♠ is cancelled, and {target} keeps their hand"
    return replace(powers, isolated=None), f"the A♦ is cancelled, and {target} can win again"


def withhold(state: State, won: Award) -> Award:
    """Carry what an isolated player would take from this pot."""
    isolated = state.powers.isolated
    if isolated not in (*won.high, *won.low):
        return won
    shares = {who: share for who, share in won.shares.items() if who != isolated}
    return replace(won, shares={} if state.options.carry_whole_pot else shares)
