"""A real upload of two spreadsheets, on the static site, which must fetch its readers first."""

import zipfile

import pytest

from harness.phones import Site
from tests.support.spreadsheets import FOLDER
from tests.support.static_host import StaticHost

pytestmark = pytest.mark.slow


def test_a_csv_and_a_workbook_become_a_club(built_site, browser):
    at_start = zipfile.ZipFile(built_site / "cards/night/app.zip").namelist()
    assert not [name for name in at_start if "openpyxl" in name or "chardet" in name]
    with StaticHost(built_site) as host:
        app = Site(browser, f"{host.url}/cards/night/").tap("Import a spreadsheet")
        with app.page.expect_file_chooser() as chooser:
            app.tap("Choose files")
        chooser.value.set_files([FOLDER / "rows-excel-eu.csv", FOLDER / "season.xlsx"])
        app.sees("3 nights, 4 players", "1 night does not add up")
        app.tap("Is Benny the same as Ben?", "Yes").sees("3 nights, 3 players")
        app.tap("Bring them in").sees("3 nights were brought in", "Zoë", "−€21.00")
