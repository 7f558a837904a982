"""The routes behind a seat's buttons: a tap, the next question, and how typed digits read."""

from dataclasses import dataclass

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.language.wording import Wording
from companion.log.names import is_plain
from companion.present.own_chips import OwnCount, RebuyWanted
from companion.present.seat_offers import HelpWanted, Wish, moment, offers_to
from companion.service.tables import private_help, seat_chips
from companion.service.tables.running_table import RunningTable
from companion.web.http import keyed, read_json, reply
from companion.web.pages import field_sheets
from companion.web.pages.field_answers import SentAnswer, answered, is_asking, resumed, token
from companion.web.pages.render import language_of
from engines.actions import Action
from engines.players import Player
from engines.prompts import Draft, Prompt
from engines.refusal import Refusal
from engines.words import Message, sentences


@dataclass(frozen=True)
class SeatTap:
    """`meaning` is what the button said, and `moment` how the table stood, when it was tapped."""

    meaning: str
    answers: tuple[SentAnswer, ...]
    id: str = ""
    version: int = 0
    moment: str = ""


def _malformed() -> Refusal:
    return Refusal("malformed", Message("That could not be read. Reload the page."))


def _answer(raw: object) -> SentAnswer:
    match raw:
        case {"field": str(field), "value": str() | list() | dict() as value}:
            return SentAnswer(field, value)
    raise _malformed()


async def _read_tap(request: Request) -> SeatTap:
    match await read_json(request):
        case {"meaning": str(meaning), "answers": list(raw), **rest}:
            answers = tuple(map(_answer, raw))
        case _:
            raise _malformed()
    match rest:
        case {"id": str(name), "version": int(version), "moment": str(then)}:
            return SeatTap(meaning, answers, name, version, then)
    return SeatTap(meaning, answers)


def _too_late(running: RunningTable) -> Refusal:
    moved_on = Message("The table has moved on, so that was not entered.")
    latest = running.table.latest
    words = moved_on if latest is None else sentences(latest, moved_on)
    return Refusal("stale", running.table.at_table(words))


def _prompt(running: RunningTable, me: Player, meaning: str) -> Prompt[Wish]:
    for prompt in running.once(offers_to, me):
        if token(prompt.meaning) == meaning:
            return prompt
    raise _too_late(running)


def _still_meant(running: RunningTable, me: Player, tap: SeatTap) -> bool:
    """A tap still counts if the moves made since changed nothing for this seat. After a whole
    lap it does not: the table can look the same, and yet be at a later turn."""
    if tap.version == running.version:
        return True
    playing = running.table.night.playing
    lap = len(playing.hand.live) if playing else 0
    return 0 < running.version - tap.version < lap and tap.moment == token(moment(running, me))


def _asking(draft: Draft[Wish], wording: Wording) -> Response:
    return reply({"sheet": field_sheets.sheet(draft, wording), "kept": len(draft.answers)})


def _draft(running: RunningTable, me: Player, tap: SeatTap) -> Draft[Wish]:
    try:
        return answered(_prompt(running, me, tap.meaning), tap.answers, running.table.money)
    except Refusal as refusal:
        raise Refusal(refusal.code, running.table.at_table(refusal.message)) from None


async def tap(request: Request) -> Response:
    running, key = await keyed(request)
    tapped, language = await _read_tap(request), language_of(request)
    if not 0 < len(tapped.id) <= 200 or not is_plain(tapped.id):
        raise _malformed()
    async with running.as_seat(key) as locked:
        me = locked.seat
        assert me is not None
        if locked.has_done(tapped.id) or seat_chips.has_asked(running, me, tapped.id):
            return reply({"entered": True, "version": running.version})
        draft = _draft(running, me, tapped)
        if draft.field is not None:
            return _asking(draft, running.table.wording(language))
        wish = draft.result
        if isinstance(wish, Action):
            if not _still_meant(running, me, tapped):
                raise _too_late(running)
            await locked.send(tapped.id, wish)
        elif isinstance(wish, OwnCount):
            await seat_chips.send_count(running, locked, wish.chips)
        elif isinstance(wish, RebuyWanted) and wish.wanted:
            await seat_chips.ask_rebuy(running, locked, tapped.id)
        elif isinstance(wish, RebuyWanted):
            await seat_chips.withdraw_rebuy(running, locked)
    said = ""
    if isinstance(wish, HelpWanted):
        advice = await private_help.answer(running, key, wish.about, wish.cards)
        said = running.table.wording(language).say(advice)
    return reply({"entered": True, "version": running.version, "message": said})


async def _seated(request: Request) -> tuple[Prompt[Wish], tuple[SentAnswer, ...], Wording]:
    running, key = await keyed(request)
    tapped = await _read_tap(request)
    me = (await running.caller(key)).seat
    if me is None:
        raise Refusal("seat_only", Message("You have no seat at this table now."))
    wording = running.table.wording(language_of(request))
    return _prompt(running, me, tapped.meaning), tapped.answers, wording


async def question(request: Request) -> Response:
    prompt, answers, wording = await _seated(request)
    draft = resumed(prompt, answers, wording.money)
    if draft.field is None:
        raise _malformed()
    return _asking(draft, wording)


async def read(request: Request) -> Response:
    prompt, answers, wording = await _seated(request)
    draft = resumed(prompt, answers[:-1], wording.money)
    if not is_asking(draft, answers):
        return reply({"ready": False})
    reading = field_sheets.reading(draft, answers[-1].value, wording.money)
    return reply({"ready": reading.ready, "parts": field_sheets.reading_parts(reading, wording)})


ROUTES = [
    Route("/t/{code}/tap", tap, methods=["POST"]),
    Route("/t/{code}/question", question, methods=["POST"]),
    Route("/t/{code}/read", read, methods=["POST"]),
]
