"""The table screen, drawn and tapped with no browser."""

import random
from dataclasses import replace

import flet as ft
import pytest

from companion.service.payment_commands import claim
from companion.table.offers import hand_offers
from companion.ui.screen import done
from companion.ui.screens.people.players import player_note
from companion.ui.screens.play import display_settings
from companion.ui.screens.setup import next_game
from companion.ui.theme import Look
from companion.ui.widgets.short_names import shortened
from engines.actions import Forfeit
from engines.ak47.actions import See
from engines.registry import GAMES
from harness.clubs import played
from harness.nights import NAMES, Night, start
from harness.random_nights import random_action
from harness.toss import TOSS
from tests.support.clocks import LEVELS, POKER, TOURNAMENT, HostTime
from tests.support.registries import in_registry
from tests.support.table_phone import PHONE, Phone, on_phone, says, within

LONG_NAMES = ["Alexandra Montague", "Bartholomew", "Christopher", "Christophe", "Konstantina"]
LONG_NAMES += ["Maximiliano", "Wilhelmina", "Ravindranath", "Anastasiya", "Guillermo"]
TABLET = Look(1024, 768)
SCREENS = [Look(320, 568), replace(PHONE, text_scale=1.5), Look(844, 390), TABLET, Look(768, 1024)]


async def begun_within_two_taps(phone):
    phone.begun.clear()
    for first in phone.targets:
        if phone.ui.pen.say(first.label) == "Judge a showdown":
            continue
        await done(first.tap())
        if phone.ui.sheets or phone.naming.move or phone.naming.opener:
            for second in phone.targets:
                await done(second.tap())
        phone.start_afresh()
    return phone.begun


def only_note_what_is_begun(phone):
    phone.begun = set()
    phone.ui.move.begin = lambda prompt, *_, **__: done(phone.begun.add(prompt.name))
    phone.ui.move.keep = lambda _, prompt: phone.begun.add(prompt.name)
    phone.ui.hosted.log.enter = lambda _: done(None)


@pytest.mark.slow
@pytest.mark.parametrize("game", list(GAMES))
def test_every_move_is_two_taps_from_its_start_and_no_button_is_small(game, tmp_path):
    async def scenario(registry):
        rng, seen = random.Random(game), set()
        for players in (3, 12):
            phone = await Phone(registry).host(Night(players))
            only_note_what_is_begun(phone)
            for _ in range(30):
                await phone.play(random_action(rng, phone.ui.hosted.table, [game]))
                phone.ui.pen.look = rng.choice(SCREENS)
                phone.ui.device.remember(display_settings.UPRIGHT, rng.random() < 0.3)
                phone.ui.device.remember(display_settings.BUTTONS_TURN, rng.random() < 0.5)
                phone.start_afresh()
                for it in within(phone.draw().body):
                    if isinstance(it, ft.FilledButton):
                        assert min(it.width, it.height) >= 48, (says(it), phone.ui.pen.look)
                    if isinstance(it, ft.Container) and it.on_click:  # A seat, or a card's place.
                        box = next(each for each in within(it) if getattr(each, "width", None))
                        assert min(box.width, box.height) >= 48, phone.ui.pen.look
                offers = [
                    each for each in hand_offers(phone.ui.hosted.night) if each.place != "menu"
                ]
                offers = [each for each in offers if each.kind is not Forfeit]  # One tap further.
                if (
                    offers and phone.ui.hosted.night.playing.hand.turn is None
                ):  # Seats name the winner.
                    offers = [each for each in offers if each.kind is not See]
                kinds = frozenset((each.kind, each.way) for each in offers)
                if offers and kinds not in seen:
                    seen.add(kinds)
                    assert {each.name for each in offers} <= await begun_within_two_taps(phone)
        assert seen

    in_registry(tmp_path, scenario)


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
    await phone.host(Night(4, "cheat").do("play Ana", count=2), TABLET)
    assert {"11 cards", "5  9  K  4  8"} <= {*phone.texts}


@on_phone
async def test_with_turns_only_the_whole_felt_is_next(phone):
    def felt():
        return [it for it in phone.targets if getattr(it.control, "content", None) and wide(it)]

    def wide(target):
        return any((getattr(it, "height", 0) or 0) > 400 for it in within(target.control))

    await phone.host(Night(4, "cheat"))
    assert not felt()
    await phone.host(Night(4, "cheat", counts=False))
    await done(felt()[0].tap())
    assert "Ben plays Twos" in phone.texts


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


