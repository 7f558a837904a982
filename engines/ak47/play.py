"""AK47's rules."""

from collections.abc import Iterable
from dataclasses import replace

from engines.ak47 import hands
from engines.ak47.state import Answer, Duel, Options, Raise, See, Show, Showdown, State
from engines.cards import check_distinct, faces
from engines.game import (
    Action,
    Call,
    Deal,
    Feat,
    Fold,
    Forfeit,
    Groups,
    Result,
    Void,
    added,
    clockwise,
    voided,
)
from engines.pots import split
from engines.ranking import best, by_score, check_showdown, named, totals_paid
from engines.refusal import Refusal
from engines.words import KITTY, Player, cash, win

Entry = See | Call | Raise | Fold | Show | Answer | Showdown | Result | Forfeit | Void


def start(options: Options, deal: Deal, before: State | None) -> State:
    state = State(
        options=options,
        seats=deal.seats,
        dealer=deal.dealer,
        turn=clockwise(deal.seats, deal.dealer)[0],
        totals=before.totals if before else {},
        stake=options.fee,
        bets=dict.fromkeys(deal.seats, options.fee),
        blinds=dict.fromkeys(deal.seats, options.max_blinds),
        event=f"{deal.dealer} deals three cards each; everyone puts in {cash(options.fee)}",
    )
    return _capped(state)


def apply(state: State, action: Entry) -> State:
    match action:
        case See():
            if state.seen(action.by):
                raise Refusal("already_seen", f"{action.by} has already seen their cards.")
            blinds = {**state.blinds, action.by: 0}
            return replace(state, blinds=blinds, event=f"{action.by} looks at their cards")
        case Call() | Raise():
            return _bet(state, action)
        case Fold():
            _check_due(state, action.by)
            return _fold(state, action.by, f"{action.by} folds")
        case Forfeit():
            return _fold(state, action.by, f"{action.by} forfeits")
        case Show():
            return _show(state, action.by)
        case Answer():
            return _answer(state, action)
        case Showdown():
            return _showdown(state, action)
        case Result():
            return _result(state, action)
        case Void():
            return replace(voided(state), bets=dict.fromkeys(state.seats, 0))


def redact(state: State, action: Action) -> Action:
    """A sideshow is stored as its outcome alone."""
    if isinstance(action, Showdown) and state.phase == "sideshow":
        return Showdown(ranking=(_winners(state, action),))
    return action


def _check_due(state: State, by: Player) -> None:
    if state.phase == "asked":
        raise Refusal("answer_first", f"{state.turn} must answer the sideshow first.")
    if state.phase != "betting":
        raise Refusal("showdown_first", "The hands must be compared first.")
    state.check_turn(by)


def _paid(state: State, by: Player, event: str) -> State:
    bets = added(state.bets, {by: state.call(by)})
    return replace(state, bets=bets, turn=state.after(by)[0], event=event)


def _capped(state: State) -> State:
    if state.pot < state.options.pot_cap * state.options.fee:
        return state
    event = f"{state.event}. The pot is at its cap"
    return replace(state, phase="forced", duel=None, turn=None, event=event)


def _bet(state: State, action: Call | Raise) -> State:
    by = action.by
    _check_due(state, by)
    if isinstance(action, Raise):
        if not state.raising_open:
            cap = cash(state.options.bet_cap * state.options.fee)
            raise Refusal("raising_closed", f"Raising has closed: no bet may pass {cap}.")
        state = replace(state, stake=2 * state.stake)
    event = f"{by} {action.do}s {cash(state.call(by))}"
    if state.seen(by):
        return _capped(_paid(state, by, event))
    event += " blind" + (", and must now look" if state.blinds[by] == 1 else "")
    return _capped(replace(_paid(state, by, event), blinds=added(state.blinds, {by: -1})))


def _resumed(state: State, duel: Duel) -> State:
    return replace(state, phase="betting", duel=None, turn=state.after(duel.asker)[0])


def _fold(state: State, by: Player, event: str) -> State:
    state = replace(state, out=(*state.out, by), event=event)
    if len(state.live) == 1:
        return _won(state, state.live)
    if state.duel and by in state.duel:
        return _resumed(state, state.duel)
    return replace(state, turn=state.after(by)[0]) if state.turn == by else state


