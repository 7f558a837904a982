"""A lesson: the tasks of the deal, and then a practice hand that books nothing."""

from dataclasses import replace

from companion.log.codec import encode
from companion.table import deal_rules
from companion.table.actions import LessonAction, LessonStep, Practise, Start, Teach
from companion.table.night import Night, Teaching
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, sentences


def being_taught(night: Night) -> Teaching:
    if night.lesson is None:
        raise Refusal("no_lesson", Message("No game is being taught."))
    return night.lesson


def start_of(
    night: Night, dealer: Player, players: tuple[Player, ...], dealt: dict[str, object]
) -> Start:
    """The game that is being taught. `dealt` are the options that its deal asks for."""
    lesson = being_taught(night)
    options = encode(lesson.options, night.names) | dealt
    return Start(lesson.game.name, dealer, options, players, lesson.rules)


def _teach(night: Night, entry: Teach) -> Night:
    """It is refused wherever the real game would be, so that a lesson always leads to one."""
    started = deal_rules.start(night, entry)
    playing = deal_rules.under_way(started)
    game, seats = playing.game, playing.hand.seats
    if game.guide.lesson is None:
        raise Refusal("no_lesson", Message("{game} has no lesson.", game=playing.title))
    left_out = frozenset(night.seated).difference(seats, started.sitting_out)
    lesson = Teaching(
        game, game.guide.lesson, playing.options, entry.rules, entry.dealer, seats, left_out
    )
    event, last_game = (
        Message("{game} is being taught", game=playing.title),
        deal_rules.parting(night),
    )
    return replace(
        started,
        playing=None,
        lesson=lesson,
        event=sentences(last_game, event) if last_game else event,
    )


def apply(night: Night, action: LessonAction) -> Night:
    if isinstance(action, Teach):
        return _teach(night, action)
    lesson = being_taught(night)
    if night.playing:
        raise Refusal("practice", Message("The practice hand has been dealt."))
    match action:
        case LessonStep(number):
            event = Message("Step {number} of the lesson", number=number)
            return replace(night, lesson=replace(lesson, step=number), event=event)
        case Practise(dealer, players, options):
            night = deal_rules.start(night, start_of(night, dealer, players, options))
            return replace(night, lesson=lesson, event=Message("The practice hand is dealt"))
