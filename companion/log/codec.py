"""Between JSON and the engines' typed actions and options, strictly: `true` is not a number."""

import json
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import MISSING, Field, fields, is_dataclass
from functools import cache
from typing import Any, Literal, NewType, TypeVar, get_args, get_origin

import cattrs
from cattrs.gen import make_dict_structure_fn, override

from companion.log.names import LONGEST_TEXT, is_plain, name_key
from engines.actions import Action
from engines.cards import DECK, RANKS, SUITS, Card, Rank, Suit
from engines.fields import MOST
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Typed, Verbatim, Words, listing, side_by_side

T = TypeVar("T")
Json = dict[str, Any]
Hook = Callable[[Any, Any], Any]
Signed = NewType("Signed", int)  # The one kind of number in a log that may be negative.

_LONGEST_LIST = 200
_known: ContextVar[Mapping[str, Player]] = ContextVar("known")
_converter = cattrs.Converter(detailed_validation=False)

# For what only Tableside writes, such as a summary: it is not checked, and a player is a number.
STORED = cattrs.Converter(detailed_validation=False)
STORED.register_unstructure_hook(Player, lambda who: who.number)
STORED.register_structure_hook(Player, lambda number, _: Player(int(number)))


def quoted(value: object) -> Words:
    """Somebody's value, short and harmless enough to repeat in a message."""
    if isinstance(value, dict):
        return Message("an object")
    if isinstance(value, list | tuple):
        return Message("a list")
    text = json.dumps(value, ensure_ascii=isinstance(value, str) and not is_plain(value[:99]))
    return Typed(text if len(text) <= 40 else f"{text[:39]}…")


class _Wrong(Exception):
    """A value of the wrong kind. The field that holds it knows its name, and refuses it."""

    def __init__(self, wanted: Words, value: object) -> None:
        self.wanted, self.value = wanted, value

    def refusal(self, field: Words) -> Refusal:
        message = Message(
            "{field} must be {wanted}, not {value}.",
            field=field,
            wanted=self.wanted,
            value=quoted(self.value),
        )
        return Refusal("bad_value", message)


def _whole(value: object, _: object) -> int:
    if type(value) is not int or not 0 <= value <= MOST:
        raise _Wrong(Message("a whole number from 0 to 10^12"), value)
    return value


def _signed(value: object, _: object) -> int:
    if type(value) is not int or abs(value) > MOST:
        raise _Wrong(Message("a whole number from −10^12 to 10^12"), value)
    return value


def _flag(value: object, _: object) -> bool:
    if not isinstance(value, bool):
        raise _Wrong(listing((Verbatim("true"), Verbatim("false")), "or"), value)
    return value


def _text(value: object, _: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise _Wrong(Message("text of at most {most} characters", most=LONGEST_TEXT), value)
    if not is_plain(value.replace("\n", "").replace("\r", "").replace("\t", "")):
        raise _Wrong(Message("text without control characters"), value)
    return value


def _player(value: object, _: object) -> Player:
    if not isinstance(value, str):
        raise _Wrong(Message("a player's name"), value)
    try:
        return _known.get()[name_key(value[:LONGEST_TEXT])]
    except KeyError:
        message = Message("Nobody at this table is called {name}.", name=quoted(value))
        raise Refusal("unknown_player", message) from None


def _one_of(choices: tuple[str, ...], wanted: Message) -> Hook:
    by_spelling = {choice.lower(): choice for choice in choices}
    by_spelling |= {key.replace("t", "10"): choice for key, choice in by_spelling.items()}

    def read(value: object, _: object) -> str:
        if not isinstance(value, str) or value.lower() not in by_spelling:
            raise _Wrong(wanted, value)
        return by_spelling[value.lower()]

    return read


def _literal(value: object, kind: Any) -> object:
    if value not in get_args(kind):
        raise _Wrong(listing(map(Verbatim, get_args(kind)), "or"), value)
    return value


def _tuple(value: object, kind: Any) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple) or len(value) > _LONGEST_LIST:
        raise _Wrong(Message("a list of at most {most} items", most=_LONGEST_LIST), value)
    item_kind = get_args(kind)[0]
    return tuple(_converter.structure(item, item_kind) for item in value)


def _dict(value: object, kind: Any) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise _Wrong(Message("an object"), value)
    key_kind, item_kind = get_args(kind)
    found = {}
    for raw_key, item in value.items():
        key = _converter.structure(raw_key, key_kind)
        if key in found:
            raise Refusal("named_twice", Message("{who} is named twice.", who=quoted(raw_key)))
        found[key] = item if item_kind is Any else _converter.structure(item, item_kind)
    return found


def _field_hook(name: str, kind: Any) -> Hook:
    def read(value: object, _: object) -> object:
        try:
            return _converter.structure(value, kind)
        except _Wrong as wrong:
            raise wrong.refusal(quoted(name)) from None

    return read


