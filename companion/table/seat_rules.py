"""Who sits where, and who sits out."""

from collections.abc import Sequence
from dataclasses import replace

from companion.log.names import clean_name, name_key, taken
from companion.money.ledger import Ledger
from companion.money.ledger_rules import check_person
from companion.table.actions import (
    Join,
    Leave,
    PostBlind,
    Rename,
    Reseat,
    SeatChange,
    SitIn,
    SitOut,
)
from companion.table.line_up import why_waiting
from companion.table.night import FEWEST_SEATS, MOST_SEATS, Night
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import Message, Typed, listing

MOST_NAMES = 200


def empty_night() -> Night:
    return Night({KITTY: "kitty"}, {"kitty": KITTY}, (), Ledger())


def first_night(typed: Sequence[str]) -> Night:
    if not FEWEST_SEATS <= len(typed) <= MOST_SEATS:
        raise Refusal("bad_players", Message("A table seats 2 to 12 players."))
    night, players = empty_night(), [Player(number) for number in range(1, len(typed) + 1)]
    for who, name in zip(players, typed, strict=True):
        night = with_name(night, who, name)
    return replace(night, seated=tuple(players))


def apply(night: Night, action: SeatChange) -> Night:
    match action:
        case Join():
            # Numbered by the entry, so that an undone newcomer's seat key fits nobody else.
            return _join(night, action, Player(MOST_SEATS + night.entry))
        case Leave(who):
            return _leave(night, who)
        case Reseat(players):
            return _reseat(night, players)
        case Rename(who, to):
            check_person(who)
            old, new = Typed(night.names[who]), Typed(clean_name(to))
            event = Message("{old} is now called {new}", old=old, new=new)
            return replace(with_name(night, who, to), event=event)
        case SitOut(who):
            return _sit_out(night, who)
        case SitIn(who):
            return _sit_in(night, who)
        case PostBlind(who):
            return _post_blind(night, who)


def with_name(night: Night, who: Player, typed: str) -> Night:
    name = clean_name(typed)
    holder = night.known.get(name_key(name), who)
    if holder != who:
        raise taken(night.names[holder])
    known = {key: other for key, other in night.known.items() if other != who}
    return replace(night, names={**night.names, who: name}, known={**known, name_key(name): who})


def _reseat(night: Night, players: tuple[Player, ...]) -> Night:
    night.check_between_hands()
    night.check_seated(players)
    missing = [who for who in night.seated if who not in players]
    if missing:
        message = Message("The new order leaves out {names}.", names=listing(missing))
        raise Refusal("bad_players", message)
    return replace(night, seated=players, event=Message("Seats: {names}", names=listing(players)))


def _joining(night: Night, who: Player) -> Message:
    playing = night.for_money
    if playing is None or playing.game.one_hand:
        return Message("{who} joins", who=who)
    if reason := why_waiting(night, who):
        return Message("{who} joins, and {waits}", who=who, waits=reason)
    if who in playing.members:
        return Message("{who} joins, from the next hand", who=who)
    return Message("{who} joins, from the next game", who=who)


def _join(night: Night, join: Join, newcomer: Player) -> Night:
    who = night.known.get(name_key(clean_name(join.player)), newcomer)
    if who in night.seated:
        raise taken(night.names[who])
    if len(night.seated) == MOST_SEATS:
        raise Refusal("table_full", Message("The table is full: it seats 12."))
    if who == newcomer:
        if len(night.names) > MOST_NAMES:
            raise Refusal("table_full", Message("A night can have at most 200 different players."))
        night = with_name(night, who, join.player)
    at = len(night.seated)
    if join.after:
        night.check_seated([join.after])
        at = night.seated.index(join.after) + 1
    playing = night.playing
    if playing:
        playing = playing.admitting([who])
        if who == playing.hand.dealer:
            playing = replace(playing, button=who)
    seated = (*night.seated[:at], who, *night.seated[at:])
    night = replace(night, seated=seated, playing=playing)
    return replace(night, event=_joining(night, who))


def why_cannot_leave(night: Night, who: Player) -> Refusal | None:
    playing = night.playing
    if playing and night.in_hand and who in playing.hand.live:
        if playing.game.one_hand:
            return Refusal("still_in_hand", playing.game.display.still_in(who))
        message = Message("{who} is still in this hand, and must forfeit it first.", who=who)
        return Refusal("still_in_hand", message)
    if len(night.seated) == FEWEST_SEATS:
        return Refusal("too_few", Message("A table needs two players. Settle up instead."))
    return None


def _leave(night: Night, who: Player) -> Night:
    night.check_seated([who])
    refusal = why_cannot_leave(night, who)
    if refusal:
        raise refusal
    playing = night.playing
    if playing:
        on_the_right = night.seated[night.seated.index(who) - 1]
        button = on_the_right if playing.button == who else playing.button
        members, posting = playing.members - {who}, playing.posting - {who}
        playing = replace(playing, members=members, posting=posting, button=button)
    return replace(
        night,
        seated=tuple(other for other in night.seated if other != who),
        sitting_out=night.sitting_out - {who},
        playing=playing,
        event=Message("{who} leaves", who=who),
    )


def _sit_out(night: Night, who: Player) -> Night:
    night.check_seated([who])
    if who in night.sitting_out:
        raise Refusal("sitting_out", Message("{who} is already sitting out.", who=who))
    event = Message("{who} sits out, from the next hand", who=who)
    playing = night.playing and replace(night.playing, posting=night.playing.posting - {who})
    return replace(night, sitting_out=night.sitting_out | {who}, playing=playing, event=event)


def can_sit_in(night: Night, who: Player) -> bool:
    """They sit out, or were left out of a game that has room for them."""
    playing = night.playing
    if who in night.sitting_out:
        return True
    if night.lesson:
        return who in night.lesson.left_out
    if playing is None or who in playing.members or playing.game.one_hand:
        return False
    return who in playing.admitting([who]).members


def _sit_in(night: Night, who: Player) -> Night:
    night.check_seated([who])
    if not can_sit_in(night, who):
        raise Refusal("not_sitting_out", Message("{who} is not sitting out.", who=who))
    playing = night.playing.admitting([who]) if night.playing else None
    lesson = night.lesson and replace(night.lesson, left_out=night.lesson.left_out - {who})
    night = replace(night, sitting_out=night.sitting_out - {who}, playing=playing, lesson=lesson)
    return replace(night, event=_joining(night, who))


def _post_blind(night: Night, who: Player) -> Night:
    if night.playing is None or not why_waiting(night, who):
        raise Refusal("not_waiting", Message("{who} is not waiting for the big blind.", who=who))
    playing = replace(night.playing, posting=night.playing.posting | {who})
    event = Message("{who} will post the big blind, and play the next hand", who=who)
    return replace(night, playing=playing, event=event)
