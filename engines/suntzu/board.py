"""What Sun Tzu Poker shows."""

from typing import Any

from engines.game import Board, Seat
from engines.suntzu.state import State
from engines.suntzu.variants import Street
from engines.words import Player, listing, win


def _street(state: State) -> Street:
    streets, number = state.options.poker.streets, state.round.number
    if number >= state.options.streets:
        return Street("showdown", "")
    return streets[number] if streets else Street(f"round {number + 1}", "Deal as agreed")


def task(state: State) -> str:
    """What to do with the real cards now, if anything."""
    if state.over or state.round.begun:
        return ""
    if not state.betting:
        return "Finish any dealing and drawing" if len(state.with_chips) < 2 else ""
    street, replaced = _street(state), state.powers.replaced
    drawers = [who for who in state.after(state.dealer) if who != replaced]
    barred = f"; {replaced} may not" * ("{first}" in street.task and replaced in state.live)
    return street.task.format(first=drawers[0]) + barred


def _headline(state: State) -> str:
    if state.over:
        return win(state.winners) if state.winners or state.voided else "The pot is carried"
    if not state.betting:
        due = "Showdown: last chance to play an ace"
    elif state.turn:
        due = f"{state.turn} to act"
    elif state.bring_in_due:
        due = f"The {'highest' if state.options.variant == 'razz' else 'lowest'} card up brings in"
    else:
        due = "The best hand showing opens"
    return ". ".join(filter(None, (task(state), due)))


def _note(state: State, who: Player) -> str:
    chips, powers = state.options.chips, state.powers
    if who in state.out:
        return "folded"
    if who not in state.seats or state.over:
        return "" if state.stack(who) else "out of chips"
    marks = {
        "♦ isolated": powers.isolated,
        "♠ replaced": powers.replaced,
        "♥ protected": powers.protected,
    }
    notes = [mark for mark, marked in marks.items() if marked == who]
    if who == state.turn and state.bets.to_call(who):
        notes.append(f"to call {chips(state.bets.to_call(who))}")
    elif state.bets.bet(who):
        notes.append(f"bet {chips(state.bets.bet(who))}")
    elif not state.stack(who):
        notes.append("all in")
    return " · ".join(notes)


def board(state: State) -> Board:
    chips, carried = state.options.chips, state.bank.carried
    amount = chips(sum(carried.values()))
    back = listing(f"{chips(share)} to {who}" for who, share in carried.items() if share)
    return Board(
        terms=state.options.poker.title + ("" if state.over else f" · {_street(state).name}"),
        headline=_headline(state),
        holding="Chips",
        label="Pot",
        value=chips(state.pot),
        note=f"{amount} carried {'to the next hand' if state.over else 'in'}" if carried else "",
        seats={who: Seat(chips(state.stack(who)), _note(state, who)) for who in state.shown},
        notices=state.pot_notices(),
        parting=f"The carried {amount} goes back: {back}" if carried else "",
    )


def view(state: State) -> dict[str, Any]:
    powers = state.powers
    return {
        "variant": state.options.variant,
        "pot": state.pot,
        "to_call": state.bets.to_call(state.turn),
        "carried": sum(state.bank.carried.values()) if state.over else 0,
        "used": powers.used,
        "players": {
            who: {
                "stack": state.stack(who),
                "folded": who in state.out,
                "isolated": who == powers.isolated,
                "replaced": who == powers.replaced,
                "protected": who == powers.protected,
            }
            for who in state.shown
        },
    }