def _show(state: State, by: Player) -> State:
    _check_due(state, by)
    if bar := state.show_bar(by):
        raise Refusal("no_show", bar)
    duel, side = Duel(by, state.neighbour(by)), len(state.live) > 2
    event = f"{by} pays {cash(state.call(by))} for a {'side' * side}show with {duel.asked}"
    state = replace(_paid(state, by, event), duel=duel)
    if side:
        return _capped(replace(state, phase="asked", turn=duel.asked))
    return _capped(replace(state, phase="show", turn=None))


def _answer(state: State, answer: Answer) -> State:
    if state.phase != "asked" or state.duel is None:
        raise Refusal("nothing_to_answer", "No sideshow is waiting for an answer.")
    if answer.by != state.duel.asked:
        raise Refusal("not_your_turn", f"The sideshow is for {state.duel.asked} to answer.")
    if not answer.accept:
        return replace(_resumed(state, state.duel), event=f"{answer.by} refuses the sideshow")
    return replace(
        state,
        phase="sideshow",
        turn=None,
        blinds={**state.blinds, answer.by: 0},
        event=f"{answer.by} accepts the sideshow",
    )


def _ranking(state: State, showdown: Showdown) -> Groups:
    check_showdown(showdown.cards, showdown.ranking, state.contenders)
    if showdown.cards is None:
        return showdown.ranking or ()
    for cards in showdown.cards.values():
        hands.check(cards)
    check_distinct(card for cards in showdown.cards.values() for card in cards)
    natural_wins = state.options.natural_wins
    return by_score(
        {who: hands.strength(c, natural_wins=natural_wins) for who, c in showdown.cards.items()}
    )


def _winners(state: State, showdown: Showdown) -> tuple[Player, ...]:
    winners = best(_ranking(state, showdown), state.contenders)
    return (state.duel.asked,) if state.duel and len(winners) == 2 else winners


def _showdown(state: State, showdown: Showdown) -> State:
    if state.phase in ("betting", "asked"):
        raise Refusal("no_showdown", "No show has been called for.")
    winners = _winners(state, showdown)
    if state.phase == "sideshow":
        loser = next(who for who in state.contenders if who not in winners)
        return _fold(state, loser, f"{loser} loses the sideshow, and folds")
    reasons = [
        f"{who} shows {faces(cards)}: {hands.describe(cards)}."
        for who, cards in (showdown.cards or {}).items()
    ]
    if state.duel and len(_ranking(state, showdown)[0]) == 2:
        reasons.append(f"Equal hands lose for {state.duel.asker}, who asked.")
    return _won(replace(state, event="Show"), winners, reasons)


def _result(state: State, result: Result) -> State:
    if result.low_ranking:
        raise Refusal("bad_ranking", "AK47 has no low hand.")
    bets = totals_paid(state, result, state.bets)
    out, winners = state.all_out_but(named(result.ranking)), result.ranking[0]
    if state.phase == "show":
        winners = _winners(state, Showdown(ranking=result.ranking))
    return _won(replace(state, bets=bets, out=out, event="Totals entered"), winners)


def _won(state: State, winners: tuple[Player, ...], reasons: Iterable[str] = ()) -> State:
    keep = 100 - state.options.rake_percent
    losses = {who: -bet for who, bet in state.bets.items() if who not in winners}
    others = -sum(losses.values())
    shared = others * keep // 100
    gains = split(shared, [who for who in state.after(state.dealer) if who in winners])
    winners = tuple(who for who in state.seats if who in winners)
    part = f"{'a share of ' * (len(winners) > 1)}{f'{keep}% of ' * (keep < 100)}"
    sums = [
        f"{who}: own bets {cash(state.bets[who])} + {part}the others' {cash(others)}"
        f" = {cash(state.bets[who] + gains[who])}."
        for who in winners
    ]
    if others > shared:
        sums.append(f"The kitty takes {cash(others - shared)}.")
    feats = [Feat(who, "Biggest pot", state.pot, cash(state.pot)) for who in winners]
    feats += [Feat(who, "Blind wins") for who in winners if not state.seen(who)]
    return replace(
        state,
        over=True,
        turn=None,
        winners=winners,
        totals=added(state.totals, losses, gains, {KITTY: others - shared}),
        event=f"{state.event}. {win(winners)} {cash(shared)}",
        story=(*reasons, *sums),
        feats=tuple(feats),
    )
