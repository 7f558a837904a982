"""Who is dealt in, and why anyone else is not. Every button that deals asks here."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from companion.table.night import Night, Playing
from engines.game import AnyGame
from engines.hand import Deal, Hand
from engines.players import Player
from engines.words import Message, listing

SITTING_OUT = Message("sitting out")
NO_CHIPS = Message("no chips")
NOT_IN_THE_GAME = Message("not in this game")


class DealtIn(NamedTuple):
    """Everyone seated is in one or the other, in seat order."""

    players: tuple[Player, ...]
    left_out: Mapping[Player, Message]  # With the reason.


def without(players: Sequence[Player], seated: Sequence[Player]) -> Message | None:
    """For a button that deals to `players`. It names them or the others, whichever are fewer."""
    others = [who for who in seated if who not in players]
    if len(others) > len(players) > 0:
        return Message("only {names}", names=listing(players))
    return Message("without {names}", names=listing(others)) if others else None


def able_to_play(
    night: Night, game: AnyGame, options: object, before: Hand | None, among: Collection[Player]
) -> tuple[Player, ...]:
    seated = night.in_seat_order(among)
    return tuple(who for who in seated if game.dealing.can_play(options, before, who))


def willing(night: Night, playing: Playing) -> tuple[Player, ...]:
    """Whom a `deal` means if it lists nobody, less any `waiting`. Stored records depend on this."""
    return night.in_seat_order(playing.members - night.sitting_out)


def waiting(night: Night, playing: Playing, among: Collection[Player]) -> Mapping[Player, Message]:
    """Those whom the rules keep out of the next hand, unless they post or are dealt in by name."""
    game, hand = playing.game, playing.hand
    seats = able_to_play(night, game, playing.options, hand, among)
    if len(seats) < 2:
        return {}
    members = night.in_seat_order(playing.members)
    deal = Deal(seats, hand.dealer, members, night.seated, playing.rules, dealer_named=False)
    reasons = game.dealing.waiting(playing.options, hand, deal)
    return {who: why for who, why in reasons.items() if who not in playing.posting}


def why_waiting(night: Night, who: Player) -> Message | None:
    playing = night.for_money
    return waiting(night, playing, willing(night, playing)).get(who) if playing else None


def unable(night: Night, playing: Playing) -> dict[Player, Message]:
    """Who cannot be dealt into the next hand, even by name."""
    dealing, reasons = playing.game.dealing, {}
    for who in night.seated:
        if who not in playing.members and not dealing.latecomers:
            reasons[who] = NOT_IN_THE_GAME
        elif not dealing.can_play(playing.options, playing.hand, who):
            reasons[who] = NO_CHIPS
    return reasons


def _done_playing(night: Night, playing: Playing) -> set[Player]:
    """With real chips a deal is a purchase, so it is not made for those who had stopped."""
    if not playing.game.one_hand:
        return set()
    at_the_count = next(then for then in night.past() if then.in_hand)
    return set(willing(at_the_count, at_the_count.playing or playing)) - set(playing.hand.live)


def next_deal(night: Night, playing: Playing) -> DealtIn:
    """The same people again. If there is no room for all, those of the last hand come first."""
    hand, cannot, done = playing.hand, unable(night, playing), _done_playing(night, playing)
    reasons = dict.fromkeys(done, NO_CHIPS) | cannot | dict.fromkeys(night.sitting_out, SITTING_OUT)
    wanted = dict.fromkeys((*night.in_seat_order(hand.seats), *willing(night, playing)))
    room = playing.game.dealing.most_players(playing.options)
    players = night.in_seat_order([who for who in wanted if who not in reasons][:room])
    reasons |= waiting(night, playing, players)
    players = tuple(who for who in players if who not in reasons)
    others = (who for who in night.seated if who not in players)
    return DealtIn(players, {who: reasons.get(who, NOT_IN_THE_GAME) for who in others})


def yet_to_buy_in(night: Night) -> tuple[Player, ...]:
    """Latecomers to a game with real chips, whom its last count would leave out."""
    playing = night.playing
    if playing is None or not playing.game.one_hand or playing.hand.over:
        return ()
    no_chips = (who for who in willing(night, playing) if who not in playing.hand.live)
    return tuple(who for who in no_chips if _sat_down_since(night, who))


def _sat_down_since(night: Night, who: Player) -> bool:
    """Since the deal, or since they last had chips."""
    for then in night.past():
        if then.playing is None or then.playing.hand.over or who in then.playing.hand.live:
            break
        if who not in willing(then, then.playing):
            return True
    return False


def absence(night: Night, who: Player) -> Message | None:
    """Why a seated player will not be dealt in next, if they will not."""
    if playing := night.for_money:
        return next_deal(night, playing).left_out.get(who)
    if who in night.sitting_out:
        return SITTING_OUT
    return NOT_IN_THE_GAME if night.lesson and who in night.lesson.left_out else None
