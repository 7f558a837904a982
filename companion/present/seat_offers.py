"""What one player's own phone is offered."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple, TypeAlias

from companion.log.undo import Undo
from companion.present import own_chips
from companion.present.arrangements import arrangement_for
from companion.present.prompt_layout import PromptLayout, lay_out
from companion.present.scoreboard import Scoreboard, scoreboard
from companion.service.tables import private_help
from companion.service.tables.running_table import RunningTable
from companion.table.night import Night
from companion.table.offers import hand_offers, next_hand, undo
from companion.table.permissions import seat_offers
from engines.actions import Action, Fold, Forfeit, Move, Step
from engines.fields import Choice, Questions, doubt
from engines.game import Help
from engines.players import Player
from engines.prompts import Draft, Place, Prompt
from engines.words import Message, Words, listing


class HelpWanted(NamedTuple):
    about: str
    cards: tuple[str, ...]


Wish: TypeAlias = Action | HelpWanted | own_chips.ChipWish


class SeatButtons(NamedTuple):
    layout: PromptLayout[Wish]
    due: bool
    in_hand: bool  # Room is then kept for moves to come, so that the side row stays put.
    places: tuple[Place, ...]  # In the row of bets, if this player may have to answer one.
    inline: Draft[Wish] | None  # A first question that takes one tap is asked on the page itself.
    usual: Prompt[Wish] | None  # The one button that is drawn in gold.
    awaited: Words | None  # What only the table's phone can enter, if play waits for that.
    own_chips: tuple[Prompt[Wish], ...]
    chip_news: list[Words]
    rare: tuple[Prompt[Wish], ...]
    undo: Prompt[Wish] | None


def _ask_for_help(advice: Help, me: Player) -> Questions[Wish]:
    cards = yield from advice.cards.ask()
    return HelpWanted(advice.about, cards[me])


def _helps(running: RunningTable, me: Player) -> Iterator[Prompt[Wish]]:
    for at, advice in enumerate(running.helps(me)):
        questions = partial(_ask_for_help, advice, me)
        prompt: Prompt[Wish] = Prompt(
            HelpWanted, me, advice.label, questions, advice.detail, way=f"{advice.about}{at}"
        )
        if advice.settle is None:
            yield replace(prompt, place="aside", tone="quiet")
        elif private_help.has_entered(running, me):
            label, detail = Message("Cards entered"), Message("waiting for the other hand")
            yield replace(prompt, label=label, detail=detail, tone="quiet")
        else:
            yield prompt


def _ask_first(prompt: Prompt[Action], reason: Words) -> Questions[Action]:
    yield from doubt(reason, anyway=prompt.label)
    return (yield from prompt.questions())


def _guarded(night: Night, prompt: Prompt[Action]) -> Prompt[Action]:
    """A seat may have no Undo, so it is asked before it forfeits."""
    if prompt.kind is not Forfeit:
        return prompt
    reason = Message("You will be out of this hand, and lose it.")
    if night.bought_in:
        reason = Message("You will be out of the whole game, and not only this hand.")
    return replace(prompt, questions=partial(_ask_first, prompt, reason))


def offers_to(running: RunningTable, me: Player) -> list[Prompt[Wish]]:
    if not running.whole:
        return []
    moves = seat_offers(running.table, me, trusted=running.settings.trusted)
    taking_back = undo(running.table) if running.seat_may_undo(me) else None
    return [
        *_helps(running, me),
        *(_guarded(running.table.night, move) for move in moves),
        *own_chips.offers(running, me),
        *([taking_back] if taking_back else []),
    ]


def score_of(running: RunningTable) -> Scoreboard:
    return scoreboard(running.table)


def moment(running: RunningTable, me: Player) -> object:
    """What bears on this seat's move. Someone else looking at their cards does not change it."""
    playing = running.table.night.playing
    if playing is None:
        return None
    board = running.once(score_of).board
    return playing.number, playing.hand.turn, board.terms, board.value, board.seats.get(me)


def _awaited(running: RunningTable) -> Words | None:
    playing = running.table.night.playing
    if playing is None or (playing.game.one_hand and not playing.hand.over):
        return None
    steps = [each for each in hand_offers(running.table.night) if each.place == "step"]
    deal = next_hand(running.table)
    public = [each for each in steps if each.by is None and each.known_to is None]
    labels = [each.label for each in public if each.tone != "quiet"]
    labels += [deal.label] if deal else []
    return listing(labels, "or") if labels else None


def _inline(main: Prompt[Wish] | None) -> Draft[Wish] | None:
    if main is None or not issubclass(main.kind, Move | Step):
        return None
    draft = Draft(main)
    return draft if isinstance(draft.field, Choice) else None


def _is_in_hand(night: Night, me: Player) -> bool:
    playing = night.playing
    return bool(playing and night.in_hand and not playing.game.one_hand and me in playing.hand.live)


def seat_buttons(running: RunningTable, me: Player) -> SeatButtons:
    night, offers = running.table.night, running.once(offers_to, me)
    playing, in_hand = night.playing, _is_in_hand(night, me)
    places: tuple[Place, ...] = ()
    if playing and in_hand and Fold in playing.game.rules.actions:
        places = arrangement_for(playing.options).bets
    layout = lay_out(offers, places)
    mains = [it for it in (*layout.bets.values(), *layout.steps, *layout.free) if it.tone == "main"]
    has_a_step = any(issubclass(it.kind, Move | HelpWanted) for it in mains if it.place == "step")
    inline, back = _inline(layout.main), next((it for it in offers if it.kind is Undo), None)
    return SeatButtons(
        layout,
        due=has_a_step or (playing is not None and playing.hand.turn is me),
        in_hand=in_hand,
        places=places,
        inline=inline,
        usual=mains[0] if mains and not inline else None,
        awaited=None if layout.steps else running.once(_awaited),
        own_chips=tuple(
            it for it in offers if issubclass(it.kind, own_chips.ChipWish) and it.place == "row"
        ),
        chip_news=own_chips.news_for(running, me),
        rare=tuple(it for it in offers if it.place in ("seat", "menu") and it is not back),
        undo=back,
    )
