"""Table-stakes betting: forced bets, legal sizes, and when a round is over."""

from dataclasses import replace

from engines.betting import Bet, Raise
from engines.game import Call, Fold, added
from engines.refusal import Refusal
from engines.suntzu.state import BringIn, Check, Round, State
from engines.words import Player

MOST_WAGERS = 5  # In fixed limit: a bet and four raises.


def post_blinds(state: State) -> State:
    options, order = state.options, state.after(state.dealer)
    if not options.blinds or options.brings_in:
        return _open_round(state, 0, state.dealer)
    if len(order) == len(options.blinds):
        order = order[::-1]  # Heads up, the dealer posts the small blind.
    bets = state.bets
    for who, blind in zip(order, options.blinds, strict=False):
        bets = bets.put(who, blind)
    big = order[len(options.blinds) - 1]
    ante = min(options.big_blind_ante, bets.stacks[big])
    bets = replace(bets, stacks=added(bets.stacks, {big: -ante}))
    dead = added(state.dead, {big: ante} if ante else {})
    return _open_round(replace(state, bets=bets, dead=dead), 0, big)


def _open_round(state: State, number: int, last: Player) -> State:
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
        return _open_round(closed, state.round.number + 1, state.dealer)
    unopened = state.options.poker.stud and not state.round.begun
    return replace(state, turn=None if unopened else due[0])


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


def raise_bar(state: State, by: Player) -> str:
    """Why `by` may not bet or raise, if they may not."""
    high = state.bets.high
    if state.bets.reach(by) <= high:
        return f"{by} has only enough to call."
    if _cover(state, by) <= high:
        return "Nobody else could put in more, so there is no raising."
    if state.options.limit == "fixed" and state.round.wagers >= MOST_WAGERS:
        return "The round is capped at a bet and four raises."
    if by in state.round.acted and high - state.round.acted[by] < unit(state):
        return f"A short all-in does not reopen the raising: {by} may call or fold."
    return ""


def bounds(state: State, by: Player) -> tuple[int, int]:
    """The least and the most that `by` may make their total in this round."""
    full, reach = _full(state), state.bets.reach(by)
    most = {"none": reach, "pot": max(full, pot_raise(state, by)), "fixed": full}
    return min(completion(state) or full, _cover(state, by), reach), min(
        most[state.options.limit], reach
    )


def can_check_round(state: State) -> bool:
    owing = any(state.bets.to_call(who) for who in state.live)
    return state.betting and not state.bring_in_due and not owing


def _check_betting(state: State) -> None:
    if not state.betting:
        raise Refusal("showdown_first", "The betting is over: it is time for the showdown.")


def check_round(state: State) -> State:
    _check_betting(state)
    if not can_check_round(state):
        raise Refusal("cannot_check", "There is a bet to be posted or answered first.")
    checked = replace(state.round, waiting=frozenset())
    return advance(replace(state, round=checked, event="Everyone checks"), state.dealer)


def act(state: State, move: Check | Call | Fold | BringIn | Bet | Raise) -> State:
    """Make the move, but leave the turn where it is."""
    by, bets, chips = move.by, state.bets, state.options.chips
    _check_betting(state)
    if state.turn:
        state.check_turn(by)
    elif by not in state.due:
        raise Refusal("not_your_turn", f"{by} is all in.")
    if state.bring_in_due and not isinstance(move, BringIn | Bet):
        raise Refusal("bring_in_first", "The hand opens with the bring-in, or a full bet.")
    match move:
        case Check():
            if bets.to_call(by):
                raise Refusal("cannot_check", f"{by} has {chips(bets.to_call(by))} to call.")
            return _acted(state, by, "checks")
        case Call():
            if not bets.to_call(by):
                raise Refusal("nothing_to_call", f"There is nothing to call: {by} can check.")
            called = replace(state, bets=bets.put(by, bets.high))
            return _acted(called, by, f"calls {chips(bets.to_call(by))}")
        case Fold():
            return _acted(replace(state, out=(*state.out, by)), by, "folds")
        case BringIn():
            return _bring_in(state, by)
        case Bet():
            if bets.high:
                raise Refusal(
                    "not_a_bet", f"There is a bet of {chips(bets.high)}: raise it instead."
                )
            return _wager(state, by, move.amount, "bet")
        case Raise():
            if not bets.high:
                raise Refusal("not_a_raise", "There is no bet to raise: bet instead.")
            return _wager(state, by, move.to, "raise")


def _acted(state: State, by: Player, words: str) -> State:
    now = state.round
    acted = {**now.acted, by: state.bets.high}
    return replace(
        state,
        round=replace(now, waiting=now.waiting - {by}, acted=acted, begun=True),
        event=f"{by} {words}{'' if state.bets.stacks[by] else ', all in'}",
    )


def _bring_in(state: State, by: Player) -> State:
    if not state.bring_in_due:
        raise Refusal("no_bring_in", "No bring-in is due.")
    amount = state.options.bring_in
    bets = state.bets.put(by, amount)
    posted = replace(state.round, wagers=int(amount >= unit(state)))
    words = f"brings in for {state.options.chips(bets.bet(by))}"
    return _acted(replace(state, bets=bets, round=posted), by, words)


def _wager(state: State, by: Player, to: int, verb: str) -> State:
    if bar := raise_bar(state, by):
        raise Refusal("cannot_raise", bar)
    chips, now = state.options.chips, state.round
    low, high = bounds(state, by)
    if not low <= to <= high:
        legal = (
            f"exactly {chips(low)}" if low == high else f"between {chips(low)} and {chips(high)}"
        )
        raise Refusal("bad_amount", f"{by} can {verb} {'to ' * (verb == 'raise')}{legal}.")
    raised = Round(
        now.number,
        waiting=frozenset(state.live),
        largest=max(now.largest, to - state.bets.high),
        wagers=now.wagers + 1,
        acted={} if to >= (completion(state) or _full(state)) else now.acted,
    )
    words = f"{'bets' if verb == 'bet' else 'raises to'} {chips(to)}"
    return _acted(replace(state, bets=state.bets.put(by, to), round=raised), by, words)
