"""A club remembers who settles with whom."""

import json

import flet as ft
import pytest

from companion.club.debts import owed_since
from companion.club.view import view
from companion.language.languages import ENGLISH
from companion.money.transfers import Transfer
from companion.service.clubs.accounts import ClubAccounts
from companion.service.payment_commands import claim
from companion.table.past_nights import record_of
from companion.ui import drawing
from engines.fields import Doubt
from harness.nights import record
from tests.support.club_phone import Phone
from tests.support.registries import in_registry
from tests.support.table_phone import within

COUPLE = {"do": "pay_together", "player": "Ben", "with": "Ana"}
SCORE = {"do": "score", "won": {"Ana": 300, "Ben": -500, "Cy": 200}}
ONCE = [{"from": "Ana", "to": "Cy", "amount": 200}]


async def add(registry, phone, *log):
    key = phone.ui.device.key_for_club(phone.club.code)
    night = record(["Ana", "Ben", "Cy"]) | {"log": list(log)}
    return (await registry.clubs.add_night(phone.club, key, night))[0]


def test_a_couple_made_on_a_seat_pays_once_on_later_nights_and_in_a_copy(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await phone.open("/{table}/players")
        await phone.tap("Ben", "Settles with", "Ana")
        await add(registry, phone, SCORE)
        key = phone.ui.device.key_for_club(phone.club.code)
        copy, _ = await registry.clubs.restore(json.loads(await phone.club.record(key)))
        for shown in (phone.club.view(), copy.view()):
            assert shown["transfers"] == ONCE
            assert [each["winnings"] for each in shown["standings"]] == [300, 200, -500]

    in_registry(tmp_path, scenario)


def test_a_night_brings_its_couple_and_the_club_can_part_them(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await add(registry, phone, COUPLE, SCORE)
        assert phone.club.view()["transfers"] == ONCE
        await phone.open("/club/{club}/members")
        await phone.tap("Ben", "Settles with", "Nobody")
        assert {each["from"] for each in phone.club.view()["transfers"]} == {"Ben"}

    in_registry(tmp_path, scenario)


def test_a_couple_follows_a_merge_and_its_undoing(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await add(registry, phone, SCORE)
        club, _ = phone.club.state.enter(COUPLE)
        for into, couples in (("Cy", {"Ben": "Cy"}), ("Ben", {})):
            merged, _ = club.enter({"do": "merge", "player": "Ana", "into": into})
            assert view(merged)["pay_together"] == couples
            assert view(merged.enter({"do": "undo"})[0])["transfers"] == ONCE

    in_registry(tmp_path, scenario)


def test_one_who_goes_home_is_shown_the_payment_that_their_partner_makes(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        phone.night = await add(registry, phone, COUPLE, SCORE)
        await phone.open("/{table}/players")
        await phone.tap("Ben", "Leave", "Mark paid")
        assert phone.club.view()["transfers"] == []

    in_registry(tmp_path, scenario)


def test_a_couple_owes_since_the_night_that_either_lost(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        key = phone.ui.device.key_for_club(phone.club.code)
        for day, won in ((4, {"Ben": -500, "Cy": 500}), (11, {"Ana": 100, "Cy": -100})):
            night = record_of("USD", f"2021-01-{day:02}T12:00:00", won, settled=False)
            await registry.clubs.add_past_night(phone.club, key, night)
        club, _ = phone.club.state.enter(COUPLE)
        assert club.wording(ENGLISH).say(owed_since(club, club.known["ana"])) == "since Jan 4, 2021"

    in_registry(tmp_path, scenario)


def test_a_claim_outlasts_becoming_a_couple_and_waits_out_a_merge_of_its_two(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await add(registry, phone, SCORE)
        club, accounts = phone.club, ClubAccounts(phone.club)
        key, known = phone.ui.device.key_for_club(club.code), club.state.known
        paid = Transfer(known["ben"], known["cy"], 200)
        await claim(accounts, key, paid)
        merge = {"do": "merge", "player": "Cy", "into": "Ben"}
        for action, waiting in ((COUPLE, [paid]), (merge, []), ({"do": "undo"}, [paid])):
            await club.act(key, str(club.version), club.version, action)
            assert [debt.claimed for debt in accounts.books.debts] == waiting

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize("in_club", [False, True])
def test_a_claimed_payment_is_questioned_when_it_is_entered_as_the_partners(tmp_path, in_club):
    async def scenario(registry):
        phone = await Phone().start(registry)
        phone.night = await add(registry, phone, COUPLE, SCORE)
        accounts, key = ClubAccounts(phone.club), phone.ui.device.key_for_club(phone.club.code)

        async def is_questioned(payer):
            await phone.open("/club/{club}" if in_club else "/{table}/settle")
            if in_club:
                await phone.tap("Menu")
            await phone.tap("Another payment", payer, "Cy")
            asked = phone.ui.move.draft.field
            phone.ui.move.close()
            return isinstance(asked, Doubt)

        assert not await is_questioned("Ben")
        await claim(accounts, key, accounts.books.debts[0].whole)
        assert await is_questioned("Ben")
        assert not await is_questioned("Ana")

    in_registry(tmp_path, scenario)


def test_a_members_page_shows_both_halves_and_their_part_in_a_bill(tmp_path):
    async def scenario(registry):
        phone = await Phone().start(registry)
        await add(registry, phone, COUPLE)
        club, key = phone.club, phone.ui.device.key_for_club(phone.club.code)
        bill = {"do": "expense", "paid": {"Ben": 100, "Cy": 300}, "shared": {"Ben": 1, "Cy": 1}}
        await club.act(key, "bill", club.version, bill)
        for member, shown in ((1, "Together, settled by Ana"), (2, "Paid $1.00 of it")):
            await phone.open(f"/club/{{club}}/why/{member}")
            texts = (it for it in within(drawing.draw(phone.ui).screen.body) if type(it) is ft.Text)
            assert any(shown in it.value for it in texts)

    in_registry(tmp_path, scenario)