def small_print(phone):
    texts = [it for it in within(phone.draw().body) if isinstance(it, ft.Text)]
    return [(it.value, it.size) for it in texts if it.value and it.size < 12]


@on_phone
async def test_no_print_is_small_on_the_smallest_phone_with_long_names(phone):
    first, second, third, fourth = LONG_NAMES[:4]
    lie = Night(LONG_NAMES, "cheat").enter({"do": "play", "by": first, "count": 2})
    nights = [
        Night(LONG_NAMES, "ak47", fee=1000),
        Night(LONG_NAMES, "suntzu", variant="holdem", stack=123_450, blinds=[50, 100]),
        Night(LONG_NAMES, "suntzu", variant="holdem", stack=123_450, levels=LEVELS),
        Night(LONG_NAMES, "tournament", buy_in=1000, levels=LEVELS),
        Night(LONG_NAMES, "chips", stack=1000, playing="suntzu"),
        Night(LONG_NAMES[:4], "felduz", stack=500, ante=10),
        Night(LONG_NAMES[:4], "anglesey", suits={first: "s", second: "h", third: "d", fourth: "c"}),
        lie,
    ]
    for night in nights:
        assert small_print(await phone.host(night, Look(320, 568))) == []
    assert "2 in the pile" in phone.texts
    await phone.play({"do": "challenge", "by": second})
    assert small_print(phone) == []
    assert any(text.endswith(f"{first} takes the pile") for text in phone.texts)


@on_phone
async def test_names_that_look_alike_are_told_apart_in_a_lap(phone):
    names = ["Bartholomew-Jones 1", "Bartholomew-Jones 2", "Cy"]
    await phone.host(Night(names, "ak47", fee=100), Look(320, 568))
    await phone.tap("Cy")
    rows = [it for part in phone.ui.sheets.draw_front().body for it in within(part)]
    shown = [it for it in rows if isinstance(it, ft.Text) and it.value.startswith("Bar")]
    assert [(it.value[-1], it.size >= 12) for it in shown] == [("1", True), ("2", True)]


@on_phone
async def test_a_fifth_player_who_is_dealt_into_anglesey_has_a_seat_upright(phone):
    night = Night(4, "anglesey", suits=dict(zip(NAMES, "shdc", strict=False)))
    suits = {"Ana": "s", "Ben": "h", "Cy": "d", "Eli": "c"}
    night.do("void").do("join", player="Eli").do("deal", players=[*suits], options={"suits": suits})
    phone.ui.device.remember(display_settings.UPRIGHT, True)
    assert (await phone.host(night)).seats.keys() == suits.keys()


@on_phone
async def test_a_latecomer_to_real_chips_is_asked_to_buy_in(phone):
    await phone.host(Night(2, "chips", stack=1000).do("join", player="Cy"))
    assert "without Cy" in phone.texts
    await phone.tap("Cy buys in", "1", "0", "Buy")
    assert phone.ui.hosted.night.playing.hand.in_play == 3000
    assert not {"without Cy", "Cy buys in"} & {*phone.texts}


async def counting(phone):
    await phone.host(Night(2, "chips", stack=10, buy_in=100))
    await phone.tap("Count the chips")
    return lambda: [phone.ui.pen.say(it.label) for it in phone.targets][:2]


@on_phone
async def test_after_an_undo_a_digit_replaces_a_count_and_does_not_add_to_it(phone):
    rows = await counting(phone)
    await phone.tap("1", "9", "Next", "1", "Done")
    await phone.play({"do": "undo"})
    await phone.tap("Count the chips", "1")
    assert rows() == ["Ana: 19: +$0.90", "Ben: 1: −$0.90"]


@on_phone
async def test_a_count_that_was_half_typed_or_has_been_overtaken_does_not_come_back(phone):
    rows = await counting(phone)
    await phone.tap("1", "2", "Next", "3")
    phone.ui.sheets.close()
    await phone.tap("Count the chips")
    assert rows() == ["Ana: 12: +$0.20", "Ben"]
    phone.ui.sheets.close()
    await phone.play({"do": "rebuy", "by": "Ana", "amount": 10})
    await phone.tap("Count the chips")
    assert rows() == ["Ana: –", "Ben"]


