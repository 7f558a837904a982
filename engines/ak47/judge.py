"""Weighing AK47 hands outside the log: for one player's eyes, or to settle an argument."""

from collections.abc import Iterator, Mapping
from functools import partial

from engines import showdowns
from engines.actions import Action
from engines.ak47 import calls, hands, variations
from engines.ak47.actions import Showdown
from engines.ak47.options import Options
from engines.ak47.state import State
from engines.board import Verdict
from engines.cards import Card, deck_without
from engines.dealers_choice import WHICH_GAME, Calling
from engines.fields import CardRow, Cards, Questions
from engines.game import Help
from engines.hand import who_wins
from engines.players import Player
from engines.prompts import Prompt
from engines.ranking import by_score, ranked
from engines.words import Message, Told, Words

_MOST_JUDGED = 6


def _held(typed: tuple[str, ...]) -> tuple[Card, ...]:
    cards = tuple(map(Card, typed))
    hands.check(cards)
    return cards


def _what_it_is(options: Options, typed: tuple[str, ...]) -> Words:
    return Message("{sentence}.", sentence=hands.describe(_held(typed), options))


def _how_good(options: Options, typed: tuple[str, ...]) -> Words:
    cards = _held(typed)
    beaten, total = hands.beats(cards, options)
    hand, percent = hands.describe(cards, options), 100 * beaten // total
    return Message("{hand}. It beats {percent}% of hands.", hand=hand, percent=percent)


def _sideshow(typed: Mapping[Player, tuple[str, ...]]) -> Action:
    return Showdown(cards={who: _held(cards) for who, cards in typed.items()})


def helps(state: State, who: Player) -> Iterator[Help]:
    if state.over or who not in state.live or not state.seen(who) or state.options.called:
        return
    cards = Cards("cards", Message("Your cards"), (CardRow(who, who, 3),), deck_without())
    if state.phase == "sideshow" and who in state.contenders:
        label, detail = Message("Compare in private"), Message("only who folds is told")
        advice = partial(_what_it_is, state.options)
        yield Help("sideshow", label, detail, cards, advice, state.contenders, _sideshow)
    label, detail = Message("What do I hold?"), Message("only you see this")
    yield Help("hand", label, detail, cards, partial(_how_good, state.options))


def _judge(options: Options) -> Questions[Verdict]:
    names = showdowns.stand_ins(_MOST_JUDGED)
    rows = showdowns.judged_rows(names, 3)
    typed = yield from Cards("cards", showdowns.THE_CARDS, rows, deck_without()).ask()
    shown = {who: _held(cards) for who, cards in typed.items()}
    ranking = by_score({who: hands.strength(cards, options) for who, cards in shown.items()})
    story = variations.explained(options)
    story += [Told(_what_it_is(options, shown[who]), names[who]) for who in ranked(ranking)]
    headline = who_wins([names[who] for who in ranking[0]])
    if len(ranking[0]) > 1:
        headline = showdowns.EQUAL_HANDS
        story.append(Told(Message("Whoever asked for the show loses. At the cap, they split.")))
    return Verdict(headline, hands.victory(shown[ranking[0][0]], options), tuple(story))


def _judge_any(options: Options) -> Questions[Verdict]:
    called = yield from calls.ask(Calling(WHICH_GAME, options), ranked_only=True)
    return (yield from _judge(called))


def judges(options: Options | None) -> Iterator[Prompt[Verdict]]:
    """A table's own variation, if it can be ranked. Away from a table, any of them."""
    own = options or Options(fee=1)
    if not own.called:
        yield Prompt(Verdict, None, variations.title(own), partial(_judge, own), way="ak47")
    if options is None:
        label, detail = variations.TEEN_PATTI, Message("other variations")
        yield Prompt(Verdict, None, label, partial(_judge_any, own), detail, way="teen patti")
