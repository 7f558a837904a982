"""Sheets that ask for players, rankings and amounts without a keyboard."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import flet as ft

from companion.money.currency import MOST
from companion.ui.session import Session
from companion.ui.widgets.keys import Key, key_row, keypad, quiet, toggle
from companion.ui.widgets.text import note
from engines.pots import pot_name
from engines.prompts import Amount, Choice, Prompt, Ranking
from engines.words import Player


def ask_keys(ui: Session, title: str, keys: Sequence[Key], about: str = "", most: int = 2) -> None:
    ui.ask(title, lambda: [*[note(ui.say(about))] * bool(about), keypad(ui, keys, most)])


def player_keys(among: Sequence[Player], then: Callable[[Player], object]) -> list[Key]:
    return [Key(who, partial(then, who)) for who in among]


def ask_player(
    ui: Session,
    title: str,
    among: Sequence[Player],
    then: Callable[[Player], object],
    about: str = "",
) -> None:
    ask_keys(ui, title, player_keys(among, then), about)


def ask_players(
    ui: Session,
    title: str,
    among: Sequence[Player],
    then: Callable[[list[Player]], object],
    *,
    least: int = 1,
    chosen: Sequence[Player] = (),
) -> None:
    picked = set(chosen)

    def body() -> list[ft.Control]:
        flip = picked.symmetric_difference_update
        return [keypad(ui, [toggle(who, partial(flip, {who}), on=who in picked) for who in among])]

    def footer() -> list[ft.Control]:
        done = partial(then, [who for who in among if who in picked])
        return [key_row(ui, [Key("Done", done if len(picked) >= least else None)])]

    ui.ask(title, body, footer)


def ask_ranking(
    ui: Session,
    field: Ranking,
    then: Callable[[list[list[Player]]], object],
    groups: Sequence[list[Player]] = (),
) -> object:
    """Asks who won each pot that is still open, and no further."""
    among = field.undecided(groups)
    if not among:
        return then(list(groups))

    def add(group: list[Player]) -> object:
        return ask_ranking(ui, field, then, [*groups, group])

    pot = pot_name(field.pots.index(among), len(field.pots)).lower()
    which = "" if len(field.pots) == 1 else f" {'the ' * pot.endswith('pot')}{pot}"
    title = (
        f"Who has the best low{which and ' in' + which}?" if field.optional else f"Who won{which}?"
    )
    others = [
        quiet(
            "Equal hands", partial(ask_players, ui, "Whose hands are equal?", among, add, least=2)
        )
    ]
    if field.optional:
        others.append(quiet("No low", partial(then, list(groups))))
    keys = player_keys(among, lambda who: add([who]))
    ui.ask(title, lambda: [keypad(ui, keys)], lambda: [key_row(ui, others)])
    return None


def amount_text(ui: Session, field: Amount, value: int) -> str:
    return ui.money.show(value) if field.money else f"{value:,}"


def _stepper(ui: Session, field: Amount, value: int, change: Callable[[int], object]) -> ft.Control:
    """Steps of the table's unit, with finer and coarser ones beside it."""
    fine = 10 ** (len(str(field.step - 1)) - 1)
    sizes = sorted(
        {max(fine // 10, 1), fine, field.step, field.step * (10 if field.step > 1 else 5)}
    )

    def key(by: int) -> Key:
        to = min(field.high, max(field.low, value + by))
        label = f"{'+' if by > 0 else '−'}{amount_text(ui, field, abs(by))}"
        return Key(label, partial(change, to) if to != value else None, shade="quiet", repeats=True)

    return keypad(ui, [key(sign * size) for sign in (1, -1) for size in sizes], len(sizes))


def ask_amount(
    ui: Session, title: str, verb: str, field: Amount, then: Callable[[int], object]
) -> None:
    """A preset is entered at once; anything else is stepped to."""
    now = {"value": field.start}
    shown = partial(amount_text, ui, field)
    presets = [Key(name, partial(then, size), shown(size)) for name, size in field.presets.items()]
    ui.ask(
        title,
        lambda: [
            *[keypad(ui, presets, 4)] * bool(presets),
            *[note(f"From {shown(field.low)} to {shown(field.high)}", centre=True)]
            * (field.high < MOST),
            _stepper(ui, field, now["value"], lambda to: now.update(value=to)),
        ],
        lambda: [key_row(ui, [Key(f"{verb} {shown(now['value'])}", partial(then, now["value"]))])],
    )


def ask_counts(
    ui: Session,
    title: str,
    fields: Mapping[str, Amount],
    start: Mapping[str, int],
    then: Callable[[dict[str, int]], object],
    *,
    total: Callable[[int], str] | None = None,
    alike: str = "",
) -> None:
    """Several numbers: tap one, then step it. `alike` labels a key that makes them all the same."""
    values, now = dict(start), {"name": next(iter(fields))}

    def level(to: int) -> None:
        values.update({name: min(f.high, max(f.low, to)) for name, f in fields.items()})

    def body() -> list[ft.Control]:
        name = now["name"]
        keys = [
            toggle(
                each,
                partial(now.update, name=each),
                on=each == name,
                detail=amount_text(ui, field, values[each]),
            )
            for each, field in fields.items()
        ]
        stepper = _stepper(ui, fields[name], values[name], partial(values.__setitem__, name))
        return [keypad(ui, keys, 4 if len(keys) > 6 else 3), stepper]

    def footer() -> list[ft.Control]:
        done = Key(
            "Done", partial(then, dict(values)), total(sum(values.values())) if total else ""
        )
        same = [quiet(alike, partial(level, values[now["name"]]))] if alike else []
        return [key_row(ui, [*same, done])]

    ui.ask(title, body, footer)


def follow(ui: Session, prompt: Prompt, answers: Mapping[str, object] | None = None) -> object:
    """Ask for whatever the prompt still needs, and then enter it."""
    given = dict(answers or {})
    field = next((each for each in prompt.fields if each.name not in given), None)
    if field is None:
        return ui.act(prompt.action(**given))
    name = field.name

    def then(value: object) -> object:
        return follow(ui, prompt, given | {name: value})

    if isinstance(field, Ranking):
        return ask_ranking(ui, field, then)
    if isinstance(field, Amount):
        verb = prompt.label + " to" * (name == "to")
        ask_amount(ui, f"{prompt.by}: how much?", verb, field, then)
    else:
        assert isinstance(field, Choice), "a game's own screen asks for cards and players"
        keys = choice_keys(field, then)
        ask_keys(ui, field.label, keys, most=4 if len(keys[0].label) < 3 else 2)
    return None


def choice_keys(field: Choice, then: Callable[[object], object]) -> list[Key]:
    return [
        Key(option.label, partial(then, option.value), option.detail) for option in field.options
    ]


def prompt_key(ui: Session, prompt: Prompt) -> Key:
    return Key(prompt.label, partial(follow, ui, prompt), prompt.detail, prompt.tone)
