"""What a game with real chips offers."""

from collections.abc import Iterator, Mapping
from functools import partial

from engines.actions import Action, CashOut, Correction, Rebuy
from engines.board import Verdict
from engines.chip_prompts import ask_right_rebuy, rebuy_prompt
from engines.chips import deals
from engines.chips.actions import Finish
from engines.chips.board import buy_ins
from engines.chips.options import Options
from engines.chips.play import gap_words, with_corrected_chips
from engines.chips.state import State
from engines.fields import MOST, Amount, Count, Counts, Players, Preset, Questions, Review, doubt
from engines.game import AnyGame
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.stacks import price_terms
from engines.words import Cash, Message, Words, listing


def rebuy(state: State, who: Player) -> Prompt[Action] | None:
    """Any amount. The usual one, a full stack, is among the hand's own prompts."""
    if state.over:
        return None
    label = Message("Buy another amount") if who in state.live else Message("Buy in")
    return rebuy_prompt(state.options, who, label)


def _doubt_count(options: Options, by: Player, chips: int, in_play: int) -> Questions[None]:
    if chips > in_play:
        reason = Message(
            "{by} cannot have {chips}: only {in_play} is in play. Is a rebuy missing?",
            by=by,
            chips=options.chips(chips),
            in_play=options.chips(in_play),
        )
        yield from doubt(reason)


def _ask_cash_out(options: Options, by: Player, in_play: int) -> Questions[CashOut]:
    chips = yield from Amount(
        "chips",
        Message("How many chips does {by} have?", by=by),
        0,
        MOST,
        lambda chips: Message("Cash out {chips}", chips=chips),
        (Preset(Message("None left"), 0),),
        options.is_money,
    ).ask()
    yield from _doubt_count(options, by, chips, in_play)
    return CashOut(by, chips)


def _review(state: State, counts: Mapping[Player, int]) -> Review[Player]:
    chips, total = state.options.chips, sum(counts.values())
    results: dict[Player, Words] = {
        who: Cash(state.options.worth(state.net(who, count)), signed=True)
        for who, count in counts.items()
    }
    so_far = Message("{total} of {bought}", total=chips(total), bought=chips(state.in_play))
    if total == state.in_play:
        return Review(Message("It adds up"), so_far, results=results)
    gap = gap_words(state, state.in_play - total)
    if len(counts) < len(state.live):
        return Review(so_far, gap if counts else None, results=results)
    advice = Message("{so_far}. Count again, or share the gap.", so_far=so_far)
    return Review(gap, advice, warning=True, results=results, done=Message("Share the gap"))


def _ask_finish(state: State) -> Questions[Action]:
    counts: Mapping[Player, int] = {}
    if state.live:
        counts = yield from Counts(
            "chips",
            Message("Count the chips"),
            tuple(Count(who, who, 0, MOST, note=buy_ins(state, who)) for who in state.live),
            money=state.options.is_money,
            review=partial(_review, state),
            about=price_terms(state.options),
        ).ask()
        who = max(counts, key=counts.__getitem__)
        yield from _doubt_count(state.options, who, counts[who], state.in_play)
    gap = yield from _ask_gap(state, state.in_play - sum(counts.values()), state.live)
    return Finish(dict(counts), gap)


def _ask_gap(
    state: State, missing: int, chosen: tuple[Player, ...]
) -> Questions[tuple[Player, ...]]:
    if not missing:
        return ()
    question, gap_is = Message("Who shares the gap?"), gap_words(state, missing)
    worth = Cash(state.options.worth(abs(missing)))
    if missing > 0:
        about = Message("{gap}. Together they gain {sum}.", gap=gap_is, sum=worth)
    else:
        about = Message("{gap}. Together they give up {sum}.", gap=gap_is, sum=worth)
    gap = yield from Players("gap", question, state.seats, chosen=chosen, about=about).ask()
    gone = [who for who in gap if who in state.out]
    if gone:
        yield from doubt(Message("This changes what {names} went home with.", names=listing(gone)))
    return gap


def ask_correction(state: State, was: Rebuy | CashOut) -> Questions[Correction]:
    now: Rebuy | CashOut
    if isinstance(was, Rebuy):
        now = yield from ask_right_rebuy(state.options, was, state.seats)
    else:
        most = sum(state.bought.values()) if state.over else state.in_play + was.chips
        now = yield from _ask_cash_out(state.options, was.by, most)
    missing = with_corrected_chips(state, was, now).in_play if state.results else 0
    return Correction(was, now, (yield from _ask_gap(state, missing, state.gap or state.live)))


def prompts(state: State) -> Iterator[Prompt[Action]]:
    options = state.options
    yield Prompt(Finish, None, Message("Count the chips"), partial(_ask_finish, state))
    for who in state.live:
        again = at_once(Rebuy(who, options.stack))
        yield Prompt(
            Rebuy, who, Message("Rebuy"), again, Cash(options.price), way="stack", place="seat"
        )
        if len(state.live) > 1:  # The last player's count is the one that ends the game.
            label, detail = Message("Going home"), Message("count their chips")
            cash_out = partial(_ask_cash_out, options, who, state.in_play)
            yield Prompt(CashOut, who, label, cash_out, detail, place="seat", tone="quiet")
    yield from deals.prompts(state)


def judges(playable: Mapping[str, AnyGame], options: Options | None) -> Iterator[Prompt[Verdict]]:
    if options and options.playing in playable:
        played = playable[options.playing]
        yield from played.guide.judges(deals.played_options(played, options))
