"""What any scoreboard shows: a phone's page, the TV and the snapshot alike."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from typing import Literal, NamedTuple

from companion.present.lessons import PRACTICE, LessonPage, advice, lesson_page
from companion.table.books import balances_so_far, won_so_far
from companion.table.chat_messages import WON_AND_LOST
from companion.table.hand_lines import HandLine
from companion.table.night import Night, Playing
from companion.table.state import Table
from engines.board import Board, Seat, Victory
from engines.hand import who_wins
from engines.players import KITTY, Player
from engines.words import NOTHING, Cash, Message, Plural, Told, Verbatim, Words, side_by_side

SeatState = Literal["turn", "won", "in", "out"]


class SeatLine(NamedTuple):
    name: Words
    number: int  # For its badge. A place without a player has 0.
    seat: Seat
    note: Words
    standing: SeatState


class Scoreboard(NamedTuple):
    title: Words
    terms: Words
    board: Board
    seats: tuple[SeatLine, ...]
    over: bool = True
    winners: tuple[Player, ...] = ()
    won: tuple[int, ...] = ()  # What the hand came to for each: a side pot may not cover it.
    victory: Victory | None = None
    story: tuple[Told, ...] = ()
    lesson: LessonPage | None = None
    advice: Words | None = None  # In a practice hand.

    @property
    def headline(self) -> Words:
        return self.board.headline


class SeatGroup(NamedTuple):
    """Seats whose figures are of one kind, which the caption names."""

    caption: Words | None
    seats: tuple[SeatLine, ...]


class OwnFigure(NamedTuple):
    caption: Words
    value: Words
    is_bought_in: bool = False


class Tally(NamedTuple):
    title: Words
    rows: tuple[tuple[Player, int], ...]  # The best first.


def _standing(playing: Playing, who: Player) -> SeatState:
    hand = playing.hand
    if who is hand.turn:
        return "turn"
    if who in hand.winners:
        return "won"
    return "in" if who in hand.live else "out"


def _seats(night: Night, playing: Playing, board: Board) -> Iterator[SeatLine]:
    """Everyone at the table, so that no seat moves when somebody sits out."""
    dealer = (
        None if playing.game.dealing.random_dealer or playing.game.one_hand else playing.hand.dealer
    )
    for who in night.seated:
        seat = board.seats.get(who) or Seat(note=Message("not in this hand"))
        note = side_by_side(seat.note, Message("dealer") if who is dealer else None)
        yield SeatLine(who, who.number, seat, note, _standing(playing, who))
    if len(night.seated) == len(board.seats):
        for name, seat in board.empty_places:
            yield SeatLine(name, 0, seat, seat.note, "in")


def _as_corrected(score: Scoreboard, line: HandLine, verdict: Words) -> Scoreboard:
    """The cards and the story of the win as it was entered would name the wrong player."""
    figures: dict[Words, Words] = {who: Cash(won, signed=True) for who, won in line.change.items()}
    hand, winners = line.as_paid, line.winners
    shown = line.game.display.board(hand).seats if hand else {}
    notes: dict[Words, Words] = {who: seat.note for who, seat in shown.items()}
    seats = tuple(
        each._replace(
            seat=Seat(figures.get(each.name, NOTHING), notes.get(each.name, NOTHING)),
            note=notes.get(each.name, NOTHING),
            standing="won" if each.name in winners else "in",
        )
        for each in score.seats
    )
    board = replace(score.board, headline=line.outcome, holding=WON_AND_LOST)
    story = (Told(verdict), *(hand.story if hand else ()))
    return score._replace(board=board, seats=seats, winners=winners, victory=None, story=story)


def scoreboard(table: Table) -> Scoreboard:
    night, playing = table.night, table.night.playing
    if playing is None:
        seated = Plural("{count} at the table", "{count} at the table", len(night.seated))
        idle = Board(terms=seated, headline=Message("Between games"), seats={})
        seats = tuple(SeatLine(who, who.number, Seat(), NOTHING, "in") for who in night.seated)
        if page := lesson_page(night):
            taught = replace(idle, headline=page.task.what)
            return Scoreboard(page.title, page.progress, taught, seats, lesson=page)
        return Scoreboard(Verbatim("Tableside"), seated, idle, seats)
    game, hand = playing.game, playing.hand
    board = game.display.board(hand)
    number = None if game.one_hand else Message("Hand {number}", number=playing.number)
    score = Scoreboard(
        playing.title,
        side_by_side(number, board.terms),
        board,
        tuple(_seats(night, playing, board)),
        hand.over,
        hand.winners,
        victory=hand.victory,
        story=hand.story,
    )
    if night.lesson:
        return score._replace(terms=PRACTICE, won=(0,) * len(hand.winners), advice=advice(night))
    line = next(night.ledger.lines_of(HandLine), None) if hand.over and not hand.voided else None
    if line is None:
        return score
    if line.verdict:
        score = _as_corrected(score, line, line.verdict)
    elif game.one_hand:
        score = score._replace(board=replace(board, holding=WON_AND_LOST))
    return score._replace(won=tuple(line.change.get(who, 0) for who in score.winners))


def seat_groups(night: Night, score: Scoreboard) -> list[SeatGroup]:
    """Whoever has cashed out has a result, where the others have what they bought."""
    playing = night.playing
    left = playing.hand.out if playing and playing.game.one_hand and night.in_hand else ()
    gone = tuple(line for line in score.seats if line.name in left)
    groups = (
        SeatGroup(score.board.holding, tuple(line for line in score.seats if line not in gone)),
        SeatGroup(playing.game.display.gone if playing else None, gone),
    )
    return [group for group in groups if group.seats]


def own_figure(night: Night, board: Board, me: Player) -> OwnFigure | None:
    """What this player has in the hand, or else what they have won tonight."""
    playing = night.playing
    if playing and night.in_hand and board.holding and me in board.seats:
        if not playing.game.one_hand:
            return OwnFigure(board.holding, board.seats[me].value)
        if me in playing.hand.live:
            return OwnFigure(Message("You are in for"), board.seats[me].value, is_bought_in=True)
    won = won_so_far(night).get(me, 0)
    return OwnFigure(Message("Tonight"), Cash(won, signed=True)) if won else None


def just_won(table: Table) -> bool:
    """Then the latest event says who won, as the felt does, and needs no line of its own."""
    line = table.night.ledger.latest
    if not isinstance(line, HandLine) or line.entry != table.night.entry or table.log.just_undid:
        return False
    return line.game.display.board(line.hand).headline == who_wins(line.hand.winners)


def history(table: Table, most: int) -> list[tuple[int, Words]]:
    """The latest events first, each with its number in the log."""
    events = [(then.entry, then.event) for then in islice(table.night.past(), most)]
    if table.log.just_undid:
        events.insert(0, (table.version, table.latest))
    return [(entry, event) for entry, event in events[:most] if event is not None]


def tally(night: Night, *, winnings: bool = False) -> Tally:
    """The balances, or else the winnings, of all who are seated or have any."""
    amounts = won_so_far(night) if winnings else balances_so_far(night)
    # A club may have spent the kitty, so its nights list only the players' winnings.
    listed = night.everyone if winnings else [*night.everyone, KITTY]
    shown = [who for who in listed if who in night.seated or amounts.get(who)]
    shown.sort(key=lambda who: (who is KITTY, -amounts.get(who, 0)))
    title = Message("Tonight") if winnings else Message("Balances")
    return Tally(title, tuple((who, amounts.get(who, 0)) for who in shown))
