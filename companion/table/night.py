"""The night as it stands after some actions."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace

from companion.log.undo import past
from companion.money.ledger import Ledger
from companion.money.ledger_lines import Line
from companion.money.transfers import Plan
from engines.actions import CashOut, Rebuy
from engines.game import AnyGame
from engines.hand import Feat, Hand, check_once
from engines.lessons import Lesson
from engines.players import KITTY, Player
from engines.refusal import Refusal
from engines.words import Message, Words

FEWEST_SEATS, MOST_SEATS = 2, 12


@dataclass(frozen=True, slots=True)
class Playing:
    """A game, and its latest hand."""

    game: AnyGame
    options: object  # The game's own class: only its own code looks inside.
    members: frozenset[Player]
    number: int
    hand: Hand
    button: Player  # The seated player from whom the deal passes.
    rules: int
    began: int  # The entry at which everyone got their first chips. It tells games apart.
    posting: frozenset[Player] = frozenset()  # They would rather post the big blind than wait.

    @property
    def title(self) -> Message:
        return self.game.billing(self.options).title

    def admitting(self, players: Iterable[Player]) -> "Playing":
        """With these players in the game, if it takes latecomers and has room for them."""
        members, dealing = self.members.union(players), self.game.dealing
        room = dealing.latecomers and len(members) <= dealing.most_players(self.options)
        return replace(self, members=members) if room else self


@dataclass(frozen=True, slots=True)
class Teaching:
    """A lesson, with all that is needed to start its game for real."""

    game: AnyGame
    course: Lesson[object]
    options: object
    rules: int
    dealer: Player
    players: tuple[Player, ...]
    left_out: frozenset[Player]  # Seated when it began, and not to be dealt in.
    step: int = 1

    @property
    def title(self) -> Message:
        return self.game.billing(self.options).title


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class ChipEntry:
    """A rebuy or a going-home count, or a correction of one, linked to those before it."""

    entry: int  # Of the log: the rebuy or count itself.
    made: int  # The same, or the entry that corrected it.
    action: Rebuy | CashOut
    playing: Playing  # Just after it was made.
    before: "ChipEntry | None"


@dataclass(frozen=True, eq=False, repr=False, slots=True)
class Night:
    names: Mapping[Player, str]  # Of all who have sat here, and of the kitty.
    known: Mapping[str, Player]  # The same, by `name_key`.
    seated: tuple[Player, ...]
    ledger: Ledger
    sitting_out: frozenset[Player] = frozenset()
    playing: Playing | None = None
    lesson: Teaching | None = None  # While there is one, `playing` is its practice hand, if any.
    # By game, for dealer's choice: the last options of each variation, the latest first.
    played: Mapping[str, tuple[object, ...]] = field(default_factory=dict)
    chip_entries: ChipEntry | None = None
    our_rules: Mapping[str, str] = field(default_factory=dict)  # By the game's name.
    before: "Night | None" = None
    # The last action: its number in the log, and what it did.
    entry: int = 0
    event: Words | None = None
    feats: tuple[Feat, ...] = ()

    def next(self, entry: int) -> "Night":
        """The same night, ready to take one more action."""
        return replace(self, before=self, entry=entry, event=None, feats=())

    def past(self) -> Iterator["Night"]:
        """The night after each action that stands, the latest first."""
        return past(self)

    @property
    def plan(self) -> Plan:
        return self.ledger.plan

    @property
    def winnings(self) -> Mapping[Player, int]:
        return self.ledger.winnings

    @property
    def line(self) -> Line | None:
        """What the last action booked, if anything."""
        line = self.ledger.latest
        return line if line and line.entry == self.entry else None

    @property
    def everyone(self) -> list[Player]:
        """Those seated, and then those who left."""
        return [*self.seated, *(who for who in self.names if who not in (KITTY, *self.seated))]

    def in_seat_order(self, players: Collection[Player]) -> tuple[Player, ...]:
        return tuple(who for who in self.seated if who in players)

    @property
    def chosen_game(self) -> Playing | Teaching | None:
        """The one that is being played or taught."""
        return self.playing or self.lesson

    @property
    def for_money(self) -> Playing | None:
        """The game under way, unless it is only a practice hand."""
        return None if self.lesson else self.playing

    @property
    def in_hand(self) -> bool:
        return self.playing is not None and not self.playing.hand.over

    @property
    def money_in_play(self) -> bool:
        """A hand is under way that will be booked."""
        return self.in_hand and self.lesson is None

    @property
    def bought_in(self) -> bool:
        """A game that books nothing until its end, such as Real chips, is under way."""
        return self.playing is not None and self.playing.game.one_hand and self.in_hand

    def balance(self, who: Player) -> int:
        return self.ledger.balance(who)

    def check_between_hands(self) -> None:
        if self.playing and self.in_hand:
            message = Message("A hand is under way. Finish or void it first.")
            if self.playing.game.one_hand:
                message = self.playing.game.display.unfinished
            raise Refusal("hand_under_way", message)

    def check_seated(self, players: Iterable[Player]) -> None:
        listed = list(players)
        check_once(listed)
        for who in listed:
            if who not in self.seated:
                raise Refusal("not_seated", Message("{who} is not seated at the table.", who=who))