@on_phone
async def test_an_amount_is_replaced_after_an_undo_and_gone_after_a_closed_sheet(phone):
    await phone.host(Night(3, "chips", stack=10, buy_in=100))
    await phone.tap("Cy", "Going home", "7")
    phone.ui.sheets.close()
    await phone.tap("Cy", "Going home", "1", "Cash out", "Settle later")
    await phone.play({"do": "undo"})
    await phone.tap("Cy", "Going home", "2", "Cash out")
    assert phone.ui.pen.say(phone.ui.hosted.table.latest).startswith("Cy cashes out 2:")


@on_phone
async def test_a_player_with_no_chips_is_left_out_by_name_and_offered_a_rebuy(phone):
    night = Night(3, "suntzu", stack=1000, stacks={"Ana": 10}, variant="holdem", ante=10)
    await phone.host(night.do("forfeit Ana, forfeit Ben"))
    assert "without Ana" in phone.texts

    setup = next_game.arrive_for_hand(phone.ui)
    phone.screen = lambda: next_game.screen(phone.ui, setup)
    assert any(text.startswith("without Ana") for text in phone.texts)
    await phone.tap("Players")
    assert "Ana · no chips" in [phone.ui.pen.say(it.label) for it in phone.targets]
    await phone.tap("Ana", "5", "Buy", "Deal")
    assert phone.ui.hosted.night.playing.hand.seats == phone.ui.hosted.night.seated


@on_phone
async def test_fold_keeps_its_corner_and_no_paid_button_takes_a_free_ones_place(phone):
    def apart(one, other):
        return one[0] != other[0] or one[2] <= other[1] or other[2] <= one[1]

    await phone.host(Night(3, "ak47", fee=100))
    assert phone.place_of("Fold")[:2] == (0, 0)
    free = [phone.place_of("See cards")]
    await phone.tap("See cards", "Call", "See cards", "Call", "See cards")
    paid = [phone.place_of(label) for label in ("Call", "Raise", "Sideshow")]
    await phone.tap("Sideshow")
    free += [phone.place_of("Refuse"), phone.place_of("Accept")]
    assert all(apart(one, other) for one in free for other in paid)

    await phone.host(Night(2, "suntzu", variant="holdem", stack=1000, blinds=[5, 10]))
    paid = [phone.place_of("Call"), phone.place_of("Raise")]
    fold = phone.place_of("Fold")
    await phone.tap("Call")
    assert all(apart(phone.place_of("Check"), other) for other in paid)
    assert phone.place_of("Fold") == fold
    assert fold[:2] == (0, 0)

    felduz = Night(2, "felduz", stack=500, ante=10)
    felduz.do("open Ana", cards=list("KQJ")).do("open Ben", cards=list("234"))
    await phone.host(felduz.do("bet Ana", amount=10))
    assert phone.place_of("I don't want to")[:2] == (0, 0)


@on_phone
async def test_buttons_turn_to_whoever_is_due_and_a_tablet_brings_them_to_that_edge(phone):
    def call():
        return phone.turned(lambda it: isinstance(it, ft.FilledButton) and says(it)).get("Call")

    await phone.host(Night(4, "ak47", fee=100).do("call Ana"))
    assert call() is None
    phone.ui.device.remember(display_settings.BUTTONS_TURN, True)
    assert (call().quarter_turns, call().left) == (1, None)
    phone.ui.pen.look = TABLET
    boxes = []
    for _ in range(4):
        boxes.append(call())
        await phone.tap("Call")
    left, top, right, bottom = boxes
    assert [box.quarter_turns for box in boxes] == [1, 2, 3, 0]
    assert left.left < top.left < right.left
    assert top.top < left.top < bottom.top


@on_phone
async def test_who_called_is_no_longer_asked_once_the_table_has_moved_on(phone):
    await phone.host(Night(4, "cheat").do("play Ana", count=1))
    await phone.tap("Cheat!")
    assert "Who called “Cheat!”? Tap their seat." in phone.texts
    await phone.play({"do": "play", "by": "Ben", "count": 1})
    assert "Cy plays Threes" in phone.texts
    await phone.tap("Di")
    assert phone.ui.hosted.table.version == 3


@on_phone
async def test_a_seats_rare_things_are_reached_from_its_lap(phone):
    await phone.host(Night(4, "ak47", fee=100))
    await phone.tap("Cy", "More", "Forfeit")
    assert phone.ui.pen.say(phone.ui.hosted.table.latest) == "Cy forfeits"
    assert not phone.ui.sheets


