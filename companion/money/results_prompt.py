"""Entering results: who won or lost how much, at a game that the app did not follow."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from companion.log.codec import Signed
from companion.money.ledger_actions import Score
from companion.money.ledger_prompts import ask_note
from companion.money.ledger_rules import left_over
from engines.actions import Action
from engines.fields import MOST, Choice, Count, Counts, Option, Questions, Review
from engines.players import Player
from engines.prompts import Prompt
from engines.refusal import Refusal
from engines.words import Cash, Message, Typed, Words

KeyT = TypeVar("KeyT")
ENTER_RESULTS = Message("Enter results")


class Terms(NamedTuple):
    settled: bool
    note: str | None


def _review(won: Mapping[KeyT, int]) -> Review[KeyT]:
    results = {who: Cash(amount, signed=True) for who, amount in won.items() if amount}
    if not results:
        return Review(Message("Type each result. Tap +/− for a loss."))
    total = sum(won.values())
    headline = left_over(total) if total else Message("It adds up")
    return Review(headline, warning=total != 0, results=results)


def ask_winnings(
    players: Mapping[KeyT, Words], start: Mapping[KeyT, int], *, must_add_up: bool = False
) -> Questions[Mapping[KeyT, int]]:
    rows = tuple(Count(who, name, -MOST, MOST, start.get(who, 0)) for who, name in players.items())
    question = Message("Who won or lost how much?")
    won = yield from Counts("won", question, rows, money=True, review=_review).ask()
    if not any(won.values()):
        raise Refusal("bad_players", Message("Give at least one player's result."))
    if must_add_up and (total := sum(won.values())):
        raise Refusal("bad_amount", left_over(total))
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
        about = left_over(total) if total else None
        chosen = yield from Choice("terms", question, options, about=about).ask()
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
