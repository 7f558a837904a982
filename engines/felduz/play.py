"""Felduz's rules."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from engines import chips
from engines.betting import Bet, Raise
from engines.cards import Rank, faces, rank_name
from engines.felduz.fields import TARGET, Field, check_exist, compare, points
from engines.felduz.state import (
    CLOSED,
    OPEN,
    Closed,
    Draw,
    Open,
    Options,
    Showdown,
    Stance,
    Stand,
    State,
)
from engines.game import Call, Deal, Feat, Fold, Forfeit, Groups, Result, Void
from engines.pots import Pot, award
from engines.ranking import by_score, check_showdown
from engines.refusal import Refusal
from engines.words import Player, counted, listing

Entry = Open | Bet | Raise | Call | Fold | Draw | Stand | Showdown | Result | Forfeit | Void


def start(options: Options, deal: Deal, before: State | None) -> State:
    bank, bets, broke = chips.buy_in(options, deal, before, options.ante)
    return State(
        options=options,
        seats=deal.seats,
        dealer=deal.dealer,
        totals=before.totals if before else {},
        bank=bank,
        bets=bets,
        members=deal.members,
        broke=broke,
        deck=40 - (OPEN + CLOSED) * len(deal.seats),
        event=f"{'' if before else 'Take out the 8s, 9s and 10s. '}{deal.dealer} deals five each",
    )


def apply(state: State, action: Entry) -> State:
    match action:
        case Open():
            return _open(state, action)
        case Bet():
            _check_due(state, action.by, facing=False)
            if state.has_bet:
                raise Refusal("one_bet", f"{action.by} has bet this turn, and must draw or stand.")
            return _bet(replace(state, has_bet=True), action.by, action.amount, "bets")
        case Raise():
            _check_due(state, action.by, facing=True)
            return _bet(state, action.by, action.to, "raises to")
        case Call():
            _check_due(state, action.by, facing=True)
            event = (
                f"{action.by} wants it, for {state.options.chips(state.bets.to_call(action.by))}"
            )
            bets = state.bets.put(action.by, state.bets.high)
            return _next(replace(state, bets=bets, event=event), action.by)
        case Fold():
            _check_due(state, action.by, facing=True)
            return _fold(state, action.by, f"{action.by} doesn't want to")
        case Forfeit():
            return _fold(state, action.by, f"{action.by} forfeits")
        case Draw():
            return _draw(state, action)
        case Stand():
            return _stand(state, action)
        case Showdown():
            return _showdown(state, action)
        case Result():
            if action.low_ranking:
                raise Refusal("bad_ranking", "Felduz has no low hand.")
            state, pots = chips.enter_totals(replace(state, event="Totals entered"), action)
            return _finish(state, pots, action.ranking)
        case Void():
            return chips.void(state)


def _check_due(state: State, by: Player, *, facing: bool) -> None:
    if state.unopened:
        raise Refusal("open_first", f"{listing(state.unopened)} must lay three cards first.")
    if state.turn is None:
        raise Refusal("showdown_first", "Everyone has stood: it is time for the showdown.")
    state.check_turn(by)
    if facing and not state.bets.high:
        raise Refusal("no_bet", "There is no bet to answer.")
    if state.bets.high and not facing:
        raise Refusal("answer_first", f"{by} must answer the bet first.")


def _next(state: State, last: Player) -> State:
    """Find who is due after `last`: to answer a bet, or else to take a turn."""
    if state.bets.high:
        if due := [who for who in state.after(last) if state.bets.to_call(who)]:
            return replace(state, turn=due[0])
        state = replace(state, bets=state.bets.closed())
    if state.unopened:
        return state
    if state.mover in state.live and state.mover not in state.stood:
        return replace(state, turn=state.mover)
    return _pass_turn(state)


def _pass_turn(state: State) -> State:
    order = state.after(state.mover or state.dealer)
    mover = next((who for who in order if who not in state.stood), None)
    bets = state.bets if mover else state.bets.closed()
    return replace(state, mover=mover, turn=mover, has_bet=False, bets=bets)


def _laid(state: State, by: Player, ranks: Sequence[Rank]) -> State:
    check_exist([*state.face_up, *ranks])
    return replace(state, fields={**state.fields, by: (*state.fields.get(by, ()), *ranks)})


def _open(state: State, entry: Open) -> State:
    if entry.by in state.fields:
        raise Refusal("already_open", f"{entry.by} has already laid three cards.")
    if len(entry.cards) != OPEN:
        raise Refusal(
            "bad_count", f"An open field starts with three cards, not {len(entry.cards)}."
        )
    state = _laid(state, entry.by, entry.cards)
    return _next(replace(state, event=f"{entry.by} opens {faces(entry.cards)}"), entry.by)


def _bet(state: State, by: Player, to: int, verb: str) -> State:
    show, low, high = state.options.chips, state.bets.high + 1, state.bets.reach(by)
    if high < low:
        raise Refusal("cannot_bet", f"{by} has too few chips to do that.")
    if not state.can_bet(by):
        raise Refusal("cannot_bet", "Nobody else has chips to answer with.")
    if not low <= to <= high:
        raise Refusal("bad_amount", f"{by} can go from {show(low)} to {show(high)}.")
    return _next(replace(state, bets=state.bets.put(by, to), event=f"{by} {verb} {show(to)}"), by)


def _fold(state: State, by: Player, event: str) -> State:
    state = replace(state, out=(*state.out, by), event=event)
    if len(state.live) == 1:
        state = replace(state, bets=state.bets.closed())
        return _finish(state, state.pots(), (state.live,))
    return state if state.turn and state.turn != by else _next(state, by)


def _take(state: State) -> State:
    if not state.deck:
        raise Refusal("deck_empty", "The deck is empty: stand without taking a card.")
    return replace(state, deck=state.deck - 1)


def _draw(state: State, draw: Draw) -> State:
    _check_due(state, draw.by, facing=False)
    state = _laid(_take(state), draw.by, [draw.card])
    total = points(state.fields[draw.by])
    article = "an" if draw.card == "A" else "a"
    event = f"{draw.by} draws, and lays {article} {rank_name(draw.card)}: {total}"
    return _pass_turn(replace(state, event=event))


def _stand(state: State, stand: Stand) -> State:
    _check_due(state, stand.by, facing=False)
    closed = CLOSED + stand.drew
    if stand.reserve > closed:
        raise Refusal("bad_count", f"{stand.by} has only {closed} closed cards to lay aside.")
    event = f"{stand.by} {'takes a card and ' * stand.drew}stands, {stand.reserve} in reserve"
    stood = {**state.stood, stand.by: Stance(closed - stand.reserve, stand.reserve)}
    return _pass_turn(replace(_take(state) if stand.drew else state, stood=stood, event=event))


def _fields(state: State, cards: Mapping[Player, Closed]) -> dict[Player, Field]:
    for who, closed in cards.items():
        kept, reserve = state.stood[who]
        if (len(closed.kept), len(closed.reserve)) != (kept, reserve):
            raise Refusal(
                "bad_count", f"{who} kept {counted(kept, 'card')} and reserved {reserve}."
            )
    check_exist([*state.face_up, *(r for c in cards.values() for r in (*c.kept, *c.reserve))])
    return {
        who: Field((*state.fields[who], *cards[who].kept), cards[who].reserve)
        for who in state.live
        if who in cards
    }


def _showdown(state: State, showdown: Showdown) -> State:
    if state.unopened or state.turn:
        raise Refusal("no_showdown", "The showdown comes once everyone has stood.")
    check_showdown(showdown.cards, showdown.ranking, state.live)
    state = replace(state, event="Showdown")
    if showdown.cards is None:
        return _finish(state, state.pots(), showdown.ranking or ())
    fields = _fields(state, showdown.cards)
    opened = {**state.fields, **{who: field.cards for who, field in fields.items()}}
    state = replace(state, fields=opened, lines=tuple(compare(fields)))
    ranking = by_score({who: field.score for who, field in fields.items()})
    state = _finish(state, state.pots(), ranking, map(str, state.lines))
    exact = (Feat(who, "Exactly 40") for who in fields if points(opened[who]) == TARGET)
    return replace(state, feats=(*state.feats, *exact))


def _finish(state: State, pots: list[Pot], ranking: Groups, reasons: Iterable[str] = ()) -> State:
    state = chips.pay_out(state, [award(pot, ranking) for pot in pots], reasons)
    ends = [f"{who} is out of chips." for who in state.seats if state.eliminated(who)]
    if state.champion:
        ends.append(f"{state.champion} is the champion.")
    return replace(state, story=(*state.story, *ends))
