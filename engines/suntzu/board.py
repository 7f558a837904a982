"""What Sun Tzu Poker shows."""

from engines.board import Board, Pictured, Seat
from engines.hand import who_wins
from engines.players import Player
from engines.suntzu import powers
from engines.suntzu.options import Options
from engines.suntzu.state import State
from engines.suntzu.variants import Street
from engines.words import NOTHING, Joined, Message, Words, listing, sentences, side_by_side


def forced_bets(options: Options) -> Words | None:
    if options.posts_blinds:
        blinds = Joined(tuple(map(options.chips, options.blinds)), "/")
        return Message("blinds {blinds}", blinds=blinds)
    if options.brings_in:
        return Message("bring-in {chips}", chips=options.chips(options.bring_in))
    return Message("ante {ante}", ante=options.chips(options.ante)) if options.ante else None


def _street(state: State) -> Street:
    streets, number = state.options.poker.streets, state.round.number
    if number >= state.options.streets:
        return Street(Message("showdown"))
    if streets:
        return streets[number]
    return Street(Message("round {number}", number=number + 1), Message("Deal as agreed"))


def stage(state: State) -> Words:
    return _street(state).name


def to_deal(state: State) -> Message | None:
    """What to do with the real cards now, if anything."""
    if state.over or state.round.begun:
        return None
    if state.twice:
        return Message("Deal the rest twice")
    if not state.betting:
        return Message("Finish any dealing and drawing") if len(state.with_chips) < 2 else None
    street, replaced = _street(state), state.powers.replaced
    if street.task:
        return street.task
    first = next(who for who in state.after(state.dealer) if who != replaced)
    if replaced and replaced in state.live:
        return Message("Draw, starting with {first}; {who} may not", first=first, who=replaced)
    return Message("Draw, starting with {first}", first=first)


def who_is_due(state: State) -> Message:
    if not state.betting:
        if not state.options.powers:
            return Message("Showdown")
        return Message("Showdown: last chance to play an ace")
    if state.turn:
        return Message("{who} to act", who=state.turn)
    if not state.bring_in_due:
        return Message("The best hand showing opens")
    if state.options.variant == "razz":
        return Message("The highest card up brings in")
    return Message("The lowest card up brings in")


def _headline(state: State) -> Words:
    if state.over:
        if state.winners or state.voided:
            return who_wins(state.winners)
        return Message("The pot is carried")
    task = to_deal(state)
    return sentences(task, who_is_due(state)) if task else who_is_due(state)


def _spoken(state: State) -> Words:
    to_call = state.bets.to_call(state.turn)
    if state.turn and to_call:
        return Message("{who} to call, {cost}", who=state.turn, cost=state.options.chips(to_call))
    return _headline(state)


def _note(state: State, who: Player) -> Words:
    chips, played, bets = state.options.chips, state.powers, state.bets
    if who in state.out:
        return Message("folded")
    if who not in state.seats or state.over:
        return NOTHING if state.stack(who) else Message("out of chips")
    marks = (
        (played.isolated, Message("♦ isolated")),
        (played.replaced, Message("♠ replaced")),
        (played.protected, Message("♥ protected")),
    )
    notes = [mark for marked, mark in marks if marked == who]
    if bets.bet(who):
        notes.append(Message("bet {chips}", chips=chips(bets.bet(who))))
    elif not state.stack(who):
        notes.append(Message("all in"))
    return side_by_side(*notes)


def _power_cards(state: State) -> tuple[Pictured, ...]:
    touched = state.powers.targets
    return tuple(
        Pictured(card, "spent", touched[card])
        if card in touched
        else Pictured(card, caption=powers.VERBS.get(card))
        for card in powers.playable(state.options)
    )


def _carried_note(state: State) -> Words:
    carried = sum(state.bank.carried.values())
    if not carried:
        return NOTHING
    if state.over:
        return Message("{chips} carried to the next hand", chips=state.options.chips(carried))
    return Message("{chips} carried in", chips=state.options.chips(carried))


def parting(state: State) -> Words | None:
    chips, carried = state.options.chips, state.bank.carried
    if not carried:
        return None
    shares = listing(
        Message("{chips} to {who}", chips=chips(share), who=who)
        for who, share in carried.items()
        if share
    )
    total = chips(sum(carried.values()))
    return Message("The carried {chips} goes back: {shares}", chips=total, shares=shares)


def board(state: State) -> Board:
    options = state.options
    street = None if state.over else _street(state).name
    return Board(
        terms=side_by_side(options.poker.title, street, forced_bets(options)),
        headline=_headline(state),
        holding=Message("Chips"),
        label=Message("Pot"),
        value=options.chips(state.pot),
        note=_carried_note(state),
        seats={
            who: Seat(options.chips(state.stack(who)), _note(state, who)) for who in state.on_board
        },
        notices=state.pot_notices(),
        parting=parting(state),
        cards=_power_cards(state),
        pot=state.pot // options.smallest_chip,
        spoken=_spoken(state),
    )


def view(state: State) -> dict[str, object]:
    played = state.powers
    return {
        "variant": state.options.variant,
        "pot": state.pot,
        "to_call": state.bets.to_call(state.turn),
        "carried": sum(state.bank.carried.values()) if state.over else 0,
        "used": played.used,
        "twice": state.twice,
        "players": {
            who: {
                "stack": state.stack(who),
                "folded": who in state.out,
                "isolated": who == played.isolated,
                "replaced": who == played.replaced,
                "protected": who == played.protected,
            }
            for who in state.on_board
        },
    }