@cache
def _by_json_name(kind: type) -> dict[str, Field[Any]]:
    """`from_` is "from" in JSON."""
    return {each.name.rstrip("_"): each for each in fields(kind)}


@cache
def _required(kind: type) -> tuple[str, ...]:
    named = _by_json_name(kind).items()
    return tuple(name for name, each in named if each.default is each.default_factory is MISSING)


def _unknown(kind: type, sentence: Message) -> Words:
    names = listing(map(Verbatim, _by_json_name(kind)), ",")
    there_are = Message("There are: {names}.", names=names) if names.items else None
    return side_by_side(sentence, there_are, between=" ")


def missing_field(name: str) -> Refusal:
    return Refusal("missing_field", Message("The field {name} is required.", name=quoted(name)))


def _dataclass(kind: type) -> Hook:
    named, required = _by_json_name(kind), _required(kind)
    hooks: dict[str, Any] = {
        each.name: override(rename=name, struct_hook=_field_hook(name, each.type))
        for name, each in named.items()
    }
    build: Hook = make_dict_structure_fn(kind, _converter, **hooks)

    def read(value: object, _: object) -> object:
        if not isinstance(value, dict):
            raise _Wrong(Message("an object"), value)
        for name in value:
            if name not in named:
                sentence = Message("There is no field {name} here.", name=quoted(name))
                raise Refusal("unknown_field", _unknown(kind, sentence))
        for name in required:
            if name not in value:
                raise missing_field(name)
        return build(value, kind)

    return read


def _register() -> None:
    exact: dict[object, Hook] = {
        Signed: _signed,
        Rank: _one_of(RANKS, Message("a rank such as A, 7 or T")),
        Suit: _one_of(SUITS, Message("a suit: s, h, d or c")),
        Card: _one_of(DECK, Message("a card such as As or Td")),
    }
    generic: dict[object, Hook] = {Literal: _literal, tuple: _tuple, dict: _dict}
    for kind, hook in ((int, _whole), (bool, _flag), (str, _text), (Player, _player)):
        _converter.register_structure_hook(kind, hook)
    _converter.register_structure_hook_factory(lambda t: t in exact, lambda t: exact[t])
    _converter.register_structure_hook_factory(
        lambda t: get_origin(t) in generic, lambda t: generic[get_origin(t)]
    )
    _converter.register_structure_hook_factory(is_dataclass, _dataclass)


_register()


def decode(raw: object, kind: type[T], known: Mapping[str, Player]) -> T:
    """`known` gives the player for each `name_key`.

    >>> decode(["10d", "aS"], tuple[Card, ...], {})
    ('Td', 'As')
    """
    _known.set(known)
    try:
        return _converter.structure(raw, kind)
    except _Wrong as wrong:
        raise wrong.refusal(Message("The value")) from None


def name_and_fields(raw: object) -> tuple[str, Json]:
    """Parts an action's "do" from the rest of it."""
    if not isinstance(raw, dict) or not isinstance(raw.get("do"), str):
        example = Verbatim('{"do": "undo"}')
        message = Message('An action is an object with a "do", such as {example}.', example=example)
        raise Refusal("malformed", message)
    rest = dict(raw)
    return rest.pop("do"), rest


def decode_options(raw: Json, kind: type[T], known: Mapping[str, Player]) -> T:
    options: type = kind
    for name in raw:
        if name not in _by_json_name(options):
            sentence = Message("There is no option {name} here.", name=quoted(name))
            raise Refusal("unknown_option", _unknown(kind, sentence))
    for name in _required(options):
        if name not in raw:
            message = Message("The option {name} is required.", name=quoted(name))
            raise Refusal("missing_option", message)
    return decode(raw, kind, known)


def _is_default(field: Field[Any], value: object) -> bool:
    if field.default_factory is not MISSING:
        return bool(value == field.default_factory())
    return bool(value == field.default)


def encode(value: object, names: Mapping[Player, str]) -> Any:
    """Plain JSON, with a name for each player. An action leaves out the fields at their default."""
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, Player):
        if value not in names:
            raise Refusal("unknown_player", Message("That player is not at this table."))
        return names[value]
    if isinstance(value, (list, tuple)):
        return [encode(item, names) for item in value]
    if isinstance(value, (dict, Mapping)):  # Nearly all are dicts, which are quicker to tell.
        return {encode(key, names): encode(item, names) for key, item in value.items()}
    written = {"do": value.do} if isinstance(value, Action) else {}
    kind: type = type(value)
    for name, field in _by_json_name(kind).items():
        item = getattr(value, field.name)
        if not (isinstance(value, Action) and _is_default(field, item)):
            written[name] = encode(item, names)
    return written
