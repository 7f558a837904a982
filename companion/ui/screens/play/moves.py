"""A hand's prompts as buttons, and as seats that can be tapped."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from companion.art.cards import card_words
from companion.present.arrangements import Arrangement
from companion.present.prompt_layout import PromptLayout, Turn, lay_out, whose_turn
from companion.table.night import Playing
from companion.ui.fields.inline import (
    choice_buttons,
    inline_cards_height,
)
from companion.ui.hosted_table import HostedTable
from companion.ui.move_draft import MoveDraft
from companion.ui.pen import Pen
from companion.ui.screens.play.dock import Dock, Slot
from companion.ui.screens.play.seat_question import SeatQuestion
from companion.ui.session import Session
from companion.ui.widgets.buttons import Button, prompt_button, quiet
from companion.ui.widgets.text import SMALLEST, ems
from engines.actions import Action
from engines.board import Pictured
from engines.fields import Choice
from engines.players import Player
from engines.prompts import Draft, Prompt
from engines.words import Message, Words, side_by_side

_MOST_NAMES = 4  # With more players than this, only their seats name them.
_BUTTON_EDGES = 18
_SIDE_PLACES = 3
_LARGE = 30


@dataclass(frozen=True)
class Moves:
    dock: Dock
    due: Player | None = None
    question: Words | None = None
    answered: Words | None = None  # The question before it, with its answer.
    by_seat: Mapping[Player, Button] = field(default_factory=dict)  # Seats that answer it.
    unclaimed: Prompt[Action] | None = None  # A move whose player must be named, or cancelled.
    anywhere: Button | None = None  # A tap on the felt does this too.


def hand_prompts(hosted: HostedTable, playing: Playing) -> list[Prompt[Action]]:
    return [prompt for prompt in hosted.offers if prompt.kind in playing.game.rules.actions]


def _tap_their_seat(question: Words) -> Words:
    return Message("{question} Tap their seat.", question=question)


async def _made_by(move: MoveDraft, seat_question: SeatQuestion, prompt: Prompt[Action]) -> None:
    seat_question.ask_who(None)
    await move.begin(prompt)


def _asking_who(
    move: MoveDraft, seat_question: SeatQuestion, group: Sequence[Prompt[Action]]
) -> Moves:
    seats = {
        prompt.by: replace(
            prompt_button(move, prompt), tap=partial(_made_by, move, seat_question, prompt)
        )
        for prompt in group
        if prompt.by
    }
    first = group[0]
    if first.card:
        question = Message("Who holds the {card}?", card=first.label)
    else:
        question = Message("Who called “{move}”?", move=first.label)
    cancel = quiet(Message("Cancel"), partial(seat_question.ask_who, None))
    return Moves(
        Dock([Slot(cancel)]),
        question=_tap_their_seat(question),
        by_seat=seats,
        unclaimed=first,
    )


def _aside(
    move: MoveDraft, seat_question: SeatQuestion, name: str, group: Sequence[Prompt[Action]]
) -> Slot:
    it, card = prompt_button(move, group[0]), group[0].card
    if len(group) > 1:
        it = replace(it, tap=partial(seat_question.ask_who, name), meaning=name)
    if card:
        it = replace(it, name=card_words(Pictured(card)))
    return Slot(it, card, terse=True)


def _by_length(pen: Pen, slot: Slot) -> Slot:
    length = ems(pen.say(slot.button.label)) if slot.button else 0
    return slot._replace(weight=min(max(length / 6, 1), 2))


def _side_row(
    pen: Pen, left: list[Slot], right: list[Slot], arrangement: Arrangement
) -> list[Slot]:
    """Each keeps to its own end, so that one does not slide into the place of another."""
    if arrangement.card_buttons:
        running = {slot.card: slot for slot in right}
        cards = [
            running.get(card) or Slot(Button(card_words(Pictured(card)), None), card)
            for card in arrangement.card_buttons
        ]
        words = [slot for slot in (*left, *right) if not slot.card] or [Slot()]
        return [*cards, *(slot._replace(weight=1.5) for slot in words)]
    if not left and not right:
        return []
    if len(left) + len(right) >= _SIDE_PLACES:
        return [_by_length(pen, slot) for slot in (*left, *right)]
    return [*left, *[Slot()] * (_SIDE_PLACES - len(left) - len(right)), *right]


def _bets(move: MoveDraft, offered: PromptLayout[Action], arrangement: Arrangement) -> list[Slot]:
    slots = []
    call_weight = 1.15 if "free" in arrangement.bets else 1.3
    for place in arrangement.bets:
        prompt = offered.bets.get(place)
        it = prompt_button(move, prompt) if prompt else None
        if it is None and place in arrangement.greyed:
            it = quiet(arrangement.greyed[place], None)
        slots.append(Slot(it, weight=call_weight if place == "call" else 1))
    return slots


def _steps(move: MoveDraft, steps: Sequence[Prompt[Action]]) -> list[Slot]:
    slots = [Slot(prompt_button(move, step), step.card) for step in steps]
    if len(steps) == 1 and steps[0].repeats:
        return [Slot(replace(prompt_button(move, steps[0]), size=_LARGE, detail=None), weight=2.3)]
    return slots


@dataclass
class _InlineChoice:
    """The choice that the main prompt asks for next."""

    question: Words | None
    answered: Words | None
    main: list[Slot] = field(default_factory=list)
    ways_out: list[Slot] = field(default_factory=list)
    by_seat: dict[Player, Button] = field(default_factory=dict)


def _answered(draft: Draft[Action]) -> Words | None:
    if not draft.answers:
        return None
    asked, answer = draft.asked[-2], draft.answers[-1]
    options = asked.options if isinstance(asked, Choice) else ()
    label = next((option.label for option in options if option.value == answer), None)
    return None if label is None else side_by_side(asked.question, label, between=" ")


def _crowd_their_buttons(
    pen: Pen, players: Collection[Player], prompts: Sequence[Prompt[Action]]
) -> bool:
    """Whether these names are better left to their seats, if a tap there would answer."""
    if len(players) > _MOST_NAMES:
        return True
    if len(players) < 3 or any(_catches_up(prompts, who) for who in players):
        return False
    longest = max(ems(word) for who in players for word in pen.say(who).split())
    return longest * SMALLEST > pen.look.column / (len(players) + 1) - _BUTTON_EDGES


def _inline_choice(
    ui: Session, prompt: Prompt[Action], prompts: Sequence[Prompt[Action]]
) -> _InlineChoice | None:
    draft = ui.move.draft
    if draft is None or draft.prompt.meaning != prompt.meaning:
        draft = Draft(prompt)
    choice = draft.field
    if not isinstance(choice, Choice):
        return None
    # Buttons that are tapped all night, and say what they mean, leave the line free for a hint.
    speaks_for_itself = prompt.repeats and all(option.detail for option in choice.options)
    inline = _InlineChoice(None if speaks_for_itself else choice.question, _answered(draft))
    buttons = choice_buttons(ui.move, prompt)
    for option, it in zip(choice.options, buttons, strict=False):
        if option.seat and option.enabled:
            inline.by_seat[option.seat] = it
        if option.quiet:
            inline.ways_out.append(Slot(it))
        else:
            inline.main.append(Slot(it, option.card, terse=prompt.repeats))
    inline.ways_out[:0] = map(Slot, buttons[len(choice.options) :])
    if len(inline.by_seat) == len(inline.main) and _crowd_their_buttons(
        ui.pen, inline.by_seat, prompts
    ):
        question = _tap_their_seat(choice.question)
        return replace(inline, question=question, main=inline.ways_out, ways_out=[])
    return inline


def _catches_up(prompts: Sequence[Prompt[Action]], who: Player) -> bool:
    return any((each.by, each.place, each.tone) == (who, "seat", "main") for each in prompts)


def _openers(seat_question: SeatQuestion, turn: Turn) -> dict[Player, Button]:
    return {
        who: Button(who, partial(seat_question.open_with, who), meaning="opens")
        for who in turn.may_open
        if who != turn.due
    }


def _dock(
    ui: Session,
    seat_question: SeatQuestion,
    offered: PromptLayout[Action],
    inline: _InlineChoice | None,
    arrangement: Arrangement,
) -> Dock:
    left = [Slot(prompt_button(ui.move, each), terse=True) for each in offered.free]
    right = [_aside(ui.move, seat_question, name, group) for name, group in offered.asides.items()]
    right += [Slot(prompt_button(ui.move, each)) for each in offered.wagers]
    if inline and arrangement.card_buttons:  # The cards leave no room beside them.
        main = inline.main + inline.ways_out
    elif inline:
        main, others = inline.main, [step for step in offered.steps if step is not offered.main]
        left += inline.ways_out + _steps(ui.move, others)
    elif offered.shows_bets:
        main = _bets(ui.move, offered, arrangement)
        left += _steps(ui.move, offered.steps)
    else:
        main = _steps(ui.move, offered.steps)
    if arrangement.rows == 1:
        return Dock([*left, *right, *main])
    return Dock(main, _side_row(ui.pen, left, right, arrangement))


def moves_on_offer(
    ui: Session, seat_question: SeatQuestion, playing: Playing, arrangement: Arrangement
) -> Moves:
    prompts = hand_prompts(ui.hosted, playing)
    turn = (
        Turn(playing.hand.turn) if playing.hand.turn else whose_turn(prompts, seat_question.opener)
    )
    offered = lay_out(turn.shown(prompts), arrangement.bets)
    if seat_question.move and seat_question.move in offered.asides:
        return _asking_who(ui.move, seat_question, offered.asides[seat_question.move])
    openers, first = _openers(seat_question, turn), offered.main
    if first and inline_cards_height(ui.pen, first):
        question = Draft(first).asked[0].question
        return Moves(Dock(picker=first), turn.due, question, by_seat=openers)
    inline = _inline_choice(ui, first, prompts) if first else None
    dock = _dock(ui, seat_question, offered, inline, arrangement)
    if arrangement.judge_button and any(playing.game.guide.judges(playing.options)):
        judge = quiet(Message("Judge a showdown"), partial(ui.show, "judge"))
        dock = replace(dock, main=[Slot(judge), *dock.main])
    if inline:
        answers = {who: it for who, it in inline.by_seat.items() if not _catches_up(prompts, who)}
        return Moves(dock, turn.due, inline.question, inline.answered, openers | answers)
    if turn.may_open and not turn.due:
        return Moves(dock, question=_tap_their_seat(Message("Who opens?")), by_seat=openers)
    anywhere = prompt_button(ui.move, first) if first and first.repeats else None
    return Moves(dock, turn.due, by_seat=openers, anywhere=anywhere)
