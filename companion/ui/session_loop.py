"""Running one session: taps and changes are taken in turn, and each is followed by a drawing."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Coroutine
from functools import partial
from typing import Any

import flet as ft

from companion.present.tap_rule import Touch
from companion.ui import drawing, routes, settings
from companion.ui.clock_alarm import ClockAlarm
from companion.ui.compat.controls import id_of
from companion.ui.page_link import Heard, Moved, Submitted, TapAnswer, Tapped, TooLarge
from companion.ui.place import Toast
from companion.ui.screen import Elsewhere, Tap, done
from companion.ui.session import Session
from companion.ui.venue import Venue
from companion.ui.widgets.files import too_large
from companion.ui.window import Window
from engines.refusal import Refusal
from engines.words import Message

_MOST_REDIRECTS = 8


class SessionLoop:
    def __init__(self, venue: Venue) -> None:
        self.ui = Session(venue, self.redraw, self.run, self._pressed)
        self.window: Window | None = None
        self._drawn: drawing.Drawing | None = None
        self._turn = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self._due = False
        self._timer: asyncio.TimerHandle | None = None
        self._alarm = ClockAlarm()
        self.last_tap = 0  # The device numbers its taps.
        self._answer_due: TapAnswer | None = None

    # Taking turns

    @property
    def busy(self) -> bool:
        return bool(self._tasks)

    def run(self, work: Tap) -> None:
        self._start(self._take_turn(work))

    def redraw(self) -> None:
        if not self._due:
            self._due = True
            self._start(self._draw_in_turn())

    def _start(self, turn: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(turn)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _draw_in_turn(self) -> None:
        async with self._turn:
            await self._catch_up()

    async def _take_turn(self, work: Tap) -> None:
        async with self._turn:
            await self._catch_up()  # A tap is judged against the table as it is now.
            self._due = True
            await self._attempt(work)
            await self._catch_up()

    async def _attempt(self, work: Tap) -> None:
        try:
            await done(work())
        except Exception as error:
            self.ui.place.toast(drawing.explain(error))

    # Drawing

    async def _catch_up(self) -> None:
        """Bring the screen up to the present, if anything has changed."""
        ui = self.ui
        if not self._due or not self.window:
            return
        await self._check_key()
        for _ in range(_MOST_REDIRECTS):
            if ui.place.draw is None:
                await self._attempt(partial(routes.arrive, ui))
            elif self.window is None or self.window.within(partial(self._draw, self.window)):
                break
        else:
            ui.go("/", replace=True)
        self._due = False

    async def _check_key(self) -> None:
        ui = self.ui
        if not ui.hosted.active or not (ui.hosted.key_in_doubt or ui.hosted.running.deleted):
            return
        ui.hosted.key_in_doubt = False
        try:
            (await ui.hosted.running.caller(ui.hosted.key)).check_host()
        except Refusal:
            if ui.at_table:
                ui.place.toast(Message("This device no longer hosts that table."))
                ui.go("/", replace=True)
            ui.hosted.leave()

    def _draw(self, window: Window) -> bool:
        """False if the screen sent us elsewhere."""
        ui = self.ui
        ui.pen.look = window.look(dark=ui.device.recall(settings.DARK), still=ui.device.still)
        if ui.place.shown_toast and ui.place.shown_toast.seconds_left <= 0:
            ui.place.shown_toast = None
        try:
            ui.move.carry_over()
        except Exception as error:
            ui.move.close()
            ui.place.toast(drawing.explain(error))
        drawn = drawing.draw(ui)
        if isinstance(drawn, Elsewhere):
            ui.go(drawn.route, replace=True)
            return False
        try:
            self._show(window, drawn)
        except Exception as error:  # Flet checks controls, and paints reused ones, only now.
            window.start_afresh()
            self._show(window, drawing.failure(ui, error))
        return True

    def _show(self, window: Window, drawn: drawing.Drawing) -> None:
        ui, before = self.ui, self._drawn
        self._drawn, ui.place.shown = drawn, ui.place.route
        frame = window.show(drawn, ui.hosted.log.others_moves if ui.hosted.active else 0)
        window.announce(frame, ui.pen.canvas, ui.device.language.code, self._answer_due)
        self._answer_due = None
        window.dress(ui.pen.look, ui.pen.canvas.texts)
        window.show_route(ui.place.route, replace=ui.place.replaces)
        ui.place.replaces = False
        for label, box in ui.pen.canvas.boxes.items():
            if box.control.autofocus and label not in ui.pen.canvas.earlier_boxes:
                ui.device.focus(box.control)
        speech = drawn.screen.speech
        if speech is not None and before and speech != before.screen.speech:
            ui.device.speak(ui.pen.say(speech), ui.device.language.tag)
        # A browser counts a clock down by itself. The phone app's drawings cross no network.
        ticks = ui.pen.canvas.ticking is not None and not window.timed_by_device
        self._set_timer(drawn.screen.refresh, self._alarm.check(ui, ticks=ticks))

    def _set_timer(self, *refreshes: float) -> None:
        if self._timer:
            self._timer.cancel()
        waits = [each for each in refreshes if each]
        if toast := self.ui.place.shown_toast:
            waits.append(toast.seconds_left + 0.05)
        if waits:
            self._timer = asyncio.get_running_loop().call_later(min(waits), self.redraw)

    # Taps

    def _pressed(self, event: ft.Event[Any]) -> None:
        """A tap as Flet reports it. Only the phone app's come this way, and with no delay."""
        if window := self.window:
            touch = Touch(id_of(event.control), window.referee.latest, time.monotonic())
            self.run(partial(self._tap, window, touch))

    def hear(self, window: Window, heard: Heard) -> None:
        self.run(partial(self._take, window, heard))

    async def _take(self, window: Window, heard: Heard) -> None:
        if window is not self.window:  # It came on a lost connection, and was reported as lost.
            return
        match heard:
            case Tapped(number, touch, shown):
                for frame, at in shown:
                    window.referee.shown(frame, at)
                await self._answer(number, partial(self._tap, window, touch))
            case Submitted(number, text):
                await self._answer(number, partial(self._submit, text))
            case Moved(route, back):
                await self.moved(window, route, back=back)
            case TooLarge(name, limit):
                raise too_large(name, limit)

    async def _answer(self, number: int, work: Callable[[], Awaitable[bool]]) -> None:
        """The device marks a tap as waiting until it has the screen that follows from it."""
        self.last_tap, self._answer_due = number, TapAnswer(number, "refused")
        self._answer_due = TapAnswer(number, "taken" if await work() else "dropped")

    async def _tap(self, window: Window, touch: Touch) -> bool:
        ui = self.ui
        outcome, button = window.referee.judge(touch)
        if button is None:
            label = window.label_of(touch)
            if label is not None and outcome == "double":
                ui.place.shown_toast = Toast(Message("The second tap was ignored."), seconds=3)
            elif label is not None:
                missed = Message(
                    "The screen had just changed, so a tap was ignored: {what}", what=label
                )
                ui.place.toast(missed)
            return False
        if ui.place.shown_toast and ui.place.shown_toast.could_be_read:
            ui.place.shown_toast = None
        await done(window.targets[button].tap())
        return True

    async def _submit(self, text: str) -> bool:
        clearing = self.ui.pen.canvas.clearing
        if clearing:
            await done(clearing.submit(text))
        return clearing is not None

    # Back

    async def _step_back(self) -> bool:
        """Steps back in the open sheet, or closes it. False if none is open."""
        sheet = self._drawn.sheet if self._drawn else None
        if sheet and sheet.back:
            await done(sheet.back())
        elif sheet:
            self.ui.sheets.close()
        return sheet is not None

    async def moved(self, window: Window, route: str, *, back: bool) -> None:
        window.route = route
        if back and await self._step_back():
            return
        self.ui.go(route)
        self.ui.place.replaces = True

    async def android_back(self, window: Window) -> None:
        """Close the sheet, else go up a screen, and only from Home leave."""
        leaving = False
        if not await self._step_back():
            leaving = self.ui.place.route == "/"
            above = self._drawn.screen.back if self._drawn else None
            self.ui.go(above or "/")
        await window.page.views[0].confirm_pop(leaving)

    # Connections

    async def attach(self, window: Window, route: str | None) -> None:
        """Draw on this window from now on. With no `route`, stay where we were."""
        async with self._turn:
            self.window = window
            self.ui.pen.canvas.boxes.clear()
            if route is not None and route != self.ui.place.route:
                await self.moved(window, route, back=False)
            self._due = True
            await self._catch_up()

    def detach(self) -> None:
        self.window = None
        self.ui.device.disconnect()

    def close(self) -> None:
        self.detach()
        self.ui.place.leave()
        self.ui.hosted.leave()
