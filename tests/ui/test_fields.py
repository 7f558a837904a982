"""Every field of every prompt is drawn, and its buttons give the answer that was meant."""

import asyncio
import random
from collections import Counter

import flet as ft
import pytest

from companion.table.offers import offers
from companion.ui.canvas import Canvas
from companion.ui.screen import done
from companion.ui.session import Session
from companion.ui.setups.rows import Number
from companion.ui.theme import Look
from companion.ui.venue import Venue
from engines.cards import SUIT_NAMES, rank_name
from engines.fields import Amount, Cards, Choice, Counts, Doubt, Players, Text
from engines.prompts import Draft
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Message, side_by_side
from harness.nights import Night
from harness.random_answers import answer
from harness.random_nights import money_prompts, random_action

SCREENS = [Look(320, 568), Look(390, 844, text_scale=1.5), Look(844, 390), Look(1180, 820)]


def controls_in(control):
    """Pictures that are drawn only when they change are drawn here too."""
    yield control
    if hasattr(control, "fn"):
        yield from controls_in(control.fn(*control.args))
    for child in [getattr(control, "content", None), *getattr(control, "controls", ())]:
        if isinstance(child, ft.BaseControl):
            yield from controls_in(child)


class Finger:
    """Taps the front sheet's buttons by their names, with no browser."""

    def __init__(self, table, look=SCREENS[0]):
        self.queued = []
        self.ui = ui = Session(
            Venue(registry=None), lambda: None, self.queued.append, lambda _: None
        )
        ui.pen.look = look
        ui.place.own_wording = table.wording

    def draw(self):
        self.ui.pen.canvas = Canvas()
        sheet = self.ui.sheets.draw_front()
        return sheet, [(self.ui.pen.say(it.label), it) for it in self.ui.pen.canvas.targets]

    @property
    def names(self):
        return [name for name, _ in self.draw()[1]]

    async def tap(self, *names):
        for words in names:
            name = words if isinstance(words, str) else self.ui.pen.say(words)
            starts = (f"{name}:", f"{name} ·", f"{name}, chosen")
            targets = self.draw()[1]
            found = [it for said, it in targets if said == name]
            found += [it for said, it in targets if said.startswith(starts)]
            assert found, (name, self.names)
            await done(found[0].tap())

    async def type(self, number, *, money):
        whole, _, cents = (
            self.ui.pen.money.plain(abs(number)) if money else str(abs(number))
        ).partition(".")
        await self.tap(*whole)
        if cents.strip("0"):
            await self.tap("Decimal point", *cents)

    async def give(self, field, value):
        if isinstance(field, Choice):
            option = next(option for option in field.options if option.value == value)
            await self.tap(side_by_side(option.label, option.detail))
        elif isinstance(field, Players):
            await self.tap(*(who for who in field.among if (who in value) != (who in field.chosen)))
            await self.tap("Done")
        elif isinstance(field, Amount):
            await self.type(value, money=field.money)
            await self.tap(field.confirm(field.shown(value)))
        elif isinstance(field, Counts):
            await self.give_counts(field, value)
        elif isinstance(field, Cards):
            await self.give_cards(field, value)
        else:
            (box,) = self.draw()[0].body
            box.value = value
            box.on_change(ft.Event("change", box))
            await done(self.queued.pop()())
            await self.tap("Done")

    async def give_counts(self, field, counts):
        for row in field.rows:
            await self.tap(row.label)
            await self.type(counts[row.key], money=field.money)
            if (counts[row.key] < 0) != ((row.offered or 0) < 0):
                await self.tap("Plus or minus")
        review = field.review and field.review(counts)
        await self.tap((review and review.done) or "Done")

    async def give_cards(self, field, hands):
        for row in field.rows:
            if row.key not in hands:
                await self.tap(row.skip)
                continue
            for card in hands[row.key]:
                await self.tap(rank_name(card[0]), *(SUIT_NAMES[suit] for suit in card[1:]))
            if len(hands[row.key]) < row.size and len(field.rows) > 1:
                await self.tap("Next")
        if self.ui.move.draft and self.ui.move.draft.field == field:
            await self.tap("Done")


