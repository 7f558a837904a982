"""Starting games, dealing hands, and booking what they pay."""

from collections.abc import Collection
from dataclasses import replace

from companion.table.actions import NextHand, Start
from companion.table.codec import Json, decode, encode, quoted
from companion.table.night import Line, Night, Playing
from engines.game import Action, AnyGame, Deal, Hand, Rebuy, added, clockwise
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Player, listing


def game_named(name: str) -> AnyGame:
    if name not in GAMES:
        raise Refusal(
            "unknown_game", f"There is no game {quoted(name)}: try {listing(GAMES, 'or')}."
        )
    return GAMES[name]


def under_way(night: Night) -> Playing:
    if night.playing is None:
        raise Refusal("no_game", "No game is under way. Start one first.")
    return night.playing


def _dealt_in(
    night: Night, game: AnyGame, options: object, before: Hand | None, among: Collection[Player]
) -> tuple[Player, ...]:
    return tuple(
        who for who in night.seated if who in among and game.can_play(options, before, who)
    )


def next_players(night: Night) -> tuple[Player, ...]:
    """Who is dealt into the next hand, unless someone sits out."""
    playing = under_way(night)
    return _dealt_in(night, playing.game, playing.options, playing.hand, playing.members)


def next_dealer(night: Night, seats: Collection[Player]) -> Player:
    playing = under_way(night)
    if playing.hand.voided and playing.hand.dealer in seats:
        return playing.hand.dealer
    return next(who for who in clockwise(night.seated, playing.button) if who in seats)


def _check_seats(
    game: AnyGame, options: object, seats: tuple[Player, ...], dealer: Player | None
) -> None:
    if len(seats) < 2:
        raise Refusal("too_few", "A hand needs two players who can be dealt in.")
    if len(seats) > (most := game.most_players(options)):
        raise Refusal("too_many", f"This game takes at most {most} players, not {len(seats)}.")
    if dealer and dealer not in seats:
        raise Refusal("bad_dealer", f"{dealer} is not dealt in, so cannot be the dealer.")


def start(night: Night, entry: Start) -> Night:
    night.check_between_hands()
    game = game_named(entry.game)
    if not 1 <= entry.rules <= game.rules:
        raise Refusal(
            "newer_rules", f"This needs rules {entry.rules} of {game.title}. Update Tableside."
        )
    options = decode(entry.options, game.options, night.known)
    listed = night.seated if entry.players is None else entry.players
    night.check_seated(listed)
    members = tuple(who for who in night.seated if who in listed)
    seats = _dealt_in(night, game, options, None, members)
    _check_seats(game, options, seats, entry.dealer)
    hand = game.start(options, Deal(seats, entry.dealer, members), None)
    playing = Playing(game, options, frozenset(members), 1, hand, entry.dealer)
    event = ". ".join(filter(None, (parting(night), f"{game.title} begins", hand.event)))
    return replace(night, playing=playing, event=event)


def spelled_out(night: Night) -> Json:
    """What a stored `start` carries, so that no later default or fix changes what it paid."""
    playing = under_way(night)
    return {"options": encode(playing.options, night.names), "rules": playing.game.rules}


def deal(night: Night, entry: NextHand) -> Night:
    playing = under_way(night)
    night.check_between_hands()
    game, options = playing.game, playing.options
    if entry.options:
        options = decode(encode(options, night.names) | entry.options, game.options, night.known)
    listed = playing.members if entry.players is None else entry.players
    night.check_seated(listed)
    if not game.latecomers and (late := [who for who in listed if who not in playing.members]):
        raise Refusal("not_in_game", f"{listing(late)} can join {game.title} only in a new game.")
    members = replace(playing, options=options).admitting(listed).members
    seats = _dealt_in(night, game, options, playing.hand, listed)
    _check_seats(game, options, seats, entry.dealer)
    dealer = entry.dealer or next_dealer(night, seats)
    in_order = tuple(who for who in night.seated if who in members or who in seats)
    hand = game.start(options, Deal(seats, dealer, in_order), playing.hand)
    playing = Playing(game, options, members, playing.number + 1, hand, dealer)
    return replace(night, playing=playing, event=f"Hand {playing.number}. {hand.event}")


def parting(night: Night) -> str:
    """What ending the game would do."""
    return night.playing.game.board(night.playing.hand).parting if night.playing else ""


def end(night: Night) -> Night:
    title = under_way(night).game.title
    night.check_between_hands()
    event = ". ".join(filter(None, (f"{title} is over", parting(night))))
    return replace(night, playing=None, event=event)


def play(night: Night, action: Action) -> Night:
    playing = under_way(night)
    if isinstance(action, Rebuy):
        night.check_seated([action.by])
        playing = playing.admitting([action.by])
    before, hand = playing.hand, playing.game.play(playing.hand, action)
    night = replace(night, playing=replace(playing, hand=hand), event=hand.event, feats=hand.feats)
    if before.over or not hand.over or hand.voided:
        return night
    change = added(hand.totals, {who: -total for who, total in before.totals.items()})
    change = {who: amount for who, amount in change.items() if amount or who in hand.seats}
    title = f"{playing.game.title}, hand {playing.number}"
    return night.booked(Line("hand", title, dict.fromkeys(hand.seats, 0) | change))
