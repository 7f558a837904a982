"""The table screen, drawn and tapped with no browser."""

import pytest

from companion.service.payment_commands import claim
from companion.ui.screens.people.players import player_note
from engines.registry import GAMES
from harness.clubs import played
from harness.nights import Night
from harness.toss import TOSS
from tests.support.clocks import POKER, TOURNAMENT, HostTime
from tests.support.registries import in_registry
from tests.support.table_phone import Phone, on_phone, within


def test_a_game_with_no_screen_of_its_own_is_played_and_dealt_again(tmp_path, monkeypatch):
    async def scenario(registry):
        phone = await Phone(registry).host(Night(3, "toss", stake=100))
        assert "Call it" in phone.texts
        await phone.tap("Heads")
        assert {"Ana wins", "+$2.00"} <= {text.replace("\u2060", "") for text in phone.texts}
        await phone.tap("Next hand", "Heads")
        assert "Ben wins" in phone.texts

    monkeypatch.setitem(GAMES, "toss", TOSS)
    in_registry(tmp_path, scenario)


@on_phone
async def test_the_wrong_winner_is_corrected_from_the_result_in_three_taps(phone):
    await phone.host(Night(2, "ak47", fee=100, rake_percent=0).do("fold Ana"))
    await phone.tap("Why?", "The wrong player won", "Ana")
    assert [phone.ui.hosted.night.balance(who) for who in phone.ui.hosted.night.seated] == [
        100,
        -100,
    ]
    assert "Ana wins · Corrected" in phone.texts
    assert "Ben wins" not in phone.texts


@on_phone
async def test_a_side_pot_is_asked_for_and_shown_apart_from_the_main_pot(phone):
    night = Night(3, "suntzu", stack=1000, stacks={"Ana": 100}, variant="holdem", blinds=[10])
    await phone.host(night.do("raise Ben", to=1000).do("call Cy, call Ana"))
    await phone.tap("Ana")
    assert "Main pot: Who won? Ana" in phone.texts
    await phone.tap("Ben")
    assert "Side pot ($18.00): Ben takes $18.00." in phone.texts


@on_phone
async def test_speech_is_off_at_first_and_one_tap_mutes_it(phone):
    await phone.host(Night(3, "cheat"))
    assert phone.draw().speech is None
    await phone.tap("Speak the turns")
    assert phone.ui.pen.say(phone.draw().speech) == "Ana, Aces"
    await phone.tap("Mute")
    assert phone.draw().speech is None


@on_phone
async def test_a_seat_at_a_clubs_table_tells_tonights_balance_from_the_clubs(phone):
    registry, ui = phone.registry, phone.ui
    club, key = await registry.clubs.create("Fridays", "USD")
    await registry.clubs.add_night(club, key, played({"Ana": 515, "Ben": -515}))
    await ui.hosted.take(
        *await registry.clubs.add_night(club, key, played({"Ana": -100, "Ben": 100}))
    )
    assert (
        ui.pen.say(player_note(ui.hosted, ui.hosted.night.seated[1]))
        == "Tonight +$1.00, in the club −$4.15"
    )


@on_phone
async def test_a_clubs_table_says_that_a_payment_waits_to_be_confirmed(phone):
    clubs, hosted = phone.registry.clubs, phone.ui.hosted
    club, key = await clubs.create("Fridays", "USD")
    await hosted.take(*await clubs.add_night(club, key, played({"Ana": -100, "Ben": 100})))
    notice = "Ana has paid: confirm it in Settle up"
    assert notice not in phone.texts
    await claim(hosted.accounts, hosted.key, hosted.accounts.books.debts[0].whole)
    assert notice in phone.texts


@pytest.mark.parametrize("game", [TOURNAMENT, POKER], ids=lambda it: it["game"])
def test_the_clock_is_paused_and_stepped_and_only_its_running_digits_tick(
    game, tmp_path, monkeypatch
):
    host = HostTime(monkeypatch)

    async def scenario(registry):
        phone = await Phone(registry).host(Night(3).enter(game))
        host.now += 19
        assert "19:41" in phone.texts
        assert phone.ui.pen.canvas.ticking.ends == host.now + 1181
        await phone.tap("Set the clock", "Next level", "Next level", "Back a level")
        await phone.tap("A minute more", "A minute less", "A minute less", "Pause")
        host.now += 500
        assert "18:00" in phone.texts
        assert any(text.startswith("Level 2 · paused") for text in phone.texts)
        assert phone.ui.pen.canvas.ticking is None

    in_registry(tmp_path, scenario)


@on_phone
async def test_a_win_is_printed_once_and_what_follows_it_has_the_status(phone):
    await phone.host(Night(2, "ak47", fee=100).do("fold Ana"))
    assert [text for text in phone.texts if "wins" in text] == ["Ben wins"]
    heard = [it.label for it in within(phone.draw().body) if getattr(it, "live_region", None)]
    assert heard == ["Ana folds. Ben wins $0.95"]
    await phone.play({"do": "deal"}, {"do": "undo"})
    assert any(text.startswith("Taken back: Hand 2") for text in phone.texts)
