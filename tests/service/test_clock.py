"""The clock is kept beside the log: only its own commands move it, and it outlasts the host."""

import json
from contextlib import closing

import pytest

from companion.service import archive, clock_record, imports
from companion.service.going_live import arrival, departure
from companion.service.registry import Registry
from companion.service.tables import deputies, seat_requests
from companion.service.tables.clock_commands import ClockChange, set_clock
from companion.store.sqlite import SqliteStore
from companion.table.offers import offers
from engines.refusal import Refusal
from harness.nights import NAMES, record, start
from tests.support.clocks import LEVELS, POKER, TOURNAMENT, HostTime
from tests.support.registries import in_registry, play

UNDO, REDO, DEAL, VOID = ({"do": do} for do in ("undo", "redo", "deal", "void"))
PAUSE, RESUME = ClockChange(running=False), ClockChange(running=True)


def out(*players):
    return {"do": "out", "players": list(players)}


@pytest.fixture
def host(monkeypatch):
    return HostTime(monkeypatch)


@pytest.fixture
def at_table(tmp_path):
    def run(game, scenario):
        async def begun(registry):
            running, key = await registry.create(record(NAMES[:3]), "")
            await play(running, key, game)
            await scenario(registry, running, key)

        in_registry(tmp_path / "here", begun)

    return run


async def seated(running, key, name):
    guest, seat_key = seat_requests.ask(running, name, "")
    await seat_requests.admit(running, key, guest)
    return guest, seat_key


def test_it_starts_with_the_game_runs_through_a_restart_and_stays_on_the_last(at_table, host):
    async def scenario(registry, running, _key):
        heard = []
        running.listeners.add(heard.append)
        assert host.reading(running) == (0, 1200)
        host.now += 2500
        assert host.reading(running) == (2, 500)
        assert host.reading(await Registry(registry.store).open(running.code)) == (2, 500)
        host.now += 10**6
        assert host.reading(running) == (3, 0)
        assert not heard

    at_table(TOURNAMENT, scenario)


def test_it_leaves_out_a_break_that_no_play_follows(at_table, host):
    async def scenario(_registry, running, key):
        host.now += 10**6
        assert host.reading(running) == (1, 0)
        await play(running, key, VOID, {**DEAL, "options": {"levels": [{"minutes": 10}]}})
        assert running.clock is None

    at_table(start("tournament", "Cy", buy_in=2000, levels=LEVELS[:3]), scenario)


def test_it_starts_with_a_new_night_of_a_table_or_a_club(tmp_path, host):
    async def scenario(registry):
        new_night, club = record(NAMES[:3], TOURNAMENT), await registry.clubs.create("Club", "USD")
        made = [await registry.create(new_night), await registry.clubs.add_night(*club, new_night)]
        host.now += 60
        for running, _ in made:
            assert host.reading(running) == (0, 1140)
            assert host.reading(await Registry(registry.store).open(running.code)) == (0, 1140)

    in_registry(tmp_path, scenario)


def test_a_command_counts_once_however_often_it_is_sent_and_is_not_logged(at_table, host):
    async def scenario(registry, running, key):
        for change, seconds, reading in (
            (PAUSE, 100, (0, 1200)),
            (RESUME, 100, (0, 1100)),
            (ClockChange(level=2), 5, (1, 1195)),
            (ClockChange(seconds_left=30), 40, (2, 590)),
            (ClockChange(running=False, level=1, seconds_left=7), 100, (0, 7)),
        ):
            await set_clock(running, key, change)
            await set_clock(running, key, change)
            host.now += seconds
            assert host.reading(running) == reading
            assert host.reading(await Registry(registry.store).open(running.code)) == reading
        assert running.version == 1

    at_table(TOURNAMENT, scenario)


def test_a_pause_that_cannot_be_saved_is_told_to_nobody(at_table, monkeypatch):
    async def full(*_):
        raise Refusal("not_saved", 0)

    async def scenario(registry, running, key):
        await running.caller(key)
        heard = []
        running.listeners.add(heard.append)
        monkeypatch.setattr(registry.store, "save_settings", full)
        with pytest.raises(Refusal, match="not_saved"):
            await set_clock(running, key, PAUSE)
        assert running.clock.running
        assert not heard

    at_table(TOURNAMENT, scenario)


def test_undo_never_moves_it(at_table, host):
    async def scenario(_registry, running, key):
        host.now += 100
        await play(running, key, UNDO)
        assert running.clock is None
        host.now += 100
        await play(running, key, REDO)
        assert host.reading(running) == (0, 1000)
        await play(running, key, out("Ana"))
        await set_clock(running, key, ClockChange(level=2))
        await play(running, key, out("Ben"))
        assert running.clock is None
        host.now += 30
        await play(running, key, UNDO, UNDO)
        assert host.reading(running) == (1, 1170)

    at_table(TOURNAMENT, scenario)


