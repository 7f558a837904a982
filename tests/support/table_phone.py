"""The table's phone, drawn and tapped with no browser."""

import flet as ft

from companion.ui.canvas import Canvas
from companion.ui.screen import done
from companion.ui.screens.play import table
from companion.ui.session import Session
from companion.ui.theme import Look
from companion.ui.venue import Venue
from harness.nights import NAMES
from tests.support.registries import in_registry, play

PHONE, TABLET = Look(390, 844), Look(1024, 768)
LONG_NAMES = ["Alexandra Montague", "Bartholomew", "Christopher", "Christophe", "Konstantina"]
LONG_NAMES += ["Maximiliano", "Wilhelmina", "Ravindranath", "Anastasiya", "Guillermo"]


def within(control, deep=True):
    yield control
    if hasattr(control, "fn") and deep:  # A picture that is drawn only when it changes.
        yield from within(control.fn(*control.args))
    for child in [getattr(control, "content", None), *getattr(control, "controls", ())]:
        if isinstance(child, ft.BaseControl):
            yield from within(child, deep)


class Phone:
    def __init__(self, registry):
        self.registry = registry
        self.ui = ui = Session(Venue(registry), lambda: None, lambda _: None, lambda _: None)
        self.naming = table.arrive(ui)
        ui.device._changed = lambda _name: None

    async def host(self, night, look=PHONE):
        await self.ui.hosted.take(*await self.registry.create(night.record, ""))
        self.ui.pen.look, self.ui.place.route = look, self.ui.hosted.home
        self.start_afresh()
        return self

    def start_afresh(self):
        self.ui.move.close()
        self.ui.sheets.clear()
        self.naming.__init__(self.ui)

    async def play(self, *actions):
        await play(self.ui.hosted.running, self.ui.hosted.key, *actions)

    def draw(self):
        self.ui.pen.canvas = Canvas()
        return self.screen()

    def screen(self):
        return table.screen(self.ui, self.naming)

    @property
    def targets(self):
        self.draw()
        if self.ui.sheets:
            self.ui.pen.canvas = Canvas()
            self.ui.sheets.draw_front()
        return self.ui.pen.canvas.targets

    async def tap(self, *names):
        for name in names:
            named = [it for it in self.targets if self.ui.pen.say(it.label).startswith(name)]
            await done(named[-1].tap())

    @property
    def texts(self):
        texts = (it for it in within(self.draw().body) if isinstance(it, ft.Text))
        return [it.value + "".join(span.text for span in it.spans or ()) for it in texts]

    def turned(self, holding):
        """The turned box of each control that `holding` gives a name for."""
        boxes = [it for it in within(self.draw().body) if isinstance(it, ft.RotatedBox)]
        return {name: box for box in boxes for it in within(box) if (name := holding(it))}

    @property
    def seats(self):
        def name(it):
            first = (getattr(it, "label", None) or "").split("\n")[0]
            return first if first in (*NAMES, "Dummy") else None

        boxes = self.turned(name)
        return {who: (box.left, box.top, box.quarter_turns) for who, box in boxes.items()}

    def place_of(self, label):
        """A button's row, counted from the bottom, and where it starts and ends along it."""
        rows = [it for it in within(self.draw().body) if isinstance(it, ft.Row)]
        for up, row in enumerate(reversed(rows)):
            start = 0
            for button in row.controls:
                if (
                    isinstance(button, ft.FilledButton)
                    and says(button) == label
                    and not button.disabled
                ):
                    return up, start, start + button.width
                start += (getattr(button, "width", 0) or 0) + row.spacing
        raise AssertionError(f"there is no {label}")


def says(button):
    return next((it.value for it in within(button) if isinstance(it, ft.Text)), None)


def on_phone(scenario):
    def test(tmp_path):
        in_registry(tmp_path, lambda registry: scenario(Phone(registry)))

    return test
