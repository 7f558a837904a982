"""What Felduz offers."""

from collections.abc import Iterator, Mapping
from functools import partial

from engines import payout, showdowns, totals
from engines.actions import Action, Call, Fold, Result
from engines.betting import Bet, Raise
from engines.cards import Rank, faces
from engines.chip_prompts import ask_wager, in_whole_chips
from engines.felduz.actions import Closed, Draw, Open, Showdown, Stand
from engines.felduz.state import CLOSED, OPEN, State
from engines.fields import CardRow, Cards, Choice, Option, Preset, Questions
from engines.game import Usual
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.refusal import Refusal
from engines.words import Message, side_by_side

LOWER_RESERVE = Message("In a tie, the reserve with fewer points wins.")
_Pile = tuple[Player, str]  # A player's kept cards, or their reserve.


def usual(state: State) -> Usual | None:
    """A draw or a stand is only a guess: the table must say which card, or how many reserved."""
    if state.turn is None:
        return None
    if state.bets.high:
        return Usual(Call(state.turn))
    if state.deck:
        commonest = max(state.ranks_left, key=state.ranks_left.__getitem__)
        return Usual(Draw(state.turn, Rank(commonest)), guess=True)
    return Usual(Stand(state.turn), guess=True)


def _ask_open(state: State, by: Player) -> Questions[Action]:
    question = Message("Tap the three cards that {by} lays face up", by=by)
    laid = yield from Cards("cards", question, (CardRow(by, by, OPEN),), state.ranks_left).ask()
    return Open(by, tuple(map(Rank, laid[by])))


def _ask_wager(state: State, by: Player) -> Questions[Action]:
    bets, chip = state.bets, max(state.options.ante, 1)
    low, high, pot = bets.high + 1, bets.reach(by), state.pot + bets.to_call(by)
    return ask_wager(
        state,
        by,
        low,
        high,
        Preset(Message("Ante"), bets.high + chip),
        Preset(Message("Half pot"), bets.high + in_whole_chips(pot // 2, chip)),
        Preset(Message("Pot"), bets.high + in_whole_chips(pot, chip)),
    )


def _ask_draw(state: State, by: Player) -> Questions[Action]:
    ranks = tuple(
        Option(Rank(rank), faces(rank), card=rank, enabled=left > 0)
        for rank, left in state.ranks_left.items()
    )
    question = Message("{by}: draw and tap the card laid open, or stand", by=by)
    return Draw(by, (yield from Choice("card", question, ranks).ask()))


def _ask_stand(by: Player, *, drew: bool) -> Questions[Action]:
    closed = CLOSED + 1 if drew else CLOSED
    counts = tuple(Option(n, n, Message("in reserve")) for n in range(closed + 1))
    question = Message("Closed cards count if kept. How many are laid aside?")
    last_card = Message("First take one last card into your hand.") if drew else None
    about = side_by_side(last_card, LOWER_RESERVE, between=" ")
    return Stand(by, drew, (yield from Choice("reserve", question, counts, about=about).ask()))


def _turn(state: State, by: Player) -> Iterator[Prompt[Action]]:
    stand, as_i_am = Message("Stand"), partial(_ask_stand, by, drew=False)
    if state.deck:
        yield Prompt(Draw, by, Message("Draw"), partial(_ask_draw, state, by))
        yield Prompt(Stand, by, stand, as_i_am, Message("as I am"), tone="quiet")
        drawing, detail = partial(_ask_stand, by, drew=True), Message("after a last card")
        yield Prompt(Stand, by, stand, drawing, detail, way="drew", tone="quiet")
    else:
        yield Prompt(Stand, by, stand, as_i_am, Message("as I am"))
    if not state.has_bet and state.can_bet(by):
        bet = partial(_ask_wager, state, by)
        yield Prompt(Bet, by, Message("Bet"), bet, place="raise", tone="quiet")


def _answers(state: State, by: Player) -> Iterator[Prompt[Action]]:
    label, fold = Message("I don't want to"), at_once(Fold(by))
    yield Prompt(Fold, by, label, fold, Message("I fold"), place="fold", tone="danger")
    cost = Message("I pay {cost}", cost=state.options.chips(state.bets.to_call(by)))
    yield Prompt(Call, by, Message("I want"), at_once(Call(by)), cost, place="call")
    if state.can_bet(by):
        raising = partial(_ask_wager, state, by)
        yield Prompt(Raise, by, Message("I raise"), raising, place="raise", tone="quiet")


def _closed(state: State, who: Player, typed: Mapping[_Pile, tuple[str, ...]]) -> Closed | None:
    """None if they mucked."""
    kept = tuple(map(Rank, typed.get((who, "kept"), ())))
    reserve = tuple(map(Rank, typed.get((who, "reserve"), ())))
    if (len(kept), len(reserve)) == state.stood[who]:
        return Closed(kept, reserve)
    if kept or reserve:
        message = Message("Enter all of {who}'s closed cards, or none.", who=who)
        raise Refusal("bad_count", message)
    return None


def _ask_cards(state: State) -> Questions[Action]:
    rows: list[CardRow[_Pile]] = []
    for who in state.live:
        kept, reserve = state.stood[who]
        if kept:
            label = Message("{who}'s kept cards", who=who)
            rows.append(CardRow((who, "kept"), label, kept, skip=showdowns.MUCKED))
        if reserve:
            label = Message("{who}'s reserve", who=who)
            skip = showdowns.MUCKED if kept else None  # With none kept, the field is all face up.
            rows.append(CardRow((who, "reserve"), label, reserve, skip=skip))
    one_of = tuple(
        tuple(row.key for row in rows if row.key[0] in rivals) for rivals in state.rivals()
    )
    field = Cards("cards", showdowns.THE_CARDS, tuple(rows), state.ranks_left, one_of=one_of)
    typed = yield from field.ask()
    closed = {who: _closed(state, who, typed) for who in state.live}
    shown = {who: cards for who, cards in closed.items() if cards is not None}
    showdowns.check_shown(shown, state.rivals())
    return Showdown(cards=shown)


def _ask_winners(state: State) -> Questions[Action]:
    ranking = yield from showdowns.ask_ranking(state.rivals() or [state.live])
    return Showdown(ranking=ranking)


def _ask_totals(state: State) -> Questions[Action]:
    stayed, paid, pots = yield from payout.ask_totals(state)
    ranking = yield from showdowns.ask_ranking(pots)
    return Result(totals.with_losers(ranking, stayed), paid)


def prompts(state: State) -> Iterator[Prompt[Action]]:
    if state.unopened:
        for who in state.unopened:
            label = Message("Lay three cards face up")
            yield Prompt(Open, who, label, partial(_ask_open, state, who))
    elif state.turn is None:
        cards, detail = partial(_ask_cards, state), showdowns.BY_CARDS_DETAIL
        yield Prompt(Showdown, None, showdowns.BY_CARDS, cards, detail, way="cards")
        winners = partial(_ask_winners, state)
        yield Prompt(Showdown, None, Message("Just say who won"), winners, tone="quiet")
    elif state.bets.high:
        yield from _answers(state, state.turn)
    else:
        yield from _turn(state, state.turn)
    yield totals.totals_prompt(partial(_ask_totals, state))
