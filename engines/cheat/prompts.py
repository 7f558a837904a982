"""What Cheat offers."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial

from engines.actions import Action, Pass
from engines.cards import Rank, card_count, faces, rank_name, rank_plural
from engines.cheat.actions import CatchUp, Challenge, Finish, PassRound, Play, Recount, Reveal
from engines.cheat.play import to_count, wrong_total
from engines.cheat.state import Laid, State
from engines.fields import Choice, Count, Counts, Option, Questions, Review, player_options
from engines.hand import who_wins
from engines.players import Player
from engines.prompts import Prompt, at_once
from engines.words import Cash, Message, Term, Words, side_by_side


def _rank_options(ranks: tuple[Rank, ...]) -> tuple[Option[Rank], ...]:
    return tuple(Option(rank, faces(rank), card=rank) for rank in ranks)


def _ask_play(state: State, by: Player) -> Questions[Action]:
    rank = state.ranks[0]
    if len(state.ranks) > 1:
        question = Message("Which rank does {by} name?", by=by)
        rank = yield from Choice("rank", question, _rank_options(state.ranks)).ask()
    if not state.exact:
        return Play(by, rank=rank)
    several = Term("under a number", "{ranks}", ranks=rank_plural(rank))
    counts = tuple(
        Option(n, n, rank_name(rank) if n == 1 else several, enabled=n <= state.cards[by])
        for n in range(1, state.options.largest_play + 1)
    )
    count = yield from Choice("count", Message("How many?"), counts).ask()
    return Play(by, count, rank)


def _play(state: State, by: Player) -> Prompt[Action]:
    questions = partial(_ask_play, state, by)
    if state.exact or not state.options.step:
        return Prompt(Play, by, Message("Play"), questions, repeats=True)
    rank = state.options.moved_on(state.ranks[0], state.options.step)
    then = Message("{by} plays {ranks}", by=state.after(by)[0], ranks=rank_plural(rank))
    return Prompt(Play, by, Message("Next"), questions, then, repeats=True)


def _passes(state: State, by: Player) -> Iterator[Prompt[Action]]:
    label, passing = Message("Pass"), at_once(Pass(by))
    yield Prompt(Pass, by, label, passing, place="free", tone="quiet", repeats=True)
    label, everyone = Message("Everyone passes"), at_once(PassRound())
    yield Prompt(PassRound, None, label, everyone, place="aside", tone="quiet")


def _ask_round(state: State, who: Player) -> Questions[Action]:
    leads = Option[Rank | None](None, Message("{who} leads a new round", who=who), quiet=True)
    ranks = _rank_options(state.options.ranks)
    options = (*(replace(each, likely=(each.value,) == state.ranks) for each in ranks), leads)
    about = Message("Catching up loses the counts.") if state.exact else None
    field = Choice[Rank | None]("named", Message("Which rank is this round?"), options, about=about)
    return CatchUp(who, (yield from field.ask()))


def _ask_catch_up(state: State, who: Player) -> Questions[Action]:
    step, ranks = state.options.step, state.options.ranks
    if state.options.in_rounds:
        return (yield from _ask_round(state, who))
    if state.options.sequence == "any":
        return CatchUp(who)
    if not step:
        question = Message("Which rank was named last?")
        named = yield from Choice("named", question, _rank_options(ranks)).ask()
        return CatchUp(who, named)
    laps = state.upcoming(who, len(ranks) + 1)
    # Each lap's rank comes first, and the others follow in case a player was skipped.
    first, *others = _rank_options(tuple(dict.fromkeys((*laps, *ranks))))
    question = Message("What does {who} play now?", who=who)
    if who == state.turn:  # There is nothing to catch up with, unless a lap was missed.
        options = (replace(first, enabled=False), *others)
        about: Words = Message("The first is due already, and the next laps follow.")
    else:
        options = (replace(first, likely=True), *others)
        about = Message("The first is this lap's rank, and the next laps follow.")
    if state.exact:
        about = side_by_side(about, Message("Catching up loses the counts."), between=" ")
    rank = yield from Choice("rank", question, options, about=about).ask()
    return CatchUp(who, state.options.moved_on(rank, -step))


def _known(state: State, count: int) -> int | None:
    return count if state.exact else None


def _ask_recount(state: State) -> Questions[Action]:
    def review(counts: Mapping[Player | str, int]) -> Review[Player | str]:
        total = sum(counts.values())
        words = Message("{total} of {deck} cards", total=total, deck=state.deck)
        return Review(words, warning=total != state.deck)

    rows: list[Count[Player | str]] = [
        Count(who, who, 1, state.deck, _known(state, state.cards[who])) for who in state.seats
    ]
    rows.append(Count("pile", Message("Pile"), 0, state.deck, _known(state, state.pile)))
    if state.options.in_rounds or state.aside:
        rows.append(Count("aside", Message("Put aside"), 0, state.deck, _known(state, state.aside)))
    field = Counts("cards", Message("Count the cards"), tuple(rows), review=review)
    counts = yield from field.ask()
    return Recount({who: counts[who] for who in state.seats}, counts["pile"], counts.get("aside"))


def _ask_finish(state: State) -> Questions[Action]:
    stake, winner = state.options.stake, state.live[0]
    if len(state.live) > 1:
        question = Message("Who got rid of their cards?")
        winner = yield from Choice("winner", question, player_options(state.live)).ask()

    def review(cards: Mapping[Player, int]) -> Review[Player]:
        total = sum(cards.values())
        if total > state.deck:
            return Review(wrong_total(state, total).message, warning=True)
        if not stake:
            return Review(card_count(total))
        debts: dict[Player, Words] = {who: Cash(-count * stake) for who, count in cards.items()}
        wins = Message("{winner} collects {sum}", winner=winner, sum=Cash(total * stake))
        return Review(wins, results=debts)

    rows = tuple(
        Count(who, who, 1, state.deck, _known(state, max(state.cards[who], 1)))
        for who in to_count(state, winner)
    )
    field = Counts("cards", Message("How many cards are left?"), rows, review=review)
    return Finish(winner, dict((yield from field.ask())))


def ask_false_winner(state: State, who: Player) -> Questions[int]:
    """Their cards were never counted, unless an earlier correction made them the winner."""
    stake = state.options.stake

    def review(cards: Mapping[Player, int]) -> Review[Player]:
        return Review(Message("{who} pays {sum}", who=who, sum=Cash(cards.get(who, 0) * stake)))

    row = Count(who, who, 1, state.deck, state.cards[who] or None)
    question = Message("How many cards did {who} have left?", who=who)
    return (yield from Counts("cards", question, (row,), review=review).ask())[who] * stake


def _takes(who: Player) -> Message:
    return Message("{who} takes the pile", who=who)


def _verdicts(state: State, claim: Laid) -> Iterator[Prompt[Action]]:
    lie, truth = at_once(Reveal(lied=True)), at_once(Reveal(lied=False))
    yield Prompt(Reveal, None, Message("Lie"), lie, _takes(claim.by), way="lie", tone="danger")
    if_true = _takes(state.challenger) if state.challenger else who_wins([claim.by])
    yield Prompt(Reveal, None, Message("Truth"), truth, if_true, way="truth")


def prompts(state: State) -> Iterator[Prompt[Action]]:
    finish = partial(_ask_finish, state)
    if len(state.live) == 1:
        yield Prompt(Finish, None, Message("Final count"), finish)
        return
    if state.turn:
        yield _play(state, state.turn)
        if state.options.in_rounds and not state.is_new_round:
            yield from _passes(state, state.turn)
    elif state.claim:
        yield from _verdicts(state, state.claim)
    claim = state.claim
    # With turns only, a challenge changes nothing that the app keeps, unless it ends a round.
    matters = state.options.counts or state.exact or state.options.in_rounds
    if claim and not state.challenger and matters:
        label, detail = Message("Cheat!"), Message("challenge {player}", player=claim.by)
        for who in state.after(claim.by)[:-1]:
            challenge = at_once(Challenge(who))
            yield Prompt(Challenge, who, label, challenge, detail, place="aside", tone="danger")
    cost = Message("loses the counts") if state.exact and state.options.in_rounds else None
    for who in state.live:
        label = Message("It is {who}'s turn", who=who)
        yield Prompt(CatchUp, who, label, partial(_ask_catch_up, state, who), cost, place="seat")
    if state.exact:
        label, detail = Message("Final count"), Message("end the hand now")
        yield Prompt(Finish, None, label, finish, detail, place="menu", tone="quiet")
    else:
        yield Prompt(Finish, None, Message("Someone is out"), finish, place="aside", tone="quiet")
    if state.turn:
        label, detail = Message("Recount"), Message("mend the counts")
        if not state.exact:
            detail = Message("count cards from now on")
        recount = partial(_ask_recount, state)
        yield Prompt(Recount, None, label, recount, detail, place="menu", tone="quiet")
