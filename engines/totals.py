"""Ending a hand in one entry, from what each player put in and who won."""

from collections.abc import Callable, Mapping, Sequence

from engines.actions import Action, Groups, Result
from engines.fields import Count, Counts, Players, Questions, Review
from engines.hand import Hand
from engines.players import Player
from engines.prompts import Prompt
from engines.ranking import check_ranking, ranked
from engines.refusal import Refusal
from engines.words import Cash, Message

TOTALS_ENTERED = Message("Totals entered")


def totals_paid(hand: Hand, result: Result, entered: Mapping[Player, int]) -> dict[Player, int]:
    """What each player paid into the hand."""
    check_ranking(result.ranking, hand.live)
    for ranking in filter(None, result.rankings[1:]):
        check_ranking(ranking, hand.live)
    for who, amount in result.paid.items():
        hand.check_dealt(who)
        if amount < entered[who]:
            message = Message("{who}'s total is less than they have already put in.", who=who)
            raise Refusal("bad_amount", message)
    return {**entered, **result.paid}


def vet_folded(hand: Hand, result: Result, entered: Mapping[Player, int]) -> None:
    for who in hand.out:
        if result.paid.get(who, entered[who]) > entered[who]:
            message = Message("{who} had folded, so cannot have put in more.", who=who)
            raise Refusal("bad_amount", message)


def totals_prompt(questions: Callable[[], Questions[Action]]) -> Prompt[Action]:
    label, detail = Message("Enter this hand's totals"), Message("what each put in, and who won")
    return Prompt(Result, None, label, questions, detail, place="menu", tone="quiet")


def ask_stayed(hand: Hand) -> Questions[tuple[Player, ...]]:
    return Players("stayed", Message("Who stayed in to the end?"), hand.live).ask()


def ask_paid(
    stayed: Sequence[Player], rows: Sequence[Count[Player]], rest: int, *, money: bool = True
) -> Questions[Mapping[Player, int]]:
    """Those who stayed come first. `rest` is what the pot holds besides these rows."""

    def review(paid: Mapping[Player, int]) -> Review[Player]:
        pot = rest + sum(paid.get(row.key, row.low) for row in rows)
        return Review(Message("The pot is {pot}", pot=Cash(pot) if money else pot))

    in_order = tuple(sorted(rows, key=lambda row: row.key not in stayed))
    question = Message("What did each put in, antes included?")
    return Counts("paid", question, in_order, money, tuple(stayed), review).ask()


def with_losers(ranking: Groups, stayed: Sequence[Player]) -> Groups:
    """Those who stayed and lost are ranked too, or they would count as folded."""
    losers = tuple(who for who in stayed if who not in ranked(ranking))
    return (*ranking, losers) if losers else ranking
