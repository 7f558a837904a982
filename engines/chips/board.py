"""What a game with real chips shows."""

from collections.abc import Mapping
from dataclasses import replace

from engines.board import Board, Crib, CribPart, CribRow, Seat
from engines.chips.deals import played_options, played_title
from engines.chips.options import Options
from engines.chips.state import State
from engines.game import AnyGame
from engines.hand import who_wins
from engines.players import Player
from engines.stacks import price_terms
from engines.words import Cash, Message, Plural, Words, side_by_side


def buy_ins(state: State, who: Player) -> Words:
    stacks, rest = divmod(state.bought[who], state.options.stack)
    if rest:
        return Message("bought {chips}", chips=state.options.chips(state.bought[who]))
    return Plural("{count} buy-in", "{count} buy-ins", stacks)


def _seat(state: State, who: Player) -> Seat:
    if who in state.counted and (who in state.out or state.over):
        result = Cash(state.options.worth(state.net(who)), signed=True)
        return Seat(result, Message("counted"))
    return Seat(Cash(state.options.worth(state.bought[who])), buy_ins(state, who))


def board(state: State) -> Board:
    options, played = state.options, state.played
    playing: Message = Plural("{count} is playing", "{count} are playing", len(state.live))
    if state.dealer_known and state.dealer in state.live:
        playing = Message("{dealer} deals", dealer=state.dealer)
    plain = Board(
        terms=side_by_side(played_title(played, options) if played else None, price_terms(options)),
        headline=who_wins(state.winners) if state.over else playing,
        holding=Message("Bought"),
        label=Message("In play"),
        value=options.chips(state.in_play),
        seats={who: _seat(state, who) for who in state.seats},
        pot=4 * state.in_play // options.stack,
    )
    if state.in_play < 0 and not state.over:
        return replace(
            plain, note=Message("Too many were counted. Correct a rebuy or count."), pot=0
        )
    if played is None or played.guide.reminder is None or state.over:
        return plain
    reminder = played.guide.reminder(played_options(played, options), options.fee_in_money)
    if reminder is None:
        return plain
    label, cards, notices, value = reminder
    note = Message("{chips} in play", chips=options.chips(state.in_play))
    return replace(plain, label=label, value=value, note=note, cards=cards, notices=notices, pot=0)


def crib(playable: Mapping[str, AnyGame], options: Options) -> Crib:
    rows = (
        CribRow(Message("Buy in"), Message("Anyone may buy more at any time.")),
        CribRow(
            Message("Going home"), Message("Count your chips. You can come back by buying again.")
        ),
        CribRow(
            Message("Count the chips"), Message("At the end: what you hold, less what you bought.")
        ),
    )
    own = CribPart(Message("Real chips"), rows)
    played = playable.get(options.playing)
    if played is None:
        return Crib(price_terms(options), (own,))
    rules = played.guide.crib(played_options(played, options))
    return Crib(side_by_side(played_title(played, options), price_terms(options)), rules.parts)


def view(state: State) -> dict[str, object]:
    def counted(who: Player) -> int | None:
        return state.counted.get(who) if who in state.out or state.over else None

    return {
        "bought": sum(state.bought.values()),
        "variation": state.options.variation,
        "players": {
            who: {"bought": state.bought[who], "counted": counted(who)} for who in state.seats
        },
    }


def at_stake(state: State, who: Player) -> Message | None:
    if state.over or who not in state.live:
        return None
    bought = Cash(state.options.worth(-state.net(who)))
    return Message("Chips bought for {sum} are not counted yet.", sum=bought)
