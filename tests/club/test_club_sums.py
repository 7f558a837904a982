"""A club's balances are the sum of its logs, whatever is undone, amended, renamed or merged."""

import itertools
import json
import random
from collections import Counter

import pytest

from companion.money.transfers import fewest
from companion.service.registry import Registry
from companion.table.record import read_record, replay
from engines.players import KITTY
from harness.nights import record
from harness.random_nights import random_action
from tests.support.registries import in_registry, play


class Clerk:
    """Keeps the same club by hand. A person is a number, and the own log a list of effects."""

    def __init__(self):
        self.first_names = []
        self.people = {}  # By the night's code, and then by its player.
        self.standing, self.undone, self.version = [], [], 0
        self.fresh = (f"Name {number}" for number in itertools.count())

    def effects(self, kind):
        return [effect[1:] for effect in self.standing if effect[0] == kind]

    def now(self, person):
        for gone, into in self.effects("merge"):
            person = into if person == gone else person
        return person

    def name(self, person):
        renamed = [name for who, name in self.effects("rename") if who == self.now(person)]
        return renamed[-1] if renamed else self.first_names[self.now(person)]

    def meet(self, running, names_before):
        people = self.people.setdefault(running.code, {})
        for who, name in running.table.night.names.items():
            if who is not KITTY and who not in people:
                if name not in names_before:
                    self.first_names.append(name)
                people[who] = names_before.get(name, len(self.first_names) - 1)

    def lines(self):
        lines = {entry: (kind, change) for entry, kind, change in self.effects("line")}
        for entry, change in self.effects("amend"):
            lines[entry] = (lines[entry][0], change)
        return lines

    def sums(self, records):
        """Balances and winnings by name, from each night's record replayed afresh."""
        balances, winnings = Counter(), Counter()
        for code, text in records.items():
            night = replay(read_record(json.loads(text))).night
            balances["kitty"] += night.balance(KITTY)
            for who in night.everyone:
                name = self.name(self.people[code][who])
                balances[name] += night.balance(who)
                winnings[name] += night.winnings.get(who, 0)
        for kind, change in self.lines().values():
            for person, amount in change.items():
                balances[self.name(person)] += amount
                winnings[self.name(person)] += amount if kind == "adjust" else 0
        return nonzero(balances), nonzero(winnings)

    def step(self, rng, people):
        """A random action of the club's, which is noted here too. `people` are by name."""
        (one, first), (two, second) = rng.sample(sorted(people.items()), 2)
        entry, amount, lines = self.version + 1, rng.randint(1, 300), self.lines()
        self.version = entry
        choices = ["pay", "adjust", "expense", "rename"]
        choices += ["merge"] if len(people) > 4 else []
        choices += ["amend", "amend"] if lines else []
        choices += ["undo", "undo"] if self.standing else []
        choices += ["redo", "redo"] if self.undone else []
        do = rng.choice(choices)
        if do in ("undo", "redo"):
            source, target = self.standing, self.undone
            if do == "redo":
                source, target = target, source
            target.append(source.pop())
            return {"do": do}
        name, amended = next(self.fresh), rng.choice([*lines] or [0])
        struck = rng.random() < 0.3
        fields, effect = {
            "pay": (
                {"by": one, "to": two, "amount": amount},
                ("line", entry, do, {first: amount, second: -amount}),
            ),
            "adjust": (
                {"from": one, "to": two, "amount": amount},
                ("line", entry, do, {first: -amount, second: amount}),
            ),
            "expense": (
                {"by": one, "amount": 3 * amount, "shared": {one: 1, two: 2}},
                ("line", entry, do, {first: 2 * amount, second: -2 * amount}),
            ),
            "amend": (
                {"entry": amended, "change": {} if struck else {one: amount, two: -amount}},
                ("amend", amended, {} if struck else {first: amount, second: -amount}),
            ),
            "rename": ({"player": one, "to": name}, ("rename", first, name)),
            "merge": ({"player": one, "into": two}, ("merge", first, second)),
        }[do]
        self.standing.append(effect)
        self.undone.clear()
        return {"do": do, **fields}


def nonzero(amounts):
    return {name: amount for name, amount in amounts.items() if amount}


