"""Table-stakes betting: legal sizes, and when a round is over."""

from dataclasses import replace

from engines.actions import Call, Fold
from engines.betting import Bet, Raise
from engines.players import Player
from engines.refusal import Refusal
from engines.suntzu.actions import BringIn, Check
from engines.suntzu.state import Round, State
from engines.words import Message, Words

MOST_WAGERS = 5  # In fixed limit: a bet and four raises.


def open_round(state: State, number: int, last: Player) -> State:
    blind = state.bets.high
    waiting = frozenset(state.with_chips if number < state.options.streets else ())
    state = replace(state, round=Round(number, waiting, blind, int(blind > 0)), turn=None)
    return advance(state, last) if state.betting else state


def advance(state: State, last: Player) -> State:
    """Give the turn to whoever is due after `last`, or move on to the next round."""
    able = state.with_chips
    due = [who for who in state.after(last) if who in state.round.waiting and who in able]
    if not due or (len(able) == 1 and not state.bets.to_call(able[0])):
        closed = replace(state, bets=state.bets.closed())
        return open_round(closed, state.round.number + 1, state.dealer)
    unopened = state.options.poker.stud and not state.round.begun
    return replace(state, turn=None if unopened else due[0], last_bet_in=state.round.number)


def unit(state: State) -> int:
    """The least that a full bet or raise adds."""
    options = state.options
    if options.limit != "fixed":
        return max(options.small_bet, state.round.largest)
    return options.small_bet * (1 if state.round.number < options.poker.small_streets else 2)


def _full(state: State) -> int:
    """The total of the smallest full bet or raise. The first over a bring-in completes it."""
    return unit(state) + (state.bets.high if state.round.wagers else 0)


def completion(state: State) -> int:
    """The small bet, while the bring-in and any all-ins are still short of it; else 0."""
    first = state.options.brings_in and state.round.number == 0
    return state.options.small_bet if first and state.bets.high < state.options.small_bet else 0


def _cover(state: State, by: Player) -> int:
    return max(state.bets.reach(who) for who in state.live if who != by)


def pot_raise(state: State, by: Player, share: int = 1) -> int:
    """The total after calling, and raising by one `share`th of the pot."""
    return state.bets.high + (state.pot + state.bets.high - state.bets.bet(by)) // share


def why_cannot_raise(state: State, by: Player) -> Message | None:
    high = state.bets.high
    if state.bets.reach(by) <= high:
        return Message("{by} has only enough to call.", by=by)
    if _cover(state, by) <= high:
        return Message("Nobody else could put in more, so there is no raising.")
    if state.options.limit == "fixed" and state.round.wagers >= MOST_WAGERS:
        return Message("The round is capped at a bet and four raises.")
    if by in state.round.acted and high - state.round.acted[by] < unit(state):
        return Message("A short all-in does not reopen the raising: {by} may call or fold.", by=by)
    return None


def bounds(state: State, by: Player) -> tuple[int, int]:
    """The least and the most that `by` may make their total in this round."""
    full, reach = _full(state), state.bets.reach(by)
    least = min(completion(state) or full, _cover(state, by), reach)
    match state.options.limit:
        case "none":
            return least, reach
        case "pot":
            return least, min(max(full, pot_raise(state, by)), reach)
        case "fixed":
            return least, min(full, reach)


def can_check_round(state: State) -> bool:
    owing = any(state.bets.to_call(who) for who in state.live)
    return state.betting and not state.bring_in_due and not owing


def _check_betting(state: State) -> None:
    if not state.betting:
        message = Message("The betting is over: it is time for the showdown.")
        raise Refusal("showdown_first", message)


def check_round(state: State) -> State:
    _check_betting(state)
    if not can_check_round(state):
        raise Refusal("cannot_check", Message("There is a bet to be posted or answered first."))
    checked = replace(state.round, waiting=frozenset())
    return advance(replace(state, round=checked, event=Message("Everyone checks")), state.dealer)


