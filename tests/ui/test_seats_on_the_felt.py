"""Where the seats lie, and what they and the middle show."""

from dataclasses import replace

import flet as ft

from companion.ui.screens.play import display_settings
from companion.ui.theme import Look
from harness.nights import NAMES, Night, start
from tests.support.table_phone import PHONE, TABLET, on_phone, within


@on_phone
async def test_seats_face_their_players_and_stay_put(phone):
    await phone.host(Night(6, "ak47", fee=100))
    before = phone.seats
    assert [before[who][2] for who in NAMES[:6]] == [0, 1, 1, 2, 3, 3]
    await phone.tap("See cards", "Call")
    assert phone.seats == before
    await phone.play({"do": "void"}, {"do": "sit_out", "player": "Ben"})
    assert phone.seats == before
    await phone.tap("Next hand")
    assert phone.seats == before
    assert "sitting out" in phone.texts
    phone.ui.device.remember(display_settings.UPRIGHT, True)
    assert {turns for _, _, turns in phone.seats.values()} == {0}


@on_phone
async def test_seats_keep_their_edges_in_a_game_that_only_some_can_play(phone):
    def edges():
        return {who: turns for who, (_, _, turns) in phone.seats.items()}

    await phone.host(Night(6, "ak47", fee=100), Look(320, 568))
    before = edges()
    suits = {"Ben": "s", "Cy": "h", "Di": "d", "Flo": "c"}
    await phone.play({"do": "void"}, start("anglesey", "Ben", suits=suits) | {"players": [*suits]})
    assert edges() == before


def upside_down(phone):
    """What is written for the far end, apart from the seats there."""
    boxes = [it for it in within(phone.draw().body) if getattr(it, "quarter_turns", 0) == 2]
    turned = [it for box in boxes if box.left is None for it in within(box)]
    return [it.value for it in turned if isinstance(it, ft.Text)]


@on_phone
async def test_only_a_pot_is_mirrored_and_nothing_else_is_shown_twice(phone):
    await phone.host(Night(3, "suntzu", variant="holdem", stack=1000, blinds=[5, 10]))
    assert upside_down(phone) == ["$0.15"]
    assert sum("to act" in text for text in phone.texts) == 1
    named = [getattr(it, "semantics_label", None) for it in within(phone.draw().body)]
    assert "Ace of spades" not in named  # It has a button, and so no picture on the felt.
    for night in (Night(3, "cheat"), Night(3, "chips", stack=1000)):
        assert upside_down(await phone.host(night)) == []


@on_phone
async def test_ak47_says_its_multiplier_and_its_limits_in_words(phone):
    await phone.host(Night(3, "ak47", fee=1000).do("call Ana"))
    said = {"4× the fee; hands open at $10,240.00", "blind · 3 left", "blind · 4 left"}
    assert said <= {*phone.texts}


@on_phone
async def test_felduz_is_a_race_with_nothing_turned(phone):
    night = Night(2, "felduz", stack=500, ante=10)
    night.do("open Ana", cards=list("KQJ")).do("open Ben", cards=list("234"))
    phone.ui.device.remember(display_settings.BUTTONS_TURN, True)
    await phone.host(night)
    lanes = phone.seats
    await phone.tap("6")
    assert {"Pot $0.20", "33", "7 short · $4.90", "9", "31 short · $4.90"} <= {*phone.texts}
    assert phone.seats == lanes
    assert not any(getattr(it, "quarter_turns", 0) for it in within(phone.draw().body))


@on_phone
async def test_four_lanes_fit_under_a_lessons_advice_on_a_small_phone(phone):
    night = Night(4).enter(start("felduz", "Di", stack=500, ante=10) | {"do": "teach"})
    night.do("practise", dealer="Di", players=NAMES[:4])
    for who, cards in zip(NAMES, ("KQJ", "234", "567", "KQJ"), strict=False):
        await phone.host(night, Look(320, 568))
        assert not any(getattr(it, "scroll", None) for it in within(phone.draw().body))
        assert len({*phone.seats.values()}) == 4
        night.do(f"open {who}", cards=list(cards))


