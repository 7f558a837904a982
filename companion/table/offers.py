"""Everything that can be entered at a table now, as prompts. For money, see ledger_prompts.py."""

import random
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from companion.log.undo import redo_prompt, undo_prompt
from companion.table import (
    calls,
    chip_corrections,
    deal_rules,
    lesson_offers,
    line_up,
    our_rules,
    seat_rules,
)
from companion.table.actions import (
    End,
    Join,
    Leave,
    NextHand,
    PostBlind,
    Rename,
    Reseat,
    SitIn,
    SitOut,
)
from companion.table.night import MOST_SEATS, Night, Playing
from companion.table.state import Table
from engines.actions import Action
from engines.fields import Choice, Questions, Text, player_options
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Message, Typed, Words, listing


def _ask_deal(playing: Playing, players: tuple[Player, ...], deal: NextHand) -> Questions[Action]:
    questions = playing.game.dealing.questions
    return replace(deal, options=(yield from questions(players))) if questions else deal


def next_hand(table: Table) -> Prompt[Action] | None:
    night, playing = table.night, table.night.playing
    if playing is None or night.in_hand or night.lesson:
        return None
    game, players = playing.game, line_up.next_deal(night, playing).players
    if len(players) < max(2, game.dealing.fewest_players(playing.options)):
        return None
    deal = NextHand(players=None if players == line_up.willing(night, playing) else players)
    first: Words | None = Message("{dealer} deals", dealer=deal_rules.next_dealer(night, players))
    if game.one_hand:
        first = None
    elif game.dealing.random_dealer and not playing.hand.voided:
        # Seeded, so that the prompt means the same each time that it is drawn.
        drawn = random.Random(f"{table.id} {table.started} {table.version}").choice(players)
        deal, first = replace(deal, dealer=drawn), Message("a random player starts")
    label = Message("Play again") if game.one_hand else Message("Next hand")
    detail = line_up.without(players, night.seated) or first
    return Prompt(NextHand, None, label, partial(_ask_deal, playing, players, deal), detail)


def buy_in(night: Night) -> Prompt[Action] | None:
    """For the first latecomer who has no chips yet."""
    late, playing = line_up.yet_to_buy_in(night), night.playing
    rebuy = playing.game.prompts.rebuy(playing.hand, late[0]) if playing and late else None
    if rebuy is None:
        return None
    label = Message("{who} buys in", who=late[0])
    return replace(rebuy, by=None, label=label, place="step", tone="main")


def move_up(night: Night, who: Player) -> Prompt[Action] | None:
    """Changing seats with the player before them."""
    order, at = list(night.seated), night.seated.index(who)
    if not at or night.in_hand:
        return None
    order[at - 1], order[at] = order[at], order[at - 1]
    return Prompt(Reseat, who, Message("Move {who} up", who=who), at_once(Reseat(tuple(order))))


def _ask_rename(night: Night, who: Player) -> Questions[Action]:
    field = Text("to", Message("Rename"), Message("New name"), night.names[who], "name")
    name = yield from field.ask()
    seat_rules.with_name(night, who, name)  # Refuses a bad name while it can be retyped.
    return Rename(who, name)


def _ask_where(night: Night, name: str) -> Questions[Action]:
    question = Message("{name} sits on the left of", name=Typed(name.strip()))
    return Join(name, (yield from Choice("after", question, player_options(night.seated)).ask()))


def _ask_join(night: Night) -> Questions[Action]:
    name = yield from Text("player", Message("Who joins?"), Message("Name"), kind="name").ask()
    # Refuses a bad name while it can be retyped.
    seat_rules.apply(night.next(night.entry + 1), Join(name))
    return (yield from _ask_where(night, name))


def _may_sit_out(night: Night, who: Player) -> bool:
    playing = night.playing
    if playing and playing.game.one_hand:
        return who in line_up.yet_to_buy_in(night)  # Anyone else goes home instead.
    return playing is None or who in playing.members or not line_up.absence(night, who)


def post_blind(night: Night, who: Player) -> Prompt[Action] | None:
    if not line_up.why_waiting(night, who):
        return None
    label, detail = Message("Post the big blind"), Message("and play the next hand")
    return Prompt(
        PostBlind, who, label, at_once(PostBlind(who)), detail, place="aside", tone="quiet"
    )


def player_offers(night: Night, who: Player) -> Iterator[Prompt[Action]]:
    """What can be done about one player, outside the hand."""
    about = partial(Prompt[Action], by=who, place="seat", tone="quiet")
    yield about(Rename, label=Message("Rename"), questions=partial(_ask_rename, night, who))
    if who not in night.seated:
        if len(night.seated) < MOST_SEATS:
            rejoin = partial(_ask_where, night, night.names[who])
            yield about(Join, label=Message("Rejoin"), questions=rejoin)
        return
    playing = night.for_money
    rebuy = playing.game.prompts.rebuy(playing.hand, who) if playing else None
    yield from filter(None, (rebuy, post_blind(night, who)))
    when = Message("from the next hand")
    if seat_rules.can_sit_in(night, who) and line_up.absence(night, who):
        yield about(
            SitIn, label=Message("Deal back in"), questions=at_once(SitIn(who)), detail=when
        )
    elif _may_sit_out(night, who):
        yield about(SitOut, label=Message("Sit out"), questions=at_once(SitOut(who)), detail=when)
    if seat_rules.why_cannot_leave(night, who) is None:
        stays = Message("the balance stays")
        yield about(Leave, label=Message("Leave"), questions=at_once(Leave(who)), detail=stays)


def undo(table: Table) -> Prompt[Action] | None:
    return undo_prompt(table.night.event) if table.can_undo else None


def redo(table: Table) -> Prompt[Action] | None:
    return redo_prompt(table.redoable) if table.log.undone else None


def join(night: Night) -> Prompt[Action] | None:
    if len(night.seated) >= MOST_SEATS:
        return None
    label, questions = Message("Add a player"), partial(_ask_join, night)
    return Prompt(Join, None, label, questions, place="menu", tone="quiet")


def end_game(night: Night) -> Prompt[Action] | None:
    if night.chosen_game is None or night.money_in_play:
        return None
    return Prompt(End, None, Message("End the game"), at_once(End()), place="menu", tone="quiet")


def hand_offers(night: Night) -> tuple[Prompt[Action], ...]:
    prompts = night.playing.game.offers(night.playing.hand) if night.playing else ()
    latecomer = buy_in(night)
    if latecomer is None:
        return prompts
    warning = Message("without {names}", names=listing(line_up.yet_to_buy_in(night)))
    warned = (
        replace(each, detail=warning, tone="quiet") if each.place == "step" else each
        for each in prompts
    )
    return (*warned, latecomer)


def offers(table: Table) -> tuple[Prompt[Action], ...]:
    night, deal = table.night, next_hand(table)
    of_the_table = (
        deal,
        calls.call(table, deal),
        end_game(night),
        join(night),
        chip_corrections.prompt(night),
        our_rules.prompt(night),
        undo(table),
        redo(table),
    )
    return (
        *hand_offers(night),
        *lesson_offers.offers(night),
        *(prompt for prompt in of_the_table if prompt),
        *(prompt for who in night.everyone for prompt in player_offers(night, who)),
    )
