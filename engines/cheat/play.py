"""Cheat's rules."""

from collections.abc import Mapping
from dataclasses import replace

from engines.actions import Forfeit, Pass, Void
from engines.cards import Rank, card_count, rank_plural
from engines.cheat import rounds
from engines.cheat.actions import (
    CatchUp,
    Challenge,
    Entry,
    Finish,
    PassRound,
    Play,
    Recount,
    Reveal,
)
from engines.cheat.options import Options
from engines.cheat.state import Laid, State
from engines.hand import Deal, Feat, added, clockwise, paid_to, voided, who_wins
from engines.places import place_name
from engines.players import Player
from engines.pots import split
from engines.refusal import Refusal
from engines.words import Cash, Message, Told, Words, listing, sentences


def start(options: Options, deal: Deal, before: State | None) -> State:
    order = clockwise(deal.seats, deal.dealer)
    return State(
        options=options,
        seats=deal.seats,
        dealer=deal.dealer,
        turn=order[0],
        totals=before.totals if before else {},
        cards=split(options.deck, order),
        exact=options.counts,
        ranks=options.ranks if options.opens_with_any else options.ranks[:1],
        event=Message("Deal all the cards, starting with {first}", first=order[0]),
    )


def apply(state: State, action: Entry) -> State:
    match action:
        case Play():
            return _play(state, action)
        case Pass():
            return rounds.pass_turn(state, action.by)
        case PassRound():
            return rounds.pass_round(state)
        case CatchUp():
            return _catch_up(state, action)
        case Challenge():
            return _challenge(state, action.by)
        case Reveal():
            return _reveal(state, lied=action.lied)
        case Recount():
            return _recount(state, action)
        case Finish():
            return _finish(state, action)
        case Forfeit():
            return _forfeit(state, action.by)
        case Void():
            return voided(state)


def _check_count(state: State, play: Play) -> None:
    if play.count is None:
        if state.exact:
            raise Refusal("missing_field", Message("Say how many cards {by} laid.", by=play.by))
        return
    held, most = state.cards[play.by], state.options.largest_play
    if not 1 <= play.count <= most:
        raise Refusal("bad_count", Message("A play is 1 to {most} cards.", most=most))
    if state.exact and play.count > held:
        message = Message("Only {cards} left in {by}'s hand.", cards=card_count(held), by=play.by)
        raise Refusal("bad_count", message)


def any_of(ranks: tuple[Rank, ...]) -> Words:
    return listing(map(rank_plural, ranks), "or")


def _rank_named(state: State, play: Play) -> Rank:
    if play.rank is None and len(state.ranks) == 1:
        return state.ranks[0]
    if play.rank is None or play.rank not in state.ranks:
        message = Message("{by} must name {ranks}.", by=play.by, ranks=any_of(state.ranks))
        raise Refusal("wrong_rank", message)
    return play.rank


def _play(state: State, play: Play) -> State:
    state.check_between_plays()
    state.check_turn(play.by)
    _check_count(state, play)
    claim = Laid(play.by, play.count, _rank_named(state, play))
    laid = (play.count or 0) if state.exact else 0
    left = state.cards[play.by] - laid
    return replace(
        state,
        cards={**state.cards, play.by: left},
        pile=state.pile + laid,
        ranks=state.ranks_after(claim.rank),
        claim=claim,
        passed=(),
        turn=None if state.exact and not left else state.after(play.by)[0],
        event=Message("{by} played {claim}", by=play.by, claim=claim.words),
    )


def _catch_up(state: State, catch_up: CatchUp) -> State:
    state.check_live(catch_up.turn)
    if catch_up.named:
        if catch_up.named not in state.options.ranks:
            message = Message("This deck has no {ranks}.", ranks=rank_plural(catch_up.named))
            raise Refusal("wrong_rank", message)
        ranks = state.ranks_after(catch_up.named)
    else:
        ranks = state.upcoming(catch_up.turn, 1) or state.options.ranks
    return replace(
        state,
        exact=False,
        ranks=ranks,
        claim=None,
        challenger=None,
        passed=(),
        turn=catch_up.turn,
        event=Message("Caught up to {turn}", turn=catch_up.turn),
    )


def _challenge(state: State, by: Player) -> State:
    if state.claim is None:
        raise Refusal("nothing_to_challenge", Message("There is no play to challenge."))
    if state.challenger:
        message = Message("{who} called Cheat! first.", who=state.challenger)
        raise Refusal("already_challenged", message)
    if by == state.claim.by:
        raise Refusal("own_play", Message("{by} cannot challenge their own play.", by=by))
    event = Message("{by} called Cheat! on {player}", by=by, player=state.claim.by)
    return replace(state, challenger=by, turn=None, event=event)


