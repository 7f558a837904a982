"""Catching up with a lap: a row for each player whose move was missed."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

import flet as ft

from companion.art.cards import card_words
from companion.table.actions import Several
from companion.ui import theme
from companion.ui.fields.aside import Aside
from companion.ui.fields.choices import options_grid
from companion.ui.fields.interface import LEAST
from companion.ui.move_draft import MoveDraft
from companion.ui.pen import Pen
from companion.ui.screen import Sheet
from companion.ui.widgets.buttons import (
    GAP,
    Button,
    Shade,
    button_grid,
    button_row,
    segments,
    toggle,
)
from companion.ui.widgets.cards import badge
from companion.ui.widgets.names import told_apart
from companion.ui.widgets.text import SMALLEST, ems, fitted, heading, shortened_note
from engines.actions import Action, Move
from engines.board import Pictured
from engines.fields import Choice, Option
from engines.laps import Lap, LapTurn
from engines.players import Player
from engines.prompts import Draft, Prompt
from engines.words import Message, Plural, Words, side_by_side

_NAME = 100  # The least that a badge and a name need.
_SEGMENT = 72


def ask_lap(
    pen: Pen,
    move: MoveDraft,
    until: Player,
    fresh_lap: Callable[[], Lap | None],
    others: Callable[[], Sequence[Button]],
) -> None:
    """`fresh_lap` follows the table, and `others` gives the rest of the buttons for that seat."""
    if lap := fresh_lap():
        fresh = _LapSheet(pen, move, until, fresh_lap, others, move.moment().hand, lap.before.turn)
        sheet = move.resumed(f"lap/{until.number}", fresh)
        sheet.others = others
        pen.sheets.open(sheet.draw)


@dataclass(eq=False)
class _LapSheet:
    pen: Pen
    move: MoveDraft
    until: Player
    fresh_lap: Callable[[], Lap | None]
    others: Callable[[], Sequence[Button]]
    hand: Hashable
    first: Player | None  # Who was due when it opened.
    chosen: Mapping[Player, tuple[Move, ...]] = field(default_factory=dict)
    answered: dict[Player, str] = field(default_factory=dict)  # The name of each row's prompt.

    @property
    def lap(self) -> Lap | None:
        """It follows moves that are made on other phones, and ends when they have caught up."""
        lap = self.fresh_lap()
        if lap is None or self.move.moment().hand != self.hand:
            return None
        if lap.before.turn == self.until != self.first:
            return None
        return replace(lap, chosen=self.chosen)

    def choose(self, turn: LapTurn, prompt: Prompt[Action], move: Action) -> None:
        lap = self.lap
        if lap and isinstance(move, Move):
            self.chosen = lap.choose(turn, move).chosen
            self.answered[turn.by] = prompt.name

    def tap(self, turn: LapTurn, prompt: Prompt[Action]) -> None:
        draft = Draft(prompt)
        if draft.field is None:
            self.choose(turn, prompt, draft.result)
        else:
            Aside(self.pen, draft, partial(self.choose, turn, prompt)).open(over=True)

    def draw(self) -> Sheet | None:
        pen, lap = self.pen, self.lap
        if lap is None:
            return None
        beside = _fit_beside_names(pen, lap)
        events = _events(lap)
        rows: list[ft.Control] = []
        for turn, event in zip(lap.turns, events, strict=True):
            if turn.new_stage is not None:
                next_round = Message("Next betting round: {name}", name=turn.new_stage)
                rows += [ft.Divider(height=8, color=theme.GOLD), heading(pen, next_round)]
            rows.append(self._row(turn, event, beside, [each.by for each in lap.turns]))
        body: list[ft.Control] = [ft.Column(rows, spacing=4, tight=True)]
        footer = [button_row(pen, [_enter(self.move, lap)], height=pen.look.button_height)]
        others = self.others()
        if others:
            # Where height is short they scroll with the rows, which matter more.
            below = footer if pen.look.height > 700 else body
            below.append(fitted(pen, self.until, 13, (pen.look.column, 18), theme.SOFT, bold=True))
            below.append(button_grid(pen, others, 3, height=LEAST))
        return Sheet(Message("Round to {who}", who=self.until), body, footer, step=self.until)

    def _took(self, turn: LapTurn) -> list[Prompt[Action]]:
        """Two prompts can make the same kind of move, so it matters which one was answered."""
        answered = self.answered.get(turn.by)
        return [
            prompt
            for prompt in turn.prompts
            if turn.took(prompt)
            and (Draft(prompt).field is None or answered in (None, prompt.name))
        ]

    def _toggles(self, turn: LapTurn) -> list[Button]:
        took, labels = self._took(turn), [prompt.label for prompt in turn.prompts]
        toggles = []
        for prompt in turn.prompts:
            if _cards_of(prompt):
                continue
            detail = prompt.detail if labels.count(prompt.label) > 1 else None
            name = side_by_side(turn.by, prompt.label, between=": ")
            tap = partial(self.tap, turn, prompt)
            it = toggle(prompt.label, tap, on=prompt in took, detail=detail, name=name)
            # A second tap must not switch off what the first switched on.
            toggles.append(replace(it, repeats=False, meaning=(turn.by, prompt.name)))
        return toggles

    def _card_buttons(self, turn: LapTurn) -> list[ft.Control]:
        """A move that only needs its card is one tap on that card."""
        grids = []
        for prompt in turn.prompts:
            options, buttons = _cards_of(prompt), []
            for option in options:
                name = side_by_side(turn.by, card_words(Pictured(option.card)), between=": ")
                if not option.enabled:
                    buttons.append(Button(name, None))
                    continue
                move = Draft(prompt).answer(option.value).result
                shade: Shade = "chosen" if move in turn.moves and not turn.guess else "card"
                tap = partial(self.choose, turn, prompt, move)
                buttons.append(Button(name, tap, shade=shade, meaning=(turn.by, move)))
            if buttons:
                grids.append(options_grid(self.pen, options, buttons, self.pen.look.column, LEAST))
        return grids

    def _row(self, turn: LapTurn, event: Words, beside: float, among: list[Player]) -> ft.Control:
        """A move that needed an amount or a card is told in full. Any other shows its cost."""
        pen, width, took = self.pen, self.pen.look.column, self._took(turn)
        in_full = any(Draft(prompt).field for prompt in took)
        paid = [prompt.detail for prompt in took if prompt.place in ("call", "raise")]
        cost = paid[0] if paid else None
        choices = segments(pen, self._toggles(turn), beside or width)
        cards = self._card_buttons(turn)
        if in_full or cards or not beside:
            said = event if in_full else side_by_side(turn.by, cost)
            title = fitted(pen, said, 15, (width - 32, 22), bold=True, centre=False)
            top = ft.Row([badge(pen, turn.by, 22), title], spacing=GAP)
            end = ft.CrossAxisAlignment.END
            return ft.Column(
                [top, *cards, choices], spacing=2, tight=True, horizontal_alignment=end
            )
        room = width - beside - 30 - 2 * 6
        name = told_apart(pen, turn.by, among, room)
        names: list[ft.Control] = [fitted(pen, name, 17, (room, 24), bold=True, centre=False)]
        if cost is not None:
            names.append(
                fitted(
                    pen, shortened_note(pen, cost, room), 12, (room, 16), theme.SOFT, centre=False
                )
            )
        named = ft.Column(names, spacing=0, tight=True, width=room)
        return ft.Row([badge(pen, turn.by, 30), named, choices], spacing=6)


def _cards_of(prompt: Prompt[Action]) -> tuple[Option[object], ...]:
    question = Draft(prompt).field
    if isinstance(question, Choice) and all(option.card for option in question.options):
        return question.options
    return ()


def _fit_beside_names(pen: Pen, lap: Lap) -> float:
    """The width of the segments if they fit beside the names, and else 0."""
    if any(len({each.label for each in turn.prompts}) < len(turn.prompts) for turn in lap.turns):
        return 0  # Their details must be shown too.
    most = max(len(turn.prompts) for turn in lap.turns)
    each = min(
        _SEGMENT * 1.4 if pen.look.column > 500 else _SEGMENT, (pen.look.column - _NAME) / most
    )
    labels = (pen.say(prompt.label) for turn in lap.turns for prompt in turn.prompts)
    longest = max(ems(word) for label in labels for word in label.split())
    return each * most if each >= max(LEAST, SMALLEST * longest + 10) else 0


def _events(lap: Lap) -> list[Words]:
    """How the history will tell each turn."""
    hand, events = lap.before, []
    for turn in lap.turns:
        for move in turn.moves:
            hand = lap.game.play(hand, move)
        events.append(hand.event)
    return events


def _enter(move: MoveDraft, lap: Lap) -> Button:
    unknown = next((turn.by for turn in lap.turns if turn.guess), None)
    if unknown:
        return Button(Message("What did {who} do?", who=unknown), None)
    label = Plural("Enter {count} move", "Enter {count} moves", len(lap.moves))
    result = lap.after.event
    if not lap.after.over:
        board = lap.game.display.board(lap.after)
        pot = Message("the pot becomes {pot}", pot=board.value)
        result = board.note if board.cards_are_value else pot
    return Button(label, partial(move.enter, Several(lap.moves)), result, meaning=lap.moves)
