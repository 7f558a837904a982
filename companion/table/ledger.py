"""The ledger read back: why each balance is what it is, and the night's talking points."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from companion.table.log import Table
from companion.table.names import name_key
from companion.table.night import Line, Night
from engines.game import Feat, added
from engines.words import Player, listing


class Reason(NamedTuple):
    title: str
    detail: str
    amount: int
    balance: int


class Fact(NamedTuple):
    game: str
    what: str
    who: str


class Standing(NamedTuple):
    name: str
    currency: str
    nights: int
    won: int


def lines(night: Night) -> list[tuple[Line, Night]]:
    """From the first to the latest."""
    return [(then.line, then) for then in night.past() if then.line][::-1]


def reasons(table: Table, who: Player) -> list[Reason]:
    """Every line that touches this player. The amounts add up to their balance."""
    found = []
    for line, then in lines(table.night):
        if who in line.change:
            story = then.playing.hand.story if then.playing and line.kind == "hand" else ()
            own = [sentence for sentence in story if who in sentence]
            detail = " ".join(own or [then.event]) if story else ""
            found.append(
                Reason(
                    table.say(line.title), table.say(detail), line.change[who], then.balance(who)
                )
            )
    return found


def winnings(night: Night) -> list[dict[Player, int]]:
    """What each has won at the start, and after each hand or correction; paying up is left out."""
    running: list[dict[Player, int]] = [{}]
    for line, _ in lines(night):
        if line.kind != "payment":
            running.append(added(running[-1], line.change))
    return running


def facts(table: Table) -> list[Fact]:
    feats: dict[tuple[str, str], list[Feat]] = {}
    for then in reversed(list(table.night.past())):
        if then.playing:
            won = then.playing.hand.winners if then.line and then.line.kind == "hand" else ()
            for feat in (*then.feats, *(Feat(who, "Hands won") for who in won)):
                feats.setdefault((then.playing.game.title, feat.what), []).append(feat)
    games = list(dict.fromkeys(game for game, _ in feats))
    found = [Fact(game, what, table.say(_leaders(each))) for (game, what), each in feats.items()]
    return sorted(found, key=lambda fact: games.index(fact.game))


def _leaders(feats: list[Feat]) -> str:
    if feats[0].size is not None:
        record = max(feats, key=lambda feat: feat.size or 0)
        return f"{record.who}, {record.shown}"
    return listing(f"{who} {n}" for who, n in Counter(feat.who for feat in feats).most_common())


def standings(tables: Iterable[Table]) -> list[Standing]:
    """Across nights, for each name and currency."""
    found: dict[tuple[str, str], Standing] = {}
    counted = set()
    for table in tables:
        running, code = winnings(table.night), table.money.code
        # A night that was exported and imported again is still one night.
        if (story := (table.first_players, code, repr(running))) in counted:
            continue
        counted.add(story)
        won = running[-1]
        for who in table.night.everyone:
            name = table.night.names[who]
            old = found.get((name_key(name), code), Standing(name, code, 0, 0))
            new = old._replace(nights=old.nights + 1, won=old.won + won.get(who, 0))
            found[name_key(name), code] = new
    return sorted(found.values(), key=lambda each: (each.currency, -each.won))