def _reveal(state: State, *, lied: bool) -> State:
    claim, challenger = state.claim, state.challenger
    if claim is None or state.turn:
        message = Message("Only a challenged play or a last play is turned over.")
        raise Refusal("nothing_to_reveal", message)
    feats = []
    if lied:
        taker: Player | None = claim.by
        event = Message("{by} lied", by=claim.by)
        feats.append(Feat(claim.by, Message("Caught lying")))
    else:
        taker = challenger
        event = Message("{by} told the truth", by=claim.by)
    if challenger:
        feats.append(Feat(challenger, Message("Good calls") if lied else Message("Wrong calls")))
    if taker:
        if state.exact:
            takes = Message("{who} takes {cards}", who=taker, cards=card_count(state.pile))
        else:
            takes = Message("{who} takes the pile", who=taker)
        event = Message("{heading}: {body}", heading=event, body=takes)
        state = replace(state, cards=added(state.cards, {taker: state.pile}), pile=0)
    turn = state.after(claim.by)[0]
    state = replace(state, claim=None, challenger=None, turn=turn, event=event, feats=tuple(feats))
    if state.options.in_rounds:
        state = rounds.led_by(state, (challenger or turn) if lied else claim.by)
    if state.exact and not state.cards[claim.by]:
        return _won(state, claim.by)
    return state


def _counted(state: State, cards: Mapping[Player, int], needed: list[Player]) -> dict[Player, int]:
    missing = [who for who in needed if who not in cards]
    if missing:
        message = Message("Count the cards of {names} too.", names=listing(missing))
        raise Refusal("bad_count", message)
    for who, count in cards.items():
        state.check_dealt(who)
        if count < 1:
            raise Refusal("bad_count", Message("{who} must hold at least 1 card.", who=who))
    return {**state.cards, **cards}


def wrong_total(state: State, total: int) -> Refusal:
    message = Message(
        "That adds up to {cards}, but there are {deck}.", cards=card_count(total), deck=state.deck
    )
    return Refusal("bad_count", message)


def _recount(state: State, recount: Recount) -> State:
    state.check_between_plays()
    cards = _counted(state, recount.cards, [] if state.exact else list(state.seats))
    aside = state.aside if recount.aside is None else recount.aside
    total = sum(cards.values()) + recount.pile + aside
    if total != state.deck:
        raise wrong_total(state, total)
    claim = state.claim
    if claim and (claim.size or 1) > recount.pile:
        claim = None
    state = replace(state, cards=cards, pile=recount.pile, aside=aside, exact=True)
    return replace(state, claim=claim, event=Message("Cards recounted"))


def to_count(state: State, winner: Player) -> list[Player]:
    """Whose cards a final count needs. Those of a player who forfeited may be known already."""
    players = state.live if state.exact else state.seats
    return [who for who in players if who != winner]


def _finish(state: State, finish: Finish) -> State:
    winner = finish.winner
    state.check_live(winner)
    if winner in finish.cards:
        raise Refusal("bad_count", Message("{who} won, so has no cards to count.", who=winner))
    cards = _counted(state, finish.cards, to_count(state, winner)) | {winner: 0}
    total = sum(cards.values())
    if total > state.deck:
        raise wrong_total(state, total)
    rest = state.deck - total
    aside = min(state.aside, rest)  # What was counted overrules what was followed.
    state = replace(state, cards=cards, pile=rest - aside, aside=aside, exact=True)
    return _won(replace(state, event=Message("Final count")), winner)


def _forfeit(state: State, by: Player) -> State:
    if len(state.live) == 1:
        raise Refusal("count_first", Message("{by} is the last one in: count the cards", by=by))
    state = replace(state, out=(*state.out, by), event=Message("{by} forfeits", by=by))
    if len(state.live) == 1:
        if state.exact:
            return _won(state, state.live[0])
        return replace(state, claim=None, challenger=None, turn=state.live[0])
    claim = state.claim
    if claim and by == state.challenger and state.exact and not state.cards[claim.by]:
        return replace(state, challenger=None)  # A last play is turned over all the same.
    if claim and by in (claim.by, state.challenger):
        state = replace(state, claim=None, challenger=None, turn=state.next_to_play)
    if state.turn == by:
        state = replace(state, turn=state.after(by)[0])
    return rounds.ended_if_all_passed(state)


def pending(state: State) -> dict[Player, int]:
    if state.over or not state.exact:
        return {}
    return {who: -state.cards[who] * state.options.stake for who in state.out}


def _placing(state: State, who: Player) -> Words:
    return Message("{place} {who}", place=place_name(state.place(who)), who=who)


def _won(state: State, winner: Player) -> State:
    stake = state.options.stake
    state = replace(state, over=True, winners=(winner,), turn=None, claim=None, challenger=None)
    losers = sorted((who for who in state.seats if who != winner), key=state.place)
    debts = {who: state.cards[who] * stake for who in losers}
    if stake:
        collects = Message("collects {sum}", sum=Cash(sum(debts.values())))
        story = [Told(collects, _placing(state, winner))]
    else:
        story = [Told(_placing(state, winner))]
    for who in losers:
        cards = card_count(state.cards[who])
        if stake:
            debt = Cash(debts[who])
            body = Message("{cards} × {stake} = {debt}", cards=cards, stake=Cash(stake), debt=debt)
        else:
            body = Message("{cards} left", cards=cards)
        story.append(Told(body, _placing(state, who)))
    return replace(
        state,
        totals=added(state.totals, paid_to(winner, debts)),
        event=sentences(state.event, who_wins([winner])),
        story=tuple(story),
    )
