"""A hand's line in a night's ledger."""

from dataclasses import dataclass

from companion.money.ledger_lines import Amounts, Line
from engines.game import AnyGame
from engines.hand import Hand, who_wins
from engines.players import Player
from engines.words import Message, Words, side_by_side


@dataclass(frozen=True, eq=False, slots=True)
class HandLine(Line):
    game: AnyGame
    game_title: Words
    number: int
    hand: Hand

    @property
    def title(self) -> Words:
        if self.game.one_hand:
            return self.game_title
        return Message("{game}, hand {number}", game=self.game_title, number=self.number)

    @property
    def winnings(self) -> Amounts:
        return self.change

    @property
    def as_paid(self) -> Hand | None:
        """The hand that explains its money. None if a correction has left none that does."""
        if not self.verdict:
            return self.hand
        return None if self.is_struck else self.game.rules.paying(self.hand, self.change)

    @property
    def winners(self) -> tuple[Player, ...]:
        """Where no hand explains the money, those who gain by it."""
        if hand := self.as_paid:
            return hand.winners
        return tuple(who for who in self.hand.seats if self.change.get(who, 0) > 0)

    @property
    def outcome(self) -> Words:
        if not self.verdict:
            return self.hand.event
        hand = self.as_paid
        return self.game.display.board(hand).headline if hand else who_wins(self.winners)

    def detail(self, who: Player) -> Words | None:
        hand = self.as_paid
        if hand is None:
            return None if self.is_struck else self.outcome
        own = [told.words for told in hand.story if told.mentions(who)]
        loss = self.game.display.why_lost(hand, who)
        if loss is None and not own:
            return hand.event
        return side_by_side(loss, *own, between=" ")
