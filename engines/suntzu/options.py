"""What a table can choose about Sun Tzu Poker."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import gcd
from typing import Literal

from engines.cards import Card, faces
from engines.levels import Level, check_levels
from engines.players import Player
from engines.refusal import Refusal, check_option
from engines.stacks import ChipHand, ChipOptions, doubt_forced_bet, largest_stack
from engines.suntzu.variants import VARIANTS, Name, Variant
from engines.words import Message, Words

ACES = SPADES, DIAMONDS, CLUBS, HEARTS = Card("As"), Card("Ad"), Card("Ac"), Card("Ah")
THREE = Card("3s")
Limit = Literal["none", "pot", "fixed"]


@dataclass(frozen=True)
class Poker:
    """One that a dealer can call. Its forced bets follow the table's."""

    variant: Name
    limit: Limit = "none"
    rounds: int = 1

    def __post_init__(self) -> None:
        _check_rounds(self.rounds)


def _check_rounds(rounds: int) -> None:
    check_option(Message("The number of rounds"), rounds, 1, 50)


@dataclass(frozen=True, kw_only=True)
class Options(ChipOptions):
    variant: Name = "draw"
    limit: Limit = "none"
    ante: int = 0
    big_blind_ante: int = 0
    blinds: tuple[int, ...] = ()
    bring_in: int = 0
    min_bet: int | None = None  # None follows the blinds as they change.
    rounds: int = 1
    three_of_spades: bool = False
    carry_whole_pot: bool = False
    house_cards: dict[Card, str] = field(default_factory=dict)
    dead_button: bool = False
    missed_blinds: Literal["free", "wait", "post"] = "free"
    straddle: bool = False
    run_twice: bool = False
    levels: tuple[Level, ...] = ()  # With any, the clock sets each deal's blinds and ante.
    powers: bool = True  # False is plain poker, whatever the options for powers say.
    # Those of earlier nights, for dealer's choice. They change no rule, so are not compared.
    pokers: tuple[Poker, ...] = field(default=(), compare=False)

    def __post_init__(self) -> None:
        super().__post_init__()
        _check_rounds(self.rounds)
        if self.min_bet is not None:
            check_option(Message("The smallest bet"), self.min_bet, 1)
        check_levels(self.levels)
        in_order = list(self.blinds) == sorted(self.blinds)
        if len(self.blinds) > 2 or not in_order or self.blinds[-1:] == (0,):
            message = Message("The blinds are a big one, with or without a smaller one.")
            raise Refusal("bad_option", message)
        for card, rule in self.house_cards.items():
            if card in ACES or (card == THREE and self.three_of_spades):
                message = Message("The {card} already has a power.", card=faces(card))
                raise Refusal("bad_option", message)
            if not rule.strip():
                message = Message("The house card {card} needs a rule.", card=faces(card))
                raise Refusal("bad_option", message)

    @property
    def poker(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def streets(self) -> int:
        return len(self.poker.streets) or self.rounds

    @property
    def small_bet(self) -> int:
        forced = self.blinds[-1] if self.blinds else self.ante
        return self.min_bet or forced or 1

    @property
    def smallest_chip(self) -> int:
        """The largest chip with which every forced bet can be paid."""
        bring_in = self.bring_in if self.brings_in else 0
        return gcd(self.ante, self.big_blind_ante, bring_in, self.small_bet, *self.blinds)

    @property
    def posts_blinds(self) -> bool:
        return bool(self.blinds) and not self.brings_in

    @property
    def minds_missed_blinds(self) -> bool:
        return self.posts_blinds and self.missed_blinds != "free"

    @property
    def can_straddle(self) -> bool:
        return self.straddle and self.posts_blinds and not self.poker.stud

    @property
    def brings_in(self) -> bool:
        return self.poker.stud and self.bring_in > 0

    @property
    def splits(self) -> bool:
        return bool(self.poker.low)

    @property
    def power_cards(self) -> tuple[Card, ...]:
        if not self.powers:
            return ()
        three = (THREE,) if self.three_of_spades else ()
        return (*ACES, *three, *self.house_cards)

    @property
    def crowding(self) -> Message | None:
        """A warning, never a refusal."""
        if len(self.power_cards) - len(ACES) > 2:
            return Message("More than two extra power cards can swamp the poker")
        return None


def dealt_at(level: Level) -> dict[str, object]:
    return {"blinds": level.blinds, "ante": level.ante, "min_bet": None}


def vet_options(options: Options) -> None:
    if options.brings_in and options.bring_in > options.small_bet:
        bet = options.chips(options.small_bet)
        message = Message("The bring-in cannot be more than the smallest bet, {bet}.", bet=bet)
        raise Refusal("bad_option", message)


def doubt_options(
    options: Options, before: ChipHand | None, players: Sequence[Player]
) -> Words | None:
    blind = options.blinds[-1] + options.big_blind_ante if options.posts_blinds else 0
    bet = max(options.ante + blind, options.small_bet)
    return doubt_forced_bet(options, bet, largest_stack(options, before, players))
