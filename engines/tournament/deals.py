"""Make a deal: a proposal, which the table can edit."""

from collections.abc import Mapping
from functools import partial

from engines.actions import Action
from engines.chip_prompts import zero_too_many
from engines.fields import MOST, Choice, Count, Counts, Option, Questions, Review, doubt
from engines.players import Player
from engines.pots import split
from engines.tournament.actions import Chop
from engines.tournament.icm import icm
from engines.tournament.play import check_deal
from engines.tournament.state import State
from engines.words import Cash, Message, Words


def _in_play(state: State) -> int:
    """0 if the table has not said what everyone starts with."""
    return state.options.stack * sum(state.entries.values())


def _slip(state: State, chips: Mapping[Player, int]) -> Words | None:
    counted, in_play = sum(chips.values()), _in_play(state)
    if not in_play or len(chips) < len(state.live):
        return None
    if slip := zero_too_many(chips, in_play, int):
        return slip
    # Small chips are raced off as the blinds rise, so the count need not be exact.
    if 20 * abs(counted - in_play) <= in_play:
        return None
    return Message(
        "The counts come to {total}, but the chips in play to {in_play}.",
        total=counted,
        in_play=in_play,
    )


def _review_chips(state: State, chips: Mapping[Player, int]) -> Review[Player]:
    counted = sum(chips.values())
    if not _in_play(state):
        return Review(Message("{chips} in play", chips=counted))
    so_far = Message("{total} of {bought}", total=counted, bought=_in_play(state))
    if _slip(state, chips):
        return Review(so_far, Message("Is that right?"), warning=True)
    return Review(so_far)


def _review_prizes(state: State, prizes: Mapping[Player, int]) -> Review[Player]:
    total, due = sum(prizes.values()), state.played_for
    so_far = Message("{total} of {bought}", total=Cash(total), bought=Cash(due))
    if total == due:
        return Review(Message("It adds up"), so_far, done=Message("Make the deal"))
    if total > due:
        return Review(Message("{sum} too much", sum=Cash(total - due)), so_far, warning=True)
    return Review(Message("{sum} is missing", sum=Cash(due - total)), so_far, warning=True)


def ask_deal(state: State) -> Questions[Action]:
    proposal, notes = split(state.played_for, state.live), dict[Player, Words]()
    ways = (
        Option(False, Message("Equally"), Cash(min(proposal.values()))),
        Option(True, Message("By chips"), Message("count them, for ICM")),
    )
    question = Message("How do you divide {sum}?", sum=Cash(state.played_for))
    about = Message("You can change the amounts next.")
    if (yield from Choice("way", question, ways, about=about).ask()):
        stacks = tuple(Count(who, who, 1, MOST) for who in state.live)
        review = partial(_review_chips, state)
        chips = yield from Counts(
            "chips",
            Message("Count the chips"),
            stacks,
            review=review,
            colours=state.options.colours,
        ).ask()
        if slip := _slip(state, chips):
            yield from doubt(slip)
        proposal = icm(state.prizes, {who: chips[who] for who in state.live})
        notes = {who: Message("Chips: {count}", count=chips[who]) for who in chips}
    rows = tuple(Count(who, who, 0, MOST, proposal[who], notes.get(who)) for who in state.live)
    prizes = yield from Counts(
        "prizes",
        Message("Who takes what?"),
        rows,
        money=True,
        review=partial(_review_prizes, state),
        about=Message("Each also keeps their own bounty.") if state.options.bounty else None,
    ).ask()
    check_deal(state, prizes)
    return Chop(dict(prizes))