def an_answer(rng, draft):
    """One that is accepted, with its players in seat order as the sheet lists them."""
    field = draft.field
    for _ in range(30):
        value = answer(rng, field)
        if isinstance(field, Players):
            value = tuple(who for who in field.among if who in value)
        try:
            return value, draft.answer(value)
        except Refusal:
            continue
    return None, None


async def answer_by_taps(rng, table, prompt, seen):
    finger, results, draft = Finger(table, rng.choice(SCREENS)), [], Draft(prompt)
    await finger.ui.move.begin(prompt, lambda: [prompt], results.append)
    while draft.field is not None:
        field = draft.field
        sheet, targets = finger.draw()
        assert len({it.offer for _, it in targets}) == len(targets)
        for part in (*sheet.body, *sheet.footer):
            for control in controls_in(part):
                if isinstance(control, ft.FilledButton):
                    assert min(control.width, control.height) >= 48, (prompt, finger.ui.pen.look)
        value, draft = an_answer(rng, draft)
        if draft is None:
            return
        await finger.give(field, value)
        seen[type(field)] += 1
    assert results == [draft.result]


@pytest.mark.slow
def test_every_field_of_random_play_can_be_answered_by_its_buttons():
    seen, tried = Counter(), Counter()

    async def play(game, seed):
        rng = random.Random(seed)
        night = Night(rng.randint(2, 10))
        for _ in range(120):
            night.enter(random_action(rng, night.table, [game]))
            money = money_prompts(rng, night.table)
            for prompt in (*offers(night.table), *money, *GAMES[game].guide.judges(None)):
                kind = (prompt.label,) if prompt in money else (game, prompt.kind, prompt.way)
                if tried[kind] <= seed and Draft(prompt).field:
                    tried[kind] += 1
                    await answer_by_taps(rng, night.table, prompt, seen)

    for game in GAMES:
        for seed in range(2):
            asyncio.run(play(game, seed))
    assert set(seen) == {Choice, Players, Amount, Counts, Cards, Text, Doubt}


def test_a_number_outside_its_limits_cannot_be_confirmed_and_a_refusal_loses_nothing():
    finger, taken = Finger(Night(2).table), []

    def take(amount):
        if amount == 1300:
            raise Refusal("bad_amount", Message("Done"))
        taken.append(amount)

    async def walk():
        number = Number("fee", Message("How many?"), 250, take, money=True, low=200, high=5000)
        await finger.ui.move.ask(lambda: number.field, take)
        assert "Use $2.50" in finger.names
        await finger.tap("1")
        assert not [name for name in finger.names if name.startswith("Use")]
        await finger.tap("3")
        with pytest.raises(Refusal):
            await finger.tap("Use $13.00")
        await finger.tap("Decimal point", "5", "Use $13.50")

    asyncio.run(walk())
    assert (taken, finger.ui.sheets) == ([1350], [])


def test_who_was_equal_for_the_high_is_not_ticked_for_the_low():
    night = Night(3, "suntzu", stack=1000, variant="omaha8", blinds=[10])
    night.do("raise Ben", to=1000).do("call Cy, call Ana")
    prompt = next(each for each in offers(night.table) if each.kind.do == "showdown")
    finger, results = Finger(night.table), []

    async def walk():
        await finger.ui.move.begin(prompt, lambda: [prompt], results.append)
        await finger.tap("Equal hands", "Ana", "Ben", "Done", "Equal hands", "Ben", "Cy", "Done")

    asyncio.run(walk())
    entered = night.table.written(results[0])
    assert (entered["ranking"], entered["low_ranking"]) == ([["Ana", "Ben"]], [["Ben", "Cy"]])
