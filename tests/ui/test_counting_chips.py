"""Counting by colour, and what seats send, on the table's phone with no browser."""

import pytest

from companion.service.registry import Registry
from companion.service.tables import seat_chips, seat_requests
from companion.ui import last_night
from companion.ui.canvas import Canvas
from companion.ui.screen import done
from companion.ui.screens.people import request_strip
from companion.ui.screens.play import table
from companion.ui.session import Session
from companion.ui.theme import Look
from companion.ui.venue import Venue
from engines.refusal import Refusal
from harness.nights import NAMES, Night
from tests.support.registries import in_registry, play

PRICED = {"stack": 1000, "buy_in": 2000}
COLOURS = {"blue": 100, "white": 5, "red": 25}


class Host:
    def __init__(self, registry):
        self.ui = Session(Venue(registry), lambda: None, lambda _: None, lambda _: None)
        self.ui.device._changed = lambda _name: None
        self.seat_question, self.taps = table.arrive(self.ui), 0

    async def opens(self, running, key):
        await self.ui.hosted.take(running, key)
        self.ui.pen.look, self.ui.place.route = Look(320, 568), self.ui.hosted.home
        self.running, self.key = running, key
        return self

    @property
    def targets(self):
        ui = self.ui
        ui.move.carry_over()
        ui.pen.canvas = Canvas()
        if ui.sheets:
            self.sheet = ui.sheets.draw_front()
        else:
            request_strip.strip(ui)
            table.screen(ui, self.seat_question)
        return {ui.pen.say(it.label): it for it in ui.pen.canvas.targets}

    def target(self, name):
        targets = self.targets
        found = [it for said, it in targets.items() if said.startswith(name)]
        assert found, (name, list(targets))
        return targets.get(name, found[0])

    async def tap(self, *names):
        for name in names:
            await done(self.target(name).tap())
            self.taps += 1

    async def seat(self, name):
        guest, key = seat_requests.ask(self.running, name, "")
        await seat_requests.admit(self.running, self.key, guest)
        return self.running.as_seat(key)

    async def hears_count(self, name, chips):
        async with await self.seat(name) as locked:
            await seat_chips.send_count(self.running, locked, chips)

    async def hears_rebuy(self, name):
        async with await self.seat(name) as locked:
            await seat_chips.ask_rebuy(self.running, locked, f"{name} {self.running.version}")

    async def enters(self, **action):
        await play(self.running, self.key, action)

    @property
    def balances(self):
        return list(self.running.view()["balances"].values())

    @property
    def counts(self):
        return list(seat_chips.counts(self.running).values())

    def answer_to(self, at):
        return seat_chips.answer_to(self.running, self.ui.hosted.night.seated[at])


@pytest.fixture
def hosting(tmp_path):
    def run(night, scenario):
        async def play_it(registry):
            await scenario(await Host(registry).opens(*await registry.create(night.record, "")))

        in_registry(tmp_path, play_it)

    return run


def test_stacks_are_counted_by_colour_or_as_a_plain_total(hosting):
    async def scenario(host):
        await host.tap("Count the chips", "By colour", *"14", "Next", *"20", "Plus", "2", "Next")
        await host.tap("6", "Next", "Next", "Next", "8", "Next")
        host.target("White · 5")
        assert host.ui.pen.say(host.sheet.title) == "Cy's chips"
        assert host.ui.pen.say(host.sheet.about) == "2 of 3 counted"
        await done(host.sheet.back())
        host.target("Ana: 1,220: +$4.40")
        await host.tap("9", "00", "Plus", *"80", "Done")
        assert host.balances == [440, -400, -40]

    hosting(Night(3, "chips", **PRICED, colours=COLOURS), scenario)


def test_colours_are_said_at_the_first_count_and_remembered(hosting):
    async def scenario(host):
        await host.tap("Count the chips", *"500", "Next", "By colour", "5", "Black", *"100", "Done")
        await host.tap("Next", *"15", "Next", "Done")
        assert host.balances == [-1000, 1000]
        remembered = last_night.recall(host.ui.device, None, "chips", host.running.table.money)
        assert remembered["colours"] == {"white": 5, "black": 100}

    hosting(Night(2, "chips", **PRICED), scenario)


def test_a_tournament_counts_for_its_deal_by_colour(hosting):
    async def scenario(host):
        await host.tap("Make a deal", "By chips", "By colour", "3", "Black", *"100", "Done")
        await host.tap("Next", *"30", "Next", "Next", *"10", "Next", "Done", "Make the deal")
        assert host.balances == [500, -500]

    hosting(Night(2, "tournament", buy_in=1000), scenario)


def test_going_home_is_by_colour_with_a_total_a_tap_away(hosting):
    async def scenario(host):
        await host.tap("Ana", "Going home", "Blue", "7", "Done")
        host.ui.sheets.clear()
        await host.tap("Ben", "Going home", "Type a total", *"900", "Cash out")
        players = host.running.view()["game"]["players"]
        assert [each["counted"] for each in players.values()] == [700, 900, None]

    hosting(Night(3, "chips", **PRICED, colours=COLOURS), scenario)


