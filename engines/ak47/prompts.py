"""What AK47 offers."""

from collections.abc import Iterator
from functools import partial

from engines import showdowns, totals
from engines.actions import Action, Call, Fold
from engines.ak47.actions import Answer, Raise, See, Show, Showdown
from engines.ak47.state import Duel, State
from engines.ak47.totals import ask_totals
from engines.cards import Card, deck_without
from engines.fields import Cards, Choice, Option, Questions
from engines.game import Usual
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Cash, Message, Term, side_by_side


def usual(state: State) -> Usual | None:
    return Usual(Call(state.turn)) if state.turn and state.phase == "betting" else None


def blind_or_seen(state: State, who: Player) -> Message:
    return Term("AK47", "seen") if state.seen(who) else Term("AK47", "blind")


def _bets(state: State, by: Player) -> Iterator[Prompt[Action]]:
    cost, how = state.call(by), blind_or_seen(state, by)
    yield Prompt(Fold, by, Term("AK47", "Fold"), at_once(Fold(by)), place="fold", tone="danger")
    detail = side_by_side(Cash(cost), how)
    yield Prompt(Call, by, Term("AK47", "Call"), at_once(Call(by)), detail, place="call")
    if state.raising_open:
        label, detail = Term("AK47", "Raise"), side_by_side(Cash(2 * cost), how)
        yield Prompt(Raise, by, label, at_once(Raise(by)), detail, place="raise", tone="quiet")
    if state.why_cannot_show(by) is None:
        label = Term("AK47", "Sideshow") if len(state.live) > 2 else Term("AK47", "Show")
        detail = side_by_side(Cash(cost), state.neighbour(by))
        yield Prompt(Show, by, label, at_once(Show(by)), detail, place="aside", tone="quiet")


def _answers(by: Player) -> Iterator[Prompt[Action]]:
    accept, refuse = at_once(Answer(by, accept=True)), at_once(Answer(by, accept=False))
    label, detail = Message("Accept"), Message("compare in private")
    yield Prompt(Answer, by, label, accept, detail, way="accept", place="free")
    label, detail = Message("Refuse"), Message("play goes on")
    yield Prompt(Answer, by, label, refuse, detail, way="refuse", place="fold", tone="quiet")


def _ask_duel(state: State, duel: Duel) -> Questions[Action]:
    options: list[Option[tuple[Player, ...]]] = []
    if state.phase == "show":
        # In Muflis, "the better hand" could mean either.
        question = (
            showdowns.WHO_WON if state.options.muflis else Message("Who has the better hand?")
        )
        options += [Option((who,), who, seat=who) for who in duel]
    else:
        question, lost = Message("Compare in private. Who lost?"), Message("lost, and folds")
        options.append(Option((duel.asked,), duel.asker, lost, seat=duel.asker))
        options.append(Option((duel.asker,), duel.asked, lost, seat=duel.asked))
    loses = Message("{who} loses", who=duel.asker)
    options.append(Option(tuple(duel), showdowns.EQUAL_HANDS, loses, quiet=True))
    winners = yield from Choice("ranking", question, tuple(options)).ask()
    return Showdown(ranking=(winners,))


def _ask_winners(state: State) -> Questions[Action]:
    if state.duel:
        return (yield from _ask_duel(state, state.duel))
    return Showdown(ranking=(yield from showdowns.ask_ranking([state.live])))


def _ask_cards(state: State) -> Questions[Action]:
    rows = showdowns.hand_rows(state.contenders, 3)
    one_of = (tuple(state.contenders),)
    shown = yield from Cards(
        "cards", showdowns.THE_CARDS, rows, deck_without(), one_of=one_of
    ).ask()
    showdowns.check_shown(shown, [state.contenders])
    return Showdown(cards={who: tuple(map(Card, cards)) for who, cards in shown.items()})


def prompts(state: State) -> Iterator[Prompt[Action]]:
    winners = partial(_ask_winners, state)
    if state.phase == "sideshow":  # Its cards are secret.
        yield Prompt(Showdown, None, Message("Who lost?"), winners, known_to=state.contenders)
    elif state.turn is None:
        yield Prompt(Showdown, None, showdowns.WHO_WON, winners)
        if not state.options.called:
            label, cards = showdowns.BY_CARDS, partial(_ask_cards, state)
            yield Prompt(Showdown, None, label, cards, way="cards", place="aside", tone="quiet")
    elif state.phase == "asked":
        yield from _answers(state.turn)
    else:
        yield from _bets(state, state.turn)
    label, calls = Message("See cards"), Message("calls then {cost}", cost=Cash(2 * state.stake))
    detail = None if state.phase in ("show", "forced") else calls
    for who in state.live:
        if not state.seen(who):
            yield Prompt(See, who, label, at_once(See(who)), detail, place="free", tone="quiet")
    yield totals.totals_prompt(partial(ask_totals, state))
