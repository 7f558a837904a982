"""Cheat at the table."""

from functools import partial

import flet as ft

from companion.ui import theme
from companion.ui.games.scene import GameScreen, Places, Rows, Scene
from companion.ui.session import Session
from companion.ui.widgets.cards import card_row, playing_card, rank_keys
from companion.ui.widgets.felt import Size, oval, stacked
from companion.ui.widgets.keys import Key, in_rows, quiet
from companion.ui.widgets.options import Form
from companion.ui.widgets.pickers import ask_counts, ask_player, follow, prompt_key
from companion.ui.widgets.text import fitted, note
from engines import cheat
from engines.cards import rank_name
from engines.prompts import Amount, Choice
from engines.words import Player

_SEQUENCES = {
    "ascending": "Up",
    "descending": "Down",
    "neighboring": "Up or down",
    "neighboring_or_same": "Up, down or same",
    "any": "Any rank",
}


def _setup(form: Form) -> list[ft.Control]:
    return [form.amount("stake", "Stake for each card left")]


def _more_setup(form: Form) -> list[ft.Control]:
    return [
        form.pick("sequence", "The rank to name goes", _SEQUENCES),
        form.pick("decks", "Decks", {1: "One deck", 2: "Two decks"}),
    ]


def _middle(ui: Session, state: cheat.State, room: Size) -> ft.Control:
    board, (width, height) = cheat.board(state), room
    line, large = min(26, height / 6), max(1, min(room) / 220)
    tall = min(120 * large, height - 2 * line - 12, width * 1.2)
    several = state.turn and 1 < len(state.ranks) <= 3
    card = (
        card_row(ui.look, state.ranks, tall * 0.7, width)
        if several
        else playing_card(ui.look, board.value, tall)
    )
    label, pile = (
        fitted(ui.look, ui.say(words), 16 * large, (width, line), theme.IVORY, least=11)
        for words in (board.label, board.note)
    )
    return stacked([label, card, pile], 5)


def _plays(ui: Session, state: cheat.State) -> Rows:
    (play,) = ui.offered("play")
    rank = state.ranks[0] if len(state.ranks) == 1 else ui.draft.get("rank")
    if rank is None:
        ranks = dict.fromkeys(map(str, state.ranks), 1)
        return in_rows(rank_keys(ranks, partial(ui.draft.__setitem__, "rank"), repeats=False), 5)
    counts = play.fields[-1]
    assert isinstance(counts, Choice)
    keys = [
        Key(
            each.label,
            partial(follow, ui, play, {"rank": rank, "count": each.value}),
            rank_name(rank, int(each.value)),
        )
        for each in counts.options
    ]
    return in_rows(keys, 4)


def _scene(ui: Session, state: cheat.State, places: Places) -> Scene:
    felt = partial(oval, ui, list(places.values()), partial(_middle, ui, state))
    challenges = {prompt.by: prompt for prompt in ui.offered("challenge") if prompt.by}
    last = []
    if challenges:
        first = next(iter(challenges.values()))
        ask = partial(
            ask_player,
            ui,
            "Who called “Cheat!”?",
            list(challenges),
            lambda who: follow(ui, challenges[who]),
        )
        tap = partial(follow, ui, first) if len(challenges) == 1 else ask
        last = [Key(first.label, tap, first.detail, "danger", weight=2)]
    if state.turn is None:
        verdicts = [prompt_key(ui, prompt) for prompt in ui.offered("reveal")]
        return Scene(felt, [verdicts, last] if last else [verdicts], cheat.board(state).headline)
    # Greyed rather than gone, so that the counts stay under the thumb.
    last = last or [Key("Cheat!", None, "nothing to challenge", "danger", weight=2)]
    if "rank" in ui.draft:
        last.append(quiet("Other rank", ui.draft.clear))
    choosing = len(state.ranks) > 1 and "rank" not in ui.draft
    return Scene(felt, [*_plays(ui, state), last], f"Which rank does {state.turn} name?" * choosing)


def _recount(ui: Session, state: cheat.State) -> None:
    fields: dict[str, Amount] = {
        who: Amount(who, 1, state.deck, 1, {}, money=False) for who in state.seats
    }
    fields["Pile"] = Amount("pile", 0, state.deck, 1, {}, money=False)

    def enter(counts: dict[str, int]) -> object:
        cards = {who: counts[who] for who in state.seats}
        return ui.act({"do": "recount", "cards": cards, "pile": counts["Pile"]})

    start = {str(who): count for who, count in state.cards.items()} | {"Pile": state.pile}
    ask_counts(
        ui, "Count the cards", fields, start, enter, total=lambda n: f"{n} of {state.deck} cards"
    )


def _final_count(ui: Session, state: cheat.State, winner: Player) -> None:
    start: dict[str, int] = {who: max(state.cards[who], 1) for who in state.live if who != winner}
    fields = dict.fromkeys(start, Amount("cards", 1, state.deck, 1, {}, money=False))
    finish = {"do": "finish", "winner": winner}
    ask_counts(
        ui,
        "How many cards are left?",
        fields,
        start,
        lambda cards: ui.act(finish | {"cards": cards}),
    )


def _menu(ui: Session, state: cheat.State) -> list[Key]:
    finish = partial(
        ask_player, ui, "Who got rid of their cards?", state.live, partial(_final_count, ui, state)
    )
    return [
        quiet("Recount", partial(_recount, ui, state) if state.turn else None, "mend the counts"),
        quiet("Final count", finish, "end the hand now"),
    ]


def _seat(ui: Session, state: cheat.State, who: Player) -> list[ft.Control]:
    ranks = state.upcoming(who)
    return (
        [note("Will have to name, in turn:"), card_row(ui.look, ranks, 56, ui.look.column)]
        if ranks
        else []
    )


SCREEN = GameScreen(
    stakes=lambda small: {"stake": small},
    setup=_setup,
    more_setup=_more_setup,
    scene=_scene,
    menu=_menu,
    seat=_seat,
    random_dealer=True,
)
