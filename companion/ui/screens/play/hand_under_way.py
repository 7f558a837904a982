"""A hand under way, drawn from its board and its prompts. This works for any game."""

from dataclasses import replace
from functools import partial

from companion.present import own_chips
from companion.present.arrangements import Arrangement, arrangement_for
from companion.table.night import MOST_SEATS, Night, Playing
from companion.ui.felt.middle import draw_middle, draw_move, draw_prize
from companion.ui.felt.oval import MOST_TRAYS
from companion.ui.felt.player_list import PlayerList
from companion.ui.felt.seats import Mood, Place
from companion.ui.hosted_table import HostedTable
from companion.ui.screens.play import display_settings, seat_sheet
from companion.ui.screens.play.moves import Moves, moves_on_offer
from companion.ui.screens.play.scene import Scene, claim_notice, phones
from companion.ui.screens.play.seat_question import SeatQuestion
from companion.ui.session import Session
from companion.ui.settings import Setting, flag
from companion.ui.widgets.buttons import Button, prompt_button
from engines.board import Board, Seat
from engines.players import Player
from engines.words import NOTHING, Message, Words, side_by_side

# Each hint is shown until this device has had a seat tapped for it.
_KNOWS_CATCHING_UP, _KNOWS_REBUYS = flag("knows_catching_up"), flag("knows_rebuys")


def _has_trays(playing: Playing) -> bool:
    return playing.game.dealing.most_players(playing.options) <= MOST_TRAYS


def _with_leavers(night: Night, playing: Playing) -> list[Player]:
    """Whoever leaves keeps their place until the next deal, so that the others stay put."""
    dealt = set(playing.hand.seats)
    if playing.game.one_hand:  # Only a leaver whom a correction has put back in.
        dealt = set(playing.hand.live if night.in_hand else ())
    if dealt <= set(night.seated):
        return list(night.seated)
    order = list(night.seated)
    then = next((then.seated for then in night.past() if dealt <= set(then.seated)), ())
    for at, who in enumerate(then):
        if who in dealt and who not in order and len(order) < MOST_SEATS:
            order.insert(
                max((order.index(it) + 1 for it in then[:at] if it in order), default=0), who
            )
    return order


def round_the_table(ui: Session, playing: Playing) -> list[Player]:
    """Everyone seated, in or out. Upright, a game with cards on the felt fits only its own."""
    everyone = _with_leavers(ui.hosted.night, playing)
    upright = arrangement_for(playing.options).race or not display_settings.is_flat(ui.device)
    if _has_trays(playing) and upright:
        members = [who for who in everyone if who in playing.members or who in playing.hand.seats]
        own = sorted(members, key=lambda who: who not in playing.hand.seats)[:MOST_TRAYS]
        if len(own) > 1:
            return [who for who in everyone if who in own]
    return everyone


def with_empty_places(shown: Scene, board: Board) -> Scene:
    """A result has as many seats as its hand had, so that none of them moves."""
    taken = sum(place.who not in board.seats for place, _ in shown.seats)
    empty = [(Place(None, name, mood="out"), Button(name, None)) for name, _ in board.empty_places]
    return replace(shown, seats=[*shown.seats, *empty[taken:]])


def _mood(playing: Playing, moves: Moves, who: Player) -> Mood:
    if who == moves.due:
        return "due"
    if who in moves.by_seat:
        return "asked"
    return "plain" if who in playing.hand.live else "out"


def _seat(hosted: HostedTable, board: Board, who: Player) -> Seat:
    seat = board.seats.get(who)
    if seat is None:
        away = who in hosted.night.sitting_out
        return Seat(note=Message("sitting out") if away else Message("not dealt in"))
    if board.holding is None and isinstance(seat.value, int):  # Such as "7" and "cards".
        return replace(seat, value=side_by_side(seat.value, seat.note, between=" "), note=NOTHING)
    return seat


def _places(ui: Session, playing: Playing, board: Board, moves: Moves) -> list[Place]:
    """A place with nobody in it takes the seat of someone who sits out, so the others stay put."""
    connected, places = phones(ui.hosted), []
    empty = [Place(None, name, seat, "out") for name, seat in board.empty_places]
    for who in round_the_table(ui, playing):
        if empty and who not in board.seats:
            places.append(empty.pop(0))
            continue
        seat = _seat(ui.hosted, board, who)
        if counted := own_chips.counted(ui.hosted.running, playing, who):
            seat = replace(seat, note=counted)
        dealer = who == playing.hand.dealer and not playing.game.dealing.random_dealer
        places.append(Place(who, who, seat, _mood(playing, moves, who), dealer, connected.get(who)))
    return [*places, *empty]


