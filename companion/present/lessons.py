"""What a lesson shows, on the table's phone, on guests' phones and on the TV."""

from typing import NamedTuple

from companion.table import lesson_offers
from companion.table.deal_rules import FOR_NO_MONEY
from companion.table.night import Night
from engines.lessons import Task, in_turn
from engines.words import Message, Words, side_by_side

_FIRST_HAND = Message("First hand")
PRACTICE = side_by_side(_FIRST_HAND, FOR_NO_MONEY)


class LessonPage(NamedTuple):
    title: Words
    progress: Words
    goal: Words
    task: Task


def lesson_page(night: Night) -> LessonPage | None:
    """Until the practice hand is dealt."""
    lesson = night.lesson
    if lesson is None or night.playing:
        return None
    tasks, number = lesson_offers.tasks(night, lesson), lesson_offers.step_number(night, lesson)
    step = Message("step {number} of {steps}", number=number, steps=len(tasks))
    goal = lesson.course.goal(lesson.options)
    return LessonPage(lesson.title, side_by_side(_FIRST_HAND, step), goal, tasks[number - 1])


def advice(night: Night) -> Words | None:
    """What to do now in the practice hand, and why."""
    if night.lesson is None or night.playing is None:
        return None
    hand = night.playing.hand
    told = None if hand.voided else night.lesson.course.advice(hand)
    closing = Message("This was for no money. Gather the cards, and deal again for the real game.")
    return in_turn(told, closing) if hand.over else told
