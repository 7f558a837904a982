"""What AK47 shows."""

from engines.ak47 import variations
from engines.ak47.options import Options
from engines.ak47.state import State
from engines.board import Board, Meter, Seat
from engines.hand import who_wins
from engines.payout import in_the_pot
from engines.players import Player
from engines.words import Cash, Message, Term, Verbatim, Words, listing, side_by_side


def _headline(state: State) -> Message:
    if state.over:
        return who_wins(state.winners)
    if state.duel and state.phase == "asked":
        asker, asked = state.duel
        return Message("{asker} asks {asked} for a sideshow", asker=asker, asked=asked)
    if state.turn:
        return Message("{who} to play", who=state.turn)
    if state.phase == "sideshow":
        return Message("{names} compare in private", names=listing(state.contenders))
    if state.phase == "show":
        return Message("{names} show their hands", names=listing(state.contenders))
    return Message("The pot is at its cap: all hands are opened")


def _seat(state: State, who: Player) -> Seat:
    bet = Cash(state.bets[who])
    if who in state.out:
        return Seat(bet, Term("AK47", "folded"))
    if state.seen(who):
        return Seat(bet, Term("AK47", "seen"))
    left = Message("{count} left", count=state.blinds[who])
    return Seat(bet, side_by_side(Term("AK47", "blind"), left))


def _notices(state: State) -> tuple[Words, ...]:
    """The cap on bets matters only once it is one raise away."""
    cap = state.options.bet_cap * state.options.fee
    if state.turn is None or 8 * state.stake <= cap:
        return ()
    if state.raising_open:
        return (Message("One more raise: no bet may pass {cap}.", cap=Cash(cap)),)
    return (Message("Raising has closed: no bet may pass {cap}.", cap=Cash(cap)),)


def _spoken(state: State) -> Words:
    if state.turn and state.phase == "betting":
        cost = Cash(state.call(state.turn))
        return Term("AK47", "{who} to call, {cost}", who=state.turn, cost=cost)
    return _headline(state)


def _terms(options: Options) -> Words:
    """A call comes first, where a narrow header does not cut it off."""
    fee = Message("fee {fee}", fee=Cash(options.fee))
    if variations.is_published(options):
        return side_by_side(fee, Message("A K 4 7 wild"))
    return side_by_side(variations.title(options), fee)


def board(state: State) -> Board:
    options, pot = state.options, sum(state.bets.values())
    fees = pot // options.fee
    times, cap = Verbatim(str(fees)), Cash(options.pot_cap * options.fee)
    return Board(
        terms=_terms(options),
        headline=_headline(state),
        holding=Message("Put in"),
        label=Message("Pot"),
        value=Cash(pot),
        note=Message("{times}× the fee; hands open at {cap}", times=times, cap=cap),
        seats={who: _seat(state, who) for who in state.seats},
        notices=_notices(state),
        pot=fees,
        meter=Meter(min(fees, options.pot_cap), options.pot_cap),
        spoken=_spoken(state),
    )


def view(state: State) -> dict[str, object]:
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


def at_stake(state: State, who: Player) -> Message | None:
    if state.over or who not in state.seats:
        return None
    return in_the_pot(Cash(state.bets[who]))
