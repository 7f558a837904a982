"""The night in pictures: winnings hand by hand, and what there is to talk about."""

from itertools import groupby

import flet as ft

from companion.live.table import LiveTable
from companion.table import ledger, messages
from companion.ui.screen import Screen
from companion.ui.screens.money.chart import MOST_LINES, MOST_POINTS, winnings_chart
from companion.ui.screens.money.rows import player_row
from companion.ui.session import Session
from companion.ui.widgets.frame import listing_page, panel
from companion.ui.widgets.text import heading, note, text
from engines.players import Player
from engines.words import Message, Plural, Told


def _running(live: LiveTable) -> dict[Player, list[int]]:
    night = live.table.night
    most = sorted(night.everyone, key=lambda who: -abs(night.winnings.get(who, 0)))[:MOST_LINES]
    return ledger.winnings_over_time(night, most, MOST_POINTS)


def _facts(live: LiveTable) -> list[ledger.Fact]:
    return ledger.facts(live.table.night)


def _chart_rows(ui: Session) -> list[ft.Control]:
    running = ui.hosted.live.once(_running)
    if all(len(values) < 2 for values in running.values()):
        return [note(ui, Message("The chart starts when the first hand is over."))]
    drawn = [(who, won) for who, won in messages.by_winnings(ui.table) if who in running]
    legend = [player_row(ui, who, won, None) for who, won in drawn]
    rows = [winnings_chart(ui, running), ft.Column(legend, spacing=0)]
    left_out = len(ui.night.everyone) - len(drawn)
    if left_out:
        others = Plural(
            "{count} more player won or lost less.",
            "{count} more players won or lost less.",
            left_out,
        )
        rows.append(note(ui, others))
    return rows


def screen(ui: Session) -> Screen:
    rows = _chart_rows(ui)
    for game, facts in groupby(ui.hosted.live.once(_facts), key=lambda fact: fact.game):
        told = (text(ui, Told(fact.who, fact.what).words, 15) for fact in facts)
        rows += [heading(ui, game), panel(*told)]
    title, body = Message("The night"), listing_page(ui, rows)
    return Screen(title, body, Message("Won and lost"), f"{ui.home}/settle")
