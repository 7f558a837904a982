"""AK47's rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from engines.actions import Action, Call, Fold, Forfeit, Groups, Result, Void
from engines.ak47 import hands, variations
from engines.ak47.actions import Answer, Entry, Raise, See, Show, Showdown
from engines.ak47.options import Options
from engines.ak47.state import Duel, State
from engines.cards import check_distinct, faces
from engines.game import OtherWinner
from engines.hand import Deal, Feat, added, clockwise, negated, voided
from engines.payout import BIGGEST_POT, put_in_and_lost, wins_amount
from engines.players import KITTY, Player
from engines.pots import split
from engines.ranking import best, by_score, check_no_low, check_showdown, ranked
from engines.refusal import Refusal
from engines.totals import TOTALS_ENTERED, totals_paid, vet_folded
from engines.words import Cash, Message, Term, Told, Words, sentences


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
        event=Message(
            "{dealer} deals three cards each; everyone puts in {fee}",
            dealer=deal.dealer,
            fee=Cash(options.fee),
        ),
    )
    return _capped(state)


def apply(state: State, action: Entry) -> State:
    match action:
        case See(by):
            if state.seen(by):
                raise Refusal("already_seen", Message("{by} has already seen their cards.", by=by))
            event = Message("{by} looks at their cards", by=by)
            return replace(state, blinds={**state.blinds, by: 0}, event=event)
        case Call() | Raise():
            return _bet(state, action)
        case Fold(by):
            _check_due(state, by)
            return _fold(state, by, Term("AK47", "{by} folds", by=by))
        case Forfeit(by):
            return _fold(state, by, Message("{by} forfeits", by=by))
        case Show(by):
            return _show(state, by)
        case Answer():
            return _answer(state, action)
        case Showdown():
            return _showdown(state, action)
        case Result():
            return _result(state, action)
        case Void():
            return replace(voided(state), bets=dict.fromkeys(state.seats, 0))


def vet(state: State, action: Action) -> None:
    if isinstance(action, Result):
        vet_folded(state, action, state.bets)


def redact(state: State, action: Action) -> Action:
    """A sideshow is stored as its outcome alone."""
    if isinstance(action, Showdown) and state.phase == "sideshow":
        return Showdown(ranking=(_winners(state, action),))
    return action


def _check_due(state: State, by: Player) -> None:
    if state.phase == "asked" and state.duel:
        message = Message("{who} must answer the sideshow first.", who=state.duel.asked)
        raise Refusal("answer_first", message)
    if state.phase != "betting":
        raise Refusal("showdown_first", Message("The hands must be compared first."))
    state.check_turn(by)


def _paid(state: State, by: Player, event: Words) -> State:
    bets = added(state.bets, {by: state.call(by)})
    return replace(state, bets=bets, turn=state.after(by)[0], event=event)


def _capped(state: State) -> State:
    if state.pot < state.options.pot_cap * state.options.fee:
        return state
    event = sentences(state.event, Message("The pot is at its cap"))
    return replace(state, phase="forced", duel=None, turn=None, event=event)


def _bet_event(state: State, by: Player, *, raised: bool) -> Message:
    cost = Cash(state.call(by))
    if state.seen(by):
        if raised:
            return Term("AK47", "{by} raises {cost}", by=by, cost=cost)
        return Term("AK47", "{by} calls {cost}", by=by, cost=cost)
    if state.blinds[by] == 1:
        if raised:
            return Message("{by} raises {cost} blind, and must now look", by=by, cost=cost)
        return Message("{by} calls {cost} blind, and must now look", by=by, cost=cost)
    if raised:
        return Message("{by} raises {cost} blind", by=by, cost=cost)
    return Message("{by} calls {cost} blind", by=by, cost=cost)


def _bet(state: State, action: Call | Raise) -> State:
    by, raised = action.by, isinstance(action, Raise)
    _check_due(state, by)
    if raised:
        if not state.raising_open:
            cap = Cash(state.options.bet_cap * state.options.fee)
            message = Message("Raising has closed: no bet may pass {cap}.", cap=cap)
            raise Refusal("raising_closed", message)
        state = replace(state, stake=2 * state.stake)
    state = _paid(state, by, _bet_event(state, by, raised=raised))
    if not state.seen(by):
        state = replace(state, blinds=added(state.blinds, {by: -1}))
    return _capped(state)


def _resumed(state: State, duel: Duel) -> State:
    return replace(state, phase="betting", duel=None, turn=state.after(duel.asker)[0])


def _fold(state: State, by: Player, event: Message) -> State:
    state = replace(state, out=(*state.out, by), event=event)
    if len(state.live) == 1:
        return _won(state, state.live)
    if state.duel and by in state.duel:
        return _resumed(state, state.duel)
    return replace(state, turn=state.after(by)[0]) if state.turn == by else state


def _show(state: State, by: Player) -> State:
    _check_due(state, by)
    why_not = state.why_cannot_show(by)
    if why_not:
        raise Refusal("no_show", why_not)
    other, cost = state.neighbour(by), Cash(state.call(by))
    state = replace(state, duel=Duel(by, other))
    if len(state.live) > 2:
        event = Message(
            "{by} pays {cost} for a sideshow with {other}", by=by, cost=cost, other=other
        )
        return _capped(replace(_paid(state, by, event), phase="asked", turn=other))
    event = Message("{by} pays {cost} for a show with {other}", by=by, cost=cost, other=other)
    return _capped(replace(_paid(state, by, event), phase="show", turn=None))


def _answer(state: State, answer: Answer) -> State:
    by = answer.by
    if state.phase != "asked" or state.duel is None:
        raise Refusal("nothing_to_answer", Message("No sideshow is waiting for an answer."))
    if by != state.duel.asked:
        message = Message("The sideshow is for {who} to answer.", who=state.duel.asked)
        raise Refusal("not_your_turn", message)
    if not answer.accept:
        return replace(
            _resumed(state, state.duel), event=Message("{by} refuses the sideshow", by=by)
        )
    return replace(
        state,
        phase="sideshow",
        turn=None,
        blinds={**state.blinds, by: 0},
        event=Message("{by} accepts the sideshow", by=by),
    )


def _ranking(state: State, showdown: Showdown) -> Groups:
    check_showdown(showdown.cards, showdown.ranking, state.contenders)
    if showdown.cards is None:
        return showdown.ranking or ()
    if state.options.called:
        game = variations.title(state.options)
        message = Message("Tableside cannot rank the hands of {game}. Say who won.", game=game)
        raise Refusal("needs_ranking", message)
    for cards in showdown.cards.values():
        hands.check(cards)
    check_distinct(card for cards in showdown.cards.values() for card in cards)
    shown = showdown.cards.items()
    return by_score({who: hands.strength(cards, state.options) for who, cards in shown})


def _winners(state: State, showdown: Showdown) -> tuple[Player, ...]:
    winners = best(_ranking(state, showdown), state.contenders)
    return (state.duel.asked,) if state.duel and len(winners) == 2 else winners


def _showdown(state: State, showdown: Showdown) -> State:
    if state.phase in ("betting", "asked"):
        raise Refusal("no_showdown", Message("No show has been called for."))
    winners = _winners(state, showdown)
    if state.phase == "sideshow":
        loser = next(who for who in state.contenders if who not in winners)
        return _fold(state, loser, Message("{who} loses the sideshow, and folds", who=loser))
    shown = showdown.cards or {}
    reasons = variations.explained(state.options)
    reasons += [
        Told(
            Message("{sentence}.", sentence=hands.describe(cards, state.options)),
            Message("{who} shows {cards}", who=who, cards=faces(*cards)),
        )
        for who, cards in shown.items()
    ]
    if state.duel and len(_ranking(state, showdown)[0]) == 2:
        reasons.append(
            Told(Message("Equal hands lose for {who}, who asked.", who=state.duel.asker))
        )
    victory = hands.victory(shown[winners[0]], state.options) if winners[0] in shown else None
    return _won(replace(state, event=Term("AK47", "Show"), victory=victory), winners, reasons)


def _result(state: State, result: Result) -> State:
    check_no_low(variations.TITLE, result.low_ranking)
    bets = totals_paid(state, result, state.bets)
    out, winners = state.all_out_but(ranked(result.ranking)), result.ranking[0]
    if state.phase == "show":
        winners = _winners(state, Showdown(ranking=result.ranking))
    # Totals do not say who had looked, so nobody is credited with a blind win.
    state = _won(replace(state, bets=bets, out=out, event=TOTALS_ENTERED), winners)
    return replace(state, feats=tuple(feat for feat in state.feats if feat.what == BIGGEST_POT))


def _winners_sum(state: State, who: Player, others: int, gain: int, *, shared: bool) -> Told:
    keep = 100 - state.options.rake_percent
    taken = Message("the others' {sum}", sum=Cash(others))
    if keep < 100:
        taken = Message("{percent}% of the others' {sum}", percent=keep, sum=Cash(others))
    own, total = Cash(state.bets[who]), Cash(state.bets[who] + gain)
    if shared:
        body = Message(
            "own bets {own} + a share of {taken} = {total}.", own=own, taken=taken, total=total
        )
    else:
        body = Message("own bets {own} + {taken} = {total}.", own=own, taken=taken, total=total)
    return Told(body, who)


def _won(state: State, winners: tuple[Player, ...], reasons: Iterable[Told] = ()) -> State:
    losses = {who: -bet for who, bet in state.bets.items() if who not in winners}
    others = -sum(losses.values())
    prize = others * (100 - state.options.rake_percent) // 100
    gains = split(prize, [who for who in state.after(state.dealer) if who in winners])
    winners = tuple(who for who in state.seats if who in winners)
    sums = [
        _winners_sum(state, who, others, gains[who], shared=len(winners) > 1) for who in winners
    ]
    if others > prize:
        sums.append(
            Told(Message("The {kitty} takes {rake}.", kitty=KITTY, rake=Cash(others - prize)))
        )
    feats = [Feat(who, BIGGEST_POT, state.pot, Cash(state.pot)) for who in winners]
    feats += [Feat(who, Message("Blind wins")) for who in winners if not state.seen(who)]
    return replace(
        state,
        over=True,
        turn=None,
        winners=winners,
        totals=added(state.totals, losses, gains, {KITTY: others - prize}),
        event=sentences(state.event, wins_amount(winners, prize)),
        story=(*reasons, *sums),
        feats=tuple(feats),
    )


def pending(state: State) -> dict[Player, int]:
    return {} if state.over else {who: -state.bets[who] for who in state.out}


def other_winners(state: State) -> Iterator[OtherWinner]:
    """Those who were still in come first."""
    blank = replace(state, totals={}, out=())
    as_entered = _won(blank, state.winners).totals
    for who in (*state.live, *reversed(state.out)):
        difference = added(_won(blank, (who,)).totals, negated(as_entered))
        yield OtherWinner(who, difference, replace(state, winners=(who,)))


def why_lost(state: State, who: Player) -> Message | None:
    if who is KITTY:
        return Message(
            "The rake is {percent}% of the losers' bets.", percent=state.options.rake_percent
        )
    if who in state.winners:
        return None
    return put_in_and_lost(state, who, Cash(state.bets[who]))
