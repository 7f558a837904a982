"""The ways through a lesson and out of it, as prompts."""

from collections.abc import Callable
from functools import partial

from companion.log.codec import encode
from companion.table import lesson_rules, line_up
from companion.table.actions import LessonStep, Practise, Start, Teach
from companion.table.night import Night, Teaching
from engines.actions import Action
from engines.fields import Questions
from engines.hand import Deal
from engines.lessons import Task
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Message

_Asking = Callable[[tuple[Player, ...]], Questions[dict[str, object]]] | None


def _deal(night: Night, lesson: Teaching) -> Deal:
    """Whoever has sat down since the lesson began is dealt in too, if there is room."""
    game, away = lesson.game, lesson.left_out | night.sitting_out
    willing = [who for who in night.seated if who not in away]
    able = line_up.able_to_play(night, game, lesson.options, None, willing)
    first_come = sorted(able, key=lambda who: who not in lesson.players)
    seats = night.in_seat_order(first_come[: game.dealing.most_players(lesson.options)])
    seats = seats or night.seated[:1]  # Too few for a hand, which the deal then says.
    dealer = lesson.dealer if lesson.dealer in seats else seats[0]
    return Deal(seats, dealer, seats, night.seated, lesson.rules)


def tasks(night: Night, lesson: Teaching) -> tuple[Task, ...]:
    return tuple(lesson.course.tasks(lesson.options, _deal(night, lesson)))


def step_number(night: Night, lesson: Teaching) -> int:
    """A later release may have fewer steps than a record turns to."""
    return max(1, min(lesson.step, len(tasks(night, lesson))))


def _ask_dealt(night: Night, deal: Deal, ask: _Asking) -> Questions[dict[str, object]]:
    dealt: dict[str, object] = encode((yield from ask(deal.seats)), night.names) if ask else {}
    return dealt


def _ask_practice(night: Night, lesson: Teaching) -> Questions[Action]:
    deal, ask = _deal(night, lesson), lesson.course.questions or lesson.game.dealing.questions
    return Practise(deal.dealer, deal.seats, (yield from _ask_dealt(night, deal, ask)))


def _ask_start(night: Night, lesson: Teaching) -> Questions[Action]:
    deal = _deal(night, lesson)
    dealt = yield from _ask_dealt(night, deal, lesson.game.dealing.questions)
    return lesson_rules.start_of(night, deal.dealer, deal.seats, dealt)


def back(night: Night, lesson: Teaching) -> Prompt[Action] | None:
    number = step_number(night, lesson)
    if number == 1:
        return None
    earlier = at_once(LessonStep(number - 1))
    return Prompt(LessonStep, None, Message("Previous"), earlier, way="back", tone="quiet")


def done(night: Night, lesson: Teaching) -> Prompt[Action]:
    number, label = step_number(night, lesson), Message("Done")
    if coming := tasks(night, lesson)[number:]:
        detail = Message("next: {task}", task=coming[0].name)
        return Prompt(LessonStep, None, label, at_once(LessonStep(number + 1)), detail)
    detail = Message("next: {task}", task=Message("a hand for no money"))
    return Prompt(Practise, None, label, partial(_ask_practice, night, lesson), detail)


def real_game(night: Night, lesson: Teaching) -> Prompt[Action]:
    label = Message("Start {game}", game=lesson.title)
    detail = line_up.without(_deal(night, lesson).seats, night.seated) or Message("the real game")
    return Prompt(Start, None, label, partial(_ask_start, night, lesson), detail)


def again(night: Night, lesson: Teaching) -> Prompt[Action]:
    deal = _deal(night, lesson)
    teach = Teach(**vars(lesson_rules.start_of(night, deal.dealer, deal.seats, {})))
    return Prompt(Teach, None, Message("Teach us again"), at_once(teach), tone="quiet")


def offers(night: Night) -> tuple[Prompt[Action], ...]:
    lesson = night.lesson
    if lesson is None:
        return ()
    if night.playing:
        others = [None if night.in_hand else again(night, lesson)]
    else:
        others = [back(night, lesson), done(night, lesson)]
    return (real_game(night, lesson), *filter(None, others))
