"""Warning of a level's last minute and of the next level, on whichever screen of the table."""

from companion.present.clock_face import ONE_MINUTE, WARNING_SECONDS, clock_face
from companion.service.tables import clock
from companion.ui.session import Session
from companion.ui.settings import flag
from engines.words import Words

SILENT = flag("silent_clock")
_JUST_AFTER = 0.02  # A timer may fire a little early.


class ClockAlarm:
    def __init__(self) -> None:
        self._game: tuple[str, int] | None = None
        self._at, self._is_ending = 0, False

    def check(self, ui: Session, *, ticks: bool) -> float:
        """Sounds if it is due. Gives the seconds until it must be checked again, or 0 for never.

        With `ticks`, that is as soon as the digits change.
        """
        present = ui.hosted.running.clock if ui.at_table else None
        playing = ui.hosted.night.playing if present else None
        if present is None or playing is None:
            self._game = None
            return 0
        game, (at, left) = (ui.hosted.code, present.began), present.read(clock.now())
        is_ending = left <= WARNING_SECONDS and at < present.last
        if game == self._game and at != self._at:
            _sound(ui, clock_face(playing, at, running=True).spoken)
        elif game == self._game and is_ending and not self._is_ending and present.running:
            _sound(ui, ONE_MINUTE)
        self._game, self._at, self._is_ending = game, at, is_ending
        if not present.running or not left:
            return 0
        if ticks:
            return (left % 1 or 1) + _JUST_AFTER
        return (left - WARNING_SECONDS if left > WARNING_SECONDS else left) + _JUST_AFTER


def _sound(ui: Session, words: Words) -> None:
    if not ui.device.recall(SILENT):
        ui.device.speak(ui.pen.say(words), ui.device.language.tag)
