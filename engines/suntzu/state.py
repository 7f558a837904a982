"""Sun Tzu Poker's options, actions and state."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from engines.cards import Card, face
from engines.chips import ChipHand, ChipOptions
from engines.game import Action, Groups, Move
from engines.refusal import Refusal, within
from engines.suntzu.variants import VARIANTS, Name, Variant
from engines.words import Player

ACES = SPADES, DIAMONDS, CLUBS, HEARTS = Card("As"), Card("Ad"), Card("Ac"), Card("Ah")
THREE = Card("3s")


@dataclass(frozen=True, kw_only=True)
class Options(ChipOptions):
    variant: Name = "draw"
    limit: Literal["none", "pot", "fixed"] = "none"
    ante: int = 0
    big_blind_ante: int = 0
    blinds: tuple[int, ...] = ()
    bring_in: int = 0
    min_bet: int | None = None  # None follows the blinds as they change.
    rounds: int = 1
    three_of_spades: bool = False
    carry_whole_pot: bool = False
    house_cards: dict[Card, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        super().__post_init__()
        within("rounds", self.rounds, 1, 50)
        if self.min_bet is not None:
            within("min_bet", self.min_bet, 1)
        if (
            len(self.blinds) > 2
            or list(self.blinds) != sorted(self.blinds)
            or self.blinds[-1:] == (0,)
        ):
            raise Refusal("bad_option", "The blinds are a big one, with or without a smaller one.")
        for card, rule in self.house_cards.items():
            if card in ACES or (card == THREE and self.three_of_spades):
                raise Refusal("bad_option", f"The {face(card)} already has a power.")
            if not rule.strip():
                raise Refusal("bad_option", f"The house card {face(card)} needs a rule.")

    @property
    def poker(self) -> Variant:
        return VARIANTS[self.variant]

    @property
    def streets(self) -> int:
        return len(self.poker.streets) or self.rounds

    @property
    def small_bet(self) -> int:
        return self.min_bet or (self.blinds[-1] if self.blinds else self.ante) or 1

    @property
    def brings_in(self) -> bool:
        return self.poker.stud and self.bring_in > 0

    @property
    def splits(self) -> bool:
        return bool(self.poker.low)

    @property
    def powers(self) -> tuple[Card, ...]:
        return (*ACES, *[THREE] * self.three_of_spades, *self.house_cards)


def crowding(optional_cards: int) -> str:
    """A warning, never a refusal."""
    return "More than two extra power cards can swamp the poker." * (optional_cards > 2)


@dataclass(frozen=True)
class Check(Move):
    do = "check"


@dataclass(frozen=True)
class BringIn(Move):
    do = "bring_in"


@dataclass(frozen=True)
class CheckRound(Action):
    do = "check_round"


@dataclass(frozen=True)
class Power(Move):
    do = "power"
    card: Card
    target: Player | None = None
    against: Card | None = None


@dataclass(frozen=True)
class Showdown(Action):
    do = "showdown"
    cards: dict[Player, tuple[Card, ...]] | None = None
    board: tuple[Card, ...] = ()
    ranking: Groups | None = None
    low_ranking: Groups = ()


@dataclass(frozen=True, slots=True)
class Round:
    """One betting round."""

    number: int
    waiting: frozenset[Player]
    largest: int = 0  # The largest bet or raise.
    wagers: int = 0  # The bet and the raises.
    acted: Mapping[Player, int] = field(default_factory=dict)  # At what level, since a full raise.
    begun: bool = False


@dataclass(frozen=True, slots=True)
class Powers:
    used: tuple[Card, ...] = ()
    replaced: Player | None = None
    redealt: bool = False  # Betting has gone on since the A♠.
    isolated: Player | None = None
    protected: Player | None = None


@dataclass(frozen=True, kw_only=True, slots=True)
class State(ChipHand):
    options: Options
    round: Round
    powers: Powers = Powers()

    @property
    def betting(self) -> bool:
        return not self.over and self.round.number < self.options.streets

    @property
    def due(self) -> tuple[Player, ...]:
        """Who may bet now. In stud, the face-up cards say who opens, so it may be anyone."""
        if self.turn:
            return (self.turn,)
        return self.with_chips if self.betting else ()

    @property
    def bring_in_due(self) -> bool:
        return self.options.brings_in and self.round.number == 0 and not self.round.begun
