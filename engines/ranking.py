"""Rankings: groups of equal hands, best first."""

from collections.abc import Collection, Mapping
from typing import Any

from engines.game import Groups, Hand, Result, check_once
from engines.refusal import Refusal
from engines.words import Player, listing


def by_score(scores: Mapping[Player, Any]) -> Groups:
    """The highest score is best."""
    groups: list[list[Player]] = []
    for who in sorted(scores, key=scores.__getitem__, reverse=True):
        if groups and scores[groups[-1][0]] == scores[who]:
            groups[-1].append(who)
        else:
            groups.append([who])
    return tuple(map(tuple, groups))


def best(groups: Groups, among: Collection[Player]) -> tuple[Player, ...]:
    """The best hands of those `among`, in that order; none if all of them mucked."""
    for group in groups:
        if found := tuple(who for who in among if who in group):
            return found
    return ()


def named(*rankings: Groups) -> list[Player]:
    return [who for groups in rankings for group in groups for who in group]


def check_ranking(groups: Groups, contenders: Collection[Player]) -> None:
    if not groups or not all(groups):
        raise Refusal("bad_ranking", "Name at least one player for each place in the ranking.")
    check_once(named(groups))
    for who in named(groups):
        if who not in contenders:
            raise Refusal("bad_ranking", f"{who} has no hand to show: {listing(contenders)} do.")


def check_showdown(
    cards: Collection[Player] | None, ranking: Groups | None, contenders: Collection[Player]
) -> None:
    if (cards is None) == (ranking is None):
        raise Refusal("bad_showdown", "A showdown takes either the cards or a ranking.")
    check_ranking(tuple((who,) for who in cards) if cards else ranking or (), contenders)


def totals_paid(hand: Hand, result: Result, entered: Mapping[Player, int]) -> dict[Player, int]:
    """What each player paid into a hand that is ended in one entry."""
    check_ranking(result.ranking, hand.live)
    if result.low_ranking:
        check_ranking(result.low_ranking, hand.live)
    for who, amount in result.paid.items():
        hand.check_dealt(who)
        if amount < entered[who]:
            raise Refusal("bad_amount", f"{who}'s total is less than they have already put in.")
    return {**entered, **result.paid}
