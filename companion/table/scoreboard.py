"""What any scoreboard shows, in finished words: the live page and the snapshot alike."""

from itertools import islice
from typing import NamedTuple

from companion.table.log import Table
from engines.words import Player


class SeatLine(NamedTuple):
    who: Player
    name: str
    value: str
    note: str
    turn: bool
    won: bool
    out: bool
    dealer: bool


class Scoreboard(NamedTuple):
    title: str
    terms: str
    headline: str
    label: str = ""
    value: str = ""
    note: str = ""
    seats: tuple[SeatLine, ...] = ()
    notices: tuple[str, ...] = ()
    story: tuple[str, ...] = ()
    holding: str = ""


def scoreboard(table: Table) -> Scoreboard:
    playing, say = table.night.playing, table.say
    if playing is None:
        return Scoreboard("Tableside", f"{len(table.night.seated)} at the table", "Between games")
    hand, board = playing.hand, playing.game.board(playing.hand)
    seats = tuple(
        SeatLine(
            who,
            say(who),
            say(seat.value),
            say(seat.note),
            turn=who == hand.turn,
            won=who in hand.winners,
            out=who in hand.out or who not in hand.seats,
            dealer=who == hand.dealer,
        )
        for who, seat in board.seats.items()
    )
    return Scoreboard(
        playing.game.title,
        f"Hand {playing.number} · {say(board.terms)}",
        say(board.headline),
        say(board.label),
        say(board.value),
        say(board.note),
        seats,
        tuple(map(say, board.notices)),
        tuple(map(say, hand.story)),
        board.holding,
    )


def history(table: Table, most: int) -> list[str]:
    """The latest first."""
    events = [table.say(then.event) for then in islice(table.night.past(), most)]
    return [table.latest, *events][:most] if table.just_undid else events


def colour_number(table: Table, who: Player) -> int:
    """Which of the twelve seat colours is theirs, all night."""
    return (list(table.night.names).index(who) - 1) % 12
