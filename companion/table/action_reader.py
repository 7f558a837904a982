"""From an entry of the log to the typed action that it names."""

from companion.log.codec import Json, decode, name_and_fields, quoted
from companion.table import deal_rules
from companion.table.actions import LESSON_ACTIONS, TABLE_ACTIONS, CarryOn, Several
from companion.table.night import Night
from engines.actions import Action, Move
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Message

MOST_MOVES = 60  # In one `several`.


def _kind_of(night: Night, do: str) -> type[Action]:
    kind = CarryOn if do == CarryOn.do else TABLE_ACTIONS.get(do) or LESSON_ACTIONS.get(do)
    if kind is None and night.playing:
        kind = night.playing.game.rules.action_named.get(do)
    if kind is not None:
        return kind
    if not any(do in game.rules.action_named for game in GAMES.values()):
        raise Refusal("unknown_action", Message("There is no action {name}.", name=quoted(do)))
    title = deal_rules.under_way(night).title
    message = Message("{game} has no action {name}.", game=title, name=quoted(do))
    raise Refusal("unknown_action", message)


def _read_several(night: Night, fields: Json) -> Several:
    listed = fields.pop("actions", None)
    decode(fields | {"actions": []}, Several, night.known)  # Refuses an unknown field.
    if not isinstance(listed, list) or not 1 <= len(listed) <= MOST_MOVES:
        message = Message('"actions" must be a list of 1 to {most} moves.', most=MOST_MOVES)
        raise Refusal("bad_value", message)
    moves = []
    for do, move_fields in map(name_and_fields, listed):
        kind = _kind_of(night, do)
        if not issubclass(kind, Move):
            message = Message("{name} is not a player's move in a hand.", name=quoted(do))
            raise Refusal("not_a_move", message)
        moves.append(decode(move_fields, kind, night.known))
    return Several(tuple(moves))


def read_action(night: Night, raw: object) -> Action:
    do, fields = name_and_fields(raw)
    kind = _kind_of(night, do)
    if kind is Several:
        return _read_several(night, fields)
    return decode(fields, kind, night.known)
