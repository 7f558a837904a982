"""Counting real chips: one player's, or everyone's at the end."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from engines.actions import Action, CashOut
from engines.chip_prompts import MANY_STACKS, zero_too_many
from engines.chips.actions import Finish
from engines.chips.board import buy_ins
from engines.chips.options import Options
from engines.chips.play import gap_words
from engines.chips.state import State
from engines.colours import by_colour, total
from engines.fields import MOST, Amount, Count, Counts, Players, Preset, Questions, Review, doubt
from engines.own_chips import Counting
from engines.players import Player
from engines.prompts import Prompt
from engines.stacks import price_terms
from engines.words import Cash, Message, Words, listing, sentences


def result(state: State, who: Player, chips: int) -> Words:
    return Cash(state.options.worth(state.net(who, chips)), signed=True)


def _doubt_count(options: Options, by: Player, chips: int, in_play: int) -> Questions[None]:
    if chips > in_play:
        reason = Message(
            "{by} cannot have {chips}: only {in_play} is in play. Is a rebuy missing?",
            by=by,
            chips=options.chips(chips),
            in_play=options.chips(in_play),
        )
        yield from doubt(reason)


def _ask_stack(
    options: Options,
    question: Words,
    confirm: Callable[[Words], Words],
    comes_to: Callable[[int], Words],
    sent: int | None = None,
) -> Questions[int]:
    """By colour if the table has said what they are, unless the player has `sent` a total."""

    def review(chips: int) -> Review[str]:
        return Review(options.chips(chips), result=comes_to(chips))

    if options.colours and sent is None:
        asked = by_colour(options.colours, question, review, money=options.is_money)
        if numbers := (yield from asked.ask()):
            chips = total(options.colours, numbers)
            Amount("chips", question, 0, MOST, confirm, money=options.is_money).check(chips)
            return chips
    plain = Amount(
        "chips",
        question,
        0,
        MOST,
        confirm,
        (Preset(Message("None left"), 0),),
        options.is_money,
        sent,
        comes_to,
        about=None if sent is None else Message("Counted on their own phone"),
        colours=options.colours if sent is None else None,
    )
    return (yield from plain.ask())


def ask_cash_out(
    state: State, by: Player, in_play: int, *, instead_of: int = 0, sent: int | None = None
) -> Questions[CashOut]:
    chips = yield from _ask_stack(
        state.options,
        Message("How many chips does {by} have?", by=by),
        lambda chips: Message("Cash out {chips}", chips=chips),
        lambda chips: result(state, by, chips - instead_of),
        sent,
    )
    yield from _doubt_count(state.options, by, chips, in_play)
    return CashOut(by, chips)


def _ask_own(state: State, me: Player) -> Questions[int]:
    options = state.options
    chips = yield from _ask_stack(
        options,
        Message("Count my chips"),
        lambda chips: Message("Send {chips}", chips=chips),
        partial(result, state, me),
    )
    if chips > state.in_play:
        yield from _doubt_count(options, me, chips, state.in_play)
    elif chips >= MANY_STACKS * options.stack:
        reason = Message(
            "That is {chips}, and a full stack is only {stack}.",
            chips=options.chips(chips),
            stack=options.chips(options.stack),
        )
        yield from doubt(reason)
    return chips


def _review(state: State, counts: Mapping[Player, int]) -> Review[Player]:
    chips, counted = state.options.chips, sum(counts.values())
    results: dict[Player, Words] = {who: result(state, who, count) for who, count in counts.items()}
    so_far = Message("{total} of {bought}", total=chips(counted), bought=chips(state.in_play))
    if counted == state.in_play:
        return Review(Message("It adds up"), so_far, results=results)
    gap = gap_words(state, state.in_play - counted)
    if len(counts) < len(state.live):
        return Review(so_far, gap if counts else None, results=results)
    advice = Message("{so_far}. Count again, or share the gap.", so_far=so_far)
    return Review(gap, advice, warning=True, results=results, done=Message("Share the gap"))


def _doubt_counts(state: State, counts: Mapping[Player, int]) -> Questions[None]:
    most = max(counts, key=counts.__getitem__)
    if counts[most] > state.in_play:
        yield from _doubt_count(state.options, most, counts[most], state.in_play)
    elif slip := zero_too_many(counts, state.in_play, state.options.chips):
        yield from doubt(slip)


def _ask_finish(state: State, sent: Mapping[Player, int]) -> Questions[Action]:
    counts: Mapping[Player, int] = {}
    if state.live:
        rows = (
            Count(who, who, 0, MOST, note=buy_ins(state, who), sent=sent.get(who))
            for who in state.live
        )
        counts = yield from Counts(
            "chips",
            Message("Count the chips"),
            tuple(rows),
            money=state.options.is_money,
            review=partial(_review, state),
            about=price_terms(state.options),
            colours=state.options.colours,
        ).ask()
        yield from _doubt_counts(state, counts)
    gap = yield from ask_gap(state, state.in_play - sum(counts.values()), state.live)
    return Finish(dict(counts), gap)


def ask_gap(
    state: State, missing: int, chosen: tuple[Player, ...]
) -> Questions[tuple[Player, ...]]:
    if not missing:
        return ()
    question, gap_is = Message("Who shares the gap?"), gap_words(state, missing)
    worth = Cash(state.options.worth(abs(missing)))
    if missing > 0:
        how = Message("To make the money add up, those you choose split an extra {sum}.", sum=worth)
    else:
        how = Message(
            "To make the money add up, those you choose split a loss of {sum}.", sum=worth
        )
    about = sentences(gap_is, how)
    gap = yield from Players("gap", question, state.seats, chosen=chosen, about=about).ask()
    gone = [who for who in gap if who in state.out]
    if gone:
        yield from doubt(Message("This changes what {names} went home with.", names=listing(gone)))
    return gap


def prompts(state: State, sent: Mapping[Player, int]) -> Iterator[Prompt[Action]]:
    """`sent` are the counts that players have made on their own phones."""
    yield Prompt(Finish, None, Message("Count the chips"), partial(_ask_finish, state, sent))
    if len(state.live) > 1:  # The last player's count is the one that ends the game.
        label, detail = Message("Going home"), Message("count their chips")
        for who in state.live:
            cash_out = partial(ask_cash_out, state, who, state.in_play, sent=sent.get(who))
            yield Prompt(CashOut, who, label, cash_out, detail, place="seat", tone="quiet")


COUNTING = Counting(_ask_own, lambda state, chips: state.options.chips(chips), result, prompts)
