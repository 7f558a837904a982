"""Counting and comparing fields."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

from engines.cards import Rank, face, faces, rank_name
from engines.refusal import Refusal
from engines.words import Player, counted, listing

TARGET = 40
VALUES = {Rank(rank): value for value, rank in enumerate("A234567JQK", start=1)}
LINES = ("point", "reserve", "length", "rank")


def points(ranks: Iterable[Rank]) -> int:
    return sum(VALUES[rank] for rank in ranks)


def check_exist(ranks: Iterable[Rank]) -> None:
    for rank, times in Counter(ranks).items():
        if rank not in VALUES:
            raise Refusal("impossible_card", f"Felduz has no {rank_name(rank, 2)}.")
        if times > 4:
            raise Refusal(
                "impossible_card", f"That makes {times} {rank_name(rank, 2)}; a deck has 4."
            )


class Field(NamedTuple):
    cards: tuple[Rank, ...]
    reserve: tuple[Rank, ...]

    @property
    def score(self) -> tuple[tuple[int, ...], ...]:
        """One part for each of `LINES`; higher is better."""
        total = points(self.cards)
        return (
            (total >= TARGET, -abs(total - TARGET)),
            (-points(self.reserve),),
            (-len(self.cards),),
            tuple(-value for value in sorted(VALUES[rank] for rank in self.cards)),
        )

    def at(self, line: str) -> str:
        total = points(self.cards)
        return {
            "point": f"{total}{' (short)' * (total < TARGET)}",
            "reserve": str(points(self.reserve)) if self.reserve else "0 (none)",
            "length": counted(len(self.cards), "card"),
            "rank": "-".join(map(face, sorted(self.cards, key=VALUES.__getitem__))),
        }[line]


class Comparison(NamedTuple):
    """One line of a showdown: what each player still level has there, and who is best."""

    line: str
    has: Mapping[Player, str]
    ahead: tuple[Player, ...]

    @property
    def verdict(self) -> str:
        if len(self.ahead) > 1:
            return (
                f"{listing(self.ahead)} {'split the pot' if self.line == 'rank' else 'are level'}"
            )
        why = {
            "point": "40 or just over is best; if all are short, the highest",
            "reserve": "the lower reserve wins",
            "length": "fewer cards win",
            "rank": "the first lower card wins",
        }
        return f"{self.ahead[0]} is best ({why[self.line]})"

    def __str__(self) -> str:
        has = ", ".join(f"{who} {value}" for who, value in self.has.items())
        return f"{self.line.capitalize()}: {has}; {self.verdict}."


def compare(fields: Mapping[Player, Field]) -> list[Comparison]:
    """The lines that it takes to find the best field."""
    level, lines = tuple(fields), []
    for index, line in enumerate(LINES):
        if len(level) < 2:
            break
        top = max(fields[who].score[index] for who in level)
        ahead = tuple(who for who in level if fields[who].score[index] == top)
        lines.append(Comparison(line, {who: fields[who].at(line) for who in level}, ahead))
        level = ahead
    return lines


def decided_by(lines: Sequence[Comparison]) -> str | None:
    return None if not lines else "tie" if len(lines[-1].ahead) > 1 else lines[-1].line


def advice(open_field: Sequence[Rank], closed: Sequence[Rank]) -> str:
    """The best way to keep and reserve these closed cards."""
    ways = (
        Field(
            (*open_field, *(closed[at] for at in kept)),
            tuple(rank for at, rank in enumerate(closed) if at not in kept),
        )
        for size in range(len(closed) + 1)
        for kept in combinations(range(len(closed)), size)
    )
    way = max(ways, key=lambda field: field.score)
    kept, total = way.cards[len(open_field) :], points(way.cards)
    gap = f"{TARGET - total} short of {TARGET}" if total < TARGET else f"{total - TARGET} over"
    return (
        f"Keep {faces(kept) or 'nothing'} and reserve {faces(way.reserve) or 'nothing'}:"
        f" a field of {total}, {'exactly' if total == TARGET else gap}."
    )
