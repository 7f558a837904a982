"""What a club's summary for the group chat says is owed."""

from companion.club import exports
from companion.service import payment_commands
from companion.service.clubs.accounts import ClubAccounts
from harness.clubs import played
from harness.nights import record, start
from tests.support.clocks import TOURNAMENT
from tests.support.registries import english, in_registry, play


def test_a_payment_that_waits_to_be_confirmed_is_not_asked_for_again(tmp_path):
    async def scenario(registry):
        club, key = await registry.clubs.create("Club", "USD")
        await registry.clubs.add_night(club, key, played({"Ana": 500, "Ben": -500}))
        accounts = ClubAccounts(club)
        await payment_commands.claim(accounts, key, accounts.books.debts[0].whole)
        return english(exports.summary(club.state, accounts.books))

    waits = "Ben pays Ana $5.00 · $5.00 is paid, and waits to be confirmed"
    assert in_registry(tmp_path, scenario).endswith(waits)


def test_a_tournaments_debts_are_said_to_be_open_to_change(tmp_path):
    async def scenario(registry):
        club, key = await registry.clubs.create("Club", "USD")
        night = record(["Ana", "Ben", "Cy"], TOURNAMENT, {"do": "out", "players": ["Cy"]})
        await registry.clubs.add_night(club, key, night)
        return english(exports.summary(club.state, ClubAccounts(club).books))

    assert in_registry(tmp_path, scenario).endswith("so these payments may change.")


def test_a_club_is_not_square_while_chips_are_bought_in(tmp_path):
    async def scenario(registry):
        club, key = await registry.clubs.create("Club", "USD")
        running, _ = await registry.clubs.add_night(club, key, record(["Ana", "Ben"]))
        said = []
        for action in (
            start("chips", "Ana", stack=5),
            {"do": "finish", "chips": {"Ana": 5, "Ben": 5}},
        ):
            await play(running, key, action)
            summary = english(exports.summary(club.state, ClubAccounts(club).books))
            said.append(summary.splitlines()[-1])
        return said

    assert in_registry(tmp_path, scenario) == ["Nothing to pay yet", "All square"]
