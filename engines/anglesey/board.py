"""What Anglesey offers and shows."""

from collections.abc import Iterator
from typing import Any

from engines.anglesey.play import RESHUFFLE
from engines.anglesey.state import FACES, JOKERS, State
from engines.cards import PIPS, SUITS, rank_name
from engines.game import Board, Seat
from engines.prompts import Choice, Option, Players, Prompt
from engines.words import cash, listing, win


def prompts(state: State) -> Iterator[Prompt]:
    if state.swappers:
        by = state.swappers[0]
        places = tuple(
            Option(suit, f"{PIPS[suit]} {state.owner(suit) or 'Dummy'}")
            for suit in SUITS
            if suit != state.suits[by]
        )
        faces = tuple(Option(face, rank_name(face, 2)) for face in FACES)
        fields = (Choice("with", "Swap with whom?", places), Choice("face", "Which card?", faces))
        yield Prompt("swap", by, "Swap", fields=fields)
        yield Prompt("pass", by, "Pass", "no swap", tone="quiet")
    elif not state.drifted:
        yield Prompt("round", None, "Who laid highest?", fields=(Players("winners", state.laying),))
    if state.blocker and state.piles.jokers < JOKERS:
        yield Prompt("joker", state.blocker, "Blocked with a Joker", tone="danger")
    for claim in state.claims:
        yield Prompt("win", None, listing(claim), given={"players": claim})


def warning(state: State) -> str:
    if state.over or state.swappers:
        return ""
    if state.drifted:
        return "By our count there are too few cards to draw. Recount them."
    if state.piles.deck <= len(state.live):
        return f"The deck runs out: after {state.laying[state.piles.deck - 1]} draws, {RESHUFFLE}."
    return ""


def board(state: State) -> Board:
    if state.over:
        headline = win(state.winners)
    elif state.swappers:
        then = f", then {listing(state.swappers[1:])}" if state.swappers[1:] else ""
        headline = f"{state.turn} may swap{then}"
    else:
        headline = f"{state.leader} leads round {state.round + 1}"
    notes = dict.fromkeys(state.out, "forfeited") | {state.leader: "leads"}
    notes |= {who: f"swaps {'next' if at else 'now'}" for at, who in enumerate(state.swappers)}
    stake = state.options.stake
    return Board(
        terms=f"{cash(stake)} a loser" if stake else "no stake",
        headline=headline,
        label="Deck",
        value=str(state.piles.deck),
        note=f"Jokers spent: {state.piles.jokers} of {JOKERS}",
        seats={who: Seat(f"A{PIPS[state.suits[who]]}", notes.get(who, "")) for who in state.seats},
        notices=tuple(filter(None, [warning(state)])),
    )


def view(state: State) -> dict[str, Any]:
    return {
        "round": state.round,
        "leader": state.leader,
        "swappers": state.swappers,
        "deck": state.piles.deck,
        "discards": state.piles.discards,
        "jokers_discarded": state.piles.jokers,
        "players": {who: {"suit": suit} for who, suit in state.suits.items()},
    }
