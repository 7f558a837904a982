"""What Felduz offers and shows."""

from collections.abc import Iterator
from typing import Any

from engines.cards import face, faces
from engines.felduz.fields import TARGET, decided_by, points
from engines.felduz.state import CLOSED, OPEN, State
from engines.game import Board, Seat
from engines.prompts import Amount, Cards, Choice, Option, Prompt
from engines.words import Player, listing, win


def _amount(state: State, by: Player, name: str) -> Amount:
    bets, step = state.bets, max(state.options.ante, 1)
    pot = state.pot + bets.to_call(by)
    sizes = {"ante": step, "half_pot": pot // 2, "pot": pot}
    presets = {label: bets.high + size for label, size in sizes.items()}
    return state.amount(name, bets.high + 1, bets.reach(by), step, **presets, all_in=bets.reach(by))


def _turn(state: State, by: Player) -> Iterator[Prompt]:
    if state.deck:
        ranks = tuple(Option(rank, face(rank)) for rank, left in state.ranks_left.items() if left)
        yield Prompt("draw", by, "Draw", fields=(Choice("card", "The card laid open", ranks),))
    for drew in (False, True) if state.deck else (False,):
        counts = tuple(Option(n, str(n), "in reserve") for n in range(CLOSED + drew + 1))
        reserve = Choice("reserve", "How many closed cards are laid aside?", counts)
        detail = "after a last card" if drew else "as I am"
        yield Prompt("stand", by, "Stand", detail, (reserve,), {"drew": drew}, "quiet")
    if not state.has_bet and state.can_bet(by):
        yield Prompt("bet", by, "Bet", "first", (_amount(state, by, "amount"),), tone="quiet")


def prompts(state: State) -> Iterator[Prompt]:
    by = state.turn
    if state.unopened:
        for who in state.unopened:
            cards = Cards("cards", OPEN, state.ranks_left)
            yield Prompt("open", who, "Lay three cards face up", fields=(cards,))
    elif by is None:
        yield Prompt("showdown", None, "Who won?", fields=(state.ranking(),))
    elif state.bets.high:
        yield Prompt("fold", by, "I don't want to", "fold", tone="danger")
        yield Prompt("call", by, "I want", state.options.chips(state.bets.to_call(by)))
        if state.can_bet(by):
            yield Prompt("raise", by, "I raise", fields=(_amount(state, by, "to"),))
    else:
        yield from _turn(state, by)


def distance(total: int) -> str:
    if total == TARGET:
        return "exactly 40"
    return f"{TARGET - total} to 40" if total < TARGET else f"{total - TARGET} over 40"


def status(state: State, who: Player) -> str:
    if state.eliminated(who):
        return "eliminated"
    if who in state.out:
        return "folded"
    if state.bets.bet(who):
        return f"bet {state.options.chips(state.bets.bet(who))}"
    return f"stood · {state.stood[who].reserve} in reserve" if who in state.stood else ""


def _headline(state: State) -> str:
    if state.over:
        return f"{state.champion} is the champion" if state.champion else win(state.winners)
    if state.unopened:
        return f"{listing(state.unopened)} to lay three cards face up"
    if state.turn is None:
        return "Showdown: turn up the closed cards"
    if state.bets.high:
        return f"{state.turn}, do you want it?"
    return f"{state.turn} draws or stands" if state.deck else f"No cards left: {state.turn} stands"


def board(state: State) -> Board:
    def seat(who: Player) -> Seat:
        ranks = state.fields.get(who, ())
        field = f"{faces(ranks)} = {points(ranks)}, {distance(points(ranks))}" if ranks else ""
        note = " · ".join(filter(None, (field, status(state, who))))
        return Seat(state.options.chips(state.stack(who)), note)

    return Board(
        terms=f"ante {state.options.chips(state.options.ante)}",
        headline=_headline(state),
        holding="Chips",
        label="Pot",
        value=state.options.chips(state.pot),
        note=f"{state.deck} in the deck",
        seats={who: seat(who) for who in state.shown},
        notices=state.pot_notices(),
    )


def view(state: State) -> dict[str, Any]:
    return {
        "pot": state.pot,
        "to_call": state.bets.to_call(state.turn),
        "deck": state.deck,
        "champion": state.champion,
        "decided_by": decided_by(state.lines),
        "players": {
            who: {
                "stack": state.stack(who),
                "points": points(state.fields.get(who, ())),
                "stood": who in state.stood,
                "folded": who in state.out,
                "eliminated": state.eliminated(who),
            }
            for who in state.shown
        },
    }
