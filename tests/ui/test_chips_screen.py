"""Buying, counting and cashing out chips, on the table's phone."""

from companion.ui.screens.setup import next_game
from harness.nights import Night
from tests.support.table_phone import on_phone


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
    assert phone.ui.pen.say(phone.ui.hosted.table.latest).startswith("Cy cashes out 2 chips:")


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
