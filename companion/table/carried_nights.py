"""A night that begins where another table stood: its money, its game and its chips."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from companion.log.codec import Signed, encode
from companion.money.ledger_lines import Amounts, Line
from companion.money.ledger_rules import check_person
from companion.table import deal_rules, line_up
from companion.table.actions import CarriedGame, CarryOn, Start
from companion.table.night import Night
from engines.actions import Void
from engines.hand import added, negated
from engines.holdings import mismatch
from engines.players import Player
from engines.refusal import Refusal
from engines.words import Cash, Message, Words


@dataclass(frozen=True, eq=False, slots=True)
class CarriedLine(Line):
    won: Amounts

    @property
    def title(self) -> Words:
        return Message("Carried on from another table")

    @property
    def winnings(self) -> Amounts:
        """A correction moves them as it moves the balances."""
        return {} if self.is_struck else added(self.won, self.change, negated(self.original))


def has_just_carried_on(night: Night) -> bool:
    """Undo stops here: this one entry holds all the money of the table that was lost."""
    return isinstance(night.line, CarriedLine)


def game_to_carry(night: Night, names: Mapping[Player, str]) -> CarriedGame | None:
    """None if there is no game, or it is over, or too few of its players are left to start it."""
    playing = night.for_money
    if playing is None or (playing.game.one_hand and playing.hand.over):
        return None
    game, options, hand = playing.game, playing.options, playing.hand
    chips = game.rules.holdings(hand)
    # What was asked at the last deal, such as who has which suit, fits only those who were in it.
    among = hand.seats if game.dealing.questions else line_up.willing(night, playing)
    players = line_up.able_to_play(night, game, options, None, among)
    if chips and len(players) < 2:  # The chips must come along, even if nobody can play now.
        players = line_up.able_to_play(night, game, options, None, night.seated)
    players = players[: game.dealing.most_players(options)]
    if len(players) < 2 or (game.dealing.questions and set(players) != set(hand.seats)):
        return None
    deals_again = night.in_hand and hand.dealer in players
    dealer = hand.dealer if deals_again else deal_rules.next_dealer(night, players)
    carried = CarriedGame(game.name, dealer, players, encode(options, names), playing.rules, chips)
    if chips and not game.one_hand:
        return replace(carried, booked={who: Signed(it) for who, it in hand.totals.items() if it})
    return carried


def _check_sum(amounts: Amounts) -> None:
    if total := sum(amounts.values()):
        message = Message("The changes must add up to nothing, not to {sum}.", sum=Cash(total))
        raise Refusal("bad_amount", message)


def _with_game(night: Night, carried: CarriedGame) -> Night:
    """It stands between two hands, unless the whole game is one hand."""
    start = Start(carried.name, carried.dealer, carried.options, carried.players, carried.rules)
    night = deal_rules.start(night, start, carried=True)
    playing = deal_rules.under_way(night)
    game, hand = playing.game, playing.hand
    if not game.one_hand:
        hand = game.play(hand, Void())
    if carried.chips:
        check_person(*carried.chips.bought)
        hand = game.rules.with_holdings(hand, carried.chips)
        if carried.booked is not None:
            _check_sum(carried.booked)
            if game.one_hand or not carried.booked.keys() <= carried.chips.bought.keys():
                raise mismatch()
            hand = replace(hand, totals=carried.booked)
    return replace(night, playing=replace(playing, hand=hand))


def apply(night: Night, entry: CarryOn) -> Night:
    if night.playing or night.ledger.latest:
        message = Message(
            "Only a table that has no game and no money yet can carry on from another."
        )
        raise Refusal("already_begun", message)
    _check_sum(entry.balances)
    if entry.game:
        night = _with_game(night, entry.game)
    line = CarriedLine(night.entry, entry.balances, entry.winnings)
    return replace(night, ledger=night.ledger.with_line(line), event=line.title)
