"""Whose payments wait for a game."""

import time

from companion.club.nights import EVENING_SECONDS
from companion.present.debt_rows import playing_at
from companion.service.clubs.accounts import ClubAccounts
from harness.nights import record, start
from tests.support.registries import in_registry


def test_a_game_that_nobody_ended_holds_up_no_payment_next_day(tmp_path, monkeypatch):
    async def scenario(registry):
        club, key = await registry.clubs.create("Fridays", "USD")
        await registry.clubs.add_night(club, key, record(["Ana", "Ben"], start("cheat", "Ana")))
        books, next_day = ClubAccounts(club).books, time.time() + EVENING_SECONDS + 60
        assert len(playing_at(club.in_play, books)) == 2
        monkeypatch.setattr(time, "time", lambda: next_day)
        assert club.in_play
        assert not playing_at(club.in_play, books)

    in_registry(tmp_path, scenario)