def _holders(playing: Playing, board: Board, places: list[Place]) -> tuple[int, ...]:
    if not _has_trays(playing) or board.notices:  # A notice needs the room.
        return ()
    laid = (*playing.hand.seats, None)
    return tuple(at for at, place in enumerate(places) if place.who in laid)


def _hint_used(playing: Playing) -> Setting[bool]:
    return _KNOWS_REBUYS if playing.game.one_hand else _KNOWS_CATCHING_UP


def _open_seat(ui: Session, playing: Playing, who: Player) -> None:
    ui.device.remember(_hint_used(playing), True)
    seat_sheet.open_for(ui, who)


def _tap(ui: Session, playing: Playing, moves: Moves, place: Place) -> Button:
    who, it = place.who, Button(place.name, None, place.described)
    if who is None:
        return it
    if who in moves.by_seat:
        answer = moves.by_seat[who]
        return replace(it, tap=answer.tap, meaning=answer.meaning)
    if moves.unclaimed:
        return it
    return replace(it, tap=partial(_open_seat, ui, playing, who))


def _hint(ui: Session, playing: Playing, moves: Moves) -> Words | None:
    if ui.device.recall(_hint_used(playing)) or ui.hosted.night.lesson:
        return None
    if arrangement_for(playing.options).player_list:
        return Message("Tap a name for a rebuy or a correction")
    if playing.game.one_hand:
        return Message("Tap a seat to rebuy or go home")
    return Message("Lost your place? Tap whoever is due.") if moves.due else None


def _latest(hosted: HostedTable, playing: Playing) -> Words | None:
    """Of a lap, which would not fit, only its last move."""
    before = hosted.night.before.playing if hosted.night.before else None
    moved = before is not None and before.game is playing.game and before.hand is not playing.hand
    return playing.hand.event if moved and not hosted.table.log.just_undid else hosted.table.latest


def _status(ui: Session, playing: Playing, moves: Moves) -> list[Words]:
    """The last two of: a hint, what was entered last, what to mind, and what is asked."""
    news = (
        _hint(ui, playing, moves),
        _latest(ui.hosted, playing),
        moves.answered or claim_notice(ui.hosted),
        own_chips.latest_count(ui.hosted.running, playing),
        moves.question,
    )
    return [line for line in news if line is not None][-2:]


def _player_list(ui: Session, board: Board) -> PlayerList:
    buttons = {}
    for prompt in ui.hosted.offers:
        if prompt.place == "row" and prompt.by:
            name = Message("{heading}: {body}", heading=prompt.by, body=prompt.label)
            it = prompt_button(ui.move, prompt)
            buttons[prompt.by] = replace(it, shade="quiet", name=name)
    return PlayerList(buttons, board.note)


def scene(
    ui: Session,
    seat_question: SeatQuestion,
    playing: Playing,
    board: Board,
    arrangement: Arrangement,
) -> Scene:
    moves = moves_on_offer(ui, seat_question, playing, arrangement)
    places = _places(ui, playing, board, moves)
    if arrangement.card_buttons:  # The buttons show them, and the seats whom they touch.
        board = replace(board, cards=())
    announced = board.headline
    if arrangement.race and moves.question:  # It says the same, and the lanes leave little room.
        board = replace(board, headline=NOTHING)
    mirrored = display_settings.is_flat(ui.device) and not playing.game.one_hand
    draw = draw_prize if arrangement.race else partial(draw_middle, mirrored=mirrored)
    shown = Scene(
        seats=[(place, _tap(ui, playing, moves, place)) for place in places],
        middle=partial(draw, ui.pen, board),
        looks=(
            (board.headline, board.label, board.value, board.note, board.notices),
            (board.cards, board.cards_are_value, board.pot, board.meter, mirrored),
        ),
        dock=moves.dock,
        status=_status(ui, playing, moves),
        asks=moves.question is not None,
        due=moves.due,
        holders=_holders(playing, board, places),
        anywhere=moves.anywhere,
        is_a_race=arrangement.race,
        player_list=_player_list(ui, board) if arrangement.player_list else None,
        spoken=board.spoken,
        announced=announced,
    )
    move = moves.unclaimed
    if move is None:
        return shown
    return replace(shown, middle=partial(draw_move, ui.pen, move), looks=move.meaning)
