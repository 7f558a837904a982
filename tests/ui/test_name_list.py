"""Typing the players of a new night."""

import pytest

from companion.ui import last_night
from harness.nights import NAMES
from tests.support.club_phone import Phone
from tests.support.registries import in_registry


@pytest.mark.parametrize(
    ("seated", "typed", "reason"),
    [
        (3, "ana", "This table already has someone called ana."),
        (12, "Max", "A table seats at most 12."),
    ],
)
def test_a_refused_name_is_explained_and_kept_and_holds_up_no_start(
    seated, typed, reason, tmp_path
):
    async def scenario(registry):
        phone = await Phone().start(registry)
        ui = phone.ui
        ui.device.remember(last_night.LAST, last_night.Last(tuple(NAMES[:seated]), "USD", "chips"))
        await phone.open("/new")
        await phone.tap("Players")
        night = ui.place.draw.args[-1]
        night.seating.type(typed)
        await phone.tap("Done")
        assert ui.pen.say(ui.place.shown_toast.words) == f"{typed} was not added. {reason}"
        await phone.tap("Players")
        phone.labels()
        assert ui.pen.canvas.boxes["Name"].control.value == typed
        await phone.tap("Done", "Start")
        assert len(ui.hosted.night.seated) == seated

    in_registry(tmp_path, scenario)
