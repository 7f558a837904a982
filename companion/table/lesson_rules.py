"""A lesson: the tasks of the deal, and then a practice hand that books nothing."""

from dataclasses import replace

from companion.log.codec import decode_options, encode
from companion.table import deal_rules
from companion.table.actions import LessonAction, LessonStep, Practise, Start, Teach
from companion.table.night import Night, Teaching
from engines.levels import in_force
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Message, Words, sentences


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
    """No card has been dealt, so what depends on the deal is checked only when it is made."""
    deal_rules.check_nothing_at_stake(night)
    game = deal_rules.game_named(entry.game)
    if game.guide.lesson is None:
        raise Refusal("no_lesson", Message("{game} has no lesson.", game=game.title))
    options = decode_options(entry.options, game.options.kind, night.known)
    players = entry.players or tuple(who for who in night.seated if who not in night.sitting_out)
    night.check_seated(players)
    left_out = frozenset(night.seated).difference(players, night.sitting_out)
    lesson = Teaching(
        game, game.guide.lesson, options, entry.rules, entry.dealer, players, left_out
    )
    event: Words = Message("{game} is being taught", game=lesson.title)
    if last_game := deal_rules.parting(night):
        event = sentences(last_game, event)
    sitting_out = night.sitting_out.difference(players)
    return replace(night, playing=None, lesson=lesson, sitting_out=sitting_out, event=event)


def _first_level(lesson: Teaching) -> dict[str, object]:
    """No clock runs in a lesson, so its hand has the blinds that the real game opens with."""
    timing = lesson.game.timing
    if timing and timing.dealt_at and (levels := timing.levels(lesson.options)):
        blinds: dict[str, object] = encode(timing.dealt_at(in_force(levels, 0)), {})
        return blinds
    return {}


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
            start = start_of(night, dealer, players, _first_level(lesson) | options)
            event = Message("The practice hand is dealt")
            dealt = deal_rules.start(night, start)
            return replace(dealt, lesson=lesson, played=night.played, event=event)
