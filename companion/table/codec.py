"""Between JSON and the engines' typed actions and options, strictly: `true` is not a number."""

import json
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

import cattrs
from cattrs.gen import make_dict_structure_fn, override

from companion.money.currency import MOST
from companion.table.names import LONGEST_TEXT, is_plain, name_key
from engines.cards import DECK, RANKS, SUITS, Card, Rank, Suit
from engines.refusal import Refusal
from engines.words import Player, listing

T = TypeVar("T")
Json = dict[str, Any]
Hook = Callable[[Any, Any], Any]

_LONGEST_LIST = 200
_known: ContextVar[Mapping[str, Player]] = ContextVar("known")
_converter = cattrs.Converter(detailed_validation=False)


def quoted(value: object) -> str:
    """Somebody's value, short and harmless enough to repeat in a message."""
    if isinstance(value, list | tuple | dict):
        return "an object" if isinstance(value, dict) else "a list"
    text = json.dumps(value, ensure_ascii=isinstance(value, str) and not is_plain(value[:99]))
    return text if len(text) <= 40 else f"{text[:39]}…"


def _wrong(wanted: str, value: object) -> Refusal:
    return Refusal("bad_value", f"must be {wanted}, not {quoted(value)}.")


def _whole(value: object, _: object) -> int:
    if type(value) is not int or not 0 <= value <= MOST:
        raise _wrong("a whole number from 0 to 10^12", value)
    return value


def _flag(value: object, _: object) -> bool:
    if not isinstance(value, bool):
        raise _wrong("true or false", value)
    return value


def _text(value: object, _: object) -> str:
    if not isinstance(value, str) or len(value) > LONGEST_TEXT:
        raise _wrong(f"text of at most {LONGEST_TEXT} characters", value)
    if not is_plain(value.replace("\n", "").replace("\r", "").replace("\t", "")):
        raise _wrong("text without control characters", value)
    return value


def _player(value: object, _: object) -> Player:
    if not isinstance(value, str):
        raise _wrong("a player's name", value)
    if (who := _known.get().get(name_key(value[:LONGEST_TEXT]))) is None:
        raise Refusal("unknown_player", f"Nobody at this table is called {quoted(value)}.")
    return who


def _one_of(choices: tuple[str, ...], wanted: str) -> Hook:
    by_spelling = {choice.lower(): choice for choice in choices}
    by_spelling |= {key.replace("t", "10"): choice for key, choice in by_spelling.items()}

    def read(value: object, _: object) -> str:
        if not isinstance(value, str) or value.lower() not in by_spelling:
            raise _wrong(wanted, value)
        return by_spelling[value.lower()]

    return read


def _literal(value: object, kind: Any) -> object:
    if value not in get_args(kind):
        raise _wrong(listing(get_args(kind), "or"), value)
    return value


def _tuple(value: object, kind: Any) -> tuple[Any, ...]:
    if not isinstance(value, list | tuple) or len(value) > _LONGEST_LIST:
        raise _wrong(f"a list of at most {_LONGEST_LIST} items", value)
    return tuple(_converter.structure(item, get_args(kind)[0]) for item in value)


def _dict(value: object, kind: Any) -> dict[Any, Any]:
    if not isinstance(value, dict):
        raise _wrong("an object", value)
    keys, values = get_args(kind)
    found = {}
    for key, item in value.items():
        if (read := _converter.structure(key, keys)) in found:
            raise Refusal("named_twice", f"{quoted(key)} is named twice.")
        found[read] = item if values is Any else _converter.structure(item, values)
    return found


def _naming(name: str, kind: Any) -> Hook:
    """A field's hook, which puts the field's name in front of what is wrong with its value."""

    def read(value: object, _: object) -> object:
        try:
            return _converter.structure(value, kind)
        except Refusal as refusal:
            if refusal.code != "bad_value" or not refusal.message.startswith("must"):
                raise
            raise Refusal(refusal.code, f'"{name}" {refusal.message}') from None

    return read


@cache
def _keys(kind: type) -> dict[str, str]:
    """JSON's name for each field: `from_` is "from"."""
    return {each.name: each.name.rstrip("_") for each in fields(kind)}


def _dataclass(kind: type) -> Hook:
    keys = _keys(kind)
    hooks: dict[str, Any] = {
        each.name: override(rename=keys[each.name], struct_hook=_naming(keys[each.name], each.type))
        for each in fields(kind)
    }
    build: Hook = make_dict_structure_fn(kind, _converter, **hooks)
    needed = [keys[f.name] for f in fields(kind) if f.default is f.default_factory is MISSING]
    noun = "option" if kind.__name__ == "Options" else "field"

    def read(value: object, _: object) -> object:
        if not isinstance(value, dict):
            raise _wrong("an object", value)
        for key in value:
            if key not in keys.values():
                known = f" There are: {', '.join(keys.values())}." if keys else ""
                raise Refusal(f"unknown_{noun}", f"There is no {noun} {quoted(key)} here.{known}")
        for key in needed:
            if key not in value:
                raise Refusal(f"missing_{noun}", f'The {noun} "{key}" is required.')
        return build(value, kind)

    return read


def _register() -> None:
    exact: dict[object, Hook] = {
        int: _whole,
        bool: _flag,
        str: _text,
        Player: _player,
        Rank: _one_of(RANKS, "a rank such as A, 7 or T"),
        Suit: _one_of(SUITS, "a suit: s, h, d or c"),
        Card: _one_of(DECK, "a card such as As or Td"),
    }
    generic: dict[object, Hook] = {Literal: _literal, tuple: _tuple, dict: _dict}
    for kind in (int, bool, str):
        _converter.register_structure_hook(kind, exact[kind])
    _converter.register_structure_hook_factory(lambda t: t in exact, lambda t: exact[t])
    _converter.register_structure_hook_factory(
        lambda t: get_origin(t) in generic, lambda t: generic[get_origin(t)]
    )
    _converter.register_structure_hook_factory(is_dataclass, _dataclass)


_register()


def decode(raw: object, kind: type[T], known: Mapping[str, Player]) -> T:
    """`known` gives the player for each `name_key`."""
    _known.set(known)
    return _converter.structure(raw, kind)


def encode(value: Any, names: Mapping[Player, str]) -> Any:
    """Plain JSON, with a name in the place of each player."""
    if isinstance(value, str):
        return names.get(Player(value), value)
    if value is None or isinstance(value, int):
        return value
    if isinstance(value, list | tuple):
        return [encode(item, names) for item in value]
    if isinstance(value, dict):
        return {names.get(key, key): encode(item, names) for key, item in value.items()}
    keys = _keys(value.__class__)
    return {key: encode(getattr(value, name), names) for name, key in keys.items()}
