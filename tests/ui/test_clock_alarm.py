"""When the table's phone warns, and how long it may rest in between."""

import pytest

from companion.service.tables.clock_commands import ClockChange, set_clock
from companion.ui.clock_alarm import SILENT, ClockAlarm
from companion.ui.session import Session
from companion.ui.venue import Venue
from harness.nights import NAMES, record
from tests.support.clocks import TOURNAMENT, HostTime
from tests.support.registries import in_registry, play


def test_it_warns_once_of_each_last_minute_and_change_on_any_screen(tmp_path, monkeypatch):
    host, alarm, said = HostTime(monkeypatch), ClockAlarm(), []

    async def scenario(registry):
        def after(seconds, *, ticks=False):
            host.now += seconds
            said.clear()
            return pytest.approx(alarm.check(ui, ticks=ticks), abs=0.05), said

        ui = Session(Venue(registry), lambda: None, lambda _: None, lambda _: None)
        ui.device.speak, ui.device._changed = lambda text, _tag: said.append(text), lambda _: None
        running, key = await registry.create(record(NAMES[:3]), "")
        await ui.hosted.take(running, key)
        ui.place.route = f"{ui.hosted.home}/settle"
        assert after(0) == (0, [])
        await play(running, key, TOURNAMENT)
        assert after(0) == (1140, [])
        assert after(0.25, ticks=True) == (0.75, [])
        assert after(1139.75) == (60, ["One minute left"])
        assert after(1) == (59, [])
        assert after(59) == (1140, ["The blinds are 50 and 100"])
        assert after(1200) == (540, ["A break of 10 minutes, last chance to rebuy"])
        await set_clock(running, key, ClockChange(running=False))
        assert after(9000) == (0, [])
        await set_clock(running, key, ClockChange(running=True))
        assert after(600) == (840, ["The blinds are 100 and 200, ante 25"])
        assert after(850) == (50, [])  # The last level does not end.
        assert after(50) == (0, [])
        ui.device.remember(SILENT, True)
        await set_clock(running, key, ClockChange(level=1))
        assert after(0) == (1140, [])

    in_registry(tmp_path, scenario)
