"""A host's phone with no browser, for the screens of a club and its night."""

from companion.ui import drawing, routes
from companion.ui.screen import done
from companion.ui.screens.club import visit
from companion.ui.session import Session
from companion.ui.venue import Venue
from harness.nights import record


class Phone:
    """It holds a club with one night, and has opened neither."""

    async def start(self, registry):
        self.ui = ui = Session(Venue(registry), lambda: None, lambda _: None, lambda _: None)
        self.saved = {}
        ui.device.native = True  # A browser's Copy button needs a page.
        ui.device._changed, ui.device.save = lambda _name: None, self.saved.__setitem__
        ui.device.buzz = lambda: None
        self.club, key = await registry.clubs.create("Fridays", "USD")
        visit.hold(ui.device, self.club, key)
        self.night, _ = await registry.clubs.add_night(self.club, key, record(["Ana", "Ben"]))
        return self

    async def open(self, route):
        self.ui.go(route.format(club=self.club.code, table=self.night.code))
        await routes.arrive(self.ui)

    def labels(self):
        targets = drawing.draw(self.ui).targets
        return {self.ui.pen.say(each.label): each.tap for each in targets if each.label is not None}

    async def tap(self, *names):
        for name in names:
            await done(next(tap for said, tap in self.labels().items() if said.startswith(name))())

    async def answer(self, *answers):
        for answer in answers:
            await self.ui.move.answer(answer)