@pytest.mark.parametrize("again", [DEAL, TOURNAMENT])
def test_a_second_tournament_has_a_clock_of_its_own(at_table, host, again):
    async def scenario(_registry, running, key):
        await set_clock(running, key, ClockChange(running=False, level=4))
        await play(running, key, out("Ana", "Ben"), again)
        host.now += 60
        assert host.reading(running) == (0, 1140)
        await play(running, key, UNDO, UNDO)
        assert host.reading(running) == (3, 900)
        await play(running, key, REDO, REDO)
        assert host.reading(running) == (0, 1140)

    at_table(TOURNAMENT, scenario)


def test_a_trusted_seat_cannot_set_it_until_it_has_taken_over(at_table, host):
    async def scenario(_registry, running, key):
        guest, seat_key = await seated(running, key, "Ana")
        await seat_requests.switch(running, key, trusted=True)
        with pytest.raises(Refusal, match="host_only"):
            await set_clock(running, seat_key, PAUSE)
        await deputies.appoint(running, key, guest)
        host.now += 100
        await set_clock(running, await deputies.take_over(running, seat_key), PAUSE)
        host.now += 100
        assert host.reading(running) == (0, 1100)

    at_table(TOURNAMENT, scenario)


async def held_as(kind, registry, running, key):
    """The table itself, or a new club whose night it is."""
    if kind == "table":
        return running, key
    club, club_key = await registry.clubs.create("Club", "USD")
    night, _ = await registry.clubs.add_night(club, club_key, record(NAMES[:3]))
    await play(night, club_key, TOURNAMENT)
    return club, club_key


async def only_table(registry):
    (code,) = (each.code for each in await registry.store.listed() if each.kind == "table")
    return await registry.open(code)


@pytest.mark.parametrize("kind", ["table", "club"])
def test_it_runs_on_at_a_server_whose_time_is_another(at_table, host, tmp_path, kind):
    async def scenario(registry, running, key):
        async def put(_url, its_key, sent):
            host.now += 5 * 3600
            return json.dumps({"code": await arrival.take_in(there, json.loads(sent), its_key)})

        moving, key = await held_as(kind, registry, running, key)
        host.now += 1300
        with closing(SqliteStore(tmp_path / "there")) as store:
            there = Registry(store)
            await departure.move(moving, key, departure.LiveServer("https://cards.example", put))
            host.now += 10
            assert host.reading(await only_table(there)) == (1, 1090)
        assert not await clock_record.write(moving, run_on=True)  # The copy here has none now.

    at_table(TOURNAMENT, scenario)


@pytest.mark.parametrize("kind", ["table", "club"])
def test_save_everything_keeps_it_where_it_stood(at_table, host, tmp_path, kind):
    async def scenario(registry, running, key):
        held, key = await held_as(kind, registry, running, key)
        host.now += 1300
        packed = await archive.save(registry, {held.code: key})
        with closing(SqliteStore(tmp_path / "there")) as store:
            there = Registry(store)
            await archive.bring_in(there, packed.data)
            host.now += 10**6
            assert host.reading(await only_table(there)) == (1, 1100)

    at_table(TOURNAMENT, scenario)


def blinds(running):
    options = running.table.night.playing.options
    return (*options.blinds, options.ante)


def test_each_deal_of_poker_takes_the_blinds_of_its_level_and_logs_them(at_table, host):
    async def scenario(registry, running, key):
        _, seat_key = await seated(running, key, "Ana")
        await seat_requests.switch(running, key, trusted=True)
        host.now += 1200
        assert blinds(running) == (25, 50, 0)
        await play(running, key, VOID)
        await play(running, seat_key, DEAL)
        assert blinds(running) == (50, 100, 0)
        host.now += 1200  # The break.
        await play(running, key, UNDO, REDO)
        assert blinds(running) == (50, 100, 0)
        await play(running, key, VOID, DEAL)
        assert blinds(running) == (100, 200, 25)

        copied = await imports.add(registry, json.loads(await running.record(key)))
        copy = await registry.open(copied.code)
        assert copy.view() == running.view()
        assert (host.reading(copy), copy.clock.running) == ((3, 900), False)

    at_table(POKER, scenario)


def test_a_dealers_choice_changes_the_poker_and_leaves_the_blinds_to_the_clock(at_table, host):
    async def scenario(_registry, running, key):
        await play(running, key, VOID)
        host.now += 1200
        call = next(it for it in offers(running.table) if it.way == "call")
        questions = call.questions()
        asked = [next(questions), questions.send(None), questions.send("stud")]
        with pytest.raises(StopIteration) as answered:
            questions.send("pot")
        assert not any(option.detail for option in asked[-1].options)
        await play(running, key, answered.value.value)
        assert (running.view()["game"]["variant"], blinds(running)) == ("stud", (50, 100, 0))

    at_table(POKER, scenario)
