"""What a tournament shows."""

from collections.abc import Mapping, Sequence

from engines.board import Board, Crib, CribPart, CribRow, Seat
from engines.game import AnyGame
from engines.places import place_name
from engines.players import Player
from engines.tournament.options import Options
from engines.tournament.played import played_at
from engines.tournament.state import State
from engines.words import NOTHING, Cash, Message, Plural, Words, side_by_side


def by_place(prizes: Sequence[Words]) -> Words:
    # A no-break space keeps each prize on one line with its place.
    places = enumerate(prizes, start=1)
    return side_by_side(*(side_by_side(place_name(at), it, between="\u00a0") for at, it in places))


def percentages(options: Options) -> Words:
    return by_place([Message("{percent}%", percent=each) for each in options.prizes])


def _place(state: State, who: Player) -> Words | None:
    """A deal gives no places, only prizes."""
    if who in state.by_a_deal:
        return Message("prize {sum}", sum=Cash(state.prize(who)))
    place = state.place(who)
    return place_name(place) if place else None


def _note(state: State, who: Player) -> Words:
    entries, bounties = state.entries[who], state.knock_outs(who)
    return side_by_side(
        _place(state, who),
        Plural("{count} entry", "{count} entries", entries) if entries > 1 else None,
        Plural("{count} bounty", "{count} bounties", bounties)
        if bounties and state.options.bounty
        else None,
    )


def _seat(state: State, who: Player) -> Seat:
    if state.voided:
        return Seat()
    if state.place(who):
        return Seat(Cash(state.result(who), signed=True), _note(state, who))
    return Seat(Cash(state.paid(who)), _note(state, who))


def board(state: State) -> Board:
    left = Message("{count} of {all} left", count=len(state.live), all=len(state.seats))
    pool = Message("pool {sum}", sum=Cash(state.pool))
    return Board(
        terms=side_by_side(state.played if state.over else left, pool),
        headline=state.outcome if state.over else state.played or NOTHING,
        holding=Message("Paid in"),
        label=Message("Prizes"),
        note=NOTHING if state.over else by_place([*map(Cash, state.prizes)]),
        seats={who: _seat(state, who) for who in state.seats},
    )


def crib(playable: Mapping[str, AnyGame], options: Options) -> Crib:
    rows = [
        CribRow(Message("Prizes"), percentages(options)),
        CribRow(Message("Out"), Message("The later you go out, the better your place.")),
        CribRow(Message("Rebuy"), Message("Another entry, which goes into the pool.")),
        CribRow(Message("Make a deal"), Message("Those left may divide their prizes and stop.")),
    ]
    if options.bounty:
        taken = Message("Knock a player out, and take {sum}.", sum=Cash(options.bounty))
        rows.insert(1, CribRow(Message("Bounty"), taken))
    if options.stack:
        rows.insert(0, CribRow(Message("Everyone starts with"), options.stack))
    own = CribPart(Message("Tournament"), tuple(rows))
    terms = Message("Buy-in {sum}", sum=Cash(options.buy_in + options.bounty))
    played = played_at(playable, options)
    if played is None:
        return Crib(terms, (own,))
    rules = played.game.guide.crib(played.options)
    return Crib(side_by_side(played.title, terms), (own, *rules.parts))


def view(state: State) -> dict[str, object]:
    players = {
        who: {"entries": state.entries[who], "place": state.place(who)} for who in state.seats
    }
    return {"pool": state.pool, "prizes": state.prizes, "players": players}


def at_stake(state: State, who: Player) -> Message | None:
    if state.over or who not in state.live:
        return None
    return Message("{sum} paid into the tournament is not counted yet.", sum=Cash(state.paid(who)))
