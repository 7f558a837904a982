"""Who sits where."""

from collections.abc import Sequence
from dataclasses import replace

from companion.money.transfers import Plan
from companion.table.actions import Join, Leave, Rename, Reseat, Seating
from companion.table.names import clean_name, name_key, taken
from companion.table.night import FEWEST_SEATS, MOST_SEATS, Night, check_person
from engines.refusal import Refusal
from engines.words import KITTY, Player, listing, player

MOST_NAMES = 200


def first_night(typed: Sequence[str]) -> Night:
    if not FEWEST_SEATS <= len(typed) <= MOST_SEATS:
        raise Refusal("bad_players", f"A table seats {FEWEST_SEATS} to {MOST_SEATS} players.")
    night = Night({KITTY: "kitty"}, {"kitty": KITTY}, (), Plan({}))
    for number, name in enumerate(typed, start=1):
        night = _named(night, player(number), name)
    return replace(night, seated=tuple(night.names)[1:])


def apply(night: Night, action: Seating, entry: int) -> Night:
    match action:
        case Join():
            # Numbered by the entry, so that an undone newcomer's seat key fits nobody else.
            return _join(night, action, player(MOST_SEATS + entry))
        case Leave():
            return _leave(night, action.player)
        case Reseat():
            night.check_between_hands()
            night.check_seated(action.players)
            if missing := [who for who in night.seated if who not in action.players]:
                raise Refusal("bad_players", f"The new order leaves out {listing(missing)}.")
            return replace(night, seated=action.players, event=f"Seats: {listing(action.players)}")
        case Rename():
            check_person(action.player)
            event = f"{night.names[action.player]} is now called {clean_name(action.to)}"
            return replace(_named(night, action.player, action.to), event=event)


def _named(night: Night, who: Player, typed: str) -> Night:
    name = clean_name(typed)
    if (holder := night.known.get(name_key(name), who)) != who:
        raise taken(night.names[holder])
    known = {key: other for key, other in night.known.items() if other != who}
    return replace(night, names={**night.names, who: name}, known={**known, name_key(name): who})


def _join(night: Night, join: Join, newcomer: Player) -> Night:
    who = night.known.get(name_key(clean_name(join.player)), newcomer)
    if who in night.seated:
        raise taken(night.names[who])
    if len(night.seated) == MOST_SEATS:
        raise Refusal("table_full", f"The table is full: it seats {MOST_SEATS}.")
    if who == newcomer:
        if len(night.names) > MOST_NAMES:
            raise Refusal("table_full", f"A night can have at most {MOST_NAMES} different players.")
        night = _named(night, who, join.player)
    night.check_seated([join.after] if join.after else [])
    at = night.seated.index(join.after) + 1 if join.after else len(night.seated)
    playing, when = night.playing, ""
    if playing:
        playing = playing.admitting([who])
        when = f", from the next {'hand' if who in playing.members else 'game'}"
        if who == playing.hand.dealer:
            playing = replace(playing, button=who)
    seated = (*night.seated[:at], who, *night.seated[at:])
    return replace(night, seated=seated, playing=playing, event=f"{who} joins{when}")


def _leave(night: Night, who: Player) -> Night:
    night.check_seated([who])
    playing = night.playing
    if playing and night.in_hand and who in playing.hand.live:
        raise Refusal("still_in_hand", f"{who} is still in this hand, and must forfeit it first.")
    if len(night.seated) == FEWEST_SEATS:
        raise Refusal("too_few", "A table needs two players. Settle up instead.")
    if playing:
        right = night.seated[night.seated.index(who) - 1]
        button = right if playing.button == who else playing.button
        playing = replace(playing, members=playing.members - {who}, button=button)
    seated = tuple(other for other in night.seated if other != who)
    return replace(night, seated=seated, playing=playing, event=f"{who} leaves")
