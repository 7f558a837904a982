"""Cheat: shed your cards by naming a rank, truthfully or not."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from engines.cards import RANKS, Rank, face, rank_name
from engines.game import (
    Action,
    Board,
    Deal,
    Feat,
    Forfeit,
    Game,
    Hand,
    Move,
    Seat,
    Void,
    added,
    clockwise,
    paid_to,
    voided,
)
from engines.pots import split
from engines.prompts import Choice, Option, Prompt
from engines.refusal import Refusal, within
from engines.words import Player, cash, counted, listing, ordinal, win

Sequence = Literal["ascending", "descending", "neighboring", "neighboring_or_same", "any"]
STEPS: Mapping[Sequence, tuple[int, ...]] = {
    "ascending": (1,),
    "descending": (-1,),
    "neighboring": (-1, 1),
    "neighboring_or_same": (-1, 0, 1),
    "any": tuple(range(13)),
}


@dataclass(frozen=True)
class Options:
    stake: int = 0
    decks: int = 1
    sequence: Sequence = "ascending"

    def __post_init__(self) -> None:
        within("decks", self.decks, 1, 2)


@dataclass(frozen=True)
class Play(Move):
    do = "play"
    count: int
    rank: Rank | None = None


@dataclass(frozen=True)
class Challenge(Move):
    do = "challenge"


@dataclass(frozen=True)
class Reveal(Action):
    do = "reveal"
    lied: bool


@dataclass(frozen=True)
class Recount(Action):
    do = "recount"
    cards: dict[Player, int]
    pile: int


@dataclass(frozen=True)
class Finish(Action):
    do = "finish"
    winner: Player
    cards: dict[Player, int]


class Claim(NamedTuple):
    by: Player
    size: int
    rank: Rank

    def __str__(self) -> str:
        return f"{self.size} {rank_name(self.rank, self.size)}"


@dataclass(frozen=True, kw_only=True, slots=True)
class State(Hand):
    options: Options
    cards: Mapping[Player, int]
    pile: int = 0
    named: Rank | None = None
    claim: Claim | None = None  # The latest play, while it can still be turned over.
    challenger: Player | None = None

    @property
    def deck(self) -> int:
        return 52 * self.options.decks

    @property
    def ranks(self) -> tuple[Rank, ...]:
        if self.named is None:
            return RANKS if self.options.sequence == "any" else RANKS[:1]
        at = RANKS.index(self.named)
        return tuple(RANKS[i] for i in sorted((at + s) % 13 for s in STEPS[self.options.sequence]))

    def place(self, who: Player) -> int:
        if who in self.winners:
            return 1
        losers = (other for other in self.seats if other not in self.winners)
        return 2 + sum(self.cards[other] < self.cards[who] for other in losers)

    def upcoming(self, who: Player, turns: int = 5) -> tuple[Rank, ...]:
        """The ranks that `who` must name next; none unless the sequence is fixed."""
        steps = STEPS[self.options.sequence]
        if len(steps) > 1 or self.over or who not in self.live:
            return ()
        order = self.after(self.claim.by) if self.claim else self.live
        wait = (order.index(who) - order.index(self.turn or order[0])) % len(order)
        at = RANKS.index(self.ranks[0])
        return tuple(RANKS[(at + steps[0] * (wait + n * len(order))) % 13] for n in range(turns))


def start(options: Options, deal: Deal, before: State | None) -> State:
    order = clockwise(deal.seats, deal.dealer)
    return State(
        options=options,
        seats=deal.seats,
        dealer=deal.dealer,
        turn=order[0],
        totals=before.totals if before else {},
        cards=split(52 * options.decks, order),
        event=f"Deal all the cards, starting with {order[0]}",
    )


def apply(
    state: State, action: Play | Challenge | Reveal | Recount | Finish | Forfeit | Void
) -> State:
    match action:
        case Play():
            return _play(state, action)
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


def _check_between_plays(state: State) -> None:
    if state.claim and state.turn is None:
        raise Refusal("reveal_first", f"Turn over {state.claim.by}'s cards first.")


def _play(state: State, play: Play) -> State:
    _check_between_plays(state)
    state.check_turn(play.by)
    held, most = state.cards[play.by], 4 * state.options.decks
    if not 1 <= play.count <= most:
        raise Refusal("bad_count", f"A play is 1 to {most} cards.")
    if play.count > held:
        raise Refusal("bad_count", f"Only {counted(held, 'card')} left in {play.by}'s hand.")
    ranks = state.ranks
    rank = play.rank or (ranks[0] if len(ranks) == 1 else None)
    if rank is None or rank not in ranks:
        allowed = listing((rank_name(each, 2) for each in ranks), "or")
        raise Refusal("wrong_rank", f"{play.by} must name {allowed}.")
    claim = Claim(play.by, play.count, rank)
    return replace(
        state,
        cards={**state.cards, play.by: held - play.count},
        pile=state.pile + play.count,
        named=rank,
        claim=claim,
        turn=state.after(play.by)[0] if held > play.count else None,
        event=f"{play.by} played {claim}",
    )


def _challenge(state: State, by: Player) -> State:
    if state.claim is None:
        raise Refusal("nothing_to_challenge", "There is no play to challenge.")
    if state.challenger:
        raise Refusal("already_challenged", f"{state.challenger} called Cheat! first.")
    if by == state.claim.by:
        raise Refusal("own_play", f"{by} cannot challenge their own play.")
    return replace(state, challenger=by, turn=None, event=f"{by} called Cheat! on {state.claim.by}")


def _reveal(state: State, *, lied: bool) -> State:
    claim, challenger = state.claim, state.challenger
    if claim is None or state.turn:
        raise Refusal("nothing_to_reveal", "Only a challenged play or a last play is turned over.")
    event = f"{claim.by} {'lied' if lied else 'told the truth'}"
    feats = [Feat(claim.by, "Caught lying")] if lied else []
    if challenger:
        feats.append(Feat(challenger, "Good calls" if lied else "Wrong calls"))
    if taker := claim.by if lied else challenger:
        event += f": {taker} takes {counted(state.pile, 'card')}"
        state = replace(state, cards=added(state.cards, {taker: state.pile}), pile=0)
    turn = state.after(claim.by)[0]
    state = replace(state, claim=None, challenger=None, turn=turn, event=event, feats=tuple(feats))
    return state if state.cards[claim.by] else _won(state, claim.by)


def _counted(state: State, cards: Mapping[Player, int]) -> dict[Player, int]:
    for who, count in cards.items():
        state.check_dealt(who)
        if count < 1:
            raise Refusal("bad_count", f"{who} must hold at least 1 card.")
    return {**state.cards, **cards}


def _recount(state: State, recount: Recount) -> State:
    _check_between_plays(state)
    cards = _counted(state, recount.cards)
    if (total := sum(cards.values()) + recount.pile) != state.deck:
        raise Refusal("bad_count", f"That adds up to {total} cards, but there are {state.deck}.")
    claim = state.claim if state.claim and state.claim.size <= recount.pile else None
    return replace(state, cards=cards, pile=recount.pile, claim=claim, event="Cards recounted")


def _finish(state: State, finish: Finish) -> State:
    state.check_live(finish.winner)
    if finish.winner in finish.cards:
        raise Refusal("bad_count", f"{finish.winner} won, so has no cards to count.")
    if missing := [who for who in state.live if who not in (finish.winner, *finish.cards)]:
        raise Refusal("bad_count", f"Count the cards of {listing(missing)} too.")
    cards = _counted(state, finish.cards) | {finish.winner: 0}
    if (total := sum(cards.values())) > state.deck:
        raise Refusal("bad_count", f"That adds up to {total} cards, but there are {state.deck}.")
    counted_out = replace(state, cards=cards, pile=state.deck - total, event="Final count")
    return _won(counted_out, finish.winner)


def _forfeit(state: State, by: Player) -> State:
    state = replace(state, out=(*state.out, by), event=f"{by} forfeits")
    if len(state.live) == 1:
        return _won(state, state.live[0])
    claim = state.claim
    if claim and by == claim.by:
        return replace(state, claim=None, challenger=None, turn=state.after(by)[0])
    if claim and by == state.challenger:
        if state.cards[claim.by]:
            return replace(state, claim=None, challenger=None, turn=state.after(claim.by)[0])
        return replace(state, challenger=None)  # A last play is turned over all the same.
    return replace(state, turn=state.after(by)[0]) if state.turn == by else state


def _won(state: State, winner: Player) -> State:
    stake = state.options.stake
    state = replace(state, over=True, winners=(winner,), turn=None, claim=None, challenger=None)
    losers = sorted((who for who in state.seats if who != winner), key=state.place)
    debts = {who: state.cards[who] * stake for who in losers}
    story = [f"1st {winner}" + (f": collects {cash(sum(debts.values()))}" if stake else "")]
    story += [
        f"{ordinal(state.place(who))} {who}: {counted(state.cards[who], 'card')}"
        + (f" × {cash(stake)} = {cash(debts[who])}" if stake else " left")
        for who in losers
    ]
    return replace(
        state,
        totals=added(state.totals, paid_to(winner, debts)),
        event=f"{state.event}. {winner} wins",
        story=tuple(story),
    )


def prompts(state: State) -> Iterator[Prompt]:
    claim, ranks = state.claim, state.ranks
    if state.turn:
        most = min(state.cards[state.turn], 4 * state.options.decks)
        counts = tuple(
            Option(n, str(n), rank_name(ranks[0], n) if len(ranks) == 1 else "card" + "s" * (n > 1))
            for n in range(1, most + 1)
        )
        fields = [Choice("count", "How many?", counts)]
        if len(ranks) > 1:
            names = tuple(Option(rank, face(rank)) for rank in ranks)
            fields.insert(0, Choice("rank", "Which rank?", names))
        yield Prompt("play", state.turn, "Play", fields=tuple(fields))
    else:
        yield Prompt("reveal", None, "Lie", given={"lied": True}, tone="danger")
        yield Prompt("reveal", None, "Truth", given={"lied": False})
    if claim and not state.challenger:
        for who in state.after(claim.by)[:-1]:
            yield Prompt("challenge", who, "Cheat!", f"challenge {claim.by}", tone="danger")


def board(state: State) -> Board:
    ranks, claim, stake = state.ranks, state.claim, state.options.stake
    label = f"{state.turn} plays"
    value = "Any" if len(ranks) > 3 else " ".join(map(face, ranks))
    if state.over:
        headline, label, value = win(state.winners), "", ""
    elif claim and not state.turn:
        last = "" if state.cards[claim.by] else "last "
        headline = f"Turn over {claim.by}'s {last}play: {claim}?"
        label, value = f"{claim.by} claimed {claim.size}", face(claim.rank)
    else:
        allowed = listing((rank_name(rank, 2) for rank in ranks), "or")
        headline = f"{label} {'any rank' if len(ranks) > 3 else allowed}"
    seats = {
        who: Seat(
            str(state.cards[who]),
            "forfeited" if who in state.out else "card" if state.cards[who] == 1 else "cards",
        )
        for who in state.seats
    }
    terms = f"{cash(stake)} a card" if stake else "no stake"
    return Board(terms, headline, label, value, f"{state.pile} in the pile", seats)


def view(state: State) -> dict[str, Any]:
    players = {
        who: {"cards": state.cards[who]} | ({"place": state.place(who)} if state.winners else {})
        for who in state.seats
    }
    return {"ranks": state.ranks, "pile": state.pile, "players": players}


GAME = Game(
    name="cheat",
    title="Cheat",
    blurb="Shed your cards, truthfully or not",
    options=Options,
    actions=(Play, Challenge, Reveal, Recount, Finish, Forfeit, Void),
    most_players=lambda _: 10,
    start=start,
    apply=apply,
    prompts=prompts,
    board=board,
    view=view,
)
