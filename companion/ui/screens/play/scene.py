"""What the table screen shows at one moment, before it is laid out."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass

import flet as ft

from companion.present.seating_plan import Size
from companion.service.tables import seat_requests
from companion.ui.felt.player_list import PlayerList
from companion.ui.felt.seats import Place
from companion.ui.hosted_table import HostedTable
from companion.ui.screens.play.dock import Dock
from companion.ui.widgets.buttons import Button
from engines.players import Player
from engines.words import Message, Words


@dataclass(frozen=True, kw_only=True)
class Scene:
    seats: Sequence[tuple[Place, Button]]  # Clockwise, each with what a tap on it does.
    middle: Callable[[Size], ft.Control]
    looks: Hashable  # All that `middle` depends on.
    dock: Dock
    status: Sequence[Words] = ()  # The last matters most, and is bold if it `asks`.
    asks: bool = False
    due: Player | None = None
    holders: tuple[int, ...] = ()  # The seats that keep room for cards in front of them.
    anywhere: Button | None = None  # What a tap on the felt does, away from the seats.
    is_a_race: bool = False  # The seats are drawn as lanes.
    player_list: PlayerList | None = None  # The seats are drawn as a list, with no middle.
    is_a_win: bool = False  # The middle is animated as it appears.
    spoken: Words | None = None
    announced: Words | None = None  # For a screen reader, after the status.


def phones(hosted: HostedTable) -> Mapping[Player, bool]:
    """Whether each player's own phone is connected, for those who have one."""
    guests = (each for each in seat_requests.guests(hosted.running) if not each.has_taken_over)
    return {guest.player: guest.connected for guest in guests if guest.seated and guest.player}


def claim_notice(hosted: HostedTable) -> Words | None:
    """While someone's "I've paid" waits to be confirmed."""
    books = hosted.accounts.books
    if not books.paying.claims:  # This saves working out the debts after every move.
        return None
    payer = next((debt.payer for debt in books.debts if debt.waiting), None)
    if payer is None:
        return None
    return books.at_table(Message("{who} has paid: confirm it in Settle up", who=payer))
