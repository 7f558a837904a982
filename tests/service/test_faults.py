"""Crashes, full disks, limits, and followers who misbehave."""

import asyncio
import gc
import json
import resource
import shutil
import signal
import socket
import weakref
from contextlib import ExitStack

import psutil
import pytest

from companion.hosts import web_server
from companion.service import gc_freeze
from companion.service.access.limits import MOST_FOLLOWERS
from companion.service.addresses import Reach
from companion.service.gc_freeze import LONG, collector
from companion.web import events
from companion.web.app import web_app
from harness.killing import kill_during_play
from harness.nights import NAMES, Night, record
from harness.serving import Server, eventually
from tests.support.registries import BET, in_registry, play

pytestmark = pytest.mark.slow


def test_sigkill_loses_nothing_that_was_acknowledged(server):
    assert kill_during_play(server, rounds=5) > 0


def test_a_failed_write_is_refused_unseen_and_play_goes_on(server):
    table = server.table(record(["Ana", "Ben"]))
    limit = psutil.Process(server.process.pid).rlimit
    with table.events() as followed:
        next(followed)
        limit(resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
        refused = table.send(BET | {"amount": 99}, 0, "again")
        assert (refused.status_code, table.view["version"]) == (503, 0)
        assert "disk is full" in refused.json()["error"]["message"]
        limit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
        assert table.send(BET, 0, "again").status_code == 200
        assert next(followed)[1]["balances"] == {"Ana": -1, "Ben": 1}
    server.restart()
    assert table.call("GET", "record").json()["log"] == [BET]


def follow(server, table):
    """A follower who never reads."""
    link = socket.create_connection(("127.0.0.1", server.port))
    link.sendall(f"GET /api/tables/{table.code}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
    link.recv(1)
    return link


@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGUSR1"])
def test_after_any_signal_that_can_be_caught_the_database_alone_is_whole(tmp_path, how):
    # The test's own runner may have been told to ignore this signal, which a child inherits.
    before = signal.signal(signal.Signals[how], signal.default_int_handler)
    server = Server(tmp_path / "data")
    signal.signal(signal.Signals[how], before)
    with server:
        table = server.table(record(["Ana", "Ben"], BET))
        table.send(BET)
        with follow(server, table), follow(server, table):
            assert server.stop(signal.Signals[how]) == 0  # The benchmarks time it.
    assert server.errors.read_text() == ""
    assert not list(server.folder.glob("*-wal"))
    shutil.copy(server.folder / "tableside.db", tmp_path)

    async def balance(registry):
        return (await registry.open(table.code)).view()["balances"]

    assert in_registry(tmp_path, balance) == {"Ana": -2, "Ben": 2}


def test_a_signal_that_is_being_ignored_stays_ignored():
    before = signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with web_server.on_ending_signals(print):
        during = signal.getsignal(signal.SIGHUP), signal.getsignal(signal.SIGTERM)
    signal.signal(signal.SIGHUP, before)
    assert during == (signal.SIG_IGN, print)


def test_sigint_stops_a_scripts_background_job(tmp_path):
    before = signal.signal(signal.SIGINT, signal.SIG_IGN)  # As a shell starts `tableside &`.
    try:
        server = Server(tmp_path)
    finally:
        signal.signal(signal.SIGINT, before)
    with server:
        assert server.stop(signal.SIGINT) == 0


def test_followers_are_limited_and_those_who_vanish_free_their_places(server):
    table = server.table(Night(2, "cheat").record)
    ana, process = table.seat("Ana"), psutil.Process(server.process.pid)
    files = process.num_fds()
    with ExitStack() as links:
        for _ in range(MOST_FOLLOWERS):
            links.enter_context(follow(server, table))
        assert table.call("GET", "events").status_code == 429
        assert table.using("made up").call("GET", "events").status_code == 429
        with ana.events() as followed:
            assert next(followed)[0] == 1
        with ana.events(page=True) as updates:
            assert next(updates)[0] == 1
        assert table.do("play", "Ana", count=1)["version"] == 2
    assert eventually(lambda: process.num_fds() <= files)
    with table.events() as followed:
        assert next(followed)[0] == 2


def test_a_stalled_follower_is_cut_off_quietly_and_an_idle_table_leaves_memory(
    tmp_path, monkeypatch, caplog
):
    monkeypatch.setattr(events, "PING_SECONDS", 0.05)
    monkeypatch.setattr(events, "STALL_SECONDS", 0.5)

    async def scenario(registry):
        running, key = await registry.create(record([name * 8 for name in NAMES[2:]] + NAMES[:2]))
        listener = web_server.bind("127.0.0.1", 0)
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
        server = web_server.Server(web_server.config(web_app(registry, Reach()), on_phone=True))
        serving = asyncio.create_task(server.serve([listener]))
        with socket.socket() as link:
            link.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1)
            link.connect(listener.getsockname())
            link.send(f"GET /api/tables/{running.code}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            assert await asyncio.to_thread(eventually, lambda: running.phones)
            registry.drop_idle(0)
            assert running.code in registry.tables
            await play(running, key, *[BET] * 300)
            state = server.server_state
            assert await asyncio.to_thread(eventually, lambda: not state.connections | state.tasks)
        server.should_exit = True
        await serving
        registry.drop_idle(0)
        assert (registry.tables, running.phones) == ({}, {})
        return (await registry.open(running.code)).version

    assert in_registry(tmp_path, scenario) == 300
    assert caplog.text == ""


def test_a_caller_who_hangs_up_does_not_part_the_saving_from_the_telling(tmp_path):
    async def scenario(registry):
        running, key = await registry.create(record(["Ana", "Ben"]))
        write, heard = registry.store.write, []

        async def hang_up_and_write(*arguments):
            acting.cancel()
            await write(*arguments)

        registry.store.write = hang_up_and_write
        await running.caller(key)
        running.listeners.add(heard.append)
        acting = asyncio.create_task(running.act(key, "first", 0, BET))
        await asyncio.gather(acting, running.act(key, "second", 1, BET), return_exceptions=True)
        return acting.cancelled(), heard, running.version

    assert in_registry(tmp_path, scenario) == (True, ["move", "move"], 2)


def test_a_long_import_lets_other_tables_play(tmp_path):
    long = record(["Ana", "Ben"], *[BET] * 8000)

    async def scenario(registry):
        running, key = await registry.create(record(["Ana", "Ben"]))
        importing = asyncio.create_task(registry.create(long))
        while not importing.done():
            await running.act(key, str(running.table.version), running.table.version, BET)
        return running.table.version

    assert in_registry(tmp_path, scenario) > 5


def test_a_long_log_is_spared_by_the_collector_and_still_freed(tmp_path):
    async def scenario(registry):
        gc.unfreeze()
        running, _ = await registry.create(record(["Ana", "Ben"], *[BET] * LONG))
        collector.catch_up(running.version)
        frozen, table = gc.get_freeze_count(), weakref.ref(running)
        del running
        registry.drop_idle(0)
        collector.catch_up(0)
        return frozen > LONG, gc.get_freeze_count(), table()

    assert in_registry(tmp_path, scenario) == (True, 0, None)


def test_a_busy_host_walks_what_survives_once_and_frees_it_later(monkeypatch):
    class Cycle:
        def __init__(self):
            self.itself = self

    def frozen_garbage():
        cycle = Cycle()
        gc.callbacks.append(collector.freeze_survivors)
        gc.collect()
        gc.callbacks.pop()
        return weakref.ref(cycle)

    collector.catch_up(0)
    for ends_the_wait in ("quiet", "time"):
        garbage = frozen_garbage()
        gc.collect()
        collector.catch_up(0, is_busy=True)
        assert garbage()
        if ends_the_wait == "time":
            monkeypatch.setattr(gc_freeze, "MOST_DELAY", 0)
        collector.catch_up(0, is_busy=ends_the_wait == "time")
        assert garbage() is None


def test_the_limits_hold_under_a_cap_on_memory(server):
    table = server.table(record(["Ana", "Ben"]))
    psutil.Process(server.process.pid).rlimit(resource.RLIMIT_DATA, (500 << 20, 500 << 20))
    for status, body in [
        (413, iter([b" " * 1_000_000] * 16 + [b" "])),
        (413, b"[" + b"[]," * 3_000_000 + b"0]"),
        (400, b"[" * 900_000),
        (413, json.dumps(record(["Ana", "Ben"], *[BET] * 50_001))),
    ]:
        assert server.http.post("/api/tables", content=body).status_code == status
    full = server.table(record(["Ana", "Ben"], *[BET] * 50_000))
    assert full.send(BET).json()["error"]["code"] == "log_full"
    assert table.send(BET).status_code == 200


def test_rates_are_limited(server):
    table = server.table(Night(2, "cheat").record)
    ana = table.seat("Ana")
    for burst, request in [
        (200, lambda: ana.send({"do": "play", "by": "Ana"}, 0)),
        (2000, lambda: table.send(BET, 0)),
        (298, lambda: server.http.post("/api/tables", json={})),
        (20, lambda: table.call("POST", "seats", {"name": ""})),
        (60, lambda: server.http.get("/api/tables/AAAAAAAA")),
    ]:
        assert burst <= next(n for n in range(20 * burst) if request().status_code == 429)
