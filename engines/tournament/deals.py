"""Make a deal: a proposal, which the table can edit."""

from collections.abc import Mapping
from functools import partial

from engines.actions import Action
from engines.fields import MOST, Choice, Count, Counts, Option, Questions, Review
from engines.players import Player
from engines.pots import split
from engines.tournament.actions import Chop
from engines.tournament.icm import icm
from engines.tournament.play import check_deal
from engines.tournament.state import State
from engines.words import Cash, Message, Words


def _review_chips(state: State, chips: Mapping[Player, int]) -> Review[Player]:
    counted, issued = sum(chips.values()), state.options.stack * sum(state.entries.values())
    if not issued:
        return Review(Message("{chips} in play", chips=counted))
    so_far = Message("{total} of {bought}", total=counted, bought=issued)
    # Small chips are raced off as the blinds rise, so the count need not be exact.
    far_off = len(chips) == len(state.live) and 20 * abs(counted - issued) > issued
    return Review(so_far, Message("Is that right?") if far_off else None, warning=far_off)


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
