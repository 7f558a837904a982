"""Where the log meets the clock: a new game starts it, and a deal takes its blinds."""

from dataclasses import replace

from companion.log.codec import Json
from companion.service.tables import clock
from companion.service.tables.clock import Anchors, clock_of, with_anchor
from companion.table.actions import NextHand, Start
from companion.table.state import Table
from engines.actions import Action
from engines.levels import in_force
from engines.registry import GAMES


def with_blinds(table: Table, anchors: Anchors, action: Action | Json) -> Action | Json:
    """The blinds go into the entry's options, so that the log replays without the clock."""
    do = action.do if isinstance(action, Action) else action.get("do")
    if do not in (Start.do, NextHand.do):
        return action
    deal = action if isinstance(action, Action) else table.read(action)
    assert isinstance(deal, Start | NextHand)
    game = table.night.playing.game if table.night.playing else None
    if isinstance(deal, Start):
        game = GAMES.get(deal.game)
    if game is None or game.timing is None or game.timing.dealt_at is None:
        return action
    is_new = isinstance(deal, Start)
    its = clock_of((table.enter(deal)[0] if is_new else table).night.for_money, anchors)
    if its is None:
        return action
    level = in_force(its.levels, 0 if is_new else its.read(clock.now()).at)
    return replace(deal, options=deal.options | game.timing.dealt_at(level))


def anchors_after(table: Table, anchors: Anchors) -> Anchors:
    """With a running clock, if the table's latest entry began a game that has levels."""
    new = clock_of(table.night.for_money, anchors)
    if new is None or new.began != table.version:
        return anchors
    return with_anchor(anchors, new.began, new.anchor._replace(since=clock.now()))
