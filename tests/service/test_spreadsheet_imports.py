"""Past nights into a club: once each, whatever has happened to the club since."""

import pytest

from companion.club import exports
from companion.language.languages import LANGUAGES
from companion.service import spreadsheet_imports
from companion.spreadsheets.people import same
from engines.refusal import Refusal
from harness.nights import record
from tests.support.registries import BET, in_registry, play
from tests.support.spreadsheets import Read, outcome

SHEET = "Date,Ana,Ben,Benny / 2025-01-02,5,-5, / 2025-01-09,-2,,2"
LONGER = SHEET + " / 2025-01-16,1,,-1"


class Host:
    async def start(self, registry, sheet=SHEET, **answers):
        self.registry, conversion = registry, Read(sheet, answers=answers).conversion
        self.log = await spreadsheet_imports.make_club(registry, conversion, "Fridays", "", int)
        self.club = await registry.clubs.open(self.log.code)
        return self

    def read(self, sheet, **answers):
        return Read(sheet, club=self.club.state, answers=answers)

    async def add(self, read):
        await spreadsheet_imports.add_to_club(self.registry, read.conversion, self.log, "", int)
        standings = outcome(self.club)[1]
        assert {name: won for name, (won, _) in standings.items()} == read.won  # As previewed.
        return standings


def test_a_longer_file_adds_only_its_new_nights_after_a_rename_and_a_merge(tmp_path):
    async def scenario(registry):
        host = await Host().start(registry)
        rename = {"do": "rename", "player": "Ana", "to": "Annie"}
        merge = {"do": "merge", "player": "Benny", "into": "Ben"}
        await play(host.club, host.log.key, rename, merge)
        assert host.read(SHEET).days == host.read(SHEET.replace("Ana", "Annie")).days == []
        return await host.add(host.read(LONGER))

    assert in_registry(tmp_path, scenario) == {"Annie": (400, 3), "Ben": (-400, 3)}


def test_two_spellings_that_were_one_person_still_are(tmp_path):
    async def scenario(registry):
        host = await Host().start(registry, **{same("Ben", "Benny"): "yes"})
        return await host.add(host.read(LONGER))

    assert in_registry(tmp_path, scenario) == {"Ana": (400, 3), "Ben": (-400, 3)}


def test_a_night_whose_figures_were_changed_is_added_only_if_that_is_wanted(tmp_path):
    async def scenario(registry):
        host, changed = await Host().start(registry), SHEET.replace("5,-5", "6,-6")
        read = host.read(changed)
        assert (read.days, read.left_out) == (
            [],
            ["Jan 2, 2025 · the club has it with other figures"],
        )
        return await host.add(host.read(changed, changed="yes"))

    assert in_registry(tmp_path, scenario)["Ana"] == (900, 3)


def test_a_night_that_was_played_here_is_not_brought_in_again(tmp_path):
    async def scenario(registry):
        host = await Host().start(registry)
        played = record(["Ana", "Ben"], BET) | {"started": "2025-02-01T21:00:00-08:00"}
        await registry.clubs.add_night(host.club, host.log.key, played)
        return host.read("Date,Ana,Ben / 2025-02-01,-0.01,0.01").conversion

    assert in_registry(tmp_path, scenario).already_here == 1


@pytest.mark.parametrize("count", [1, 12, 13, 30])
def test_a_night_can_have_any_number_of_names(tmp_path, count):
    names = [f"Guest {chr(0x3B1 + number % 15)}{'x' * (number // 15)}" for number in range(count)]
    rows = "".join(f" / {name},2025-01-02,{at - 1}" for at, name in enumerate(names))
    host = in_registry(tmp_path, lambda registry: Host().start(registry, "Name,Date,Net" + rows))
    assert outcome(host.club)[1] == {name: (100 * (at - 1), 1) for at, name in enumerate(names)}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_clubs_own_csv_gives_its_standings_back(tmp_path, language):
    async def scenario(registry):
        host = await Host().start(registry, SHEET.replace("Benny", "=Cy"))
        await play(
            host.club, host.log.key, BET, {"do": "pay", "by": "Ana", "to": "Ben", "amount": 1}
        )
        return b"".join(exports.ledger_csv(host.club.state, LANGUAGES[language]))

    read = Read(in_registry(tmp_path, scenario))
    assert read.won == {"Ana": 299, "=Cy": 200, "Ben": -499}
    assert read.days == ["2025-01-02", "2025-01-09", "2025-01-09"]


def test_a_second_import_that_was_prepared_meanwhile_stores_nothing(tmp_path):
    async def scenario(registry):
        host = await Host().start(registry)
        first, second = host.read(LONGER), host.read(LONGER)
        await host.add(first)
        with pytest.raises(Refusal, match="stale"):
            await host.add(second)
        return len(await registry.store.listed())

    assert in_registry(tmp_path, scenario) == 4


def test_a_failure_in_the_last_write_leaves_nothing(tmp_path, monkeypatch):
    async def scenario(registry):
        host = await Host().start(registry)
        before, codes = outcome(host.club), iter(["NEWCODE2", host.club.code])
        monkeypatch.setattr(spreadsheet_imports.keys, "new_code", lambda: next(codes))
        with pytest.raises(Refusal, match="not_saved"):
            await host.add(host.read(LONGER + " / 2025-01-23,1,-1,"))
        await host.club.refresh()
        assert outcome(host.club) == before
        return len(await registry.store.listed())

    assert in_registry(tmp_path, scenario) == 3