def figures(view):
    winnings = {each["player"]: each["winnings"] for each in view["standings"]}
    return nonzero({**view["balances"], "kitty": view["kitty"]}), nonzero(winnings)


def at_a_table(rng, clerk, running, people):
    """Any move of any game, with renames, and with joins by members and by strangers."""
    night, luck = running.table.night, rng.random()
    if luck < 0.1:
        return {"do": "rename", "player": night.names[night.seated[0]], "to": next(clerk.fresh)}
    if luck < 0.2 and len(night.seated) < 8:
        there = {clerk.now(person) for person in clerk.people[running.code].values()}
        names = night.names.values()
        absent = [name for name in people if people[name] not in there and name not in names]
        return {"do": "join", "player": rng.choice([*absent, next(clerk.fresh)])}
    while True:
        action = random_action(rng, running.table, ["ak47", "suntzu", "chips"], lessons=True)
        if action["do"] not in ("join", "rename"):
            return action


def check_transfers(view):
    left = Counter({**view["balances"], "kitty": view["kitty"]})
    for who, payer in view["pay_together"].items():
        left[payer] += left.pop(who)
    for each in view["transfers"]:
        left.update({each["from"]: each["amount"], each["to"]: -each["amount"]})
    assert nonzero(left) == {}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_balances_are_the_sum_of_the_logs(tmp_path, seed):
    rng, clerk = random.Random(seed), Clerk()

    async def scenario(registry):
        club, key = await registry.clubs.create("Club", "USD")
        nights = []
        for step in range(150):
            names = club.view()["balances"]
            everyone = map(clerk.now, range(len(clerk.first_names)))
            people = {clerk.name(each): each for each in everyone if clerk.name(each) in names}
            assert people.keys() == names.keys()
            if step % 40 == 0:
                seats = [*rng.sample(sorted(people), min(3, len(people))), next(clerk.fresh)]
                seats += [next(clerk.fresh) for _ in range(5 - len(seats))]
                running, _ = await registry.clubs.add_night(club, key, record(seats))
                nights.append(running)
                clerk.meet(running, people)
            elif rng.random() < 0.35:
                await play(club, key, clerk.step(rng, people))
            else:
                running = rng.choice(nights)
                await play(running, key, at_a_table(rng, clerk, running, people))
                clerk.meet(running, people)
            records = {running.code: await running.record(key) for running in nights}
            assert figures(club.view()) == clerk.sums(records)
            check_transfers(club.view())
        for member, balance in club.state.balances.items():
            assert sum(each.amount for each in club.state.ledger.reasons(member)) == balance
        reopened = await Registry(registry.store).clubs.open(club.code)
        assert reopened.view() == club.view()
        copy, _ = await registry.clubs.restore(json.loads(await club.record(key)))
        assert copy.view() | {"nights": []} == club.view() | {"nights": []}

    in_registry(tmp_path, scenario)


@pytest.mark.parametrize("seed", range(6))
def test_paying_a_listed_transfer_leaves_the_others_after_a_restart_too(tmp_path, seed):
    rng, names = random.Random(seed), [f"P{number}" for number in range(9)]
    bets = [
        {"do": "adjust", "from": one, "to": two, "amount": 100 * rng.randint(1, 9)}
        for one, two in (rng.sample(names, 2) for _ in range(20))
    ]

    async def scenario(registry):
        club, key = await registry.clubs.create("Club", "USD")
        await registry.clubs.add_night(club, key, record(names, *bets[:10]))
        await registry.clubs.add_night(club, key, record(names, *bets[10:]))
        listed = club.view()["transfers"]
        assert len(listed) == len(fewest(club.state.balances)) > 3
        while listed:
            paid = listed.pop(rng.randrange(len(listed)))
            pay = {"do": "pay", "by": paid["from"], "to": paid["to"], "amount": paid["amount"]}
            await play(club, key, pay, {"do": "new_season", "name": "Next"})
            await registry.clubs.add_night(club, key, record(names))
            assert club.view()["transfers"] == listed
            assert (await Registry(registry.store).clubs.open(club.code)).view()[
                "transfers"
            ] == listed

    in_registry(tmp_path, scenario)
