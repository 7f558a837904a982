"""What AK47 offers and shows."""

from collections.abc import Iterator
from typing import Any

from engines.ak47.state import State
from engines.game import Board, Seat
from engines.prompts import Prompt, Ranking
from engines.words import Player, cash, listing, win


def prompts(state: State) -> Iterator[Prompt]:
    by = state.turn
    if by is None:
        yield Prompt(
            "showdown", None, "Who won?", fields=(Ranking("ranking", (state.contenders,)),)
        )
    elif state.phase == "asked":
        yield Prompt("answer", by, "Accept", "compare in private", given={"accept": True})
        yield Prompt("answer", by, "Refuse", "play goes on", given={"accept": False}, tone="quiet")
    else:
        cost, how = state.call(by), "seen" if state.seen(by) else "blind"
        yield Prompt("call", by, f"Call {cash(cost)}", how)
        if state.raising_open:
            yield Prompt("raise", by, f"Raise {cash(2 * cost)}", how)
        if not state.show_bar(by):
            label = "Sideshow" if len(state.live) > 2 else "Show"
            yield Prompt("show", by, label, f"{cash(cost)} · {state.neighbour(by)}", tone="quiet")
    for who in state.live:
        if not state.seen(who):
            yield Prompt(
                "see", who, "See cards", f"calls then {cash(2 * state.stake)}", tone="quiet"
            )
    if by and state.phase == "betting":  # Last, so that it never takes the place of "See cards".
        yield Prompt("fold", by, "Fold", tone="danger")


def _headline(state: State) -> str:
    if state.over:
        return win(state.winners)
    if state.duel and state.phase == "asked":
        return f"{state.duel.asker} asks {state.duel.asked} for a sideshow"
    return {
        "betting": f"{state.turn} to play",
        "sideshow": f"{listing(state.contenders)} compare in private",
        "show": f"{listing(state.contenders)} show their hands",
        "forced": "The pot is at its cap: all hands are opened",
    }[state.phase]


def _note(state: State, who: Player) -> str:
    if who in state.out:
        return "folded"
    return "seen" if state.seen(who) else f"blind · {state.blinds[who]} left"


def board(state: State) -> Board:
    options, pot = state.options, sum(state.bets.values())
    seen_call = f"Seen call {2 * state.stake // options.fee}× of {options.bet_cap}×"
    return Board(
        terms=f"fee {cash(options.fee)} · A K 4 7 wild",
        headline=_headline(state),
        holding="Put in",
        label="Pot",
        value=cash(pot),
        note=f"{pot // options.fee}× of {options.pot_cap}×",
        seats={who: Seat(cash(state.bets[who]), _note(state, who)) for who in state.seats},
        notices=() if state.over else (seen_call + " · raising closed" * (not state.raising_open),),
    )


def view(state: State) -> dict[str, Any]:
    return {
        "pot": state.pot,
        "stake": state.stake,
        "call": state.call(state.turn) if state.turn else 0,
        "can_raise": bool(state.turn) and state.phase == "betting" and state.raising_open,
        "players": {
            who: {
                "bet": state.bets[who],
                "seen": state.seen(who),
                "blinds_left": state.blinds[who],
                "folded": who in state.out,
            }
            for who in state.seats
        },
    }