@on_phone
async def test_a_tablet_has_the_balances_and_the_moves_before_the_last(phone):
    night = Night(3, "ak47", fee=100, rake_percent=0).do("fold Ana, fold Ben, deal, call Ben")
    beside = {"TONIGHT", "Ana folds"}
    assert beside.isdisjoint((await phone.host(night)).texts)
    assert beside <= set((await phone.host(night, TABLET)).texts)


@on_phone
async def test_speech_is_off_at_first_and_one_tap_mutes_it(phone):
    await phone.host(Night(3, "cheat"))
    assert phone.draw().speech is None
    await phone.tap("Speak the turns")
    assert phone.ui.pen.say(phone.draw().speech) == "Ana, Aces"
    await phone.tap("Mute")
    assert phone.draw().speech is None


@on_phone
async def test_a_win_makes_no_entrance_for_someone_who_wants_less_motion(phone):
    def durations():
        found = within(phone.draw().body)
        return [it.duration for it in found if isinstance(it, ft.AnimatedSwitcher)]

    await phone.host(Night(2, "ak47", fee=100).do("fold Ana"))
    assert durations() == [450]
    phone.ui.pen.look = replace(PHONE, still=True)
    assert durations() == [0]


@pytest.mark.parametrize("room", [6, 8, 11])
def test_names_that_are_cut_short_still_differ(room):
    names = ["Christopher", "Christophe", "Christina", "Chris", "Chris Evans", "Chris Evert"]
    names += ["Bartholomew 1", "Bartholomew 2", "कृष्णमूर्ति", "कृष्णमोहन"]
    short = shortened(names, lambda name: len(name) <= room)
    assert len(set(short)) == len(names), short
    assert max(map(len, short)) <= room
    assert short[3] == "Chris"


@on_phone
async def test_a_small_seat_keeps_its_chips_whole_and_drops_the_word_for_them(phone):
    night = Night(10, "suntzu", variant="holdem", stack=1_234_500, ante=100)
    await phone.host(night.do("void"), Look(320, 568))
    assert "$12,345.00" in phone.texts


@on_phone
async def test_the_pile_is_counted_on_the_smallest_felt(phone):
    await phone.host(Night(4, "cheat").do("play Ana", count=3), Look(320, 568))
    assert "3 in the pile" in phone.texts


@on_phone
async def test_names_too_long_for_their_buttons_are_left_to_their_seats(phone):
    for first, asked in (("Ana", "Who won?"), ("Konstantina", "Who won? Tap their seat.")):
        night = Night([first, "Ben", "Cy", "Di"], "suntzu", variant="holdem", stack=100, ante=100)
        await phone.host(night, Look(320, 568))
        assert asked in phone.texts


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


@on_phone
async def test_going_back_from_a_doubt_keeps_what_was_typed(phone):
    await phone.host(Night(3, "chips", stack=3000, buy_in=2000))
    await phone.tap("Ana", "Going home", *"14500", "Cash out", "Go back", "Delete", "Cash out")
    assert phone.ui.hosted.night.playing.hand.counted == {phone.ui.hosted.night.seated[0]: 1450}


@on_phone
async def test_set_up_questions_an_ante_above_every_stack(phone):
    await phone.host(Night(2, "felduz", stack=100, ante=500).do("void"))
    setup = next_game.arrive_for_hand(phone.ui)
    phone.screen = lambda: next_game.screen(phone.ui, setup)
    await phone.tap("Deal", "Go back")
    assert not phone.ui.hosted.night.in_hand
    await phone.tap("Deal", "Deal anyway")
    assert phone.ui.hosted.night.in_hand


@on_phone
async def test_once_a_game_is_played_out_the_main_button_finishes_the_night(phone):
    counted = Night(2, "chips", stack=100).do("finish", chips={"Ana": 150, "Ben": 50})
    await phone.host(counted)
    assert phone.place_of("Finish the night")[0] == 0
    await phone.tap("More", "Play again")
    assert phone.ui.hosted.night.in_hand
    folded = Night(2, "ak47", fee=100).do("fold Ana")
    await phone.host(folded)
    assert phone.place_of("Next hand")[0] == 0
    await phone.host(folded.do("end"))
    assert phone.place_of("Finish the night")[0] == 0
    await phone.host(Night(2))
    assert phone.place_of("Choose a game")[0] == 0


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
