"""The rules of a game with real chips."""

from collections.abc import Mapping
from dataclasses import replace

from engines.actions import CashOut, Correction, Rebuy, Void
from engines.chips import deals
from engines.chips.actions import Entry, Finish, PassDeal
from engines.chips.options import OTHER, Options
from engines.chips.state import State
from engines.colours import SetColours, colours_set
from engines.game import AnyGame
from engines.hand import Deal, added, check_once, negated, voided, who_wins
from engines.holdings import Holdings, mismatch
from engines.players import Player
from engines.pots import split
from engines.refusal import Refusal
from engines.stacks import bought_more, check_rebuy, price_terms
from engines.words import Cash, Message, Plural, Told, Verbatim, listing, sentences, side_by_side


def start(
    playable: Mapping[str, AnyGame], options: Options, deal: Deal, before: State | None
) -> State:
    if options.playing != OTHER and options.playing not in playable:
        names = listing(map(Verbatim, (*playable, OTHER)), "or")
        raise Refusal("bad_value", Message('"playing" must be {names}.', names=names))
    if options.is_money:
        event = Message("Everyone buys {chips} in chips", chips=Cash(options.stack))
    else:
        event = Message("Everyone buys in: {terms}", terms=price_terms(options))
    state = State(
        options=options,
        rules=deal.rules,
        played=playable.get(options.playing),
        seats=deal.seats,
        dealer=deal.dealer,
        totals=before.totals if before else {},
        bought=dict.fromkeys(deal.seats, options.stack),
        event=event,
    )
    return deals.with_call(state)


def apply(state: State, action: Entry) -> State:
    match action:
        case Rebuy():
            return _rebuy(state, action)
        case CashOut():
            return _cash_out(state, action)
        case Finish():
            return _finish(state, action)
        case PassDeal():
            return deals.pass_deal(state, action)
        case SetColours(colours):
            options = replace(state.options, colours=colours)
            event = colours_set(colours, money=options.is_money)
            return replace(state, options=options, event=event)
        case Void():
            return replace(voided(state), story=(Told(Message("Nothing is won or lost.")),))


def _rebuy(state: State, rebuy: Rebuy) -> State:
    check_rebuy(rebuy)
    by = rebuy.by
    return replace(
        state,
        seats=state.seats if by in state.seats else (*state.seats, by),
        out=tuple(who for who in state.out if who != by),
        bought=added(state.bought, {by: rebuy.amount}),
        event=bought_more(state.options, rebuy),
    )


def _cash_out(state: State, cash_out: CashOut) -> State:
    by, chips = cash_out.by, cash_out.chips
    state.check_live(by)
    result = Cash(state.options.worth(state.net(by, chips)), signed=True)
    return replace(
        state,
        out=(*state.out, by),
        counted=added(state.counted, {by: chips}),
        event=Message(
            "{by} cashes out {chips}: {result}",
            by=by,
            chips=state.options.with_unit(chips),
            result=result,
        ),
    )


def results_so_far(state: State) -> dict[Player, int]:
    """Of those who have cashed out."""
    return {} if state.over else {who: state.options.worth(state.net(who)) for who in state.out}


def gap_words(state: State, missing: int) -> Message:
    if state.options.is_money:
        if missing > 0:
            return Message("{sum} is missing", sum=Cash(missing))
        return Message("{sum} too much", sum=Cash(-missing))
    if missing > 0:
        return Plural("{count} chip is missing", "{count} chips are missing", missing)
    return Plural("{count} chip too many", "{count} chips too many", -missing)


def _gap_shares(state: State, gap: tuple[Player, ...], missing: int) -> dict[Player, int]:
    check_once(gap)
    for who in gap:
        state.check_dealt(who)
    if not missing:
        return {}
    if not gap:
        message = Message(
            "{gap}. Count again, or say who shares the gap.", gap=gap_words(state, missing)
        )
        raise Refusal("counts_differ", message)
    shares = split(abs(missing), [who for who in state.seats if who in gap])
    return shares if missing > 0 else negated(shares)


def _in_money(state: State, net: Mapping[Player, int]) -> dict[Player, int]:
    """From rules 2, those who went home keep the result that they were shown."""
    last_in = state.live or state.out[-1:]
    gone = [who for who in state.out if who not in last_in] if state.rules >= 2 else []
    return state.options.in_money(net, {who: state.options.worth(net[who]) for who in gone})


def _finish(state: State, finish: Finish) -> State:
    for who in finish.chips:
        state.check_live(who)
    uncounted = [who for who in state.live if who not in finish.chips]
    if uncounted:
        raise Refusal(
            "bad_count", Message("Count the chips of {names} too.", names=listing(uncounted))
        )
    return _paid_out(replace(state, counted=added(state.counted, finish.chips)), finish.gap)


def _paid_out(state: State, sharers: tuple[Player, ...]) -> State:
    """Works out the results from the counts, in place of any that it had."""
    gap = _gap_shares(state, sharers, state.in_play)
    net = {who: state.net(who, gap.get(who, 0)) for who in state.seats}
    results = _in_money(state, net)
    most = max(net.values())
    winners = tuple(who for who in state.seats if net[who] == most and most > 0)
    story = [
        _result(state, who, gap.get(who, 0), results[who])
        for who in sorted(net, key=lambda who: -net[who])
    ]
    if gap:
        shared = Message(
            "{gap}, shared by {names}.", gap=gap_words(state, state.in_play), names=listing(gap)
        )
        story.append(Told(shared))
    return replace(
        state,
        over=True,
        winners=winners,
        gap=sharers,
        results=results,
        totals=added(state.totals, results, negated(state.results)),
        event=sentences(Message("The chips are counted"), who_wins(winners)),
        story=tuple(story),
    )


def _result(state: State, who: Player, share: int, result: int) -> Told:
    chips = state.options.chips
    counted = chips(state.counted[who])
    if share:  # Shown as a sum, such as "1,000 + 7".
        sign = Verbatim("+" if share > 0 else "−")
        counted = side_by_side(counted, sign, chips(abs(share)), between=" ")
    body = Message(
        "{counted} counted, {bought} bought: {result}",
        counted=counted,
        bought=chips(state.bought[who]),
        result=Cash(result, signed=True),
    )
    return Told(body, who)


def with_corrected_chips(state: State, was: Rebuy | CashOut, now: Rebuy | CashOut) -> State:
    state.check_dealt(now.by)
    for entry, sign in ((was, -1), (now, 1)):
        if isinstance(entry, Rebuy):
            state = replace(state, bought=added(state.bought, {entry.by: sign * entry.amount}))
        else:
            state = replace(state, counted=added(state.counted, {entry.by: sign * entry.chips}))
    return state


def correct(state: State, correction: Correction) -> State:
    state = with_corrected_chips(state, correction.was, correction.now)
    return _paid_out(state, correction.gap or state.gap) if state.results else state


def holdings(state: State) -> Holdings:
    return Holdings({who: state.bought[who] for who in state.seats}, dict(state.counted), state.out)


def with_holdings(state: State, chips: Holdings) -> State:
    check_once(chips.out)
    if not chips.bought or not set(chips.out) <= chips.held.keys() <= chips.bought.keys():
        raise mismatch()
    seats = tuple(chips.bought)
    return replace(state, seats=seats, out=chips.out, bought=chips.bought, counted=chips.held)
