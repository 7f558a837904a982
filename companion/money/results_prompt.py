"""Entering results: who won or lost how much, at a game that the app did not follow."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from companion.log.codec import Signed
from companion.money.ledger_actions import Score
from companion.money.ledger_prompts import ask_note
from companion.money.ledger_rules import left_over
from engines.actions import Action
from engines.fields import MOST, Choice, Count, Counts, Option, Questions, Review, doubt
from engines.players import Player
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Message, Typed, Words

KeyT = TypeVar("KeyT")
ENTER_RESULTS = Message("Enter results")


class Terms(NamedTuple):
    settled: bool
    note: str | None


def _review(won: Mapping[KeyT, int]) -> Review[KeyT]:
    if not any(won.values()):
        return Review(Message("Type each result. Tap +/− for a loss."))
    total = sum(won.values())
    return Review(left_over(total), warning=True) if total else Review(Message("It adds up"))


def ask_winnings(
    players: Mapping[KeyT, Words], start: Mapping[KeyT, int], *, must_add_up: bool = False
) -> Questions[Mapping[KeyT, int]]:
    rows = tuple(Count(who, name, -MOST, MOST, start.get(who, 0)) for who, name in players.items())
    question = Message("Who won or lost how much?")
    won = yield from Counts("won", question, rows, money=True, review=_review).ask()
    if not any(won.values()):
        raise Refusal("bad_players", Message("Give at least one player's result."))
    total = sum(won.values())
    if total and must_add_up:
        raise Refusal("bad_amount", left_over(total))
    if total not in (0, sum(start.values())):
        yield from doubt(left_over(total))
    return won


def ask_terms(total: int) -> Questions[Terms]:
    """`total` is what the results add up to."""
    note = None
    question = Message("Has the money changed hands?")
    while True:
        to_pay = Message("It must add up first") if total else Message("it goes into Settle up")
        options: tuple[Option[Literal["due", "settled", "note"]], ...] = (
            Option("due", Message("Not yet"), to_pay, enabled=not total),
            Option("settled", Message("Already settled"), Message("only the winnings count")),
            Option("note", Message("What for?"), Typed(note) if note else None, quiet=True),
        )
        chosen = yield from Choice("terms", question, options).ask()
        if chosen != "note":
            return Terms(chosen == "settled", note)
        note = yield from ask_note(note or "")


def _ask_results(players: Sequence[Player]) -> Questions[Action]:
    won = yield from ask_winnings({who: who for who in players}, {})
    terms = yield from ask_terms(sum(won.values()))
    moved = {who: Signed(amount) for who, amount in won.items() if amount}
    return Score(moved, terms.note, terms.settled)


def results(players: Sequence[Player]) -> Prompt[Action]:
    return Prompt(Score, None, ENTER_RESULTS, partial(_ask_results, players), tone="quiet")
