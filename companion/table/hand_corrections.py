"""Giving a finished hand to another winner, or other figures. Both start from what now stands."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple, TypeVar

from companion.money.corrections import amend, correction, corrections
from companion.money.ledger_lines import Amounts, same
from companion.table import chip_corrections
from companion.table.hand_lines import HandLine
from companion.table.night import Night
from engines.actions import Action
from engines.fields import MOST, Choice, Count, Counts, Option, Players, Questions, Review
from engines.game import OtherWinner
from engines.hand import Hand, added, negated
from engines.players import KITTY, Player
from engines.prompts import Prompt
from engines.words import Cash, Message, Words, listing, side_by_side

ValueT = TypeVar("ValueT")


class _Outcome(NamedTuple):
    """A hand as the corrections of its winner have left it, and what that pays by the rules."""

    hand: Hand
    pays: Amounts


def _others(line: HandLine, hand: Hand) -> Iterator[OtherWinner]:
    rule = line.game.rules.other_winners
    yield from rule(hand) if rule else ()


def _change_for(other: OtherWinner, outcome: _Outcome, now: Amounts) -> Amounts:
    """Corrected losses stand. What they gave the old winners goes to the new one."""
    typed = added(now, negated(outcome.pays))
    change = added(now, other.difference)
    for who, amount in typed.items():
        lost_a_pot = other.difference.get(who, 0) < 0
        if who is not KITTY and (lost_a_pot or outcome.pays.get(who, 0) <= 0 < now.get(who, 0)):
            change = added(change, {who: -amount}, {other.who: amount})
    return change


def _outcome(line: HandLine) -> _Outcome:
    """An `amend` holds only money, so each is matched against the winners that were on offer."""
    first = _Outcome(line.hand, line.original)
    outcome, now = first, line.original
    for change in (each.change for each in line.amendments if each.change):
        if same(change, line.original):
            outcome = first
        else:
            for other in _others(line, outcome.hand):
                if same(_change_for(other, outcome, now), change):
                    outcome = _Outcome(other.hand, added(outcome.pays, other.difference))
                    break
        now = change
    return outcome


def _figures(first: Player, change: Amounts, now: Amounts) -> Words:
    """The new figure of every player whose figure changes."""
    changed = (who for who in change if change[who] != now.get(who, 0) and who is not KITTY)
    in_order = sorted(changed, key=lambda who: who is not first)
    each = (side_by_side(who, Cash(change[who], signed=True), between=" ") for who in in_order)
    return listing(each, ",")


def _who_won(options: tuple[Option[ValueT], ...]) -> Questions[ValueT]:
    about = Message("Only the money is corrected. No chips move.")
    return Choice("winner", Message("Who really won?"), options, about=about).ask()


def _pot_winners(line: HandLine) -> Iterator[Option[Action]]:
    outcome, now = _outcome(line), line.change
    for other in _others(line, outcome.hand):
        change = _change_for(other, outcome, now)
        if not same(change, now):
            detail = side_by_side(other.pot, _figures(other.who, change, now), between=": ")
            yield Option(amend(line, change), other.who, detail)


def _ask_who_collects(line: HandLine, wrong: Player) -> Questions[Action]:
    """Without pots, each loser pays the winner. The other losers pay what they paid before."""
    now, ask_debt = line.change, line.game.prompts.false_winner

    def change(right: Player, debt: int) -> Amounts:
        losses = {**now, wrong: -debt, right: 0}
        return losses | {right: -sum(losses.values())}

    def option(right: Player) -> Option[Player]:
        swapped = change(right, -now.get(right, 0))
        return Option(right, right, None if ask_debt else _figures(right, swapped, now))

    right = yield from _who_won(tuple(option(who) for who in line.hand.seats if who is not wrong))
    debt = (yield from ask_debt(line.hand, wrong)) if ask_debt else -now.get(right, 0)
    return amend(line, change(right, debt))


def _winner_questions(line: HandLine) -> Callable[[], Questions[Action]] | None:
    if line.game.rules.other_winners:
        options = tuple(_pot_winners(line))
        return partial(_who_won, options) if options else None
    gaining = [who for who, amount in line.change.items() if amount > 0]
    return partial(_ask_who_collects, line, gaining[0]) if len(gaining) == 1 else None


def _ask_figures(night: Night, line: HandLine) -> Questions[Action]:
    """The first who gains takes whatever the other figures leave."""
    now = added(dict.fromkeys(line.original, 0), line.change)
    players = tuple(who for who in night.everyone if who in now)
    gaining = tuple(who for who in players if now[who] > 0)
    first, *gainers = yield from Players(
        "gain", Message("Who gains?"), players, chosen=gaining
    ).ask()
    signs = {who: 1 if who in (*gainers, KITTY) else -1 for who in now if who != first}

    def change(amounts: Amounts) -> dict[Player, int]:
        others = {who: signs[who] * amount for who, amount in amounts.items()}
        return {first: -sum(others.values()), **others}

    def review(amounts: Amounts) -> Review[Player]:
        left = change(amounts)[first]
        words = Message("{who} gets {sum}", who=first, sum=Cash(left, signed=True))
        return Review(words, warning=left < 0)

    rows = []
    for who, sign in signs.items():
        start = abs(now[who]) if sign * now[who] >= 0 else None
        rows.append(
            Count(who, who, 0, MOST, start, Message("gains") if sign > 0 else Message("loses"))
        )
    field = Counts("change", Message("The right figures"), tuple(rows), money=True, review=review)
    return amend(line, change((yield from field.ask())))


def _ask_results(line: HandLine, results: Prompt[Amounts]) -> Questions[Action]:
    return amend(line, (yield from results.questions()))


def night_corrections(
    night: Night, entry: int, kitty: int | None = None
) -> Iterator[Prompt[Action]]:
    """The ways to correct any line of a night, be it a hand or not."""
    line = night.ledger.line(entry)
    if isinstance(line, HandLine) and line.change:
        if questions := _winner_questions(line):
            yield correction(line, "winner", Message("The wrong player won"), questions)
        if results := line.game.prompts.other_results(line.hand):
            yield correction(line, "results", results.label, partial(_ask_results, line, results))
        if line.game.one_hand and (chips := chip_corrections.prompt(night)):
            yield chips
        figures = partial(_ask_figures, night, line)
        yield correction(line, "figures", Message("Other figures"), figures)
    yield from corrections(night, entry, kitty)
