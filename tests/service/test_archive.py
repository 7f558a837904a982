"""Whatever is exported can be imported: one record, or everything."""

import io
import json
import zipfile
from dataclasses import replace

import pytest

from companion.log.json_input import BadRecord, parse_json
from companion.service import archive, imports
from companion.service.registry import Registry
from companion.table.state import Table
from engines.players import Player
from engines.refusal import Refusal
from engines.registry import GAMES
from harness.nights import Night, record
from harness.random_nights import random_night
from tests.support.registries import BET, english, in_registry, play


def why_refused(data):
    with pytest.raises(BadRecord) as bad:
        parse_json(data)
    return english(bad.value.message)


def test_nesting_stops_at_the_documented_depth():
    assert parse_json(b"[" * 16 + b"]" * 16)
    assert why_refused(b"[" * 17 + b"]" * 17) == "This is nested more than 16 deep."


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\xef\xbb\xbfEntry,What,Ana,Ben\r\n1,Hand,1.00,-1.00", "Import a spreadsheet"),
        ("Entry\tWhat\tAna\r\n".encode("utf-16"), "Import a spreadsheet"),
        (b"sep=;\r\nEntry;What", "Import a spreadsheet"),
        (b"SQLite format 3\0\xff", "tableside restore"),
        (b"PK\3\4\xff", "zip file"),
    ],
)
def test_our_other_files_are_named_for_what_they_are(data, said):
    assert said in why_refused(data)


def test_a_file_that_is_too_large_is_told_the_limit():
    assert why_refused(b" " * 17_000_000) == "This is too large. The limit is 16 MB."


@pytest.mark.slow
@pytest.mark.parametrize(
    ("note", "count"), [("界" * 500, 10_000), ("," * 500, 1900)], ids=["bytes", "commas"]
)
def test_a_table_is_full_before_its_export_is_too_large_to_import(tmp_path, note, count):
    entry = BET | {"note": note}

    async def scenario(registry):
        running, key = await registry.create(record(["Ana", "Ben"], *[entry] * count))
        with pytest.raises(Refusal) as refused:
            await play(running, key, *[entry] * 500)
        copy, _ = await registry.create(parse_json((await running.record(key)).encode()))
        return refused.value.code, copy.version == running.version > count

    assert in_registry(tmp_path, scenario) == ("log_full", True)


def test_an_import_keeps_the_rules_under_which_each_game_was_played(tmp_path, monkeypatch):
    cheat = GAMES["cheat"]

    def start(options, deal, before):
        return cheat.rules.start(replace(options, stake=options.stake * deal.rules), deal, before)

    # Under rules 2, every card costs double.
    monkeypatch.setitem(
        GAMES, "cheat", replace(cheat, rules=replace(cheat.rules, version=2, start=start))
    )
    begin = {"do": "start", "game": "cheat", "dealer": "Ben", "options": {"stake": 10}}
    finish = {"do": "finish", "winner": "Ana", "cards": {"Ben": 1}}

    async def scenario(registry):
        running, key = await registry.create(record(["Ana", "Ben"], begin, finish), imported=True)
        await play(running, key, begin | {"rules": 2}, finish)
        copy, key = await registry.create(json.loads(await running.record(key)), imported=True)
        log = json.loads(await copy.record(key))["log"]
        reopened = await Registry(registry.store).open(copy.code)
        return [entry["rules"] for entry in log[::2]], reopened.view()["balances"]

    assert in_registry(tmp_path, scenario) == ([1, 2], {"Ana": 30, "Ben": -30})


def test_a_summary_is_stored_and_is_remade_once_it_is_behind(tmp_path, monkeypatch):
    night = Night(3, "cheat", stake=10).do("finish", winner="Ana", cards={"Ben": 1, "Cy": 2})
    ana, ben, cy = map(Player, (1, 2, 3))

    async def scenario(registry):
        running, key = await registry.create(night.record)
        struck = {"do": "amend", "entry": 2, "change": {"Ana": 20, "Cy": -20}}
        await play(running, key, BET, struck, {"do": "rename", "player": "Ana", "to": "Anna"})
        remade = await Registry(registry.store).summaries([running.code])
        monkeypatch.delattr(Table, "replay")
        assert await Registry(registry.store).summaries([running.code, "AAAAAAAA"]) == remade
        return remade[running.code]

    summary = in_registry(tmp_path, scenario)
    assert (summary.version, summary.names[ana], summary.first_names[ana]) == (5, "Anna", "Ana")
    assert summary.winnings == {ana: 19, ben: 1, cy: -20}
    assert summary.by_game == {"cheat": {ana: 20, cy: -20}}


