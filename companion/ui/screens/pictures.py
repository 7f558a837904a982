"""The night in pictures."""

from collections.abc import Mapping, Sequence
from itertools import groupby

import flet as ft
import flet_charts as charts

from companion.table import ledger
from companion.ui import theme
from companion.ui.session import Session
from companion.ui.widgets.frame import Screen, listing_page, panel
from companion.ui.widgets.text import fitted, heading, note, text
from engines.words import Player

_MOST_POINTS = 80
_DASHES = (None, [8, 4], [2, 4])  # So that lines differ by more than colour.
_STROKES = ("——", "– –", "···")


def _chart(ui: Session, running: Sequence[Mapping[Player, int]]) -> ft.Control:
    steps = sorted({*range(0, len(running), len(running) // _MOST_POINTS + 1), len(running) - 1})
    reach = max(1, *(abs(running[at].get(who, 0)) for at in steps for who in ui.night.everyone))
    lines = [
        charts.LineChartData(
            points=[charts.LineChartDataPoint(at, running[at].get(who, 0) / reach) for at in steps],
            color=ui.colour(who),
            stroke_width=3,
            dash_pattern=_DASHES[place % 3],
        )
        for place, who in enumerate(ui.night.everyone)
    ]
    labels = [
        charts.ChartAxisLabel(
            value=side,
            label=fitted(ui.look, ui.money.signed(side * reach), 12, (58, 20), theme.SOFT),
        )
        for side in (-1, 0, 1)
    ]
    chart = charts.LineChart(
        data_series=lines,
        min_y=-1,
        max_y=1,
        interactive=False,
        height=min(260, ui.look.height * 0.4),
        left_axis=charts.ChartAxis(labels=labels, label_size=62, label_spacing=1),
        horizontal_grid_lines=charts.ChartGridLines(interval=1, color=theme.QUIET, width=1),
        margin=ft.Margin.symmetric(vertical=12),
    )
    return ft.Semantics(
        content=chart,
        label="A chart of each player's winnings, hand by hand",
        image=True,
        container=True,
        exclude_semantics=True,
    )


def screen(ui: Session) -> Screen:
    running = ledger.winnings(ui.night)
    rows: list[ft.Control] = [note("The chart starts when the first hand is over.")]
    if len(running) > 1:
        legend = [
            text(
                ui.say(f"{_STROKES[place % 3]} {who} {ui.money.signed(running[-1].get(who, 0))}"),
                15,
                ui.colour(who),
                bold=True,
            )
            for place, who in enumerate(ui.night.everyone)
        ]
        rows = [_chart(ui, running), ft.Row(list(legend), wrap=True, spacing=16, run_spacing=4)]
    for game, facts in groupby(ledger.facts(ui.table), key=lambda fact: fact.game):
        rows += [heading(game), panel(*(text(f"{fact.what}: {fact.who}", 15) for fact in facts))]
    return Screen(
        "The night", "won and lost, hand by hand", listing_page(ui, rows), f"{ui.home}/settle"
    )
