"""A night in a kilobyte or so, so that lists and clubs need not replay it."""

import json
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from companion.log.codec import STORED, decode_options
from companion.log.names import name_key
from companion.money.ledger_lines import BillLine, PaymentLine, ScoreLine
from companion.table.books import pending
from companion.table.choices import Chosen, chosen
from companion.table.hand_lines import HandLine
from companion.table.night import MOST_SEATS, Night
from companion.table.state import Table
from engines.players import Player
from engines.refusal import Refusal
from engines.registry import GAMES
from engines.words import Message

SHAPE = 9  # Raise this with any change to what a summary holds. Stored ones are then remade.
_MOST_NOTES = 3


class Payment(NamedTuple):
    entry: int
    payer: Player
    payee: Player
    amount: int  # As amended.


@dataclass(frozen=True)
class Summary:
    id: str
    started: str
    currency: str
    version: int
    names: Mapping[Player, str]  # Of all who have sat here, and of the kitty.
    first_names: Mapping[Player, str]  # Those under which they first sat down.
    seated: tuple[Player, ...]
    seat_order: tuple[Player, ...]  # With those who left, as far as there are seats for them.
    balances: Mapping[Player, int]
    winnings: Mapping[Player, int]
    together: Mapping[Player, Player]  # Whom each settles through.
    by_game: Mapping[str, Mapping[Player, int]]  # Winnings, by the game's name.
    game: str | None  # The one being played.
    ended: bool  # A game was played or results were entered, and no game is on.
    bought_in: bool  # A game that books nothing until its end is under way.
    pending: Mapping[Player, int]  # Results that the game under way has yet to book.
    payments: tuple[Payment, ...]
    bills: tuple[str, ...]  # What the latest few were for, the latest last.
    results: tuple[str, ...]  # The same for results that were entered, such as "Rummy".
    chosen: Chosen
    only_taught: bool  # There has been a lesson, but no real game and no money.
    whole: bool = True  # False if damage cut the log short. Such a summary is never stored.

    def title_of(self, game: str) -> Message:
        """As it was set up here: Sun Tzu with no powers is Poker."""
        played, known = GAMES[game], {name_key(name): who for who, name in self.names.items()}
        try:
            options = decode_options(self.chosen[game], played.options.kind, known)
        except Refusal:  # A later release stored it.
            return played.title
        return played.billing(options).title

    def dump(self) -> str:
        return json.dumps({"shape": SHAPE, **STORED.unstructure(self)}, separators=(",", ":"))

    @classmethod
    def load(cls, text: str) -> "Summary | None":
        """None for one of another shape."""
        stored = json.loads(text)
        return STORED.structure(stored, cls) if stored["shape"] == SHAPE else None


def may_be_only_taught(stored: str | None) -> bool:
    """Far quicker than loading the summary, for lists that count every night of every club."""
    return stored is None or '"only_taught":true' in stored


def _first_names(table: Table) -> dict[Player, str]:
    night, names = table.night, table.night.names
    first = dict(names)
    while night.before:
        night = night.before
        if night.names is not names:
            names = night.names
            first.update(names)
    return first


def _seat_order(night: Night) -> tuple[Player, ...]:
    """Whoever left goes back beside the player who was then on their right."""
    order, most = list(night.seated), min(len(night.everyone), MOST_SEATS)
    while night.before and len(order) < most:
        night = night.before
        for at, who in enumerate(night.seated):
            if who not in order and len(order) < most:
                order.insert(order.index(night.seated[at - 1]) + 1 if at else 0, who)
    return tuple(order)


def _only_taught(night: Night) -> bool:
    if night.ledger.latest or any(then.for_money for then in night.past()):
        return False
    return any(then.lesson for then in night.past())


def summarise(table: Table) -> Summary:
    night = table.night
    by_game: dict[str, Counter[Player]] = defaultdict(Counter)
    lines: dict[type, list[Any]] = defaultdict(list)
    for line in night.ledger.lines():  # In one pass, as every other table waits meanwhile.
        lines[type(line)].append(line)
    for line in lines[HandLine]:
        by_game[line.game.name].update(line.change)
    paid = (line for line in reversed(lines[PaymentLine]) if line.transfer)
    bills = [line.action.note for line in reversed(lines[BillLine]) if line.change]
    results = [line.action.note for line in reversed(lines[ScoreLine]) if not line.is_struck]
    has_played = bool(lines[ScoreLine]) or any(then.chosen_game for then in night.past())
    current = night.chosen_game
    return Summary(
        id=table.id or "",
        started=table.started or "",
        currency=table.money.code,
        version=table.version,
        names=night.names,
        first_names=_first_names(table),
        seated=night.seated,
        seat_order=_seat_order(night),
        balances={who: night.balance(who) for who in night.names},
        winnings=night.winnings,
        together=night.plan.together,
        by_game={game: dict(won) for game, won in by_game.items()},
        game=current.game.name if current else None,
        ended=current is None and has_played,
        bought_in=night.bought_in,
        pending=pending(night),
        payments=tuple(Payment(line.entry, *line.transfer) for line in paid),
        bills=tuple(filter(None, bills))[-_MOST_NOTES:],
        results=tuple(dict.fromkeys(filter(None, results)))[-_MOST_NOTES:],
        chosen=chosen(night),
        only_taught=_only_taught(night),
    )
