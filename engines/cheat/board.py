"""What Cheat shows."""

from dataclasses import replace

from engines.board import FACE_DOWN, Board, Pictured, Seat
from engines.cards import card_count, faces
from engines.cheat.options import Options
from engines.cheat.play import any_of
from engines.cheat.state import Laid, State
from engines.hand import who_wins
from engines.players import Player
from engines.words import NOTHING, Cash, Message, Plural, Words, side_by_side

_FEW_RANKS = 3


def terms(options: Options) -> Words:
    stake = Message("{stake} a card", stake=Cash(options.stake))
    decks = Message("two decks") if options.decks == 2 else None
    pack = card_count(options.deck) if options.deck % 52 else None
    rounds = Message("in rounds") if options.in_rounds else None
    return side_by_side(stake if options.stake else Message("no stake"), rounds, decks, pack)


def _seat(state: State, who: Player) -> Seat:
    count = state.cards[who]
    number, cards = (count, card_count(count)) if state.exact else (NOTHING, NOTHING)
    if who in state.out:
        return Seat(number, Message("forfeited"))
    if coming := state.upcoming(who):
        unit = Plural("card", "cards", count) if state.exact else NOTHING
        return Seat(number, unit, coming=coming)
    return Seat(cards, Message("passed") if who in state.passed and not state.over else NOTHING)


def _pile(state: State) -> Words:
    if state.exact:
        pile = Message("{count} in the pile", count=state.pile)
        aside = Message("{count} put aside", count=state.aside)
        return side_by_side(pile, aside) if state.aside else pile
    return Message("Not counted: Recount is in the menu") if state.options.counts else NOTHING


def _turning_over(state: State, claim: Laid, board: Board) -> Board:
    if state.exact and not state.cards[claim.by]:
        headline = Message("Turn over {by}'s last play: {claim}?", by=claim.by, claim=claim.words)
    else:
        headline = Message("Turn over {by}'s play: {claim}?", by=claim.by, claim=claim.words)
    return replace(
        board,
        headline=headline,
        label=Message("{by} claimed {claim}", by=claim.by, claim=claim.words),
        value=faces(claim.rank),
        cards=(Pictured(claim.rank),),
        spoken=headline,
    )


def _due(state: State, turn: Player, board: Board) -> Board:
    if len(state.ranks) > _FEW_RANKS:
        allowed: Words = Message("any rank")
        value: Words = Message("Any")
        cards: tuple[Pictured, ...] = (Pictured(FACE_DOWN),)
    else:
        allowed, value = any_of(state.ranks), faces(*state.ranks)
        cards = tuple(Pictured(rank) for rank in state.ranks)
    board = replace(
        board,
        headline=Message("{by} plays {ranks}", by=turn, ranks=allowed),
        label=Message("{by} plays", by=turn),
        value=value,
        cards=cards,
        spoken=side_by_side(turn, allowed, between=", "),
    )
    if state.is_new_round:
        leads = Message("{who} leads a new round", who=turn)
        return replace(board, headline=leads, spoken=leads)
    if state.options.in_rounds:
        headline = Message("{by} plays {ranks}, or passes", by=turn, ranks=allowed)
        return replace(board, headline=headline)
    return board


def board(state: State) -> Board:
    coming = Message("Will have to name, in turn:")
    upcoming = {who: state.upcoming(who) for who in state.live}
    common = Board(
        terms=terms(state.options),
        headline=who_wins(state.winners),
        note=_pile(state),
        seats={who: _seat(state, who) for who in state.seats},
        cards_are_value=True,
        for_seats={
            who: (coming, tuple(Pictured(rank) for rank in ranks))
            for who, ranks in upcoming.items()
            if ranks
        },
    )
    if state.over:
        return common
    if len(state.live) == 1:
        headline = Message("{by} is the last one in: count the cards", by=state.live[0])
        return replace(common, headline=headline)
    if state.claim and state.turn is None:
        return _turning_over(state, state.claim, common)
    return _due(state, state.next_to_play, common)


def view(state: State) -> dict[str, object]:
    players = {who: {"cards": state.cards[who]} for who in state.seats}
    if state.winners:
        for who, shown in players.items():
            shown["place"] = state.place(who)
    counts = {"pile": state.pile, "aside": state.aside, "exact": state.exact}
    return {"ranks": state.ranks, **counts, "players": players}


def at_stake(state: State, who: Player) -> Message | None:
    stake = state.options.stake
    if state.over or who not in state.seats or not stake:
        return None
    if state.exact and who in state.out:
        return Message("This hand will cost {sum} more.", sum=Cash(stake * state.cards[who]))
    return Message("This hand may cost {stake} for each card left.", stake=Cash(stake))
