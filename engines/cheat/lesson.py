"""A first hand of Cheat, in a sequence or in rounds."""

from collections.abc import Iterator

from engines.board import JOKER, pictured
from engines.cards import RANKS, card_count, rank_plural
from engines.cheat import crib
from engines.cheat.options import Options
from engines.cheat.play import any_of
from engines.cheat.state import Laid, State
from engines.hand import Deal, clockwise
from engines.lessons import Lesson, Spread, Task, face_down, in_turn, taken_out
from engines.players import Player
from engines.words import Message, Plural, Words, sentences

_JOKERS = 2


def _pack(options: Options) -> Task:
    what = Message("Take one pack.") if options.decks == 1 else Message("Take two packs.")
    jokers: Words = Message("Take out the Jokers.")
    if options.jokers:
        put_in = Plural("Put in {count} Joker.", "Put in {count} Jokers.", options.jokers)
        jokers = in_turn(put_in, crib.JOKER_IS_TRUE)
    total = Message("That makes {cards}. Shuffle them.", cards=card_count(options.deck))
    unused = (rank for rank in RANKS if rank not in options.ranks)
    spread = (
        *taken_out(*unused, *[JOKER] * (_JOKERS - options.jokers)),
        *pictured(*[JOKER] * options.jokers),
    )
    return Task(
        Message("the pack"),
        what,
        in_turn(crib.PACKS.get(options.pack), jokers, total),
        (Spread(spread),),
    )


def _tasks(options: Options, deal: Deal) -> Iterator[Task]:
    yield _pack(options)
    first = clockwise(deal.seats, deal.dealer)[0]
    yield Task(
        Message("the deal"),
        Message("Deal out all the cards, face down, starting with {first}.", first=first),
        Message("Go round to the left. Some players may get one card more."),
        (Spread(face_down(5)),),
    )
    if options.in_rounds:
        order: Words = Message("Each round has one rank, which its leader names")
    else:
        order = crib.SEQUENCES[options.sequence][0]
    lie = Message(
        "You lay cards face down and name their rank, so you can lie."
        " If you are caught, you take the pile."
    )
    yield Task(
        Message("your hand"),
        Message("Pick up your cards, and sort them by rank."),
        sentences(order, lie),
        (Spread(pictured("As", "Ah", "7c", "7d", "Qs")),),
    )


def _play(state: State, who: Player) -> Words:
    options, most = state.options, state.options.largest_play
    if len(state.ranks) == len(options.ranks):
        lay = Message(
            "{who} lays 1 to {most} cards face down, and names any rank, true or not.",
            who=who,
            most=most,
        )
    else:
        lay = Message(
            "{who} lays 1 to {most} cards face down, and says that they are {ranks}, true or not.",
            who=who,
            most=most,
            ranks=any_of(state.ranks),
        )
    may_pass = options.in_rounds and not state.is_new_round
    passing = (
        Message("Or pass: if all do, put the pile aside.")
        if may_pass
        else Message("You may not pass.")
    )
    if state.is_new_round:
        return in_turn(lay, Message("That rank holds for the whole round."))
    if not state.exact and not options.counts and not options.in_rounds:
        return in_turn(
            lay,
            Message("If someone calls “Cheat!”, turn them up: whoever is wrong takes the pile."),
        )
    doubt = Message("Doubt {by}? Call “Cheat!” first.", by=state.claim.by) if state.claim else None
    return in_turn(lay, passing, doubt)


def _turn_over(state: State, claim: Laid) -> Words:
    look: Words = Message(
        "Turn up the cards that {by} has just laid. Unless all are {ranks}, {by} takes the pile.",
        by=claim.by,
        ranks=rank_plural(claim.rank),
    )
    if state.options.jokers:
        look = in_turn(crib.JOKER_IS_TRUE, look)
    is_last = state.exact and not state.cards[claim.by]
    if state.challenger and not is_last:
        return in_turn(look, Message("If they are, {who} takes it.", who=state.challenger))
    return in_turn(look, Message("If they are, {who} has no cards left, and wins.", who=claim.by))


def _advice(state: State) -> Words:
    if state.over and len(state.live) == 1:
        return Message("Everyone else gave up, so {who} wins.", who=state.winners[0])
    if state.over:
        return Message("{who} was first to have no cards.", who=state.winners[0])
    if len(state.live) == 1:
        return Message("Everyone else gave up. Count the cards that they held.")
    if state.claim and state.turn is None:
        return _turn_over(state, state.claim)
    return _play(state, state.next_to_play)


LESSON = Lesson[Options](
    goal=lambda _: Message("Be first to get rid of all your cards, by lying if you must."),
    tasks=_tasks,
    advice=_advice,
)
