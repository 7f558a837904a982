"""The ways to end a hand of poker: by its cards, by its winners or by its totals."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial

from engines import payout, showdowns, totals
from engines.actions import Action
from engines.board import Verdict
from engines.cards import Card, deck_without
from engines.fields import CardRow, Cards, Choice, Option, Questions
from engines.hand import who_wins
from engines.players import Player
from engines.pots import RUNS, in_run
from engines.prompts import Prompt, at_once
from engines.suntzu import hands, second_run
from engines.suntzu.actions import RunTwice, Showdown, Totals
from engines.suntzu.options import Options
from engines.suntzu.showdown import Run
from engines.suntzu.state import State
from engines.suntzu.variants import VARIANTS, Variant
from engines.words import Message, Told, Words, listing

# The keys of the board's rows, beside the players'.
_BOARD, _RUNS = "board", ("first", "second")
_MOST_JUDGED = 6
_Row = CardRow[Player | str]


def _board_rows(poker: Variant, players: int) -> list[_Row]:
    sizes = hands.board_sizes(poker, players)
    if sizes == (0,):
        return []
    skip = Message("No common card") if 0 in sizes else None
    return [CardRow(_BOARD, Message("The board"), max(sizes), skip=skip)]


def _parted(
    typed: Mapping[Player | str, tuple[str, ...]],
) -> tuple[dict[Player, tuple[Card, ...]], tuple[Card, ...]]:
    cards = {who: tuple(map(Card, hole)) for who, hole in typed.items() if isinstance(who, Player)}
    return cards, tuple(map(Card, typed.get(_BOARD, ())))


def _two_boards(state: State) -> list[_Row]:
    shared = second_run.shared_cards(state)
    rows: list[_Row] = [CardRow(_BOARD, Message("The board"), shared)] if shared else []
    rest = state.options.poker.board - shared
    return rows + [CardRow(key, label, rest) for key, label in zip(_RUNS, RUNS, strict=True)]


def _ask_cards(state: State) -> Questions[Action]:
    poker, players = state.options.poker, len(state.seats)
    rows = _two_boards(state) if state.twice else _board_rows(poker, players)
    barred = {row.key: frozenset[str](state.powers.used) for row in rows}
    least = hands.hole_size(poker, max(hands.board_sizes(poker, players)))
    rows += [CardRow(who, who, poker.hole, least, showdowns.MUCKED) for who in state.live]
    one_of: tuple[tuple[Player | str, ...], ...] = tuple(state.rivals())
    field = Cards("cards", showdowns.THE_CARDS, tuple(rows), deck_without(), barred, one_of)
    typed = yield from field.ask()
    cards, shared = _parted(typed)
    board, second = ((*shared, *map(Card, typed.get(key, ()))) for key in _RUNS)
    showdowns.check_shown(cards, state.rivals())
    hands.check(poker, players, cards, board)
    return Showdown(cards, board, second_board=second if state.twice else ())


def _ask_run(state: State, pots: Sequence[showdowns.Rivals], run: int | None) -> Questions[Run]:
    def titled(question: Words) -> Words:
        return question if run is None else in_run(run, question)

    high = yield from showdowns.ask_ranking(pots, titled(_question(state)))
    if not state.options.splits:
        return Run(high)
    return Run(high, (yield from showdowns.ask_ranking(pots, titled(showdowns.BEST_LOW), low=True)))


def _ask_runs(
    state: State, pots: Sequence[showdowns.Rivals], *, twice: bool
) -> Questions[tuple[Run, Run]]:
    if not twice:
        return (yield from _ask_run(state, pots, None)), Run(())
    return (yield from _ask_run(state, pots, 0)), (yield from _ask_run(state, pots, 1))


def _question(state: State) -> Message:
    """An isolated player wins nothing, but must be named if their hand is best."""
    if state.powers.isolated in state.live:
        return Message("Who has the best hand, isolated or not?")
    return Message("Who has the best high?") if state.options.splits else showdowns.WHO_WON


def _ask_winners(state: State) -> Questions[Action]:
    first, second = yield from _ask_runs(state, state.rivals() or [state.live], twice=state.twice)
    return Showdown(
        ranking=first.high,
        low_ranking=first.low,
        second_ranking=second.high,
        second_low_ranking=second.low,
    )


def _ask_totals(state: State) -> Questions[Action]:
    stayed, paid, pots = yield from payout.ask_totals(state)
    twice = state.twice and bool(pots)
    with_chips = [who for who in stayed if paid[who] < state.bank.stacks[who]]
    if state.options.run_twice and pots and len(with_chips) < 2 and not twice:
        ways = (Option(False, Message("Once")), Option(True, Message("Twice")))
        twice = yield from Choice("twice", Message("Was it run once or twice?"), ways).ask()
    first, second = yield from _ask_runs(state, pots, twice=twice)
    return Totals(totals.with_losers(first.high, stayed), paid, first.low, *second)


def prompts(state: State) -> Iterator[Prompt[Action]]:
    poker = state.options.poker
    if not state.betting:
        yield Prompt(Showdown, None, _question(state), partial(_ask_winners, state))
        if poker.board or (poker.hole and not state.twice):
            label, cards = showdowns.BY_CARDS, partial(_ask_cards, state)
            yield Prompt(Showdown, None, label, cards, way="cards", place="aside", tone="quiet")
    if second_run.why_not(state) is None:
        agree = at_once(RunTwice())
        yield Prompt(RunTwice, None, Message("Run it twice"), agree, place="aside", tone="quiet")
    yield replace(totals.totals_prompt(partial(_ask_totals, state)), kind=Totals)


def _judge(poker: Variant) -> Questions[Verdict]:
    names = showdowns.stand_ins(_MOST_JUDGED)
    rows = _board_rows(poker, len(names))
    for row in showdowns.judged_rows(names, poker.hole):
        rows.append(CardRow(row.key, row.label, row.size, skip=row.skip))
    typed = yield from Cards("cards", showdowns.THE_CARDS, tuple(rows), deck_without()).ask()
    high, low, story, victory = hands.rank(poker, *_parted(typed), names)
    if low:
        highs, lows = (listing(names[who] for who in groups[0]) for groups in (high, low))
        split = Message("high to {high}, low to {low}", high=highs, low=lows)
        story.append(Told(split, Message("Pot")))
    winners = dict.fromkeys((*high[0], *(low[0] if low else ())))
    return Verdict(who_wins([names[who] for who in winners]), victory, tuple(story))


def judges(options: Options | None) -> Iterator[Prompt[Verdict]]:
    """The table's own poker comes first."""
    own = options.variant if options else None
    for name in sorted(VARIANTS, key=lambda name: name != own):
        poker = VARIANTS[name]
        if poker.hole:
            yield Prompt(Verdict, None, poker.title, partial(_judge, poker), way=name)
