"""A table's clock, for scripts/clock.js. A page has every level to come, so it needs no ticks."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from companion.language.languages import Language
from companion.present.clock_face import ONE_MINUTE, clock_face
from companion.service.tables import clock
from companion.service.tables.running_table import RunningTable
from companion.web.http import reply
from companion.web.pages.render import ClockUpdate, Update


def _clock_update(running: RunningTable, language: Language) -> ClockUpdate | None:
    present, playing = running.clock, running.table.night.playing
    if present is None or playing is None:
        return None
    say, reading = running.table.wording(language).say, present.read(clock.now())
    faces = []
    # From the anchor, as a page may be a moment behind the host.
    first = min(present.anchor.at, reading.at) if present.running else reading.at
    for at in range(first, len(present.levels) if present.running else first + 1):
        face = clock_face(playing, at, running=present.running)
        words: dict[str, object] = {name: say(each) for name, each in face._asdict().items()}
        faces.append(
            {**words, "name": f"{running.code} {present.began} {at}", "ends": present.ends(at)}
        )
    return {
        "faces": faces,
        "left": None if present.running else reading.left,
        "warning": say(ONE_MINUTE),
        "large": playing.game.one_hand,
    }


def with_clock(update: Update, running: RunningTable, language: Language) -> Update:
    counted = running.once(_clock_update, language)
    return update if counted is None else {**update, "clock": counted}


async def host_time(_: Request) -> Response:
    return reply(clock.now())


ROUTE = Route("/t/time", host_time)
