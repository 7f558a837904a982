"""Set-up at a table: for another game, or for a next hand that differs."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from companion.table import deal_rules, line_up
from companion.ui import last_night
from companion.ui.hosted_table import HostedTable
from companion.ui.screen import Elsewhere, Screen, Tap
from companion.ui.screens.setup.answers import players_row
from companion.ui.screens.setup.deal_questions import deal_prompt
from companion.ui.screens.setup.options import option_rows
from companion.ui.screens.setup.players import Deal, Lineup
from companion.ui.session import Session
from companion.ui.setups.choices import Choices
from companion.ui.widgets.frame import listing_page
from companion.ui.widgets.tiles import game_tiles
from engines.actions import Action, Rebuy
from engines.game import AnyGame
from engines.players import Player
from engines.registry import GAMES
from engines.words import Message, Words


@dataclass
class NextGame:
    choices: Choices
    lineup: Lineup
    outsiders: frozenset[Player] = frozenset()  # Those whom the last game had no room for.


def _choose(hosted: HostedTable, state: NextGame, game: AnyGame) -> None:
    """The outsiders stay out of a game that is too small for everyone, and join any other."""
    state.choices.play(game)
    if len(hosted.night.seated) > state.choices.most_players:
        state.lineup.left_out |= state.outsiders
    else:
        state.lineup.left_out -= state.outsiders


def arrive_for_game(ui: Session) -> NextGame:
    night, last = ui.hosted.night, ui.device.recall(last_night.LAST)
    playing, chosen, first = night.playing, night.chosen_game, next(iter(GAMES.values()))
    game = chosen.game if chosen else GAMES.get(last.game if last else "", first)
    choices = Choices(game, ui.pen.money, partial(last_night.recall_at_table, ui.device, ui.hosted))
    choices.crowd = lambda: len(ui.hosted.night.seated)
    outsiders = frozenset(night.seated) - playing.members if playing else frozenset()
    away = set(night.sitting_out)
    if playing and playing.game.one_hand:  # Whoever has cashed out has gone home.
        away |= line_up.next_deal(night, playing).left_out.keys() - outsiders
    state = NextGame(choices, Lineup(away), outsiders - away)
    _choose(ui.hosted, state, game)
    return state


def arrive_for_hand(ui: Session) -> NextGame:
    playing = deal_rules.under_way(ui.hosted.night)
    choices = Choices(playing.game, ui.pen.money, new_game=False)
    choices.keep(playing.options)
    choices.keep_our_rules(ui.hosted.night.our_rules.get(playing.game.name))
    night = ui.hosted.night
    left_out = line_up.next_deal(night, playing).left_out.keys() - _unable(ui.hosted).keys()
    lineup = Lineup(
        left_out | night.sitting_out, unable=partial(_unable, ui.hosted), rebuy=partial(_rebuy, ui)
    )
    return NextGame(choices, lineup)


def _unable(hosted: HostedTable) -> Mapping[Player, Words]:
    night = hosted.night
    return line_up.unable(night, night.playing) if night.playing else {}


def _rebuy(ui: Session, who: Player) -> Tap | None:
    rebuys = (each for each in ui.hosted.offers if each.kind is Rebuy and each.by is who)
    return next((partial(ui.move.begin, prompt) for prompt in rebuys), None)


async def _enter(ui: Session, deal: Action) -> None:
    await ui.enter(deal)
    last_night.remember_table(ui.device, ui.hosted)
    ui.show(replace=True)


async def _go(ui: Session, state: NextGame, teach: bool) -> None:
    choices = state.choices
    players = state.lineup.checked(ui.hosted.night.seated, choices.most_players)
    names = {who: ui.hosted.night.names[who] for who in players}
    before = None if choices.new_game else deal_rules.under_way(ui.hosted.night).hand
    prompt = deal_prompt(choices, names, state.lineup.dealer, before, teach=teach)
    await ui.move.begin(prompt, lambda: [prompt], partial(_enter, ui))


def screen(ui: Session, state: NextGame) -> Screen | Elsewhere:
    choices, playing = state.choices, ui.hosted.night.playing
    same_game = playing is not None and playing.game is choices.game
    if ui.hosted.night.money_in_play or not (choices.new_game or same_game):
        return Elsewhere(ui.hosted.home)
    deal = Deal(ui, choices, state.lineup, lambda: ui.hosted.night.seated, partial(_go, ui, state))
    players = players_row(ui.pen, {who: who for who in deal.players}, deal.ask_who_plays)
    rows = [players, *option_rows(ui, choices, deal.players)]
    start = deal.buttons(deal.ask_who_plays)
    if not choices.new_game:
        body = listing_page(ui.pen, rows, *start)
        return Screen(Message("The next hand"), body, choices.billing.title, back=ui.hosted.home)
    body = listing_page(
        ui.pen,
        [game_tiles(ui.pen, partial(_choose, ui.hosted, state), choices.game), *rows],
        *start,
    )
    return Screen(Message("Choose a game"), body, back=ui.hosted.home)