def test_everything_comes_back_once_and_a_night_that_went_on_is_not_lost(tmp_path):
    async def save(registry):
        made = [await registry.create(random_night(seed, 60).record) for seed in range(3)]
        await registry.create(record(["Not", "Mine"]))
        held = {running.code: key for running, key in made}
        before = await archive.save(registry, held)
        await play(*made[0], {"do": "undo"})
        return before, await archive.save(registry, held), [running.view() for running, _ in made]

    before, after, views = in_registry(tmp_path / "old phone", save)

    async def bring_in(registry):
        first = await archive.bring_in(registry, before.data)
        held = {each.code: each.key for each in first.added}
        again = await archive.bring_in(registry, before.data, held=held)
        later = await archive.bring_in(registry, after.data, held=held)
        counts = [(len(it.added), it.skipped, len(it.later)) for it in (first, again, later)]
        assert counts == [(3, 0, 0), (0, 3, 0), (0, 2, 1)]
        await imports.update(registry, *later.later[0])
        return [(await registry.open(each.code)).view() for each in first.added]

    assert (archive.is_everything(after.data), after.failed) == (True, [])
    assert in_registry(tmp_path / "new phone", bring_in) == views


async def club_with_a_night(registry):
    club, key = await registry.clubs.create("Fridays", "USD")
    night, _ = await registry.clubs.add_night(
        club, key, record(["Ana", "Ben"], BET | {"amount": 500})
    )
    await play(club, key, {"do": "pay", "by": "Ana", "to": "Ben", "amount": 200})
    return club, key, night


def test_a_club_comes_back_with_its_nights_and_again_only_if_one_went_on(tmp_path):
    async def save(registry):
        club, key, night = await club_with_a_night(registry)
        before = await archive.save(registry, {club.code: key, night.code: key})
        await play(night, key, BET)
        return before.data, (await archive.save(registry, {club.code: key})).data

    before, after = in_registry(tmp_path / "old phone", save)

    async def bring_in(registry):
        [first] = (await archive.bring_in(registry, before)).added
        held = {first.code: first.key}
        assert (await archive.bring_in(registry, before, held=held)).skipped == 1
        [(raw, _)] = (await archive.bring_in(registry, after, held=held)).later
        later = await imports.add(registry, raw)
        return [
            (await registry.clubs.open(each.code)).view()["balances"] for each in (first, later)
        ]

    balances = in_registry(tmp_path / "new phone", bring_in)
    assert balances == [{"Ana": -300, "Ben": 300}, {"Ana": -301, "Ben": 301}]


def test_the_nights_of_a_club_that_cannot_be_read_are_saved_by_themselves(tmp_path):
    async def scenario(registry):
        club, key, night = await club_with_a_night(registry)
        await registry.store.save_head(club.code, "junk")
        packed = await archive.save(Registry(registry.store), {club.code: key})
        assert zipfile.ZipFile(io.BytesIO(packed.data)).namelist() == [f"table-{night.code}.json"]
        assert [english(each)[:8] for each in packed.failed] == [club.code]

    in_registry(tmp_path, scenario)


def zipped(records):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, text in records.items():
            archive.writestr(name, text)
    return data.getvalue()


def test_one_bad_record_is_named_and_the_rest_come_in(tmp_path):
    good = json.dumps(record(["Ana", "Ben"], BET))
    data = zipped({"a.json": good.replace("Ben", "Bob"), "b.json": "{", "c.json": good})

    async def scenario(registry):
        for hopeless in (data[:-30], zipped({"photo.jpg": ""})):
            with pytest.raises(Refusal) as refused:
                await archive.bring_in(registry, hopeless)
            assert refused.value.code == "malformed"
        return await archive.bring_in(registry, data.replace(b"Bob", b"Rob"))

    brought = in_registry(tmp_path, scenario)
    assert len(brought.added) == 1
    assert [english(each)[:22] for each in brought.notes] == [
        "a.json: This file is d",
        "b.json: It is cut off ",
    ]


@pytest.mark.slow
def test_more_tables_than_may_be_made_at_once_can_be_brought_in(tmp_path):
    data = zipped({f"{number}.json": json.dumps(record(["Ana", "Ben"])) for number in range(400)})
    brought = in_registry(tmp_path, lambda registry: archive.bring_in(registry, data))
    assert (len(brought.added), brought.notes) == (400, [])
