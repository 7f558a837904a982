"""The prompt that set-up ends in: what must be asked before a deal, and then the deal itself."""

import random
from collections.abc import Mapping

from companion.log.codec import encode
from companion.table.actions import NextHand, Start, Teach
from companion.ui.setups.choices import Choices
from engines.actions import Action
from engines.fields import Questions, doubt
from engines.hand import Hand
from engines.players import Player
from engines.prompts import Prompt
from engines.words import Message


def deal_prompt(
    choices: Choices,
    names: Mapping[Player, str],
    named: Player | None,
    before: Hand | None = None,
    *,
    teach: bool = False,
) -> Prompt[Action]:
    """`names` are of those dealt in, in seat order. `before` is the last hand of a game that goes
    on. A dealer is drawn here, as the questions must give the same answer each time."""
    game, players, written = choices.game, tuple(names), choices.written(names)
    dealer = named if named and named in players else random.choice(players)
    ours = choices.our_rules

    def questions() -> Questions[Action]:
        if reason := game.options.doubt(choices.options, before, players):
            yield from doubt(reason, anyway=Message("Deal anyway"))
        if teach:  # The lesson asks about the cards, once it has had them dealt.
            return Teach(game.name, dealer, written, players, game.rules.version, ours)
        dealt = (yield from game.dealing.questions(players)) if game.dealing.questions else {}
        options = written | encode(dealt, names)
        if choices.new_game:
            return Start(game.name, dealer, options, players, game.rules.version, ours)
        passes = named not in players and not game.dealing.random_dealer
        changes = {name: value for name, value in options.items() if name not in game.options.fixed}
        return NextHand(None if passes else dealer, changes, players)

    kind = Teach if teach else Start if choices.new_game else NextHand
    return Prompt(kind, None, choices.billing.title, questions, way="dealing")
