"""The night looked back on: winnings as they ran, and what there is to talk about.

Both read the whole log, and so yield wherever the reading may rest.
"""

from collections import Counter
from collections.abc import Collection, Generator, Iterable
from typing import NamedTuple

from companion.table.hand_lines import HandLine
from companion.table.night import MOST_SEATS, Night
from engines.hand import Feat
from engines.payout import BIGGEST_POT
from engines.players import KITTY, Player
from engines.words import Cash, Message, Words, listing, side_by_side


class Fact(NamedTuple):
    game: Message
    what: Message
    who: Words


def winnings_over_time(
    night: Night, players: Collection[Player], most: int
) -> Generator[None, None, dict[Player, list[int]]]:
    """What each had won at up to `most` moments, evenly spread from the start until now."""
    changes = []
    for line in night.ledger.lines():
        if line.winnings:
            changes.append(line.winnings)
        yield
    steps = min(len(changes), most - 1)
    moments = {len(changes) * step // steps for step in range(1, steps + 1)}
    won: Counter[Player] = Counter()
    running = {who: [0] for who in players}
    for count, change in enumerate(reversed(changes), 1):
        won.update(change)
        if count in moments:
            for who, values in running.items():
                values.append(won[who])
        yield
    return running


def facts(night: Night) -> Generator[None, None, list[Fact]]:
    past = []
    for then in night.past():
        past.append(then)
        yield
    by_game: dict[str, dict[Message, list[Feat]]] = {}
    titles: dict[str, Message] = {}  # The first that each had: a dealer's call can change it.
    for then in reversed(past):
        if then.playing:
            for feat in _feats(then, night):
                titles.setdefault(then.playing.game.name, then.playing.title)
                kinds = by_game.setdefault(then.playing.game.name, {})
                kinds.setdefault(feat.what, []).append(feat)
        yield
    return [
        Fact(titles[game], what, _leaders(feats))
        for game, kinds in by_game.items()
        for what, feats in kinds.items()
    ]


def _feats(then: Night, now: Night) -> list[Feat]:
    line = now.ledger.amended.get(then.entry, then.line)
    if not isinstance(line, HandLine):
        return list(then.feats)
    kept = _corrected_pots(line, then.feats) if line.verdict else then.feats
    return [*kept, *(Feat(who, Message("Hands won")) for who in line.winners)]


def _corrected_pots(line: HandLine, feats: Iterable[Feat]) -> list[Feat]:
    """A pot is its winner's gain, their own stake and the rake. A stake is what was last lost."""
    pots = {feat.who: feat.size for feat in feats if feat.what == BIGGEST_POT and feat.size}
    if not pots:
        return []
    first, now = line.original, line.change
    stakes = {who: pot - first.get(who, 0) - first.get(KITTY, 0) for who, pot in pots.items()}
    for change in (first, *(each.change for each in line.amendments)):
        stakes |= {who: -amount for who, amount in change.items() if amount < 0}
    sizes = {who: now[who] + stakes.get(who, 0) + now.get(KITTY, 0) for who in line.winners}
    return [Feat(who, BIGGEST_POT, size, Cash(size)) for who, size in sizes.items()]


def _leaders(feats: list[Feat]) -> Words:
    if feats[0].size is not None:
        record = max(feats, key=lambda feat: feat.size or 0)
        return side_by_side(record.who, record.shown, between=", ")
    counts = Counter(feat.who for feat in feats).most_common(MOST_SEATS)
    return listing(side_by_side(who, count, between=" ") for who, count in counts)