def act(state: State, move: Check | Call | Fold | BringIn | Bet | Raise) -> State:
    """Make the move, but leave the turn where it is."""
    by, bets, chips = move.by, state.bets, state.options.chips
    _check_betting(state)
    if state.turn:
        state.check_turn(by)
    elif by not in state.due:
        raise Refusal("not_your_turn", Message("{by} is all in.", by=by))
    if state.bring_in_due and not isinstance(move, BringIn | Bet):
        raise Refusal("bring_in_first", Message("The hand opens with the bring-in, or a full bet."))
    to_call = bets.to_call(by)
    match move:
        case Check():
            if to_call:
                message = Message("{by} has {chips} to call.", by=by, chips=chips(to_call))
                raise Refusal("cannot_check", message)
            return _acted(state, by, Message("{by} checks", by=by))
        case Call():
            if not to_call:
                message = Message("There is nothing to call: {by} can check.", by=by)
                raise Refusal("nothing_to_call", message)
            event = Message("{by} calls {chips}", by=by, chips=chips(to_call))
            return _acted(replace(state, bets=bets.put(by, bets.high)), by, event)
        case Fold():
            return _acted(replace(state, out=(*state.out, by)), by, Message("{by} folds", by=by))
        case BringIn():
            return _bring_in(state, by)
        case Bet(_, amount):
            if bets.high:
                message = Message(
                    "There is a bet of {chips}: raise it instead.", chips=chips(bets.high)
                )
                raise Refusal("not_a_bet", message)
            return _wager(
                state, by, amount, Message("{by} bets {chips}", by=by, chips=chips(amount))
            )
        case Raise(_, to):
            if not bets.high:
                raise Refusal("not_a_raise", Message("There is no bet to raise: bet instead."))
            return _wager(state, by, to, Message("{by} raises to {chips}", by=by, chips=chips(to)))


def all_in(words: Words) -> Message:
    return Message("{move}, all in", move=words)


def _acted(state: State, by: Player, event: Message) -> State:
    now = state.round
    acted = {**now.acted, by: state.bets.high}
    return replace(
        state,
        round=replace(now, waiting=now.waiting - {by}, acted=acted, begun=True),
        event=event if state.bets.stacks[by] else all_in(event),
    )


def _bring_in(state: State, by: Player) -> State:
    if not state.bring_in_due:
        raise Refusal("no_bring_in", Message("No bring-in is due."))
    amount = state.options.bring_in
    bets = state.bets.put(by, amount)
    posted = replace(state.round, wagers=int(amount >= unit(state)))
    event = Message("{by} brings in for {chips}", by=by, chips=state.options.chips(bets.bet(by)))
    return _acted(replace(state, bets=bets, round=posted), by, event)


def _legal_range(state: State, by: Player, least: int, most: int) -> Message:
    low, high = state.options.chips(least), state.options.chips(most)
    if state.bets.high:
        if least == most:
            return Message("{by} can raise to exactly {low}.", by=by, low=low)
        return Message("{by} can raise to between {low} and {high}.", by=by, low=low, high=high)
    if least == most:
        return Message("{by} can bet exactly {low}.", by=by, low=low)
    return Message("{by} can bet between {low} and {high}.", by=by, low=low, high=high)


def _wager(state: State, by: Player, to: int, event: Message) -> State:
    why_not = why_cannot_raise(state, by)
    if why_not:
        raise Refusal("cannot_raise", why_not)
    least, most = bounds(state, by)
    if not least <= to <= most:
        raise Refusal("bad_amount", _legal_range(state, by, least, most))
    now = state.round
    raised = Round(
        now.number,
        waiting=frozenset(state.live),
        largest=max(now.largest, to - state.bets.high),
        wagers=now.wagers + 1,
        acted={} if to >= (completion(state) or _full(state)) else now.acted,
    )
    return _acted(replace(state, bets=state.bets.put(by, to), round=raised), by, event)
