"""The one interface that every game implements."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from engines.actions import Action, Correction, Forfeit, Move, Rebuy, Step, Void
from engines.board import Board, Crib, Reminder, Verdict
from engines.dealers_choice import DealersChoice
from engines.fields import Cards, Questions, doubt
from engines.hand import Deal, Hand, HandT
from engines.holdings import Holdings
from engines.lessons import Lesson
from engines.levels import Timing
from engines.own_chips import OwnChips
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.refusal import Refusal
from engines.words import Message, Words

OptionsT = TypeVar("OptionsT")

_UNCOUNTED = Message("The game is under way. Count the chips first.")
_GONE_HOME = Message("Gone home: won and lost")


class Usual(NamedTuple):
    """What the player who is due most likely did. A `guess` must be confirmed or replaced."""

    move: Move
    guess: bool = False


class OtherWinner(NamedTuple):
    """How each balance would differ had `who` won, and of which pot, if there were several."""

    who: Player
    difference: Mapping[Player, int]
    hand: Hand  # With them as the winner, so that it can be corrected again.
    pot: Words | None = None


class Billing(NamedTuple):
    """What a game is called, and the line under its name."""

    title: Message
    blurb: Message


@dataclass(frozen=True)
class Help:
    """Advice for one player's eyes, about cards that they type on their own phone.

    With `settle`, the cards of all of `among` are held until each has entered theirs, and then
    make one action, which the log keeps without them.
    """

    about: str
    label: Words
    detail: Words
    cards: Cards[Player]
    advice: Callable[[tuple[str, ...]], Words]  # Refuses bad cards. May take a second.
    among: tuple[Player, ...] = ()
    settle: Callable[[Mapping[Player, tuple[str, ...]]], Action] | None = None


def _ask_to_call_off() -> Questions[Action]:
    reason = Message("Every buy-in, rebuy and count of this game is cancelled.")
    yield from doubt(reason, Message("Call off the whole game?"), Message("Call it off"))
    return Void()


def _count_first(who: Player) -> Message:
    return Message("Count {who}'s chips first.", who=who)


def _none(*_: object) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class OptionSet(Generic[OptionsT]):
    """What a table chooses at set-up."""

    kind: type[OptionsT]
    usual: Callable[[int], OptionsT]  # What set-up offers, given the currency's small change.
    fixed: tuple[str, ...] = ()  # Those that a deal cannot change.
    vet: Callable[[OptionsT], None] = _none  # Refuses a slip on the set-up screen.
    # What set-up offers next time, given those that it chose and those played, the latest first.
    again: Callable[[OptionsT, tuple[OptionsT, ...]], OptionsT] = lambda _, played: played[0]
    # Why set-up should ask again before it deals to these players, given the hand before, if any.
    doubt: Callable[[OptionsT, Any, tuple[Player, ...]], Words | None] = _none


@dataclass(frozen=True, kw_only=True)
class Dealing(Generic[OptionsT, HandT]):
    """Who is dealt in, and who deals."""

    most_players: Callable[[OptionsT], int]
    fewest_players: Callable[[OptionsT], int] = lambda _: 2
    latecomers: bool = True
    random_dealer: bool = False  # Drawn for every hand, and not shown.
    can_play: Callable[[OptionsT, HandT | None, Player], bool] = lambda *_: True
    # Who deals next, where that is not simply the next player on the left.
    next_dealer: Callable[[OptionsT, HandT, Deal], Player | None] = _none
    # Who is left out of this deal unless it names them, and why.
    waiting: Callable[[OptionsT, HandT, Deal], Mapping[Player, Message]] = lambda *_: {}
    # Asks about the cards as they were dealt, such as who has which Ace. Gives options.
    questions: Callable[[tuple[Player, ...]], Questions[dict[str, object]]] | None = None


@dataclass(frozen=True, kw_only=True)
class Rules(Generic[OptionsT, HandT]):
    """What each action does to a hand, and what it pays."""

    # Raise this with any change to what an action pays. `Deal.rules` says which to apply.
    version: int = 1
    actions: tuple[type[Action], ...]
    start: Callable[[OptionsT, Deal, HandT | None], HandT]  # Given the hand before, if any.
    apply: Callable[[HandT, Any], HandT]
    # Refuses a slip in a new entry. Stored entries skip it, so that old records still open.
    vet: Callable[[HandT, Any], None] = _none
    redact: Callable[[HandT, Any], Action] = lambda _, action: action  # Drops secret cards.
    # The results, not yet booked, of those who are out of the hand: what they settle if they go.
    pending: Callable[[HandT], Mapping[Player, int]] = lambda _: {}
    options_of: Callable[[HandT], OptionsT | None] = _none  # If an action can change them.
    correct: Callable[[HandT, Correction], HandT] | None = None  # Needed if it has rebuys.
    # Who else might have won the finished hand. Without it, each loser pays the winner.
    other_winners: Callable[[HandT], Iterable[OtherWinner]] | None = None
    # The finished hand as it must have gone to pay these corrected results, if that can be told.
    paying: Callable[[HandT, Mapping[Player, int]], HandT | None] = _none
    # For a game with chips: taking them out of a hand, and giving them to a new game's first.
    holdings: Callable[[HandT], Holdings | None] = _none
    with_holdings: Callable[[HandT, Holdings], HandT] = lambda hand, _: hand

    @cached_property
    def action_named(self) -> dict[str, type[Action]]:
        return {kind.do: kind for kind in self.actions}


@dataclass(frozen=True, kw_only=True)
class Prompts(Generic[HandT]):
    """What the players are offered. The last three are for catching up: see laps.py."""

    moves: Callable[[HandT], Iterable[Prompt[Action]]]
    rebuy: Callable[[HandT, Player], Prompt[Action] | None] = _none  # For anyone seated.
    correction: Callable[[HandT, Any], Questions[Correction]] | None = None  # Of a rebuy or count.
    own_chips: OwnChips[HandT] | None = None
    helps: Callable[[HandT, Player], Iterable[Help]] = lambda *_: ()
    # Asks what a player who was wrongly entered as the winner owes.
    false_winner: Callable[[HandT, Player], Questions[int]] | None = None
    # Asks what really happened in a finished hand, and gives what that would have paid.
    other_results: Callable[[HandT], Prompt[Mapping[Player, int]] | None] = _none
    usual: Callable[[HandT], Usual | None] = _none
    stage: Callable[[HandT], Words | None] = _none  # The betting round, where there are several.
    keeps_turn: Callable[[Move], bool] = lambda _: False  # Such as seeing your cards.


@dataclass(frozen=True, kw_only=True)
class Display(Generic[HandT]):
    """What is shown of a hand: `board` to people, and `view` to programs."""

    board: Callable[[HandT], Board]
    view: Callable[[HandT], dict[str, object]]
    at_stake: Callable[[HandT, Player], Words | None] = _none  # What the hand may yet cost them.
    why_lost: Callable[[HandT, Player], Words | None] = _none  # If the hand's story omits them.
    parting: Callable[[HandT], Words | None] = _none  # What ending the game now would do.
    # For a game that is one hand: why it cannot be ended yet, why a player cannot leave yet, and
    # the caption of those who are out.
    unfinished: Message = _UNCOUNTED
    still_in: Callable[[Player], Message] = _count_first
    gone: Message = _GONE_HOME


@dataclass(frozen=True, kw_only=True)
class Guide(Generic[OptionsT]):
    """What explains the game, with no hand under way."""

    blurb: Message
    also_called: Message | None = None  # A name that more people know, for its tile.
    emblem: tuple[str, ...] = ()  # The cards on its tile.
    renamed: Callable[[OptionsT], Billing | None] = _none  # If these options make it another game.
    crib: Callable[[OptionsT], Crib]
    lesson: Lesson[OptionsT] | None = None
    # What helps a table that plays this game with real chips, given its fee in money, or 0.
    reminder: Callable[[OptionsT, int], Reminder | None] | None = None
    judges: Callable[[OptionsT | None], Iterable[Prompt[Verdict]]] = lambda _: ()


@dataclass(frozen=True, kw_only=True)
class Game(Generic[OptionsT, HandT]):
    name: str
    title: Message
    one_hand: bool = False  # The whole game is one hand, in which chips can be bought.
    options: OptionSet[OptionsT]
    dealing: Dealing[OptionsT, HandT]
    rules: Rules[OptionsT, HandT]
    prompts: Prompts[HandT]
    display: Display[HandT]
    guide: Guide[OptionsT]
    choice: DealersChoice[OptionsT] | None = None  # If the dealer may call another variation.
    timing: Timing[OptionsT] | None = None  # If its blinds can rise with a clock.

    def billing(self, options: OptionsT) -> Billing:
        return self.guide.renamed(options) or Billing(self.title, self.guide.blurb)

    def play(self, hand: HandT, action: Action) -> HandT:
        """`rules.apply`, after the checks that all games share."""
        if isinstance(action, Rebuy) and not self.one_hand:
            if not hand.over:
                raise Refusal("hand_under_way", Message("Chips can be bought only between hands."))
        elif hand.over:
            raise Refusal("hand_over", Message("This hand is over. Deal the next one first."))
        if isinstance(action, Move):
            hand.check_live(action.by)
        return self.rules.apply(replace(hand, feats=()) if hand.feats else hand, action)

    def offers(self, hand: HandT) -> tuple[Prompt[Action], ...]:
        """Every action that this hand can take now."""
        if hand.over:
            return ()
        return (*self.prompts.moves(hand), *self._ways_out(hand))

    def _ways_out(self, hand: HandT) -> Iterator[Prompt[Action]]:
        if Forfeit in self.rules.actions and len(hand.live) > 1:
            label, detail = Message("Forfeit"), Message("give up this hand")
            if self.one_hand:
                detail = Message("give up the whole game")
            for who in hand.live:
                forfeit = at_once(Forfeit(who))
                yield Prompt(Forfeit, who, label, forfeit, detail, place="seat", tone="danger")
        if self.one_hand:
            label, detail = Message("Call it off"), Message("nothing is won or lost")
            void: Callable[[], Questions[Action]] = _ask_to_call_off
        else:
            label, detail, void = Message("Misdeal"), Message("void this hand"), at_once(Void())
        yield Prompt(Void, None, label, void, detail, place="menu", tone="quiet")

    def seat_may_send(self, kind: type[Action], *, trusted: bool) -> bool:
        """The caller must also check that a move is the seat's own."""
        if kind not in self.rules.actions:
            return False
        return issubclass(kind, Move) or (trusted and issubclass(kind, Step))


AnyGame = Game[Any, Any]
