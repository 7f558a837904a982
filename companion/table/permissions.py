"""What a player's own phone may send. Its undo is left to service/, which knows who sent what."""

from companion.table.actions import NextHand, PostBlind
from companion.table.calls import call
from companion.table.offers import hand_offers, next_hand, post_blind
from companion.table.state import Table
from engines.actions import Action, Move
from engines.players import Player
from engines.prompts import Prompt


def seat_may_send(
    table: Table, seat: Player, action: Action, trusted: bool, *, from_prompt: bool = False
) -> bool:
    """Only a deal that comes `from_prompt` may have fields: the seat did not choose them freely."""
    playing = table.night.playing
    trusted = trusted and seat in table.night.seated
    if playing is None:
        return False
    if isinstance(action, NextHand):
        return trusted and (from_prompt or action == NextHand())
    if isinstance(action, PostBlind):
        return action.by == seat
    if isinstance(action, Move) and action.by != seat:
        return False
    return playing.game.seat_may_send(type(action), trusted=trusted)


def seat_offers(table: Table, seat: Player, trusted: bool) -> tuple[Prompt[Action], ...]:
    playing = table.night.playing
    trusted = trusted and seat in table.night.seated
    if playing is None:
        return ()
    allowed = [
        prompt
        for prompt in hand_offers(table.night)
        if playing.game.seat_may_send(prompt.kind, trusted=trusted)
        and (prompt.by == seat or not issubclass(prompt.kind, Move))
        and (prompt.known_to is None or seat in prompt.known_to)
    ]
    deal = next_hand(table) if trusted else None
    others = deal, call(table, deal, from_seat=True), post_blind(table.night, seat)
    return (*allowed, *filter(None, others))