@on_phone
async def test_a_reshuffle_is_said_once_on_the_smallest_felt(phone):
    options = {"suits": dict(zip(NAMES, "shd", strict=False))}
    taught = Night(3).enter(start("anglesey", "Cy", suits={}) | {"do": "teach"})
    taught.do("practise", dealer="Cy", players=NAMES[:3], options=options)
    real = Night(3, "anglesey", **options)
    for night, look in ((taught, Look(320, 568)), (real, Look(568, 320))):
        for _ in range(5):
            night.do("round", winners=["Ana"]).do("swap Ana", with_="h", face="Q")
        await phone.host(night, look)
        assert sum("deal each dummy five" in text for text in phone.texts) == 1


@on_phone
async def test_a_hint_goes_once_it_has_been_used(phone):
    hint = "Lost your place? Tap whoever is due."
    assert hint in (await phone.host(Night(3, "cheat"))).texts
    await phone.tap("Cy", "3")
    assert hint not in (await phone.host(Night(3, "ak47", fee=100))).texts
    assert "Tap a seat to rebuy or go home" in (await phone.host(Night(3, "chips", stack=10))).texts


@on_phone
async def test_each_seat_in_cheat_shows_the_ranks_that_it_has_coming(phone):
    await phone.host(Night(4, "cheat", counts=False), TABLET)
    assert {"A  5  9  K  4", "4  8  Q  3  7"} <= {*phone.texts}
    texts = (it for it in within(phone.draw().body) if isinstance(it, ft.Text))
    underlined = {span.text for it in texts for span in it.spans or () if span.style}
    assert underlined == {"6", "9"}
    await phone.host(Night(4, "cheat").do("play Ana", count=2), TABLET)
    assert {"11 cards", "5  9  K  4  8"} <= {*phone.texts}


@on_phone
async def test_a_dummy_takes_the_seat_of_someone_who_sits_out(phone):
    suits = dict(zip(NAMES, "shdc", strict=False))
    await phone.host(Night(4, "anglesey", suits=suits))
    before = phone.seats
    del suits["Ben"]
    again = {"do": "deal", "options": {"suits": suits}}
    await phone.play({"do": "void"}, {"do": "sit_out", "player": "Ben"}, again)
    before["Dummy"] = before.pop("Ben")
    assert phone.seats == before


@on_phone
async def test_seats_stay_put_when_someone_leaves_and_when_the_hand_ends(phone):
    await phone.host(Night(3, "anglesey", suits=dict(zip(NAMES, "shd", strict=False))))
    before = phone.seats
    await phone.play({"do": "forfeit", "by": "Ben"}, {"do": "leave", "player": "Ben"})
    assert phone.seats == before
    await phone.play({"do": "void"})
    assert phone.seats == before


@on_phone
async def test_a_fifth_player_who_is_dealt_into_anglesey_has_a_seat_upright(phone):
    night = Night(4, "anglesey", suits=dict(zip(NAMES, "shdc", strict=False)))
    suits = {"Ana": "s", "Ben": "h", "Cy": "d", "Eli": "c"}
    night.do("void").do("join", player="Eli").do("deal", players=[*suits], options={"suits": suits})
    phone.ui.device.remember(display_settings.UPRIGHT, True)
    assert (await phone.host(night)).seats.keys() == suits.keys()


@on_phone
async def test_a_tablet_has_the_balances_and_the_moves_before_the_last(phone):
    night = Night(3, "ak47", fee=100, rake_percent=0).do("fold Ana, fold Ben, deal, call Ben")
    beside = {"TONIGHT", "Ana folds"}
    assert beside.isdisjoint((await phone.host(night)).texts)
    assert beside <= set((await phone.host(night, TABLET)).texts)


@on_phone
async def test_a_win_makes_no_entrance_for_someone_who_wants_less_motion(phone):
    def durations():
        found = within(phone.draw().body)
        return [it.duration for it in found if isinstance(it, ft.AnimatedSwitcher)]

    await phone.host(Night(2, "ak47", fee=100).do("fold Ana"))
    assert durations() == [450]
    phone.ui.pen.look = replace(PHONE, still=True)
    assert durations() == [0]