@pytest.mark.parametrize(
    ("last", "taps"),
    [(1000, ["Count the chips", "Done"]), (920, ["Count the chips", "Share the gap", "Done"])],
)
def test_eight_who_count_their_own_need_at_most_five_taps(hosting, last, taps):
    async def scenario(host):
        for name, chips in zip(NAMES, [1500, 500, 0, 2000, 1000, 1000, 1000, last], strict=False):
            await host.hears_count(name, chips)
        assert host.balances == [0] * 8
        await host.tap(*taps)
        assert host.taps <= 5
        assert host.balances[:2] == ([1000, -1000] if last == 1000 else [1020, -980])

    hosting(Night(8, "chips", **PRICED, colours=COLOURS), scenario)


def test_a_count_that_arrives_never_disturbs_what_the_host_types(hosting):
    async def scenario(host):
        await host.tap("Count the chips", *"12")
        await host.hears_count("Ben", 800)
        await host.hears_count("Ana", 1100)
        await host.tap("00", "Done")
        assert host.balances == [400, -400]

    hosting(Night(2, "chips", **PRICED), scenario)


def test_a_count_that_changes_is_never_booked_unseen(hosting):
    async def scenario(host):
        await host.hears_count("Ana", 1000)
        await host.hears_count("Ben", 900)
        await host.tap("Count the chips")
        seen = host.target("Share the gap").offer
        await host.hears_count("Ben", 800)
        assert host.target("Share the gap").offer != seen
        await host.tap("Share the gap")
        await host.hears_count("Ben", 700)
        host.target("Ben: 700")  # Back from the question of who shares it.
        assert host.balances == [0, 0]

    hosting(Night(2, "chips", **PRICED), scenario)


def test_one_zero_too_many_is_doubted(hosting):
    async def scenario(host):
        for name, chips in zip(NAMES, [2000, 1800, 1000], strict=False):
            await host.hears_count(name, chips)
        await host.tap("Count the chips", "Share the gap")
        reason = host.ui.pen.say(host.ui.move.draft.field.reason)
        assert reason == "It would add up if Ana had 200, and not 2,000."

    hosting(Night(3, "chips", **PRICED), scenario)


def test_a_count_holds_until_its_player_buys_or_the_game_ends(hosting):
    async def scenario(host):
        await host.hears_count("Ana", 700)
        await host.enters(do="rebuy", by="Ben", amount=1000)
        assert host.counts == [700]
        await host.enters(do="rebuy", by="Ana", amount=1000)
        assert host.counts == []
        await host.hears_count("Ana", 1700)
        await host.enters(do="undo")
        assert host.counts == []
        await host.hears_count("Ana", 700)
        await host.tap("Ana", "Going home", "Cash out 700")
        assert host.counts == []
        await host.enters(do="undo")
        assert host.counts == [700]
        await host.enters(do="void")
        await host.enters(do="deal")
        assert host.counts == []

    hosting(Night(2, "chips", **PRICED, colours=COLOURS), scenario)


def test_what_seats_sent_survives_a_restart(hosting):
    async def scenario(host):
        await host.hears_count("Ana", 700)
        await host.hears_rebuy("Ben")
        restarted = Registry(host.running.store)
        again = await Host(restarted).opens(await restarted.open(host.running.code, ""), host.key)
        assert (again.counts, again.answer_to(1)) == ([700], "waiting")

    hosting(Night(2, "chips", **PRICED), scenario)


@pytest.mark.parametrize(
    "night",
    [
        Night(3, "chips", **PRICED),
        Night(3, "tournament", buy_in=2000).do("out", players=["Ben"]),
        Night(3, "suntzu", **PRICED, ante=5).do("void"),
    ],
    ids=["chips", "tournament", "poker"],
)
def test_a_rebuy_is_answered_in_one_tap_and_bought_once(hosting, night):
    async def scenario(host):
        version = host.running.version
        await host.hears_rebuy("Ben")
        await host.tap("No")
        assert (host.running.version, host.answer_to(1)) == (version, "no")
        await host.hears_rebuy("Ben")
        yes = host.target("Yes")
        await done(yes.tap())
        with pytest.raises(Refusal):
            await done(yes.tap())
        assert (host.running.version, host.answer_to(1)) == (version + 1, "yes")
        await host.enters(do="undo")
        assert host.answer_to(1) == "waiting"

    hosting(night, scenario)


def test_a_yes_that_changes_the_prize_of_someone_who_is_out_says_so_first(hosting):
    async def scenario(host):
        await host.hears_rebuy("Ben")
        await host.tap("Yes")
        assert host.answer_to(1) == "waiting"
        assert host.ui.sheets.draw_front().body[0].value == "This changes the prize of Cy."
        await host.tap("Yes")
        assert (host.answer_to(1), host.ui.sheets.draw_front()) == ("yes", None)

    night = Night(3, "tournament", buy_in=2000, prizes=[50, 30, 20])
    hosting(night.do("out", players=["Cy"]), scenario)


def test_a_rebuy_that_the_host_enters_by_hand_meets_the_request(hosting):
    async def scenario(host):
        await host.hears_rebuy("Ben")
        await host.enters(do="rebuy", by="Ben", amount=500)
        assert not request_strip.is_asking(host.ui.hosted)

    hosting(Night(2, "chips", **PRICED), scenario)


def test_in_poker_the_table_is_asked_once_the_hand_is_over(hosting):
    async def scenario(host):
        await host.hears_rebuy("Ben")
        assert not request_strip.is_asking(host.ui.hosted)
        await host.enters(do="void")
        assert request_strip.is_asking(host.ui.hosted)

    hosting(Night(2, "suntzu", **PRICED, ante=5), scenario)
