"""What a game's own screen supplies, and the pieces that several games build it from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import flet as ft

from companion.ui.session import Session, Tap
from companion.ui.widgets.felt import Place, Size
from companion.ui.widgets.keys import Key, quiet
from companion.ui.widgets.options import Form
from companion.ui.widgets.pickers import amount_text, ask_counts, ask_players, ask_ranking
from engines.chips import ChipHand
from engines.game import Hand
from engines.prompts import Amount, Ranking
from engines.refusal import Refusal
from engines.words import Player

Rows = Sequence[Sequence[Key]]
Places = Mapping[Player, Place]
Options = dict[str, Any]


class Scene(NamedTuple):
    """A hand under way: the felt, and the keys under it."""

    felt: Callable[[Size], ft.Control]
    rows: Rows
    asks: str = ""  # Said above the keys.


def _nothing(*_: object) -> tuple[()]:
    return ()


@dataclass(frozen=True, kw_only=True)
class GameScreen:
    stakes: Callable[[int], Options]  # Default options, from the currency's small change.
    setup: Callable[[Form], Sequence[ft.Control]]
    more_setup: Callable[[Form], Sequence[ft.Control]] = _nothing
    scene: Callable[[Session, Any, Places], Scene]
    menu: Callable[[Session, Any], Sequence[Key]] = _nothing  # During a hand.
    seat: Callable[[Session, Any, Player], Sequence[ft.Control]] = _nothing
    result: Callable[[Session, Any, float], Sequence[ft.Control]] = _nothing  # Over the story.
    random_dealer: bool = False
    # Asks what only the real deal can tell, and passes it on as options.
    dealing: Callable[[Session, Sequence[str], Callable[[Options], object]], object] = (
        lambda ui, names, then: then({})
    )


def _pots(
    hand: ChipHand, stayed: list[Player], paid: Mapping[str, int]
) -> list[tuple[Player, ...]]:
    """Who contends for each pot. Totals that no betting could reach are taken for a slip."""
    bet = {who: hand.bets.paid[who] + paid[who] - hand.spent(who) for who in hand.seats}
    for who in stayed if len(stayed) > 1 else ():
        if bet[who] < max(bet.values()) and paid[who] < hand.bank.stacks[who]:
            raise Refusal(
                "bad_amount", f"{who} stayed in, so must have matched the most or be all in."
            )
    levels = sorted({bet[who] for who in stayed})
    return [tuple(who for who in stayed if bet[who] >= level) for level in levels]


def totals_key(
    ui: Session, hand: Hand, fields: Mapping[Player, Amount], *, low: bool = False
) -> Key:
    """For a table that bets with real chips: who stayed in, what each put in, and who won."""
    bounds = {str(who): field for who, field in fields.items()}

    def ask_totals(stayed: list[Player]) -> None:
        start = {who: field.low for who, field in bounds.items()}
        start |= {who: min(max(start.values()), bounds[who].high) for who in stayed}
        title = "What did each put in, antes included?"
        ask_counts(
            ui,
            title,
            bounds,
            start,
            partial(ask_winners, stayed),
            alike="Same for all",
            total=lambda pot: f"pot {amount_text(ui, fields[stayed[0]], pot)}",
        )

    def ask_winners(stayed: list[Player], paid: dict[str, int]) -> object:
        pots = _pots(hand, stayed, paid) if isinstance(hand, ChipHand) else [tuple(stayed)]

        def enter(high: list[list[Player]], lows: list[list[Player]]) -> object:
            # Those who stayed and lost are ranked too, or they would count as folded.
            rest = [who for who in stayed if not any(who in group for group in high)]
            ranking = [*high, *filter(None, [rest])]
            return ui.act({"do": "result", "paid": paid, "ranking": ranking, "low_ranking": lows})

        contested = tuple(pot for pot in pots if len(pot) > 1)
        lows = Ranking("low_ranking", contested if low else (), optional=True)
        return ask_ranking(
            ui,
            Ranking("ranking", contested),
            lambda high: ask_ranking(ui, lows, partial(enter, high)),
        )

    begin: Tap = partial(ask_players, ui, "Who stayed in to the end?", hand.live, ask_totals)
    return quiet("Real chips", begin, "enter totals and winner")


def chip_totals(hand: ChipHand, step: int) -> dict[Player, Amount]:
    return {
        who: hand.amount("paid", hand.spent(who), hand.bank.stacks[who], step) for who in hand.seats
    }
