"""Felduz at the table. Its seats are rows, as an open field is too wide for the oval."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.games.scene import GameScreen, Places, Scene, chip_totals, totals_key
from companion.ui.session import Session
from companion.ui.widgets.cards import ask_cards, card_row, rank_keys
from companion.ui.widgets.felt import Place, Size, cloth, seat_box, stacked
from companion.ui.widgets.keys import Key, in_rows, quiet
from companion.ui.widgets.options import Form
from companion.ui.widgets.pickers import follow, prompt_key
from companion.ui.widgets.text import fitted
from engines.felduz.board import board, distance, status
from engines.felduz.fields import points
from engines.felduz.state import OPEN, State
from engines.words import Player

_BETWEEN = ft.MainAxisAlignment.SPACE_BETWEEN


def _setup(form: Form) -> list[ft.Control]:
    return [form.chips("ante", "Ante"), *form.stack()]


def _opener(ui: Session, state: State) -> Player | None:
    chosen = (who for who in state.unopened if who == ui.draft.get("opener"))
    return next(iter((*chosen, *state.unopened)), None)


def _row(ui: Session, state: State, who: Player, place: Place, size: Size) -> ft.Control:
    look, (width, height) = ui.look, (size[0] - 20, size[1] - 10)
    ranks = state.fields.get(who, ())
    laid: Sequence[str] = ranks
    if who == _opener(ui, state):
        place, laid = place._replace(mood="turn"), ui.draft.get(who, ())
    elif who in state.unopened:
        place = place._replace(tap=partial(ui.draft.update, opener=who))
    name, ink, soft = place.inks
    line = min(24, height * 0.36)
    notes = " · ".join(filter(None, ["dealer" * place.dealer, ui.say(status(state, who))]))
    top = [
        fitted(look, place.title, 16, (width * 0.3, line), name, bold=True, least=11, centre=False),
        fitted(look, notes, 13, (width * 0.42, line), soft),
        fitted(look, place.value, 16, (width * 0.25, line), ink, bold=True),
    ]
    top[0].width = width * 0.3
    tall, total = min(64, height - line - 2), points(ranks)
    sums = [
        fitted(look, str(total), 28, (64, tall * 0.64), ink, bold=True),
        fitted(look, distance(total), 12, (64, tall * 0.36), soft),
    ]
    cards = card_row(look, laid, tall, width - 68, OPEN if who in state.live else 0)
    rows = [
        ft.Row(list(top), alignment=_BETWEEN, spacing=0),
        ft.Row([cards, stacked(sums if ranks else [])], alignment=_BETWEEN, spacing=0),
    ]
    return seat_box(
        ui, place, ft.Container(stacked(rows, 2), padding=ft.Padding.symmetric(horizontal=7)), size
    )


def _felt(ui: Session, state: State, places: Places, area: Size) -> ft.Control:
    width, shown = min(area[0], 620), board(state)
    head = min(56, area[1] * 0.12)
    size = (width - 22, min(112, (area[1] - head - 20) / len(places) - 4))
    pot = ui.say(f"Pot {shown.value}")
    facts = [
        fitted(ui.look, pot, 30, (width * 0.52, head), theme.IVORY, bold=True),
        fitted(ui.look, shown.note, 15, (width * 0.34, head), theme.CHALK),
    ]
    top = ft.Row(list(facts), alignment=ft.MainAxisAlignment.SPACE_AROUND, height=head, spacing=0)
    rows = [_row(ui, state, who, place, size) for who, place in places.items()]
    return cloth(
        stacked([ft.Semantics(content=top, container=True), *rows], 4),
        (width, head + 20 + (size[1] + 4) * len(rows)),
        24,
    )


def _open_card(ui: Session, who: Player, rank: str) -> object:
    cards = [*ui.draft.get(who, ()), rank]
    if len(cards) == OPEN:
        return ui.act({"do": "open", "by": who, "cards": cards})
    ui.draft[who] = cards
    return None


def _ask_closed(
    ui: Session, state: State, shown: dict[Player, dict[str, list[str]]], waiting: Sequence[Player]
) -> object:
    """Each player's kept cards, and then their reserve."""
    if not waiting:
        return ui.act({"do": "showdown", "cards": shown})
    who, own = waiting[0], shown.get(waiting[0], {})
    sizes = state.stood[who]._asdict()
    part = next((part for part, size in sizes.items() if size and part not in own), None)
    if part is None:
        return _ask_closed(ui, state, shown | {who: own}, waiting[1:])
    used = [rank for closed in shown.values() for ranks in closed.values() for rank in ranks]
    left = {rank: count - used.count(rank) for rank, count in state.ranks_left.items()}
    others = {other: closed for other, closed in shown.items() if other != who}
    muck = quiet(
        "Mucked",
        partial(_ask_closed, ui, state, others, waiting[1:]) if others or waiting[1:] else None,
    )

    def then(ranks: list[str]) -> object:
        return _ask_closed(ui, state, shown | {who: own | {part: ranks}}, waiting)

    title = f"{who}'s {'kept cards' if part == 'kept' else 'reserve'}"
    ask_cards(ui, title, sizes[part], left, then, instead=[muck])
    return None


def _scene(ui: Session, state: State, places: Places) -> Scene:
    felt, headline = partial(_felt, ui, state, places), board(state).headline
    if opener := _opener(ui, state):
        picked = ui.draft.get(opener, ())
        left = {rank: count - picked.count(rank) for rank, count in state.ranks_left.items()}
        ranks = in_rows(rank_keys(left, partial(_open_card, ui, opener), repeats=True), 5)
        again = quiet(
            "Take one back", partial(ui.draft.update, {opener: picked[:-1]}) if picked else None
        )
        return Scene(felt, [*ranks, [again]], f"Tap the three cards that {opener} lays face up")
    keys = [prompt_key(ui, prompt) for prompt in ui.prompts if prompt.do != "draw"]
    if state.turn is None:
        by_cards = Key(
            "Enter the cards",
            partial(_ask_closed, ui, state, {}, state.live),
            "and see who wins, and why",
        )
        return Scene(felt, [[by_cards], [quiet("Just say who won", keys[0].tap)]], headline)
    if draw := ui.offered("draw"):
        draws = rank_keys(
            state.ranks_left, lambda rank: follow(ui, draw[0], {"card": rank}), repeats=False
        )
        return Scene(
            felt,
            [*in_rows(draws, 5), keys],
            f"{state.turn}: draw and tap the card laid open, or stand",
        )
    return Scene(felt, [keys], headline)


def _result(ui: Session, state: State, width: float) -> list[ft.Control]:
    """The fields that were compared; the story goes on to say what parted them."""
    rows: list[ft.Control] = []
    for who in state.lines[0].has if state.lines else ():
        ranks = state.fields[who]
        name = fitted(
            ui.look,
            ui.say(who),
            15,
            (width * 0.24, 36),
            theme.IVORY,
            bold=True,
            least=11,
            centre=False,
        )
        name.width = width * 0.24
        total = fitted(
            ui.look,
            str(points(ranks)),
            22,
            (34, 36),
            theme.GOLD if who in state.winners else theme.IVORY,
            bold=True,
        )
        cards = ft.Container(card_row(ui.look, ranks, 36, width * 0.76 - 44), expand=True)
        rows.append(ft.Row([name, cards, total], spacing=4))
    return rows


SCREEN = GameScreen(
    stakes=lambda small: {"stack": 50 * small, "ante": small},
    setup=_setup,
    more_setup=Form.buying,
    scene=_scene,
    menu=lambda ui, state: [totals_key(ui, state, chip_totals(state, state.options.ante))],
    result=_result,
)
